"""What the frog collects on the trail, and the flourishes of taking it and of hopping."""

from palette import CREAM, GOLD, PINK, WHITE
from svg import Sprite, around, box, dots, left_and_right, line, oval, place, poses, shape, stretch
from trail_doodles import rays, shadow, twinkle, whole

BRASS = "#d98a1f"
PALE_GOLD = "#ffeb99"
WRAPPING = "#8a5cf0"
FROG_HEAD = "M-8-1C-11-10-1-11-1-5H1C1-11 11-10 8-1C14 10-14 10-8-1Z"


def _coin(frame: int) -> str:
    rx, edge = ((17, 0), (12, 4), (3, 6), (12, -4))[frame]
    side = f"M{whole(edge / 2, -18)}h{-edge}a{rx} 18 0 0 {int(edge < 0)} 0 36h{edge}Z"
    art = shape(side, BRASS, 2) if edge else ""
    face = oval(0, 0, 13, 14, PALE_GOLD) + oval(1, 1, 12, 13, "#ffd84d") + shape(FROG_HEAD, BRASS)
    face += line("M-5-5v1M5-5v1M-4 2q4 3 8 0", PALE_GOLD, 2)
    art += place(oval(0, 0, rx, 18, GOLD, 2) + stretch(face, rx / 17, 1), edge / 2)
    glint = twinkle(-11, -21, 0.7) if frame == 0 else ""
    return shadow(2, 21, rx // 2 + 6, 4) + place(art, 0, -7) + glint


def _gem(frame: int) -> str:
    outline = "M-12-25H12L23-11L0 17L-23-11Z"
    art = shadow(2, 24, 13, 4) + line(outline, WHITE, 7) + shape(outline, "#f04fb0")
    art += shape("M9-11H23L0 17Z", "#a82a94") + shape("M-23-11H23L12-25H-12Z", PINK)
    art += shape("M-9-11H9L0 17Z", "#ff7ac8") + shape("M-12-25L-9-11H9L0-25L-9-11H-23Z", "#ffd9ee")
    art += line(outline)
    if frame:
        return art + shape("M3-24h7L-9 4l-3-4Z", WHITE, alpha=0.7) + twinkle(14, -23, 1.2)
    return art + twinkle(-13, -20, 0.6) + twinkle(19, 6, 0.5)


def _gift(frame: int) -> str:
    body = box(-19, -22, 38, 26, 3, WRAPPING, 2) + shape("M-18-16H18V3H12V-9H-18Z", "#6540c4")
    body += dots(((-12, -3), (11, -2)), CREAM, 4) + box(-4, -16, 8, 20, 0, GOLD, 1.5)
    lid = box(-22, -38, 44, 25, 4, WRAPPING, 2) + box(-21, -37, 42, 15, 3, "#b79aff")
    lid += shape("M-4-38h8v6h18v5H4v14h-8v-14h-18v-5h18Z", GOLD, 1.5)
    lid += left_and_right(shape("M0-31C6-52 26-42 14-32Q8-29 0-31Z", GOLD, 2)
                          + line("M4-33l7-4", BRASS, 3)) + oval(0, -31, 4, 4, PALE_GOLD, 2)
    art = place(body + place(lid, 0, -2 * frame), 0, 16, (-5, 6)[frame])
    return shadow(3, 21, 24, 7) + art + twinkle((24, -24)[frame], -28, 0.6)


def _sparkle(frame: int) -> str:
    reach, size = (14, 27, 35, 41)[frame], (0.7, 1.1, 0.9, 0.5)[frame]
    art = line(rays(reach * 0.7, reach * 1.1, range(30, 390, 60)), WHITE, 4 - frame)
    art += around(twinkle(reach, 0, size, GOLD, 1.5), 6)
    return art + (twinkle(0, 0, (2.6, 1.5)[frame]) if frame < 2 else "")


def _dust(frame: int) -> str:
    reach, size = (18, 27, 33, 37)[frame], (0.7, 1, 0.85, 0.5)[frame]
    alpha = (0.9, 0.85, 0.6, 0.3)[frame]
    puff = "M-8 6C-16 4-13-5-7-4C-6-13 7-13 8-4C15-4 15 6 8 6Q0 10-8 6Z"
    cloud = line(puff, "#8f8574", 3, alpha / 2) + shape(puff, CREAM, alpha=alpha)
    side = place(cloud, reach, 14 - frame * 2, scale=size)
    return left_and_right(side + place(cloud, reach // 2, 20 + frame * 2, scale=size * 0.6))


def sprites() -> list[Sprite]:
    return (
        poses("coin", 48, 64, map(_coin, range(4)))
        + poses("gem", 56, 72, map(_gem, range(2)))
        + poses("gift", 64, 80, map(_gift, range(2)))
        + poses("sparkle", 96, 96, map(_sparkle, range(4)))
        + poses("dust", 96, 96, map(_dust, range(4)))
    )
