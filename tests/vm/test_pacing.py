"""The frame loop against real vertical blanks, which Debian 12's virtual drivers do not have."""

import re
import sys
import unittest
from collections import Counter
from itertools import pairwise

from harness import SOAK, Hardware, VmTest

TRACING = "/sys/kernel/tracing"
FRAMES = 1200


@unittest.skipUnless(SOAK, "it fetches a kernel from a suite that moves; set MOUSEHOLE_SOAK=1")
class Pacing(VmTest):
    # The guest's clock counts instructions, one a nanosecond, so the host's load does not matter.
    hardware = Hardware(
        display="bochs-display,xres=800,yres=480",
        kernel="trixie-backports",
        qemu_options=("-icount", "shift=0,sleep=off"),
    )

    def test_a_game_flips_once_in_every_blank(self):
        self.guest.ctl("play", "sky")
        self.guest.ctl("bot", "expert")
        self.guest.wait_frames(120)
        self.guest.run(f"mount -t tracefs none {TRACING}")
        switch = f"{TRACING}/events/drm/drm_vblank_event_delivered/enable"
        # Any command in the guest would take the processor from the kiosk.
        self.guest.run(f"echo 1 >{switch}; sleep {FRAMES // 60}; echo 0 >{switch}", timeout=600)

        blanks = map(int, re.findall(r"seq=(\d+)", self.guest.run(f"cat {TRACING}/trace")))
        steps = Counter(later - earlier for earlier, later in pairwise(blanks))
        print(f"\nblanks from one flip to the next: {dict(steps)}", file=sys.stderr)
        self.assertGreater(steps[1], 0.95 * FRAMES)
        self.assertGreater(steps[1], 0.99 * steps.total())
        self.assertEqual(steps[0], 0)
