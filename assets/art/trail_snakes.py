"""The desert's snake: on patrol, after a meal, and the track that it wears."""

import math

from palette import CREAM, FOAM, GOLD, INK, WHITE
from svg import Point, Sprite, line, oval, place, polygon, poses, rimmed, shape
from trail_doodles import MAW, TONGUE, blob, circles, eye, shadow

SCALES = "#e8403f"
STRIPE = "#ffe9a0"
BAND = "#2a2238"
TAIL, NECK = -64, 42


def _spine(x: float, phase: float, sway: float) -> float:
    """The body's y at `x`. It steadies towards the head."""
    return sway * min(1, (NECK + 4 - x) / 34) * math.sin(x / 9.5 + phase)


def _flank(x: float, side: int, phase: float, sway: float) -> Point:
    slope = math.atan(_spine(x + 0.5, phase, sway) - _spine(x - 0.5, phase, sway))
    half = side * min(8.5, 1.5 + (x - TAIL) / 4.5)
    return round(x - half * math.sin(slope)), round(_spine(x, phase, sway) + half * math.cos(slope))


def _body(phase: float, sway: float, lump: str = "") -> str:
    """`lump` is the path of a swelling, which shares the body's outline."""
    def strip(start: int, end: int, step: int) -> list[Point]:
        xs = range(start, end + 1, step)
        upper = [_flank(x, -1, phase, sway) for x in xs]
        return upper + [_flank(x, 1, phase, sway) for x in reversed(xs)]

    skin = blob(strip(TAIL, NECK + 2, 6))
    starts = range(-54, 30, 19)
    art = place(shape(skin, INK, alpha=0.25), 0, 7) + line(skin + lump, CREAM, 6)
    art += (line(lump, INK, 4) if lump else "") + shape(skin, SCALES)
    art += shape("".join(polygon(strip(x, x + 10, 5)) for x in starts), STRIPE)
    art += shape("".join(polygon(strip(x + 3, x + 7, 4)) for x in starts), BAND)
    return art + line(skin) + (shape(lump, SCALES) if lump else "")


def _head(face: str) -> str:
    skull = shape("M-14-2C-14-17 6-15 13-6Q19 1 14 7C6 15-14 15-14-2Z", SCALES, 2)
    return place(shadow(1, 9, 15, 9) + rimmed(skull, CREAM, 1.5) + face, 48, -1)


def _snake(frame: int) -> str:
    reach = (0, 6, 9, 0)[frame]
    tongue = f"M62 3h{reach}l5-3m-5 3l5 3"
    art = line(tongue, INK, 4) + line(tongue, TONGUE) if reach else ""
    face = line("M-6 5Q4 10 14 4") + shape("M4 8l2 6l3-7Z", WHITE, 1)
    face += eye(6, -10, 5, (1, 1), GOLD) + eye(-3, -7, 6, (2, 1), GOLD)
    face += line("M-9-15L1-10M5-13l6-3", INK, 3)
    return _body(frame * math.pi / 2, 11) + art + _head(face)


def _swollen(x: int, peering: bool) -> str:
    """The body round a frog at `x`, whose eyes and hands press against the skin."""
    lump = f"M{x - 26} 0q0-10 7-15c-4-18 16-20 17-7h4c1-13 21-11 17 7q7 5 7 15c0 28-52 28-52 0z"
    hands = "M-11 9v-8m0 8l-6-5m6 5l5-6M11 9v-8m0 8l6-5m-6 5l-5-6"
    stripes = "M-22-7q-4 9 1 18M22-7q4 9-1 18"
    art = line(stripes, STRIPE, 4) + line(hands, "#ffa38f", 3.5) + line("M-5-7q5-4 10 0", MAW, 2.5)
    if peering:
        art += eye(-10, -20, 7, (1, 0)) + eye(10, -20, 7, (-1, 0))
    else:
        art += line("M-15-21q2-5 7-4M6-21q2-5 7-4", "#ffa38f", 3)
    return shadow(x, 18, 26, 9) + _body(1, 6, lump) + place(art, x)


def _gulp() -> str:
    """Jaws at full stretch, with the meal's feet still showing."""
    jaws = shape("M-16 0C-16-30 8-34 18-24Q4 0 18 20C6 28-16 24-16 0Z", SCALES, 2)
    art = rimmed(jaws, CREAM, 1.5) + oval(12, -2, 9, 19, MAW, 2)
    feet = "M10-5l12-5m5-3l-5 3l6 2m-6-2l1-6M10 3l12 4m6-1l-6 1l5 5m-5-5v6"
    art += line(feet, INK, 7) + line(feet, CREAM, 3.5) + shape("M7-19l4 9l4-10Z", WHITE, 1)
    return place(art + line("M-8-19l7 4l-8 2", INK, 2.5), 45)


def _fed(frame: int) -> str:
    if frame == 0:
        return _body(1, 6) + _gulp()
    if frame == 1:
        strained = eye(7, -10, 5, (0, 0), GOLD) + eye(-3, -8, 6, (0, 0), GOLD)
        return _swollen(12, False) + _head(strained + line("M-2 7q3-3 6 0t7-2"))
    content = line("M-6-5q3-5 7 0M5-7q3-4 5 0", INK, 2.5) + oval(-8, 2, 3, 2, TONGUE)
    if frame == 2:
        return _swollen(-8, True) + _head(content + line("M-5 4Q4 11 14 3"))
    hiccup = shape(circles(((66, -32, 8), (69, -17, 3))), FOAM, 1.5)
    hiccup += line("M-42-28l-5-5M14-28l5-5M-14-39v-5", WHITE, 3)
    jolted = _swollen(-14, False) + _head(content + oval(8, 5, 4, 4, MAW, 1.5))
    return place(jolted, 0, -5) + hiccup


def _track() -> str:
    wave = "M-640 2q16-16 32 0" + "t32 0" * 39
    art = line(wave, "#6b3d22", 15, 0.13) + line(wave, "#6b3d22", 4, 0.13)
    return art + place(line(wave, CREAM, 2, 0.4), 0, 9)


def sprites() -> list[Sprite]:
    return (
        poses("snake", 160, 80, map(_snake, range(4)))
        + poses("fed", 160, 96, map(_fed, range(4)))
        + poses("track", 1280, 64, [_track()])
    )
