"""The lobby's pond from above, and the ripple that a frog makes on it."""

import random

from motifs import flower
from palette import (
    BLUE, CREAM, FOAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, dark, light, mix,
)
from party_decor import (
    HEIGHT, LAMPLIGHT, WIDTH, backdrop, bunting, lantern, reeds, string_lights, whole,
)
from svg import (
    Point, Sprite, box, disc, dots, line, num, oval, place, polar, polygon, poses, ring,
    shape, tube,
)

# The lobby puts frogs on this grid. `o` is a lily pad, `s` a stone and `w` a stump.
FIRST_CELL = (256, 112)
PITCH = 96
CELLS = ("soooowooo", "oowooooso", "ooooosooo", "osooooooo", "oooowoosw", "woosooooo")

WATER = "#1d5691"
GRASS = "#27654c"
# Dark and bluish, so that even the green frog stands out.
LEAVES = ("#257d62", "#2f8657", "#217672")
ROUND_LEAF = "M0-14L8-38A39 39 0 1 1-8-38Z"
LOBED_LEAF = "M0-14L7-39Q26-40 32-21Q46-6 37 10Q37 30 17 34Q0 46-17 34Q-37 30-37 10Q-46-6-32-21Q-26-40-7-39Z"
SHORE = (
    "M250 50Q440 36 640 46T1030 48C1130 52 1150 110 1128 200S1160 330 1150 430S1170 650 1030 660"
    "Q840 672 640 662T250 660C130 656 112 590 118 500S176 380 160 260S130 58 250 50Z"
)


def _centre(column: float, row: float) -> Point:
    return FIRST_CELL[0] + PITCH * column, FIRST_CELL[1] + PITCH * row


def _lily_pad(dice: random.Random) -> str:
    colour = dice.choice(LEAVES)
    veins = "M-19-19L19 19M19-19L-19 19M-27 0H27M0-8V27"
    leaf = shape(dice.choice((ROUND_LEAF, ROUND_LEAF, LOBED_LEAF)), colour, 2.6)
    return leaf + line("M12-31A33 33 0 1 1-12-31" + veins, light(colour, 0.16), 2.2)


def _stone(dice: random.Random) -> str:
    corners = whole(polar(dice.uniform(29, 34), i * 360 / 7) for i in range(7))
    outline = polygon(corners)
    art = tube(outline, "#566583", 15, 2.6) + shape(outline, "#7a89a6")
    art += line(outline, "#7a89a6", 5) + line("M-25-8l9 2l4-8M12 24l2-8l9-2", "#566583", 2)
    return art + dots(((22, -20), (28, -12), (15, -25)), "#4b9468", 11)


def _stump() -> str:
    heart = mix(WOOD, "#6d5560", 0.3)
    art = disc(0, 0, 39, dark(WOOD, 0.5), 2.6) + disc(0, 0, 32, heart)
    art += "".join(ring(r, r - 1, dark(heart, 0.22), 2) for r in (7, 16, 25))
    return art + line("M15 12L29 24M-31 8l8-2", dark(WOOD, 0.5), 2.6)


def _footholds() -> str:
    dice, art = random.Random(4), ""
    centres = []
    for row, kinds in enumerate(CELLS):
        for column, kind in enumerate(kinds):
            footholds = {"o": _lily_pad(dice), "s": _stone(dice), "w": _stump()}
            centres.append(_centre(column, row))
            art += place(footholds[kind], *centres[-1], dice.randrange(360))
    sunk = [(x, y + 4) for x, y in centres]
    return dots(sunk, light(WATER, 0.1), 92) + dots(sunk, dark(WATER, 0.5), 83) + art


def _lotus(colour: str) -> str:
    petals = "M0 0Q-11-8 0-16Q11-8 0 0Q8-11 16 0Q8 11 0 0Q11 8 0 16Q-11 8 0 0Q-8 11-16 0Q-8-11 0 0Z"
    under = place(shape(petals, mix(colour, RED, 0.3), 1.5), turn=45)
    return under + shape(petals, colour, 1.5) + disc(0, 0, 4.5, GOLD, 1.4)


def _candle() -> str:
    dish = disc(0, 0, 9, ORANGE, 1.8) + disc(0, 0, 5.5, GOLD) + disc(0, 0, 3, WHITE)
    return disc(0, 0, 48, LAMPLIGHT) + dish


def _afloat() -> str:
    """Too small to be taken for footholds, in the gaps where four of them meet."""
    gaps = (
        (0, 0, _candle()), (3, 0, _lotus(PINK)), (6, 0, _candle()), (1, 1, _lotus(CREAM)),
        (4, 1, _candle()), (7, 2, _lotus(PINK)), (2, 2, _candle()), (0, 3, _lotus(PINK)),
        (5, 3, _candle()), (1, 4, _candle()), (4, 4, _lotus(CREAM)), (7, 4, _candle()),
    )
    art = "".join(place(thing, *_centre(column + 0.5, row + 0.5)) for column, row, thing in gaps)
    art += place(_candle(), 188, 158) + place(_candle(), 1106, 448)
    return art + place(_lotus(PINK), 1094, 160, scale=1.2)


def _ground() -> str:
    dice = random.Random(2)
    tufts = "".join(
        f"M{dice.randrange(-150, 150) % WIDTH} {dice.randrange(HEIGHT)}l-3-6m7 6v-8m4 8l3-6"
        for _ in range(46)
    )
    art = box(-2, -2, WIDTH + 4, HEIGHT + 4, 0, GRASS) + line(tufts, light(GRASS, 0.14), 2)
    art += tube(SHORE, "#8f7550", 16, 2.4) + shape(SHORE, WATER, 2.6)
    gaps = (_centre(c + 0.5, r + 0.5) for r in range(5) for c in range(-1, 9) if (c + r) % 2 == 0)
    waves = "".join(f"M{num(x - 10)} {num(y)}q5-5 10 0t10 0" for x, y in gaps)
    return art + line(waves, light(WATER, 0.22), 2.2)


def _jetty() -> str:
    deck = box(-96, -32, 196, 76, 4, INK, alpha=0.3) + box(-100, -38, 196, 76, 3, WOOD, 2.6)
    deck += line("".join(f"M{x}-36V36" for x in range(-72, 90, 24)), dark(WOOD, 0.45), 2.2)
    posts = [(x, y) for x in (0, 86) for y in (-38, 38)]
    return deck + dots(posts, INK, 20) + dots(posts, light(WOOD, 0.25), 15)


def _present(colour: str, ribbon: str) -> str:
    bow = shape("M0 0C-18-16-18 12 0 0C18-16 18 12 0 0Z", ribbon, 1.6)
    wrap = box(-17, -17, 34, 34, 3, colour, 2.2) + line("M-14 0H14M0-14V14", ribbon, 5)
    return wrap + place(bow, turn=-35)


def _picnic() -> str:
    stripes = "".join(f"M{x}-88h16V88h-16z" for x in range(-40, 40, 32))
    bars = "".join(f"M-56 {y}H56v16H-56z" for y in range(-72, 80, 32))
    cloth = box(-56, -88, 112, 176, 4, "#f3dfc4", 2.6)
    cloth += shape(stripes, RED, alpha=0.55) + shape(bars, RED, alpha=0.55)
    cake = disc(0, 0, 37, CREAM, 2.2) + disc(0, 0, 29, PINK, 2.2) + disc(0, 0, 15, light(PINK, 0.6))
    berries = whole(polar(21, turn) for turn in range(0, 360, 45))
    cake += dots(berries, CREAM, 11) + dots(berries, RED, 6) + _candle()
    drinks = "".join(
        disc(x, y, 11, CREAM, 2) + disc(x, y, 7, colour) + tube(f"M{x} {y}l11-11", WHITE, 2, 1.2)
        for x, y, colour in ((-28, 34, ORANGE), (-8, 63, TEAL), (26, 42, PURPLE))
    )
    return cloth + place(cake, 0, -34) + drinks


def _balloons(colours: tuple[str, str, str]) -> str:
    art = line("M0 52L-22 12M0 52L22 16M0 52V-10", CREAM, 1.4)
    for (x, y), colour in zip(((0, -28), (-22, -4), (21, 0)), colours):
        art += oval(x, y, 18, 22, colour, 2.2) + line(f"M{x - 11} {y - 4}q1-9 8-11", WHITE, 3, 0.7)
    return art


def _bush(x: float, y: float) -> str:
    lobes = whole(polar(38, turn) for turn in range(0, 360, 51))
    art = dots(lobes, INK, 61) + dots([*lobes, (0, 0)], "#1d5545", 56)
    art += dots(((-16, -20), (20, -14), (0, 14), (-26, 12), (26, 22)), "#2f7a55", 36)
    return place(art + dots(((-22, -24), (24, -8), (-4, 20), (-38, 14), (30, 34)), PINK, 6), x, y)


def _banks() -> str:
    art = _bush(24, 30) + _bush(1262, 40) + _bush(14, 682) + _bush(1266, 684)
    art += place(_jetty(), 92, 440, -4) + place(_picnic(), 1222, 340, 6)
    art += place(_present(PURPLE, GOLD), 52, 438, 14) + place(_present(TEAL, CREAM), 98, 428, -12, 0.8)
    art += place(_balloons((GOLD, RED, BLUE)), 62, 280, -6)
    art += place(_balloons((PINK, TEAL, GOLD)), 1226, 540, 8)
    blooms = ((28, 170), (118, 340), (40, 540), (72, 584), (1196, 214), (1256, 176), (1188, 470))
    art += "".join(place(flower(PINK if x % 4 else CREAM), x, y) for x, y in blooms)
    clumps = ((140, 130, 1), (150, 246, 1.15), (108, 572, 1), (148, 660, 1.2), (1140, 116, 1),
              (1126, 290, 1.1), (1150, 560, 0.9), (1124, 664, 1.25))
    return art + "".join(reeds(*clump) for clump in clumps)


def _garlands() -> str:
    posts = (-12, 208, 424, 640, 856, 1072, 1292)
    art = ""
    for left, right in zip(posts, posts[1:]):
        art += bunting((left, 6), (right, 6), 16, 7)
        art += string_lights((left + 8, 670), (right - 8, 670), 14, 4)
    for x, colour in zip(posts[1:-1], (RED, GOLD, PINK, GOLD, RED)):
        art += lantern(x, 24, colour) + lantern(x, 676, ORANGE, 0.85)
    return art + lantern(156, 432, RED) + lantern(70, 150, GOLD) + lantern(1200, 148, ORANGE)


def _fireflies() -> str:
    flies = ((104, 206), (30, 360), (124, 300), (60, 510), (188, 520), (1100, 344), (1240, 210),
             (1176, 610), (1100, 540), (1258, 460))
    return "".join(disc(x, y, 15, LAMPLIGHT) for x, y in flies) + dots(flies, "#fff6b0", 4)


def _ripple(radius: float, width: float, alpha: float) -> str:
    inner = ring(radius - 8, radius - 8, FOAM, width / 2, alpha * 0.6)
    return inner + ring(radius, radius, FOAM, width, alpha)


def sprites() -> list[Sprite]:
    pond = _ground() + _footholds() + _afloat() + _banks() + _garlands() + _fireflies()
    # It starts as wide as the frog that would otherwise hide it.
    rings = ((29, 5, 0.95), (36, 4.2, 0.75), (42, 3.2, 0.5), (46, 2.2, 0.25))
    return backdrop("pond", pond) + poses("ripple", 96, 96, (_ripple(*size) for size in rings))
