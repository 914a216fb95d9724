"""Oscillators, envelopes and filters. Times are in seconds and pitches in hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100
# Partials stop here: well short of aliasing, and nothing above it sounds warm.
HIGHEST_PARTIAL_HZ = 12000.0


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def decay(seconds: float, time_constant: float) -> Signal:
    envelope: Signal = np.exp(-clock(seconds) / time_constant)
    return envelope


def contour(seconds: float, *points: float) -> Signal:
    """A curve through evenly spaced positive points, geometric as hearing is."""
    knots = np.linspace(0.0, seconds, len(points))
    curve: Signal = np.exp(np.interp(clock(seconds), knots, np.log(points)))
    return curve


def vibrato(seconds: float, hz: float, depth: float) -> Signal:
    """A factor for a pitch curve. It eases in, as a player's vibrato does."""
    wobble: Signal = np.sin(2 * np.pi * hz * clock(seconds))
    return 1.0 + depth * wobble * (1.0 - decay(seconds, 0.2))


def phase(pitch: Signal) -> Signal:
    return np.cumsum(pitch) * (2 * np.pi / RATE)


def tone(pitch: Signal, harmonics: Sequence[float] = (1.0,)) -> Signal:
    """Follows a pitch curve, with the given strength for each harmonic."""
    angle = phase(pitch)
    sound = np.zeros(len(pitch))
    for number, gain in enumerate(harmonics, start=1):
        if number * pitch.max() < HIGHEST_PARTIAL_HZ:
            sound += gain * np.sin(number * angle)
    return sound


def ring(hz: float, seconds: float, time_constant: float) -> Signal:
    """One dying mode of a struck or plucked thing."""
    if hz > HIGHEST_PARTIAL_HZ:
        return np.zeros(frames(seconds))
    wave: Signal = np.sin(2 * np.pi * hz * clock(seconds))
    return wave * decay(seconds, time_constant)


def fade(sound: Signal, attack: float = 0.002, release: float = 0.02) -> Signal:
    """Brings both ends smoothly to zero, so that neither clicks."""
    rise, fall = (min(frames(span), len(sound)) for span in (attack, release))
    faded = sound.copy()
    faded[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    faded[len(sound) - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return faded


def fft_size(length: int) -> int:
    return 1 << (length - 1).bit_length()


def band(sound: Signal, low: float, high: float) -> Signal:
    """Keeps `low` to `high`, falling 12 dB an octave outside, with no phase shift."""
    size = fft_size(len(sound) + frames(0.1))
    hz = np.fft.rfftfreq(size, 1 / RATE) + 1e-6
    response = 1 / np.sqrt((1 + (low / hz) ** 4) * (1 + (hz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(sound, size) * response)[: len(sound)]


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Filtered noise, about as loud as a unit sine whatever its band."""
    # RandomState, unlike Generator, promises the same stream in every numpy.
    white = np.random.RandomState(seed).standard_normal(frames(seconds))
    sound = band(band(white, low, high), low / 2, high * 1.5)
    return sound * (0.5 / float(sound.std()))


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Sums layers given as (start, gain, sound)."""
    total = np.zeros(max(frames(start) + len(sound) for start, _, sound in layers))
    for start, gain, sound in layers:
        total[frames(start) : frames(start) + len(sound)] += gain * sound
    return total


def reverberation(sound: Signal, seconds: float, seed: int = 0) -> Signal:
    """The echoes alone of a room that falls 60 dB in `seconds`."""
    room = noise(seconds, 250, 3500, seed) * decay(seconds, seconds / 6.9)
    room = fade(room, attack=0.03)
    room /= np.sqrt(np.sum(room**2))
    length = len(sound) + len(room) - 1
    size = fft_size(length)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size))[:length]


def in_room(sound: Signal, seconds: float) -> Signal:
    """Adds a little air to an effect, and lets it die away by `seconds`."""
    wet = mix((0, 1, sound), (0, 0.09, reverberation(sound, 0.7)))
    return fade(wet[: frames(seconds)], attack=0, release=seconds / 4)
