"""The control socket, and `mousehole ctl`."""

import json
import os
import re
import select
import signal
import socket
import stat
import subprocess
from pathlib import Path

from harness import MOUSEHOLE, PATIENCE, KioskTest, Picture, mousehole, wait_for


class Socket(KioskTest):
    def test_ctl_plays_and_saves_a_screenshot(self):
        kiosk = self.service("--size", "800x480", settings={"game.difficulty": "classic"})
        self.assertEqual(kiosk.ctl("play", "paddock").stdout, '{"ok":true}\n')
        kiosk.until(lambda status: status["timer"] > 1)
        shot = self.folder / "with space.png"
        self.assertEqual(kiosk.ctl("screenshot", shot).returncode, 0)
        self.assertEqual((Picture(shot).width, Picture(shot).height), (800, 480))
        self.assertEqual(kiosk.close(), 0)
        self.assertFalse(kiosk.socket.exists())

    def test_ctl_fails_when_the_command_does_or_nobody_listens(self):
        kiosk = self.service()
        refused = kiosk.ctl("wait", "1")
        self.assertEqual(refused.returncode, 1)
        self.assertIn("scripts only", json.loads(refused.stdout)["error"])
        kiosk.close()
        absent = kiosk.ctl("status")
        self.assertEqual(absent.returncode, 1)
        self.assertIn(str(kiosk.socket), absent.stderr)

    def test_ctl_goes_on_waiting_when_it_is_stopped_and_resumed(self):
        path = str(self.folder / "slow.sock")
        slow = self.enterContext(socket.create_server(path, family=socket.AF_UNIX))
        slow.settimeout(PATIENCE)
        command = [MOUSEHOLE, "ctl", "--socket", path, "status"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as ctl, slow.accept()[0] as client:
            client.recv(100)
            for state, next_signal in ("S", signal.SIGSTOP), ("T", signal.SIGCONT):
                wait_for(lambda: f") {state} " in Path(f"/proc/{ctl.pid}/stat").read_text(), state)
                ctl.send_signal(next_signal)
            wait_for(lambda: ") T " not in Path(f"/proc/{ctl.pid}/stat").read_text(), "ctl to resume")
            client.sendall(b'{"ok":true}\n')
            client.shutdown(socket.SHUT_WR)
            self.assertEqual(ctl.stdout.read(), b'{"ok":true}\n')

    def test_it_is_closed_to_other_users_whatever_the_umask(self):
        self.addCleanup(os.umask, os.umask(0))
        self.assertEqual(stat.S_IMODE(self.service().socket.stat().st_mode), 0o600)

    def test_a_client_cannot_make_the_daemon_read_or_write_a_path(self):
        commands = re.findall(r"^  ([a-z-]+) FILE ", mousehole("ctl", "--help").stdout, re.M)
        self.assertLessEqual({"backup", "restore", "screenshot", "replay"}, set(commands))
        kiosk = self.service()
        there, absent = self.folder / "there", self.folder / "absent"
        kiosk.ctl("backup", there)
        os.utime(there, (0, 0))
        for command in commands:
            self.assertEqual(kiosk.ask(f"{command} {there}"), kiosk.ask(f"{command} {absent}"))
        self.assertEqual((there.stat().st_atime, there.stat().st_mtime), (0, 0))
        self.assertFalse(absent.exists())

    def test_a_stalled_client_cannot_pile_up_files(self):
        kiosk = self.service("--size", "800x480")
        for line in (b"screenshot a\n", b"backup a\n"):
            with kiosk.connect() as client, client.makefile() as answers:
                for _ in range(3):
                    client.sendall(line)
                    self.assertTrue(json.loads(answers.readline())["ok"])
                client.sendall(line * 100)
                hangup = select.poll()
                hangup.register(client, select.POLLRDHUP)
                self.assertTrue(hangup.poll(PATIENCE * 1000))
                self.assertTrue(json.loads(answers.readline())["ok"])
                self.assertIn("read the earlier", json.loads(answers.readline())["error"])

    def test_lines_may_come_in_pieces_or_together(self):
        with self.service().connect() as client, client.makefile() as answers:
            for piece in (b"sta", b"tus\nbot off\n\nscores ", b"chase\n"):
                client.sendall(piece)
            self.assertIn("screen", json.loads(answers.readline()))
            self.assertEqual(json.loads(answers.readline()), {"ok": True})
            self.assertEqual(json.loads(answers.readline())["scores"], [])

    def test_an_over_long_line_is_refused_before_it_ends(self):
        with self.service().connect() as client, client.makefile() as answers:
            client.sendall(b"x" * 5000)
            self.assertIn("too long", json.loads(answers.readline())["error"])

    def test_stalled_flooding_and_vanishing_clients_stop_nothing(self):
        kiosk = self.service()
        for _ in range(40):
            self.enterContext(kiosk.connect()).sendall(b"sta")
        self.enterContext(kiosk.connect()).sendall(b"status\n" * 5000)
        with kiosk.connect() as client:
            client.sendall(b"screenshot a\nstatus\n")
        frames = kiosk.status()["frames"]
        kiosk.until(lambda status: status["frames"] > frames + 10)

    def test_frames_are_drawn_between_the_lines_of_a_flood(self):
        kiosk = self.service("--size", "800x480")

        def frames_during_a_flood():
            with kiosk.connect() as client, client.makefile() as answers:
                client.sendall(b"status\n" * 5000)
                return {json.loads(answers.readline())["frames"] for _ in range(5000)}

        wait_for(lambda: len(frames_during_a_flood()) > 1, "a frame during a flood")

    def test_a_second_kiosk_is_refused_but_a_killed_ones_socket_is_taken_over(self):
        first = self.service()
        for shared in (("--state-dir", self.state), ("--socket", first.socket)):
            own = ("--state-dir", self.folder / "other", "--socket", self.folder / "other.sock")
            result = self.run_program("--display", "headless", *own, *shared)
            self.assertEqual(result.returncode, 1)
            self.assertIn("another", result.stderr.lower())
        self.assertEqual(first.screen(), "attract")
        first.kill()
        self.assertEqual(self.service().screen(), "attract")
