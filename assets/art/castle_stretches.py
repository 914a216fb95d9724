"""The landscapes along Castle's course. Each has a far and a near layer, which repeat sideways."""

import math
import random

from castle_scenery import PERIOD, crest_at, fir, hill, meadow, mountains, repeated, veil
from palette import mix
from svg import Sprite, around, box, disc, dots, line, num, oval, place, polygon, poses, shape

FOREST_HAZE = "#e6f5d8"
AUTUMN_HAZE = "#fff1cf"
SUNSET_HAZE = "#ffb98f"
LEAVES = ("#eda566", "#e68f70", "#efc06a")
CRAG = "#a97fb8"
RUIN = "#966fae"


def _far(art: str, haze: str, mist: float) -> str:
    """`art` stands on y = 0, and fades into the haze towards its foot."""
    return place(art + veil(1290, -210, 1, haze, (0, mist / 3, mist)), 0, 170)


def _ridge_at(x: float, level: float, phase: float) -> float:
    return level + 2.2 * crest_at(x, 0, phase)


def _ridge(level: float, phase: float, colour: str) -> str:
    crest = [(x, _ridge_at(x, level, phase)) for x in range(-656, 657, 8)]
    return shape(polygon([*crest, (656, 0), (-656, 0)]), colour)


def _wooded_ridge(level: float, phase: float, colour: str, size: float) -> str:
    dice = random.Random(round(level))
    count = round(PERIOD / (24 * size))
    trees = ""
    for index in range(count):
        x = -PERIOD / 2 + (index + dice.uniform(-0.3, 0.3)) * PERIOD / count
        tree = place(fir(colour), x, _ridge_at(x, level, phase) + 4 * size, scale=size * dice.uniform(0.75, 1.2))
        trees += tree
        if abs(x) > PERIOD / 2 - 20 * size:
            trees += place(tree, -math.copysign(PERIOD, x))
    return trees + _ridge(level, phase, colour)


def _waterfall() -> str:
    """A cliff that stands on the origin."""
    cliff = shape("M-170 0L-140-150L-104-176L-92-262L-44-286H40L84-268L100-196L138-160L172 0Z", "#a2c3c2")
    cliff += shape("M-170 0L-140-150L-104-176L-92-262L-44-286L-56-190L-84-130L-76 0Z", "#8fb4b9")
    cliff += shape("M-92-262L-44-286H40L84-268L88-250L40-268H-42L-94-246Z", "#8cc7a8")
    water = box(-22, -287, 46, 287, 4, "#e9fbfb") + line("M-10-270v70M8-240v90M-4-170v60M14-130v50", "#bfe6ee", 4)
    trees = "".join(place(fir("#7dbba4"), x, y) for x, y in ((-72, -274), (-46, -288), (46, -286), (70, -276)))
    return trees + cliff + water


def _forest() -> str:
    art = _wooded_ridge(-225, 1.1, "#a9d8c8", 1.1) + place(_waterfall(), 150)
    return _far(art + _wooded_ridge(-105, 3.9, "#80bfab", 1.9), FOREST_HAZE, 0.7)


def _toadstool(dice: random.Random) -> str:
    cap = shape("M-15-12Q-13-29 0-29Q13-29 15-12Z", dice.choice(("#dd9c94", "#d9b48f")))
    return box(-4, -14, 8, 20, 3, "#eef0d8") + cap + dots(((-7, -17), (1, -23), (8, -17)), "#f6f3e0", 4)


def _glade() -> str:
    dice = random.Random(6)
    moss = [(dice.uniform(-630, 630), dice.uniform(48, 70)) for _ in range(70)]
    far = hill(-6, 1.9, "#8cc7a5", lambda _: fir("#69ab96"), 1.3)
    return far + hill(28, 4.2, "#79b98f", _toadstool, 0.9) + dots(moss, "#b8e0b0", 3)


def _windmill() -> str:
    """Stands on the origin."""
    tower = shape("M-22 8L-13-70H13L22 8Z", "#fbf0d8") + shape("M-22 8L-13-70H-4L-8 8Z", "#e6cfb0")
    tower += shape("M-17-68Q0-98 17-68Z", "#cf8f72") + box(-4, -14, 11, 22, 5, "#c99c7c")
    sail = line("M0 0V-62", "#b98a6c", 3) + box(1, -62, 13, 46, 1, "#fff8e7")
    return tower + place(around(sail, 4, 25) + disc(0, 0, 4, "#b98a6c"), 0, -70)


def _barn() -> str:
    walls = shape("M-26 8V-20L0-38L26-20V8Z", "#d98f78") + box(-8, -12, 16, 20, 1, "#f7e3c4")
    return walls + line("M-30-18L0-39L30-18", "#b47a68", 5)


def _furrows(level: float, phase: float, colour: str) -> str:
    def furrow(drop: int) -> str:
        return "M" + "L".join(f"{x} {num(_ridge_at(x, level + drop, phase))}" for x in range(-656, 657, 16))

    return line("".join(furrow(drop) for drop in (16, 34, 54)), colour, 4)


def _farmland() -> str:
    art = _ridge(-215, 2.4, "#ecc9a0")
    art += "".join(place(_windmill(), x, _ridge_at(x, -160, 0.4), scale=size) for x, size in ((-230, 1), (400, 0.8)))
    art += _ridge(-160, 0.4, "#e6b983") + _furrows(-160, 0.4, "#edc892")
    art += "".join(place(_barn(), x, _ridge_at(x, -95, 4.6)) for x in (-470, 150))
    return _far(art + _ridge(-95, 4.6, "#d9bd7a") + _furrows(-95, 4.6, "#e5cd8d"), AUTUMN_HAZE, 0.55)


def _maple(dice: random.Random) -> str:
    leaves = dice.choice(LEAVES)
    crown = disc(-8, -19, 10, leaves) + disc(8, -19, 10, leaves) + disc(0, -28, 11, leaves)
    return box(-2, -14, 4, 21, 1, "#b98a6c") + crown + disc(4, -30, 6, mix(leaves, AUTUMN_HAZE, 0.3))


def _orchard() -> str:
    dice = random.Random(7)
    fallen = [(dice.uniform(-630, 630), dice.uniform(46, 70)) for _ in range(90)]
    art = hill(-12, 2.7, "#e2cc8a", _maple, 0.9) + hill(25, 5.3, "#cfc47c", _maple, 1.2)
    return art + dots(fallen[:50], LEAVES[0], 4) + dots(fallen[50:], LEAVES[1], 4)


def _crag(centre: float, height: float, half: float, colour: str) -> str:
    """Its right side catches the last of the sun."""
    west = ((-1, 0), (-0.72, 0.42), (-0.56, 0.38), (-0.4, 0.78), (-0.26, 0.7))
    east = ((-0.08, 1), (0.14, 0.94), (0.3, 0.6), (0.46, 0.68), (0.66, 0.3), (1, 0))
    spine = ((0.5, 0), (0.2, 0.36), (0.04, 0.62))

    def outline(points: tuple[tuple[float, float], ...]) -> str:
        return polygon((centre + across * half, -up * height) for across, up in points)

    return shape(outline(west + east), colour) + shape(outline(east + spine), mix(colour, SUNSET_HAZE, 0.35))


def _watchtower() -> str:
    """Stands on the origin, with a light in its window."""
    walls = shape("M-20 0L-16-96H-24V-124H-14V-114H-5V-124H5V-114H14V-124H24V-96H16L20 0Z", RUIN)
    pennant = line("M0-124V-154", RUIN, 2) + shape("M0-154L24-147L0-140Z", "#e88aa0")
    return pennant + walls + box(-4, -84, 8, 18, 4, "#ffe2a0")


def _viaduct(arches: int) -> str:
    """Runs to the right from the origin."""
    arch = "M{x} 0V-132h65V0h-11V-88a21.5 21.5 0 0 0-43 0V0Z"
    spans = "".join(arch.format(x=64 * index) for index in range(arches))
    return shape(spans, RUIN) + box(-4, -140, 64 * arches + 8, 10, 1, mix(RUIN, SUNSET_HAZE, 0.25))


def _crags() -> str:
    far = "".join(_crag(x, height, 190, "#c796bd") for x, height in ((-520, 250), (-90, 280), (230, 215), (520, 180)))
    near = "".join(_crag(x, height, half, CRAG) for x, height, half in ((-330, 325, 210), (330, 270, 180)))
    towers = "".join(place(_watchtower(), x, -100) + box(x - 20, -101, 40, 101, 0, RUIN) for x in (-170, 190))
    return _far(repeated(far + near) + place(_viaduct(5), -150) + towers, SUNSET_HAZE, 0.6)


def _menhir(dice: random.Random) -> str:
    lean = dice.randint(-8, 8)
    stone = shape("M-9 8L-8-20L-2-29L7-24L10 8Z", "#9580b4") + shape("M3 8L2-22L7-24L10 8Z", "#b893b8")
    return place(stone, turn=lean)


def _moor() -> str:
    dice = random.Random(8)
    heather = [(dice.uniform(-630, 630), dice.uniform(46, 70)) for _ in range(110)]
    art = hill(-14, 3.6, "#c99cb8", lambda _: fir("#a583b2"), 0.9) + hill(24, 0.9, "#b08db6", _menhir, 1.1)
    patches = "".join(oval(x, 60, 60, 6, "#bd96bf") for x in range(-520, 600, 270))
    return art + patches + dots(heather, "#e8b8dc", 3)


def sprites() -> list[Sprite]:
    near = (place(art, 0, -10) for art in (meadow(), _glade(), _orchard(), _moor()))
    far = (mountains(), _forest(), _farmland(), _crags())
    return poses("mountains", 1284, 340, far) + poses("hills", 1284, 170, near)
