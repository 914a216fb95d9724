"""The wind-up tin duck, and the bits that fly off it."""

from dataclasses import dataclass

from motifs import gold_star
from palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, RED, STEEL, TEAL, WHITE, dark, light
from svg import (
    disc, dots, left_and_right, line, oval, place, polar, polygon, rimmed, shape, star, stretch,
    tube,
)

BODY = "M-46-9Q-36-3-26-8C-10-16 20-14 30 0C42 18 28 38-2 38C-30 38-44 20-46-9Z"
WING = "M5-7C-4-14-22-11-38-8Q-38-1-30 0Q-33 7-23 7Q-23 14-13 12C-2 14 13 4 5-7Z"
# The wing's turn and breadth through one beat.
BEAT = ((68, 1), (18, 0.85), (-52, 1), (-12, 0.7))


@dataclass(frozen=True)
class Paint:
    body: str
    head: str
    wing: str
    beak: str


PAINTS = (
    Paint("#ffd83d", "#ffd83d", RED, ORANGE),
    Paint("#ff7fae", PINK, TEAL, GOLD),
    Paint("#7a62e0", "#8f78f0", GOLD, ORANGE),
)


def _key(breadth: float) -> str:
    """Points up. It seems to turn as its bow narrows."""
    bow = left_and_right(disc(7.5, 0, 7.5, INK, 4.4)) + left_and_right(disc(7.5, 0, 7.5, STEEL))
    bow += left_and_right(disc(8, 0, 2.9, INK)) + line("M-12-3Q-10-6-6-5.5", WHITE, 1.5)
    return tube("M0 4V-16", STEEL, 4.4) + place(stretch(bow, breadth, 1), 0, -20)


def _body(paint: Paint) -> str:
    tin = shape(BODY, dark(paint.body, 0.2))
    tin += place(stretch(shape(BODY, paint.body), 0.95, 0.84), 0, -1.5)
    breast = shape("M31 4C37 16 31 30 17 34C11 24 16 8 31 4Z", light(paint.body, 0.7))
    seam = line("M-39 14Q-18 31 13 25", dark(paint.body, 0.45), 1.4)
    rivets = dots(((-30, 24.5), (-19, 29.5), (-7, 31.5), (5, 31.5)), light(paint.body, 0.7), 2.8)
    return tin + breast + seam + rivets + line(BODY, INK, 2.6)


def _wing(paint: Paint, turn: float, breadth: float) -> str:
    quills = line("M-29 0L-12-2M-22 7L-9 4", dark(paint.wing, 0.4), 1.6)
    blade = shape(WING, paint.wing, 2.4) + quills + line("M-28-6Q-14-9-5-7", light(paint.wing, 0.6))
    screw = disc(0, 0, 4.2, STEEL, 1.6) + line("M-2-2L2 2", INK, 1.3)
    return place(stretch(blade, 1, breadth) + screw, 0, 9, turn)


def _head(paint: Paint, eye: str, gape: float) -> str:
    jaw = place(shape("M0-1H17Q17 7 0 6Z", dark(paint.beak, 0.15), 2.2), 14, 5, gape)
    bill = place(shape("M-1-8Q6-3 17-5C24-4 22 3 14 3H-1Q-4-2-1-8Z", paint.beak, 2.2), 14, 3,
                 -gape / 2)
    tuft = shape("M-6-17Q-13-21-11-25Q-4-25-1-21Q1-26 6-25Q6-21 4-17Z", paint.wing, 2)
    skull = disc(0, 0, 19, dark(paint.head, 0.15)) + disc(0.5, -1.8, 17, paint.head)
    skull += disc(0, 0, 19, "none", 2.6) + line("M-13-6Q-11-12-5-14", light(paint.head, 0.75), 2.6)
    return tuft + jaw + skull + oval(-3, 8, 4.6, 3, "#ff6f7f") + bill + place(eye, 4, -4)


def _duck(paint: Paint, back: str, wing: tuple[float, float], head: str) -> str:
    paddle = shape("M0-3L-5 2L-15 1L-12 6L-14 10L-3 8L5 0Z", paint.beak, 2)
    feet = place(paddle, 6, 34) + place(paddle, -12, 33, 10)
    collar = tube("M3-5Q14 6 29-1", CREAM, 4)
    return back + feet + _body(paint) + collar + head + _wing(paint, *wing)


def flying(paint: Paint, frame: int) -> str:
    eye = oval(0, 0, 6, 7, WHITE, 1.6) + disc(1.7, 0, 3.8, INK) + disc(0.6, -1.6, 1.4, WHITE)
    key = place(_key((1, 0.7, 0.35, 0.7)[frame]), -22, -10, -28)
    head = place(_head(paint, eye, (0, 4, 14, 4)[frame]), 16, -19)
    return rimmed(_duck(paint, key, BEAT[frame], head), CREAM, 1.5)


def _spring() -> str:
    return tube("M0 2L-6-3L6-7L-6-12L6-16L-6-21L0-24", STEEL, 2.4, 1.6)


def startled(paint: Paint) -> str:
    eye = oval(0, -1, 8.5, 9.5, WHITE, 1.8) + disc(0, -1, 2, INK)
    works = place(_spring() + place(_key(1), 0, -17, 12, 0.7), -21, -8, -32)
    head = place(_head(paint, eye, 38), 15, -18, -14)
    stars = place(gold_star(6.5), 46, 25, 15) + place(gold_star(5), -46, 33, -10)
    return rimmed(_duck(paint, works, (-35, 1.1), head), CREAM, 1.5) + stars


def tumbling(paint: Paint) -> str:
    eye = disc(0, 0, 7.5, WHITE, 1.6)
    eye += line("M0 0C2.5-1 3 2.7 0 2.7C-4.2 2.5-3.7-3.7 .4-3.7Q4.5-3.7 5 .5", INK, 1.6)
    head = place(_head(paint, eye, 20), 20, -15, 8)
    duck = _duck(paint, place(_spring(), -20, -9, -38), (12, 1), head)
    rush = line("M-44-34V-12M42-38V-20M49-22V-6", CREAM, 2.6, 0.9)
    return rush + rimmed(place(duck, 0, -3, 104, 0.84), CREAM, 1.7)


def _feather(colour: str) -> str:
    vane = shape("M0 10C-9 5-7-8 0-14C7-8 7-3 3 0L6 1Q5 8 0 10Z", colour, 1.8)
    return vane + line("M0-6V14", INK, 1.4)


def _cog(colour: str) -> str:
    tooth = ((7, -17), (10.5, -10), (10.5, 10), (7, 17))
    teeth = polygon(polar(r, 60 * i + turn) for i in range(6) for r, turn in tooth)
    return shape(teeth, colour, 1.8) + disc(0, 0, 2.8, INK)


def burst(frame: int) -> str:
    bits = (_feather(CREAM), _cog(STEEL), _feather(GOLD), gold_star(9), _feather(PINK),
            _cog(ORANGE), _feather(CREAM), gold_star(9), _feather(BLUE), _cog(STEEL),
            _feather(TEAL), gold_star(9))
    reach = (26, 46, 60, 69, 74, 76)[frame]
    size = (0.8, 1.05, 1.1, 1, 0.75, 0.45)[frame]
    art = ""
    if frame < 2:
        flash = shape(star(42, 22, 9), GOLD, 2) + shape(star(28, 15, 9), CREAM)
        art = place(flash, turn=20 * frame, scale=1 - 0.35 * frame)
    for i, bit in enumerate(bits):
        x, y = polar(reach * (1, 0.7, 0.92, 0.8)[i % 4], 30 * i + 8)
        art += place(bit, x, y + 0.3 * frame**2, 30 * i + 98 + 24 * frame * (-1) ** i, size)
    return art
