"""Drives the built program, through a script's pipe or through its socket."""

import json
import os
import re
import socket
import struct
import subprocess
import tempfile
import time
import unittest
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MOUSEHOLE = os.environ.get("MOUSEHOLE", str(ROOT / "build/mousehole"))
ASSETS = Path(MOUSEHOLE).parent / "assets"
GAMES = tuple(re.findall(r"^ +GAME\((\w+)\)", (ROOT / "src/games/list.h").read_text(), re.MULTILINE))
assert GAMES


def mousehole(*arguments, **options):
    return subprocess.run(
        [MOUSEHOLE, *map(str, arguments)],
        capture_output=True,
        errors="replace",
        timeout=120,
        **options,
    )


class Picture:
    """An 8-bit RGB PNG."""

    def __init__(self, path):
        self.bytes = Path(path).read_bytes()
        assert self.bytes.startswith(b"\x89PNG\r\n\x1a\n")
        self.width, self.height = struct.unpack(">II", self.bytes[16:24])
        self.pixels = subprocess.run(
            ["convert", path, "-depth", "8", "rgb:-"], capture_output=True, check=True
        ).stdout

    def at(self, x, y):
        start = (int(y) * self.width + int(x)) * 3
        return tuple(self.pixels[start : start + 3])

    def digest(self):
        return zlib.crc32(self.pixels)


class Kiosk:
    """What both kinds of connection can do. Subclasses supply ask() and pass_time()."""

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

    def choose(self, *names):
        """Taps each button in turn, and waits out any change of screen."""
        for name in names:
            self.tap(*self.button(name))
            self.pass_time(0.5)

    def arrive(self):
        """Leaves attract mode, as a visitor does."""
        self.tap(100, 200)
        self.pass_time(0.5)

    def press(self, key):
        self.do(f"key {key} down")
        self.pass_time(0.05)
        self.do(f"key {key} up")

    def until(self, condition, seconds=60, step=0.1):
        """Lets time pass until the status meets a condition, or shows the screen of that name."""
        for _ in range(int(seconds / step) + 1):
            status = self.status()
            if condition(status) if callable(condition) else status["screen"] == condition:
                return status
            self.pass_time(step)
        status.pop("things", None)
        raise AssertionError(f"waited {seconds} s for {condition}: {status}")

    def log(self):
        return Path(self.errors.name).read_text(errors="replace")


class Script(Kiosk):
    def __init__(self, arguments, folder, env=None):
        self.folder = folder
        self.errors = tempfile.NamedTemporaryFile(dir=folder)
        self.process = subprocess.Popen(
            [MOUSEHOLE, "--script", "-", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            text=True,
            env=env,
        )

    def ask(self, line):
        print(line, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, f"no answer to {line}: {self.log()}"
        return json.loads(answer)

    def pass_time(self, seconds):
        self.do(f"skip {seconds}")

    def screenshot(self):
        self.do(f"screenshot {self.folder}/screen.png")
        return Picture(self.folder / "screen.png")

    def close(self):
        if not self.process.stdin.closed:
            self.process.communicate(timeout=60)
            self.errors.close()
        return self.process.returncode


class Service(Kiosk):
    def __init__(self, arguments, folder, env=None):
        self.folder = folder
        self.socket = folder / "control.sock"
        self.errors = tempfile.NamedTemporaryFile(dir=folder)
        self.process = subprocess.Popen(
            [MOUSEHOLE, "--socket", self.socket, "--state-dir", folder / "state", *arguments],
            stdin=subprocess.DEVNULL,
            stderr=self.errors,
            env=env,
        )
        while True:
            assert self.process.poll() is None, self.log()
            try:
                self.connect().close()
                return
            except (FileNotFoundError, ConnectionRefusedError):
                time.sleep(0.02)

    def connect(self):
        client = socket.socket(socket.AF_UNIX)
        client.settimeout(30)
        try:
            client.connect(str(self.socket))
        except OSError:
            client.close()
            raise
        return client

    def ask(self, line):
        with self.connect() as client, client.makefile() as answers:
            client.sendall(line.encode() + b"\n")
            return json.loads(answers.readline())

    def ctl(self, *words):
        return mousehole("ctl", "--socket", self.socket, *words)

    def pass_time(self, seconds):
        time.sleep(seconds)

    def screenshot(self):
        result = self.ctl("screenshot", self.folder / "screen.png")
        assert result.returncode == 0, result
        return Picture(self.folder / "screen.png")

    def close(self):
        self.process.terminate()
        self.errors.close()
        return self.process.wait(timeout=60)


class KioskTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.config = self.folder / "mousehole.conf"
        self.config.touch()

    def start(self, kind, arguments, settings, env):
        defaults = ["--config", self.config, "--display", "headless", "--seed", "1"]
        for key, value in (settings or {}).items():
            defaults += ["--set", f"{key}={value}"]
        kiosk = kind([*map(str, defaults), *map(str, arguments)], self.folder, env)
        self.addCleanup(kiosk.close)
        return kiosk

    def write(self, name, contents):
        """Makes a file, of text or bytes, beside the settings."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def check_config(self, settings=None, **options):
        sets = [f"--set={key}={value}" for key, value in (settings or {}).items()]
        return mousehole("check-config", "--config", self.config, *sets, **options)

    def script(self, *arguments, settings=None, env=None):
        """A kiosk on the virtual clock: headless at 1280x720, unless the arguments say more."""
        return self.start(Script, arguments, settings, env)

    def service(self, *arguments, settings=None, env=None):
        """A kiosk on the real clock."""
        return self.start(Service, arguments, settings, env)
