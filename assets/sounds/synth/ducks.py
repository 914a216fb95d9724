"""The shooting gallery's effects: cork, tin and clockwork. The tuneful ones are in F."""

from collections.abc import Callable

import numpy as np

from dsp import Signal, contour, fade, in_room, mix, tone, vibrato
from foley import clank, knock, puff, rubble, squash, thump, whoosh
from instruments import bell, calliope, marimba
from notation import phrase


def squawk(hz: float, seconds: float) -> Signal:
    """A bellows and a reed. The beak opens and shuts, which moves the formant."""
    pitch = hz * contour(seconds, 0.85, 1.05, 1, 0.92, 0.78) * vibrato(seconds, 70, 0.04)
    beak = contour(seconds, 750, 1350, 1400, 1200, 900)
    sound = np.zeros(len(pitch))
    for number in range(1, 15):
        mouth = 1 / (1 + ((number * pitch - beak) / 300) ** 2)
        nose = 0.4 / (1 + ((number * pitch - 2500) / 400) ** 2)
        sound += (mouth + nose + 0.15 / number) * tone(number * pitch)
    return fade(0.6 * sound, attack=0.008, release=seconds / 3)


def ratchet(teeth: int, gap: float, first_hz: float, last_hz: float) -> Signal:
    pitches = np.geomspace(first_hz, last_hz, teeth)
    return mix(*((n * gap, 1 - 0.3 * (n % 2), knock(hz, 0.03)) for n, hz in enumerate(pitches)))


def flaps(count: int, gap: float) -> Signal:
    return mix(*((n * gap, 1 - n / count, whoosh(0.08, 600, 1100)) for n in range(count)))


def shot() -> Signal:
    """The cork leaves, and the barrel rings hollow behind it."""
    cork = mix((0, 1, thump(0.07, 1100, 420)), (0, 0.6, puff(0.05, 900, 4500)))
    barrel = mix((0, 0.6, knock(330, 0.16)), (0.005, 0.2, puff(0.2, 1200, 4000, seed=1)))
    return in_room(squash(mix((0, 1, cork), (0, 1, barrel)), 1.8), 0.28)


def quack() -> Signal:
    voice = mix((0, 1, squawk(310, 0.13)), (0.17, 0.9, squawk(335, 0.17)))
    winding = ratchet(5, 0.028, 1500, 1900)
    return in_room(mix((0, 0.55, winding), (0.14, 1, voice), (0.4, 0.4, flaps(3, 0.09))), 0.72)


def hit() -> Signal:
    """Tin is struck, and a spring comes loose."""
    pitch = contour(0.35, 700, 560, 520) * vibrato(0.35, 24, 0.2)
    spring = fade(tone(pitch, (1, 0.3, 0.1)) * contour(0.35, 1, 0.1), 0.005, 0.1)
    prize = phrase(bell, 0.1, "F6+A6")
    return in_room(mix((0, 0.8, clank(1047, 0.25)), (0.02, 0.3, prize), (0.05, 0.5, spring)), 0.55)


def thud() -> Signal:
    """It bounces once, and something rattles inside."""
    ground = mix((0, 1, thump(0.18, 210, 95)), (0, 0.4, puff(0.1, 250, 1200)))
    bounce = mix((0, 0.4, thump(0.1, 240, 130)), (0, 0.15, rubble(4, 0.12, 900, 1600)))
    return squash(mix((0, 1, ground), (0, 0.2, clank(410, 0.12)), (0.14, 1, bounce)), 1.3)


def escape() -> Signal:
    """A long jeer and a cackle that fades into the distance."""
    cackle = [(0.36 + 0.125 * n, 0.9 * 0.72**n, squawk(440 * 0.93**n, 0.1)) for n in range(5)]
    return in_room(mix((0, 1, squawk(392, 0.3)), *cackle, (0.05, 0.45, flaps(10, 0.105))), 1.2)


def reload() -> Signal:
    """Three corks are pushed home, and the lever shuts."""
    corks = [(0.075 * n, 0.7, thump(0.06, hz, 1.4 * hz)) for n, hz in enumerate((350, 392, 440))]
    return in_room(mix(*corks, (0.25, 1, ratchet(2, 0.045, 1400, 1000))), 0.4)


def faster() -> Signal:
    """The key is wound tighter, and the organ climbs."""
    organ = phrase(calliope, 0.06, "C5 D5 C5 . F5 G5 F5 . A5 Bb5 C6+A5 - - -")
    mallets = phrase(marimba, 0.24, "F4 A4 C5")
    winding = ratchet(14, 0.04, 1100, 2300)
    return in_room(mix((0, 0.35, winding), (0, 1, organ), (0, 0.3, mallets)), 1.05)


# Each effect, and its loudness in decibels against the common level.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "shot": (shot, -2),
    "quack": (quack, -2),
    "hit": (hit, -1),
    "thud": (thud, -3),
    "escape": (escape, 0),
    "reload": (reload, -6),
    "faster": (faster, 0),
}
