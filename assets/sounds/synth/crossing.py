"""The crossing game's effects. The tuneful ones are in C, to sit well on the music."""

from collections.abc import Callable

import numpy as np

from dsp import Signal, band, contour, decay, fade, in_room, mix, noise, ring, tone, vibrato
from instruments import bell, brass, bubble, croak, marimba, pluck
from notation import phrase
from percussion import cymbal, kick, woodblock


def bubbles(count: int, seconds: float, first_hz: float, last_hz: float) -> Signal:
    """A run of bubbles, uneven so that it is heard as water and not as a scale."""
    chance = np.random.RandomState(count)
    layers = []
    for index, hz in enumerate(np.geomspace(first_hz, last_hz, count)):
        start = max(0.0, index - chance.uniform(0, 0.5)) * seconds / count
        sound = bubble(hz * chance.uniform(0.8, 1.25), chance.uniform(0.05, 0.09))
        layers.append((start, 1 - 0.7 * index / count, sound))
    return mix(*layers)


def hop() -> Signal:
    pitch = contour(0.11, 300, 520, 700, 760) * vibrato(0.11, 48, 0.25)
    spring = tone(pitch, (1, 0.25, 0.08)) * contour(0.11, 1, 0.8, 0.2)
    return fade(spring + 0.3 * ring(190, 0.11, 0.012), attack=0.003, release=0.03)


def splash() -> Signal:
    slap = fade(noise(0.3, 400, 2500, seed=1) * decay(0.3, 0.06), attack=0.004)
    spray = fade(noise(0.6, 1800, 6000, seed=2) * decay(0.6, 0.13), attack=0.05, release=0.2)
    drops = bubbles(11, 0.45, 600, 1500)
    layers = mix((0, 1, bubble(170, 0.16)), (0, 0.8, slap), (0.02, 0.6, spray), (0.1, 0.4, drops))
    return in_room(layers, 0.72)


def bump() -> Signal:
    """A thud, then the frog wobbling flat like a rubber toy."""
    pitch = contour(0.4, 190, 115, 90, 75) * vibrato(0.4, 17, 0.25)
    wobble = fade(tone(pitch, (1, 0.7, 0.5, 0.3, 0.15)) * decay(0.4, 0.12), release=0.1)
    smack = fade(noise(0.12, 200, 1300) * decay(0.12, 0.025))
    layers = mix((0, 1, kick()), (0, 0.8, smack), (0.02, 0.7, wobble), (0.1, 0.25, croak(98, 0.16)))
    squashed: Signal = np.tanh(1.3 * layers)
    return squashed


def swept() -> Signal:
    """A slide whistle falling away on a rush of water."""
    pitch = contour(0.7, 900, 1000, 680, 430, 260) * vibrato(0.7, 9, 0.04)
    whistle = fade(tone(pitch, (1, 0.15, 0.08)) * contour(0.7, 1, 0.8, 0.3), 0.008, 0.15)
    rush = fade(noise(0.8, 400, 2200), attack=0.2, release=0.55)
    gurgle = bubbles(4, 0.2, 450, 300)
    return in_room(mix((0, 1, whistle), (0, 0.45, rush), (0.5, 0.35, gurgle)), 0.9)


def chomp() -> Signal:
    """Two bites and a contented growl."""
    crunch = fade(noise(0.12, 600, 3500, seed=3) * decay(0.12, 0.028), attack=0.001)
    jaw = fade(tone(contour(0.12, 280, 90), (1, 0.6, 0.3)) * decay(0.12, 0.04))
    bite = np.tanh(1.5 * mix((0, 0.7, woodblock()), (0, 0.9, crunch), (0.004, 0.8, jaw)))
    bite = fade(bite, attack=0.003)
    return mix((0, 0.8, bite), (0.14, 1, bite), (0.26, 0.3, croak(65, 0.24)))


def cross() -> Signal:
    trumpet = phrase(brass, 0.075, "G5 C6 E6 . D6 E6 G6+E6 - - - -")
    mallets = phrase(marimba, 0.075, "G5 C6 E6 . G5 C6 C5+G5+C6 - -")
    glint = phrase(bell, 0.05, "C7 E7 G7")
    return in_room(mix((0, 1, trumpet), (0, 0.4, mallets), (0.45, 0.2, glint)), 1.1)


def fly() -> Signal:
    gulp = fade(tone(contour(0.12, 520, 210, 170, 480), (1, 0.4, 0.15)), 0.004, 0.03)
    return in_room(mix((0, 0.8, gulp), (0.12, 0.7, phrase(bell, 0.07, "E6 A6"))), 0.62)


def life() -> Signal:
    harp = phrase(pluck, 0.06, "C5 E5 G5 A5 C6 E6 - -")
    chime = phrase(bell, 0.12, "G6 E6 C7+G6 -")
    return in_room(mix((0, 1, harp), (0.34, 0.5, chime)), 1.2)


def horn() -> Signal:
    """Two reeds a major third apart, sounded short and then long."""

    def blast(seconds: float) -> Signal:
        scoop = 1 - 0.06 * decay(seconds, 0.012)
        reed = (0.7, 1, 0.8, 0.55, 0.5, 0.4, 0.25, 0.15, 0.08)
        both = tone(349 * scoop, reed) + tone(442 * scoop, reed)
        return fade(band(both, 300, 2600), attack=0.008, release=0.04)

    return mix((0, 1, blast(0.16)), (0.21, 1, blast(0.39)))


def dive() -> Signal:
    large, small = bubbles(8, 0.5, 520, 240), bubbles(6, 0.4, 1100, 700)
    return in_room(mix((0, 1, large), (0.04, 0.25, small)), 0.65)


def round_over() -> Signal:
    """Ends on the dominant: neither a win nor a loss, and there is more to come."""
    chime = phrase(bell, 0.12, "E5 C5 A5 G5+D5 - -")
    mallets = phrase(marimba, 0.12, "C4 E4 F4 G3+B4 - -")
    return in_room(mix((0, 0.8, chime), (0, 0.6, mallets), (0.36, 0.08, cymbal())), 1.25)


# Each effect, and its loudness in decibels against the common level.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "hop": (hop, -4),
    "splash": (splash, 0),
    "bump": (bump, 0),
    "chomp": (chomp, 0),
    "fly": (fly, 0),
    "horn": (horn, -1),
    "dive": (dive, -1),
}
# These are long, and none is heard in a match's first seconds.
LATE_EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "swept": (swept, 0),
    "cross": (cross, 0),
    "life": (life, 0),
    "round": (round_over, 0),
}
