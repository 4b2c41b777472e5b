"""The base class of the VM tests, which gives each a guest of its own."""

import contextlib
import os
import unittest

from . import image
from .guest import Guest, Hardware

SOAK = os.environ.get("MOUSEHOLE_SOAK") == "1"


class VmTest(unittest.TestCase):
    hardware = Hardware()

    def setUp(self):
        self.guest.start()

    def run(self, result=None):
        result = result or self.defaultTestResult()
        faults = len(result.failures) + len(result.errors)
        with contextlib.closing(Guest(self.hardware)) as self.guest:
            super().run(result)
            if len(result.failures) + len(result.errors) > faults and self.guest.is_on:
                self._keep_evidence()
        return result

    def _keep_evidence(self):
        folder = image.package().parent / "vm/failures"
        folder.mkdir(parents=True, exist_ok=True)
        # The failure may be that the guest has died.
        with contextlib.suppress(AssertionError, OSError, ValueError):
            journal = self.guest.run("journalctl -b -o short-monotonic")
            (folder / f"{self.id()}.log").write_text(journal)
            self.guest.save_screen(folder / f"{self.id()}.png")
