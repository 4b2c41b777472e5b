"""What a cabinet does about things that are left lying on it, or left open."""

from kiosk import KioskTest
from test_service import PIN, hold_corner, tap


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

    def test_a_script_may_put_down_64_fingers(self):
        kiosk = self.script()
        for finger in range(64):
            kiosk.do(f"touch {finger} {finger * 15} 300")
        self.assertIn("64 fingers are down", kiosk.ask("touch 64 1 1")["error"])
        kiosk.do("lift 0")
        kiosk.do("touch 64 1 1")


class LeftOpen(KioskTest):
    def keypad(self):
        kiosk = self.script(settings={"operator.pin": PIN})
        hold_corner(kiosk)
        self.assertEqual(kiosk.screen(), "pin")
        return kiosk

    def test_the_keypad_goes_away_and_forgets_a_pin_that_was_typed_but_not_entered(self):
        kiosk = self.keypad()
        tap(kiosk, *PIN)
        kiosk.do("skip 31")
        self.assertEqual(kiosk.screen(), "attract")
        hold_corner(kiosk)
        tap(kiosk, "OK")
        self.assertEqual(kiosk.screen(), "pin")

    def test_the_keypad_shows_a_dot_a_digit_until_they_are_cleared(self):
        kiosk = self.keypad()
        pictures = []
        for keys in ("Clear",), ("1", "2", "Clear"), ("1", "2"), ("Clear", "9", "2"):
            tap(kiosk, *keys)
            kiosk.do("skip 1")
            pictures.append(kiosk.screenshot().digest())
        empty, cleared, typed, other = pictures
        self.assertEqual((cleared, other), (empty, typed))
        self.assertNotEqual(typed, empty)

    def test_the_input_test_shows_each_key_and_only_a_long_back_leaves_it(self):
        kiosk = self.script()
        kiosk.do("service")
        kiosk.do("skip 1")
        tap(kiosk, "input-test")
        blank = kiosk.screenshot().digest()
        for key in "KEY_ESC", "KEY_ENTER", "KEY_F7":
            kiosk.press(key)
        self.assertEqual(kiosk.status()["page"], "input-test")
        self.assertNotEqual(kiosk.screenshot().digest(), blank)
        kiosk.do("key KEY_ESC down")
        kiosk.do("skip 1.1")
        self.assertEqual(kiosk.screen(), "service")
        self.assertNotEqual(kiosk.status().get("page"), "input-test")
