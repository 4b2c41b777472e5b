"""The command line, scripts and the control socket."""

import json
import os
import re
import select
import stat

from kiosk import KioskTest, Picture, mousehole


class CommandLine(KioskTest):
    def test_bad_usage_gets_one_line_that_names_it_and_what_would_do(self):
        for arguments, named, accepted in (
            (["--frob"], "--frob", "--display"),
            (["frob"], "frob", "check-config"),
            (["--display", "wayland"], "wayland", "headless"),
            (["--size", "big"], "big", "1280x720"),
            (["--seed", "-1"], "-1", "whole number"),
            (["--script"], "--script", "FILE"),
            (["--set", "sound.volum=3"], "volum", "sound.volume"),
            (["check-config", "--set", "sound.volume=101"], "101", "100"),
            (["check-config", "--set", "game.difficulty=silly"], "silly", "classic"),
            (["ctl"], "ctl", "COMMAND"),
        ):
            with self.subTest(arguments):
                result = mousehole("--config", self.config, *arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                (line,) = result.stderr.splitlines()
                self.assertIn(named, line)
                self.assertIn(accepted, line)

    def test_of_settings_the_later_wins(self):
        self.config.write_text("[sound]\nvolume = 10\n[sky]\nfollow = 2\n[display]\nmargin = 1\n")
        (self.folder / "conf.d").mkdir()
        (self.folder / "conf.d/a.conf").write_text("[sound]\nvolume = 20\n[sky]\nfollow = 3\n")
        result = mousehole("check-config", "--config", self.config, "--set", "sound.volume=30")
        for line in ("sound.volume = 30", "sky.follow = 3", "display.margin = 1"):
            self.assertIn(line, result.stdout.splitlines())


class Scripts(KioskTest):
    def run_script(self, text, *arguments):
        path = self.folder / "script"
        path.write_bytes(text)
        result = mousehole("--config", self.config, "--script", path, *arguments)
        return result, [json.loads(line) for line in result.stdout.splitlines()]

    def test_the_same_seed_and_script_give_the_same_pixels(self):
        def pixels(seed, advance):
            shot = self.folder / "shot.png"
            text = f"play paddock\nbot expert\n{advance} 3\nscreenshot {shot}\n"
            self.run_script(text.encode(), "--seed", seed, "--size", "800x480")
            return Picture(shot).digest()

        first = pixels(5, "wait")
        self.assertEqual(first, pixels(5, "wait"))
        self.assertEqual(first, pixels(5, "skip"))
        self.assertNotEqual(first, pixels(6, "wait"))

    def test_wait_draws_60_frames_a_second_and_skip_none(self):
        kiosk = self.script()
        kiosk.do("play chase")
        kiosk.do("skip 1")
        self.assertEqual(kiosk.status()["frames"], 0)
        for _ in range(100):
            kiosk.do("wait 0.01")
        status = kiosk.status()
        self.assertEqual((status["frames"], int(status["timer"])), (60, 2))

    def test_a_script_reads_the_same_however_it_was_saved(self):
        _, clean = self.run_script(b"play chase\nskip 1\nstatus\n", "--seed", 1)
        messy = b"\xef\xbb\xbf# a demo\r\n\r\n  PLAY  Chase \r\n\tskip 1 # one second\r\nStatus"
        result, answers = self.run_script(messy, "--seed", 1)
        self.assertEqual((result.returncode, answers), (0, clean))

    def test_a_bad_command_is_named_and_the_script_goes_on_but_fails(self):
        bad = {
            b"jump": "screenshot",
            b"play tetris": "kitchen",
            b"play chase 0": "from 1",
            b"point 3": "point X Y",
            b"wait nan": "nan",
            b"wait -1": "from 0",
            b"key KEY_NOPE down": "KEY_LEFT",
            b"screenshot /nonexistent/a.png": "/nonexistent/a.png",
            b"%s%n\xff": "%s%n",
            b"a\0b": "NUL",
            b"x" * 5000: "4095",
        }
        result, answers = self.run_script(b"\n".join([*bad, b"status"]))
        self.assertEqual(result.returncode, 1)
        self.assertTrue(answers.pop()["ok"])
        for answer, hint in zip(answers, bad.values(), strict=True):
            self.assertIn(hint, answer["error"])

    def test_nothing_is_kept_or_opened_unless_asked_for(self):
        home = self.folder / "home"
        home.mkdir()
        env = os.environ | {"XDG_STATE_HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        kiosk = self.script(env=env)
        kiosk.do("play chase")
        kiosk.do("skip 100")
        self.assertEqual(list(home.iterdir()), [])


class Socket(KioskTest):
    def test_ctl_plays_and_saves_a_screenshot(self):
        kiosk = self.service("--size", "800x480")
        self.assertEqual(kiosk.ctl("play", "chase").stdout, '{"ok":true}\n')
        kiosk.until(lambda status: status["timer"] > 0)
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
                self.assertTrue(hangup.poll(30_000))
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
        with kiosk.connect() as client, client.makefile() as answers:
            client.sendall(b"status\n" * 5000)
            frames = {json.loads(answers.readline())["frames"] for _ in range(5000)}
        self.assertGreater(len(frames), 2)

    def test_a_second_kiosk_is_refused_but_a_killed_ones_socket_is_taken_over(self):
        first = self.service()
        for shared in (("--state-dir", self.folder / "state"), ("--socket", first.socket)):
            own = ("--state-dir", self.folder / "other", "--socket", self.folder / "other.sock")
            result = mousehole("--config", self.config, "--display", "headless", *own, *shared)
            self.assertEqual(result.returncode, 1)
            self.assertIn("another", result.stderr.lower())
        self.assertEqual(first.screen(), "attract")
        first.process.kill()
        first.close()
        self.assertEqual(self.service().screen(), "attract")
