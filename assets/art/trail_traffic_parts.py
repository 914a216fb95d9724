"""Parts that Trail's vehicles are assembled from. The front is to the right.

A vehicle is drawn as its near side, standing on y = 26. Its depth runs straight up the screen.
A profile is a list of corners, "x,y x,y ...", clockwise from bottom left to bottom right.
"""

import math

from palette import CREAM, INK, RED, SLATE, STEEL, WHITE, dark, light
from svg import Point, box, disc, dots, line, oval, place, shape

GLASS = "#bfeaff"
IVORY = "#f6e9d2"
LIT = "#ffe58a"
LAMP = "#fff6b8"
TYRE = "#343a4d"
IRON = "#49526b"
OUTLINE = 2.4


def corners(profile: str) -> list[Point]:
    pairs = (pair.split(",") for pair in profile.split())
    return [(int(x), int(y)) for x, y in pairs]


def _towards(start: Point, end: Point, distance: float) -> tuple[int, int]:
    share = min(0.5, distance / math.dist(start, end))
    return (round(start[0] + (end[0] - start[0]) * share),
            round(start[1] + (end[1] - start[1]) * share))


def rounded(points: list[Point], radius: float) -> str:
    """A closed path in whole numbers, with every corner rounded."""
    path = ""
    for i, (x, y) in enumerate(points):
        ax, ay = _towards((x, y), points[i - 1], radius)
        bx, by = _towards((x, y), points[(i + 1) % len(points)], radius)
        path += f"{'L' if i else 'M'}{ax} {ay}q{x - ax} {y - ay} {bx - ax} {by - ay}"
    return path.replace(" -", "-") + "Z"


def solid(profile: str, colour: str, depth: int = 20, radius: int = 6, top: str = "") -> str:
    """A profile given depth: a near side in `colour`, under a sunlit or `top`-coloured roof."""
    side = corners(profile)
    whole = rounded([side[0], *((x, y - depth) for x, y in side[1:-1]), side[-1]], radius)
    face, roof = rounded(side, radius), top or light(colour, 0.36)
    (left, floor), right = side[0], side[-1][0]
    bevel = place(shape(face, light(roof, 0.65)), 0, -2)
    return (shape(whole, roof) + bevel + shape(face, dark(colour, 0.07))
            + line(f"M{left + 4} {floor - 3}H{right - 4}", dark(colour, 0.3), 5)
            + line(whole, INK, OUTLINE))


def slab(left: int, right: int, roof: int, floor: int, colour: str, depth: int = 20,
         radius: int = 4, top: str = "") -> str:
    """A box whose near side runs from `roof` down to `floor`."""
    width, height = right - left, floor - roof
    return (box(left, roof - depth, width, height + depth, radius, top or light(colour, 0.42))
            + box(left, roof, width, height, min(radius, height // 2), dark(colour, 0.07))
            + box(left, roof - depth, width, height + depth, radius, "none", OUTLINE))


def tray(left: int, right: int, roof: int, colour: str, depth: int = 20) -> str:
    """The hollow in an open top: a cockpit or a load bed."""
    return box(left, roof - depth + 4, right - left, depth - 6, 4, dark(colour, 0.6))


def shadow(length: int) -> str:
    return (box(-length // 2 - 3, -4, length + 6, 36, 14, INK, alpha=0.14)
            + box(-length // 2 + 1, -2, length - 2, 31, 11, INK, alpha=0.22))


def wheels(*axles: int, radius: int = 10, hub: str = CREAM, knobbly: bool = False) -> str:
    """Near wheels, each with its tread showing above it."""
    r = radius
    art = box(-r, -r - 4, 2 * r, 2 * r + 4, r, INK, OUTLINE) + disc(0, 0, r - 1, TYRE)
    if knobbly:
        lugs = (math.radians(angle) for angle in range(0, 360, 36))
        spots = [(round((r - 1) * math.cos(a)), round((r - 1) * math.sin(a))) for a in lugs]
        art += dots(spots, "#737d99", 3)
    art += disc(0, 0, r // 2 + 0.5, hub) + disc(0, 0, r // 6 + 1, dark(hub, 0.55))
    return "".join(place(art, x, 25 - r) for x in axles)


def far_wheels(*axles: int, radius: int = 10, depth: int = 22) -> str:
    top = 21 - 2 * radius - depth
    return "".join(box(x - radius, top, 2 * radius, 2 * radius + 4, radius, TYRE, OUTLINE)
                   for x in axles)


def track(left: int, right: int, hub: str = STEEL) -> str:
    """A caterpillar track."""
    count = (right - left - 4) // 14
    rollers = [(left + 9 + (right - left - 18) * i // (count - 1), 16) for i in range(count)]
    return (box(left, 4, right - left, 21, 10, INK, OUTLINE)
            + box(left + 1, 8, right - left - 2, 16, 8, SLATE)
            + dots(rollers, INK, 13) + dots(rollers, hub, 9) + dots(rollers, INK, 3))


def pane(profile: str, glass: str = GLASS) -> str:
    return shape(rounded(corners(profile), 3), glass, 1.6)


def windscreen(x: int, y: int, run: int, drop: int, depth: int = 18, glass: str = GLASS) -> str:
    """Glass on a slope whose near top corner is at (x, y)."""
    art = shape(f"M{x} {y - 2}v{5 - depth}l{run} {drop}v{depth - 5}Z", glass, 1.6)
    return art + line(f"M{x + 3} {y + 8 - depth + drop // 5}l{run // 3} {drop // 3}", WHITE, 2)


def windows(left: int, count: int, width: int, y: int, height: int, glass: str = GLASS) -> str:
    starts = range(left, left + count * (width + 4), width + 4)
    glints = "".join(f"M{x + 4} {y + 7}l4-4" for x in starts)
    return "".join(box(x, y, width, height, 3, glass, 1.6) for x in starts) + line(glints, WHITE)


def lamps(half: int, y: int = 2, depth: int = 17) -> str:
    """Both headlamps, the near tail lamp and the bumpers of a body `half` long each way."""
    heads = oval(half - 4, y - depth, 3, 4, LAMP, 1.6) + oval(half - 4, y, 4, 5, LAMP, 1.6)
    bumpers = box(half - 11, 12, 11, 6, 3, STEEL, 1.6) + box(-half, 12, 10, 6, 3, STEEL, 1.6)
    return heads + box(-half, y - 2, 5, 7, 2, RED, 1.6) + bumpers


def headlamp(x: int, y: int) -> str:
    return oval(x, y, 4, 5, LAMP, 1.6)


def gleam(path: str) -> str:
    return line(path, WHITE, 3, 0.6)


def beacon(x: int, y: int, colour: str) -> str:
    return (disc(x, y - 4, 10, colour, alpha=0.3)
            + shape(f"M{x - 5} {y}v-4a5 5 0 0 1 10 0v4Z", colour, 1.6)
            + disc(x - 1, y - 5, 2, WHITE))


def puffs(x: int, y: int, colour: str = WHITE) -> str:
    """Exhaust that trails back from (x, y)."""
    return disc(x - 3, y - 3, 3, colour, alpha=0.8) + disc(x - 11, y - 6, 5, colour, alpha=0.6)


def crate(x: int, y: int, size: int, colour: str) -> str:
    """A braced box whose near bottom left corner is at (x, y)."""
    brace = f"M4-4L{size - 4} {4 - size}M4 {4 - size}L{size - 4}-4"
    return place(slab(0, size, -size, 0, colour, 13, 2) + line(brace, dark(colour, 0.4)), x, y)


def barrel(x: int, y: int, colour: str, lid: str) -> str:
    """An upright drum that stands on (x, y)."""
    art = shape("M-11-24v20a11 6 0 0 0 22 0v-20Z", colour, OUTLINE)
    art += line("M-10-15q10 7 20 0M-10-8q10 7 20 0", dark(colour, 0.45))
    return place(art + oval(0, -24, 11, 7, lid, OUTLINE), x, y)


def lorry_cab(colour: str, driver: str, glass: str = GLASS, top: str = "") -> str:
    """The front 46 of a long vehicle, with `driver` at its window."""
    return (solid("50,18 50,-24 80,-24 95,-2 95,18", colour, top=top)
            + windscreen(81, -23, 11, 16, 19, glass) + pane("55,-1 55,-20 77,-20 88,-1", glass)
            + place(driver, 69, -10, scale=0.8) + gleam("M56-39h16") + line("M57 5h6")
            + headlamp(92, 5) + box(85, 13, 11, 6, 3, STEEL, 1.6))


def vent(left: int, right: int) -> str:
    """A louvred housing on a roof."""
    louvres = "".join(f"M{x}-38v3" for x in range(left + 6, right - 3, 5))
    return slab(left, right, -33, -29, "#8f9bb3", 8, 2, "#dde6f2") + line(louvres, SLATE, 1.6)


def chassis(left: int, right: int) -> str:
    return box(left, 6, right - left, 10, 3, IRON, OUTLINE)
