"""The asteroids. They spin, so they are shaded from the rim inwards and not from one side."""

from random import Random

from debris import ages, flash, glint, scatter, smoke_ring
from palette import GOLD, INK, ORANGE, dark, light, mix
from svg import Point, Sprite, disc, dots, line, place, polar, polygon, poses, ring, shape

STONES = ("#b9a090", "#a3a4bc", "#c98f74")
CRATER = ((-8, -1), (-5, -6), (1, -7), (7, -4), (8, 2), (3, 6), (-4, 6))
NUGGET = "M-8-4L-2-9L7-6L9 3L2 9L-7 6Z"


def _outline(radius: float, dice: Random) -> list[Point]:
    """Stays near the circle that collides, with a few notches."""
    count = 9 + round(radius / 7)
    notches = dice.sample(range(0, count - 1, 3), 3)
    return [
        polar(radius * (0.8 if i in notches else dice.uniform(0.94, 1.03)),
              (i + dice.uniform(-0.27, 0.27)) * 360 / count)
        for i in range(count)
    ]


def _facets(edge: list[Point], colour: str, dice: Random) -> str:
    shares = [dice.uniform(0.64, 0.86) for _ in edge]
    top = [(x * share, y * share) for (x, y), share in zip(edge, shares)]
    sides = "".join(
        shape(polygon((edge[i - 1], edge[i], top[i], top[i - 1])),
              dark(colour, (0.14, 0.38, 0.25)[i % 3]))
        for i in range(len(edge))
    )
    return sides + shape(polygon(top), colour) + line(polygon(top), light(colour, 0.3), 1.3)


def _crater(radius: float, colour: str) -> str:
    rim = [(radius * x / 7, radius * y / 7) for x, y in CRATER]
    floor = place(shape(polygon(rim), dark(colour, 0.3)), scale=0.66)
    art = line(polygon(rim), light(colour, 0.45), 3.6) + shape(polygon(rim), dark(colour, 0.55))
    return art + floor


def _pits(radius: float, colour: str, dice: Random) -> str:
    craters = ((0.3, 0, 0.22), (0.42, 145, 0.14), (0.38, 215, 0.08), (0.55, 62, 0.06))
    art = "".join(
        place(_crater(radius * size * dice.uniform(0.8, 1.1), colour),
              *polar(radius * away, angle + dice.uniform(-20, 20)), angle)
        for away, angle, size in craters[: 3 if radius < 30 else 4]
    )
    grit = [polar(radius * dice.uniform(0.15, 0.62), dice.uniform(0, 360))
            for _ in range(round(radius / 4))]
    crack = place(line("M22-42L17-33L23-27L16-18M23-27L31-25", dark(colour, 0.6), 2),
                  scale=radius / 57)
    return place(dots(grit, dark(colour, 0.3), 2.2) + crack + art, turn=dice.uniform(0, 360))


def _lump(radius: float, colour: str, rim: str, dice: Random) -> str:
    edge = _outline(radius - 1.5, dice)
    path = polygon(edge)
    # An ink outline alone would vanish against space.
    body = line(path, rim, 7) + shape(path, dark(colour))
    return body + _facets(edge, colour, dice) + line(path, INK, 3.2)


def rock(radius: int, variant: int) -> str:
    dice, colour = Random(radius * 10 + variant), STONES[variant]
    return _lump(radius, colour, light(colour, 0.3), dice) + _pits(radius, colour, dice)


def _gold_rock() -> str:
    nugget = shape(NUGGET, mix(GOLD, ORANGE, 0.6)) + place(shape(NUGGET, GOLD), scale=0.75)
    nugget += shape("M-4-2L-1-5L4-3L0 1Z", light(GOLD, 0.75)) + line(NUGGET, INK, 1.8)
    studs = [(*polar(20.5, i * 72 + 10), i * 50, (1, 0.72, 0.9, 0.68, 0.85)[i]) for i in range(5)]
    veins = line("M0 0L12-14L9-31M0 0L16 12L27 19M0 0L-7 17L-11 30M0 0L-19-1L-30 5", GOLD, 2.4)
    art = _lump(38, "#8a7488", GOLD, Random(4)) + veins + place(nugget, scale=1.3)
    art += "".join(place(nugget, *stud) for stud in studs)
    return art + place(glint(8), 8, -9) + place(glint(6), -22, 17)


def _burst(age: float) -> str:
    outlines = ("M-10-5L-1-11L10-4L7 8L-6 9Z", "M-7-6L8-4L3 7L-6 4Z", "M-4-4L5-2L0 5Z")
    chips = [shape(outlines[i % 3], STONES[i // 2 % 3], 2) + disc(0, 0, 3 - i % 3, dark(STONES[0]))
             for i in range(11)]
    wave = ring(34 + 70 * age, 34 + 70 * age, light(GOLD), 6 - 8 * age, 0.8) if age < 0.5 else ""
    art = wave + smoke_ring(age, 48, "#b3a4c4", 0) + (flash(50 - 70 * age) if age < 0.3 else "")
    return art + scatter(chips + [glint(7, GOLD)] * 2, age, 72)


def sprites() -> list[Sprite]:
    made = poses("gold", 84, 84, [_gold_rock()]) + poses("burst", 160, 160, map(_burst, ages(6)))
    for kind, size, radius in (("small", 52, 23), ("medium", 84, 38), ("large", 124, 57)):
        made += poses(kind, size, size, (rock(radius, variant) for variant in range(3)))
    return made
