"""The ways into the service menu, and that there are no others."""

from harness import PIN, KioskTest


class WaysIn(KioskTest):
    def test_by_default_no_key_or_hold_opens_it(self):
        kiosk = self.script()
        keys = [f"KEY_{key}" for key in [*"0123456789", "TAB", "ESC", "BACKSPACE", "SETUP"]]
        for key in keys + [f"KEY_F{n}" for n in range(1, 13)] + ["BTN_MODE", "BTN_SELECT"]:
            kiosk.press(key, 4)
            kiosk.hold_corner()
            self.assertNotIn(kiosk.screen(), ("service", "pin"))

    def test_a_mapped_key_opens_it_even_when_closed(self):
        kiosk = self.script(settings={"keys.service": "KEY_F2", "hours.daily": "closed"})
        self.assertEqual(kiosk.screen(), "closed")
        kiosk.press("KEY_F2")
        self.assertEqual(kiosk.screen(), "service")
        kiosk.tap_on("back")
        self.assertEqual(kiosk.screen(), "closed")

    def test_a_corner_hold_and_the_pin_open_it_and_the_pin_never_shows(self):
        self.config.write_text(f"[operator]\npin = {PIN}\n")
        kiosk = self.script()
        kiosk.hold_corner()
        kiosk.tap_on(*"1234", "OK", *PIN)
        self.assertNotIn("focus", kiosk.status())
        self.assertEqual(kiosk.screen(), "pin")
        kiosk.tap_on("OK")
        self.assertEqual(kiosk.screen(), "service")
        said = str(kiosk.status()) + kiosk.log()
        for line in (f"pin = {PIN}", f"pin {PIN}", f"pin = {PIN}x", f"pin{PIN} = 1"):
            self.config.write_text(f"[operator]\n{line}\n")
            result = self.check_config()
            said += result.stdout + result.stderr
        self.assertIn("operator.pin = (hidden)", said)
        self.assertNotIn(PIN, said)

    def test_guesses_are_slowed_ever_more_and_a_power_cut_does_not_help(self):
        def keypad():
            kiosk = self.cabinet(settings={"operator.pin": PIN})
            kiosk.hold_corner()
            return kiosk

        kiosk = keypad()
        for _ in range(3):
            kiosk.tap_on(*"0000", "OK")
        kiosk.pass_time(14)
        self.assertEqual(list(kiosk.status()["buttons"]), ["back"])
        kiosk.pass_time(2)
        kiosk.tap_on(*"0000", "OK")
        kiosk.close()
        kiosk = keypad()
        kiosk.pass_time(20)
        self.assertEqual(list(kiosk.status()["buttons"]), ["back"])
        kiosk.pass_time(8)
        kiosk.tap_on(*PIN, "OK")
        self.assertEqual(kiosk.screen(), "service")


class Keypad(KioskTest):
    def keypad(self):
        kiosk = self.script(settings={"operator.pin": PIN})
        kiosk.hold_corner()
        self.assertEqual(kiosk.screen(), "pin")
        return kiosk

    def test_the_keypad_goes_away_and_forgets_a_pin_that_was_typed_but_not_entered(self):
        kiosk = self.keypad()
        kiosk.tap_on(*PIN)
        kiosk.do("skip 31")
        self.assertEqual(kiosk.screen(), "attract")
        kiosk.hold_corner()
        kiosk.tap_on("OK")
        self.assertEqual(kiosk.screen(), "pin")

    def test_the_keypad_shows_a_dot_a_digit_until_they_are_cleared(self):
        kiosk = self.keypad()
        pictures = []
        for keys in ("Clear",), ("1", "2", "Clear"), ("1", "2"), ("Clear", "9", "2"):
            kiosk.tap_on(*keys)
            kiosk.do("skip 1")
            pictures.append(kiosk.screenshot().digest())
        empty, cleared, typed, other = pictures
        self.assertEqual((cleared, other), (empty, typed))
        self.assertNotEqual(typed, empty)

    def test_the_pin_can_be_typed_on_the_number_pad(self):
        kiosk = self.keypad()
        for key in (*PIN, "ENTER"):
            kiosk.press(f"KEY_KP{key}")
        status = kiosk.status()
        self.assertEqual((status["screen"], status["coins"]), ("service", 0))
