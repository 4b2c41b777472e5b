"""Real power cuts, at random moments while coins drop, games end and settings change."""

import contextlib
import random
import re
import sys
import time
from collections import Counter
from dataclasses import dataclass, replace

from harness import PATIENCE, SOAK, GuestDied, VmTest

CUTS = 30 if SOAK else 2
SETTINGS = {
    "coins.free_play": "no",
    "game.enabled": "chase",
    "game.difficulty": "hard",
    "scores.names": "none",
    "kiosk.idle_seconds": 600,
}
# What waits this many seconds for the disk is shown without it.
DISK_PATIENCE = 0.25


@dataclass(frozen=True)
class Tally:
    """Each of these only ever rises. `worth` is coins.slot1_value, which the next coin shows."""

    coins: int = 0
    worth: int = 1
    scores: int = 0


def money(status):
    return status["credits"] + status["coins"]


class PowerCuts(VmTest):
    """After a cut, the disk holds no more than was done, and no less than the kiosk promised."""

    def hold_to_what_was_shown(self, since):
        """Writes reach the disk in order, so one begun after `since` vouches for all before it."""
        if time.monotonic() - since >= DISK_PATIENCE:
            self.guest.wait_disk()
        self.promised = self.shown

    def drop_coin(self):
        before = money(self.guest.status())
        self.done = replace(self.done, coins=self.done.coins + 1)
        start = time.monotonic()
        self.slots.pulse("KEY_5")
        while (after := money(self.guest.status())) == before:
            self.assertLess(time.monotonic() - start, PATIENCE, "the coin never showed")
        self.shown = replace(self.shown, coins=self.done.coins, worth=after - before)
        self.hold_to_what_was_shown(start)

    def cut_within(self, seconds, *steps):
        self.guest.cut_power_in(self.chance.uniform(0, seconds))
        with contextlib.suppress(GuestDied):
            while True:
                for step in steps:
                    step()

    def follow_the_game(self):
        asked_at, status = time.monotonic(), self.guest.status()
        if status.get("lives"):
            self.alive_at = asked_at
        elif status["screen"] != "play" and self.shown.scores < self.done.scores:
            self.shown = replace(self.shown, scores=self.done.scores)
            self.hold_to_what_was_shown(self.alive_at)
        self.panel.run_at_a_cat(status)
        return status

    def start_game(self):
        self.done = replace(self.done, scores=self.done.scores + 1)
        self.alive_at = time.monotonic()
        self.guest.ctl("play", "chase")
        self.guest.wait_status(lambda status: status["score"] > 0, "a point")

    def at_game_over(self):
        self.start_game()
        while self.follow_the_game()["screen"] == "play":
            self.drop_coin()
        self.cut_within(0.1, self.drop_coin)

    def in_the_last_life(self):
        self.start_game()
        while self.follow_the_game().get("lives", 0) > 1:
            self.drop_coin()
        self.cut_within(6, self.follow_the_game, self.drop_coin)

    def raise_the_worth(self):
        self.done = replace(self.done, worth=self.done.worth + 1)
        self.panel.tap_button("slot1_value+")

    def while_settings_change(self):
        self.guest.ctl("service")
        self.panel.tap_button("settings")
        self.panel.tap_button("coins")
        for _ in range(3):
            self.raise_the_worth()
            self.drop_coin()
        self.cut_within(2, self.raise_the_worth, self.drop_coin)

    def in_a_paid_game(self):
        self.panel.tap(0.5, 0.5)
        self.guest.wait_screen("play")
        self.cut_within(2, self.drop_coin)

    def take_stock(self):
        status = self.guest.wait_status(lambda status: status["frames"] > 0, "the first frame")
        self.assertEqual((status["screen"], status["storage"]), ("attract", "ok"))
        books = self.guest.ctl("books")["lifetime"]
        self.assertEqual(books["credits_spent"], books["credits_refunded"])
        self.guest.wait_status(lambda status: money(status) == books["coin_value"], "the credits")

        old, self.table = self.table, self.guest.ctl("scores", "chase")["scores"]
        self.assertEqual([row for row in old if row not in self.table], [])
        worth = re.search(r"slot1_value = (\d+)", self.guest.run("mousehole check-config"))[1]
        return Tally(books["slot1_coins"], int(worth), len(self.table))

    def test_nothing_is_lost_or_counted_twice_and_attract_mode_returns(self):
        moments = [self.at_game_over, self.while_settings_change, self.in_a_paid_game]
        moments += [self.in_the_last_life, self.while_settings_change, self.in_a_paid_game]
        self.chance, self.table = random.Random(1), []
        kept, lost = Tally(), Counter()
        self.guest.configure(SETTINGS, "reload")
        self.guest.run("sync")

        for cut in range(CUTS):
            self.done = self.shown = self.promised = kept
            self.slots, self.panel = self.guest.coin_slots(), self.guest.touchscreen()
            moments[cut % len(moments)]()
            self.guest.cut_power()
            self.guest.boot()
            kept = self.take_stock()
            for name, count in vars(kept).items():
                least, most = getattr(self.promised, name), getattr(self.done, name)
                self.assertTrue(least <= count <= most, f"cut {cut}: {least, count, most} {name}")
                lost[name] += max(0, getattr(self.shown, name) - count)

        self.assertTrue(kept.coins > 0 and kept.worth > 1 and kept.scores > 0, kept)
        print(f"\n{CUTS} cuts kept {kept}; shown yet lost: {dict(lost)}", file=sys.stderr)
