"""`make install`, `make uninstall` and `make run`, and where the program then looks for things."""

import json
import os
import re
import subprocess

from harness import ASSETS, MOUSEHOLE, PATIENCE, ROOT, KioskTest, mousehole, wait_for


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)
    if result.returncode:
        raise AssertionError(f"{command} gave {result.returncode}: {result.stderr}")
    return result.stdout


def make(*arguments):
    environment = {"PATH": os.environ["PATH"]}
    build = f"BUILD={MOUSEHOLE.parent}"
    return run("make", "-C", ROOT, build, "--assume-old=all", *arguments, env=environment)


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


class Install(KioskTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "my games"
        self.config = self.prefix / "etc/mousehole/mousehole.conf"
        make("install", f"PREFIX={self.prefix}")

    def test_the_program_finds_its_assets_and_settings_under_any_prefix(self):
        self.config.write_text("[sound]\nvolume = 37\n")
        program = self.prefix.rename(self.folder / "moved") / "bin/mousehole"
        self.assertIn("sound.volume = 37", run(program, "check-config", cwd="/"))

        def picture(program):
            script = "play chase\nwait 0.1\nscreenshot shot.png\n"
            options = "--display headless --size 320x240 --seed 1 --state-dir state --script -"
            run(program, *options.split(), input=script, cwd=self.folder)
            return (self.folder / "shot.png").read_bytes()

        self.assertEqual(picture(program), picture(MOUSEHOLE))

    def test_the_unit_starts_the_installed_program(self):
        unit = (self.prefix / "lib/systemd/system/mousehole.service").read_text()
        self.assertIn(f'ExecStart="{self.prefix}/bin/mousehole" --lock-console', unit)

    def test_the_program_is_hardened(self):
        elf = run("readelf", "--wide", "--segments", "--dynamic", "--dyn-syms", MOUSEHOLE)
        for mark in (r"FLAGS_1.* NOW PIE", "GNU_RELRO", r"GNU_STACK.* RW ", "__stack_chk_fail"):
            self.assertRegex(elf, mark)

    def test_every_link_in_the_installed_manual_leads_somewhere(self):
        docs = self.prefix / "share/doc/mousehole"
        self.assertLessEqual({"README.md", "CHANGELOG.md"}, files_under(docs))
        for page in docs.rglob("*.md"):
            for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_completion_and_the_man_page_know_the_commands(self):
        program = self.prefix / "bin/mousehole"
        script = 'source "$0"; _mousehole "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"'
        manual = (self.prefix / "share/man/man1/mousehole.1").read_text().replace("\\-", "-")
        for *typed, word in (
            ("doc", "doctor"),
            ("ctl", "back", "backup"),
            ("--sou", "--sound-file"),
        ):
            completion = self.prefix / "share/bash-completion/completions/mousehole"
            self.assertEqual(run("bash", "-c", script, completion, program, *typed), f"{word}\n")
            self.assertIn(word, manual)

    def test_edited_settings_outlast_reinstalling_and_uninstalling(self):
        self.config.write_text("# mine\n")
        make("install", f"PREFIX={self.prefix}")
        make("uninstall", f"PREFIX={self.prefix}")
        self.assertEqual(files_under(self.prefix), {"etc/mousehole/mousehole.conf"})
        self.assertEqual(self.config.read_text(), "# mine\n")

    def test_uninstalling_leaves_no_file_behind(self):
        make("uninstall", f"PREFIX={self.prefix}")
        self.assertEqual(files_under(self.prefix), set())


class Staging(KioskTest):
    def test_destdir_holds_everything_and_appears_in_nothing(self):
        stage = self.folder / "stage"
        make("install", "PREFIX=/usr", f"DESTDIR={stage}")
        self.assertEqual({path.name for path in stage.iterdir()}, {"etc", "usr"})
        assets = files_under(stage / "usr/share/mousehole")
        self.assertLessEqual(files_under(ASSETS), assets)
        unit = (stage / "usr/lib/systemd/system/mousehole.service").read_text()
        self.assertNotIn(str(stage), unit)


class ByHand(KioskTest):
    def assert_ctl_finds_the_kiosk_at(self, socket, environment):
        command = [MOUSEHOLE, "--config", self.config, "--display", "headless", "--size", "320x240"]
        kiosk = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        self.addCleanup(kiosk.wait)
        self.addCleanup(kiosk.terminate)
        # Until the kiosk listens, ctl would go on to the machine's own service.
        wait_for(lambda: mousehole("ctl", "--socket", socket, "status").returncode == 0, socket)
        status = json.loads(run(MOUSEHOLE, "ctl", "status", env=environment))
        self.assertEqual(status["display"]["width"], 320)
        self.assertEqual(socket.parent.stat().st_mode & 0o077, 0)

    def test_state_and_socket_follow_the_xdg_folders(self):
        environment = {"XDG_STATE_HOME": self.folder / "state", "XDG_RUNTIME_DIR": self.folder}
        self.assert_ctl_finds_the_kiosk_at(self.folder / "mousehole/control.sock", environment)
        self.assertTrue((self.folder / "state/mousehole/mousehole.db").exists())

    def test_without_them_both_are_in_the_home_folder(self):
        environment = {"HOME": self.folder}
        self.assert_ctl_finds_the_kiosk_at(self.folder / ".mousehole/control.sock", environment)
        self.assertTrue((self.folder / ".local/state/mousehole/mousehole.db").exists())


class Demo(KioskTest):
    def test_with_no_screen_make_run_saves_pictures_and_says_where(self):
        (self.folder / "mousehole").symlink_to(MOUSEHOLE)
        environment = {"PATH": os.environ["PATH"]}
        command = [ROOT / "tools/run.sh", self.folder, "--size", "320x240"]
        said = run(*command, env=environment, stdin=subprocess.DEVNULL)
        for name in ("attract.png", "chase.png"):
            self.assertIn(f"{self.folder}/demo/{name}", said)
            self.assertEqual((self.folder / "demo" / name).read_bytes()[1:4], b"PNG")
