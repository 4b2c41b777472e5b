"""Options, and which setting wins."""

from harness import KioskTest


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
                result = self.run_program(*arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                (line,) = result.stderr.splitlines()
                self.assertIn(named, line)
                self.assertIn(accepted, line)

    def test_of_settings_the_later_wins(self):
        self.config.write_text("[sound]\nvolume = 10\n[sky]\nfollow = 2\n[display]\nmargin = 1\n")
        self.write("conf.d/a.conf", "[sound]\nvolume = 20\n[sky]\nfollow = 3\n")
        result = self.check_config({"sound.volume": 30})
        for line in ("sound.volume = 30", "sky.follow = 3", "display.margin = 1"):
            self.assertIn(line, result.stdout.splitlines())
