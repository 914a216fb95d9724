"""Knocks, air and rubble: the parts from which several games build their effects."""

from collections.abc import Sequence

import numpy as np

from dsp import Signal, contour, decay, fade, mix, noise, phase, ring, tone


def puff(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """A burst of noise that dies away."""
    return fade(noise(seconds, low, high, seed) * decay(seconds, seconds / 5), release=seconds / 4)


def thump(seconds: float, first_hz: float, last_hz: float) -> Signal:
    """A soft blow, with enough harmonics to be heard on a laptop."""
    pitch = last_hz + (first_hz - last_hz) * decay(seconds, seconds / 6)
    sound = tone(pitch, (1, 0.45, 0.2)) * decay(seconds, seconds / 4)
    return fade(sound, attack=0.003, release=seconds / 3)


def whoosh(seconds: float, *centres_hz: float) -> Signal:
    """Moving air: a narrow band of noise carried along a pitch curve."""
    turbulence = noise(seconds, 20, min(centres_hz) / 2, seed=6)
    sound = turbulence * np.sin(phase(contour(seconds, *centres_hz)))
    return fade(sound, attack=0.35 * seconds, release=0.6 * seconds)


def struck(hz: float, seconds: float, modes: Sequence[tuple[float, float]]) -> Signal:
    """A hard object whose modes are given as (ratio, gain). The higher die sooner."""
    sound = mix(*((0, gain, ring(hz * by, seconds, seconds / 4 / by**0.6)) for by, gain in modes))
    return fade(sound, attack=0.002, release=seconds / 3)


def knock(hz: float, seconds: float) -> Signal:
    """Wood or stone."""
    return struck(hz, seconds, ((1, 1), (1.58, 0.5), (2.61, 0.3)))


def chink(hz: float, seconds: float) -> Signal:
    """A small metal disc. Its two lowest modes beat, which makes it glitter."""
    return struck(hz, seconds, ((1, 1), (1.007, 0.4), (2.32, 0.3), (3.9, 0.1)))


def clank(hz: float, seconds: float) -> Signal:
    """Sheet metal."""
    modes = ((1, 1), (1.47, 0.7), (2.09, 0.6), (2.56, 0.45), (3.42, 0.3), (4.87, 0.15))
    return struck(hz, seconds, modes)


def rubble(count: int, seconds: float, low: float, high: float) -> Signal:
    """Falling pieces, thick at first and then fewer and fainter."""
    chance = np.random.RandomState(count)
    layers = []
    for index in range(count):
        progress = (index + chance.uniform(0, 0.7)) / count
        piece = knock(low * (high / low) ** chance.uniform(), chance.uniform(0.03, 0.07))
        layers.append((seconds * progress**1.5, 1 - 0.85 * progress, piece))
    return mix(*layers)


def crackle(count: int, seconds: float) -> Signal:
    """Sparks."""
    starts = np.sort(np.random.RandomState(count).uniform(0, 1, count))
    sparks = [
        (seconds * start, 1 - 0.8 * start, puff(0.02, 2000, 6000, seed))
        for seed, start in enumerate(starts)
    ]
    return mix(*sparks)


def squash(sound: Signal, drive: float) -> Signal:
    """Rounds off an impact's peak, so that it can be as loud as a tone without clipping."""
    squashed: Signal = np.tanh(drive * sound)
    return squashed
