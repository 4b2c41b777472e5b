"""Scripts: how they are read, and their virtual clock."""

import json

from harness import KioskTest, Picture


class Scripts(KioskTest):
    def run_script(self, text, *arguments):
        result = self.run_program("--script", self.write("script", text), *arguments)
        return result, [json.loads(line) for line in result.stdout.splitlines()]

    def test_the_same_seed_and_script_give_the_same_pixels(self):
        def pixels(seed, advance):
            shot = self.folder / "shot.png"
            text = f"play paddock\nbot expert\n{advance} 3\nscreenshot {shot}\n"
            self.run_script(text, "--seed", seed, "--size", "800x480")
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
        env = {"XDG_STATE_HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        kiosk = self.script(env=env)
        kiosk.do("play chase")
        kiosk.do("skip 100")
        self.assertEqual(list(home.iterdir()), [])

    def test_every_kind_of_line_ending_counts_once(self):
        for ending in ("\n", "\r\n", "\r"):
            result, answers = self.run_script(ending.join(("# a game", "", "play sky", "fly")))
            self.assertEqual(len(answers), 2)
            self.assertIn("script:4: ", result.stderr)

    def test_a_script_may_put_down_64_fingers(self):
        kiosk = self.script()
        for finger in range(64):
            kiosk.do(f"touch {finger} {finger * 15} 300")
        self.assertIn("64 fingers are down", kiosk.ask("touch 64 1 1")["error"])
        kiosk.do("lift 0")
        kiosk.do("touch 64 1 1")

    def test_a_date_that_does_not_exist_is_refused(self):
        self.assertFalse(self.script().ask("clock 2027-02-30 09:00")["ok"])
