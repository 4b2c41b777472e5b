"""What an operator does while a visitor, or money, is in the machine."""

import stat

from kiosk import KioskTest
from test_coins import COIN_MODE, pulse
from test_service import PIN, hold_corner, names, sign, tap
from test_visit import reach_name_screen


class Restoring(KioskTest):
    def cabinet(self, name):
        return self.script("--state-dir", self.folder / name)

    def test_older_takings_stay_out_of_the_present_period(self):
        old = self.cabinet("old")
        pulse(old, count=3)
        old.do(f"backup {self.folder}/backup.db")
        new = self.cabinet("new")
        new.do("clock 2031-05-05 12:00")
        pulse(new)
        new.do("books reset")
        pulse(new)
        new.do(f"restore {self.folder}/backup.db")
        books = new.do("books")
        self.assertEqual((books["lifetime"]["coin_value"], books["period"]["coin_value"]), (5, 1))

    def test_a_visitor_signs_their_own_score_and_not_one_from_the_backup(self):
        old = self.cabinet("old")
        sign(old, "MIA")
        old.do(f"backup {self.folder}/backup.db")
        new = self.cabinet("new")
        reach_name_screen(new)
        new.do(f"restore {self.folder}/backup.db")
        tap(new, *"BOB", "done")
        self.assertEqual(names(new), ["BOB", "MIA"])

    def test_a_score_that_the_backup_holds_is_not_stored_twice(self):
        kiosk = self.cabinet("one")
        reach_name_screen(kiosk)
        kiosk.do(f"backup {self.folder}/backup.db")
        kiosk.do(f"restore {self.folder}/backup.db")
        tap(kiosk, *"BOB", "done")
        self.assertEqual(names(kiosk), ["BOB"])


class Reloading(KioskTest):
    def test_a_visitor_keeps_their_place_and_their_choices(self):
        kiosk = self.script()
        kiosk.tap(5, 5)
        kiosk.pass_time(0.5)
        tap(kiosk, "slow", "stars")
        self.config.write_text("[sound]\nvolume = 5\n")
        kiosk.do("reload")
        status = kiosk.status()
        self.assertEqual((status["screen"], status["slow"]), ("hint", True))
        self.config.write_text("[game]\nenabled = chase, sky\n")
        kiosk.do("reload")
        self.assertEqual(kiosk.screen(), "attract")

    def test_a_game_that_is_switched_off_is_not_played_again(self):
        kiosk = self.script(settings=COIN_MODE)
        pulse(kiosk)
        reach_name_screen(kiosk)
        self.config.write_text("[game]\nenabled = stars, sky\n")
        kiosk.do("reload")
        tap(kiosk, *"BOB", "done")
        kiosk.pass_time(1)
        tap(kiosk, "again")
        status = kiosk.status()
        self.assertEqual((status["screen"], status["credits"]), ("menu", 1))


class Servicing(KioskTest):
    def test_credits_are_cleared_by_command_or_by_two_presses_and_booked(self):
        kiosk = self.script(settings=COIN_MODE | {"coins.per_credit": 2})
        pulse(kiosk, count=5)
        kiosk.do("clear-credits")
        self.assertEqual(kiosk.do("books")["till"], {"credits": 0, "coins": 0, "staked": 0})
        pulse(kiosk, count=2)
        kiosk.do("service")
        tap(kiosk, "books", "new-period", "clear-credits")
        self.assertEqual(kiosk.status()["credits"], 1)
        tap(kiosk, "clear-credits")
        self.assertEqual(kiosk.status()["credits"], 0)
        period = kiosk.do("books")["period"]
        self.assertEqual((period["slot1_coins"], period["credits_cleared"]), (7, 3))

    def test_the_pin_can_be_typed_on_the_number_pad(self):
        kiosk = self.script(settings={"operator.pin": PIN})
        hold_corner(kiosk)
        for key in (*PIN, "ENTER"):
            kiosk.press(f"KEY_KP{key}")
        status = kiosk.status()
        self.assertEqual((status["screen"], status["coins"]), ("service", 0))

    def test_the_service_key_cannot_be_given_away_by_a_slip(self):
        self.config.write_text("[keys]\nservice = F2\n")
        kiosk = self.script()
        kiosk.do("service")
        tap(kiosk, "settings", "keys")
        while "coin1" not in kiosk.status()["buttons"]:
            tap(kiosk, "more")
        tap(kiosk, "coin1", "Clear", "f", "2", "OK")
        self.assertEqual(kiosk.status()["page"], "editor")
        kiosk.press("KEY_F2")
        self.assertEqual(kiosk.status()["coins"], 0)

    def test_only_the_kiosks_user_can_read_the_database(self):
        (self.folder / "state").mkdir(0o755)
        self.service(settings={"operator.pin": PIN}).do("books")
        modes = {stat.S_IMODE(file.stat().st_mode) for file in (self.folder / "state").iterdir()}
        self.assertEqual(modes, {0o600})

    def test_a_date_that_does_not_exist_is_refused(self):
        self.assertFalse(self.script().ask("clock 2027-02-30 09:00")["ok"])
