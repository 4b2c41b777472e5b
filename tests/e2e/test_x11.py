"""The kiosk in a window, under an Xvfb of its own, played with real X input."""

import os
import socket
import struct
import subprocess

from harness import PATIENCE, KioskTest, Picture

# A game that goes on however slow the machine is, and whose avatar starts mid-field.
ENDLESS = {"game.enabled": "paddock", "game.difficulty": "classic", "kiosk.idle_seconds": 600}


def padded(data):
    return data + bytes(-len(data) % 4)


class Window(KioskTest):
    def start_server(self, screen="1024x768x24"):
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.enterContext(self.server)
        self.addCleanup(self.server.terminate)
        self.number = int(self.server.stdout.readline())
        self.env = {**os.environ, "DISPLAY": f":{self.number}"}

    def start_kiosk(self, *arguments):
        self.start_server()
        kiosk = self.service("--display", "auto", *arguments, settings=ENDLESS, env=self.env)
        kiosk.until(lambda status: status["frames"] > 0)
        self.window = self.xdotool("search", "--name", "^Mousehole$").strip()
        self.xdotool("windowfocus", "--sync", self.window)
        return kiosk

    def xdotool(self, *words):
        return subprocess.check_output(
            ["xdotool", *map(str, words)], env=self.env, text=True, timeout=PATIENCE
        )

    def close_button(self):
        """Sends WM_DELETE_WINDOW as a window manager does."""
        with socket.socket(socket.AF_UNIX) as server, server.makefile("rb") as replies:
            server.connect(f"/tmp/.X11-unix/X{self.number}")
            server.sendall(struct.pack("<cxHH6x", b"l", 11, 0))
            replies.read(4 * struct.unpack("<6xH", replies.read(8))[0])

            def intern_atom(name):
                words = 2 + len(padded(name)) // 4
                server.sendall(struct.pack("<BxHH2x", 16, words, len(name)) + padded(name))
                return struct.unpack("<8xI20x", replies.read(32))[0]

            atoms = intern_atom(b"WM_PROTOCOLS"), intern_atom(b"WM_DELETE_WINDOW")
            message = struct.pack("<BB2xIII16x", 33, 32, int(self.window), *atoms)
            server.sendall(struct.pack("<BxHII", 25, 11, int(self.window), 0) + message)
            intern_atom(b"WM_PROTOCOLS")  # the reply shows that the server has sent it

    def seen(self):
        dump = subprocess.check_output(["xwd", "-silent", "-id", self.window], env=self.env)
        subprocess.run(
            ["convert", "xwd:-", f"png24:{self.folder}/seen.png"], input=dump, check=True
        )
        return Picture(self.folder / "seen.png")

    def assert_shows(self, kiosk):
        """The kiosk must be on a still screen."""
        kiosk.until(lambda _: self.seen().digest() == kiosk.screenshot().digest(), 5)

    def test_auto_opens_a_window_no_larger_than_the_screen_and_no_devices(self):
        kiosk = self.start_kiosk()
        status = kiosk.status()
        display = status["display"]
        self.assertEqual(
            (display["backend"], display["width"], display["height"]), ("x11", 1024, 720)
        )
        self.assertEqual(status["inputs"], [])
        kiosk.do("service")
        self.assert_shows(kiosk)

    def test_the_picture_follows_a_resize_and_returns_after_being_hidden(self):
        kiosk = self.start_kiosk("--size", "640x480")
        kiosk.do("service")
        self.xdotool("windowsize", self.window, 501, 703)
        kiosk.until(lambda status: status["display"]["width"] == 501)
        self.assert_shows(kiosk)
        self.xdotool("windowunmap", "--sync", self.window, "windowmap", "--sync", self.window)
        self.assert_shows(kiosk)

    def test_a_mouse_starts_a_game_and_steers_it(self):
        kiosk = self.start_kiosk("--size", "640x360")

        def click_through(status):
            if status["screen"] != "play":
                self.xdotool("mousemove", 320, 200, "click", 1)
            return status["screen"] == "play"

        field = kiosk.until(click_through, step=0.3)["field"]
        for x, side in ((40, -1), (600, 1)):
            self.xdotool("mousemove", x, 200)
            kiosk.until(lambda _: side * (kiosk.player()[0] / field["w"] - 0.5) > 0.15)

    def test_a_key_steers_and_is_released_when_the_focus_goes(self):
        kiosk = self.start_kiosk("--size", "640x360")
        kiosk.do("play paddock")
        start, _ = kiosk.player()
        self.xdotool("keydown", "Left")
        kiosk.until(lambda status: status["held"] == 1 and kiosk.player()[0] < start - 30)
        root = self.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
        self.xdotool("mousemove", 1000, 700, "windowfocus", root)
        kiosk.until(lambda status: status["held"] == 0)

    def test_a_script_draws_into_the_window_exactly(self):
        self.start_server()
        kiosk = self.script("--display", "x11", "--size", "640x360", env=self.env)
        kiosk.do("play chase")
        kiosk.do("wait 1")
        self.window = self.xdotool("search", "--name", "^Mousehole$").strip()
        self.assertEqual(self.seen().digest(), kiosk.screenshot().digest())

    def test_escape_quits(self):
        kiosk = self.start_kiosk()
        self.xdotool("key", "Escape")
        self.assertEqual(kiosk.process.wait(timeout=PATIENCE), 0)

    def test_the_close_button_quits(self):
        kiosk = self.start_kiosk()
        self.close_button()
        self.assertEqual(kiosk.process.wait(timeout=PATIENCE), 0)

    def test_the_end_of_the_server_ends_the_kiosk(self):
        kiosk = self.start_kiosk()
        self.server.terminate()
        self.assertEqual(kiosk.process.wait(timeout=PATIENCE), 0)

    def test_a_window_that_cannot_open_gets_one_line_that_says_why(self):
        self.start_server("640x480x16")
        for display, cause in ((self.env["DISPLAY"], "depth 16"), ("", "DISPLAY is not set")):
            result = self.run_program(
                "--display", "x11", "--script", os.devnull, env={"DISPLAY": display}
            )
            self.assertEqual(result.returncode, 1)
            (line,) = result.stderr.splitlines()
            self.assertIn(cause, line)
