"""Kills the kiosk in the middle of its work, and checks what it comes back with.

MOUSEHOLE_SOAK=1 asks for 1,000 kills, and prints where they fell.
"""

import os
import random
import shutil
import signal
import sqlite3
import threading
import time
from collections import Counter
from contextlib import closing

from harness import KioskTest, Script, Service, wait_for

SOAK = os.environ.get("MOUSEHOLE_SOAK") == "1"
KILLS = 1000 if SOAK else 20
KILLS_A_CABINET = 10
DISK_PATIENCE = 0.25
SETTINGS = """
[coins]
free_play = no
max_credits = 999
[game]
enabled = chase
[kiosk]
idle_seconds = 600
[display]
rotate = 0
"""


class Witness:
    """Plays, and notes of each fact what the kiosk has shown and what it may have been told."""

    def __init__(self, chance):
        self.chance = chance
        self.shown = {"coins": 0, "plays": 0, "ended": 0, "rotation": 0, "scores": []}
        self.told = dict(self.shown)

    def watch(self, kiosk, fact, since, shows):
        wait_for(lambda: shows(kiosk.status()), f"the {fact} to show", step=0)
        # Past its patience, a live kiosk shows what the disk has yet to take.
        if isinstance(kiosk, Service) and time.monotonic() > since + DISK_PATIENCE:
            kiosk.settle()
        self.shown[fact] = self.told[fact]

    def coin(self, kiosk):
        credits = kiosk.status()["credits"]
        self.told["coins"] += 1
        since = time.monotonic()
        kiosk.do("key KEY_5 down")
        self.watch(kiosk, "coins", since, lambda status: status["credits"] == credits + 1)
        kiosk.do("key KEY_5 up")
        kiosk.pass_time(0.008)

    def setting(self, kiosk):
        kiosk.do("service")
        kiosk.tap_on("settings", "display")
        step = self.chance.choice([s for s in (-90, 90) if 0 <= self.shown["rotation"] + s < 360])
        x, y = kiosk.button("rotate+" if step > 0 else "rotate-")
        self.told["rotation"] += step
        self.arm("setting")
        since = time.monotonic()
        kiosk.do(f"touch 0 {x} {y}")
        kiosk.do("lift 0")
        self.watch(
            kiosk, "rotation", since, lambda s: s["display"]["rotation"] == self.told["rotation"]
        )

    def game(self, kiosk):
        """A paid game of standing still, signed if it ranks."""
        kiosk.until("attract", 700, 50)
        kiosk.press("KEY_1")
        self.told["plays"] += 1
        self.arm("play")
        kiosk.until("play", step=1)
        self.shown["plays"] += 1

        while kiosk.status()["lives"] > 1:
            kiosk.pass_time(1)
        self.told["ended"] += 1
        self.told["scores"] = [*self.shown["scores"], None]
        self.arm("score")
        score = kiosk.until("game-over", 300, 2)["score"]
        self.shown["ended"] += 1
        self.shown["scores"] = self.told["scores"] = self.shown["scores"] + [(score, "")] * (
            score > 0
        )

        if kiosk.until(lambda status: status["screen"] != "game-over", step=1)["screen"] == "name":
            name = self.chance.choice(["AMY", "BEN", "CAL"])
            kiosk.pass_time(0.5)
            kiosk.tap_on(*name)
            self.told["scores"] = [*self.shown["scores"][:-1], (score, name)]
            self.arm("name")
            kiosk.tap_on("done")
            self.shown["scores"] = self.told["scores"]

    def arm(self, moment):
        """Called as each moment begins. A test replaces it."""


class Power(KioskTest):
    # Each is the longest wait, in seconds, from a moment's beginning to the kill.
    MOMENTS = {"coin": 0.003, "play": 0.004, "score": 0.015, "name": 0.003, "setting": 0.003}
    LIVE_MOMENTS = ("coin", "setting")

    def setUp(self):
        super().setUp()
        self.config.write_text(SETTINGS)
        self.chance = random.Random(8)

    def boot(self, live=False):
        arguments = ("--size", "800x480", "--seed", self.chance.randrange(2**31))
        return self.service(*arguments) if live else self.cabinet(*arguments)

    def kill_first_start(self):
        """Whether the migration had finished."""
        shutil.rmtree(self.state, ignore_errors=True)
        kiosk = self.launch(Script, "--state-dir", self.state)
        wait_for(self.database.exists, "the database", step=0)
        time.sleep(self.chance.uniform(0, 0.012))
        self.assertEqual(kiosk.kill(), -signal.SIGKILL)
        (version,) = self.query("PRAGMA user_version")[0]
        return version > 0

    def kill_during(self, moment, live, witness):
        kiosk = self.boot(live)
        cut = threading.Event()
        fuse = threading.Timer(
            self.chance.uniform(0, self.MOMENTS[moment]), lambda: (cut.set(), kiosk.process.kill())
        )
        actions = [witness.coin, witness.setting]
        witness.arm = lambda _: None
        for action in [witness.coin, *self.chance.choices(actions, k=self.chance.randrange(3))]:
            action(kiosk)
        witness.arm = lambda now: now == moment and fuse.ident is None and fuse.start()
        try:
            witness.arm("coin")
            while moment == "coin":
                witness.coin(kiosk)
            (witness.setting if moment == "setting" else witness.game)(kiosk)
        except (AssertionError, OSError, ValueError):
            if not cut.is_set():
                raise
        witness.arm(moment)  # a game that did not rank had no name
        fuse.join()
        self.assertEqual(kiosk.kill(), -signal.SIGKILL)

    def query(self, sql):
        """Asks a copy, so that only the kiosk ever recovers its own journal."""
        copy = self.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.state, copy)
        with closing(sqlite3.connect(copy / "mousehole.db")) as db:
            return db.execute(sql).fetchall()

    def come_back(self):
        """Starts it, checks that its books agree with each other, and gives the witness's facts."""
        kiosk = self.boot()
        status, books = kiosk.status(), kiosk.do("books all")
        self.assertEqual(kiosk.kill(), -signal.SIGKILL)
        self.assertEqual((status["screen"], status["troubles"]), ("attract", []))
        self.assertEqual(self.query("PRAGMA integrity_check"), [("ok",)])
        totals = books["lifetime"]
        for figure, total in totals.items():
            self.assertEqual(sum(day.get(figure, 0) for day in books["days"]), total, figure)
        ended = totals["credits_spent"] - totals["credits_refunded"]
        self.assertEqual(totals["plays"], totals["credits_spent"])
        self.assertEqual(status["credits"], totals["slot1_coins"] - ended)
        self.assertEqual(books["till"], {"credits": status["credits"], "coins": 0, "staked": 0})
        return {
            "coins": totals["slot1_coins"],
            "plays": totals["plays"],
            "ended": ended,
            "rotation": status["display"]["rotation"],
            "scores": self.query("SELECT value, name FROM scores ORDER BY id"),
        }

    def compare(self, found, witness):
        """Each fact is as last shown, or one step on. Says when in its life the kill came."""
        told = dict(witness.told)
        if told["scores"][-1:] == [None]:  # its value was never seen
            told["scores"] = told["scores"][:-1] + found["scores"][-1:]
        for fact, value in found.items():
            self.assertIn(value, (witness.shown[fact], told[fact]), fact)
        if witness.shown == witness.told:
            fate = "after it showed"
        else:
            fate = "before it was saved" if found == witness.shown else "saved, not yet seen"
        witness.shown, witness.told = found, dict(found)
        return fate

    def test_nothing_that_was_shown_is_lost_or_counted_twice(self):
        plan = [(moment, False) for moment in self.MOMENTS] + [(m, True) for m in self.LIVE_MOMENTS]
        tally = Counter()
        for kill in range(KILLS):
            if kill % KILLS_A_CABINET == 0:
                witness = Witness(self.chance)
                tally[
                    "first start", "after migrating" if self.kill_first_start() else "migrating"
                ] += 1
                self.compare(self.come_back(), witness)
            else:
                moment, live = plan[kill % len(plan)]
                self.kill_during(moment, live, witness)
                tally[moment + " (live)" * live, self.compare(self.come_back(), witness)] += 1
        if SOAK:
            print(f"\n{KILLS} kills:")
            for (moment, fate), count in sorted(tally.items()):
                print(f"{count:6}  {moment}: {fate}")
