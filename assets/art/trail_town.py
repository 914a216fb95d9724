"""The town: brick and pastel on a bright day."""

from random import Random

from palette import BLUE, CREAM, FOAM, GOLD, INK, ORANGE, PARTY, PINK, RED, SLATE, STEEL, TEAL
from palette import WHITE, WOOD, dark, light, mix
from svg import Sprite, box, disc, dots, left_and_right, line, oval, place, shape, tube
from trail_ground import Ground, rows, scatter, stamp, uprights
from trail_scenery import (
    GLASS, bird, bunting, cat, cuboid, door, drum, eyes, gable, puff, roof, scenery, shaded,
    shadow, square_shadow, wall, window,
)

BRICK = "#c9614a"
STONE = "#efe8dc"
HEDGE = "#379a62"
IRON = "#3c5666"
KIOSK = "#279b9b"
PIGEON = "#9aa6c4"


def _paving(dice: Random, colour: str) -> str:
    art = ""
    for tint in ("#e2a48e", WHITE):
        slabs = [(x // 32 * 32, -32 * (y < 0)) for x, y in scatter(dice, 8)]
        art += shape(stamp(slabs, "h32v32h-32z"), mix(colour, tint, 0.17))
    art += line("M-640 0H640" + uprights(-640, -32, 64, 64), dark(colour, 0.06), 1.5)
    art += line("M-640 31H640" + uprights(-608, -32, 64, 64), dark(colour, 0.13), 2)
    return art + line(stamp(scatter(dice, 5, 16), "l5 3l1 5l5 2"), dark(colour, 0.14), 1.5)


def _asphalt(dice: Random, colour: str) -> str:
    art = shape(stamp(scatter(dice, 4, 10), "h46v18h-46z"), dark(colour, 0.12))
    art += line(stamp(scatter(dice, 14), "h2m9 5h1"), light(colour, 0.12), 2)
    covers = scatter(dice, 2, 8)
    art += shape(stamp(covers, "a12 9 0 0 1 24 0a12 9 0 0 1-24 0"), light(colour, 0.08))
    return art + line(stamp(covers, "m7-4h10m2 4h-14m2 4h10"), dark(colour, 0.3), 1.5)


def _bricks(x: int, y: int, count: int, courses: int) -> str:
    """Mortar, for bricks of 14 by 8."""
    joints = "".join(
        f"M{x} {y + 8 * i}h{14 * count}M{x + 4 + 7 * (i % 2)} {y + 8 * i}" + "v-7m14 7" * count
        for i in range(1, courses + 1)
    )
    return line(joints, dark(BRICK, 0.25), 1.3)


def _topiary() -> str:
    art = square_shadow() + cuboid(-23, 26, 46, 20, 4, "#f7f1e4")
    art += line("M-12 12v11M0 12v11M12 12v11", STEEL, 2) + cuboid(-27, 9, 54, 6, 20, STONE)
    art += box(-21, -12, 42, 11, 3, "#6b4234")
    art += puff(((0, -42, 14), (-11, -19, 15), (11, -19, 15), (0, -14, 14), (0, -27, 16)), HEDGE)
    return art + dots([(-15, -14), (3, -27), (15, -17), (-2, -9), (5, -44)], "#ffd3e2", 5)


def _maple() -> str:
    art = square_shadow() + cuboid(-26, 26, 52, 17, 20, BRICK, STONE) + _bricks(-21, 9, 3, 2)
    art += box(-20, -6, 40, 10, 3, "#6b4234") + tube("M0 0v-14", WOOD, 6)
    art += puff(((0, -41, 15), (-15, -29, 13), (15, -29, 13), (-7, -20, 12), (8, -20, 12)),
                "#f5a23c", "#cf6537")
    return art + line("M-14-20q4 4 8 0M5-28q4 4 8 0", "#cf6537", 2)


def _post_box() -> str:
    art = shadow() + drum(0, 16, 26, 7, SLATE) + drum(0, 9, 22, 42, RED)
    art += shaded("M-26-33q0-20 26-20t26 20q0 9-26 9t-26-9z", RED, "M26-33q0 9-26 9q22-8 16-26z")
    art += line("M-16-40q4-7 13-8", light(RED, 0.5), 3) + tube("M-11-15q11 3 22 0", INK, 2, 1.5)
    return art + box(-9, -6, 18, 13, 2, CREAM, 1.5) + line("M-8-5l8 7l8-7", INK, 1.3)


def _kiosk() -> str:
    art = square_shadow() + cuboid(-27, 26, 54, 6, 10, STEEL)
    art += wall(-24, -32, 48, 52, KIOSK) + window(0, -4, 32, 36, GLASS, KIOSK)
    art += line("M-11-10l6-7M5 9l6-8", WHITE, 2) + cuboid(-27, -28, 54, 10, 17, KIOSK)
    return art + line("M-12-33h24", CREAM, 4)


def _awning(x: int, y: int, stripes: int, colour: str) -> str:
    outline = f"M{x} {y}h{14 * stripes}v14" + "a7 6 0 0 1-14 0" * stripes + "z"
    bars = stamp([(x + 14 * i, y) for i in range(0, stripes, 2)], "h14v14a7 6 0 0 1-14 0z")
    art = box(x, y + 14, 14 * stripes, 11, 0, INK, alpha=0.2) + shape(outline, CREAM)
    return art + shape(bars, colour) + line(outline)


def _bakery() -> str:
    art = square_shadow(-66, -30, 154, 90) + cuboid(-74, 52, 148, 70, 40, "#ffd9a3", STONE)
    art += box(-66, -52, 132, 27, 2, "#b7aebb", 2) + box(-64, 8, 80, 34, 2, GLASS, 2)
    art += door(46, 52, 14, 46, TEAL) + window(46, 26, 14, 14)
    art += shape(stamp([(-58, 40), (-34, 40), (-10, 40)], "q0-13 10-13t10 13z"), "#e09a4f", 1.5)
    art += dots([(-48, 27), (-24, 27), (0, 27)], RED, 5) + _awning(-77, -10, 11, "#f06f9a")
    art += tube("M-14-34v-10M14-34v-10", SLATE, 3) + disc(0, -64, 28, "#e09a4f", 2)
    art += shape("M-24-64a24 24 0 0 1 48-3q2 12-7 13q-2 11-12 8q-8 6-14-2q-14 0-15-16z", PINK)
    art += line("M-15-72l3-4M6-81l5 2M13-60l3-4M-12-56l4 2", WHITE, 3) + disc(0, -65, 8, STONE, 2)
    return art + bird(-40, -36, PIGEON) + dots([(-24, -33), (-20, -30)], "#b5622f", 3)


def _house(colour: str, tiles: str, top: int) -> str:
    art = cuboid(10, top - 30, 14, 14, 6, BRICK) + wall(-36, top, 72, 52 - top, colour)
    art += roof(-41, top + 2, 82, 36, tiles) + door(-15, 52, 10, 31, dark(tiles, 0.1))
    art += window(-16, top + 22) + window(16, top + 22) + window(16, 32, 20)
    art += dots([(8, 41), (16, 40), (24, 41)], RED, 7) + box(4, 42, 24, 6, 1, WOOD, 1.5)
    return art + dots([(-10, 38)], GOLD, 3)


def _terrace() -> str:
    art = square_shadow(-70, -30, 160, 90) + place(_house("#a8e0cf", "#66749a", -22), 38)
    return art + place(_house("#ffc2cf", BRICK, -40), -38) + cat(28, -55, ORANGE)


def _town_hall() -> str:
    art = square_shadow(-70, -20, 160, 80) + wall(-78, 4, 156, 46, BRICK) + _bricks(-70, 9, 10, 5)
    art += roof(-84, 6, 168, 40, "#66749a") + "".join(window(x, 29, 16, 22) for x in (-62, 62))
    art += window(-40, 29, 16, 22) + window(40, 29, 16, 22)
    art += shape("M-25 54V-44L0-64L25-44V54z", "#fbe9c8", 2) + gable(32, -40, 26, 26, "#59bfa8")
    art += disc(0, -27, 17, GOLD, 2) + disc(0, -27, 13, WHITE, 1) + line("M0-36v9l7 4", INK, 2.5)
    art += line("M-23 0h46", "#d9bf9c", 4) + door(0, 52, 14, 40, WOOD) + line("M0 13v39")
    return art + box(-22, 51, 44, 6, 2, STEEL, 2) + bird(54, -34, PIGEON)


def _fountain() -> str:
    """A bronze frog, crowned with a traffic cone."""
    bronze = "#62b8a0"
    art = shadow(8, 34, 82, 27) + drum(0, 24, 76, 14, STONE) + oval(0, 10, 66, 23, "#55b8e6", 2)
    art += line("M-50 14q6 5 12 0M-8 26q6 5 12 0M36 16q6 5 12 0", FOAM, 2)
    art += drum(0, 8, 22, 22, STONE) + tube("M-20-18h-4l4-10M20-18h4l-4-10", bronze, 8)
    art += oval(0, -28, 17, 16, bronze, 2) + oval(0, -24, 9, 9, light(bronze))
    art += left_and_right(disc(12, -56, 8, bronze, 2)) + oval(0, -46, 21, 12, bronze, 2)
    art += eyes(0, -57, 12, 9, light(bronze, 0.7)) + line("M-11-46q11 8 22 0")
    cone = shape("M-13 0v-4h4l7-24h4l7 24h4v4z", ORANGE, 2) + line("M-4-14h8", WHITE, 5)
    jets = left_and_right(line("M24-10Q46-46 54 4", FOAM, 4) + dots([(47, 4), (61, 1)], WHITE, 4))
    return art + place(cone, 2, -61, 12) + jets + bird(-62, 30, PIGEON)


def _gate() -> str:
    pier = cuboid(105, 24, 46, 10, 12, STONE) + wall(109, -52, 38, 64, BRICK)
    pier += _bricks(114, -47, 2, 7) + cuboid(104, -48, 48, 7, 16, STONE)
    pier += disc(128, -74, 12, STONE, 2)
    curls = line("M104-62Q70-78 20-76M40-85v8M60-83v9M80-78v9", IRON, 3)
    flags = [(side * x, -77 + x * x // 700) for side in (-1, 1) for x in (34, 52, 70, 88)]
    art = square_shadow(-150) + square_shadow(106) + bunting(flags, PARTY)
    art += tube("M-110-68Q0-106 110-68", IRON, 3, 1.5) + left_and_right(curls + pier)
    art += disc(0, -72, 20, GOLD, 2) + disc(0, -72, 15, WHITE, 1.5) + line("M-6-78l6 6l9-7", INK, 3)
    return art + bird(-62, -74, PIGEON)


def _weather() -> list[str]:
    leaf = "M-8 5q-1-13 15-11q2 14-15 11z"
    leaves = [shape(leaf, tone) + line("M-10 7L3-3", dark(tone), 1) for tone in ("#eda04a", BRICK)]
    paper = shape("M-9-6q7 2 14-3l4 14q-7 5-14 3z", WHITE) + line("M-4-2l7-2M-3 2l7-2", STEEL, 1.5)
    return [leaves[0], place(leaves[1], turn=100, scale=0.8), paper]


def sprites() -> list[Sprite]:
    ground = Ground("#e2d5c1", _paving, "#50566b", _asphalt, "#f1eee6", mix(BLUE, "#1590b8", 0.6),
                    FOAM, face=BRICK, kerb="#f4f1ea", built=True, shade="#6b4a4d")
    blocks = [_topiary(), _maple(), _post_box(), _kiosk()]
    wilds = [_bakery(), _terrace(), _town_hall(), _fountain()]
    return rows(ground) + scenery(blocks, wilds, _gate(), _weather())
