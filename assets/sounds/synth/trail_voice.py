"""A voice for Trail's yelps, burps and singing sailors."""

from collections.abc import Sequence

import numpy as np

from dsp import Signal, contour, fade, phase, vibrato

# The two lowest formants.
Vowel = tuple[float, float]

AH: Vowel = (800, 1250)
EE: Vowel = (340, 2400)
EH: Vowel = (600, 1850)
ER: Vowel = (500, 1300)
OH: Vowel = (480, 850)
OO: Vowel = (330, 750)
HIGHEST_VOICE_HZ = 5000.0


def voice(pitch: Signal, seconds: float, *vowels: Vowel) -> Signal:
    """A cartoon throat, whose mouth moves through the vowels in turn."""
    jaw, tongue = (contour(seconds, *formant) for formant in zip(*vowels))
    angle = phase(pitch)
    sound, power = np.zeros(len(pitch)), np.zeros(len(pitch))
    for number in range(1, int(HIGHEST_VOICE_HZ / pitch.max()) + 1):
        hz = number * pitch
        gain = 1 / (1 + ((hz - jaw) / 140) ** 2) + 0.6 / (1 + ((hz - tongue) / 220) ** 2)
        gain += 0.15 / number
        sound += gain * np.sin(number * angle)
        power += gain**2
    # Otherwise the level would lurch whenever a harmonic crossed a formant.
    even: Signal = sound / np.sqrt(power)
    return even


def cry(seconds: float, pitches: Sequence[float], *vowels: Vowel) -> Signal:
    """One syllable."""
    pitch = contour(seconds, *pitches) * vibrato(seconds, 11, 0.025)
    return fade(voice(pitch, seconds, *vowels), attack=0.008, release=seconds / 3)
