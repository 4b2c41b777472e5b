"""A pulse train too long for the kernel's queue, while the kiosk's loop is stalled."""

from harness import VmTest, wait_for

FREEZER = "/sys/fs/cgroup/system.slice/mousehole.service/stall"
PULSES = 60


class Stall(VmTest):
    def test_every_pulse_counts(self):
        self.guest.configure({"coins.free_play": "no"}, "reload")
        slots = self.guest.coin_slots()
        loop = self.guest.unit("MainPID")

        # A threaded cgroup can freeze one thread of a process.
        self.guest.run(
            f"mkdir {FREEZER} && cd {FREEZER} && echo threaded >cgroup.type"
            f" && echo {loop} >cgroup.threads && echo 1 >cgroup.freeze"
        )
        wait_for(lambda: "frozen 1" in self.guest.run(f"cat {FREEZER}/cgroup.events"), "the freeze")
        slots.pulse("KEY_5", 0.01, PULSES)
        self.guest.run(f"echo 0 >{FREEZER}/cgroup.freeze")
        self.guest.wait_status(lambda status: status["credits"] == PULSES, "every credit")
