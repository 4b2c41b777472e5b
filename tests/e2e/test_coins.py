"""Coins, credits and the books that they leave."""

from harness import COIN_MODE, KioskTest


class Coins(KioskTest):
    def priced(self, **coins):
        return self.cabinet(settings=COIN_MODE | {f"coins.{key}": n for key, n in coins.items()})

    def till(self, kiosk):
        status = kiosk.status()
        return status["credits"], status["coins"]

    def test_play_is_free_by_default(self):
        kiosk = self.script()
        kiosk.arrive()
        kiosk.tap_on("chase")
        self.assertEqual(kiosk.until("play")["credits"], 0)
        self.assertEqual(kiosk.metrics()['plays_total{game="chase"}'], 1)

    def test_pulse_trains_count_exactly_on_any_screen(self):
        kiosk = self.priced(max_credits=999)
        total = 0
        for screen in ("status", "play chase", "service", "calibrate", "close"):
            kiosk.do(screen)
            for seconds in (0.01, 0.033, 0.25):
                kiosk.pulse("KEY_5", seconds, 4)
                kiosk.pulse("KEY_6", seconds, 3)
                total += 7
                self.assertEqual(self.till(kiosk), (total, 0))

    def test_bounce_and_key_repeat_do_not_count(self):
        kiosk = self.priced()
        for _ in range(3):
            kiosk.pulse(seconds=0.001, count=3)
            for _ in range(4):
                kiosk.do("key KEY_5 down")
                kiosk.pass_time(0.03)
            kiosk.do("key KEY_5 up")
            kiosk.pass_time(0.002)
            kiosk.pulse(seconds=0.001, count=2)
            kiosk.pass_time(0.02)
        self.assertEqual(self.till(kiosk), (3, 0))

    def test_slots_have_values_and_change_is_kept(self):
        kiosk = self.priced(slot1_value=20, slot2_value=100, per_credit=50)
        kiosk.pulse(count=2)
        self.assertEqual(self.till(kiosk), (0, 40))
        kiosk.pulse("KEY_6")
        self.assertEqual(self.till(kiosk), (2, 40))
        books = kiosk.metrics()
        for figure, value in (("slot1_coins", 2), ("coin_value", 140), ("credits_bought", 2)):
            self.assertEqual(books[f"{figure}_total"], value)

    def test_coins_past_the_cap_are_kept_until_there_is_room(self):
        kiosk = self.priced(max_credits=2)
        kiosk.pulse(count=5)
        self.assertEqual(self.till(kiosk), (2, 3))
        kiosk.arrive()
        kiosk.tap_on("chase")
        kiosk.until("play")
        self.assertEqual(self.till(kiosk), (2, 2))

    def test_a_service_credit_is_booked_apart_and_has_no_key_by_default(self):
        kiosk = self.script(settings=COIN_MODE)
        kiosk.pulse("KEY_9")
        self.assertEqual(self.till(kiosk), (0, 0))
        kiosk = self.script(settings=COIN_MODE | {"keys.service_credit": "KEY_9"})
        kiosk.pulse("KEY_9")
        books = kiosk.metrics()
        self.assertEqual((books["credits"], books["service_credits_total"]), (1, 1))
        self.assertEqual(books["coin_value_total"], 0)

    def test_a_game_waits_for_its_credit_and_costs_one(self):
        kiosk = self.priced()
        kiosk.arrive()
        kiosk.tap_on("stars")
        kiosk.pass_time(10)
        kiosk.press("KEY_1")
        self.assertEqual(kiosk.screen(), "coin")
        kiosk.pulse()
        status = kiosk.until("play")
        self.assertEqual((status["game"], status["credits"]), ("stars", 0))
        kiosk.do("bot novice")
        kiosk.until("scores", 400, 1)
        kiosk.pass_time(0.5)
        kiosk.tap_on("again")
        self.assertEqual(kiosk.screen(), "coin")
        self.assertGreater(kiosk.metrics()['play_seconds_total{game="stars"}'], 10)

    def test_credits_survive_a_power_cut_and_the_game_that_it_cut_is_refunded_once(self):
        kiosk = self.priced()
        kiosk.pulse(count=3)
        kiosk.arrive()
        kiosk.tap_on("chase")
        self.assertEqual(kiosk.until("play")["credits"], 2)
        for _ in range(2):
            kiosk.kill()
            kiosk = self.priced()
            self.assertEqual(self.till(kiosk), (3, 0))
        self.assertEqual(kiosk.metrics()["credits_refunded_total"], 1)

    def test_a_game_that_ended_or_was_left_is_not_refunded(self):
        kiosk = self.priced()
        kiosk.pulse()
        kiosk.arrive()
        kiosk.tap_on("chase")
        kiosk.until("play")
        kiosk.until(lambda status: status["screen"] != "play", 100, 0.5)
        kiosk.kill()
        self.assertEqual(self.till(self.priced()), (0, 0))

    def test_a_game_that_the_operator_interrupts_is_refunded(self):
        kiosk = self.priced()
        kiosk.pulse()
        kiosk.arrive()
        kiosk.tap_on("chase")
        kiosk.until("play")
        kiosk.do("service")
        self.assertEqual(self.till(kiosk), (1, 0))

    def test_a_coin_is_shown_though_the_disk_is_blocked_and_is_written_later(self):
        kiosk = self.service(settings=COIN_MODE)
        blocker = self.lock_database()
        kiosk.pulse()
        kiosk.until(lambda status: status["credits"] == 1 and status["storage"] != "ok")
        blocker.close()
        kiosk.until(lambda status: status["storage"] == "ok")
        kiosk.kill()
        self.assertEqual(self.till(self.priced()), (1, 0))

    def test_ctl_metrics_is_prometheus_text(self):
        kiosk = self.service()
        kiosk.until(lambda status: status["frames"] > 2)
        lines = kiosk.ctl("metrics").stdout.splitlines()
        for line in lines:
            self.assertRegex(line, r'^(# (HELP|TYPE) \w+ .+|\w+(\{\w+="[^"]+"\})? [\d.e+-]+)$')
        self.assertIn("mousehole_storage_ok 1", lines)
        self.assertGreater(kiosk.metrics()["frame_seconds_count"], 2)
