"""The rows that every land of Trail has: safe ground, road, water, and the banks between."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from palette import INK, dark, light, mix
from svg import Sprite, box, line, poses, shape

Spots = list[tuple[int, int]]
Marks = Callable[[Random, str], str]  # Flat details to lie on a row of the given colour.


@dataclass(frozen=True)
class Ground:
    safe: str
    safe_marks: Marks
    road: str
    road_marks: Marks
    dashes: str
    water: str
    foam: str
    face: str  # The earth or wall under the safe ground.
    kerb: str
    built: bool = False  # Banks are straight masonry, not an overhanging edge.
    shade: str = "#3a1f4d"  # What the safe ground darkens towards.


def scatter(dice: Random, count: int, reach: int = 22) -> Spots:
    """Points spread along a row, one in each of `count` stretches."""
    step = 1240 // count
    return [(-630 + i * step + dice.randrange(step), dice.randint(-reach, reach))
            for i in range(count)]


def stamp(spots: Spots, mark: str) -> str:
    """One path with the relative path `mark` at every spot."""
    return "".join(f"M{x} {y}{mark}" for x, y in spots)


def _repeat(x: int, y: int, step: int, mark: str) -> str:
    """One path with `mark`, which must end where it began, every `step` along a row."""
    return f"M{x} {y}" + f"{mark}m{step} 0" * ((640 - x) // step + 1)


def uprights(x: int, y: int, step: int, height: int) -> str:
    return f"M{x} {y}" + f"v{height}m{step} {-height}" * ((640 - x) // step + 1)


def band(top: int, height: int, colour: str, alpha: float = 1) -> str:
    """Wider than the row, so that no edge is left half covered at any scale."""
    return box(-648, top, 1296, height, 0, colour, alpha=alpha)


def _safe(ground: Ground, pose: int) -> str:
    colour = mix(ground.safe, ground.shade, 0.05 * (pose % 2))
    checker = _repeat(-672 + 64 * (pose % 2), -36, 128, "h64v72h-64z")
    art = band(-36, 72, colour) + shape(checker, mix(colour, ground.shade, 0.03))
    return art + ground.safe_marks(Random(pose + 11), colour)


def _road(ground: Ground, pose: int) -> str:
    art = band(-36, 72, ground.road) + ground.road_marks(Random(pose + 5), ground.road)
    return art + (line("M-654-29" + "h28m36 0" * 21, ground.dashes, 3) if pose else "")


def _water(ground: Ground, pose: int) -> str:
    dice = Random(pose + 2)
    deep, bright = mix(ground.water, "#14286e", 0.14), mix(ground.water, ground.foam, 0.13)
    swell = "q40-9 80 0t80 0" * 9 + "v13" + "q-40 7-80 0t-80 0" * 9 + "z"
    art = band(-36, 72, ground.water) + shape(f"M{-660 - 70 * pose} 7{swell}", deep)
    art += line(stamp(scatter(dice, 9, 22), "h44m-26 5h38"), bright, 5)
    ripples = stamp(scatter(dice, 13, 21), "q6 6 12 0q6 6 12 0")
    art += line(ripples, mix(ground.water, ground.foam, 0.5), 2)
    return art + line(stamp(scatter(dice, 8, 25), "h6m5 0h1"), ground.foam, 2, 0.6)


def _hem(y: int, top: int, edge: str) -> str:
    """A strip from `top` down to an `edge` that repeats every 80 pixels."""
    return f"M-680 {top}V{y}{edge * 17}V{top}z"


def _overhang(ground: Ground, y: int, depth: int) -> str:
    """The safe ground's ragged edge, hanging over what lies under it."""
    edge = f"q9 {depth} 18 0q13 {depth + 2} 26 0q7 {depth - 1} 14 0q11 {depth + 1} 22 0"
    under = shape(_hem(y + 2, y, edge), dark(ground.face, 0.45))
    return under + shape(_hem(y, y - 3, edge), mix(ground.safe, ground.shade, 0.13))


def _coping(ground: Ground, y: int) -> str:
    return band(y, 5, ground.kerb) + line(uprights(-640, y + 1, 32, 3), dark(ground.kerb), 1)


def _shore(ground: Ground) -> str:
    art = band(0, 16, INK, 0.2) + shape(_hem(10, 0, "q10 5 20 1t20 0q12 4 22 0t18-1"), ground.foam)
    art += band(-4, 13, ground.face) + band(6, 3, dark(ground.face, 0.4))
    if ground.built:
        joints = "M-640 2H640" + uprights(-632, -2, 16, 4) + uprights(-640, 2, 16, 4)
        return art + line(joints, dark(ground.face, 0.4), 1) + _coping(ground, -8)
    stones = stamp([(x, y + 4) for x, y in scatter(Random(1), 22, 1)], "h4")
    return art + line(stones, light(ground.face, 0.25), 3) + _overhang(ground, -4, 5)


def _kerb(ground: Ground) -> str:
    art = band(0, 10, INK, 0.12) + band(0, 7, INK, 0.2)
    if not ground.built:
        return art + band(-3, 7, ground.kerb) + _overhang(ground, -4, 3)
    art += band(-1, 5, dark(ground.kerb, 0.36)) + _coping(ground, -5)
    return art + line(uprights(-640, 0, 32, 3), dark(ground.kerb, 0.6), 1)


def _lip(ground: Ground) -> str:
    if ground.built:
        return band(-4, 3, INK, 0.35) + _coping(ground, -2)
    edge = "q12-3 24 0q8-2 16 0q20-4 40 0"
    return shape(_hem(-3, 0, edge), INK, alpha=0.3) + shape(_hem(-1, 2, edge), light(ground.safe))


def rows(ground: Ground) -> list[Sprite]:
    made = poses("grass", 1280, 64, (_safe(ground, pose) for pose in range(4)))
    made += poses("road", 1280, 64, (_road(ground, pose) for pose in range(2)))
    made += poses("water", 1280, 64, (_water(ground, pose) for pose in range(2)))
    return made + poses("bank", 1280, 32, [_shore(ground), _kerb(ground), _lip(ground)])
