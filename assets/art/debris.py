"""Smoke and flying pieces, for things that break. `age` runs from 0 to 1."""

from collections.abc import Sequence
from random import Random

from motifs import TWINKLE
from palette import CREAM, GOLD, INK, WHITE, light
from svg import disc, place, polar, shape, star

Puff = tuple[float, float, float]


def ages(count: int) -> list[float]:
    return [i / (count - 1) for i in range(count)]


def _spread(age: float) -> float:
    """Pieces leave fast and then slow down."""
    return 1 - 0.8 * (1 - age) * (1 - age)


def billow(puffs: Sequence[Puff], colour: str, ink: float = 2) -> str:
    """Discs that merge under one outline, each with a lit crown."""
    outline = "".join(disc(x, y, r + ink, INK) for x, y, r in puffs) if ink else ""
    bodies = "".join(disc(x, y, r, colour) for x, y, r in puffs)
    crowns = (disc(x - r * 0.12, y - r * 0.18, r * 0.7, light(colour, 0.4)) for x, y, r in puffs)
    return outline + bodies + "".join(crowns)


def smoke_ring(age: float, reach: float, colour: str, ink: float = 2) -> str:
    dice = Random(5)
    size = reach * 0.42 * (1.08 - age)
    puffs = [
        (*polar(reach * _spread(age) * dice.uniform(0.75, 1), i * 40 + dice.uniform(-9, 9)),
         size * dice.uniform(0.7, 1.15))
        for i in range(9)
    ]
    return billow(puffs, colour, ink)


def scatter(pieces: Sequence[str], age: float, reach: float) -> str:
    """Each piece keeps its heading from pose to pose, tumbling and shrinking."""
    dice = Random(len(pieces))
    art = ""
    for i, piece in enumerate(pieces):
        heading = (i + dice.uniform(-0.25, 0.25)) * 360 / len(pieces)
        at = polar(reach * _spread(age) * dice.uniform(0.72, 1), heading)
        turn = heading + age * dice.uniform(-260, 260)
        art += place(piece, *at, turn, 1.1 - 0.7 * age * age)
    return art


def flash(radius: float, colour: str = GOLD) -> str:
    rays = shape(star(radius, radius * 0.55, 9), colour, 2.4)
    return rays + shape(star(radius * 0.7, radius * 0.4, 9), CREAM) + disc(0, 0, radius / 4, WHITE)


def glint(radius: float, colour: str = WHITE) -> str:
    return place(shape(TWINKLE, colour), scale=radius / 10)
