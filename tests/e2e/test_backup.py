"""Backing up and restoring, by script and by `ctl`."""

import json
import os
import socket
import stat

from harness import PATIENCE, KioskTest, RecordsTest, wait_for


class Backup(RecordsTest):
    def setUp(self):
        super().setUp()
        self.backup = self.folder / "my backup.db"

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
        self.cabinet().do(f"backup {self.backup}")
        kiosk = self.script("--state-dir", self.folder / "new")
        kiosk.do(f"restore {self.backup}")
        books = kiosk.do("books")
        self.assertEqual(self.values(kiosk), [5])
        self.assertEqual((books["lifetime"]["plays"], books["days"][0]["plays"]), (4, 4))
        self.assertEqual(books["till"]["credits"], 0)

    def test_bad_files_are_refused_and_nothing_changes(self):
        self.fill(scores=[(5, "ABC")])
        kiosk = self.service()
        self.write("text", "hello")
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
        self.assertEqual(list(self.state.glob("*.replaced*")), [])
        # The kiosk's own backup may be under way.
        wait_for(lambda: not any(self.state.glob("*.partial*")), "half-written files to go")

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
            mine.settimeout(PATIENCE)
            self.assertEqual(mine.recv(1), b"")

    def test_without_a_state_folder_there_are_books_but_nothing_to_back_up(self):
        kiosk = self.script()
        self.assertEqual(kiosk.do("books")["days"], [])
        self.assertIn("--state-dir", kiosk.ask(f"backup {self.backup}")["error"])


class RestoringAtWork(KioskTest):
    def test_older_takings_stay_out_of_the_present_period(self):
        old = self.script("--state-dir", self.folder / "old")
        old.do("clock 2030-05-05 12:00")
        old.pulse(count=3)
        old.do(f"backup {self.folder}/backup.db")
        new = self.cabinet()
        new.do("clock 2031-05-05 12:00")
        new.pulse()
        new.do("books reset")
        new.pulse()
        new.do(f"restore {self.folder}/backup.db")
        books = new.do("books")
        self.assertEqual((books["lifetime"]["coin_value"], books["period"]["coin_value"]), (5, 1))

    def test_a_visitor_signs_their_own_score_and_not_one_from_the_backup(self):
        old = self.script("--state-dir", self.folder / "old")
        old.sign("MIA")
        old.do(f"backup {self.folder}/backup.db")
        new = self.cabinet()
        new.reach_name_screen()
        new.do(f"restore {self.folder}/backup.db")
        new.tap_on(*"BOB", "done")
        self.assertEqual(new.names(), ["BOB", "MIA"])

    def test_a_score_that_the_backup_holds_is_not_stored_twice(self):
        kiosk = self.cabinet()
        kiosk.reach_name_screen()
        kiosk.do(f"backup {self.folder}/backup.db")
        kiosk.do(f"restore {self.folder}/backup.db")
        kiosk.tap_on(*"BOB", "done")
        self.assertEqual(kiosk.names(), ["BOB"])
