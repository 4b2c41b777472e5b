"""Times what uses the database, on a new one and on one with ten years of 1,000 plays a day.

Usage: records.py BUILD/mousehole

The two kiosks take turns within one run. It fails if anything has grown
more than twice as much as its answer.
"""

import json
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

DAYS, PLAYS_A_DAY = 3650, 1000
TOLERANCE = 2

# Five games in twelve opening hours, ending yesterday, each play paid for with one coin.
HISTORY = f"""
PRAGMA synchronous = OFF;
PRAGMA cache_size = -400000;
INSERT INTO boards (game, difficulty)
    SELECT value, 'normal' FROM json_each('["chase", "paddock", "kitchen", "stars", "sky"]');
CREATE TEMP TABLE days AS
    WITH RECURSIVE days (ago) AS (SELECT {DAYS} UNION ALL SELECT ago - 1 FROM days WHERE ago > 1)
    SELECT unixepoch('now', -ago || ' days') AS at,
           0 + strftime('%Y%m%d', 'now', 'localtime', -ago || ' days') AS day FROM days;
CREATE TEMP TABLE plays AS
    WITH RECURSIVE plays (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM plays WHERE n + 1 < {PLAYS_A_DAY})
    SELECT n, n % 5 + 1 AS board, 9 + n * 12 / {PLAYS_A_DAY} AS hour FROM plays;
INSERT INTO scores (board, value, tie_break, at, day, name)
    SELECT board, (n * 7919 + day * 31) % 1009, 0, at, day, 'AMY' FROM days CROSS JOIN plays;
CREATE TEMP TABLE one_day AS
    SELECT hour, iif(of_game, game, '') AS game, figure, count(*) * each AS amount
    FROM plays JOIN boards ON boards.id = board, (
        SELECT column1 AS figure, column2 AS of_game, column3 AS each FROM (VALUES
            ('slot1_coins', 0, 1), ('coin_value', 0, 1), ('credits_bought', 0, 1),
            ('credits_spent', 1, 1), ('plays', 1, 1), ('play_seconds', 1, 40)))
    GROUP BY 1, 2, 3;
INSERT INTO hours SELECT day, hour, game, figure, amount FROM days CROSS JOIN one_day;
INSERT INTO totals SELECT game, figure, sum(amount) * {DAYS}, 0 FROM one_day GROUP BY 1, 2;
"""


class Sample(NamedTuple):
    seconds: float
    answer_bytes: int = 0  # where the answer grows with the database


@dataclass
class Cabinet:
    program: str
    folder: Path

    @property
    def database(self) -> Path:
        return self.folder / "mousehole.db"

    @property
    def socket(self) -> str:
        return str(self.folder / "control.sock")

    def command_line(self, *more: str) -> list[str]:
        return [
            *(self.program, "--config", "/dev/null", "--state-dir", str(self.folder)),
            *("--display", "headless", "--size", "1920x1080", "--seed", "1", *more),
        ]

    def create(self, history: str) -> None:
        subprocess.run(self.command_line("--script", "/dev/null"), check=True)
        with closing(sqlite3.connect(self.database)) as db:
            db.executescript(history)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Returns as soon as the socket answers."""
        with subprocess.Popen(self.command_line("--socket", self.socket)) as daemon:
            try:
                with socket.socket(socket.AF_UNIX) as client:
                    while client.connect_ex(self.socket) != 0:
                        if daemon.poll() is not None:
                            sys.exit("the kiosk did not start")
                        time.sleep(0.001)
                    client.sendall(b"status\n")
                    client.recv(1)
                yield
            finally:
                daemon.terminate()

    def start_up(self) -> Sample:
        start = time.perf_counter()
        with self.running():
            return Sample(time.perf_counter() - start)

    def ctl(self, *words: str) -> Sample:
        start = time.perf_counter()
        answer = subprocess.check_output([self.program, "ctl", "--socket", self.socket, *words])
        return Sample(time.perf_counter() - start, len(answer) if words[0] == "books" else 0)

    def store_a_score(self, games: int) -> Sample:
        """The step of a script that ends its last game, and commits the score and play time."""
        with subprocess.Popen(
            self.command_line("--script", "-", "--set", "kiosk.idle_seconds=600"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as script:

            def ask(line: str) -> Any:
                assert script.stdin and script.stdout
                print(line, file=script.stdin, flush=True)
                return json.loads(script.stdout.readline())

            for _ in range(games):
                ask("play chase")
                while True:
                    start = time.perf_counter()
                    ask("skip 0.1")
                    seconds = time.perf_counter() - start
                    if (status := ask("status"))["screen"] != "play":
                        break
            if status["storage"] != "ok" or not ask("scores chase today")["scores"]:
                sys.exit("the game left no score")
            return Sample(seconds)


def compare(
    name: str, new: Cabinet, old: Cabinet, measure: Callable[[Cabinet], Sample], rounds: int = 21
) -> bool:
    """Prints a row of the table. False if it has grown too much."""
    pairs = [(measure(new), measure(old)) for _ in range(rounds)]
    new_ms, old_ms = (1000 * statistics.median(s.seconds for s in side) for side in zip(*pairs))
    new_bytes, old_bytes = (sample.answer_bytes or 1 for sample in pairs[-1])
    growth, allowed = old_ms / new_ms, old_bytes / new_bytes
    good: bool = growth <= TOLERANCE * allowed
    print(
        f"{name:20} {new_ms:8.1f} {old_ms:14.1f} {growth:8.2f} {allowed:8.0f}"
        + ("" if good else "  TOO SLOW"),
        flush=True,
    )
    return good


def asking(*words: str) -> Callable[[Cabinet], Sample]:
    return lambda cabinet: cabinet.ctl(*words)


def run(program: str, folder: Path) -> bool:
    new, old = Cabinet(program, folder / "new"), Cabinet(program, folder / "old")
    new.create("")
    old.create(HISTORY)
    print(f"Ten years: {DAYS * PLAYS_A_DAY:,} scores, {old.database.stat().st_size / 1e6:.0f} MB")
    print(f"{'median':20} {'new, ms':>8} {'ten years, ms':>14} {'ratio':>8} {'answer':>8}")

    good = [compare("start-up", new, old, Cabinet.start_up)]
    with ExitStack() as stack:
        stack.enter_context(new.running())
        stack.enter_context(old.running())
        for line in ("status", "scores chase", "metrics", "books", "books csv"):
            good.append(compare(f"ctl {line}", new, old, asking(*line.split())))
        good.append(compare("ctl books all", new, old, asking("books", "all"), 3))
        shot = asking("screenshot", str(folder / "screen.png"))
        for cabinet in (new, old):
            cabinet.ctl("service")  # the same picture on both
        good.append(compare("ctl screenshot", new, old, shot, 7))
    good.append(compare("a run's first score", new, old, lambda cabinet: cabinet.store_a_score(1)))
    good.append(compare("its third score", new, old, lambda cabinet: cabinet.store_a_score(3)))
    return all(good)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    # Beside the program, since /tmp may be memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(sys.argv[1]).parent, prefix="records-") as folder:
        sys.exit(0 if run(sys.argv[1], Path(folder)) else 1)


if __name__ == "__main__":
    main()
