"""Coins from a real evdev device, reloading, closing time and a clock that jumps."""

from harness import VmTest, wait_for

COIN_MODE = {"coins.free_play": "no"}
# The kernel queues this many pulses for a reader that is held up, as on a busy host it can be.
TRAIN = 15
FREEZER = "/sys/fs/cgroup/system.slice/mousehole.service/stall"


class Coins(VmTest):
    def setUp(self):
        super().setUp()
        self.guest.configure(COIN_MODE, "reload")
        self.slots = self.guest.coin_slots()

    def assert_booked(self, slot1):
        """A coin in the other slot comes last, so by then every one before it has been seen."""
        before = self.guest.ctl("books")["lifetime"]["slot2_coins"]
        self.slots.pulse("KEY_6")
        wait_for(lambda: self.guest.ctl("books")["lifetime"]["slot2_coins"] > before, "the coin")
        self.assertEqual(self.guest.ctl("books")["lifetime"]["slot1_coins"], slot1)
        self.guest.wait_status(lambda status: status["credits"] == slot1 + before + 1, "credits")

    def test_pulse_trains_of_10_to_250_ms_count_exactly_on_any_screen(self):
        total = 0
        for command, seconds, count in (
            ("status", 0.01, TRAIN - 1),
            ("play sky", 0.01, TRAIN - 1),
            ("status", 0.25, 3),
            ("service", 0.03, TRAIN - 1),
            ("close", 0.1, 5),
        ):
            self.guest.ctl(command)
            self.slots.pulse("KEY_5", seconds, count)
            total += count
            self.assert_booked(total)

    def test_pulses_that_come_while_the_process_is_stopped_all_count(self):
        with self.guest.kiosk_stopped():
            self.slots.pulse("KEY_5", 0.01, TRAIN)
        self.guest.wait_status(lambda status: status["credits"] > 0, "the queue to be read")
        self.assert_booked(TRAIN)

    def test_a_longer_train_counts_while_only_the_main_loop_is_frozen(self):
        loop = self.guest.unit("MainPID")
        self.guest.run(
            f"mkdir {FREEZER} && cd {FREEZER} && echo threaded >cgroup.type"
            f" && echo {loop} >cgroup.threads && echo 1 >cgroup.freeze"
        )
        wait_for(lambda: "frozen 1" in self.guest.run(f"cat {FREEZER}/cgroup.events"), "the freeze")
        self.slots.pulse("KEY_5", 0.01, 40)
        self.guest.run(f"echo 0 >{FREEZER}/cgroup.freeze")
        self.assert_booked(40)

    def test_a_switch_that_sticks_and_repeats_is_one_coin(self):
        self.slots.send({"KEY_5": 1}, *[{"KEY_5": 2}] * 20, {"KEY_5": 0})
        self.assert_booked(1)

    def test_a_reload_changes_the_price_mid_game_and_a_bad_one_changes_nothing(self):
        process = self.guest.unit("MainPID")
        self.guest.ctl("play", "chase")
        self.guest.ctl("bot", "expert")
        played = self.guest.wait_status(lambda status: status["score"] > 0, "a point")["score"]

        self.guest.configure(COIN_MODE | {"coins.per_credit": 2}, "reload")
        with self.assertRaisesRegex(AssertionError, "systemctl reload"):
            self.guest.configure(COIN_MODE | {"coins.per_credti": 1}, "reload")
        self.slots.pulse("KEY_5", count=5)
        status = self.guest.wait_status(lambda s: (s["credits"], s["coins"]) == (2, 1), "the price")

        self.assertEqual(status["screen"], "play")
        self.assertGreaterEqual(status["score"], played)
        self.assertEqual(self.guest.unit("MainPID"), process)
        self.assertRegex(self.guest.journal(), r"test\.conf:4.*per_credit")

    def test_a_clock_that_jumps_disturbs_neither_coins_nor_the_game(self):
        self.guest.ctl("play", "chase")
        self.guest.ctl("bot", "expert")
        for coins, jump in enumerate(("-20 years", "+40 years", "-20 years"), 1):
            self.guest.run(f"date -s '{jump}'")
            self.slots.pulse("KEY_5")
            self.guest.wait_status(lambda status: status["credits"] == coins, "the coin")
            self.assertEqual(self.guest.wait_frames(3)["screen"], "play")


class Hours(VmTest):
    def wait_power(self, state):
        wait_for(lambda: self.guest.run("cat /sys/class/drm/card*-*/dpms") == f"{state}\n", state)

    def test_closed_means_that_the_screen_is_off_and_the_watchdog_is_still_fed(self):
        self.guest.configure({"hours.daily": "closed"}, "reload")
        self.guest.wait_screen("closed")
        self.wait_power("Off")
        frames = self.guest.status()["frames"]
        self.guest.wait_watchdog()
        self.assertEqual(self.guest.status()["frames"], frames)

        self.guest.ctl("open")
        self.wait_power("On")
        self.guest.wait_frames(3)
        wait_for(lambda: len(self.guest.screen().colors()) > 1000, "a picture on the monitor")

    def test_a_kiosk_that_starts_while_closed_turns_the_screen_off(self):
        self.guest.configure({"hours.daily": "closed"})
        self.wait_power("Off")
        self.guest.configure({}, "reload")
        self.wait_power("On")
