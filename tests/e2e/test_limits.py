"""Each kind of input file at its size limit and far past it, under caps on memory and time."""

import os
import resource
import struct
import zlib

from harness import KioskTest, mousehole

MEMORY, PROCESSOR_SECONDS = 256 << 20, 20
HUGE = 8 << 30
KEYBOARD = b"N: Keys\nB: 01 fe ff ff ff 00 00 00 00\n"


def apply_caps():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))


def padded(text, size, filler):
    """`text`, and then as many lines of `filler` as fit, and blank ones up to the size."""
    return (text + filler * ((size - len(text)) // len(filler))).ljust(size, b"\n")


def png_claiming(width, height):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress(bytes(64)))
        + chunk(b"IEND", b"")
    )


class Limits(KioskTest):
    def file(self, name, contents, size=None):
        """With a size, the rest is a hole that takes no room on the disk."""
        path = self.write(name, contents)
        os.truncate(path, size or len(contents))
        return path

    def expect(self, status, words, *arguments, script=None):
        if script is not None:
            arguments += ("--config", self.config, "--size", "320x180", "--script", "-")
        result = mousehole(
            *arguments, program=self.program, input=script or "", preexec_fn=apply_caps
        )
        self.assertIn(words, result.stdout + result.stderr)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertLess(len(result.stderr.splitlines()), 50)

    def test_a_settings_file_holds_1_mib(self):
        state = "--state-dir", self.folder
        text = padded(b"[sound]\nvolume = 7\n", 1 << 20, b"# a comment\n")
        self.expect(0, "sound.volume = 7", "check-config", *state, "--config", self.file("a", text))
        for path in self.file("b", text + b"\n"), self.file("c", text, HUGE), "/dev/zero":
            self.expect(2, "at most 1048576 bytes", "check-config", *state, "--config", path)

    def test_a_settings_file_full_of_faults_or_repeats_gets_a_short_answer(self):
        check = "check-config", "--state-dir", self.folder, "--config"
        faults, repeats = (
            padded(b"[sound]\n", 1 << 20, line) for line in (b"volme=1\n", b"volume=1\n")
        )
        self.expect(2, "at least 980 more faults", *check, self.file("a", faults))
        self.expect(0, "sound.volume = 1", *check, self.file("b", repeats))

    def test_a_recording_holds_64_mib(self):
        text = padded(KEYBOARD + b"E:0 1 1 1\nE:0 0 0 0\n", 64 << 20, b"E:0 4 0 0\n")
        self.expect(0, "KEY_ESC", "inspect-input", self.file("a", text))
        self.expect(1, "at most 64 MB", "inspect-input", self.file("b", KEYBOARD, (64 << 20) + 1))
        self.expect(1, "under 4096 bytes", script="replay /dev/zero\n")

    def test_a_command_holds_4095_bytes(self):
        self.expect(0, '"screen"', script="status".ljust(4095) + "\n")
        self.expect(1, "the limit is 4095 bytes", script="status".ljust(4096) + "\n")
        self.expect(1, '"screen"', script="x" * (256 << 10) + "\nstatus\n")

    def test_a_backup_holds_2_gib(self):
        path = self.file("a", b"SQLite format 3\0", HUGE)
        self.expect(1, "the limit is 2 GiB", "--state-dir", self.state, script=f"restore {path}\n")

    def test_a_level_holds_16_kib(self):
        self.use_own_assets()
        name = "assets/levels/kitchen/1.txt"
        text = padded((self.folder / name).read_bytes(), 16384, b"; a comment\n")
        self.file(name, text)
        self.expect(0, '"ok":true', script="play kitchen\n")
        for size in 16385, HUGE:
            self.file(name, text, size)
            self.expect(0, "larger than 16384 bytes; another level", script="play kitchen\n")

    def test_a_picture_is_refused_by_its_header_and_the_kiosk_runs_on(self):
        self.file("theme/pictures/kiosk/hero.png", png_claiming(60000, 60000))
        self.expect(0, "it is 60000x60000, and may be at most", script="wait 0.1\n")

    def test_a_themes_files_past_their_limits_give_way_to_ours(self):
        limits = {"theme.conf": 16384, "levels/kitchen/1.txt": 16384, "languages/en.po": 262144}
        for name, limit in limits.items():
            for size in limit + 1, HUGE:
                path = self.file(f"theme/{name}", b"", size)
                self.expect(0, f"{limit} bytes", script="play kitchen\n")
            path.unlink()
