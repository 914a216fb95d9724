"""What the frog lands on: firm lily pads, sinking ones and springy mushrooms."""

from palette import CREAM, FOAM, GOLD, INK, PINK, RED, WHITE, mix
from svg import Sprite, disc, dots, line, oval, place, poses, ring, shape, stretch, tube
from trail_doodles import circles, dashes, rays, shadow

PAD = "M2-4L16-23C32-18 35-2 30 10Q26 22 12 25Q0 30-13 24C-40 18-40-22-10-26Q0-29 7-25Z"
RAGGED = ("M1-3L4-15L0-19L5-27Q14-27 19-22C12-14 22-7 28-13Q34-4 31 6L22 7L28 13Q24 22 14 25L9 20"
          "L6 27Q-4 29-12 25C-8 15-20 10-25 17Q-33 9-32-2L-24-3L-30-10Q-24-26-8-27L-10-18L-4-13Z")
MURK = "#2b5f6b"
WASH = "#7cc4cf"


def _pad(variant: int) -> str:
    veins = "M0 1Q12-2 23 1M0 1Q10 8 13 18M0 1Q-1 12-9 19M0 1Q-12 6-24 3M0 1Q-11-4-16-16"
    veins += "M14 0l6-6M8 9l10 1M-3 12l3 8M-14 4l-5 7M-10-7l-10-2"
    leaf = shape(PAD, "#a9dd8b") + place(shape(PAD, "#cff0ae"), -1, -2, scale=0.9)
    leaf += line(veins, "#93cc7c", 1.5) + line(PAD)
    art = place(shape(PAD, "#4f9d5a", 2), 0, 2) + place(leaf, 0, -1)
    water = shadow(3, 6, 33, 27) + line("M-36 10q4 14 18 20M22 29q10-5 14-14", FOAM, 2, 0.7)
    if variant == 0:
        return water + art + disc(-18, -12, 3, WHITE) + disc(-11, -19, 2, WHITE)
    lotus = shape("M0 5Q-11 5-12-5Q0-6 0 5Q0-6 12-5Q11 5 0 5Z", PINK, 1.5)
    lotus += shape("M0 5Q-9-3 0-12Q9-3 0 5Z", "#ffe0ee", 1.5) + disc(0, 2, 2, GOLD)
    return water + stretch(art, -1, 1) + place(lotus, 22, -18)


def _ragged_leaf(wet: float) -> str:
    """The sinker, tinted by the `wet` share of water over it. Its holes are really holes."""
    holes = circles(((-16, -11, 4), (12, 7, 5), (-3, 17, 3)))
    rim, leaf = mix("#e3e8a8", MURK, wet), mix("#5c7036", MURK, wet)
    art = line(RAGGED, mix(INK, MURK, wet), 6) + shape(RAGGED + holes, leaf)
    art += dots(((-18, 5), (12, -14), (19, 16)), mix("#8f7038", MURK, wet), 8)
    art += line("M0 0Q10-5 22-2M0 0Q5 8 4 17M0 0Q-6 8-12 10M0 0Q-8-3-18-1", mix(INK, leaf, 0.6))
    return art + line(RAGGED, rim, 2.5) + line(holes, rim, 1.5)


def _sinker(frame: int) -> str:
    if frame == 0:
        return oval(0, 2, 37, 32, FOAM, alpha=0.12) + _ragged_leaf(0)
    if frame < 3:
        side = (1, -1)[frame - 1]
        wave = ("M14-26Q2-14 12-4T6 16Q2 24 8 29", "M2-29Q-10-16 0-6T-8 14Q-12 24-4 29")[frame - 1]
        water = shape(wave + "C44 24 44-24 14-28Z", WASH, alpha=0.6) + line(wave, WHITE, 3)
        water += line("M-31-22l-4-4M-22-29l-2-5", WHITE, 3)
        leaf = place(_ragged_leaf(0.1 * frame), 0, frame, 12 * side, 0.94)
        return line(dashes(36, 5, 0.6), WHITE, 2.5) + leaf + stretch(water, side, 1)
    if frame == 3:
        froth = line(circles(((8, -9, 4), (-6, 3, 3), (15, 3, 2))), WHITE)
        return place(_ragged_leaf(0.65), 0, 3, 0, 0.8) + ring(33, 28, FOAM, 2, 0.7) + froth
    art = place(shape(RAGGED, INK, alpha=0.25) + line(RAGGED, FOAM, 2, 0.2), 0, 4, scale=0.62)
    return art + line(circles(((6, -8, 2), (-3, -1, 2))), FOAM, 1.5, 0.6)


def _cap() -> str:
    """A taut, pale bed on a spotted cap."""
    dome = "M-32 6C-34-29 34-29 32 6C28 23-28 23-32 6Z"
    art = shape(dome, "#bd2f48") + oval(-1, -2, 29, 17, RED) + oval(0, -6, 17, 10, CREAM)
    art += line("M-7-6l7-6l7 6M-6 0l6-5l6 5", RED, 3)
    art += dots(((-24, 1), (24, 1), (-9, 11), (12, 10)), WHITE, 8)
    return art + dots(((-19, 10), (22, 10), (2, 14), (-22, -9), (22, -9)), WHITE, 4) + line(dome)


def _mushroom(frame: int) -> str:
    """Its stalk is a coiled spring."""
    top, width, depth, pitch = ((-9, 1, 1, 7), (6, 1.18, 0.8, 4), (-23, 0.88, 1.08, 11))[frame]
    art = shadow(3, 23, round(29 * width), 9)
    for i in range(3):
        y = 23 - pitch * i
        art += tube(f"M-10 {y - 3}q6 8 20 0L-10 {y - 3 - pitch}", CREAM, 4, 1.5)
    art += place(stretch(_cap(), width, depth), 0, top)
    flourish = ("", rays(41, 45, (-25, 0, 180, 205)), "M-24 2v12M24 2v12")[frame]
    return art + (line(flourish, CREAM, 3) if flourish else "")


def sprites() -> list[Sprite]:
    pads = poses("pad", 80, 80, map(_pad, range(2)))
    return pads + poses("mushroom", 96, 96, map(_mushroom, range(3)))


def marsh() -> list[Sprite]:
    return poses("sinker", 80, 80, map(_sinker, range(5)))
