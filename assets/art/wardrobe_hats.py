"""The hats, cheapest first. Each is both its icon in the shop and what a frog wears.

A hat is drawn 10/3 times as large as the things worn in cast.py, with the point between the eyes
at (0, 60). common/scene/hat_places.hpp follows from that. The eyes begin at (-37, 40) and (37, 40),
and a frog's own headwear reaches 40 to each side and up to y = -10.
"""

from badges import OLD_GOLD
from motifs import TWINKLE, flower, gold_star
from palette import BLUE, CREAM, GOLD, INK, PINK, RED, STEEL, TEAL, WHITE, dark, light
from svg import (
    Sprite, box, disc, dots, glow, left_and_right, line, oval, place, poses, rimmed, ring, shape,
    star, stretch, tube,
)

OUTLINE = 5


def _solid(path: str, colour: str, detail: str = "") -> str:
    """Shaded on the right, with `detail` under its outline."""
    lit = place(stretch(shape(path, colour), 0.86, 1), -4)
    return shape(path, dark(colour, 0.2)) + lit + detail + shape(path, "none", OUTLINE)


def _rim(art: str) -> str:
    """The frogs' pale rim, squashed so that it does not show below the hat, on the face."""
    border = rimmed(art, CREAM, 3).removesuffix(art)
    return place(stretch(border, 1, 0.96), 0, -2) + art


def _glint(x: float, y: float, size: float) -> str:
    return place(shape(TWINKLE, WHITE, 1.8), x, y, scale=size)


def _jewel(x: float, y: float, r: float, colour: str) -> str:
    return disc(x, y, r, colour, 3) + disc(x - r / 3, y - r / 3, r / 3.4, WHITE)


def _party() -> str:
    stripes = shape("M-18-21L9-33L20-18L-30 0ZM-38 16L27-5L35 10L-45 34Z", PINK)
    spots = dots(((-2, -4), (-20, 5), (14, -9), (8, 28), (27, 23), (-11, 33)), CREAM, 6)
    cone = _solid("M0-44Q32-8 46 38Q0 52-46 38Q-32-8 0-44Z", TEAL, stripes + spots)
    frill = [(x, 44 - x * x / 220) for x in range(-42, 43, 14)]
    ruff = "".join(disc(x, y, 8, INK, 6) for x, y in frill) + dots(frill, GOLD, 14)
    return cone + ruff + place(shape(star(13, 8.5, 8), GOLD, 4), 0, -44) + disc(-2, -46, 3.5, CREAM)


def _beanie() -> str:
    wool = "#3f8fe8"
    knit = line("M-39 6l9.75-9 9.75 8 9.75-9 9.75 9 9.75-9 9.75 9 9.75-8L39 6", CREAM, 5)
    dome = _solid("M-46 28C-50-44 50-44 46 28Z", wool, knit + line("M-25-13Q-19-19-11-20", light(wool), 4))
    ribs = line("M-36 24v15M-22 27v16M-7 29v16M7 29v16M22 27v16M36 24v15", "#d9c9a8", 3.5)
    cuff = _solid("M-49 16Q0 28 49 16Q55 28 49 41Q0 60-49 41Q-55 28-49 16Z", CREAM, ribs)
    bobble = place(shape(star(17, 14, 10), RED, OUTLINE), 0, -37) + disc(-5, -42, 4.5, light(RED))
    return dome + bobble + cuff


def _straw() -> str:
    straw, weave = "#f7d67c", "#cf9a42"
    plaits = line("M-51 29l5-2M-38 39l4-4M-19 44l2-5M0 46v-5M19 44l-2-5M38 39l-4-4M51 29l-5-2", weave, 3)
    brim = _solid("M-58 24C-58 2 58 2 58 24C58 60-58 60-58 24Z", straw, plaits)
    band = shape("M-39 7Q0 19 39 7L39 23Q0 39-39 23Z", RED, 3)
    rows = line("M-22-16h9M-2-19h9M16-14h8M-29-4h9M-10-5h9M8-3h9M25-2h5", weave, 3)
    dome = _solid("M-39 23C-44-22-24-30 0-30S44-22 39 23Q0 39-39 23Z", straw, rows + band)
    return brim + dome + place(flower(WHITE), 27, 16, 10, 1.9)


def _chef() -> str:
    folds = line("M-22 14Q-27 4-24-6M0 16V-4M22 14Q27 4 24-6M-23-31Q-24-25-21-20M23-31Q24-25 21-20", STEEL, 4)
    puff = "M-38 16C-68 6-60-40-24-33C-16-58 16-58 24-33C60-40 68 6 38 16V26H-38Z"
    trim = line("M-37 33Q0 46 37 33", RED, 5)
    return _solid(puff, WHITE, folds) + _solid("M-39 16Q0 26 39 16V42Q0 60-39 42Z", WHITE, trim)


def _toadstool() -> str:
    gills = line("M-36 30l5 9M-19 33l3 11M0 34v12M19 33l-3 11M36 30l-5 9", "#d9b98c", 3)
    under = _solid("M-50 22H50Q46 50 0 51Q-46 50-50 22Z", "#fff0d0", gills)
    spots = oval(-22, -12, 12, 10, CREAM) + oval(15, -22, 9, 7, CREAM) + oval(7, 13, 13, 11, CREAM)
    spots += oval(39, 4, 7, 9, CREAM) + oval(-39, 15, 7, 7, CREAM) + dots(((-17, 21), (20, -4)), CREAM, 6)
    cap = "M0-38C34-38 56-8 57 16C57 40-57 40-57 16C-56-8-34-38 0-38Z"
    return under + _solid(cap, "#f23d43", spots)


def _skull() -> str:
    knuckles = dots(((-20, -6), (-17, -11), (20, 12), (17, 17)), CREAM, 5)
    bones = left_and_right(line("M-18-8L18 14", CREAM, 4.5) + knuckles)
    head = oval(0, -2, 12.5, 11, CREAM, 2.5) + box(-6.5, 4, 13, 9.5, 3, CREAM)
    return bones + head + dots(((-5, -2), (5, -2)), INK, 6.5) + line("M-2.2 9v4M2.2 9v4", INK, 1.5)


def _pirate() -> str:
    plume = shape("M18-18C14-44 36-56 54-50Q50-45 46-43L53-38Q46-32 40-31L45-25Q32-16 18-18Z", RED, 4)
    spots = dots(((-26, 41), (-9, 45), (9, 45), (26, 41)), CREAM, 4)
    bandana = _solid("M-41 24H41V41Q0 60-41 41Z", RED, spots)
    felt = "M0-34C28-34 32-6 44-2Q52 0 57-6Q60 22 46 32Q0 42-46 32Q-60 22-57-6Q-52 0-44-2C-32-6-28-34 0-34Z"
    braid = left_and_right(line("M0-28C24-28 27-1 42 4Q48 5.5 52 4", GOLD, 5))
    return plume + bandana + _solid(felt, "#3a3d5c", braid) + place(_skull(), 0, 8)


def _cowboy() -> str:
    hide = "#c67c3e"
    band = shape("M-39 12Q0 24 39 12L40 30H-40Z", "#5c3324") + dots(((-28, 21), (28, 21)), TEAL, 6)
    dents = line("M0-29V-16", dark(hide, 0.4), 4) + line("M-28-6Q-27-22-21-29", light(hide), 4.5)
    crown = _solid("M-40 34C-40-8-34-40-17-40Q-9-40 0-33Q9-40 17-40C34-40 40-8 40 34Z", hide, band + dents)
    stitches = line("M-50 24l3 5M-40 35l5 3M-24 42l6 1M-3 45h6M24 42l-6 1M40 35l-5 3M50 24l-3 5", CREAM, 2.4)
    brim = "M-54 2C-44 4-46 32 0 34C46 32 44 4 54 2C64 10 56 52 0 52C-56 52-64 10-54 2Z"
    return crown + _solid(brim, light(hide, 0.12), stitches) + place(gold_star(14, 3.4), 0, 14)


def _top() -> str:
    silk = "#40446a"
    brim = _solid("M-56 26Q-52 17-38 23H38Q52 17 56 26C54 60-54 60-56 26Z", silk)
    band = shape("M-37 6Q0 18 37 6L35 28Q0 42-35 28Z", "#e5335b", 3) + line("M-27 14v12", light(RED), 5)
    sheen = line("M-29-27L-26 0", light(silk, 0.4), 6)
    pipe = _solid("M-43-42H43Q37-4 36 28Q0 42-36 28Q-37-4-43-42Z", silk, sheen + band)
    buckle = box(-11, 11, 22, 24, 4, GOLD, 3.4) + box(-4, 18, 8, 10, 1.5, "#a81f48")
    return brim + pipe + oval(0, -42, 43, 10, light(silk, 0.18), OUTLINE) + buckle + _glint(40, -22, 1.2)


def _viking() -> str:
    horn = shape("M34 22C62 16 65-24 46-48C46-26 42-12 26-8Z", CREAM, OUTLINE)
    horn += line("M47-20l9-2M44-10l10 3", "#d0b485", 3.4)
    ridge = shape("M-7-26L0-38L7-26L8 34H-8Z", GOLD, 3.6) + dots(((0, -14), (0, 0), (0, 14)), OLD_GOLD, 5)
    dome = _solid("M-44 30C-48-42 48-42 44 30Z", "#c9d6e8", line("M-32 8Q-30-8-18-14", WHITE, 5))
    studs = dots(((-36, 32), (-20, 36), (20, 36), (36, 32)), CREAM, 6)
    band = _solid("M-47 20Q0 34 47 20V40Q0 60-47 40Z", GOLD, studs)
    return left_and_right(horn) + dome + ridge + band + _jewel(0, 38, 8.5, BLUE)


def _petal(turn: float, size: float, colour: str) -> str:
    path = "M0 0C-26-14-24-52 0-76C24-52 26-14 0 0Z"
    heart = shape("M0-3C-15-14-13-38 0-54C13-38 15-14 0-3Z", light(colour, 0.6))
    return place(shape(path, colour, 4.4 / size) + heart, 0, 38, turn, size)


def _lotus() -> str:
    pad = _solid("M-56 32C-56 14 56 14 56 32C56 56-56 56-56 32Z", "#45c46a")
    pad += line("M-46 34l10-2M46 34l-10-2M-26 43l6-4M26 43l-6-4", "#b8f56a", 3)
    back = left_and_right(_petal(24, 1.02, "#e84f9b")) + _petal(0, 1.12, "#f267a8")
    back += left_and_right(_petal(50, 0.92, "#f97db6"))
    stamens = line("M0 8V-16M-4 8L-12-12M4 8L12-12", OLD_GOLD, 3.4)
    stamens += disc(0, -18, 5, GOLD, 2.6) + left_and_right(disc(13, -13, 5, GOLD, 2.6))
    front = left_and_right(_petal(72, 0.76, PINK) + _petal(34, 0.68, "#ffb0d0"))
    return pad + back + stamens + front + _petal(0, 0.58, "#ffd0e2")


def _halo() -> str:
    """It floats, so a frog's own headwear shows beneath it."""
    wing = "M34 6C34-14 46-30 60-36Q63-22 58-15Q62-4 54 2Q55 12 46 13Q40 16 34 6Z"
    feathers = shape(wing, WHITE, 4) + line("M57-14L48-8M53 2L45 3", "#9cc8f0", 3)
    wings = left_and_right(place(feathers, -7.5, -2, scale=1.1))
    hoop = ring(38, 15, INK, 19) + ring(38, 15, OLD_GOLD, 10) + place(ring(38, 15, "#ffe25c", 7), 0, -1.5)
    hoop += line("M-31 7Q-22 12.5-8 13.500M18-15Q25-13.5 29-11.5", WHITE, 3.4)
    beams = tube("M0-35V-47M-19-33l-5-10M19-33l5-10", "#ffe25c", 4, 2.2)
    aura = place(stretch(glow(60, "#ffe25c", (0.8, 0.65, 0.3, 0)), 1, 0.66), 0, -14)
    return aura + wings + beams + place(hoop, 0, -4) + _glint(-47, 27, 0.9) + _glint(49, 26, 0.7)


def _crown() -> str:
    velvet = _solid("M-42 20C-58-44 58-44 42 20Z", "#c81f55", line("M-26-14Q-20-21-12-22", PINK, 4))
    points = "M-44 32L-54-18L-36 2L-27-22L-15 0L0-34L15 0L27-22L36 2L54-18L44 32Z"
    metal = _solid(points, GOLD, line("M-45 2L-41 20M-4-14L-9-2", CREAM, 3.4))
    pearls = left_and_right(disc(53, -21, 5.6, WHITE, 3.4) + disc(27, -25, 5.6, WHITE, 3.4))
    ruby = shape("M0-3L11 11L0 26L-11 11Z", "#ff2f5c", 3.2) + shape("M0 1V11H-7.500Z", "#ffb3c4")
    gems = ruby + _jewel(-27, 14, 6.5, BLUE) + _jewel(27, 14, 6.5, TEAL)
    tails = line("M-36 34v3M-18 38v3M0 40v3M18 38v3M36 34v3", INK, 4.4)
    fur = _solid("M-46 25Q0 37 46 25C54 28 53 39 46 42Q0 60-46 42C-53 39-54 28-46 25Z", WHITE, tails)
    return velvet + metal + pearls + gems + fur + place(gold_star(15, 3.8), 0, -42)


def sprites() -> list[Sprite]:
    hats = {
        "party": _rim(_party()),
        "beanie": _rim(_beanie()),
        "straw": _rim(_straw()),
        "chef": _rim(_chef()),
        "toadstool": _rim(_toadstool()),
        "pirate": _rim(stretch(_pirate(), 0.98, 1)),
        "cowboy": _rim(_cowboy()),
        "top": _rim(_top()),
        "viking": _rim(stretch(_viking(), 0.98, 1)),
        "lotus": _rim(_lotus()) + _glint(-48, -40, 1.1) + _glint(47, -44, 0.8),
        "halo": _halo(),
        "crown": _rim(stretch(_crown(), 0.98, 1)) + _glint(-40, -47, 1.2) + _glint(42, -46, 0.9),
    }
    return [made for name, art in hats.items() for made in poses(name, 128, 128, [art])]
