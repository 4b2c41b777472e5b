"""The operator's books."""

import csv
import io
import json

from harness import COIN_MODE, RecordsTest, day


class Books(RecordsTest):
    HOURS = [
        (400, 9, "chase", "plays", 100),
        (2, 9, "", "slot1_coins", 4),
        (2, 9, "chase", "plays", 3),
        (2, 9, "chase", "play_seconds", 90),
        (2, 9, "sky", "plays", 1),
        (2, 15, "chase", "plays", 2),
    ]

    def test_json_has_totals_games_days_hours_and_the_till(self):
        self.fill(hours=self.HOURS, credits=2)
        books = self.cabinet().do("books")
        self.assertEqual(books["till"], {"credits": 2, "coins": 0, "staked": 0})
        self.assertEqual(books["lifetime"]["plays"], 106)
        self.assertEqual(books["games"]["chase"]["period"]["plays"], 105)
        (only,) = books["days"]
        self.assertEqual((only["date"], only["plays"], only["slot1_coins"]), (str(day(2)), 6, 4))
        self.assertEqual(
            only["games"], {"chase": {"plays": 5, "play_seconds": 90}, "sky": {"plays": 1}}
        )
        self.assertEqual(
            [(hour["hour"], hour["plays"]) for hour in only["hours"]], [(9, 4), (15, 2)]
        )

    def test_days_chooses_how_far_back(self):
        self.fill(hours=self.HOURS)
        kiosk = self.cabinet()
        for words, count in {"1": 0, "json 30": 1, "3660": 2, "ALL": 2, "json all": 2}.items():
            self.assertEqual(len(kiosk.do(f"books {words}")["days"]), count, words)
        for words in ("0", "3661", "csv 1.5", "xml", "reset 3", "3 csv", "all 3", "json 1 2"):
            self.assertFalse(kiosk.ask(f"books {words}")["ok"], words)
        self.assertEqual(kiosk.do("books")["period_start"], 0)

    def test_a_new_period_leaves_lifetime_totals(self):
        self.fill(hours=self.HOURS)
        kiosk = self.cabinet()
        self.assertTrue(kiosk.do("books reset")["saved"])
        books = kiosk.do("books")
        self.assertEqual((books["lifetime"]["plays"], books["period"]["plays"]), (106, 0))
        self.assertGreater(books["period_start"], 0)

    def test_ctl_prints_csv_alone(self):
        self.fill(hours=[*self.HOURS, (3, 1, '=A1,"x"', "plays", 7)], credits=2)
        rows = list(csv.DictReader(io.StringIO(self.service().ctl("books", "csv").stdout)))
        plays = {(r["scope"], r["date"], r["hour"], r["game"]): r["plays"] for r in rows}
        self.assertEqual(plays["lifetime", "", "", "all"], "113")
        self.assertEqual(plays["day", str(day(2)), "", "all"], "6")
        self.assertEqual(plays["hour", str(day(2)), "15", "chase"], "2")
        self.assertEqual(plays["hour", str(day(3)), "1", "_A1__x_"], "7")
        self.assertEqual(rows[0]["till_credits"], "2")
        self.assertFalse([row for row in rows if None in row or None in row.values()])

    def test_a_large_answer_keeps_its_place_and_holds_up_nobody(self):
        self.fill(hours=[(ago, h, "sky", "plays", 1) for ago in range(1, 1001) for h in range(24)])
        kiosk = self.service()
        with kiosk.connect() as leaver:
            leaver.sendall(b"books all\n")
        with kiosk.connect() as client, client.makefile() as answers:
            client.sendall(b"books all\nstatus\n")
            self.assertIn("screen", kiosk.status())
            self.assertEqual(len(json.loads(kiosk.ctl("books", "all").stdout)["days"]), 1000)
            self.assertEqual(len(json.loads(answers.readline())["days"]), 1000)
            self.assertIn("screen", json.loads(answers.readline()))

    def test_more_waiting_clients_than_places_and_a_stop_do_no_harm(self):
        self.fill(hours=[(ago, h, "sky", "plays", 1) for ago in range(1, 301) for h in range(24)])
        kiosk = self.service()
        for _ in range(40):
            self.enterContext(kiosk.connect()).sendall(b"books all\n")
        self.assertIn("screen", kiosk.status())
        self.assertEqual(kiosk.close(), 0)

    def test_a_new_period_needs_two_presses_and_keeps_lifetime_totals(self):
        kiosk = self.cabinet()
        kiosk.do("service")
        kiosk.pulse(count=2)
        kiosk.tap_on("books", "new-period")
        self.assertEqual(kiosk.do("books")["period"]["slot1_coins"], 2)
        kiosk.tap_on("new-period")
        self.assertEqual(kiosk.do("books")["period"]["slot1_coins"], 0)
        self.assertEqual(kiosk.metrics()["slot1_coins_total"], 2)

    def test_credits_are_cleared_by_command_or_by_two_presses_and_booked(self):
        kiosk = self.script(settings=COIN_MODE | {"coins.per_credit": 2})
        kiosk.pulse(count=5)
        kiosk.do("clear-credits")
        self.assertEqual(kiosk.do("books")["till"], {"credits": 0, "coins": 0, "staked": 0})
        kiosk.pulse(count=2)
        kiosk.do("service")
        kiosk.tap_on("books", "new-period", "clear-credits")
        self.assertEqual(kiosk.status()["credits"], 1)
        kiosk.tap_on("clear-credits")
        self.assertEqual(kiosk.status()["credits"], 0)
        period = kiosk.do("books")["period"]
        self.assertEqual((period["slot1_coins"], period["credits_cleared"]), (7, 3))
