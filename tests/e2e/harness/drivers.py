"""The two ways to reach a running kiosk: a script's pipe, and the control socket."""

import json
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from .kiosk import Kiosk
from .picture import Picture
from .program import PATIENCE, mousehole, wait_for


class Process(Kiosk):
    def __init__(self, command, folder, env, **streams):
        self.shot = folder / "screen.png"
        self.errors = tempfile.NamedTemporaryFile(dir=folder)
        self.process = subprocess.Popen(command, stderr=self.errors, env=env, text=True, **streams)

    def started(self):
        """Waits until it has read its settings and its database."""
        self.settle()
        return self

    def log(self):
        return Path(self.errors.name).read_text(errors="replace")

    def close(self):
        """Ends it in good order, and gives its exit status."""
        if not self.errors.closed:
            self.ask_to_end()
            self.errors.close()
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        return self.close()


class Script(Process):
    def __init__(self, command, folder, env):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        super().__init__([*command, "--script", "-"], folder, env, **pipes)

    def ask(self, line):
        print(line, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, f"no answer to {line}: {self.log()}"
        return json.loads(answer)

    def pass_time(self, seconds):
        self.do(f"skip {seconds}")

    def settle(self):
        """A script answers no command before the disk has had its turn."""
        self.status()

    def screenshot(self):
        self.do(f"screenshot {self.shot}")
        return Picture(self.shot)

    def ask_to_end(self):
        self.process.communicate(timeout=PATIENCE)


class Service(Process):
    def __init__(self, command, folder, env):
        self.socket = folder / "control.sock"
        super().__init__([*command, "--socket", self.socket], folder, env, stdin=subprocess.DEVNULL)

    def started(self):
        wait_for(self.listens, "the socket")
        return super().started()

    def listens(self):
        assert self.process.poll() is None, self.log()
        with suppress(FileNotFoundError, ConnectionRefusedError), self.connect():
            return True
        return False

    def connect(self):
        client = socket.socket(socket.AF_UNIX)
        client.settimeout(PATIENCE)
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

    def settle(self):
        """The books are not read before every earlier write has been tried."""
        self.do("books 1")

    def screenshot(self):
        result = self.ctl("screenshot", self.shot)
        assert result.returncode == 0, result
        return Picture(self.shot)

    def ask_to_end(self):
        self.process.terminate()
