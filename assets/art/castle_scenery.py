"""Castle's sun, stars and clouds, and its first stretch: mountains and a meadow, paler than the route."""

import math
import random
from collections.abc import Callable, Iterable

from palette import WHITE, mix
from svg import Point, Sprite, box, disc, dots, fade, glow, oval, place, polygon, poses, shape

PERIOD = 1280
HAZE = "#dff1f2"
MEADOW = "#9ed09c"
Peak = tuple[float, float, float]  # Centre, height and half the width.
FAR_PEAKS = ((-560, 230, 230), (-230, 262, 250), (110, 215, 220), (420, 270, 260))
NEAR_PEAKS = ((-400, 300, 290), (250, 250, 250), (-40, 332, 310), (590, 215, 240))
PUFFS = (
    ((-72, 26), (-32, 39), (22, 33), (66, 24), (94, 14)),
    ((-66, 17), (-32, 26), (14, 36), (58, 22)),
    ((-92, 12), (-62, 21), (-22, 27), (20, 19), (54, 23), (86, 13)),
)


def veil(width: float, top: float, bottom: float, colour: str, alphas: Iterable[float]) -> str:
    """A band whose opacity runs through `alphas` from top to bottom."""
    band = polygon(((top, -width / 2), (bottom, -width / 2), (bottom, width / 2), (top, width / 2)))
    return place(fade([band], colour, alphas), turn=90)


def repeated(art: str) -> str:
    return "".join(place(art, shift) for shift in (-PERIOD, 0, PERIOD))


def _sun() -> str:
    halo = glow(170, "#fff6cf", (0.9, 0.55, 0.18, 0))
    return halo + disc(0, 0, 56, "#fffbe4", alpha=0.4) + disc(0, 0, 42, "#fffbe4")


def _stars() -> str:
    dice = random.Random(3)

    def scatter(size: int) -> str:
        return dots([(dice.randint(-630, 630), dice.randint(-155, 155)) for _ in range(22)], "#fff6cf", size)

    return "".join(map(scatter, (2, 3, 4)))


def _cloud(puffs: Iterable[Point]) -> str:
    row = list(puffs)
    left, right = row[0][0], row[-1][0]
    shade = "".join(disc(x, 38 - r, r, "#dcecfa") for x, r in row)
    shade += box(left, 20, right - left, 18, 0, "#dcecfa")
    lit = "".join(disc(x + 1, 34 - r * 1.02, r - 3, WHITE) for x, r in row)
    return shade + lit + box(left, 14, right - left, 16.5, 4, WHITE)


def mountain(peak: Peak, stone: str, snow: str) -> str:
    """Stands on y = 0 and is lit from the right, where the sun is."""
    centre, height, half = peak
    dice = random.Random(round(centre))

    def at(across: float, up: float) -> Point:
        return centre + (across + dice.uniform(-0.025, 0.025)) * half, -up * height

    top = [at(0, 1)]
    west = [at(-0.13, 0.86), at(-0.22, 0.83), at(-0.36, 0.62), at(-0.5, 0.55), at(-1.1, 0)]
    east = [at(0.16, 0.82), at(0.25, 0.79), at(0.38, 0.6), at(0.56, 0.47), at(1.1, 0)]
    hem = [at(0.24, 0.66), at(0.17, 0.53), at(0.07, 0.66), at(-0.04, 0.55), at(-0.13, 0.68)]
    hem += [at(-0.25, 0.56), at(-0.26, 0.67)]
    spine = [at(-0.3, 0), at(-0.06, 0.24), at(-0.15, 0.4), at(0.02, 0.68), at(-0.05, 0.8)]
    body = shape(polygon(west[::-1] + top + east), stone)
    cap = shape(polygon(west[2::-1] + top + east[:3] + hem), snow)
    crag = shape(polygon((at(0.36, 0.46), at(0.25, 0.26), at(0.4, 0.08))), "#56639f", alpha=0.1)
    return body + cap + crag + shape(polygon(top + west + spine), "#56639f", alpha=0.2)


def mountains() -> str:
    far = "".join(mountain(peak, "#bcd6ee", "#ebf5fd") for peak in FAR_PEAKS)
    near = "".join(mountain(peak, "#a3bbe0", "#fbfdff") for peak in NEAR_PEAKS)
    mist = veil(1290, -210, 1, HAZE, (0, 0.35, 0.85))
    return place(repeated(far + near) + mist, 0, 170)


def crest_at(x: float, level: float, phase: float) -> float:
    turn = math.tau * x / PERIOD
    return level + 15 * math.sin(2 * turn + phase) + 8 * math.sin(5 * turn + 2 * phase)


def fir(colour: str) -> str:
    """Stands on the origin, 36 tall."""
    tree = shape("M0-36L7-23H4L10-11H6L13 1H2V8H-2V1H-13L-6-11H-10L-4-23H-7Z", colour)
    return tree + shape("M0-36L7-23H4L10-11H6L13 1H1Z", mix(colour, HAZE, 0.2))


def hill(level: float, phase: float, grass: str, tree: Callable[[random.Random], str], size: float) -> str:
    """A ridge with groves along its crest."""
    dice = random.Random(round(level))
    crest = [(x, crest_at(x, level, phase)) for x in range(-656, 657, 16)]
    art = shape(polygon([*crest, (656, 96), (-656, 96)]), grass)
    for grove in range(-560, 600, 215):
        middle = grove + dice.uniform(-25, 25)
        for step in range(dice.randint(2, 4)):
            x = middle + (step - 1) * 21 * size
            y = crest_at(x, level, phase) + dice.uniform(0, 9)
            art += place(tree(dice), x, y, scale=size * dice.uniform(0.7, 1.1))
    return art


def meadow() -> str:
    dice = random.Random(4)
    far = hill(-20, 0.6, "#b1d9bc", lambda _: fir("#8fc3b0"), 0.8)
    near = hill(22, 3.1, MEADOW, lambda _: fir("#74b496"), 1.05)
    flowers = [(dice.uniform(-630, 630), dice.uniform(48, 70)) for _ in range(90)]
    patches = "".join(oval(x, 60, 60, 6, "#aad7a0") for x in range(-520, 600, 270))
    return far + near + patches + dots(flowers[:55], "#dff0cf", 3) + dots(flowers[55:], "#dfe59a", 3)


def sprites() -> list[Sprite]:
    made = poses("sun", 340, 340, [_sun()]) + poses("stars", 1280, 320, [_stars()])
    return made + poses("cloud", 240, 100, map(_cloud, PUFFS))
