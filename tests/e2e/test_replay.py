"""A script's `replay` plays a recording into the kiosk."""

from harness import RECORDINGS, KioskTest


class Replay(KioskTest):
    def playing(self, *arguments, **options):
        kiosk = self.script(*arguments, **options)
        kiosk.do("play chase")
        return kiosk

    def replay(self, kiosk, name):
        kiosk.do(f"replay {RECORDINGS / name}.evemu")
        self.assertEqual(kiosk.status()["held"], 0)

    def test_a_recorded_touch_leaves_attract_mode(self):
        kiosk = self.script()
        self.replay(kiosk, "protocol-a")
        self.assertNotEqual(kiosk.screen(), "attract")

    def test_a_recorded_finger_steers_in_its_own_time_and_lifts_at_the_end(self):
        kiosk = self.playing()
        self.replay(kiosk, "hold-right")
        status = kiosk.status()
        self.assertAlmostEqual(status["timer"], 1, delta=0.05)
        self.assertAlmostEqual(kiosk.player()[0], status["field"]["w"] * 0.75, delta=2)

    def test_a_recorded_panel_turns_with_the_picture(self):
        kiosk = self.playing(settings={"display.rotate": 180})
        self.replay(kiosk, "hold-right")
        self.assertAlmostEqual(kiosk.player()[0], kiosk.status()["field"]["w"] * 0.25, delta=2)

    def test_a_recorded_joystick_steers(self):
        kiosk = self.playing()
        x, y = kiosk.player()
        self.replay(kiosk, "encoder")
        self.assertLess(kiosk.player()[0], x - 50)
        self.assertEqual(kiosk.player()[1], y)

    def test_a_recorded_touchpad_moves_the_avatar_as_a_mouse_would(self):
        kiosk = self.playing()
        kiosk.pass_time(0.1)
        x, _ = kiosk.player()
        self.replay(kiosk, "touchpad")
        self.assertAlmostEqual(kiosk.player()[0], x + 160, delta=2)

    def test_a_key_whose_release_was_lost_stops_steering(self):
        replayed, scripted = self.playing(), self.playing()
        self.replay(replayed, "lost-release")
        scripted.do("key KEY_RIGHT down")
        scripted.pass_time(0.3)
        scripted.do("key KEY_RIGHT up")
        scripted.pass_time(2)
        self.assertAlmostEqual(replayed.player()[0], scripted.player()[0], delta=15)

    def test_a_bad_recording_is_named_and_none_of_it_plays(self):
        bad = self.folder / "bad.evemu"
        bad.write_text((RECORDINGS / "two-fingers.evemu").read_text() + "oops\n")
        kiosk = self.script()
        answer = kiosk.ask(f"replay {bad}")
        self.assertFalse(answer["ok"])
        self.assertIn(f"{bad}:{len(bad.read_text().splitlines())}:", answer["error"])
        self.assertEqual(kiosk.screen(), "attract")
