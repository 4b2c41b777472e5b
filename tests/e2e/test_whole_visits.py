"""Every game, from attract mode to a signed score, with each kind of control alone."""

import math
import random

from harness import GAMES, KioskTest


class Touch:
    def __init__(self, kiosk):
        self.kiosk = kiosk

    def wake(self):
        self.kiosk.tap(5, 5)

    def choose(self, name):
        self.kiosk.tap(*self.kiosk.button(name))

    def head_for(self, avatar, goal):
        self.kiosk.do(f"touch 0 {goal[0]} {goal[1] + 60}")

    def let_go(self):
        self.kiosk.do("lift 0")


class Mouse(Touch):
    def wake(self):
        self.kiosk.do("click")

    def choose(self, name):
        self.kiosk.do("point %d %d" % self.kiosk.button(name))
        self.kiosk.do("click")

    def head_for(self, avatar, goal):
        self.kiosk.do("point %d %d" % goal)

    def let_go(self):
        pass


class Keys(Touch):
    held = frozenset()

    def wake(self):
        self.kiosk.press("KEY_SPACE")

    def choose(self, name):
        for _ in self.kiosk.status()["buttons"]:
            if self.kiosk.status()["focus"] != name:
                self.kiosk.press("KEY_RIGHT")
        self.kiosk.press("KEY_SPACE")

    def hold(self, keys):
        for key in self.held ^ keys:
            self.kiosk.do(f"key KEY_{key} {'down' if key in keys else 'up'}")
        self.held = keys

    def head_for(self, avatar, goal):
        dx, dy = goal[0] - avatar[0], goal[1] - avatar[1]
        ways = {"LEFT": dx < -30, "RIGHT": dx > 30, "UP": dy < -30, "DOWN": dy > 30}
        self.hold({key for key, wanted in ways.items() if wanted})

    def let_go(self):
        self.hold(set())


def play_to_the_end(kiosk, hands):
    """Heads for the nearest prize, and now and then somewhere else, to get unstuck."""
    wander = random.Random(1)
    visited = set()
    for step in range(3600):
        status = kiosk.status()
        if status["screen"] != "play":
            hands.let_go()
            return status, visited
        (avatar,) = [(t["x"], t["y"]) for t in status["things"] if t["kind"] == "player"]
        visited.add(avatar)
        prizes = [
            (t["x"], t["y"])
            for t in status["things"]
            if t["kind"] in ("apple", "mouse", "star", "cheese") and t["value"] >= 0
        ]
        if step % 40 == 30 or step == 0:
            elsewhere = (wander.randint(200, 1100), wander.randint(200, 600))
        if prizes and step % 40 < 30:
            hands.head_for(avatar, min(prizes, key=lambda prize: math.dist(prize, avatar)))
        else:
            hands.head_for(avatar, elsewhere)
        kiosk.pass_time(0.1)
        if status["still_there"]:
            hands.let_go()
            hands.wake()
    raise AssertionError("the game did not end within six minutes")


class WholeVisits(KioskTest):
    def visit_every_game(self, control):
        for game in GAMES:
            with self.subTest(game):
                kiosk = self.script()
                hands = control(kiosk)
                hands.wake()
                kiosk.pass_time(0.5)
                hands.choose(game)
                kiosk.until("play")
                end, visited = play_to_the_end(kiosk, hands)
                self.assertEqual((end["screen"], end["game"]), ("game-over", game))
                self.assertGreater(len(visited), 5)
                kiosk.until("name")
                kiosk.pass_time(0.5)
                for name in ("Z", "O", "E", "done"):
                    hands.choose(name)
                self.assertEqual(kiosk.screen(), "scores")
                (row,) = kiosk.scores(game)
                self.assertEqual((row["name"], row["score"]), ("ZOE", end["score"]))
                kiosk.until("attract")
                self.assertEqual(kiosk.log(), "")

    def test_by_touch_alone(self):
        self.visit_every_game(Touch)

    def test_by_mouse_alone(self):
        self.visit_every_game(Mouse)

    def test_by_keys_alone(self):
        self.visit_every_game(Keys)
