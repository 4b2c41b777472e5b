"""What the kiosk takes of the machine: nothing while idle, and no more memory as days go by."""

import re
import time
from pathlib import Path

from harness import GAMES, KioskTest


def status_field(path, name):
    return int(re.search(rf"^{name}:\s*(\d+)", path.read_text(), re.MULTILINE)[1])


def wake_ups(kiosk):
    threads = Path(f"/proc/{kiosk.process.pid}/task").glob("*/status")
    return sum(status_field(thread, "voluntary_ctxt_switches") for thread in threads)


class Resources(KioskTest):
    def test_a_still_screen_draws_nothing(self):
        kiosk = self.script()
        kiosk.do("service")
        kiosk.do("wait 1")
        drawn = kiosk.status()["frames"]
        self.assertGreater(drawn, 0)
        kiosk.do("wait 5")
        self.assertEqual(kiosk.status()["frames"], drawn)

    def test_a_closed_kiosk_wakes_at_most_twice_a_second(self):
        kiosk = self.service("--size", "320x240")
        kiosk.do("close")
        kiosk.until("closed")
        rates = []
        # Closing leaves a little work behind, which a busy machine may put off.
        while len(rates) < 10 and min(rates, default=3) > 2:
            start, before = time.monotonic(), wake_ups(kiosk)
            time.sleep(2)
            rates.append((wake_ups(kiosk) - before) / (time.monotonic() - start))
        self.assertLessEqual(min(rates), 2)

    def test_memory_at_1080p_stays_within_64_mib_day_after_day(self):
        kiosk = self.script("--size", "1920x1080")
        process = Path(f"/proc/{kiosk.process.pid}")
        kiosk.do("bot expert")
        if "asan" in (process / "maps").read_text():
            self.skipTest("the address sanitizer has memory of its own")
        mebibytes = []
        for day in range(1, 8):
            kiosk.do(f"clock 2030-01-0{day} 09:00")
            for game in GAMES:
                for command in (f"play {game}", "skip 10", "wait 1"):
                    kiosk.do(command)
            mebibytes.append(status_field(process / "status", "VmRSS") / 1024)
        self.assertLessEqual(max(mebibytes), 64)
        self.assertLessEqual(min(mebibytes[-3:]), max(mebibytes[:3]) + 1)
