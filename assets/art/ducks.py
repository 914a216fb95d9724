"""The duck shoot: its cork gun, sight and icon, and the list of all its sprites."""

import marsh
import toy_duck
from palette import CREAM, GOLD, INK, RED, STEEL, WHITE, WOOD, dark, light
from svg import (
    Sprite, around, box, disc, dots, line, place, polar, poses, ring, shape, star, tube,
)

CORK = "#e3b273"
CLOUDS = (
    ((-78, 24), (-30, 40), (26, 33), (76, 22)),
    ((-52, 20), (-12, 29), (38, 37)),
    ((-80, 17), (-44, 27), (0, 21), (42, 29), (82, 18)),
)


def _cork() -> str:
    plug = "M-9-9Q0-13 9-9L6.5 10Q0 13-6.5 10Z"
    shade = shape("M4-10.5L9-9L6.5 10L3 11.3Z", dark(CORK, 0.18))
    pores = dots(((-4, -2), (1, 2), (-2.5, 6.5), (3, -3)), dark(CORK, 0.45), 1.8)
    top = shape("M-9-9Q0-13 9-9Q0-4-9-9Z", light(CORK, 0.6))
    return shape(plug, CORK) + shade + top + pores + line(plug, INK, 1.8)


def _gun() -> str:
    stock = shape("M-7-24H7L6 2Q12 14 13 28Q2 34-9 29Q-4 12-7-2Z", WOOD, 2.2)
    stock += line("M-1 8Q1 16-1 24", light(WOOD), 2.2)
    trigger = tube("M6-17C19-18 19-2 6-3", GOLD, 2, 1.5)
    stripes = shape("M-7-32L7-38V-44L-7-38ZM-7-45L7-51V-57L-7-51Z", CREAM)
    barrel = box(-7, -62, 14, 42, 0, RED) + stripes + box(-7, -62, 14, 42, 0, "none", 2.2)
    bell = shape("M-7-59Q-8-65-13-70H13Q8-65 7-59Z", GOLD, 2.2)
    bands = box(-9, -26, 18, 7, 2.5, GOLD, 2) + disc(0, -10, 2.4, STEEL, 1.3)
    string = tube("M-8-79C-28-72-24-36-9-23", CREAM, 1.3, 1)
    return string + trigger + stock + barrel + place(_cork(), 0, -76) + bell + bands


def _sight() -> str:
    """Dark, pale and red together, so that one of them stands out on anything."""
    layers = ((INK, 9), (WHITE, 6), (RED, 2.8))
    ticks = "M0-30V-14M0 30V14M-30 0H-14M30 0H14"
    art = "".join(ring(23, 23, colour, width) + line(ticks, colour, width)
                  for colour, width in layers)
    return art + disc(0, 0, 4, WHITE, 1.5) + disc(0, 0, 2, RED)


def _puff(frame: int) -> str:
    reach, size = ((8, 9), (16, 11), (25, 8), (32, 4))[frame]
    lumps = [polar(reach, 360 * i / 7 + 9 * frame) for i in range(7)]
    smoke = dots(lumps, INK, 2 * size + 3, 0.55) + dots(lumps, CREAM, 2 * size)
    if frame == 0:
        smoke = shape(star(30, 13, 8), GOLD, 1.8) + smoke
    if frame == 1:
        smoke += disc(0, 0, 10, CREAM) + around(line("M0-32V-37", CREAM, 3), 7, 22)
    return smoke + place(_cork(), 2 * frame, 2 * frame**2, 30 + 55 * frame, 0.9 - 0.13 * frame)


def _icon() -> str:
    scene = box(-78, -58, 156, 116, 16, "#7ccbf3")
    scene += place(marsh.cloud(CLOUDS[1]), 46, -38, scale=0.3)
    scene += shape("M-78 28Q-40 12 0 28T78 24V42H-78Z", "#8fd0a0")
    grass = "".join(f"l5-{8 + i * 5 % 7}l8 {8 + i * 5 % 7}" for i in range(12))
    scene += shape(f"M-78 42{grass}Q78 58 62 58H-62Q-78 58-78 42Z", marsh.BANK, 1.6)
    duck = place(toy_duck.flying(toy_duck.PAINTS[0], 1), -16, -8, -8, 0.92)
    frame = box(-78, -58, 156, 116, 16, "none", 3)
    return scene + duck + place(_sight(), 44, 17, scale=0.8) + frame


def _flock() -> list[str]:
    frames: list[str] = []
    for paint in toy_duck.PAINTS:
        frames += [toy_duck.flying(paint, frame) for frame in range(4)]
        frames += [toy_duck.startled(paint), toy_duck.tumbling(paint)]
    return frames


def sprites() -> list[Sprite]:
    return (
        poses("sky", 1280, 704, map(marsh.sky, (marsh.MORNING, marsh.ALARM)))
        + poses("reeds", 1280, 200, [marsh.reeds()])
        + poses("cloud", 260, 110, map(marsh.cloud, CLOUDS))
        + poses("stump", 150, 70, [marsh.stump()])
        + poses("duck", 112, 96, _flock())
        + poses("feathers", 180, 180, map(toy_duck.burst, range(6)))
        + poses("puff", 80, 80, map(_puff, range(4)))
        + poses("sight", 72, 72, [_sight()])
        + poses("shell", 28, 28, [place(_cork(), scale=1.08)])
        + poses("gun", 180, 180, [_gun()])
        + poses("icon", 160, 120, [_icon()])
    )
