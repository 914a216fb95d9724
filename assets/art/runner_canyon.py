"""The canyon at sunset, layer by layer. Only things that the runner can touch have outlines."""

import math
from random import Random

from palette import INK, dark, light, mix
from svg import (
    Sprite, box, disc, dots, fade, glow, line, oval, place, polygon, poses, shape, stretch,
)

PERIOD = 1280
DUSK = ("#43357f", "#7a4796", "#c35f96", "#f58a82", "#ffb780", "#ffd9a0")
HAZE = "#f6a58c"
SAND = "#f7cd85"
CLAY = "#b5603f"


def _tiled(art: str) -> str:
    """With a copy on each side, whatever leaves one end comes in at the other."""
    return "".join(place(art, shift) for shift in (-PERIOD, 0, PERIOD))


def sunset(width: float, height: float, corner: float = 0) -> str:
    stops = "".join(f'<stop offset="{i * 15}%" stop-color="{c}"/>' for i, c in enumerate(DUSK))
    return (
        '<defs><linearGradient id="sunset" x1="0%" y1="0%" x2="0%" y2="100%">'
        f"{stops}</linearGradient></defs>\n"
    ) + box(-width / 2, -height / 2, width, height, corner, "url(#sunset)")


def _sky() -> str:
    dice = Random(3)
    stars = [(dice.randint(-630, 630), dice.randint(-345, -240)) for _ in range(46)]
    sun = glow(300, "#ffe2a0", (0.8, 0.45, 0.15, 0))
    sun += "".join(disc(0, 0, r, "#fff0c0", alpha=0.16) for r in (128, 104))
    sun += disc(0, 0, 82, "#fff4cf")
    streaks = line("M110-34H250M170-18H330M370 14H520M-520-70H-360M-440-54H-300", "#ffd0a8", 7, 0.4)
    birds = line("M40-110q7-7 13 1q6-8 13-3M84-128q5-5 10 1q5-6 10-2", "#8a4682", 2, 0.6)
    art = sunset(1280, 704) + dots(stars, "#ffe9f4", 2.2, 0.5)
    return art + place(sun, 290, -10) + streaks + birds


def _cloud(variant: int) -> str:
    outline = (
        "M-122 22C-138 22-134 4-108 4C-102-12-78-14-66-8C-58-36-10-40 4-16C20-28 50-22 56-6"
        "C74-12 94-6 98 6C132 2 138 22 120 22Z",
        "M-116 16C-136 16-130 2-92 2C-80-12-52-12-40-6C-28-20 0-18 8-12C22-30 62-26 70-6"
        "C84-10 98-4 102 4C134 2 136 16 118 16Z",
    )[variant]
    base = 19 - 6 * variant
    lit = line(f"M-116 {base}H116M-30 {base - 6}H84M-70 {base + 13}H30", "#ffd2ae", 6, 0.7)
    return shape(outline, "#f7a3ae", alpha=0.62) + lit


def mesa(half: int, height: int, colour: str) -> str:
    """A flat-topped cliff on a skirt of scree, standing on y = 0 and lit from the right."""
    top, knee, foot = -height, -height * 0.45, half + height * 0.62
    left = [(-foot, 0), (-half - 16, knee), (-half - 10, top * 0.74), (-half - 3, top * 0.76),
            (-half, top + 8), (-half + 8, top)]
    right = [(half - 6, top), (half, top + 6), (half + 4, top * 0.66), (half + 11, top * 0.63),
             (half + 14, knee), (foot, 0)]
    lit = [*right, (foot * 0.5, 0), (half * 0.7, knee), (half * 0.5, top * 0.7), (half * 0.55, top)]
    strata = "".join(f"M{-half + 2} {top * share:.0f}H{half - 2}" for share in (0.88, 0.72, 0.56))
    gullies = "".join(f"M{x} {knee + 8:.0f}L{x * 1.5:.0f} {knee / 3:.0f}"
                      for x in range(-half, half // 2, 34))
    art = shape(polygon(left + right), colour) + shape(polygon(lit), mix(colour, "#ffb98c", 0.4))
    return art + line(strata, dark(colour), 5, 0.22) + line(gullies, dark(colour), 3, 0.2)


def _mesas() -> str:
    far = ((-560, 70, 170), (-240, 110, 150), (90, 30, 185), (400, 120, 135))
    near = ((-420, 84, 250), (-292, 16, 205), (-40, 62, 190), (540, 48, 225), (616, 13, 170))
    art = "".join(place(mesa(w, h, "#dd8c90"), x, 140) for x, w, h in far)
    art += "".join(place(mesa(w, h, "#b86a88"), x, 140) for x, w, h in near)
    mist = fade(["M-80-650H140V650H-80Z"], HAZE, (0, 0.3, 0.7, 0.85))
    return _tiled(art) + place(mist, turn=90)


def _crest(x: float, level: float, waves: int, phase: float) -> float:
    turn = 2 * math.pi * x / PERIOD
    swell = level + 12 * math.sin(waves * turn + phase)
    return swell + 6 * math.sin((waves + 2) * turn + 2 * phase)


def _dune(level: float, waves: int, phase: float, colour: str) -> str:
    crest = [(x, _crest(x, level, waves, phase)) for x in range(-648, 649, 8)]
    body = polygon([*crest, (648, 70), (-648, 70)])
    return shape(body, light(colour, 0.22)) + place(shape(body, colour), 0, 4)


def _dunes() -> str:
    saguaro = line("M0 4V-17M-6-13V-8Q-6-5 0-5M6-15V-11Q6-8 0-8", "#cf8580", 3.4)
    yucca = line("M0 3V-8M0 3L-6-6M0 3L6-6M0 3L-10-1M0 3L10-1", "#cf8580", 1.8)
    plants = "".join(place((saguaro, yucca)[i % 2], x, _crest(x, -26, 3, 1))
                     for i, x in enumerate((-570, -500, -310, -130, -96, 110, 270, 330, 520)))
    art = plants + _dune(-26, 3, 1, "#e59d88") + _dune(8, 2, 4, "#dd9180")
    return art + _dune(40, 4, 2.5, "#d38579")


def _stratum(level: float, waves: int, colour: str) -> str:
    edge = [(x, level + 0.25 * _crest(x, 0, waves, level)) for x in range(-648, 649, 8)]
    return shape(polygon([*edge, (648, 82), (-648, 82)]), colour)


def _fossil() -> str:
    bones = "M-14 0H12M-7-5V5M-1-6V6M5-5V5M-14 0l-5-5M-14 0l-5 5"
    return line(bones, "#c48f78", 2.2) + shape("M10-6Q21-4 21 0Q21 4 10 6Z", "#c48f78")


def _ground() -> str:
    dice = Random(8)
    art = box(-644, -82, 1288, 164, 0, SAND) + _stratum(-54, 11, dark(CLAY, 0.2))
    art += _stratum(-48, 11, CLAY) + _stratum(-14, 5, dark(CLAY, 0.14))
    art += _stratum(22, 7, dark(CLAY, 0.3)) + _stratum(56, 4, dark(CLAY, 0.45))
    for x in range(-610, 620, 47):
        y, size = dice.randint(-34, 70), dice.uniform(0.6, 1.4)
        tone = dark(CLAY, (y + 34) / 230)
        stone = oval(0, 2, 9, 5, dark(tone, 0.25)) + oval(0, 0, 8, 4.4, light(tone, 0.18))
        art += place(stretch(stone, size, size), x + dice.randint(-12, 12), y)
    scuffs = "".join(f"M{x} {dice.randint(-69, -62)}h{dice.randint(3, 24)}"
                     for x in range(-630, 620, 52))
    art += line(scuffs, mix(SAND, CLAY, 0.35), 2.4) + place(_fossil(), -250, 6, -8)
    art += place(_fossil(), 330, 40, 170) + box(-644, -78, 1288, 6, 0, light(SAND, 0.5))
    return art + box(-644, -82, 1288, 5, 0, INK)


def sprites() -> list[Sprite]:
    made = poses("sky", 1280, 704, [_sky()]) + poses("cloud", 280, 80, map(_cloud, range(2)))
    made += poses("mesas", 1284, 280, [_mesas()]) + poses("dunes", 1284, 130, [_dunes()])
    return made + poses("ground", 1284, 160, [_ground()])
