"""Electronic instruments, for the music of space."""

import numpy as np

from dsp import Signal, contour, decay, fade, mix, phase, tone, vibrato

HIGHEST_SAW_HZ = 9000.0


def saw(pitch: Signal, cutoff: Signal) -> Signal:
    """A sawtooth through a moving low-pass filter, built a harmonic at a time."""
    angle = phase(pitch)
    sound = np.zeros(len(pitch))
    for number in range(1, min(32, int(HIGHEST_SAW_HZ / pitch.max())) + 1):
        sound += np.sin(number * angle) / number / np.sqrt(1 + (number * pitch / cutoff) ** 4)
    return sound


def saw_lead(hz: float, held: float) -> Signal:
    seconds = held + 0.06
    pitch = hz * vibrato(seconds, 5.5, 0.006)
    cutoff = 1700 + 2200 * decay(seconds, 0.15)
    sound = saw(pitch, cutoff) + 0.45 * saw(1.005 * pitch, cutoff)
    return fade(0.38 * sound * contour(seconds, 1, 0.7), attack=0.008, release=0.08)


def saw_bass(hz: float, held: float) -> Signal:
    seconds = held + 0.01
    sound = saw(contour(seconds, hz), 260 + 1300 * decay(seconds, 0.05))
    return fade(0.8 * sound * decay(seconds, 0.35), attack=0.004, release=0.04)


def beacon(hz: float, held: float) -> Signal:
    """A hollow blip, which echoes halfway through its note."""
    blip = fade(tone(contour(0.16, hz), (1, 0, 0.25, 0, 0.08)) * decay(0.16, 0.045), 0.003, 0.05)
    return mix((0, 1, blip), (0.54 * held, 0.5, blip))
