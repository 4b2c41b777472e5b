"""Checks on a kernel that paces its flips what `make bench` finds on a simulated screen."""

import re
import sys
import unittest
from itertools import pairwise
from statistics import fmean, median

import test_pacing
from harness import SOAK, VmTest

TRACE = """
mount -t tracefs none /sys/kernel/tracing && cd /sys/kernel/tracing
echo mono >trace_clock
echo 8192 >buffer_size_kb
echo drm_vblank_event_delivered hrtimer_expire_entry >set_event
sleep 10
echo 0 >tracing_on
grep -e timerfd_tmrproc -e drm_vblank_event_delivered trace
"""


@unittest.skipUnless(SOAK, "it fetches a kernel from a suite that moves; set MOUSEHOLE_SOAK=1")
class Lag(VmTest):
    hardware = test_pacing.Pacing.hardware

    def test_input_is_read_late_in_the_refresh(self):
        self.guest.ctl("play", "sky")
        self.guest.ctl("bot", "expert")
        self.guest.wait_frames(240)

        flips, leads, read_at = [], [], None
        trace = self.guest.run(TRACE, timeout=600)
        for time, event in re.findall(r"(\d+\.\d+): (hrtimer|drm)_", trace):
            # The timer that starts a frame is the last to go off before its flip.
            if event == "hrtimer":
                read_at = float(time)
            elif read_at:
                flips.append(float(time))
                leads.append(float(time) - read_at)
        period = median(later - earlier for earlier, later in pairwise(flips))
        lag = 0.5 + fmean(leads) / period
        print(f"\n{len(flips)} flips at {1 / period:.1f} Hz: a lag of {lag:.2f}", file=sys.stderr)
        self.assertGreater(len(flips), 500)
        self.assertLess(lag, 1)
