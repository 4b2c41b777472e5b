"""Pulse trains that arrive while the kiosk is stalled, on a real kernel's short queue."""

import time

from harness import VmTest, wait_for

FREEZER = "/sys/fs/cgroup/system.slice/mousehole.service/stall"


class Stalls(VmTest):
    def setUp(self):
        super().setUp()
        self.guest.configure({"coins.free_play": "no"})
        self.slot = self.guest.uinput("Coin door", events=["KEY_5", "MSC_SCAN"])
        self.guest.wait_input("Coin door")

    def pay(self, pulses):
        for closed in [1, 0] * pulses:
            self.slot.send({"MSC_SCAN": 0x70022, "KEY_5": closed})
            time.sleep(0.01)

    def assert_credits(self, count):
        self.guest.wait_status(lambda status: status["credits"] == count, f"{count} credits")

    def test_a_long_train_is_counted_while_the_loop_is_frozen(self):
        loop = self.guest.unit("MainPID")
        self.guest.run(
            f"mkdir {FREEZER} && cd {FREEZER} && echo threaded >cgroup.type"
            f" && echo {loop} >cgroup.threads && echo 1 >cgroup.freeze"
        )
        wait_for(lambda: "frozen 1" in self.guest.run(f"cat {FREEZER}/cgroup.events"), "the freeze")
        self.pay(40)
        self.guest.run(
            f"echo 0 >{FREEZER}/cgroup.freeze && echo {loop} >{FREEZER}/../cgroup.threads"
            f" && rmdir {FREEZER}"
        )
        self.assert_credits(40)

    def test_fifteen_pulses_are_counted_while_the_whole_process_is_stopped(self):
        process = self.guest.unit("MainPID")
        self.guest.run(f"kill -STOP {process}")
        self.pay(15)
        self.guest.run(f"kill -CONT {process}")
        self.assert_credits(15)
