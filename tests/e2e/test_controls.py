"""Fingers, mice and keys, as they steer a game. In classic Cat & Mouse the avatar is the pointer."""

import random

from harness import KioskTest

CLASSIC = {"game.difficulty": "classic"}


class Steering(KioskTest):
    def playing(self, *arguments, **settings):
        kiosk = self.script(*arguments, settings=CLASSIC | settings)
        kiosk.do("play chase")
        return kiosk

    def after(self, kiosk, *lines):
        for line in lines:
            kiosk.do(line)
            kiosk.pass_time(0.02)
        return tuple(round(value) for value in kiosk.player())

    def test_a_tap_has_no_offset_and_a_drag_keeps_the_avatar_above_the_finger(self):
        kiosk = self.playing()
        self.assertEqual(self.after(kiosk, "touch 0 900 500"), (900, 500))
        self.assertEqual(self.after(kiosk, "touch 0 903 502"), (903, 502))
        self.assertEqual(self.after(kiosk, "touch 0 1000 500", "touch 0 1100 500"), (1100, 420))
        self.assertEqual(self.after(kiosk, "lift 0"), (1100, 420))

    def test_a_drag_reaches_the_corners_that_a_mouse_does(self):
        kiosk = self.playing()
        kiosk.do("touch 0 640 360")
        for corner in ("1279 719", "1279 0", "0 719", "0 0"):
            dragged = self.after(kiosk, f"touch 0 {corner}")
            self.assertEqual(dragged, self.after(kiosk, f"point {corner}"))

    def test_a_palm_that_lands_does_not_take_control(self):
        kiosk = self.playing()
        self.after(kiosk, "touch 0 900 500", "skip 1.5")
        self.assertEqual(self.after(kiosk, "touch 1 1200 650", "touch 1 1210 660"), (900, 500))
        self.assertEqual(self.after(kiosk, "lift 0", "touch 1 1212 661", "skip 0.6"), (900, 500))
        self.assertEqual(self.after(kiosk, "touch 0 800 600"), (800, 600))

    def test_a_palm_that_was_there_first_gives_way_to_a_drag_or_a_tap(self):
        kiosk = self.playing()
        self.after(kiosk, "touch 9 1200 650", "skip 0.5")
        self.assertEqual(self.after(kiosk, "touch 0 900 500", "touch 0 1000 500")[0], 1000)
        kiosk = self.playing()
        self.after(kiosk, "touch 9 1200 650", "skip 1.2")
        self.assertEqual(self.after(kiosk, "touch 0 900 500", "lift 0"), (900, 500))

    def test_a_stuck_contact_blocks_neither_attract_mode_nor_the_next_player(self):
        kiosk = self.script()
        jitter = random.Random(1)

        def trembling(status):
            kiosk.do(f"touch 9 {jitter.randint(98, 102)} {jitter.randint(98, 102)}")
            return status["screen"] == "attract"

        kiosk.do("touch 9 100 100")
        kiosk.until(trembling, 60, 0.25)
        kiosk.arrive()
        kiosk.tap_on("chase")
        self.assertEqual(kiosk.screen(), "hint")

    def test_a_ghost_that_keeps_tapping_blocks_neither_attract_mode_nor_a_player(self):
        for period in (0.01, 2):
            kiosk = self.script()

            def haunted(status):
                kiosk.tap(300, 40, finger=9)
                return status["screen"] == "attract" and status["page"] == "demo"

            kiosk.until(haunted, 150, period)
            kiosk.tap(640, 20)
            self.assertEqual(kiosk.screen(), "menu")

    def test_keys_can_be_remapped(self):
        kiosk = self.playing(**{"keys.left": "KEY_J"})
        self.assertEqual(self.after(kiosk, "key KEY_LEFT down", "key KEY_LEFT up"), (640, 360))
        self.assertLess(self.after(kiosk, "key KEY_J down", "key KEY_J up")[0], 640)

    def test_rotation_turns_picture_and_touch_together(self):
        places = {0: (1000, 500), 90: (500, 280), 180: (280, 220), 270: (220, 1000)}
        for rotation, place in places.items():
            kiosk = self.playing(**{"display.rotate": rotation, "debug.hitboxes": "yes"})
            before = kiosk.screenshot().at(1000, 500)
            self.assertEqual(self.after(kiosk, "touch 0 1000 500"), place)
            picture = kiosk.screenshot()
            self.assertEqual((picture.width, picture.height), (1280, 720))
            self.assertNotEqual(picture.at(1000, 500), before)
            self.assertGreaterEqual(picture.at(1000, 500)[0], 128)

    def test_a_margin_shrinks_picture_and_touch_together(self):
        kiosk = self.playing(**{"display.margin": 10})
        self.assertEqual(self.after(kiosk, "touch 0 896 504"), (960, 540))
        self.assertEqual(kiosk.screenshot().at(100, 60), (0, 0, 0))

    def test_the_cursor_shows_only_while_a_mouse_is_in_use(self):
        kiosk = self.script()
        kiosk.tap(5, 5)

        def cursor_shows():
            return kiosk.screenshot().at(308, 142) == (255, 255, 255)

        kiosk.pass_time(1)
        self.assertFalse(cursor_shows())
        kiosk.do("point 300 120")
        self.assertTrue(cursor_shows())
        kiosk.tap(5, 5)
        self.assertFalse(cursor_shows())
        kiosk.do("point 300 120")
        kiosk.pass_time(6)
        self.assertFalse(cursor_shows())


class Stuck(KioskTest):
    def test_a_touch_and_a_key_are_troubles_after_a_minute_and_until_they_are_freed(self):
        kiosk = self.script()
        kiosk.do("touch 1 300 300")
        kiosk.do("key KEY_5 down")
        kiosk.do("skip 59")
        self.assertEqual(kiosk.status()["troubles"], [])
        kiosk.do("skip 62")
        touch, key = kiosk.status()["troubles"]
        self.assertIn("touch has been stuck for 2 min", touch)
        self.assertIn("held down for 2 min", key)
        self.assertEqual(kiosk.screen(), "attract")
        kiosk.do("lift 1")
        kiosk.do("key KEY_5 up")
        self.assertEqual(kiosk.status()["troubles"], [])
