"""The service menu, and what else an operator decides about names and tables."""

import random

from kiosk import GAMES, KioskTest, mousehole
from test_coins import metrics, pulse
from test_visit import reach_name_screen

PIN = "739154"


def tap(kiosk, *names):
    for name in names:
        kiosk.tap(*kiosk.button(name))


def sign(kiosk, letters):
    reach_name_screen(kiosk)
    tap(kiosk, *letters, "done")


def names(kiosk):
    return sorted(score["name"] for score in kiosk.scores("chase"))


def hold_corner(kiosk):
    kiosk.do("touch 5 20 20")
    kiosk.pass_time(3.2)
    kiosk.do("lift 5")


class WaysIn(KioskTest):
    def test_by_default_no_key_or_hold_opens_it(self):
        kiosk = self.script()
        keys = [f"KEY_{key}" for key in [*"0123456789", "TAB", "ESC", "BACKSPACE", "SETUP"]]
        for key in keys + [f"KEY_F{n}" for n in range(1, 13)] + ["BTN_MODE", "BTN_SELECT"]:
            kiosk.do(f"key {key} down")
            kiosk.pass_time(4)
            kiosk.do(f"key {key} up")
            hold_corner(kiosk)
            self.assertNotIn(kiosk.screen(), ("service", "pin"))

    def test_a_mapped_key_opens_it_even_when_closed(self):
        kiosk = self.script(settings={"keys.service": "KEY_F2", "hours.daily": "closed"})
        self.assertEqual(kiosk.screen(), "closed")
        kiosk.press("KEY_F2")
        self.assertEqual(kiosk.screen(), "service")
        tap(kiosk, "back")
        self.assertEqual(kiosk.screen(), "closed")

    def test_a_corner_hold_and_the_pin_open_it_and_the_pin_never_shows(self):
        self.config.write_text(f"[operator]\npin = {PIN}\n")
        kiosk = self.script()
        hold_corner(kiosk)
        tap(kiosk, *"1234", "OK", *PIN)
        self.assertNotIn("focus", kiosk.status())
        self.assertEqual(kiosk.screen(), "pin")
        tap(kiosk, "OK")
        self.assertEqual(kiosk.screen(), "service")
        said = str(kiosk.status()) + kiosk.log()
        for line in (f"pin = {PIN}", f"pin {PIN}", f"pin = {PIN}x", f"pin{PIN} = 1"):
            self.config.write_text(f"[operator]\n{line}\n")
            result = mousehole("check-config", "--config", self.config)
            said += result.stdout + result.stderr
        self.assertIn("operator.pin = (hidden)", said)
        self.assertNotIn(PIN, said)

    def test_guesses_are_slowed_ever_more_and_a_power_cut_does_not_help(self):
        def keypad():
            kiosk = self.script("--state-dir", self.folder, settings={"operator.pin": PIN})
            hold_corner(kiosk)
            return kiosk

        kiosk = keypad()
        for _ in range(3):
            tap(kiosk, *"0000", "OK")
        kiosk.pass_time(14)
        self.assertEqual(list(kiosk.status()["buttons"]), ["back"])
        kiosk.pass_time(2)
        tap(kiosk, *"0000", "OK")
        kiosk.close()
        kiosk = keypad()
        kiosk.pass_time(20)
        self.assertEqual(list(kiosk.status()["buttons"]), ["back"])
        kiosk.pass_time(8)
        tap(kiosk, *PIN, "OK")
        self.assertEqual(kiosk.screen(), "service")

    def test_every_page_times_out(self):
        kiosk = self.script()
        kiosk.do("service")
        for page in set(kiosk.status()["buttons"]) - {"back"}:
            kiosk.do("service")
            tap(kiosk, page)
            self.assertNotEqual(kiosk.status().get("page"), "menu")
            kiosk.until("attract", 145, 1)

    def test_random_presses_break_nothing_at_any_size(self):
        for size in ("800x480", "720x720", "480x1120"):
            kiosk = self.script("--size", size)
            chance = random.Random(size)
            pages = set()
            for step in range(1500):
                status = kiosk.status()
                pages.add(status.get("page"))
                if status["screen"] != "service" or not status["buttons"] or step % 25 == 0:
                    kiosk.do("service")
                else:
                    tap(kiosk, chance.choice(sorted(status["buttons"])))
                    kiosk.do("wait 0.02")
            self.assertLessEqual({"settings", "editor", "books", "scores", "health"}, pages)
            self.assertEqual(kiosk.close(), 0)


class Settings(KioskTest):
    def cabinet(self, **options):
        kiosk = self.script("--state-dir", self.folder / "state", **options)
        kiosk.do("service")
        return kiosk

    def checked(self):
        state = self.folder / "state"
        return mousehole("check-config", "--config", self.config, "--state-dir", state).stdout

    def test_a_change_applies_at_once_persists_is_listed_and_can_be_cleared(self):
        self.config.write_text("[coins]\nfree_play = no\nper_credit = 2\n")
        kiosk = self.cabinet()
        tap(kiosk, "settings", "coins", "per_credit+")
        pulse(kiosk, count=5)
        self.assertEqual((kiosk.status()["credits"], kiosk.status()["coins"]), (1, 2))
        self.assertIn("coins.per_credit = 3\n", self.checked())
        self.assertIn("overriding mousehole.conf:3 (2)", self.checked())
        kiosk.close()

        kiosk = self.cabinet()
        self.assertEqual(kiosk.status()["credits"], 1)
        kiosk.do("reset-settings")
        self.assertEqual(kiosk.status()["credits"], 2)
        self.assertNotIn("overriding", self.checked())

    def test_buttons_alone_can_change_a_setting(self):
        kiosk = self.cabinet()
        for name in ("settings", "display", "rotate+", "rotate+"):
            while kiosk.status()["focus"] != name:
                kiosk.press("KEY_RIGHT")
            kiosk.press("KEY_LEFTCTRL")
        self.assertEqual(kiosk.status()["display"]["rotation"], 90)

    def test_text_is_typed_on_screen_and_a_bad_value_is_refused(self):
        kiosk = self.cabinet()
        tap(kiosk, "settings", "hours", "monday", "Clear", *"9:00-", "OK")
        self.assertEqual(kiosk.status()["page"], "editor")
        tap(kiosk, *"17:30", "OK")
        self.assertIn("hours.monday = 09:00-17:30\n", self.checked())
        tap(kiosk, "monday reset")
        self.assertIn("hours.monday = daily\n", self.checked())

    def test_games_are_switched_off_and_on_but_one_stays(self):
        kiosk = self.cabinet()
        tap(kiosk, "settings", "game", "enabled", *GAMES)
        tap(kiosk, "chase")
        self.assertIn(f"game.enabled = {GAMES[-1]}, chase\n", self.checked())

    def test_the_command_line_wins_over_the_menu(self):
        kiosk = self.cabinet(settings={"sound.volume": 5})
        tap(kiosk, "settings", "sound")
        self.assertNotIn("volume+", kiosk.status()["buttons"])

    def test_a_new_period_needs_two_presses_and_keeps_lifetime_totals(self):
        kiosk = self.cabinet()
        pulse(kiosk, count=2)
        tap(kiosk, "books", "new-period")
        self.assertEqual(kiosk.do("books")["period"]["slot1_coins"], 2)
        tap(kiosk, "new-period")
        self.assertEqual(kiosk.do("books")["period"]["slot1_coins"], 0)
        self.assertEqual(metrics(kiosk)["slot1_coins_total"], 2)

    def test_health_tells_of_a_stuck_touch(self):
        kiosk = self.script()
        self.assertEqual(kiosk.status()["troubles"], [])
        kiosk.do("touch 1 5 700")
        kiosk.pass_time(61)
        self.assertIn("stuck", kiosk.status()["troubles"][0])


class Names(KioskTest):
    def test_rude_initials_and_the_operators_own_are_refused(self):
        kiosk = self.script(settings={"scores.banned": "b0b"})
        reach_name_screen(kiosk)
        tap(kiosk, *"ASS", *"BOB", *"FU", "done")
        self.assertEqual((kiosk.screen(), names(kiosk)), ("name", [""]))
        tap(kiosk, *"AMY", "done")
        self.assertEqual(names(kiosk), ["AMY"])

    def test_extending_the_filter_cleans_the_board(self):
        kiosk = self.script()
        sign(kiosk, "BOB")
        self.config.write_text("[scores]\nbanned = bob\n")
        kiosk.do("reload")
        self.assertEqual(names(kiosk), [""])

    def test_three_taps_hide_an_entry_and_ban_its_name_and_one_undoes_it(self):
        kiosk = self.script()
        sign(kiosk, "BOB")
        kiosk.do("service")
        tap(kiosk, "scores", "chase", "best 1")
        self.assertEqual(names(kiosk), [])
        sign(kiosk, "BOB")
        self.assertEqual(names(kiosk), [""])
        kiosk.do("service")
        tap(kiosk, "scores", "undo")
        self.assertEqual(names(kiosk), ["", "BOB"])
        tap(kiosk, "reset", "reset")
        self.assertEqual(names(kiosk), [])

    def test_a_badge_or_nothing_can_take_the_place_of_initials(self):
        kiosk = self.script(settings={"scores.names": "badge"})
        reach_name_screen(kiosk)
        tap(kiosk, "frog")
        self.assertEqual((kiosk.screen(), names(kiosk)), ("scores", [":frog"]))

        kiosk = self.script(settings={"scores.names": "none"})
        kiosk.do("play chase")
        status = kiosk.until(lambda s: s["screen"] in ("name", "scores") or kiosk.press("KEY_F9"))
        self.assertEqual((status["screen"], names(kiosk)), ("scores", [""]))

    def test_tables_still_roll_over_after_the_clock_was_years_ahead(self):
        kiosk = self.script(settings={"scores.rollover": "daily"})
        kiosk.do("clock 2038-01-19 12:00")
        kiosk.do("clock 2031-01-07 12:00")
        sign(kiosk, "AMY")
        kiosk.do("clock 2031-01-08 00:00")
        self.assertEqual(names(kiosk), [])

    def test_tables_roll_over_only_when_time_moves_on_into_a_new_period(self):
        kiosk = self.script(settings={"scores.rollover": "weekly"})
        kiosk.do("clock 2031-01-07 12:00")
        sign(kiosk, "AMY")
        for moment in ("2031-01-12 23:58", "1970-01-01 00:10", "2030-06-01 12:00", "2031-01-08 09:00"):
            kiosk.do(f"clock {moment}")
            self.assertEqual(names(kiosk), ["AMY"], moment)
        kiosk.do("clock 2031-01-13 00:00")
        self.assertEqual(names(kiosk), [])
