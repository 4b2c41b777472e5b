"""The sounds that the build makes, and what a run writes with --sound-file."""

import array
import cmath
import itertools
import math
import re
import subprocess
import sys
import wave

from harness import ASSETS, GAMES, ROOT, KioskTest

SOUNDS = ASSETS / "sounds"
CEILING = 0.9 * 32767


class Sound:
    def __init__(self, path):
        with wave.open(str(path)) as file:
            self.rate = file.getframerate()
            self.samples = array.array("h", file.readframes(file.getnframes()))
        self.seconds = len(self.samples) / self.rate
        self.peak = max(max(self.samples), -min(self.samples))

    def between(self, start, end):
        return self.samples[round(start * self.rate) : round(end * self.rate)]

    def decibels(self, start, end):
        part = self.between(start, end)
        return 20 * math.log10(max(math.hypot(*part), 1) / math.sqrt(len(part)) / 32767)

    def pitch(self, start, end):
        """The strongest of the keys from C4 to C7, in hertz."""
        part = list(enumerate(self.between(start, end)))

        def strength(hertz):
            return abs(sum(x * cmath.exp(cmath.tau * 1j * hertz * i / self.rate) for i, x in part))

        return round(max((440 * 2 ** (key / 12) for key in range(-9, 28)), key=strength))


def scored_names():
    scores = "".join(path.read_text() for path in ROOT.glob("assets/sounds/**/*.ini"))
    return set(re.findall(r"^\[([a-z/-]+)\]", scores, re.MULTILINE))


class Assets(KioskTest):
    def test_the_code_names_exactly_the_sounds_that_are_made(self):
        code = "".join(path.read_text() for path in ROOT.glob("src/**/*.c"))
        calls = "".join(re.findall(r"\bsound_play\w*\(([^;{]*);", code))
        played = re.findall(r'"([^"]+)"', calls) + re.findall(r'"(tune/[^"]+)"', code)
        self.assertEqual(set(played) - scored_names(), set(), "played, but not made")
        self.assertEqual(
            {name for name in scored_names() if f'"{name}"' not in code}, set(), "unused"
        )

    def test_no_sound_clips_or_clicks(self):
        for name in scored_names():
            with self.subTest(name):
                sound = Sound(SOUNDS / f"{name}.wav")
                self.assertTrue(2000 < sound.peak < CEILING, sound.peak)
                if name.startswith("tune/"):
                    self.assertTrue(25 <= sound.seconds <= 45, sound.seconds)
                    a, b, c, d = sound.samples[-2:] + sound.samples[:2]
                    self.assertLess(max(abs(a - 2 * b + c), abs(b - 2 * c + d)), 300)
                else:
                    self.assertEqual((sound.samples[0], sound.samples[-1]), (0, 0))

    def synthesise(self, score):
        self.write("score.ini", score)
        tool = [sys.executable, "-B", ROOT / "tools/synth/render_sound.py"]
        return subprocess.run(
            [*tool, "score.ini", "."], cwd=self.folder, capture_output=True, text=True
        )

    def test_a_score_sounds_the_notes_that_it_names(self):
        self.synthesise(
            "[air]\nstep = 0.25\nbar = 2\nloudness = -12\nchords = C Dm G7\n"
            "whistle 0 from C5 = A4 Bb4 | 1 3' | @marimba F#5 5\n"
        )
        air = Sound(self.folder / "air.wav")
        self.assertEqual(air.seconds, 1.5)
        pitches = [air.pitch(step / 4 + 0.05, step / 4 + 0.15) for step in range(6)]
        self.assertEqual(pitches, [440, 466, 587, 1397, 740, 587])

    def test_a_mistake_in_a_score_is_named(self):
        for part, complaint in (
            ("harp 0 = C4 . | C4", "bar 2 has 1 steps"),
            ("harp 0 = C4 H4", '"H4" is not'),
            ("kazoo 0 = C4 .", '"kazoo" is not one of'),
        ):
            result = self.synthesise(
                f"[air]\nstep = 0.2\nbar = 2\nloudness = -12\nchords = C C\n{part}"
            )
            self.assertEqual((result.returncode, result.stderr.count("\n")), (1, 1))
            self.assertIn(complaint, result.stderr)


class Recording(KioskTest):
    def record(self, *commands, settings=None):
        kiosk = self.script("--sound-file", self.folder / "out.wav", settings=settings)
        for command in commands:
            kiosk.do(command)
        self.assertNotIn("stays silent", kiosk.log())
        self.assertEqual(kiosk.close(), 0)
        return Sound(self.folder / "out.wav")

    def test_attract_mode_is_silent_unless_asked(self):
        sound = self.record("skip 40")
        self.assertEqual((sound.seconds, sound.peak), (40, 0))
        self.assertGreater(self.record("skip 5", settings={"sound.attract": "yes"}).peak, 1000)

    def test_each_game_has_its_own_tune_with_effects_above_it_and_never_clips(self):
        openings = []
        for game in GAMES:
            with self.subTest(game):
                commands = f"play {game} 5", "bot expert", "skip 30"
                sound = self.record(*commands, settings={"sound.volume": 100})
                tune = Sound(SOUNDS / f"tune/{game}.wav")
                self.assertGreater(min(sound.decibels(t, t + 2) for t in range(0, 10, 2)), -35)
                self.assertTrue(0.35 * tune.peak < sound.peak < CEILING, sound.peak)
                openings.append(sound.between(0, 2))
        for one, other in itertools.combinations(openings, 2):
            self.assertNotEqual(one, other)

    def test_volume_scales_the_sound_down_to_silence(self):
        full, half, none = (
            self.record("play sky", "skip 3", settings={"sound.volume": volume})
            for volume in (100, 50, 0)
        )
        self.assertAlmostEqual(full.decibels(1, 3) - half.decibels(1, 3), 12, delta=0.2)
        self.assertEqual(none.peak, 0)

    def test_the_same_run_gives_the_same_sound(self):
        first, second = (self.record("play sky", "bot novice", "skip 10") for _ in range(2))
        self.assertTrue(first.samples == second.samples)

    def test_a_file_that_cannot_be_written_stops_the_run(self):
        path = self.folder / "absent/out.wav"
        result = self.run_program("--script", "-", "--sound-file", path, input="")
        self.assertEqual(result.returncode, 1)
        self.assertIn(str(path), result.stderr)
