"""Water, horns and slapstick: the parts from which Trail builds its effects."""

from collections.abc import Callable

import numpy as np

from dsp import Signal, band, clock, contour, decay, fade, mix, noise, phase, tone, vibrato
from foley import puff, squash, thump, whoosh
from instruments import bubble

# Each effect, and its loudness in decibels against the common level.
Effects = dict[str, tuple[Callable[[], Signal], float]]

# The encoder smears a sharp attack backwards, which clicks unless some silence comes first.
LEAD_IN = 0.006


def flutter(seconds: float, *rates_hz: float) -> Signal:
    """A factor that chops a sound into pulses."""
    pulses: Signal = (0.55 + 0.45 * np.cos(phase(contour(seconds, *rates_hz)))) ** 2
    return pulses


def glide(seconds: float, *pitches: float) -> Signal:
    """A slide whistle."""
    pitch = contour(seconds, *pitches) * vibrato(seconds, 8, 0.02)
    breath = 0.12 * noise(seconds, 20, 300, seed=8) * np.sin(phase(pitch))
    return fade(tone(pitch, (1, 0.1, 0.12)) + breath, attack=0.012, release=seconds / 5)


def glug(hz: float, seconds: float = 0.11) -> Signal:
    """Air going into a bottle: a dip, and then a bubble's climb."""
    pitch = hz * contour(seconds, 1.25, 0.85, 1.1, 1.7)
    sound = tone(pitch, (1, 0.55, 0.22, 0.08)) * contour(seconds, 0.6, 1, 0.7, 0.25)
    return fade(sound, attack=0.006, release=seconds / 4)


def splat(seconds: float, low: float, high: float) -> Signal:
    """Something wet, which goes on squelching after it lands."""
    squelch = noise(seconds, low, high, seed=9) * flutter(seconds, 70, 22)
    squelch = fade(squelch * decay(seconds, seconds / 2.5), release=seconds / 3)
    slap = puff(0.07, 2 * low, 2 * high, seed=2)
    return squash(mix((0, 0.8, thump(0.13, 260, 85)), (0, 0.8, slap), (0.01, 1.3, squelch)), 1.4)


def plunge(hz: float) -> Signal:
    """A small body entering deep water."""
    spray = fade(puff(0.25, 1200, 5000, seed=3), attack=0.015)
    return mix((0, 0.5, thump(0.05, 3 * hz, hz)), (0.02, 1, bubble(hz, 0.13)), (0, 0.22, spray))


def horn(seconds: float, bend: Signal, *pitches: float) -> Signal:
    """A chord of reeds. `bend` is a factor for all their pitches."""
    scoop = bend * (1 - 0.07 * decay(seconds, 0.012))
    reed = (0.8, 1, 0.85, 0.6, 0.5, 0.35, 0.25, 0.15)
    chord = mix(*((0, 0.45 / len(pitches), tone(hz * scoop, reed)) for hz in pitches))
    return fade(band(chord, 250, 2800), attack=0.008, release=min(0.08, seconds / 4))


def wingbeats(count: int, gap: float) -> Signal:
    """Big wings, going away."""
    beat = mix((0, 1, whoosh(0.1, 900, 420)), (0.03, 0.5, thump(0.07, 190, 120)))
    return mix(*((index * gap, 0.8**index, beat) for index in range(count)))


def shiver(seconds: float, hz: float, depth: float) -> Signal:
    """A factor for a pitch curve. Unlike vibrato it is widest at once, as a spring is."""
    wobble: Signal = np.sin(2 * np.pi * hz * clock(seconds))
    return 1.0 + depth * wobble * decay(seconds, seconds / 2)
