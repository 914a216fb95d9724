"""Lights, warnings, pickups and the short animations that mark an event."""

from motifs import TWINKLE, bubble, gold_star
from palette import CREAM, FOAM, GOLD, INK, ORANGE, RED, TEAL, WHITE, light
from svg import (
    Sprite, around, disc, dots, fade, glow, left_and_right, line, oval, place, polar, polygon,
    poses, ring, shape, star,
)

LAMPLIGHT = "#ffe9a8"
SPRAY = "#a5e3fb"
DROP = "M0 8C-2 3-4.5 0-4.5-3C-4.5-9 4.5-9 4.5-3C4.5 0 2 3 0 8Z"


def _beam() -> str:
    """A few nested cones soften the edge; more would show as bands."""
    cones = (f"M-96-{w / 7:.1f}L95-{w}V{w}L-96 {w / 7:.1f}Z" for w in (47, 38, 29))
    return fade(cones, LAMPLIGHT, (0.34, 0.24, 0.14, 0.06, 0))


def _horn(lit: bool) -> str:
    sign = "M0-21L22 18H-22Z"
    rim, face = (RED, GOLD) if lit else (GOLD, CREAM)
    art = glow(32, GOLD, (0.9, 0.8, 0.5, 0)) if lit else ""
    art += line(sign, INK, 12) + line(sign, rim, 7) + shape("M0-17L18.5 16H-18.5Z", face)
    art += shape("M-3-6Q0-9 3-6L1.6 5H-1.6Z", INK, 1) + disc(0, 11, 2.8, INK)
    return art + (left_and_right(line("M16-17l5-6M22-8l7-3", CREAM, 3)) if lit else "")


def fly(frame: int) -> str:
    wing = oval(0, -8, 5, 8.5, FOAM, 1.4) + line("M0-3V-11", SPRAY, 1.3)
    wings = left_and_right(place(wing, 2, 1, (68, 112)[frame]))
    body = oval(0, 4, 5.5, 8, "#3d4a6b", 1.6) + line("M-3 4q3 1.5 6 0M-2 8q2 1 4 0", TEAL, 1.4)
    eye = disc(3.2, -6, 3.6, WHITE, 1.3) + disc(3, -6.4, 1.6, INK)
    return wings + body + left_and_right(line("M2-9q1-4 4-4", INK, 1.2) + eye)


def _pickup(frame: int) -> str:
    halo = glow(24, GOLD, (1, 0.95, 0.85, 0.55, 0)) + disc(0, 0, 15, light(GOLD, 0.55), alpha=0.8)
    glints = around(place(shape(TWINKLE, WHITE), 0, -19, scale=0.42), 2, (38, -38)[frame])
    return halo + ring(17.5 + frame, 17.5 + frame, CREAM, 1.3, 0.9) + fly(frame) + glints


def _ripples() -> list[str]:
    marks = (
        "M-24 0q6-6 12 0t12 0t12 0t12 0",
        "M-22-3q7 5 14 0q7 5 14 0M-4 5q6 4 12 0q6 4 12 0",
        "M-20 1q10-6 20-1t14-1M20-2h3M-8 7h12",
    )
    return [line(mark, FOAM, 2.2, 0.55) for mark in marks]


def _crown_of_water(radius: float) -> str:
    lobe = "".join(
        "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*polar(radius * 0.45, a - 20), *polar(radius, a))
        for a in range(40, 361, 40))
    path = f"M{radius} 0{lobe}Z"
    return line(path, WHITE, 7) + shape(path, WHITE) + place(shape(path, SPRAY), 0, 0, 20, 0.68)


def _splash(frame: int) -> str:
    reach, alpha = (16, 28, 39, 48, 55, 60)[frame], (1, 1, 0.9, 0.7, 0.45, 0.22)[frame]
    art = disc(0, 0, reach, FOAM, alpha=alpha * 0.22)
    art += ring(reach, reach, WHITE, 5 - frame * 0.6, alpha)
    if frame > 2:
        art += ring(reach * 0.6, reach * 0.6, FOAM, 2.4, alpha)
        art += bubble(-7, 4 - frame * 2, 8 - frame) + bubble(9, 7 - frame, 6.5 - frame)
    else:
        art += _crown_of_water((19, 33, 29)[frame]) + disc(0, 0, 4 + frame * 3.5, "#2f8fc7")
    if 0 < frame < 5:
        drop = shape(DROP, FOAM, 1.4) + disc(-1.2, -4, 1.4, WHITE)
        size, far = (1, 1.1, 0.85, 0.5)[frame - 1], (39, 48, 54, 57)[frame - 1]
        art += around(place(drop, 0, -far, scale=size), 7, 12)
        art += around(disc(0, -far * 0.86, size * 2.6, WHITE), 7, 38)
    return art


def _puff(radius: float, alpha: float) -> str:
    return disc(0, radius * 0.16, radius, "#d9d2c0", alpha=alpha) \
        + disc(0, -radius * 0.08, radius * 0.86, CREAM, alpha=alpha)


def _burst(size: float) -> str:
    radii = (50, 28, 42, 26, 52, 29, 40, 25, 49, 28, 44, 26, 53, 27, 41, 28, 47, 26)
    path = polygon(polar(r * size, i * 20 + 8) for i, r in enumerate(radii))
    return (shape(path, ORANGE, 3) + place(shape(path, GOLD), scale=0.76)
            + place(shape(star(24, 13, 8), WHITE), scale=size))


def _bump(frame: int) -> str:
    art = ""
    if frame >= 2:
        radius, alpha = (15, 14, 10, 6)[frame - 2], (1, 0.95, 0.7, 0.4)[frame - 2]
        puff = _puff(radius, alpha)
        art += "".join(place(puff, *polar(13 + 6 * frame, a)) for a in range(0, 360, 45))
    if frame < 4:
        art += place(_burst((0.55, 1.08, 0.9, 0.42)[frame]), turn=frame * 9)
    if frame < 2:
        return art + around(line(f"M0-{36 + frame * 16}v-8", CREAM, 3.5), 9, 18)
    size = (10, 10, 8, 5)[frame - 2]
    return art + around(place(gold_star(size, 2), 0, -38 - frame * 3.6, frame * 25), 5, frame * 8)


def _dust(frame: int) -> str:
    radius, alpha = (5, 6.5, 5.2, 3)[frame], (0.85, 0.7, 0.5, 0.28)[frame]
    reach = (15, 21, 25, 28)[frame]
    puffs = "".join(place(_puff(radius * (1, 0.7)[i % 2], alpha), *polar(reach, 36 * i))
                    for i in range(10))
    return puffs + dots((polar(reach + 2, 72 * i + 18) for i in range(5)), CREAM, 2, alpha)


def _sparkle(frame: int) -> str:
    reach, size = (13, 25, 34, 41)[frame], (0.7, 1.15, 0.9, 0.5)[frame]
    twinkle = shape(TWINKLE, GOLD) + place(shape(TWINKLE, WHITE), scale=0.6)
    art = glow(26 + 7 * frame, LAMPLIGHT, (0.8 - 0.24 * frame, 0.3 - 0.08 * frame, 0))
    art += "".join(place(twinkle, *polar(reach, 60 * i + frame * 7), scale=size) for i in range(6))
    art += dots((polar(reach * 0.8, 60 * i + 30) for i in range(6)), WHITE, 4 * size)
    return art + (place(twinkle, scale=(2, 1.3)[frame]) if frame < 2 else "")


def sprites() -> list[Sprite]:
    firefly = glow(12, "#e8ff7a", (1, 0.6, 0.2, 0)) + disc(0, 0, 2.2, "#fdffe0")
    return (
        poses("beam", 192, 96, [_beam()])
        + poses("glow", 256, 256, [glow(128, LAMPLIGHT, (0.55, 0.45, 0.28, 0.13, 0.04, 0))])
        + poses("horn", 64, 64, [_horn(True), _horn(False)])
        + poses("fly", 48, 48, map(_pickup, range(2)))
        + poses("ripple", 64, 24, _ripples())
        + poses("firefly", 24, 24, [firefly])
        + poses("splash", 128, 128, map(_splash, range(6)))
        + poses("bump", 128, 128, map(_bump, range(6)))
        + poses("dust", 64, 64, map(_dust, range(4)))
        + poses("sparkle", 96, 96, map(_sparkle, range(4)))
    )
