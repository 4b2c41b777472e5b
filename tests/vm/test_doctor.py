"""`mousehole doctor` on real devices, with faults staged one at a time."""

from harness import VmTest


class Doctor(VmTest):
    def doctor(self):
        return self.guest.run("mousehole doctor; echo status $?")

    def test_a_sound_cabinet_has_no_problem_and_a_closed_device_is_one(self):
        self.guest.touchscreen("Front panel")
        report = self.doctor()
        self.assertIn("Virtual-1: a screen is plugged in, and offers 800x600", report)
        self.assertIn("The kiosk draws on /dev/dri/card0 Virtual-1", report)
        self.assertIn('"Front panel" is a touchscreen', report)
        self.assertIn("No problem was found.\nstatus 0", report)

        self.guest.run("chgrp root /dev/dri/card0")
        report = self.doctor()
        self.assertRegex(report, r"PROBLEM +/dev/dri/card0 is closed to the group video")
        self.assertIn("status 1", report)

    def test_it_names_who_holds_the_card_and_how_to_turn_the_kiosk_on(self):
        self.guest.run("systemctl stop mousehole")
        # Type=exec waits until it has the card, which the doctor might otherwise be first to open.
        self.guest.run("systemd-run -p Type=exec -p StandardInput=file:/dev/dri/card0 sleep infinity")
        report = self.doctor()
        self.assertRegex(report, r"DRM master of /dev/dri/card0. It is open in: sleep \(process \d+\)")
        self.assertRegex(report, r"turned off.\n +-> +sudo systemctl enable --now mousehole")
