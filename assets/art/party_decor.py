"""Lights, flags and reeds, which dress both the pond and the stage."""

import math
from collections.abc import Iterable, Sequence

from palette import CREAM, GOLD, INK, PARTY, dark, light
from svg import Point, Sprite, box, disc, dots, line, num, oval, place, polygon, poses, shape, tube

WIDTH, HEIGHT = 1280, 704
LAMPLIGHT = "url(#lamp)"
_LAMP = (
    '<defs><radialGradient id="lamp" cx="50%" cy="50%" r="50%">'
    '<stop offset="0%" stop-color="#ffd98a" stop-opacity=".6"/>'
    '<stop offset="45%" stop-color="#ffc46a" stop-opacity=".2"/>'
    '<stop offset="100%" stop-color="#ffc46a" stop-opacity="0"/></radialGradient></defs>\n'
)


def backdrop(kind: str, art: str) -> list[Sprite]:
    """`art` is measured from the top left corner, and may be filled with `LAMPLIGHT`."""
    return poses(kind, WIDTH, HEIGHT, [_LAMP + place(art, -WIDTH / 2, -HEIGHT / 2)])


def downward(name: str, top: tuple[str, float], bottom: tuple[str, float]) -> str:
    """Defines the fill `url(#name)`, from one colour and opacity down to another."""
    stops = "".join(
        f'<stop offset="{offset}%" stop-color="{colour}" stop-opacity="{num(alpha)}"/>'
        for offset, (colour, alpha) in ((0, top), (100, bottom))
    )
    ends = 'x1="0%" y1="0%" x2="0%" y2="100%"'
    return f'<defs><linearGradient id="{name}" {ends}>{stops}</linearGradient></defs>\n'


def whole(points: Iterable[Point]) -> list[Point]:
    """Scenery needs no fractions of a pixel, which would double its size."""
    return [(round(x), round(y)) for x, y in points]


def _along(start: Point, end: Point, sag: float, share: float) -> Point:
    x, y = (a + (b - a) * share for a, b in zip(start, end))
    return x, y + 4 * sag * share * (1 - share)


def _cord(start: Point, end: Point, sag: float) -> str:
    points = (*start, *_along(start, end, 2 * sag, 0.5), *end)
    return line("M{} {}Q{} {} {} {}".format(*map(num, points)), INK, 2.4)


def bunting(start: Point, end: Point, sag: float, count: int) -> str:
    flags = [""] * len(PARTY)
    for i in range(count):
        (x0, y0), (x1, y1) = (_along(start, end, sag, (i + edge) / count) for edge in (0.1, 0.9))
        tip = ((x0 + x1) / 2 - (y1 - y0), (y0 + y1) / 2 + (x1 - x0))
        flags[i % len(PARTY)] += polygon(whole(((x0, y0), (x1, y1), tip)))
    cloth = "".join(shape(path, colour, 2) for path, colour in zip(flags, PARTY) if path)
    return cloth + _cord(start, end, sag)


def string_lights(start: Point, end: Point, sag: float, count: int) -> str:
    hooks = whole(_along(start, end, sag, (i + 0.5) / count) for i in range(count))
    bulbs = [(x, y + 7) for x, y in hooks]
    art = "".join(disc(x, y, 24, LAMPLIGHT) for x, y in bulbs)
    art += _cord(start, end, sag) + dots(bulbs, INK, 15)
    for i, colour in enumerate(PARTY):
        art += dots(bulbs[i :: len(PARTY)], light(colour, 0.25), 11.5)
    return art + dots(bulbs, CREAM, 5)


def lantern(x: float, y: float, colour: str, scale: float = 1) -> str:
    paper = oval(0, 0, 17, 15, colour, 2.2) + oval(0, 0, 11, 12.5, light(colour, 0.5))
    paper += oval(0, 0, 5, 9, CREAM) + line("M-4-14Q-14 0-4 14M4-14Q14 0 4 14", dark(colour), 1, 0.6)
    caps = box(-7, -18, 14, 5, 2, GOLD, 1.8) + box(-6, 13, 12, 5, 2, GOLD, 1.8)
    return place(disc(0, 0, 72, LAMPLIGHT) + paper + caps, x, y, scale=scale)


def blades(roots: Iterable[Point], height: float, leans: Sequence[float]) -> str:
    """The path of a fan of leaves at each root."""
    path = ""
    for x, y in whole(roots):
        for lean in leans:
            rise = round(height * math.cos(lean) * (0.85 + 0.15 * math.sin(x + 9 * lean)))
            reach = round(height * math.sin(lean))
            side = 1 if lean > 0 else -1
            path += f"M{num(x - 4 * side + reach // 5)} {num(y)}q0 {-rise * 2 // 3} {reach} {-rise}"
            path += f"q{8 * side - reach * 2 // 3} {rise // 2} {9 * side - reach} {rise}z"
    return path


def reeds(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    stalks = tube("M-3 0L-11-56M4 0L13-66", "#7fb857", 1.6, 1.5)
    heads = tube("M-9-42L-11-55M10-49L13-65", "#b06a3c", 6, 1.8)
    back = shape(blades([(0, 0)], 54, (-0.55, 0.05, 0.6)), "#2f8455", 1.8)
    front = shape(blades([(0, 2)], 36, (-0.85, 0.85, -0.2)), "#55ab5c", 1.8)
    return place(back + stalks + heads + front, x, y, turn, scale)
