"""Reads the parts of a score into notes. docs/sound.md describes the notation."""

import math
import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones from the root to each degree.
CHORD_KINDS = {
    "": {"1": 0, "3": 4, "5": 7},
    "m": {"1": 0, "3": 3, "5": 7},
    "7": {"1": 0, "3": 4, "5": 7, "7": 10},
}


@dataclass
class Note:
    instrument: str
    pitches: tuple[float, ...]  # hertz, glided through
    start: int
    steps: int = 1


def parse(pattern: str, word: str, expected: str) -> tuple[str, ...]:
    if not (match := re.fullmatch(pattern, word)):
        raise ValueError(f'"{word}" is not {expected}')
    return match.groups()


def key_number(word: str) -> int:
    """As MIDI counts them: C4 is 60."""
    letter, accidental, octave = parse(r"([A-G])([#b]?)(\d)", word, "a note such as F#4")
    return LETTERS[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) + 1)


def hertz(key: int) -> float:
    return 440 * math.pow(2, (key - 69) / 12)


def chord_keys(word: str, chord: str, lowest: int) -> list[int]:
    """The degree that the word asks for, or for * them all, in the octave from `lowest` up."""
    letter, accidental, kind = parse(r"([A-G])([#b]?)(m|7|)", chord, "a chord such as Am or G7")
    degree, raised = parse(r"([135*])('*)", word, "1, 3, 5 or *")
    root = LETTERS[letter] + ACCIDENTALS[accidental]
    intervals = [size for name, size in CHORD_KINDS[kind].items() if degree in (name, "*")]
    return [lowest + (root + size - lowest) % 12 + 12 * len(raised) for size in intervals]


def count_steps(bar: str) -> int:
    return sum(not word.startswith("@") for word in bar.split())


def chords_by_step(text: str, bar: int) -> list[str]:
    """One word a bar, in which "F,G" shares the bar."""
    bars = [word.split(",") for word in text.split()]
    return [names[step * len(names) // bar] for names in bars for step in range(bar)]


def repeated(text: str, bar: int, steps: int) -> str:
    """A tune's part, as often as fills the tune."""
    for number, written in enumerate(text.split("|"), 1):
        if count_steps(written) % bar:
            raise ValueError(f"bar {number} has {count_steps(written)} steps, and needs {bar}")
    text = text.replace("|", " ")
    if not count_steps(text) or steps % count_steps(text):
        raise ValueError(f"its {count_steps(text)} steps do not divide the tune's {steps}")
    return f"{text} " * (steps // count_steps(text))


def read_part(text: str, instrument: str, lowest: int, chords: list[str]) -> list[Note]:
    notes: list[Note] = []
    held: list[Note] = []
    step = 0
    for word in text.split():
        if word.startswith("@"):
            instrument = word[1:]
            continue
        if word == "-":
            for note in held:
                note.steps += 1
        elif word == ".":
            held = []
        else:
            if chords and word[0] not in LETTERS:
                glides = [[key] for key in chord_keys(word, chords[step], lowest)]
            else:
                glides = [list(map(key_number, glide.split(">"))) for glide in word.split("+")]
            held = [Note(instrument, tuple(map(hertz, keys)), step) for keys in glides]
            notes += held
        step += 1
    return notes
