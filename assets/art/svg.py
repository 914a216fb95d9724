"""Builds SVG text, limited to the subset that SDL2_image can draw.

Shapes are strings, joined with `+` from back to front. `ink` is the width of
a shape's outline and `alpha` its opacity.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from palette import INK

Point = tuple[float, float]


@dataclass(frozen=True)
class Sprite:
    """One file. The origin of `art` is the centre of the picture."""

    name: str
    width: int
    height: int
    art: str

    def document(self) -> str:
        size = f'width="{self.width}" height="{self.height}"'
        centre = f"translate({num(self.width / 2)} {num(self.height / 2)})"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
            f'viewBox="0 0 {self.width} {self.height}">\n'
            f'<g transform="{centre}" stroke-linecap="round" stroke-linejoin="round">\n'
            f"{self.art}</g>\n</svg>\n"
        )


def poses(kind: str, width: int, height: int, frames: Iterable[str]) -> list[Sprite]:
    return [Sprite(f"{kind}_{i}", width, height, art) for i, art in enumerate(frames)]


def num(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"  # Adding zero turns -0 into 0.


def polar(radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return radius * math.cos(angle), radius * math.sin(angle)


def _element(tag: str, fill: str, ink: float, alpha: float) -> str:
    outline = f' stroke="{INK}" stroke-width="{num(ink)}"' if ink else ""
    opacity = f' opacity="{num(alpha)}"' if alpha < 1 else ""
    return f'<{tag} fill="{fill}"{outline}{opacity}/>\n'


def shape(path: str, fill: str, ink: float = 0, alpha: float = 1) -> str:
    return _element(f'path d="{path}"', fill, ink, alpha)


def oval(
    x: float, y: float, rx: float, ry: float, fill: str, ink: float = 0, alpha: float = 1
) -> str:
    tag = f'ellipse cx="{num(x)}" cy="{num(y)}" rx="{num(rx)}" ry="{num(ry)}"'
    return _element(tag, fill, ink, alpha)


def disc(x: float, y: float, r: float, fill: str, ink: float = 0, alpha: float = 1) -> str:
    return _element(f'circle cx="{num(x)}" cy="{num(y)}" r="{num(r)}"', fill, ink, alpha)


def box(
    x: float, y: float, w: float, h: float, r: float, fill: str, ink: float = 0, alpha: float = 1
) -> str:
    """A rectangle with corners of radius `r`."""
    tag = f'rect x="{num(x)}" y="{num(y)}" width="{num(w)}" height="{num(h)}"'
    return _element(tag + (f' rx="{num(r)}"' if r else ""), fill, ink, alpha)


def line(path: str, colour: str = INK, width: float = 2, alpha: float = 1) -> str:
    tag = f'path d="{path}" stroke="{colour}" stroke-width="{num(width)}"'
    return _element(tag, "none", 0, alpha)


def ring(rx: float, ry: float, colour: str, width: float, alpha: float = 1) -> str:
    tag = f'ellipse rx="{num(rx)}" ry="{num(ry)}" stroke="{colour}" stroke-width="{num(width)}"'
    return _element(tag, "none", 0, alpha)


def tube(path: str, colour: str, width: float, ink: float = 2) -> str:
    """A thick line with an outline."""
    return line(path, INK, width + 2 * ink) + line(path, colour, width)


def dots(points: Iterable[Point], colour: str, size: float, alpha: float = 1) -> str:
    """Many round dots in one small element."""
    return line("".join(f"M{num(x)} {num(y)}h.1" for x, y in points), colour, size, alpha)


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{num(x)} {num(y)}" for x, y in points) + "Z"


def star(outer: float, inner: float, tips: int = 5) -> str:
    radii = [outer, inner] * tips
    return polygon(polar(r, i * 180 / tips - 90) for i, r in enumerate(radii))


def place(art: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    """Scales, then turns clockwise by degrees, then moves."""
    steps = f"translate({num(x)} {num(y)})"
    steps += f" rotate({num(turn)})" if turn else ""
    steps += f" scale({num(scale)})" if scale != 1 else ""
    return f'<g transform="{steps}">\n{art}</g>\n'


def stretch(art: str, x: float, y: float) -> str:
    return f'<g transform="scale({num(x)} {num(y)})">\n{art}</g>\n'


def left_and_right(art: str) -> str:
    return art + stretch(art, -1, 1)


def top_and_bottom(art: str) -> str:
    return art + stretch(art, 1, -1)


def around(art: str, count: int, start: float = 0) -> str:
    return "".join(place(art, turn=start + i * 360 / count) for i in range(count))


def rimmed(art: str, colour: str, width: float) -> str:
    """`art` on a border made of its own ink lines, widened and recoloured."""
    inked = re.compile(f'stroke="{INK}" stroke-width="([0-9.]+)"')

    def widen(match: re.Match[str]) -> str:
        return f'stroke="{colour}" stroke-width="{num(float(match[1]) + 2 * width)}"'

    rows = art.splitlines(keepends=True)
    kept = (row for row in rows if inked.search(row) or row.startswith(("<g", "</g")))
    return inked.sub(widen, "".join(kept)) + art


def _stops(colour: str, alphas: Iterable[float]) -> str:
    values = list(alphas)
    return "".join(
        f'<stop offset="{100 * i // (len(values) - 1)}%" stop-color="{colour}" '
        f'stop-opacity="{num(alpha)}"/>'
        for i, alpha in enumerate(values)
    )


def glow(radius: float, colour: str, alphas: Iterable[float]) -> str:
    """A disc whose opacity runs through `alphas` from centre to edge. One per colour."""
    name = f"glow{colour[1:]}"
    return (
        f'<defs><radialGradient id="{name}" cx="50%" cy="50%" r="50%">'
        f"{_stops(colour, alphas)}</radialGradient></defs>\n"
    ) + disc(0, 0, radius, f"url(#{name})")


def fade(paths: Iterable[str], colour: str, alphas: Iterable[float]) -> str:
    """Shapes whose opacity runs through `alphas` from left to right. One per colour."""
    name = f"fade{colour[1:]}"
    return (
        f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="100%" y2="0%">'
        f"{_stops(colour, alphas)}</linearGradient></defs>\n"
    ) + "".join(shape(path, f"url(#{name})") for path in paths)
