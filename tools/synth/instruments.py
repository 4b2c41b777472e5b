"""The orchestra. Each instrument plays a note that glides through `pitches`, given in hertz."""

import math
from dataclasses import dataclass
from itertools import accumulate, repeat
from typing import Protocol

from waves import (
    HIGHEST_PARTIAL,
    RATE,
    Wave,
    band_pass,
    curve,
    decay,
    fade,
    mix_into,
    noise,
    oscillate,
    samples,
    times,
    wobble,
)

Pitches = tuple[float, ...]


class Instrument(Protocol):
    def play(self, pitches: Pitches, seconds: float) -> Wave:
        ...


def contour(pitches: Pitches, seconds: float, length: int) -> Wave:
    """The last pitch holds while the note dies away."""
    return (curve(pitches, samples(seconds)) + [pitches[-1]] * length)[:length]


@dataclass(frozen=True)
class Struck:
    """A bar, string or skin: partials that each die away in their own time."""

    partials: tuple[tuple[float, float, float], ...]  # multiple of the pitch, level, seconds
    ring: float  # how long it may sound after the note's end
    attack: float = 0.002

    def play(self, pitches: Pitches, seconds: float) -> Wave:
        length = samples(min(seconds + self.ring, self.partials[0][2]))
        cycles = list(accumulate(contour(pitches, seconds, length)))
        wave: Wave = []
        for multiple, level, life in self.partials:
            if multiple * max(pitches) < HIGHEST_PARTIAL:
                angles = times(cycles[: samples(life)], repeat(multiple * math.tau / RATE))
                mix_into(wave, times(map(math.sin, angles), decay(life, level)))
        return fade(wave, self.attack, self.ring / 2)


@dataclass(frozen=True)
class Blown:
    """A held tone with vibrato, whose upper harmonics speak later than its lower ones."""

    harmonics: tuple[float, ...]
    attack: float
    release: float
    vibrato: float = 0.004
    life: float = 8

    def play(self, pitches: Pitches, seconds: float) -> Wave:
        length = samples(0.9 * seconds + self.release / 2)
        hertz = wobble(contour(pitches, seconds, length), 5.5, self.vibrato)
        wave = fade(oscillate(self.harmonics[:2], hertz), self.attack, self.release)
        if upper := self.harmonics[2:]:
            brightness = oscillate((0, 0, *upper), hertz)
            mix_into(wave, fade(brightness, 2 * self.attack, 1.5 * self.release))
        return times(wave, decay(self.life))


@dataclass(frozen=True)
class Hiss:
    """Noise around the pitch. Without a `life` it swells and fades within the note."""

    sharpness: float
    life: float = 0
    attack: float = 0.001

    def play(self, pitches: Pitches, seconds: float) -> Wave:
        length = samples(self.life or seconds)
        hertz = contour(pitches, seconds, length)
        wave = band_pass(band_pass(noise(length), hertz, self.sharpness), hertz, self.sharpness)
        if self.life:
            return fade(times(wave, decay(self.life)), self.attack, self.life / 4)
        return fade(wave, 0.35 * seconds, 0.65 * seconds)


@dataclass(frozen=True)
class Throat:
    """A buzz through a mouth, whose resonances glide from vowel to vowel."""

    formants: tuple[Pitches, ...]
    flutter: float  # times a second
    vibrato: float
    tremolo: float = 0
    breath: float = 0.05

    def play(self, pitches: Pitches, seconds: float) -> Wave:
        length = samples(seconds)
        hertz = wobble(curve(pitches, length), self.flutter, self.vibrato)
        buzz = oscillate(tuple(1 / n for n in range(1, 25)), hertz)
        mix_into(buzz, times(noise(length), repeat(self.breath)))
        wave: Wave = []
        for formant in self.formants:
            mix_into(wave, band_pass(buzz, curve(formant, length), 4))
        return fade(wobble(wave, self.flutter, self.tremolo), 0.12 * seconds, 0.4 * seconds)


def string(life: float, levels: tuple[float, ...], ring: float, attack: float) -> Struck:
    partials = tuple((n, level, life / n**0.8) for n, level in enumerate(levels, 1))
    return Struck(partials, ring, attack)


INSTRUMENTS: dict[str, Instrument] = {
    "marimba": Struck(((1, 1, 0.9), (4, 0.3, 0.2), (9.9, 0.08, 0.05)), ring=0.35),
    "xylophone": Struck(((1, 1, 0.55), (3, 0.35, 0.18), (6.2, 0.1, 0.06)), ring=0.25),
    "chime": Struck(((1, 1, 1.2), (2.76, 0.16, 0.4), (5.4, 0.06, 0.12)), ring=0.5),
    "musicbox": Struck(((1, 1, 2.4), (2, 0.2, 1), (4, 0.1, 0.4), (6.27, 0.05, 0.1)), ring=0.8),
    "pluck": string(0.9, (1, 0.6, 0.35, 0.15, 0.08), ring=0.08, attack=0.003),
    "banjo": string(0.9, (0.7, 0.8, 0.7, 0.5, 0.3, 0.25, 0.15), ring=0.12, attack=0.002),
    "harp": string(1.8, (1, 0.35, 0.12), ring=0.5, attack=0.005),
    # Rich in harmonics, since a cabinet's speaker may not reach the fundamental.
    "bass": string(1.6, (1, 0.8, 0.5, 0.25, 0.12), ring=0.06, attack=0.006),
    "block": Struck(((1, 1, 0.11), (1.58, 0.4, 0.06), (2.7, 0.2, 0.03)), ring=0.05, attack=0.001),
    "drum": Struck(((1, 1, 0.32), (1.59, 0.4, 0.16), (2.3, 0.25, 0.09)), ring=0.15),
    "bubble": Struck(((1, 1, 0.25), (2, 0.15, 0.1)), ring=0.04, attack=0.004),
    "whistle": Blown((1, 0.1, 0.04), attack=0.025, release=0.06, vibrato=0.006),
    "clarinet": Blown((1, 0.05, 0.5, 0.06, 0.22, 0.03, 0.07), attack=0.02, release=0.06),
    "reed": Blown((1, 0.5, 0.55, 0.25, 0.2, 0.1, 0.06), attack=0.025, release=0.06),
    "brass": Blown((1, 0.75, 0.5, 0.3, 0.18, 0.1, 0.05), attack=0.02, release=0.07, life=5),
    "strings": Blown((1, 0.35, 0.15, 0.06), attack=0.3, release=0.6, vibrato=0.003, life=20),
    "click": Hiss(1, life=0.05),
    "shaker": Hiss(1.2, life=0.14, attack=0.012),
    "snare": Hiss(0.5, life=0.22),
    "crash": Hiss(0.6, life=0.9, attack=0.004),
    "wind": Hiss(1.6),
    "cat": Throat(((450, 1000, 1100, 550), (2600, 1900, 1400, 950)), flutter=7, vibrato=0.012),
    "pony": Throat(((700, 900, 650), (2200, 1800, 1400)), flutter=12, vibrato=0.09, tremolo=0.55),
    "giant": Throat(((380, 750, 420), (900, 1200, 800)), 27, vibrato=0.04, tremolo=0.5, breath=0.6),
}
