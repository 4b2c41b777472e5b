"""Where the built program is, and how long it is waited for."""

import os
import re
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
MOUSEHOLE = Path(os.environ.get("MOUSEHOLE", ROOT / "build/mousehole"))
ASSETS = MOUSEHOLE.parent / "assets"
RECORDINGS = ROOT / "tests/fixtures/input"
GAMES = tuple(re.findall(r"^ +GAME\((\w+)\)", (ROOT / "src/games/list.h").read_text(), re.M))
assert GAMES

PATIENCE = 120  # seconds, which only a test that fails uses up


def mousehole(*arguments, program=MOUSEHOLE, **options):
    return subprocess.run(
        [program, *map(str, arguments)],
        capture_output=True,
        errors="replace",
        timeout=PATIENCE,
        **options,
    )


def wait_for(condition, what, step=0.02):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"waited {PATIENCE} s for {what}"
        time.sleep(step)
