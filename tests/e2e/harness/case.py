"""The base of the tests: a folder of its own for each, and kiosks that end with it."""

import os
import shutil
import sqlite3
import tempfile
import time
import unittest
from contextlib import closing, contextmanager
from pathlib import Path

from .drivers import Script, Service
from .program import ASSETS, MOUSEHOLE, PATIENCE, mousehole

COIN_MODE = {"coins.free_play": "no"}
PIN = "739154"

# A zone in which the run starts at about noon, so that no test meets midnight by chance.
os.environ["TZ"] = f"NOON{time.gmtime().tm_hour - 12}"
time.tzset()


def as_options(settings):
    return [f"--set={key}={value}" for key, value in (settings or {}).items()]


class KioskTest(unittest.TestCase):
    program = MOUSEHOLE

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state = self.folder / "state"
        self.config = self.write("mousehole.conf", "")

    def write(self, name, contents):
        """Makes a file, of text or bytes, beside the settings."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # it may be a link to one of the build's
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def use_own_assets(self):
        """From here on, write() can replace the program's own files, under assets/."""
        shutil.copytree(ASSETS, self.folder / "assets", copy_function=os.symlink)
        self.program = shutil.copy(MOUSEHOLE, self.folder)

    def run_program(self, *arguments, settings=None, **options):
        arguments = ("--config", self.config, *arguments, *as_options(settings))
        return mousehole(*arguments, program=self.program, **options)

    def check_config(self, settings=None, **options):
        return self.run_program("check-config", settings=settings, **options)

    def launch(self, kind, *arguments, settings=None, env=None):
        """Headless at 1280x720, unless the arguments say more. It may not have started yet."""
        defaults = ("--config", self.config, "--display", "headless", "--seed", 1)
        command = map(str, (self.program, *defaults, *as_options(settings), *arguments))
        kiosk = kind(list(command), self.folder, os.environ | (env or {}))
        self.addCleanup(kiosk.close)
        return kiosk

    def script(self, *arguments, **options):
        return self.launch(Script, *arguments, **options).started()

    def cabinet(self, *arguments, **options):
        return self.script("--state-dir", self.state, *arguments, **options)

    def service(self, *arguments, **options):
        return self.launch(Service, "--state-dir", self.state, *arguments, **options).started()

    @property
    def database(self):
        return self.state / "mousehole.db"

    @contextmanager
    def open_database(self):
        """As another program would, for one transaction."""
        with closing(sqlite3.connect(self.database, PATIENCE)) as db, db:
            yield db

    def lock_database(self):
        """Until the connection that this gives is closed."""
        blocker = sqlite3.connect(self.database, PATIENCE, isolation_level=None)
        self.addCleanup(blocker.close)
        blocker.execute("BEGIN IMMEDIATE")
        return blocker
