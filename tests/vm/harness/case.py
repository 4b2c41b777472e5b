"""The base class of the VM tests, which shares guests between them."""

import atexit
import contextlib
import unittest

from . import image
from .guest import Guest, Hardware

# Idle guests are paused, and cost only memory.
guests = {}


@atexit.register
def close_guests():
    for guest in guests.values():
        guest.close()


class VmTest(unittest.TestCase):
    hardware = Hardware()

    def setUp(self):
        self.guest = guests.get(self.hardware)
        if self.guest:
            self.guest.qmp("cont")
            self.guest.reset()
        else:
            self.guest = guests[self.hardware] = Guest(self.hardware)
        if self.hardware.display:
            self.guest.wait_status(lambda status: status["frames"] > 0, "the first frame")
        else:
            self.guest.wait_status(bool, "the kiosk")

    def run(self, result=None):
        result = result or self.defaultTestResult()
        faults = len(result.failures) + len(result.errors)
        super().run(result)
        if guest := guests.get(self.hardware):
            if len(result.failures) + len(result.errors) > faults:
                self._keep_evidence(guest)
                guest.spoil()
            if guest.spoiled:
                guests.pop(self.hardware).close()
            else:
                guest.qmp("stop")
        return result

    def _keep_evidence(self, guest):
        folder = image.package().parent / "vm/failures"
        folder.mkdir(parents=True, exist_ok=True)
        # The failure may be that the guest has died.
        with contextlib.suppress(AssertionError, OSError, ValueError):
            (folder / f"{self.id()}.log").write_text(guest.run("journalctl -b -o short-monotonic"))
            guest.save_screen(folder / f"{self.id()}.png")
