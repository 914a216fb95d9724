"""The asteroid field's effects. The tuneful ones are in E minor, as its music is."""

from collections.abc import Callable

from dsp import Signal, contour, decay, fade, in_room, mix, tone, vibrato
from foley import chink, clank, crackle, puff, rubble, squash, thump
from instruments import bell
from notation import phrase


def fire() -> Signal:
    """Dull, and over before the next one, so that a stream of them does not tire."""
    pitch = 494 + 700 * decay(0.085, 0.014)
    bolt = tone(pitch, (1, 0.12, 0.1)) + 0.3 * tone(pitch / 2)
    return fade(bolt * decay(0.085, 0.028), attack=0.003, release=0.035)


def burst() -> Signal:
    crack = mix((0, 0.9, puff(0.16, 400, 2800, seed=2)), (0, 0.8, thump(0.2, 220, 82)))
    dust = puff(0.4, 200, 1000, seed=3)
    pieces = rubble(10, 0.28, 500, 1700)
    return in_room(squash(mix((0, 1, crack), (0, 0.4, dust), (0.03, 0.4, pieces)), 1.4), 0.42)


def gold() -> Signal:
    """Coins spill over a chime. It has no bass, to be heard together with a burst."""
    spill = ((0, 1976), (0.05, 2637), (0.12, 2349), (0.17, 3136), (0.26, 2637), (0.37, 3520))
    coins = [(start, 0.6 - start, chink(hz, 0.22)) for start, hz in spill]
    return in_room(mix((0, 0.7, phrase(bell, 0.08, "G5+D6 B5+G6 -")), *coins), 0.75)


def wreck() -> Signal:
    """A blast, torn plating, and the engine running down."""
    blast = mix((0, 1, thump(0.6, 170, 52)), (0, 1, puff(0.5, 250, 2500, seed=4)))
    rumble = puff(1.5, 80, 550, seed=5)
    pitch = contour(1.2, 660, 330, 150, 62) * vibrato(1.2, 13, 0.1)
    engine = fade(tone(pitch, (1, 0.5, 0.33, 0.2)) * contour(1.2, 1, 0.6, 0.15), 0.05, 0.4)
    plating = mix((0, 0.4, clank(311, 0.5)), (0.2, 0.2, clank(523, 0.4)))
    scraps = mix((0, 1, plating), (0.1, 0.2, crackle(14, 0.8)))
    layers = mix((0, 1, blast), (0, 0.9, rumble), (0.1, 0.3, engine), (0.02, 1, scraps))
    return in_room(squash(layers, 1.3), 1.55)


# Each effect, and its loudness in decibels against the common level.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "fire": (fire, -9),
    "burst": (burst, -3),
    "gold": (gold, -1),
    "wreck": (wreck, 0),
}
