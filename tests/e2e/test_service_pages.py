"""The pages of the service menu."""

import random

from harness import GAMES, KioskTest


class Pages(KioskTest):
    def test_every_page_times_out(self):
        kiosk = self.script()
        kiosk.do("service")
        for page in sorted(set(kiosk.status()["buttons"]) - {"back"}):
            kiosk.do("service")
            kiosk.tap_on(page)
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
                    kiosk.tap_on(chance.choice(sorted(status["buttons"])))
                    kiosk.do("wait 0.02")
            self.assertLessEqual({"settings", "editor", "books", "scores", "health"}, pages)
            self.assertEqual(kiosk.close(), 0)

    def test_the_input_test_shows_each_key_and_only_a_long_back_leaves_it(self):
        kiosk = self.script()
        kiosk.do("service")
        kiosk.do("skip 1")
        kiosk.tap_on("input-test")
        blank = kiosk.screenshot().digest()
        for key in "KEY_ESC", "KEY_ENTER", "KEY_F7":
            kiosk.press(key)
        self.assertEqual(kiosk.status()["page"], "input-test")
        self.assertNotEqual(kiosk.screenshot().digest(), blank)
        kiosk.do("key KEY_ESC down")
        kiosk.do("skip 1.1")
        self.assertEqual(kiosk.screen(), "service")
        self.assertNotEqual(kiosk.status().get("page"), "input-test")


class Settings(KioskTest):
    def in_service(self, **options):
        kiosk = self.cabinet(**options)
        kiosk.do("service")
        return kiosk

    def checked(self):
        return self.run_program("check-config", "--state-dir", self.state).stdout

    def test_a_change_applies_at_once_persists_is_listed_and_can_be_cleared(self):
        self.config.write_text("[coins]\nfree_play = no\nper_credit = 2\n")
        kiosk = self.in_service()
        kiosk.tap_on("settings", "coins", "per_credit+")
        kiosk.pulse(count=5)
        self.assertEqual((kiosk.status()["credits"], kiosk.status()["coins"]), (1, 2))
        self.assertIn("coins.per_credit = 3\n", self.checked())
        self.assertIn("overriding mousehole.conf:3 (2)", self.checked())
        kiosk.close()

        kiosk = self.in_service()
        self.assertEqual(kiosk.status()["credits"], 1)
        kiosk.do("reset-settings")
        self.assertEqual(kiosk.status()["credits"], 2)
        self.assertNotIn("overriding", self.checked())

    def test_buttons_alone_can_change_a_setting(self):
        kiosk = self.in_service()
        for name in ("settings", "display", "rotate+", "rotate+"):
            kiosk.until(lambda status: status["focus"] == name or kiosk.press("KEY_RIGHT"), 10)
            kiosk.press("KEY_LEFTCTRL")
        self.assertEqual(kiosk.status()["display"]["rotation"], 90)

    def test_text_is_typed_on_screen_and_a_bad_value_is_refused(self):
        kiosk = self.in_service()
        kiosk.tap_on("settings", "hours", "monday", "Clear", *"9:00-", "OK")
        self.assertEqual(kiosk.status()["page"], "editor")
        kiosk.tap_on(*"17:30", "OK")
        self.assertIn("hours.monday = 09:00-17:30\n", self.checked())
        kiosk.tap_on("monday reset")
        self.assertIn("hours.monday = daily\n", self.checked())

    def test_games_are_switched_off_and_on_but_one_stays(self):
        kiosk = self.in_service()
        kiosk.tap_on("settings", "game", "enabled", *GAMES)
        kiosk.tap_on("chase")
        self.assertIn(f"game.enabled = {GAMES[-1]}, chase\n", self.checked())

    def test_the_command_line_wins_over_the_menu(self):
        kiosk = self.in_service(settings={"sound.volume": 5})
        kiosk.tap_on("settings", "sound")
        self.assertNotIn("volume+", kiosk.status()["buttons"])

    def test_the_service_key_cannot_be_given_away_by_a_slip(self):
        self.config.write_text("[keys]\nservice = F2\n")
        kiosk = self.script()
        kiosk.do("service")
        kiosk.tap_on("settings", "keys")
        kiosk.until(lambda status: "coin1" in status["buttons"] or kiosk.tap_on("more"), 2)
        kiosk.tap_on("coin1", "Clear", "f", "2", "OK")
        self.assertEqual(kiosk.status()["page"], "editor")
        kiosk.press("KEY_F2")
        self.assertEqual(kiosk.status()["coins"], 0)


class Calibration(KioskTest):
    def test_a_panel_that_appears_as_an_absolute_mouse_is_accepted(self):
        kiosk = self.script()
        kiosk.do("calibrate")
        kiosk.pass_time(0.5)
        first = kiosk.button("target")
        kiosk.do("click")  # from a mouse that has never said where it is
        self.assertEqual(kiosk.button("target"), first)
        for _ in range(5):
            x, y = kiosk.button("target")
            kiosk.do(f"point {1280 - x} {y}")
            kiosk.do("click")
            kiosk.pass_time(0.5)
        self.assertEqual(kiosk.screen(), "attract")
