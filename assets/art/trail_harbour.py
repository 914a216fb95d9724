"""The harbour: an indigo night, with warm lamps."""

from random import Random

from palette import INK, dark, light, mix
from svg import (
    Sprite, box, disc, dots, fade, left_and_right, line, oval, place, shape, stretch, tube,
)
from trail_ground import Ground, rows, scatter, stamp, uprights
from trail_scenery import (
    LAMP, bird, cat, cuboid, door, drum, eyes, halos, roof, scenery, shaded, shadow, square_shadow,
    wall, window,
)

TIMBER = "#c9965f"
IRON = "#39426b"
MOONLIT = "#d3d9f5"
STONE = "#8087b3"
RUST = "#c9505c"
BRASS = "#e0a945"
SEA_GREEN = "#2f8f96"
ROPE = "#dcc08f"


def _planks(dice: Random, colour: str) -> str:
    art = ""
    for tint in (light(colour, 0.05), dark(colour, 0.1)):
        boards = [(x, y // 16 * 16) for x, y in scatter(dice, 6, 30)]
        art += shape(stamp(boards, "h96v16h-96z"), tint)
        art += line(stamp(boards, "v16m96 0v-16"), dark(colour, 0.3), 1.5)
        art += line(stamp(boards, "m5 5h.1m0 6h.1m86 0h.1m0-6h.1"), light(colour, 0.16), 2)
    grain = [(x, y // 16 * 16 + 6) for x, y in scatter(dice, 16, 30)]
    art += line(stamp(grain, "q14-2 30 0t22 0m-40 5h22"), dark(colour, 0.15), 1.3)
    art += line("M-640-16H640M-640 0H640M-640 16H640", dark(colour, 0.26), 1.5)
    return art + line("M-640 31H640", dark(colour, 0.4), 2)


def _concrete(dice: Random, colour: str) -> str:
    art = line(uprights(-608, -32, 192, 64), dark(colour, 0.3), 2)
    art += line("M-640-13H640M-640 15H640", INK, 10, 0.1)
    return art + line(stamp(scatter(dice, 14), "h2m9 5h1"), light(colour, 0.12), 2)


def _crate(x: int, base: int, w: int, h: int, depth: int) -> str:
    lid = "".join(f"M{x + w * i // 3} {base - h - 2}v{4 - depth}" for i in (1, 2))
    art = cuboid(x, base, w, h, depth, TIMBER) + line(lid, TIMBER, 2)
    art += box(x + 6, base - h + 6, w - 12, h - 12, 0, dark(TIMBER, 0.35), 1.5)
    return art + tube(f"M{x + 9} {base - 9}l{w - 18} {18 - h}", TIMBER, 5, 1)


def _barrel() -> str:
    body = "M-21-34q-12 26 0 51q21 14 42 0q12-25 0-51z"
    art = shadow() + shaded(body, "#cf9060", "M10-34h11q12 26 0 51l-11 6q9-28 0-57z", 0.3)
    art += line("M-11-24q-5 24 0 45M1-23v45", dark("#cf9060"), 1.5)
    art += tube("M-24-19q24 14 48 0M-24 5q24 14 48 0", IRON, 3, 1.5)
    return art + oval(0, -35, 21, 10, light(TIMBER), 2) + oval(0, -34, 15, 6, TIMBER)


def _bollard() -> str:
    head = "M-25-22q0-13 25-13t25 13q0 10-25 10t-25-10z"
    art = square_shadow() + cuboid(-27, 26, 54, 9, 26, STONE) + drum(0, 5, 17, 26, IRON)
    art += tube("M-18 1q18 12 36 0M17 3q9 8 4 18", ROPE, 4, 1.5) + shape(head, "#56639c", 2)
    art += line("M-18-24q2-5 10-6", MOONLIT, 3)
    return art + place(bird(0, 0, MOONLIT, STONE), 3, -28, scale=1.3)


def _lantern(x: int, y: int) -> str:
    """Its flame is at (`x`, `y`)."""
    art = shape("M-11-9h22L7 11H-7z", LAMP, 2) + oval(0, 1, 4, 6, "#fffbe0")
    return place(art + shape("M-14-9L0-18L14-9z", IRON, 2), x, y)


def _lamp() -> str:
    art = square_shadow() + cuboid(-26, 26, 52, 22, 22, STONE, "#d9c3ab")
    art += line("M-24 15h48M-8 6v9M9 15v9", dark(STONE), 1.5) + drum(0, -7, 9, 5, IRON)
    return art + tube("M0-12v-14", IRON, 4) + halos([(0, -30, 33)]) + _lantern(0, -37)


def _lighthouse() -> str:
    beam = fade(["M0-4L92-24V24L0 4z"], "#ffe9a8", (0.8, 0.35, 0))
    art = shadow(8, 44, 66, 17) + drum(0, 36, 52, 10, STONE)
    art += shape("M-32 28l11-72h42l11 72q-32 14-64 0z", MOONLIT)
    art += shape("M-24-26q24 8 48 0l2 16q-26 9-52 0zM-29 6q29 10 58 0l2 15q-31 12-62 0z", RUST)
    art += shape("M10-44h11l11 72l-16 5z", IRON, alpha=0.35)
    art += line("M-32 28l11-72h42l11 72q-32 14-64 0z") + door(0, 35, 9, 24, LAMP)
    art += window(0, -14, 10, 14, LAMP, IRON) + drum(0, -44, 29, 4, IRON)
    art += place(beam + stretch(beam.splitlines(keepends=True)[1], -1, 1), 0, -62)
    art += halos([(0, -60, 35), (0, 32, 30)]) + window(0, -60, 30, 24, "#fff3c4", BRASS)
    art += shape("M-20-72q6-16 20-16t20 16z", RUST, 2) + disc(0, -90, 3, BRASS, 1.5)
    return art + bird(-40, 30, MOONLIT, STONE) + _crate(50, 56, 32, 28, 12)


def _crane() -> str:
    """Its cargo is one enormous rubber duck."""
    art = square_shadow(-76, 14, 72, 46) + shadow(48, 46, 34, 10)
    art += cuboid(-80, 54, 66, 12, 22, IRON)
    art += tube("M-62 30V-30M-32 30V-30M-62 28l30-18l-30-18l30-18", BRASS, 4)
    art += tube("M-56-62L-44-88L60-74M-80-62H72l-12-12l-16 12L24-78L6-62L-14-83L-30-62", BRASS, 3)
    art += cuboid(-72, -22, 50, 30, 12, RUST) + halos([(-42, -38, 36)])
    art += window(-42, -38, 26, 16, LAMP, RUST) + dots([(-44, -90)], "#ff8a8a", 7)
    art += line("M38-60V0", MOONLIT, 2)
    art += shape("M68-22q16 0 14 6q-4 6-16 3z", "#f08a45", 2)
    duck = "M12-8q14 10 30 4C30-38 78-38 68-8q14 34-26 34Q12 26 12-8z"
    art += shape(duck, "#f5cf52", 2) + line("M44 8q8 10 18 0", BRASS, 3)
    art += tube("M38-6q-7 16-1 31", RUST, 4, 1.5) + disc(38, -10, 4, STONE, 2)
    return art + eyes(59, -21, 0, 8)


def _inn() -> str:
    plaster = "#a9a6d0"
    art = square_shadow(-64, -26, 150, 86) + wall(-72, -16, 132, 68, plaster)
    art += line("M-70 2H58M-70 44H58", dark(plaster, 0.4), 3) + cuboid(-52, -66, 16, 16, 7, RUST)
    art += roof(-80, -14, 148, 54, "#35648a") + shape("M-4-26v-22l18-14l18 14v22z", plaster, 2)
    art += halos([(-44, 24, 44), (32, 24, 44), (14, -38, 30), (-6, 52, 36)])
    art += window(14, -38, 18, 16, LAMP, plaster)
    art += door(-6, 52, 12, 40, RUST) + disc(-6, 26, 5, LAMP, 2)
    art += window(-44, 24, 30, 24, LAMP, plaster) + window(32, 24, 30, 24, LAMP, plaster)
    art += line("M60-4h28M68-4v10M82-4v10", MOONLIT, 2)
    art += shape("M60 12q12-14 24-2l7-6v16l-7-6q-12 12-24-2z", "#6fe0d8", 2) + eyes(68, 11, 0, 5)
    return art + cat(72, 56, "#e8995a")


def _container(x: int, base: int, w: int, colour: str) -> str:
    ribs = stamp([(x + step, base - 6) for step in range(9, w - 4, 9)], "v-26")
    art = cuboid(x, base, w, 38, 26, colour, mix(colour, MOONLIT, 0.3))
    return art + line(ribs, dark(colour), 3)


def _stowaway() -> str:
    """An octopus reads late in an open container."""
    skin = "#d97fc0"
    art = square_shadow(-72, -16, 160, 76) + _container(-80, 52, 92, SEA_GREEN)
    art += _container(14, 52, 64, RUST) + _container(-52, 0, 100, "#5a6fc4")
    art += box(20, 19, 52, 30, 1, LAMP, 2) + halos([(46, 36, 46), (-30, -62, 32)])
    art += tube("M38 46q-12 14-22 6t-12 2M54 46q10 14 20 6t10-10M46 46v10", skin, 4)
    art += oval(46, 33, 13, 13, skin, 2) + eyes(46, 31, 5)
    art += shape("M35 38l11 3l11-3v11l-11 3l-11-3z", MOONLIT, 1.5) + line("M46 41v11", INK, 1.5)
    return art + _lantern(-30, -62) + bird(14, -48, MOONLIT, STONE)


def _gate() -> str:
    post = square_shadow(106) + cuboid(104, 24, 48, 20, 18, STONE) + drum(128, -6, 12, 48, TIMBER)
    post += tube("M116-16q12 7 24 0M116-23q12 7 24 0", ROPE, 3, 1.5) + _lantern(128, -70)
    bulbs = [(side * x, y) for side in (-1, 1)
             for x, y in ((32, -68), (52, -62), (74, -59), (96, -58))]
    art = halos([(x, -62, 33) for x in (-128, 128)] + [(x, y, 15) for x, y in bulbs])
    art += tube("M-116-58Q-96-84 0-84T116-58", STONE, 4)
    art += left_and_right(line("M16-80q30 18 100 18", INK, 2)) + post + place(post, -256)
    art += dots(bulbs, INK, 10) + dots(bulbs, "#fff3c4", 7) + disc(0, -72, 20, IRON, 2)
    anchor = "M0-80v20M-6-76H6M-11-68q2 8 11 8t11-8"
    return art + line(anchor, LAMP, 3) + disc(0, -83, 4, LAMP) + disc(0, -83, 1.5, IRON)


def _weather() -> list[str]:
    motes = (([(0, 0, 12)], LAMP), ([(-8, 6, 8), (9, -7, 6)], LAMP), ([(0, 0, 10)], "#9fd8ff"))
    return [halos(balls, colour) + dots(((x, y) for x, y, _ in balls), light(colour, 0.6), 3)
            for balls, colour in motes]


def sprites() -> list[Sprite]:
    ground = Ground("#726a92", _planks, "#33364c", _concrete, "#d9b45f", "#1a4896", "#8fb8f0",
                    face="#484c7a", kerb="#9a9cc4", built=True, shade=INK)
    blocks = [square_shadow() + _crate(-27, 26, 54, 46, 26), _barrel(), _bollard(), _lamp()]
    wilds = [_lighthouse(), _crane(), _inn(), _stowaway()]
    return rows(ground) + scenery(blocks, wilds, _gate(), _weather())
