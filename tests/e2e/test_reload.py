"""Settings that change or break while the kiosk runs."""

import signal

from harness import COIN_MODE, KioskTest


class Files(KioskTest):
    PRICED = "[coins]\nfree_play = no\nper_credit = 3\n"
    TYPO = "[coins]\nfree_play = no\nper_credt = 3\n"

    def credits_for_six_coins(self, kiosk):
        before = kiosk.status()["credits"]
        kiosk.pulse(count=6)
        return kiosk.status()["credits"] - before

    def test_a_reload_applies_without_ending_the_game(self):
        kiosk = self.cabinet()
        kiosk.do("play chase")
        kiosk.pass_time(2)
        things = kiosk.status()["things"]
        self.config.write_text(
            self.PRICED + "[game]\ndifficulty = hard\nenabled = sky\n[display]\nrotate = 90\n"
        )
        kiosk.do("reload")
        status = kiosk.status()
        self.assertEqual((status["things"], status["display"]["rotation"]), (things, 90))
        self.assertEqual(self.credits_for_six_coins(kiosk), 2)
        kiosk.lose()
        kiosk.until("name")

    def test_a_bad_reload_keeps_the_running_settings_and_says_so(self):
        self.config.write_text(self.PRICED)
        kiosk = self.cabinet()
        self.config.write_text(self.TYPO)
        self.assertRegex(kiosk.ask("reload")["error"], r"conf:3: .*coins\.per_credit")
        self.assertIn("per_credt", kiosk.status()["settings"])
        self.assertEqual(self.credits_for_six_coins(kiosk), 2)

    def test_a_bad_file_at_boot_falls_back_on_the_last_good_one(self):
        self.config.write_text(self.PRICED)
        self.cabinet().close()
        self.config.write_text(self.TYPO)
        kiosk = self.cabinet()
        status = kiosk.status()
        self.assertEqual(status["screen"], "attract")
        self.assertIn("last good", status["troubles"][0])
        self.assertEqual(self.credits_for_six_coins(kiosk), 2)

    def test_with_no_good_one_the_screen_shows_the_error_and_coins_are_kept(self):
        self.config.write_text(self.TYPO)
        kiosk = self.service()
        kiosk.tap(600, 300)
        self.assertEqual(kiosk.screen(), "error")
        self.assertEqual(self.credits_for_six_coins(kiosk), 0)
        self.config.write_text(self.PRICED)
        kiosk.process.send_signal(signal.SIGHUP)
        kiosk.until(lambda s: (s["screen"], s["credits"], s["settings"]) == ("attract", 2, "ok"))

    def test_a_script_with_no_good_settings_exits_as_bad_usage(self):
        self.config.write_text(self.TYPO)
        kiosk = self.script()
        self.assertEqual((kiosk.screen(), kiosk.close()), ("error", 2))


class DuringAVisit(KioskTest):
    def test_a_visitor_keeps_their_place_and_their_choices(self):
        kiosk = self.script()
        kiosk.arrive()
        kiosk.tap_on("slow", "stars")
        self.config.write_text("[sound]\nvolume = 5\n")
        kiosk.do("reload")
        status = kiosk.status()
        self.assertEqual((status["screen"], status["slow"]), ("hint", True))
        self.config.write_text("[game]\nenabled = chase, sky\n")
        kiosk.do("reload")
        self.assertEqual(kiosk.screen(), "attract")

    def test_a_game_that_is_switched_off_is_not_played_again(self):
        kiosk = self.script(settings=COIN_MODE)
        kiosk.pulse()
        kiosk.reach_name_screen()
        self.config.write_text("[game]\nenabled = stars, sky\n")
        kiosk.do("reload")
        kiosk.tap_on(*"BOB", "done")
        kiosk.pass_time(1)
        kiosk.tap_on("again")
        status = kiosk.status()
        self.assertEqual((status["screen"], status["credits"]), ("menu", 1))
