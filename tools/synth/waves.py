"""Oscillators, envelopes and filters over lists of samples."""

import functools
import math
import random
from collections.abc import Iterable, Sequence
from itertools import accumulate, repeat
from operator import add, mul

RATE = 24000
HIGHEST_PARTIAL = 0.4 * RATE
TABLE_SIZE = 4096

Wave = list[float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def amplitude(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def times(wave: Iterable[float], gains: Iterable[float]) -> Wave:
    return list(map(mul, wave, gains))


def mix_into(target: Wave, wave: Wave, start: int = 0) -> None:
    """Lengthens the target if it must."""
    end = start + len(wave)
    target.extend(repeat(0.0, end - len(target)))
    target[start:end] = map(add, target[start:end], wave)


def curve(points: Sequence[float], length: int) -> Wave:
    """Glides through evenly spaced frequencies, at a steady rate in pitch."""
    values: Wave = []
    span = length // max(len(points) - 1, 1)
    for start, end in zip(points, points[1:]):
        values += accumulate(repeat((end / start) ** (1 / span), span - 1), mul, initial=start)
    return values + [points[-1]] * (length - len(values))


def decay(seconds: float, start: float = 1) -> Iterable[float]:
    """Falls by 60 dB in that time."""
    return accumulate(repeat(amplitude(-60 / samples(seconds))), mul, initial=start)


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    """Takes both ends smoothly to nothing, in place."""
    for seconds, first, step in (rise, 0, 1), (fall, -1, -1):
        length = min(samples(seconds), len(wave))
        for i in range(length):
            wave[first + step * i] *= 0.5 - 0.5 * math.cos(math.pi * i / length)
    return wave


def wobble(wave: Wave, hertz: float, depth: float) -> Wave:
    """Vibrato when given frequencies, and tremolo when given sound."""
    step = math.tau * hertz / RATE
    return [x * (1 + depth * math.sin(step * i)) for i, x in enumerate(wave)] if depth else wave


@functools.cache
def cycle(harmonics: tuple[float, ...]) -> Wave:
    partials = list(enumerate(harmonics, 1))
    angles = (math.tau * i / TABLE_SIZE for i in range(TABLE_SIZE))
    return [sum(level * math.sin(n * angle) for n, level in partials) for angle in angles]


def oscillate(harmonics: tuple[float, ...], hertz: Wave) -> Wave:
    """Leaves out the harmonics that the sample rate cannot carry."""
    table = cycle(harmonics[: int(HIGHEST_PARTIAL / max(hertz))])
    scale = TABLE_SIZE / RATE
    return [table[int(phase * scale) % TABLE_SIZE] for phase in accumulate(hertz)]


def noise(length: int) -> Wave:
    source = random.Random(length)
    return [2 * source.random() - 1 for _ in range(length)]


def band_pass(wave: Wave, hertz: Wave, sharpness: float) -> Wave:
    """A state-variable filter, which stays stable while its centre moves."""
    out = []
    first = second = 0.0
    for x, centre in zip(wave, hertz):
        g = math.tan(math.pi * min(centre, HIGHEST_PARTIAL) / RATE)
        band = (first + g * (x - second)) / (1 + g * (g + 1 / sharpness))
        first, second = 2 * band - first, second + 2 * g * band
        out.append(band)
    return out


def peak(wave: Wave) -> float:
    return max(max(wave), -min(wave))


def loudness(wave: Wave, seconds: float) -> float:
    """The root mean square of the loudest stretch of that length."""
    half = samples(seconds / 2)
    starts = range(0, len(wave), half)
    return max(math.hypot(*wave[i : i + 2 * half]) for i in starts) / math.sqrt(2 * half)
