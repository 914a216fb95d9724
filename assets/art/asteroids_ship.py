"""The lily-pad saucer, with its exhaust, its shots and its end."""

from debris import ages, billow, flash, scatter, smoke_ring
from motifs import gold_star
from palette import (
    CREAM, FOAM, GOLD, INK, ORANGE, PINK, RED, SLATE, STEEL, TEAL, WHITE, dark, light,
)
from svg import (
    Sprite, box, disc, dots, glow, line, oval, place, polar, poses, rimmed, ring, shape, stretch,
)

LEAF = "#4cc463"
PETAL = "M0 0C-9-7-8-20 0-28C8-20 9-7 0 0Z"
# Both dip in the middle, to leave the pilot's face clear.
COLLAR = "M-26-7C-20 5 20 5 26-7"
PAD = COLLAR + "C42-6 51-1 51 5C51 9 47 12 34 16L17 9L19 18.5C-4 22-50 20-50 5C-50-1-42-6-26-7Z"


def _petal(colour: str) -> str:
    return shape(PETAL, colour, 2) + shape("M0-4C-3-9-3-16 0-21C3-16 3-9 0-4Z", light(colour, 0.55))


def _fins(pitch: int) -> str:
    tail = place(_petal(dark(PINK, 0.15)), -34, 1, -52 + 10 * pitch, 0.9)
    tail += place(_petal(PINK), -33, 1, -22 + 12 * pitch, 1.12)
    return tail + place(_petal(PINK), -24, 24, -120 + 12 * pitch, 0.92)


def _belly(pitch: int) -> str:
    bowl = "M-44 10C-40 42 40 42 44 10Z"
    shine = shape(f"M-41 10C-34 {37 - 3 * pitch} 38 {37 - 3 * pitch} 43 10Z", CREAM)
    lamps = ((-24, 23), (-8, 26), (8, 26), (24, 23))
    lights = dots(lamps, INK, 8.4) + dots(lamps, (GOLD, TEAL, ORANGE)[pitch], 5.4)
    return shape(bowl, STEEL) + shine + line(bowl, INK, 2.2) + lights


def _pad(pitch: int) -> str:
    veins = line("M-27 1L-42 2M-21 6L-35 11M-9 8L-15 15M4 8L5 14M28 1L43 2", dark(LEAF, 0.3), 1.6)
    sheen = ("M-45 7Q-38 14-20 15", "M-20 15Q-4 17 12 16", "M31-3Q42-2 46 3")[pitch]
    return shape(PAD, LEAF, 2.2) + veins + line(sheen, light(LEAF, 0.6), 2)


def _dome(pitch: int) -> str:
    arc = "M-26-7A27 27 0 1 1 26-7"
    glass = shape(arc + "C20 5-20 5-26-7Z", "#a8ecff", alpha=0.14)
    shine = place(line("M-22-6A23 23 0 0 1-13-19M-8-21.5h.5", WHITE, 2.6, 0.85), 0, -14, 14 * pitch)
    collar = line(COLLAR, INK, 6.4) + line(COLLAR, GOLD, 3)
    return glass + line(arc, FOAM, 2.2) + shine + collar


def ship(pitch: int) -> str:
    """`pitch` is 0 when level, -1 when climbing and 1 when diving."""
    nozzle = shape("M-38 7L-56 3V21L-38 19Z", SLATE, 2) + box(-56.5, 2, 6, 20, 2.5, RED, 2)
    gun = box(38, 4, 16, 8, 4, STEEL, 2) + box(51.5, 2, 5, 12, 2.5, RED, 2)
    hull = _fins(pitch) + nozzle + _belly(pitch) + _pad(pitch) + gun
    return rimmed(hull, CREAM, 1.4) + _dome(pitch)


def flame(length: int) -> str:
    tip = -length
    tongue = (f"M0-8C-10-15-22-13{tip * 0.66:.0f}-9L{tip * 0.52:.0f}-5Q{tip * 0.8:.0f}-4{tip} 0"
              f"Q{tip * 0.7:.0f} 6{tip * 0.46:.0f} 6L{tip * 0.56:.0f} 10C-20 13-9 14 0 8Z")
    layers = ((RED, 1.0), (ORANGE, 0.84), (GOLD, 0.64), (CREAM, 0.38))
    return place("".join(place(shape(tongue, c), scale=size) for c, size in layers), 32)


def bolt(phase: int) -> str:
    colour = ("#5ff5d8", "#a8ff8a")[phase]
    slug = "M-21 0Q0-6 13-6C21-6 21 6 13 6Q0 6-21 0Z"
    halo = stretch(glow(9, colour, (0.9, 0.6, 0)), 2.4, 1)
    return halo + shape(slug, colour) + place(shape(slug, WHITE), 5, scale=0.58 + 0.08 * phase)


def _fireball(age: float) -> str:
    size = 52 + 90 * age if age < 0.35 else 150 - 190 * age
    art = ""
    for colour, share, ink in ((RED, 1.0, 2.6), (ORANGE, 0.76, 0), (GOLD, 0.5, 0)):
        r = size * share
        lobes = [(*polar(r * 0.6, i * 51 + r), r * (0.36 + i % 3 * 0.05)) for i in range(7)]
        art += billow([(0, 0, r * 0.6), *lobes], colour, ink)
    return art + disc(0, 0, size * 0.2, CREAM)


def _wreck(age: float) -> str:
    if age == 0:
        return glow(90, GOLD, (0.9, 0.5, 0)) + flash(72)
    scrap = shape("M-10 7L0-12Q13-6 12 7L3 3Z", LEAF, 2)
    cog = disc(0, 0, 7, STEEL, 2) + oval(0, 0, 2.4, 2.4, INK)
    pieces = [place(_petal(PINK), 0, 11, scale=0.8), scrap, gold_star(10), cog] * 3
    art = ring(70 + 100 * age, 70 + 100 * age, CREAM, 8 - 12 * age, 0.7) if age < 0.45 else ""
    art += flash(104, ORANGE) if age < 0.2 else smoke_ring(age, 82, "#8c86a8")
    return art + (_fireball(age) if age < 0.75 else "") + scatter(pieces, age, 110)


def sprites() -> list[Sprite]:
    made = poses("ship", 120, 96, map(ship, (0, -1, 1)))
    made += poses("flame", 64, 32, map(flame, (62, 48, 55)))
    made += poses("bolt", 44, 18, map(bolt, range(2)))
    return made + poses("wreck", 240, 240, map(_wreck, ages(8)))
