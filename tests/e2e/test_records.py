"""The operator's books, moderation, backup and restore, through scripts and through `ctl`."""

import csv
import io
import json
import os
import socket
import sqlite3
import stat
from contextlib import closing
from datetime import date, timedelta

from kiosk import KioskTest


def day(ago):
    return date.today() - timedelta(days=ago)


class RecordsTest(KioskTest):
    def setUp(self):
        super().setUp()
        self.state = self.folder / "state"
        self.database = self.state / "mousehole.db"
        self.backup = self.folder / "my backup.db"

    def fill(self, scores=(), hours=(), credits=0):
        """Gives the state folder a past: scores as (value, name), hours as (days ago, ...)."""
        self.script("--state-dir", self.state).close()
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("INSERT OR IGNORE INTO boards VALUES (1, 'chase', 'normal', 0)")
            db.executemany("INSERT INTO scores VALUES (NULL, NULL, 1, ?, 0, 0, 19700101, ?, 0)", scores)
            rows = [(int(f"{day(ago):%Y%m%d}"), *rest) for ago, *rest in hours]
            db.executemany("INSERT INTO hours VALUES (?, ?, ?, ?, ?)", rows)
            db.execute("REPLACE INTO totals SELECT game, figure, sum(amount), 0 FROM hours GROUP BY 1, 2")
            db.execute("UPDATE till SET credits = ?", (credits,))

    def values(self, kiosk):
        return [score["score"] for score in kiosk.scores("chase")]

    def assert_refused(self, result, words):
        self.assertEqual(result.returncode, 1, result)
        self.assertIn(words, json.loads(result.stdout)["error"])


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
        books = self.script("--state-dir", self.state).do("books")
        self.assertEqual(books["till"], {"credits": 2, "coins": 0, "staked": 0})
        self.assertEqual(books["lifetime"]["plays"], 106)
        self.assertEqual(books["games"]["chase"]["period"]["plays"], 105)
        (only,) = books["days"]
        self.assertEqual((only["date"], only["plays"], only["slot1_coins"]), (str(day(2)), 6, 4))
        self.assertEqual(only["games"], {"chase": {"plays": 5, "play_seconds": 90}, "sky": {"plays": 1}})
        self.assertEqual([(hour["hour"], hour["plays"]) for hour in only["hours"]], [(9, 4), (15, 2)])

    def test_days_chooses_how_far_back(self):
        self.fill(hours=self.HOURS)
        kiosk = self.script("--state-dir", self.state)
        for words, count in {"1": 0, "json 30": 1, "3660": 2, "ALL": 2, "json all": 2}.items():
            self.assertEqual(len(kiosk.do(f"books {words}")["days"]), count, words)
        for words in ("0", "3661", "csv 1.5", "xml", "reset 3", "3 csv", "all 3", "json 1 2"):
            self.assertFalse(kiosk.ask(f"books {words}")["ok"], words)
        self.assertEqual(kiosk.do("books")["period_start"], 0)

    def test_a_new_period_leaves_lifetime_totals(self):
        self.fill(hours=self.HOURS)
        kiosk = self.script("--state-dir", self.state)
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


class Moderation(RecordsTest):
    def test_hiding_and_resetting_are_undone_in_turn(self):
        self.fill(scores=[(value, "ABC") for value in range(11, 0, -1)])
        kiosk = self.service()
        kiosk.do(f"hide {kiosk.scores('chase')[0]['id']}")
        self.assertEqual(self.values(kiosk), list(range(10, 0, -1)))
        kiosk.do("reset-scores sky")
        self.assertEqual(len(self.values(kiosk)), 10)
        kiosk.do("reset-scores all")
        self.assertEqual(self.values(kiosk), [])
        for best in (10, 10, 11):
            kiosk.do("undo")
            self.assertEqual(self.values(kiosk)[0], best)
        self.assert_refused(kiosk.ctl("undo"), "no hide or reset")

    def test_a_wrong_id_or_game_is_refused(self):
        self.fill(scores=[(5, "ABC")])
        kiosk = self.script("--state-dir", self.state)
        for line in ("hide 2", "hide 1x", "hide -1", f"hide {'9' * 30}", "hide", "reset-scores pong"):
            self.assertFalse(kiosk.ask(line)["ok"], line)
        self.assertEqual(self.values(kiosk), [5])


class Backup(RecordsTest):
    def test_ctl_backs_up_privately_and_restores_scores_but_not_credits(self):
        self.fill(scores=[(5, "ABC")], hours=[(2, 9, "", "slot1_coins", 4)], credits=4)
        kiosk = self.service()
        answer = json.loads(kiosk.ctl("backup", self.backup).stdout)
        self.assertEqual(answer["bytes"], self.backup.stat().st_size)
        self.assertEqual(stat.S_IMODE(self.backup.stat().st_mode), 0o600)
        self.assertEqual(list(self.folder.glob("my backup.db?*")), [])
        kiosk.close()

        self.fill(scores=[(9, "NEW")], hours=[(1, 9, "", "slot1_coins", 3)], credits=1)
        kiosk = self.service()
        former = json.loads(kiosk.ctl("restore", self.backup).stdout)["former"]
        self.assertEqual(self.values(kiosk), [5])
        books = kiosk.do("books")
        self.assertEqual((books["lifetime"]["slot1_coins"], books["till"]["credits"]), (7, 1))
        self.assertEqual(kiosk.ctl("restore", former).returncode, 0)
        self.assertEqual(self.values(kiosk), [9, 5])

    def test_a_script_moves_a_cabinet_to_a_new_one(self):
        self.fill(scores=[(5, "ABC")], hours=[(2, 9, "chase", "plays", 4)], credits=4)
        self.script("--state-dir", self.state).do(f"backup {self.backup}")
        kiosk = self.script("--state-dir", self.folder / "new")
        kiosk.do(f"restore {self.backup}")
        books = kiosk.do("books")
        self.assertEqual(self.values(kiosk), [5])
        self.assertEqual((books["lifetime"]["plays"], books["days"][0]["plays"]), (4, 4))
        self.assertEqual(books["till"]["credits"], 0)

    def test_bad_files_are_refused_and_nothing_changes(self):
        self.fill(scores=[(5, "ABC")])
        kiosk = self.service()
        (self.folder / "text").write_text("hello")
        os.mkfifo(self.folder / "pipe")
        with open(self.folder / "huge", "wb") as huge:
            huge.truncate(2**31 + 1)
        causes = {"text": "not a Mousehole", "pipe": "ordinary", "huge": "2 GiB", "gone": "No such"}
        for name, cause in causes.items():
            self.assert_refused(kiosk.ctl("restore", self.folder / name), cause)
        self.assert_refused(kiosk.ctl("backup", self.folder / "gone/backup"), "No such")
        self.assert_refused(kiosk.ctl("backup", self.folder), "ordinary")
        self.assert_refused(kiosk.ctl("backup", self.database), "another name")
        self.assertEqual(self.values(kiosk), [5])
        self.assertEqual([*self.state.glob("*.partial*"), *self.state.glob("*.replaced*")], [])

    def test_the_daemon_opens_no_path_for_a_client_and_keeps_no_descriptor(self):
        kiosk = self.service()
        kiosk.do(f"backup {self.backup}")
        self.assertFalse(self.backup.exists())
        kiosk.ctl("backup", self.backup)
        self.assertIn("must come with", kiosk.ask(f"restore {self.backup}")["error"])

        mine, theirs = socket.socketpair()
        with mine, kiosk.connect() as client:
            with theirs:
                for part in (b"sta", b"tus\n", b"unfinished"):
                    socket.send_fds(client, [part], [theirs.fileno()] * 2)
            client.close()
            mine.settimeout(30)
            self.assertEqual(mine.recv(1), b"")

    def test_without_a_state_folder_there_are_books_but_nothing_to_back_up(self):
        kiosk = self.script()
        self.assertEqual(kiosk.do("books")["days"], [])
        self.assertIn("--state-dir", kiosk.ask(f"backup {self.backup}")["error"])
