"""`mousehole inspect-input` on recordings. Live devices are in tests/vm."""

import json
import subprocess

from harness import MOUSEHOLE, RECORDINGS, KioskTest, mousehole


class InspectInput(KioskTest):
    def events(self, path, *fields):
        """Those fields of each event that it has."""
        result = mousehole("inspect-input", RECORDINGS / path)
        self.assertEqual(result.returncode, 0, result.stderr)
        lines = map(json.loads, result.stdout.splitlines())
        return [tuple(line[field] for field in fields if field in line) for line in lines]

    def test_fingers_come_with_id_place_and_time(self):
        self.assertEqual(
            self.events("two-fingers.evemu", "type", "id", "x", "y", "time"),
            [
                ("down", 0, 0.25, 0.5, 0),
                ("move", 0, 0.3, 0.5, 0.1),
                ("down", 1, 0.75, 0.1, 0.2),
                ("up", 1, 0.75, 0.1, 0.3),
                ("up", 0, 0.3, 0.5, 0.5),
            ],
        )

    def test_an_old_recording_of_protocol_a_is_scaled_and_clamped(self):
        self.assertEqual(
            self.events("protocol-a.evemu", "type", "x", "y", "time"),
            [("down", 0.25, 0.75, 0), ("move", 1, 0.75, 0.02), ("up", 1, 0.75, 0.04)],
        )

    def test_buttons_are_named_as_the_settings_name_them(self):
        self.assertEqual(
            self.events("encoder.evemu", "type", "x", "code"),
            [("stick", -1), ("stick", 0), ("press", "BTN_TRIGGER"), ("release", "BTN_TRIGGER")],
        )

    def test_a_touchpad_shows_its_fingers_and_what_the_kiosk_makes_of_them(self):
        self.assertEqual(
            " ".join(kind for (kind,) in self.events("touchpad.evemu", "type")),
            "down move nudge up down press release up",
        )

    def test_nothing_stays_held_after_an_overflow_or_the_end(self):
        self.assertEqual(
            self.events("lost-release.evemu", "type", "time"), [("press", 0), ("release", 0.3)]
        )
        self.assertEqual(self.events("hold-right.evemu", "type")[-1], ("up",))

    def test_the_device_and_its_raw_axes_are_shown(self):
        result = mousehole("inspect-input", RECORDINGS / "two-fingers.evemu")
        self.assertIn('"Made-up multitouch panel" (0000:0000): touchscreen', result.stderr)
        self.assertIn("ABS_MT_POSITION_X runs from 0 to 3999", result.stderr)
        second_finger = json.loads(result.stdout.splitlines()[2])
        self.assertEqual(second_finger["axes"]["ABS_MT_POSITION_X"], 3000)

    def test_a_recording_reads_the_same_from_a_windows_editor_or_a_pipe(self):
        clean = RECORDINGS / "two-fingers.evemu"
        saved = self.folder / "saved.txt"
        saved.write_text(clean.read_text() + "\n", encoding="utf-8-sig", newline="\r\n")
        expected = mousehole("inspect-input", clean).stdout
        self.assertEqual(mousehole("inspect-input", saved).stdout, expected)
        self.assertEqual(
            mousehole("inspect-input", "/dev/stdin", input=clean.read_text()).stdout, expected
        )

    def test_bad_input_gets_one_line_and_no_events(self):
        cut = self.folder / "cut.evemu"
        cut.write_text((RECORDINGS / "encoder.evemu").read_text() + "E: 0.9 0001")
        last_line = len(cut.read_text().splitlines())
        for path, cause in (
            (cut, f":{last_line}: expected E: SECONDS TYPE CODE VALUE"),
            (self.folder / "absent", "No such file"),
            (self.folder, "Is a directory"),
            (MOUSEHOLE, "evemu recording"),
            ("/dev/null", "/dev/input/event*"),
        ):
            with self.subTest(path):
                result = mousehole("inspect-input", path)
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                (line,) = result.stderr.splitlines()
                self.assertIn(str(path), line)
                self.assertIn(cause, line)

    def test_output_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run(
                [MOUSEHOLE, "inspect-input", RECORDINGS / "encoder.evemu"],
                stdout=full,
                stderr=subprocess.PIPE,
                text=True,
            )
        self.assertEqual(result.returncode, 1)
        self.assertIn("No space left", result.stderr)
