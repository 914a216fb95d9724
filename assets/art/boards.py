"""The crossing's backdrop in four seasons, drawn from its top left corner.

Scenery has no ink outline: in play, an outline means that a thing matters.
"""

import random
from dataclasses import dataclass

from palette import CREAM, FOAM, GOLD, INK, PARTY, WHITE, dark, light, mix
from svg import Point, Sprite, box, disc, dots, line, oval, place, polar, poses, ring, shape

WIDTH, HEIGHT, CELL = 1280, 704, 64
RIVER_TOP, RIVER_END, ROAD_TOP, ROAD_END = 64, 320, 384, 640


@dataclass(frozen=True)
class Season:
    grass: str
    blades: str
    water: str
    depths: str
    shore: str
    road: str
    petals: tuple[str, ...]
    flower_beds: int
    fallen_leaves: int = 0
    reed_beds: int = 0


SEASONS = (
    Season("#79c153", "#4c9a45", "#3aa3d6", "#2673b4", "#e6d19a", "#454c5c",
           (WHITE, "#ffb3d1", "#fff08a"), 8),
    Season("#62b548", "#35893c", "#2cbad3", "#1883b8", "#f7e2a4", "#50525f",
           (GOLD, "#ff7a66", WHITE), 7),
    Season("#b0ab4c", "#83803a", "#4392b8", "#2b6199", "#cfa873", "#4a4756",
           ("#fff0cf", "#c9a0e8"), 2, fallen_leaves=70),
    Season("#4a9f62", "#27744f", "#35a0a3", "#1d6a86", "#9c9462", "#3c4856",
           ("#d9bcff", "#e6fbff"), 4, reed_beds=15),
)


def _scatter(rng: random.Random, count: int, top: int, bottom: int) -> list[Point]:
    """Random points, spread evenly from left to right."""
    return [(round((i + rng.random()) * WIDTH / count), rng.randint(top, bottom))
            for i in range(count)]


def _repeat(path: str, points: list[Point]) -> str:
    """A relative path, started at each point."""
    return "".join(f"M{x:g} {y:g}{path}" for x, y in points)


def _wave(y: float, height: float, span: int, shift: int = 0) -> str:
    return f"M{-shift} {y}q{span / 2} {height} {span} 0" + f"t{span} 0" * (WIDTH // span + 2)


def _band(y: float, height: float, span: int, edge: float, shift: int = 0) -> str:
    """The area between a wave at `y` and the straight line at `edge`."""
    return f"{_wave(y, height, span, shift)}V{edge}H{-shift}Z"


def _water(season: Season, rng: random.Random) -> str:
    art = box(0, 56, WIDTH, 272, 0, season.water)
    for i, (top, end) in enumerate(((92, 292), (128, 256), (160, 226))):
        tone = mix(season.water, season.depths, 0.25 + 0.22 * i)
        art += "".join(
            shape(_band(y, 7, 96 + 14 * i, edge, 41 * i + y % 50), tone)
            for y, edge in ((top, 194), (end, 190)))
    lanes = "".join(f"M{x + rng.randint(0, 30)} {y}q11-3 22 0t22 0"
                    for y in (128, 192, 256) for x in range(-20, WIDTH, 84))
    art += line(lanes, FOAM, 1.6, 0.2)
    for top in range(RIVER_TOP, RIVER_END, CELL):
        art += line(_repeat("h34m8 0h7", _scatter(rng, 7, top + 16, top + 52)), season.depths, 3, 0.4)
        art += line(_repeat("h16m6 0h3", _scatter(rng, 8, top + 16, top + 52)), FOAM, 2.4, 0.13)
    return art + dots(_scatter(rng, 46, 84, 304), FOAM, 2, 0.35)


def _banks(season: Season, rng: random.Random) -> str:
    """The far bank shows its face and casts a shadow; the near one is a beach."""
    earth = mix(season.shore, "#6b4226", 0.7)
    art = shape(_band(76, 4, 44, 60), season.depths, alpha=0.55)
    art += line(_wave(69.5, 3, 29), FOAM, 3, 0.7) + shape(_band(67.5, 3, 29, 54), earth)
    art += dots(_scatter(rng, 70, 63, 65), light(earth, 0.3), 2.4)
    art += shape(_band(306, 6, 58, 330, 20), light(season.water, 0.3), alpha=0.5)
    art += line(_wave(311, 4, 37, 9), FOAM, 1.4, 0.45)
    art += shape(_band(315.5, 4, 37, 330), FOAM) + shape(_band(318.5, 4, 37, 334, 4), season.shore)
    return art + dots(_scatter(rng, 60, 321, 324), dark(season.shore, 0.2), 2)


def _flowers(season: Season, points: list[Point]) -> str:
    art = line(_repeat("m-6 5l6 2l6-3", points), season.blades, 2.6)
    for i, colour in enumerate(season.petals):
        heads = points[i :: len(season.petals)]
        ring_of_petals = [polar(3.2, 72 * k - 90) for k in range(5)]
        art += dots(((x + round(dx, 1), y + round(dy, 1))
                     for x, y in heads for dx, dy in ring_of_petals), colour, 4.2)
    return art + dots(points, "#ef9a24", 3.2)


def _leaves(rng: random.Random, points: list[Point]) -> str:
    outlines = ("q1-8 11-7q-1 8-11 7z", "q8-2 11 7q-9 1-11-7z", "q6-6 13 0q-7 6-13 0z")
    return "".join(
        shape("".join(_repeat(rng.choice(outlines), [at]) for at in points[i::3]), colour)
        for i, colour in enumerate(("#d9542f", "#f08c2e", "#f7cf55"))
    ) if points else ""


def _reeds(season: Season, points: list[Point]) -> str:
    stems = _repeat("q-1-8-7-13m7 13v-16m0 16q2-7 8-10m-8 10q3-9 5-15", points)
    heads = _repeat("m0-14v-5m5 5l1.5-4", points)
    return line(stems, light(season.grass, 0.3), 1.7) + line(heads, "#7a5232", 3.4) if points else ""


def _meadow(season: Season, rng: random.Random, top: int, end: int) -> str:
    """Mown squares a cell wide, and the plants between `top` and `end`."""
    mown = _repeat(f"h64V{end}h-64z", [(x, top) for x in range(top // 64 % 2 * 64, WIDTH, 128)])
    art = shape(mown, light(season.grass, 0.5), alpha=0.13)
    art += "".join(oval(x, y, rng.randint(24, 52), rng.randint(6, 10), season.blades, alpha=0.16)
                   for x, y in _scatter(rng, 11, top + 14, end - 12))
    tuft = "q-1-4-4-6m6 6v-9m2 9q1-4 4-6"
    art += line(_repeat(tuft, _scatter(rng, 30, top + 14, end - 4)), season.blades, 1.7, 0.8)
    art += line(_repeat("l-1-4m4 4l1-5", _scatter(rng, 36, top + 10, end - 4)),
                light(season.grass, 0.35), 1.5)
    beds = _scatter(rng, season.flower_beds, top + 17, end - 19)
    blooms = [(x + dx, y + rng.randint(-9, 9)) for x, y in beds for dx in (-14, 0, 15)[rng.randint(0, 1):]]
    art += dots(_scatter(rng, 40, top + 6, end - 6), season.petals[0], 2.2, 0.7)
    art += _leaves(rng, _scatter(rng, season.fallen_leaves, top + 8, end - 9))
    return art + _reeds(season, _scatter(rng, season.reed_beds, top + 24, end - 5)) \
        + _flowers(season, blooms)


def _bunting() -> str:
    art = line("M0 1" + "q80 22 160 0" * 8, CREAM, 1.6)
    for i, colour in enumerate(PARTY):
        flags = shadows = ""
        for n in range(i, WIDTH // 20, len(PARTY)):
            along = (n % 8 + 0.5) / 8
            sag, slope = 1 + 44 * along * (1 - along), 2 - 4 * along
            flag = f"l15 {2 * slope:g}l{-7.5 - slope:g} {14 - slope:g}z"
            flags += f"M{n * 20 + 2.5} {sag - slope:.1f}{flag}"
            shadows += f"M{n * 20 + 2.5} {sag - slope + 4:.1f}{flag}"
        art += shape(shadows, INK, alpha=0.2) + shape(flags, colour)
    return art


def _goal(season: Season, rng: random.Random) -> str:
    art = box(0, 0, WIDTH, 60, 0, season.grass) + _meadow(season, rng, 0, 46)
    checks: list[Point] = [(x + row * 8, 43 + row * 8) for row in (0, 1) for x in range(0, WIDTH, 16)]
    art += box(0, 41, WIDTH, 20, 0, GOLD) + box(0, 43, WIDTH, 16, 0, CREAM)
    return art + shape(_repeat("h8v8h-8z", checks), "#2b3547") + _bunting()


def _drain(road: str) -> str:
    return box(-15, -5, 30, 10, 2, light(road, 0.2)) + line(
        _repeat("v5", [(x, -2.5) for x in range(-10, 11, 5)]), INK, 2.2)


def _manhole(road: str) -> str:
    cover = disc(0, 0, 14, dark(road, 0.35)) + disc(0, 0, 12, light(road, 0.07))
    return cover + ring(8.5, 8.5, dark(road, 0.3), 1.2) + line("M-4-3h8M-5 0h10M-4 3h8", dark(road), 1.2)


def _wear(season: Season, rng: random.Random) -> str:
    worn = mix(season.road, INK, 0.45)
    tracks = [(0, y + dy) for y in range(ROAD_TOP, ROAD_END, CELL) for dy in (12, 42)]
    art = shape(_repeat(f"h{WIDTH}v10H0z", list(tracks)), mix(season.road, INK, 0.1))
    for x, y in _scatter(rng, 4, 0, 3):
        art += box(x, ROAD_TOP + y * CELL + 17, rng.randint(44, 80), 30, 5, worn, alpha=0.25)
    art += dots(_scatter(rng, 130, 392, 632), light(season.road, 0.22), 1.8, 0.6)
    art += dots(_scatter(rng, 90, 392, 632), worn, 2.2, 0.7)
    for crack in ("l9 4l5-5l11 6l8-2m-8 2l2 8", "l6-7l10 2l7-6m-17 4l-1-7"):
        art += line(_repeat(crack, _scatter(rng, 5, 410, 618)), worn, 1.4)
    for x, y in _scatter(rng, 3, 0, 3):
        art += place(_manhole(season.road), x, ROAD_TOP + y * CELL + 32)
    return art


def _kerb(y: int) -> str:
    joints = _repeat("v6", [(x, y + 1) for x in range(0, WIDTH, 32)])
    return (box(0, y - 1.5, WIDTH, 13.5, 0, INK, alpha=0.25) + box(0, y, WIDTH, 8.5, 0, "#a3a39f")
            + box(0, y, WIDTH, 5.5, 0, "#e2ddcd") + line(joints, "#8d8e8f", 1.3))


def _road(season: Season, rng: random.Random) -> str:
    art = box(0, ROAD_TOP, WIDTH, ROAD_END - ROAD_TOP, 0, season.road) + _wear(season, rng)
    dashes: list[Point] = [(x, y) for y in (448, 512, 576) for x in range(16, WIDTH, CELL)]
    art += line(_repeat("h32", dashes), mix(season.road, CREAM, 0.72), 3.6)
    art += line(f"M0 392H{WIDTH}M0 633H{WIDTH}", mix(season.road, GOLD, 0.7), 2)
    for x in range(150, WIDTH, 384):
        art += place(_drain(season.road), x, 392) + place(_drain(season.road), x + 190, 633)
    gutter = season.fallen_leaves // 3
    art += _leaves(rng, _scatter(rng, gutter, 390, 398) + _scatter(rng, gutter, 626, 634))
    return art + _kerb(ROAD_TOP - 7) + _kerb(ROAD_END - 1)


def _board(seed: int, season: Season) -> str:
    rng = random.Random(seed)
    art = box(0, 0, WIDTH, HEIGHT, 0, season.grass) + _water(season, rng) + _banks(season, rng)
    art += shape(_band(325, 4, 11, 340), season.blades) + shape(_band(327, 4, 11, 344), season.grass)
    art += _meadow(season, rng, 328, 378) + _meadow(season, rng, 648, HEIGHT)
    return place(art + _goal(season, rng) + _road(season, rng), -WIDTH / 2, -HEIGHT / 2)


def sprites() -> list[Sprite]:
    return poses("board", WIDTH, HEIGHT, (_board(*each) for each in enumerate(SEASONS)))
