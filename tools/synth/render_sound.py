#!/usr/bin/env python3
"""Synthesises each [NAME] of a score into OUT/NAME.wav. One that has chords is a tune, and loops."""

import argparse
import array
import configparser
import functools
import sys
import wave
from itertools import repeat
from pathlib import Path

import score
from instruments import INSTRUMENTS, Pitches
from waves import RATE, Wave, amplitude, fade, loudness, mix_into, peak, samples, times

SETTINGS = {"step", "swing", "bar", "chords", "loudness", "room"}
HIGHEST_PEAK = amplitude(-1.5)
INAUDIBLE = amplitude(-54)
REFLECTIONS = samples(0.043), samples(0.097), samples(0.181)


@functools.cache
def play(instrument: str, pitches: Pitches, seconds: float, decibels: float) -> Wave:
    """Every instrument is equally loud at 0 dB."""
    if instrument not in INSTRUMENTS:
        raise ValueError(f'"{instrument}" is not one of {", ".join(INSTRUMENTS)}')
    note = INSTRUMENTS[instrument].play(pitches, seconds)
    return times(note, repeat(amplitude(decibels) / loudness(note, 0.05)))


def add_part(mix: Wave, sound: configparser.SectionProxy, key: str, chords: list[str]) -> None:
    pattern, expected = r"(\w+) ([-+]?\d+)(?: from (\S+))?", 'a part such as "bass -3 from E2"'
    instrument, decibels, lowest = score.parse(pattern, key, expected)
    step, swing = float(sound["step"]), float(sound.get("swing", "0"))
    text = score.repeated(sound[key], int(sound["bar"]), len(chords)) if chords else sound[key]
    for note in score.read_part(text, instrument, score.key_number(lowest or "C4"), chords):
        start = samples(step * (note.start + swing * (note.start % 2)))
        mix_into(mix, play(note.instrument, note.pitches, step * note.steps, int(decibels)), start)


def in_room(dry: Wave, level: float) -> Wave:
    """Adds a few early reflections."""
    padded = dry + [0.0] * REFLECTIONS[-1]
    first, second, third = ([0.0] * delay + padded for delay in REFLECTIONS)
    return [x + level * (a - 0.7 * b + 0.5 * c) for x, a, b, c in zip(padded, first, second, third)]


def looped(mix: Wave, length: int) -> Wave:
    """What rings on past the end is heard over the beginning, so the join has no seam."""
    loop = mix[:length] + [0.0] * (length - len(mix))
    mix_into(loop, mix[length:])
    return loop


def trimmed(mix: Wave) -> Wave:
    floor = INAUDIBLE * peak(mix)
    end = max(i for i, x in enumerate(mix) if abs(x) > floor)
    return fade(mix[:end], 0, 0.01)


def render(sound: configparser.SectionProxy) -> Wave:
    chords = score.chords_by_step(sound["chords"], int(sound["bar"])) if "chords" in sound else []
    mix: Wave = []
    for key in sound:
        try:
            if key not in SETTINGS:
                add_part(mix, sound, key, chords)
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None
    if "room" in sound:
        mix = in_room(mix, amplitude(float(sound["room"])))
    return looped(mix, samples(len(chords) * float(sound["step"]))) if chords else trimmed(mix)


def save(mix: Wave, decibels: float, path: Path) -> None:
    gain = min(amplitude(decibels) / loudness(mix, 0.1), HIGHEST_PEAK / peak(mix))
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array.array("h", [round(32767 * gain * x) for x in mix]))


class Score(configparser.ConfigParser):
    def optionxform(self, optionstr: str) -> str:
        """Keeps letter case, which tells the note B from a flat."""
        return optionstr


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("score", type=Path)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    sounds = Score()
    try:
        sounds.read_string(arguments.score.read_text("utf-8-sig"), str(arguments.score))
    except (OSError, configparser.Error) as error:
        sys.exit(str(error))
    for name in sounds.sections():
        try:
            sound = sounds[name]
            save(render(sound), float(sound["loudness"]), arguments.out / f"{name}.wav")
        except KeyError as error:
            sys.exit(f"{arguments.score}: [{name}] needs {error}")
        except ValueError as error:
            sys.exit(f"{arguments.score}: [{name}] {error}")


if __name__ == "__main__":
    main()
