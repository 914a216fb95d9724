"""The runner's coins, and the short animations that mark an event."""

import math

from debris import ages, billow, flash, glint, scatter, smoke_ring
from palette import CREAM, GOLD, ORANGE, WHITE, WOOD, dark, light, mix
from runner_controls import CHARGED
from runner_obstacles import GRANITE
from svg import (
    Sprite, around, box, disc, glow, line, oval, place, poses, ring, shape, star, stretch,
)

COPPER = mix(GOLD, dark(ORANGE), 0.6)


def coin(frame: int) -> str:
    """Six frames make half a turn, after which a coin looks the same."""
    if frame == 3:
        return box(-5, -19.5, 10, 39, 4, GOLD, 2.4) + line("M-2-11h4M-2-4h4M-2 4h4M-2 11h4", COPPER)
    turn = math.radians(frame * 30)
    width, depth = abs(math.cos(turn)), math.copysign(3 * math.sin(turn), 3 - frame)
    face = disc(0, 0, 14, COPPER) + disc(0, 0.8, 12.8, mix(GOLD, ORANGE, 0.3))
    face += shape(star(11, 5.4), light(GOLD, 0.75))
    face += line("M-15-7A16.5 16.5 0 0 1-6-15.4", WHITE, 2)
    edge = box(-abs(depth), -19.5, 2 * abs(depth), 39, 0, COPPER, 2.6) if frame else ""
    art = edge + oval(-depth, 0, 19.5 * width, 19.5, COPPER, 2.6)
    art += box(-abs(depth), -18.2, 2 * abs(depth), 36.4, 0, COPPER) if frame else ""
    art += oval(depth, 0, 19.5 * width, 19.5, GOLD, 2.2)
    return art + place(stretch(face, width, 1), depth)


def _aura(frame: int) -> str:
    """Each frame turns a quarter of the way to the next spark, so four frames loop."""
    shell = glow(74, CHARGED, (0, 0, 0, 0.04, 0.2, 0.75, 0))
    shell += ring(61, 61, "#2fb8e8", 7) + ring(61, 61, CHARGED, 4)
    spark = line("M-30.5-52.8A61 61 0 0 1 0-61", WHITE, 5)
    spark += place(glint(13, GOLD) + glint(8), 0, -61)
    return shell + around(spark + disc(-34, -60, 2.2, WHITE), 5, frame * 18)


def _dust(age: float) -> str:
    size = (0.65, 1, 0.8, 0.4)[round(age * 3)]
    puffs = [(20 - 10 * age, 14, 8), (8 - 18 * age, 9 - 10 * age, 13),
             (-4 - 28 * age, 13 - 8 * age, 9)]
    return billow([(x, y, r * size) for x, y, r in puffs], "#fbe2b8", 0)


def _sparkle(age: float) -> str:
    reach = 13 + 17 * age
    art = ring(reach, reach, CREAM, 4 - 3 * age, 1 - 0.8 * age)
    art += around(place(glint(10 - 6 * age, GOLD) + glint(6 - 3 * age), 0, -reach), 6, 20 * age)
    return art + (glint(22 - 30 * age) if age < 0.5 else "")


def _splinters(age: float) -> str:
    plank = shape("M-14-4L9-5L15-2L10 0L13 4L-12 5L-9 1Z", WOOD, 2)
    plank += line("M-6 0H5", light(WOOD), 1.6)
    chip = shape("M-8-5L2-8L9 0L3 7L-7 5Z", GRANITE, 2) + shape("M-5-4L2-6L6-1Z", light(GRANITE))
    art = smoke_ring(age, 56, "#fbe2b8", 0) + (flash(58 - 60 * age) if age < 0.3 else "")
    return art + scatter([plank, chip, glint(8)] * 4, age, 81)


def sprites() -> list[Sprite]:
    made = poses("coin", 44, 44, map(coin, range(6)))
    made += poses("aura", 150, 150, map(_aura, range(4)))
    made += poses("dust", 80, 48, map(_dust, ages(4)))
    made += poses("sparkle", 72, 72, map(_sparkle, ages(4)))
    return made + poses("splinters", 180, 180, map(_splinters, ages(6)))
