"""Castle's tiles: a 64 pixel cell, with a pixel of its neighbours all round to hide the seams."""

import math
import random

from palette import FOAM, GOLD, INK, WOOD, dark, light, mix
from svg import Point, Sprite, box, disc, dots, glow, line, oval, place, polygon, poses, shape

GRASS = "#79c153"
SOIL = "#96633f"
SHALLOWS = "#5fb9e4"
RIVER = "#2f8fc7"
DEEP = "#2879b5"
MASONRY = "#c2bba9"
MOSS = "#6aae4c"
ROCK = "#7f86a3"
CAVE = "#3d3f5e"
COURSES = (
    ((-32, 6, 32), (-32, -12, 32), (-32, 12, 32)),
    ((-32, -8, 32), (-32, 10, 32), (-32, -14, 14, 32)),
)
BOULDERS = (
    (
        "M-28-25L-24-28H2L6-12L-6-1L-28-5Z", "M10-28H25L28-24V2L14-10Z",
        "M-28 3L-8 6L-2 22L-7 28H-24L-28 24Z", "M9-5L28 11V24L24 28H3L6 22L-1 4Z",
    ),
    (
        "M-28-24L-24-28H-12L-10-10L-28 2Z", "M-4-28H24L28-24V-6L12 3L-3-9Z",
        "M-28 11L-7-3L7 9L3 28H-24L-28 24Z", "M15 10L28 3V24L24 28H11Z",
    ),
)


def _fill(colour: str, top: float = -33) -> str:
    return box(-33, top, 66, 33 - top, 0, colour)


def _soil(variant: int, top: float) -> str:
    dice = random.Random(variant)
    grit = [(dice.uniform(-28, 28), dice.uniform(top, 28)) for _ in range(10)]
    art = dots(grit[:6], dark(SOIL, 0.18), 3.4) + dots(grit[6:], light(SOIL, 0.18), 2.6)
    for left in (-24, 6):
        x, y, r = dice.uniform(left, left + 17), dice.uniform(top + 4, 25), dice.uniform(3, 6.5)
        art += oval(x, y + 1.5, r + 0.6, r * 0.7, dark(SOIL))
        art += oval(x, y, r, r * 0.65, light(SOIL, 0.22))
    return art


def turf(variant: int) -> str:
    fringe = "M-48-32V-16" + "q4 7 9 6t7-6" * 6 + "V-32Z"
    grass = place(shape(fringe, dark(SOIL, 0.35)), 0, 5) + shape(fringe, dark(GRASS, 0.14))
    grass += shape("M-48-32V-21" + "q8 7 16 0" * 6 + "V-32Z", GRASS)
    edge = box(-33, -31, 66, 3.5, 0, light(GRASS, 0.4)) + box(-33, -33, 66, 2.5, 0, INK)
    growth = (
        line("M-16-20l-2-4M-13-20v-5M14-19l2-4", dark(GRASS, 0.25), 1.5),
        dots(((-14, -22), (13, -20)), FOAM, 5.5) + dots(((-14, -22), (13, -20)), GOLD, 2.4),
        line("M4-20l-2-4M7-20l2-4", dark(GRASS, 0.25), 1.5) + dots(((-18, -21),), GOLD, 3.5),
    )
    return _fill(SOIL, -32) + _soil(variant, 0) + grass + edge + growth[variant]


def _earth(variant: int) -> str:
    return _fill(SOIL) + _soil(variant + 7, -26)


def _wall(variant: int) -> str:
    dice = random.Random(variant)
    art = _fill(dark(MASONRY, 0.55))
    for row, joints in enumerate(COURSES[variant]):
        y = -30 + row * 20.4
        for left, right in zip(joints, joints[1:]):
            stone = mix(MASONRY, "#9fa6b4", dice.random())
            art += box(left + 1, y, right - left - 2, 18.6, 3.5, dark(stone, 0.18))
            art += box(left + 1, y, right - left - 2, 15, 3.5, stone)
            art += line(f"M{left + 6} {y + 3.5:.1f}H{right - 9}", light(stone, 0.5), 1.8)
    moss = (
        "M-31-31H2Q2-23-5-25Q-7-16-14-22Q-19-22-21-15Q-26-11-27-18L-31-19Z"
        "M31 11H14Q14 17 20 16Q23 23 27 18L31 19Z",
        "M31-31H4Q5-23 12-25Q15-14 21-20Q26-22 31-16ZM-31-10H-12Q-12-3-19-5Q-23 4-27-2L-31-1Z",
    )[variant]
    art += place(shape(moss, dark(MOSS, 0.35)), 0, 1.6) + shape(moss, MOSS)
    art += dots(((-20 + 42 * variant, -26), (-11 + 24 * variant, -28)), light(MOSS), 2.6)
    return art + line("M-32-32H32V32H-32Z", INK, 3)


def _boulders(variant: int, stone: str, gap: str) -> str:
    """Each stone stays inside the cell, so that the dark gaps outline any shape of roof."""
    art = _fill(gap)
    for i, path in enumerate(BOULDERS[variant]):
        tone = mix(stone, gap, 0.08 * ((i + variant) % 3))
        art += line(path, mix(tone, gap, 0.35), 5.5) + shape(path, tone)
        art += place(line(path, tone, 2.5), 0.4, -1.2)
    return art


def _rock(variant: int) -> str:
    glints = ("M-22-23H-6M15-23h7M-22 9l9 1M9 3l7 6", "M3-23H20M-22-22h5M-17 10l9-6M19 14l4-2")
    pits = dots(((-13, -12), (-9, -15), (17, 20), (-16, 21), (19, -14)), dark(ROCK, 0.22), 3)
    stones = _boulders(variant, ROCK, "#2a2c44")
    return stones + line(glints[variant], light(ROCK, 0.3), 2) + pits


def _cave(lit: bool) -> str:
    marks = "M-26-20l8-6h14l4 10l-10 8h-13ZM6 8l10-6l11 5v13l-16 4ZM-24 14l9-3l6 8l-11 5Z"
    wall = _fill(CAVE) + shape(marks, mix(CAVE, ROCK, 0.1))
    wall += line("M12-22l8 4l2 7M-10 2l6 3", dark(CAVE, 0.6), 1.6)
    if not lit:
        return wall
    lamp = line("M0-24V-13", INK, 2) + disc(0, -24, 2.5, ROCK, 1.5)
    lamp += shape("M-7-7H7L5.5 10H-5.5Z", "#ffd977", 1.8) + oval(0, 2, 2.4, 4.6, "#fffbe4")
    lamp += shape("M-9-7L0-14L9-7ZM-7 10H7V13H-7Z", "#6b4a3a", 1.6)
    return wall + glow(31, "#ffb84a", (0.75, 0.45, 0.16, 0)) + lamp


def _wave(level: float, height: float, phase: float) -> list[Point]:
    return [(x, level + height * math.sin(math.tau * (x / 64 - phase))) for x in range(-36, 37, 4)]


def _water(pose: int) -> str:
    def below(level: float, height: float, phase: float, colour: str) -> str:
        return shape(polygon([*_wave(level, height, phase), (36, 34), (-36, 34)]), colour)

    phase = pose / 4
    art = below(-26, 2.6, phase, FOAM) + below(-22.5, 2.6, phase, SHALLOWS)
    art += below(-12, 2.2, phase + 0.2, RIVER) + below(18, 2, -phase, DEEP)
    drift = 3 * math.sin(math.tau * phase)
    return art + line(f"M{drift - 20:.1f}-1h12M{10 - drift:.1f} 8h8", SHALLOWS)


def _deep() -> str:
    streaks = line("M-22-14q5-3 10 0t10 0M8 14q4-3 8 0t8 0", mix(DEEP, FOAM, 0.1), 2)
    return _fill(DEEP) + streaks + dots(((18, -18), (-16, 18)), mix(DEEP, FOAM, 0.16), 3.4)


def _bridge() -> str:
    timber = dark(WOOD, 0.25)
    braces = line("M-24-17L0 8L24-17", INK, 9) + line("M-24-17L0 8L24-17", timber, 5)
    strut = box(-5, -18, 10, 46, 3, timber, 2) + line("M-6 6H6M-6 10H6", "#e6cf9a", 2.4)
    deck = box(-33, -33, 66, 20, 0, INK) + box(-33, -19.5, 66, 4.5, 0, timber)
    for i, x in enumerate(range(-32, 32, 16)):
        plank = light(WOOD, 0.3 - 0.12 * (i % 2))
        deck += box(x + 0.8, -30.8, 14.4, 10, 2, plank) + disc(x + 8, -24, 1.1, timber)
        deck += line(f"M{x + 3.5}-28.6h9", light(plank, 0.45), 1.6)
    return braces + strut + line("M-10 28q5 3 10 1t10-1", FOAM, 2, 0.7) + deck


def sprites() -> list[Sprite]:
    kinds = {
        "turf": [turf(i) for i in range(3)],
        "earth": [_earth(i) for i in range(2)],
        "wall": [_wall(i) for i in range(2)],
        "rock": [_rock(i) for i in range(2)],
        "cave": [_cave(lit=False), _cave(lit=True)],
        "water": [_water(i) for i in range(4)],
        "deep": [_deep()],
        "bridge": [_bridge()],
    }
    return [sprite for kind, frames in kinds.items() for sprite in poses(kind, 66, 66, frames)]
