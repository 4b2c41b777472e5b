"""Reach, slow mode and time-outs."""

import math

from harness import KioskTest

TALL = ("--size", "360x640")
BLACK = (0, 0, 0)


class Reach(KioskTest):
    def assert_low(self, kiosk):
        picture = kiosk.screenshot()
        self.assertEqual(set(picture.pixels[: 360 * 286 * 3]), {0})
        self.assertNotEqual(picture.at(180, 292), BLACK)
        self.assertGreater(min(b["y"] for b in kiosk.status()["buttons"].values()), 288)

    def test_one_low_button_brings_a_whole_visit_down_until_it_ends(self):
        kiosk = self.script(*TALL)
        kiosk.arrive()
        self.assertGreater(kiosk.button("reach")[1], 600)
        kiosk.choose("reach")
        self.assert_low(kiosk)
        kiosk.choose("chase")
        field = kiosk.until("play")["field"]
        kiosk.tap(180, 640 - 88)
        kiosk.pass_time(1)
        self.assertLess(math.dist(kiosk.player(), (field["w"] / 2, field["h"] * 0.75)), 5)
        self.assert_low(kiosk)
        kiosk.lose()
        kiosk.until("name")
        kiosk.pass_time(0.5)
        self.assert_low(kiosk)
        kiosk.choose("A", "done")
        self.assert_low(kiosk)
        self.assertFalse(kiosk.until("attract", step=1)["low"])
        kiosk.pass_time(1)
        self.assertNotEqual(kiosk.screenshot().at(180, 100), BLACK)

    def test_the_button_is_on_upright_screens_unless_the_operator_says_otherwise(self):
        for settings, offered in (
            ({}, False),
            ({"display.rotate": 90}, True),
            ({"access.reach": "button"}, True),
            ({"display.rotate": 90, "access.reach": "never"}, False),
        ):
            kiosk = self.script(settings=settings)
            kiosk.arrive()
            self.assertEqual("reach" in kiosk.status()["buttons"], offered, settings)

    def test_the_operator_can_make_it_permanent_but_calibration_takes_the_whole_panel(self):
        kiosk = self.script(*TALL, settings={"access.reach": "always"})
        self.assertTrue(kiosk.status()["low"])
        kiosk.arrive()
        self.assert_low(kiosk)
        self.assertNotIn("reach", kiosk.status()["buttons"])
        kiosk.do("calibrate")
        self.assertLess(kiosk.button("target")[1], 100)

    def test_with_one_game_the_buttons_come_before_it_and_keys_reach_them(self):
        for free, screen in (("yes", "hint"), ("no", "coin")):
            kiosk = self.script(*TALL, settings={"game.enabled": "sky", "coins.free_play": free})
            kiosk.arrive()
            kiosk.choose("reach")
            kiosk.press("KEY_RIGHT")
            kiosk.press("KEY_SPACE")
            status = kiosk.status()
            self.assertEqual(
                (status["screen"], status["low"], status["slow"]), (screen, True, True)
            )


class Slow(KioskTest):
    def start_slowly(self, kiosk, game):
        kiosk.arrive()
        kiosk.choose("slow", game)
        kiosk.until("play")

    def test_every_game_runs_at_half_speed(self):
        kiosk = self.script()
        for game in ("paddock", "kitchen", "stars", "sky"):
            self.start_slowly(kiosk, game)
            kiosk.pass_time(4)
            before = kiosk.status()["timer"]
            kiosk.pass_time(4)
            self.assertAlmostEqual(abs(kiosk.status()["timer"] - before), 2, delta=0.05, msg=game)
            self.assertFalse(kiosk.until("attract", 200, 1)["slow"])

    def test_it_has_its_own_table_which_is_kept_and_can_be_moderated(self):
        kiosk = self.cabinet()
        self.start_slowly(kiosk, "chase")
        kiosk.lose()
        kiosk.until("name")
        kiosk.pass_time(0.5)
        kiosk.choose("Z", "done")
        kiosk.close()

        kiosk = self.cabinet()
        self.assertEqual(kiosk.scores("chase"), [])
        self.assertEqual([score["name"] for score in kiosk.scores("chase slow")], ["Z"])
        kiosk.do("play chase")
        kiosk.lose()
        self.assertEqual((len(kiosk.scores("chase")), len(kiosk.scores("chase slow"))), (1, 1))
        kiosk.do("service")
        kiosk.choose("scores", "speed", "best 1")
        self.assertEqual((len(kiosk.scores("chase")), len(kiosk.scores("chase slow"))), (1, 0))

    def test_the_operator_can_take_the_button_away(self):
        kiosk = self.script(settings={"access.slow_button": "no"})
        kiosk.arrive()
        self.assertNotIn("slow", kiosk.status()["buttons"])


class TimeOuts(KioskTest):
    def assert_warns_for_twenty_seconds(self, kiosk, screen):
        kiosk.until(lambda status: status["still_there"], 6)
        kiosk.pass_time(19.7)
        self.assertEqual((kiosk.screen(), kiosk.status()["still_there"]), (screen, True))
        kiosk.press("KEY_LEFT")
        self.assertEqual((kiosk.screen(), kiosk.status()["still_there"]), (screen, False))

    def test_even_the_shortest_idle_time_warns_before_a_game_or_a_name_is_lost(self):
        for names in ("initials", "badge"):
            kiosk = self.script(settings={"kiosk.idle_seconds": 5, "scores.names": names})
            kiosk.do("play stars")
            self.assert_warns_for_twenty_seconds(kiosk, "play")
            kiosk.do("play chase")
            kiosk.lose()
            kiosk.until("name")
            self.assert_warns_for_twenty_seconds(kiosk, "name")
