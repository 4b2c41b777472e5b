"""What a test does to a kiosk, and asks of it, on either clock."""

from .program import PATIENCE


class Kiosk:
    """A driver supplies ask() and pass_time()."""

    def do(self, line):
        answer = self.ask(line)
        assert answer["ok"], f"{line}: {answer}"
        return answer

    def status(self):
        return self.do("status")

    def screen(self):
        return self.status()["screen"]

    def scores(self, game):
        return self.do(f"scores {game}")["scores"]

    def names(self):
        return sorted(score["name"] for score in self.scores("chase"))

    def metrics(self):
        lines = self.do("metrics")["text"].splitlines()
        pairs = (line.removeprefix("mousehole_").rsplit(" ", 1) for line in lines if line[0] != "#")
        return {name: float(value) for name, value in pairs}

    def things(self, kind):
        return [thing for thing in self.status()["things"] if thing["kind"] == kind]

    def player(self):
        (player,) = self.things("player")
        return player["x"], player["y"]

    def button(self, name):
        place = self.status()["buttons"][name]
        return place["x"], place["y"]

    def tap(self, x, y, finger=0):
        self.do(f"touch {finger} {x} {y}")
        self.pass_time(0.05)
        self.do(f"lift {finger}")

    def tap_on(self, *names):
        for name in names:
            self.tap(*self.button(name))

    def choose(self, *names):
        """Taps each button in turn, and waits out any change of screen."""
        for name in names:
            self.tap_on(name)
            self.pass_time(0.5)

    def arrive(self):
        """Leaves attract mode, as a visitor does."""
        self.tap(100, 200)
        self.pass_time(0.5)

    def hold_corner(self):
        """Asks for the operator's keypad."""
        self.do("touch 5 20 20")
        self.pass_time(3.2)
        self.do("lift 5")

    def press(self, key, seconds=0.05):
        self.do(f"key {key} down")
        self.pass_time(seconds)
        self.do(f"key {key} up")

    def pulse(self, key="KEY_5", seconds=0.05, count=1):
        """As a coin slot does."""
        for _ in range(count):
            self.press(key, seconds)
            self.pass_time(seconds)

    def until(self, condition, seconds=PATIENCE, step=0.1):
        """Lets time pass until the status meets a condition, or shows the screen of that name."""
        for _ in range(int(seconds / step) + 1):
            status = self.status()
            if condition(status) if callable(condition) else status["screen"] == condition:
                return status
            self.pass_time(step)
        status.pop("things", None)
        raise AssertionError(f"waited {seconds} s for {condition}: {status}")

    def lose(self):
        """Stays present, by a key that does nothing, until the game is over."""
        return self.until(lambda s: s["screen"] == "game-over" or self.press("KEY_F9"), 200, 0.5)

    def reach_name_screen(self):
        self.do("play chase")
        self.lose()
        self.until("name")
        self.pass_time(0.5)

    def sign(self, letters):
        self.reach_name_screen()
        self.tap_on(*letters, "done")
