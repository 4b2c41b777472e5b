"""program.py MOUSEHOLE SDL_TITLE: times start-up and `skip`, from outside the program."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAMES = ("chase", "paddock", "kitchen", "stars", "sky")
STARTS = 15
PLAYS, PLAY_SECONDS = 20, 45


def time_to_first_line(command, script=""):
    start = time.perf_counter()
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"},
    ) as process:
        process.stdin.write(script)
        process.stdin.close()
        process.stdout.readline()
        elapsed = time.perf_counter() - start
    assert process.returncode == 0, command
    return elapsed


def run(kiosk, script):
    """Returns the processor time that it took."""
    before = os.times()
    subprocess.run(kiosk, input=script, text=True, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def start_up(kiosk, sdl_title, folder):
    png, bmp = folder / "title.png", folder / "title.bmp"
    run(kiosk, f"screenshot {png}\n")
    subprocess.run(["convert", png, f"BMP3:{bmp}"], check=True)
    programs = {
        "Ours": (kiosk, "wait 0.017\n"),
        "SDL2, from a PNG": ([sdl_title, png],),
        "SDL2, from an uncompressed BMP": ([sdl_title, bmp],),
    }
    rounds = [[time_to_first_line(*each) for each in programs.values()] for _ in range(STARTS)]
    medians = [statistics.median(times) for times in zip(*rounds)]
    print("| Start to first frame | ms | Ours over it |\n|---|--:|--:|")
    for name, median in zip(programs, medians):
        print(f"| {name} | {median * 1000:.0f} | {medians[0] / median:.1f}x |")
    print()


def skipping(kiosk):
    seconds = PLAYS * PLAY_SECONDS
    scripts = {game: f"bot expert\nplay {game}\nskip {PLAY_SECONDS}\n" * PLAYS for game in GAMES}
    scripts["attract"] = f"skip {seconds}\n"
    speeds = [f"{round(seconds / max(run(kiosk, s), 0.01), -2):,.0f}x" for s in scripts.values()]
    print(f"| `skip` | {' | '.join(scripts)} |\n|---|{'--:|' * len(scripts)}")
    print(f"| Over real time | {' | '.join(speeds)} |\n")


def main():
    mousehole, sdl_title = sys.argv[1:]
    kiosk = [mousehole, "--config", os.devnull, "--size", "1920x1080", "--script", "-"]
    with tempfile.TemporaryDirectory() as folder:
        start_up(kiosk, sdl_title, Path(folder))
    skipping(kiosk)


if __name__ == "__main__":
    main()
