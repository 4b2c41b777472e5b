"""The base class of the VM tests, which shares guests between them."""

import atexit
import contextlib
import os
import unittest

from . import image
from .guest import PATIENCE, Guest, Hardware

SOAK = os.environ.get("MOUSEHOLE_SOAK") == "1"

guests = {}


@atexit.register
def close_guests():
    for guest in guests.values():
        guest.close()


class VmTest(unittest.TestCase):
    hardware = Hardware()
    guest = None

    def setUp(self):
        self.guest = guests.get(self.hardware)
        if self.guest:
            self.guest.restore_snapshot()
            return
        self.guest = Guest(self.hardware)
        self.guest.run("systemctl is-system-running --wait", timeout=5 * PATIENCE)
        self.guest.wait_frames(1 if self.hardware.display else 0)
        self.guest.take_snapshot()
        guests[self.hardware] = self.guest

    def run(self, result=None):
        result = result or self.defaultTestResult()
        faults = len(result.failures) + len(result.errors)
        super().run(result)
        if self.guest:
            if len(result.failures) + len(result.errors) > faults:
                self._keep_evidence(self.guest)
            self.guest.cut_power()
        return result

    def _keep_evidence(self, guest):
        folder = image.package().parent / "vm/failures"
        folder.mkdir(parents=True, exist_ok=True)
        # The failure may be that the guest has died.
        with contextlib.suppress(AssertionError, OSError, ValueError):
            (folder / f"{self.id()}.log").write_text(guest.run("journalctl -b -o short-monotonic"))
            guest.save_screen(folder / f"{self.id()}.png")
