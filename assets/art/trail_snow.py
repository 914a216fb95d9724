"""The snow: blue-white and cosy."""

from random import Random

from motifs import snowflake
from palette import CREAM, FOAM, GOLD, INK, ORANGE, PARTY, RED, SLATE, WHITE, WOOD
from palette import dark, light, mix
from svg import Sprite, box, disc, dots, left_and_right, line, oval, place, shape, tube
from trail_ground import Ground, rows, scatter, stamp
from trail_scenery import (
    LAMP, bird, cuboid, door, drum, eyes, gable, halos, puff, scenery, shaded, shadow,
    square_shadow, window,
)

FIR = "#237a6c"
SPRUCE = "#3d6a9e"
SHADE = "#bfd2ef"
ROCK = "#76809f"
GRAIN = "#ecc590"


def _drifts(dice: Random, colour: str) -> str:
    drifts = scatter(dice, 7, 16)
    art = shape(stamp(drifts, "q30-16 70 0q-34-4-70 0z"), mix(colour, WHITE, 0.7))
    art += shape(stamp(drifts, "q36-4 70 0q-30 9-70 0z"), mix(colour, SHADE, 0.4))
    tracks = stamp(scatter(dice, 3, 12), "h2m7 5h2m7-7h2m7 5h2m7-7h2")
    return art + line(tracks, mix(colour, SHADE, 0.8), 3) + dots(scatter(dice, 14), WHITE, 3)


def _slush(dice: Random, colour: str) -> str:
    art = line("M-640-13H640M-640 15H640", dark(colour, 0.14), 12)
    art += line(stamp(scatter(dice, 9, 1), "h34m8 1h9"), mix(colour, SHADE, 0.22), 4)
    return art + line(stamp(scatter(dice, 18), "h.1m7 4h.1m5-6h.1"), mix(colour, GRAIN, 0.3), 2)


def _tier(y: int, half: int, h: int, colour: str) -> str:
    """A skirt of boughs whose hem is at `y`, with snow on its shoulders."""
    top, w, hem = y - h, half * 2 // 3, y - h * 2 // 5
    boughs = f"M0 {top}L{-half} {y}q{half // 3} 6 {w} 2q{half - w} 6 {2 * (half - w)} 0"
    boughs += f"q{half // 3} 4 {w}-2z"
    art = shaded(boughs, colour, f"M0 {top}L{half} {y}l{-w} 3z", 0.3)
    snow = f"M0 {top + 2}L{2 - w} {hem}q{w // 3} 7 {w * 2 // 3} 1q{w // 3} 7 {w * 2 // 3} 0"
    return art + shape(f"{snow}L{w - 3} {hem}z", WHITE)


def _fir(colour: str = FIR) -> str:
    art = shadow() + box(-7, 8, 14, 16, 3, dark(WOOD), 2) + _tier(10, 30, 42, colour)
    return art + _tier(-11, 24, 34, colour) + _tier(-31, 17, 25, colour)


def _boulder() -> str:
    outline = "M-28 14l3-30l12-18h24l14 16l4 32l-9 10h-38z"
    art = shadow() + shaded(outline, ROCK, "M25-18l4 32l-9 10H4l9-12v-26z", 0.35)
    cap = "M-27-16q0-26 26-26q28 0 28 26q-4 7-10 2q-4 12-12 2q-8 6-14-1q-12 7-18-3z"
    art += shape(cap, WHITE) + shape("M12-39q15 6 15 23q-4 7-10 2q-4 12-12 2q14-8 7-27z", SHADE)
    return art + line(cap) + line("M-16 0l5 6l-3 7", dark(ROCK, 0.4), 2)


def _snowman() -> str:
    art = shadow() + tube("M-18-6l-10-12M18-6l10-12", WOOD, 2, 1.5)
    art += disc(0, 2, 23, SHADE, 2) + disc(-3, -1, 19, WHITE)
    art += disc(0, -27, 16, SHADE, 2) + disc(-2, -28, 13, WHITE)
    art += tube("M-14-15q14 8 28 0M9-11l3 12", RED, 5)
    art += shape("M-17-38h6v-17h22v17h6v3h-34z", "#3d4563", 2) + line("M-9-41H9", RED, 3)
    art += dots([(-6, -29), (5, -29), (-2, 2), (-2, 12)], INK, 4)
    return art + shape("M-1-26l14 4l-14 2z", ORANGE, 1)


def _log_pile() -> str:
    ends = [(-18, 15), (0, 15), (18, 15), (-18, -2), (0, -2), (18, -2), (-9, -17), (9, -17)]
    art = square_shadow() + shape("M-27 14v-34l12-14h30l12 14v34z", dark(WOOD), 2)
    art += dots(ends, INK, 21) + dots(ends, WOOD, 17) + dots(ends, GRAIN, 13) + dots(ends, WOOD, 3)
    cap = "M-29-14q-2-32 29-32t29 32q-8 4-11-8q-8-6-18-2q-10-4-18 2q-3 12-11 8z"
    return art + shape(cap, WHITE, 2) + line("M12-39q11 5 12 18", SHADE, 4)


def _chalet() -> str:
    art = square_shadow(-56, -26, 140, 86) + shape("M-60 52V-6L0-46L60-6V52z", WOOD, 2)
    art += line("M-40-16h80M-58-4H58M-58 8H58M-58 20H58M-58 32H58M-58 43H58", dark(WOOD), 2)
    art += tube("M-72 3L0-40L72 3", RED, 4) + gable(76, 0, 44, 44, WHITE, SHADE)
    art += line("M-14-68l-18 10M-40-40l-20 11M-20-46l-8 5", SHADE, 2)
    art += cuboid(32, -46, 18, 20, 8, ROCK, WHITE) + dots([(46, -82), (57, -87)], "#d3dbea", 11)
    art += halos([(-34, 24, 32), (34, 24, 32)]) + door(0, 52, 12, 38, RED)
    art += window(-34, 24, 20, 20, LAMP, WOOD) + window(34, 24, 20, 20, LAMP, WOOD)
    art += window(0, -14, 16, 16, LAMP, WOOD) + disc(0, 29, 7, FIR) + disc(0, 29, 3, RED)
    art += shape("M-68 55q8-14 24-7q16-4 24 7zM22 55q10-11 22-7q16-7 24 7z", WHITE, 1.5)
    return art + tube("M72 52l6-42M80 52l-8-42", "#4aa8f0", 3, 1.5)


def _penguin(x: int, y: int) -> str:
    art = line("M-9 0h5M4 0h5", ORANGE, 5) + oval(0, -18, 13, 18, "#3d4563", 2)
    art += oval(0, -12, 8, 10, WHITE) + eyes(0, -26, 4, 6) + shape("M-4-23h8l-4 6z", ORANGE)
    return place(art + shape("M-10-31q10-16 20 0z", RED, 2) + disc(0, -41, 3, WHITE, 1.5), x, y)


def _igloo() -> str:
    """With a satellite dish."""
    dome = "M-80 22C-80-66 44-66 44 22q-62 26-124 0z"
    art = shadow(-6, 28, 76, 22) + tube("M6-36l8-18", SLATE, 2)
    art += place(shape("M-15 0a15 12 0 0 0 30 0z", "#d3dbea", 2) + line("M0 0v-11"), 18, -62, 35)
    art += shape(dome, WHITE) + shape("M0-42Q44-28 44 22l-30 10Q30-10 0-42z", SHADE)
    art += line("M-76 0q58 22 116 0M-64-23q46 16 92 0M-58 6v22M22 6v22M-48-18v26M-16-14v24M12-18v24"
                "M-30-40l-3 23M-6-40l2 23", "#93aedb", 2) + line(dome)
    art += door(-22, 46, 26, 46, WHITE) + door(-22, 46, 16, 34, LAMP) + halos([(-22, 38, 36)])
    art += oval(40, 50, 16, 7, "#2a6db5", 2) + _penguin(70, 44) + line("M40 8v26", SLATE, 1)
    art += line("M62 28L40 8", WOOD, 3)
    return art + shape("M40 28q8 7 1 13l4 5H35l4-5q-7-6 1-13z", GOLD, 1)


def _yeti() -> str:
    """Shy, behind a mug of cocoa."""
    art = place(_fir(SPRUCE), -50, -20, scale=1.25) + place(_fir(), 50, -24, scale=1.2)
    art += shadow(6, 44, 50, 13) + left_and_right(shape("M14-40q16-2 14-18q-6 8-18 8z", GRAIN, 2))
    art += puff(((0, -28, 25), (-20, 4, 21), (20, 4, 21), (0, 18, 28)), WHITE, SHADE)
    art += box(-16, -38, 32, 26, 12, "#7fb2e8", 2) + eyes(0, -29, 7, 8) + line("M-6-20q6 4 12 0")
    art += left_and_right(oval(22, 42, 13, 10, "#7fb2e8", 2) + line("M34 4q-4 16-20 12"))
    art += drum(0, 20, 11, 16, RED, "#6b4234") + left_and_right(disc(14, 14, 6, "#7fb2e8", 2))
    return art + line("M-3-2q-3-3 0-6M4-2q-3-3 0-6", ROCK, 1.5) + place(_fir(), -64, 36, scale=0.8)


def _hot_tub() -> str:
    """A moose has strung lights on its antlers."""
    hide = "#8a5a3f"
    art = shadow(8, 42, 72, 19) + drum(0, 30, 62, 30, WOOD, GRAIN)
    art += line("M-44 19v27M-22 25v27M0 26v27M22 25v27M44 19v27", dark(WOOD, 0.4), 2)
    art += line("M-61 20C-48 48 48 48 61 20", SLATE, 4) + oval(0, 0, 53, 18, "#5fd0dc", 2)
    art += shape("M-24 4q0-28 24-28t24 28q-24 9-48 0z", hide, 2)
    antler = "M10-52q34 8 44-22q-6-4-9 6q0-16-8-12l-2 12q-4-14-10-8l1 14l-16 2z"
    art += left_and_right(shape(antler, GRAIN, 2) + oval(20, -44, 8, 4, hide, 2))
    art += oval(0, -42, 15, 16, hide, 2) + oval(0, -26, 18, 13, light(hide, 0.25), 2)
    art += line("M-10-45q3 3 6 0M4-45q3 3 6 0M-7-28v2M7-28v2M-5-19q5 3 10 0")
    art += line("M-50-72q22 24 50 12q28 12 50-12", FIR, 1.5)
    art += _bulbs([(-44, -65), (-29, -58), (-13, -56), (13, -56), (29, -58), (44, -65)])
    art += line("M-54-14q-7-8 0-15t0-15M56-14q-7-8 0-15t0-15", SHADE, 4)
    return art + bird(-38, 8, GOLD) + dots([(32, 4), (40, -2), (24, 11)], WHITE, 6)


def _bulbs(spots: list[tuple[int, int]]) -> str:
    return dots(spots, INK, 10) + "".join(dots(spots[i::3], PARTY[i], 7) for i in range(3))


def _gate() -> str:
    post = shadow(134, 20) + cuboid(105, 24, 46, 18, 16, ROCK, WHITE)
    post += box(118, -76, 20, 76, 4, CREAM, 2)
    post += shape("M119-8" + "l18-9v-9l-18 9zm0-18" * 3, RED)
    beam = "M-148-66Q0-92 148-66"
    art = post + place(post, -256) + tube(beam, WOOD, 9)
    art += shape("M-154-68q-2-12 14-13Q0-104 140-81q16 1 14 13q-14 3-24-4q-16 4-30-4q-20 4-36-3"
                 "q-64-4-128 0q-16 7-36 3q-14 8-30 4q-10 7-24 4z", WHITE, 2)
    art += left_and_right(line("M20-72q24 18 48 2q24 20 50 6", FIR, 3))
    art += _bulbs([(side * x, y) for side in (-1, 1)
                   for x, y in ((34, -62), (54, -61), (80, -60), (102, -56))])
    return art + disc(0, -72, 20, SPRUCE, 2) + place(snowflake(WHITE), 0, -72, scale=1.6)


def _weather() -> list[str]:
    """A blue edge keeps them in sight over snow."""
    flurry = [(-10, -8), (9, -2), (-2, 11)]
    crystal = place(snowflake("#a9c2e8"), 1, 1) + snowflake(WHITE)
    return [disc(1, 1, 4.5, "#a9c2e8", alpha=0.7) + disc(0, 0, 4, WHITE),
            place(dots(flurry, "#a9c2e8", 6, 0.7), 1, 1) + dots(flurry, WHITE, 5), crystal]


def sprites() -> list[Sprite]:
    ground = Ground("#edf4fd", _drifts, "#646d86", _slush, "#dfe8f5", "#2a75bd", FOAM,
                    face="#7f8db3", kerb="#a9bde0", shade="#4a74c4")
    blocks = [_fir(), _boulder(), _snowman(), _log_pile()]
    wilds = [_chalet(), _igloo(), _yeti(), _hot_tub()]
    return rows(ground) + scenery(blocks, wilds, _gate(), _weather())
