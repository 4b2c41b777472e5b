"""`mousehole doctor`, on what needs no hardware. tests/vm/test_doctor.py has the devices."""

import re

from harness import KioskTest


class Doctor(KioskTest):
    def doctor(self, **options):
        """The lines under each heading."""
        own = "--state-dir", self.state, "--socket", self.folder / "control.sock"
        self.result = self.run_program("doctor", *own, **options)
        return dict(re.findall(r"^(\S.*)\n((?:  .*\n)+)", self.result.stdout, re.MULTILINE))

    def test_every_part_is_examined_and_nothing_is_created(self):
        found = self.doctor()
        self.assertEqual(
            list(found),
            ["Service", "Settings", "Screen", "Controls", "Sound", "Fonts and pictures", "Storage"],
        )
        for part in ("Settings", "Fonts and pictures", "Storage"):
            self.assertNotIn("PROBLEM", found[part])
        self.assertEqual(list(self.folder.iterdir()), [self.config])

    def test_a_typo_is_named_with_its_line_and_fails(self):
        self.config.write_text("[coins]\nper_credt = 2\n")
        self.assertIn("PROBLEM", self.doctor()["Settings"])
        self.assertRegex(self.result.stderr, r"mousehole.conf:2.*per_credit")
        self.assertEqual(self.result.returncode, 1)

    def test_a_missing_font_is_named_by_its_package(self):
        no_fonts = self.write("fonts.conf", "<fontconfig></fontconfig>")
        found = self.doctor(env={"FONTCONFIG_FILE": no_fonts})
        self.assertRegex(found["Fonts and pictures"], r"PROBLEM.*fonts-quicksand")
        self.assertNotIn("PROBLEM", found["Settings"])
        self.assertNotIn("fonts-quicksand", self.result.stderr)

    def test_a_sound_device_that_is_not_there_is_a_problem(self):
        self.config.write_text("[sound]\ndevice = nonesuch\n")
        self.assertRegex(self.doctor()["Sound"], r"PROBLEM.*nonesuch")

    def test_a_damaged_database_is_a_problem_and_is_left_as_it_is(self):
        self.write(self.database, b"rubbish" * 1000)
        self.assertRegex(self.doctor()["Storage"], r"PROBLEM.*mousehole.db")
        self.assertEqual(self.database.read_bytes(), b"rubbish" * 1000)

        self.cabinet().close()
        storage = self.doctor()["Storage"]
        self.assertNotIn("PROBLEM", storage)
        self.assertIn("mousehole.db.corrupt-1 was damaged and set aside", storage)

    def test_a_running_kiosk_is_asked_and_a_closed_one_explains_its_black_screen(self):
        kiosk = self.service()
        self.assertIn("on its attract screen", self.doctor()["Service"])
        kiosk.do("close")
        kiosk.until("closed")
        self.assertIn("mousehole ctl open", self.doctor()["Service"])
        kiosk.close()
        self.assertIn("No kiosk answers", self.doctor()["Service"])

    def test_the_pin_is_not_shown(self):
        self.config.write_text("[operator]\npin = 73519x\n")
        self.assertIn("PROBLEM", self.doctor()["Settings"])
        self.assertNotIn("73519", self.result.stdout + self.result.stderr)
