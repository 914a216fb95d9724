"""Paths and small figures that Trail's hazards, pickups and gags share."""

from collections.abc import Iterable, Sequence

from motifs import TWINKLE
from palette import FOAM, INK, WHITE
from svg import Point, disc, line, oval, place, polar, shape

Circle = tuple[float, float, float]

SPRAY = "#a5e3fb"
MAW = "#a81e3f"
TONGUE = "#ff8da1"
DROP = "M0-8Q5-1 5 2C5 8-5 8-5 2Q-5-1 0-8Z"


def whole(*values: float) -> str:
    """Rounded numbers, as they are written in a path."""
    return " ".join(str(round(value)) for value in values).replace(" -", "-")


def spoke(radius: float, degrees: float, squash: float = 1) -> Point:
    """A whole-numbered point on an ellipse whose height is `squash` of its width."""
    x, y = polar(radius, degrees)
    return round(x), round(y * squash)


def blob(points: Sequence[Point]) -> str:
    """A smooth closed path that rounds off the corners of `points`."""
    pairs = zip(points, [*points[1:], points[0]])
    steps = [(x, y, (x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairs]
    return f"M{whole(*steps[-1][2:])}" + "".join(f"Q{whole(*step)}" for step in steps) + "Z"


def circles(items: Iterable[Circle]) -> str:
    """One path of many circles."""
    arcs = ((whole(x - r, y), round(r)) for x, y, r in items)
    return "".join(f"M{at}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0-{2 * r} 0" for at, r in arcs)


def rays(inner: float, outer: float, angles: Iterable[float], squash: float = 1) -> str:
    return "".join(f"M{whole(*spoke(inner, a, squash), *spoke(outer, a, squash))}" for a in angles)


def dashes(radius: int, count: int, share: float) -> str:
    """A circle in `count` dashes, of which `share` is drawn."""
    step = 360 / count
    starts = ((i - share / 2) * step for i in range(count))
    return "".join(f"M{whole(*polar(radius, a))}A{radius} {radius} 0 0 1 "
                   f"{whole(*polar(radius, a + step * share))}" for a in starts)


def merged(path: str, fill: str, ink: float = 2) -> str:
    """Overlapping figures with one outline round them all."""
    return line(path, INK, 2 * ink) + shape(path, fill)


def eye(x: float, y: float, r: float, gaze: Point = (0, 0), white: str = WHITE) -> str:
    return disc(x, y, r, white, 1.5) + disc(x + gaze[0], y + gaze[1], r / 2, INK)


def twinkle(x: float, y: float, scale: float, colour: str = WHITE, ink: float = 0) -> str:
    return place(shape(TWINKLE, colour, ink), x, y, scale=scale)


def shadow(x: float, y: float, rx: float, ry: float) -> str:
    return oval(x, y, rx, ry, INK, alpha=0.25)


def ripple(radius: float, alpha: float = 1, y: float = 0) -> str:
    """A ring on the water, foreshortened."""
    size = whole(radius, radius * 0.6)
    width = round(2 * radius)
    path = f"M{whole(-radius, y)}a{size} 0 0 0 {width} 0a{size} 0 0 0-{width} 0"
    return line(path, FOAM, 3, alpha)
