"""Disks that fail under the running kiosk."""

import os
import shutil
import shlex
import stat
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from harness import COIN_MODE, MOUSEHOLE, PIN, ROOT, KioskTest

LOCK_WAIT = 0.19  # seconds: just short of how long a write waits for a locked database


class StorageTest(KioskTest):
    def boot(self):
        return self.cabinet(settings=COIN_MODE)

    def give_a_past(self):
        kiosk = self.boot()
        kiosk.pulse(count=2)
        kiosk.sign("AMY")
        self.assertEqual(kiosk.close(), 0)

    def assert_says(self, kiosk, cause):
        status = kiosk.status()
        self.assertIn(cause, status["storage"])
        (trouble,) = status["troubles"]
        self.assertIn(cause, trouble)
        self.assertEqual(kiosk.metrics()["storage_ok"], 0)

    def ride_out(self, kiosk, cause, mend):
        """On a kiosk with a past and a failing disk."""
        kiosk.pulse()
        kiosk.sign("BEN")
        self.assert_says(kiosk, cause)
        self.assertEqual((kiosk.status()["credits"], kiosk.names()), (3, ["AMY", "BEN"]))
        self.assertFalse(kiosk.do("reset-settings")["saved"])
        (line,) = kiosk.log().splitlines()
        self.assertIn(cause, line)

        mend()
        kiosk.pulse()
        self.assertEqual(kiosk.status()["troubles"], [])
        kiosk.kill()
        kiosk = self.boot()
        self.assertEqual((kiosk.status()["credits"], kiosk.names()), (4, ["AMY", "BEN"]))
        self.assertEqual(kiosk.status()["storage"], "ok")


class SmallDisk(StorageTest):
    """The state folder is a 2 MB tmpfs, in a mount namespace that only these kiosks enter."""

    def setUp(self):
        super().setUp()
        self.state.mkdir()
        script = 'mount -t tmpfs -o size=2m tmpfs "$0" && echo ready && exec cat'
        holder = self.enterContext(
            subprocess.Popen(
                ["unshare", "--map-root-user", "--mount", "sh", "-c", script, self.state],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            )
        )
        if not holder.stdout.readline():
            self.skipTest("this machine allows no mount namespace")
        self.inside = [
            "nsenter",
            f"--target={holder.pid}",
            "--user",
            "--mount",
            "--preserve-credentials",
        ]
        self.ballast = Path(f"/proc/{holder.pid}/root{self.state}/ballast")
        command = shlex.join([*self.inside, str(MOUSEHOLE)])
        self.program = self.write("launcher", f'#!/bin/sh\nexec {command} "$@"\n')
        self.program.chmod(0o755)

    def fill(self):
        with suppress(OSError):
            self.ballast.write_bytes(bytes(2 << 20))

    def remount(self, mode):
        subprocess.run(
            [*self.inside, "mount", "-o", f"remount,bind,{mode}", self.state], check=True
        )

    def test_it_fills_during_play(self):
        self.give_a_past()
        kiosk = self.boot()
        self.fill()
        self.ride_out(kiosk, "the disk is full", self.ballast.unlink)

    def test_a_backup_with_no_room_is_refused_and_leaves_nothing_behind(self):
        self.give_a_past()
        kiosk = self.boot()
        self.fill()
        self.assertIn("full", kiosk.ask(f"backup {self.folder}/backup")["error"])
        self.assertEqual([*self.folder.glob("backup*"), *self.ballast.parent.glob("*partial*")], [])

    def test_it_is_full_at_the_start(self):
        self.give_a_past()
        self.fill()
        self.ride_out(self.boot(), "the disk is full", self.ballast.unlink)

    def test_it_is_full_at_the_very_first_start(self):
        self.fill()
        kiosk = self.boot()
        kiosk.pulse(count=2)
        kiosk.sign("AMY")
        self.ride_out(kiosk, "the disk is full", self.ballast.unlink)

    def test_it_is_read_only(self):
        self.give_a_past()
        self.remount("ro")
        self.ride_out(self.boot(), "read-only", lambda: self.remount("rw"))


class Locked(StorageTest):
    def test_it_plays_on_and_saves_later(self):
        self.give_a_past()
        blocker = self.lock_database()
        self.ride_out(self.boot(), "locked", blocker.close)

    def test_each_coin_of_a_train_waits_its_own_turn_for_the_disk(self):
        kiosk = self.service(settings=COIN_MODE)
        self.lock_database()
        sent = []

        def all_shown(status):
            if status["credits"]:
                self.assertGreater(time.monotonic() - sent[status["credits"] - 1], LOCK_WAIT)
            return status["credits"] == 20

        for _ in range(20):
            sent.append(time.monotonic())
            kiosk.pulse(seconds=0.01)
            all_shown(kiosk.status())
        kiosk.until(all_shown, step=0.01)

    def test_a_setting_waits_for_the_disk_but_not_for_ever(self):
        kiosk = self.service()
        kiosk.do("service")
        kiosk.tap_on("settings", "display", "rotate+")
        kiosk.settle()
        self.lock_database()
        since = time.monotonic()
        kiosk.tap_on("rotate+")
        kiosk.until(lambda status: status["display"]["rotation"] == 90, step=0.01)
        self.assertGreater(time.monotonic() - since, LOCK_WAIT)


class Damage(StorageTest):
    def files(self):
        return {p.name: p.read_bytes() for p in self.state.glob("*.db")}

    def test_a_corrupt_database_is_set_aside_and_the_backup_takes_its_place(self):
        self.give_a_past()
        damaged = b"junk" * 1024 + self.database.read_bytes()[4096:]
        self.database.write_bytes(damaged)
        kiosk = self.boot()
        self.assert_says(kiosk, "the latest backup took its place")
        self.assertEqual((kiosk.names(), kiosk.metrics()["slot1_coins_total"]), (["AMY"], 2))
        self.assertEqual((self.state / "mousehole.db.corrupt-1").read_bytes(), damaged)
        kiosk.close()
        self.assertEqual(self.boot().status()["troubles"], [])

    def test_a_missing_database_comes_back_from_the_backup(self):
        self.give_a_past()
        self.database.unlink()
        kiosk = self.boot()
        self.assert_says(kiosk, "missing; the latest backup")
        self.assertEqual((kiosk.names(), kiosk.metrics()["slot1_coins_total"]), (["AMY"], 2))

    def test_one_that_is_deleted_during_play_loses_nothing(self):
        self.give_a_past()
        kiosk = self.boot()
        kiosk.pulse(count=2)
        self.database.unlink()
        kiosk.pulse()
        self.assert_says(kiosk, "missing")
        kiosk.kill()
        kiosk = self.boot()
        self.assertEqual((kiosk.status()["credits"], kiosk.names()), (5, ["AMY"]))

    def test_one_from_a_newer_release_is_left_untouched(self):
        self.give_a_past()
        with self.open_database() as db:
            db.execute("PRAGMA user_version = 999")
        before = self.files()
        kiosk = self.boot()
        kiosk.pulse()
        kiosk.arrive()
        kiosk.tap_on("chase")
        kiosk.until("play")
        self.assert_says(kiosk, "newer release")
        self.assertEqual(len(kiosk.log().splitlines()), 1)
        kiosk.close()
        self.assertTrue(self.files() == before)
        self.assertEqual(sum(p.stat().st_size for p in self.state.glob("*-wal")), 0)

    def test_idling_beside_one_that_cannot_be_read_piles_up_no_changes(self):
        def lost_after(seconds, rollover):
            kiosk = self.script("--state-dir", self.state, settings={"scores.rollover": rollover})
            kiosk.do("clock 2031-01-07 12:00")
            kiosk.pass_time(seconds)
            kiosk.ask_to_end()
            return kiosk.log().splitlines()[-1]

        self.give_a_past()
        with self.open_database() as db:
            db.execute("PRAGMA user_version = 999")
        for rollover in ("never", "daily"):
            self.assertEqual(lost_after(60, rollover), lost_after(2, rollover))


class Routine(StorageTest):
    def test_every_version_of_the_schema_has_a_fixture_that_opens(self):
        self.boot().close()
        with self.open_database() as db:
            (latest,) = db.execute("PRAGMA user_version").fetchone()
        self.assertGreater(latest, 0)
        for version in range(1, latest + 1):
            self.state = self.folder / f"version-{version}"
            self.state.mkdir()
            with self.open_database() as db:
                db.executescript((ROOT / f"tests/fixtures/store/version-{version}.sql").read_text())
            kiosk = self.boot()
            self.assertEqual((kiosk.status()["troubles"], kiosk.names()), ([], ["", "ADA"]))
            self.assertEqual(kiosk.do("books")["lifetime"]["slot1_coins"], 7)

    def test_nothing_is_written_or_logged_while_idle_even_past_midnight(self):
        def stamps():
            files = (p for p in self.state.iterdir() if p.suffix != ".db-shm")
            return {p.name: (p.stat().st_mtime_ns, p.stat().st_size) for p in files}

        self.give_a_past()
        kiosk = self.boot()
        kiosk.do("clock 2031-01-07 23:50")
        for path in self.state.iterdir():
            os.utime(path, (0, 0))
        before = stamps()
        kiosk.pass_time(1200)
        for line in ("status", "metrics", "books", "scores chase today"):
            kiosk.do(line)
        self.assertEqual((stamps(), kiosk.log()), (before, ""))

    def test_only_the_kiosks_user_can_read_the_database(self):
        def modes(*patterns):
            return {stat.S_IMODE(f.stat().st_mode) for p in patterns for f in self.state.glob(p)}

        self.addCleanup(os.umask, os.umask(0))
        self.state.mkdir(0o755)
        kiosk = self.service(settings={"operator.pin": PIN})
        self.assertEqual(modes("mousehole.db-wal", "mousehole.db-shm"), {0o600})
        kiosk.close()  # since files come and go while it makes its backup
        self.assertEqual(modes("*"), {0o600})
        shutil.rmtree(self.state)
        self.cabinet().close()
        self.assertEqual(modes("*"), {0o600})
