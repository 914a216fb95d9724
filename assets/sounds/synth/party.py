"""A party's effects. The tuneful ones are in C, like the menus'."""

from collections.abc import Callable

import numpy as np

from dsp import Signal, contour, fade, in_room, mix, noise, tone
from foley import knock, puff, squash, struck
from instruments import bass, bell, brass, bubble, croak, marimba
from notation import phrase
from percussion import cymbal, snare


def emote() -> Signal:
    """A bubble pops, and a small frog speaks."""
    ribbit = phrase(croak, 0.03, "C4 - . G4 - -")
    return in_room(mix((0, 1, bubble(520, 0.06)), (0.05, 0.7, ribbit)), 0.3)


def lead() -> Signal:
    line = "E5 G5 C6 E6 - -"
    tune = mix((0, 1, phrase(brass, 0.06, line)), (0, 0.4, phrase(marimba, 0.06, line)))
    return in_room(mix((0, 1, tune), (0.18, 0.2, phrase(bell, 0.1, "G6+C7"))), 0.6)


def last() -> Signal:
    """The hand bell of a last lap, rung three times."""
    modes = ((0.5, 0.2), (1, 1), (1.004, 0.4), (2, 0.5), (2.4, 0.35), (3.01, 0.25), (4.2, 0.12))
    stroke = mix((0, 1, struck(1046.5, 0.9, modes)), (0, 0.3, puff(0.02, 2000, 6000)))
    return in_room(mix((0, 0.9, stroke), (0.172, 0.7, stroke), (0.344, 1, stroke)), 1.15)


def shutter() -> Signal:
    """The blades open and close, the bulb pops, and the flash whines as it charges."""

    def click(hz: float) -> Signal:
        return squash(mix((0, 1, knock(hz, 0.04)), (0, 1, puff(0.05, 1200, 6000))), 2)

    whine = fade(tone(contour(0.3, 1800, 3400, 4400)), attack=0.05, release=0.2)
    flash = puff(0.25, 1500, 7000, seed=2)
    return mix((0, 0.9, click(1500)), (0.07, 1, click(950)), (0.07, 0.5, flash), (0.14, 0.07, whine))


def hop() -> Signal:
    return mix((0, 1, bubble(620, 0.07)), (0, 0.3, knock(240, 0.05)), (0.05, 0.2, bubble(1150, 0.05)))


def _crowd(count: int, seconds: float) -> Signal:
    """Frogs of every size, who ribbit and clap over the murmur of those further off."""
    chance = np.random.RandomState(count)
    layers = [(0.0, 0.3, fade(noise(seconds, 450, 1800, seed=8), attack=0.3, release=seconds / 2))]
    for index in range(count):
        start, hz = seconds * 0.85 * index / count, chance.uniform(130, 400)
        gain = chance.uniform(0.4, 1) * (1 - 0.6 * index / count)
        ribbit = mix((0, 1, croak(hz, 0.07)), (0.1, 1, croak(hz * 1.33, chance.uniform(0.09, 0.18))))
        layers.append((start, 0.6 * gain, ribbit))
        layers.append((start + chance.uniform(0, 0.1), gain, puff(0.04, 900, 3000, index)))
    return mix(*layers)


def cheer() -> Signal:
    """The fanfare ends early, so that the crowd is heard alone."""
    step = 0.1
    tune = phrase(brass, step, "G5 G5 G5 C6 - G5 C6 D6 E6 - - - - -")
    harmony = phrase(brass, step, "E5 E5 E5 E5+G4 - E5 F5+A4 G5+B4 G5+C5 - - - - -")
    low = phrase(bass, step, ". . . C3 - . F2 G2 C3 - - - - -")
    roll = [(beat * step, 0.16, snare()) for beat in (0, 1, 2, 3, 6, 7)]
    band = mix((0, 1, tune), (0, 0.5, harmony), (0, 0.4, low), *roll, (8 * step, 0.16, cymbal()))
    return in_room(mix((0, 1, band), (0.7, 0.5, _crowd(36, 2.0))), 2.7)


# Each effect, and its loudness in decibels against the common level.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "emote": (emote, -3),
    "lead": (lead, -2),
    "last": (last, -1),
    "shutter": (shutter, -3),
    "hop": (hop, -7),
    "cheer": (cheer, 0),
}
