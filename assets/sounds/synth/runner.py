"""The runner's effects: sand, wood and wind. The tuneful ones are in D minor."""

from collections.abc import Callable

from dsp import Signal, contour, fade, in_room, mix, tone, vibrato
from foley import chink, knock, puff, rubble, squash, thump, whoosh
from instruments import bell, brass, twang
from notation import phrase
from percussion import cymbal


def jump() -> Signal:
    """A scuff of sand, and a breathy leap."""
    leap = tone(contour(0.17, 220, 390, 520, 587), (1, 0.4, 0.1)) * contour(0.17, 1, 0.8, 0.15)
    air = whoosh(0.22, 900, 2400)
    return mix((0, 0.4, puff(0.06, 900, 3500)), (0, 0.8, fade(leap, 0.008, 0.06)), (0, 0.5, air))


def land() -> Signal:
    return mix((0, 1, thump(0.1, 190, 110)), (0.004, 0.35, puff(0.13, 600, 2600, seed=1)))


def roll() -> Signal:
    """A swish, with a soft bump at each turn."""
    turns = [(0.03 + 0.085 * n, 0.45 - 0.08 * n, thump(0.08, 240, 150)) for n in range(4)]
    sand = fade(puff(0.4, 1200, 4000, seed=2), attack=0.02)
    return mix((0, 1, whoosh(0.38, 1400, 800, 500)), (0, 0.3, sand), *turns)


def coin() -> Signal:
    """One short note, the key's fifth: a row of them cannot clash or smear."""
    return mix((0, 1, chink(1760, 0.16)), (0, 0.35, knock(880, 0.05)))


def ready() -> Signal:
    """Open fifths, left hanging like a question."""
    return in_room(phrase(bell, 0.085, "D5 A5 E6 . A5+E6 - -"), 0.9)


def power() -> Signal:
    """A gust, and the minor key turns major."""
    strings = phrase(twang, 0.04, "D4 A4 D5 E5 F#5 A5")
    chord = phrase(brass, 0.08, "F#5+A5 . F#5+A5+D6 - - - - -")
    gust = whoosh(0.6, 400, 1200, 3500)
    layers = mix((0, 0.7, strings), (0, 0.5, gust), (0.24, 0.6, chord), (0.4, 0.12, cymbal()))
    return in_room(layers, 1.25)


def fading() -> Signal:
    """Three wavering notes, each lower: a warning that no other effect resembles."""

    def waver(hz: float) -> Signal:
        pitch = hz * contour(0.17, 1, 1, 0.92) * vibrato(0.17, 22, 0.05)
        return fade(tone(pitch, (1, 0.1, 0.2)), attack=0.008, release=0.08)

    notes = [(0.22 * n, 1 - 0.15 * n, waver(hz)) for n, hz in enumerate((1175, 880, 698))]
    return in_room(mix(*notes), 0.75)


def smash() -> Signal:
    """A crate splinters. It is bright, being good news."""
    crack = mix((0, 1, puff(0.14, 900, 5000, seed=3)), (0, 0.8, knock(440, 0.12)))
    splinters = rubble(13, 0.3, 900, 2800)
    layers = mix((0, 1, crack), (0, 0.6, thump(0.12, 300, 147)), (0.03, 0.55, splinters))
    return in_room(squash(layers, 1.6), 0.45)


def crash() -> Signal:
    """A blow, a tumble in the sand, and a slack guitar."""
    blow = mix((0, 1, thump(0.25, 200, 73)), (0, 0.8, puff(0.18, 250, 1800, seed=4)))
    tumble = mix((0.17, 0.5, blow), (0.3, 0.25, blow), (0.1, 0.25, puff(0.7, 700, 2800, seed=5)))
    guitar = phrase(twang, 0.15, "A3 Eb3 D3+F3 - - -")
    return in_room(mix((0, 1, squash(blow, 1.6)), (0, 1, tumble), (0.3, 0.6, guitar)), 1.3)


# Each effect, and its loudness in decibels against the common level.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "jump": (jump, -4),
    "land": (land, -10),
    "roll": (roll, -5),
    "coin": (coin, -6),
    "ready": (ready, -1),
    "power": (power, 0),
    "fade": (fading, -1),
    "smash": (smash, -2),
    "crash": (crash, 0),
}
