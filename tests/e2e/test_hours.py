"""Opening hours, and opening and closing by hand."""

from harness import KioskTest, wait_for


class Hours(KioskTest):
    def open_at(self, kiosk, moment):
        kiosk.do(f"clock {moment}")
        return kiosk.screen() != "closed"

    def test_hours_go_by_weekday_past_midnight_and_closed_dates(self):
        self.config.write_text(
            "[hours]\ndaily = 9:00-17:00\nfriday = 10:00 - 12:00, 20:00-2:00\nsunday = Closed\n"
            "closed_dates = 12-24 to 01-01, 2027-03-19\n"
        )
        kiosk = self.script()
        for moment, is_open in {
            "2027-03-11 08:59": False,
            "2027-03-11 09:00": True,
            "2027-03-11 17:00": False,
            "2027-03-12 13:00": False,
            "2027-03-12 23:59": True,
            "2027-03-13 01:59": True,
            "2027-03-13 02:00": False,
            "2027-03-14 12:00": False,
            "2027-03-19 11:00": False,
            "2027-03-20 01:00": False,
            "2027-03-20 09:00": True,
            "2030-12-31 12:00": False,
            "2031-01-02 12:00": True,
            "1970-01-04 03:00": True,
        }.items():
            self.assertEqual(self.open_at(kiosk, moment), is_open, moment)
        self.assertIn("clock", kiosk.status()["troubles"][0])

    def test_it_opens_by_the_wall_clock_across_daylight_saving(self):
        berlin = {"TZ": "CET-1CEST,M3.5.0,M10.5.0/3"}
        kiosk = self.script(settings={"hours.daily": "4:00-17:00"}, env=berlin)
        for day, hours_to_four in (("2027-03-28", 3), ("2027-10-31", 5)):
            kiosk.do(f"clock {day} 00:00")
            kiosk.pass_time(hours_to_four * 3600 - 5)
            self.assertEqual(kiosk.screen(), "closed")
            kiosk.pass_time(10)
            self.assertEqual(kiosk.screen(), "attract")

    def test_a_game_finishes_first_and_then_it_is_black_and_idle(self):
        kiosk = self.script(settings={"hours.daily": "9:00-17:00", "coins.free_play": "no"})
        kiosk.do("clock 2027-03-11 16:59")
        kiosk.pass_time(55)
        kiosk.do("play chase")
        kiosk.do("bot novice")
        kiosk.pass_time(10)
        self.assertEqual(kiosk.screen(), "play")
        kiosk.until("game-over", 300, 0.5)
        frames = kiosk.until("closed", 10)["frames"]
        kiosk.tap(600, 300)
        kiosk.pulse()
        kiosk.do("wait 2")
        status = kiosk.status()
        self.assertEqual((status["screen"], status["frames"]), ("closed", frames))
        self.assertEqual(status["credits"], 1)
        self.assertEqual(set(kiosk.screenshot().pixels), {0})

    def test_by_hand_holds_until_the_hours_next_change(self):
        kiosk = self.script(settings={"hours.daily": "9:00-17:00"})
        kiosk.do("clock 2027-03-11 12:00")
        kiosk.do("close")
        self.assertFalse(self.open_at(kiosk, "2027-03-11 16:00"))
        self.assertFalse(self.open_at(kiosk, "2027-03-11 18:00"))
        self.assertTrue(self.open_at(kiosk, "2027-03-12 09:00"))
        self.assertFalse(self.open_at(kiosk, "2027-03-12 18:00"))
        kiosk.do("open")
        self.assertTrue(self.open_at(kiosk, "2027-03-12 23:00"))
        kiosk.do("follow-hours")
        self.assertEqual(kiosk.screen(), "closed")

    def test_a_live_kiosk_stops_drawing_when_closed_and_starts_again(self):
        kiosk = self.service()
        kiosk.ctl("close")
        wait_for(lambda: "closed" in kiosk.log(), "the screen to go off")
        frames = kiosk.status()["frames"]
        kiosk.pass_time(0.3)
        self.assertEqual(kiosk.status()["frames"], frames)
        kiosk.ctl("open")
        kiosk.until(lambda status: status["frames"] > frames + 5)
