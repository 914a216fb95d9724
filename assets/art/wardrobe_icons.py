"""Pictures for missions, streaks, achievements, the shop and the opening of a prize."""

from badges import OLD_GOLD
from motifs import TWINKLE
from palette import BLUE, CREAM, GOLD, ORANGE, PURPLE, RED, SLATE, STEEL, TEAL, WOOD, dark, light
from svg import (
    Sprite, box, disc, dots, glow, left_and_right, line, oval, place, polar, polygon, poses, ring,
    shape, star, tube,
)


def _glints(*places: tuple[float, float, float]) -> str:
    return "".join(place(shape(TWINKLE, CREAM, 1.6), x, y, scale=size) for x, y, size in places)


def _mission() -> str:
    board = disc(0, 0, 62, dark(RED)) + disc(-2, -3, 57, RED) + disc(0, 0, 62, "none", 5)
    board += disc(0, 0, 45, CREAM, 3) + disc(0, 0, 30, RED, 3) + disc(0, 0, 14, GOLD, 3)
    board += line("M-50-18Q-43-39-24-48", light(RED, 0.6), 5)
    arrow = left_and_right(shape("M0-56L15-68V-90L0-78Z", TEAL, 4)) + tube("M0 0V-78", light(WOOD), 6, 3.6)
    return place(board + place(arrow, turn=45), -6, 7)


def _streak() -> str:
    flame = ("M4-72C8-48 34-40 34-14Q44-20 45-34C72 10 56 70 0 70"
             "C-52 70-68 22-44-18Q-40-4-30 0C-36-30-14-58 4-72Z")
    core = ("M2-60C6-30 44-10 44 28C44 54 24 70 0 70"
            "C-24 70-44 54-44 28Q-44 12-34-2Q-28 12-20 12C-24-14-14-42 2-60Z")
    inner = place(shape(core, ORANGE), 0, 10, scale=0.8) + place(shape(core, "#ffe45c"), 0, 28, scale=0.52)
    return shape(flame, RED, 5) + inner + oval(0, 51, 9, 11, CREAM)


def _rosette(frill: str, ribbon: str, metal: str, edge: str, shine: str) -> str:
    tail = shape("M2 20L30 10L50 62L31 58L20 73Z", ribbon, 4.4) + line("M20 28L32 50", light(ribbon, 0.3), 4)
    medal = shape(star(56, 47, 14), frill, 4.6) + disc(0, 0, 39, edge, 4) + disc(0, -1.5, 34, metal)
    medal += place(shape(star(28, 14), edge), 0, 4) + place(shape(star(28, 14), shine, 3), 0, 1)
    return left_and_right(tail) + place(medal, 0, -17)


def _none() -> str:
    return ring(44, 44, "#8792ab", 11) + line("M-30 30L30-30", "#8792ab", 11)


def _gift() -> str:
    spots = dots(((-52, 34), (-34, 58), (-54, 84), (36, 36), (54, 60), (36, 86)), light(PURPLE, 0.55), 12)
    carton = box(-74, -4, 148, 110, 10, dark(PURPLE)) + box(-74, -4, 132, 102, 10, PURPLE) + spots
    carton += box(-74, 0, 148, 18, 0, dark(PURPLE, 0.4)) + box(-74, -4, 148, 110, 10, "none", 6)
    ribbon = box(-16, 0, 32, 106, 0, GOLD, 5) + box(-13.5, 6, 27, 13, 0, OLD_GOLD)
    lid = box(-88, -36, 176, 42, 10, light(PURPLE, 0.2), 6) + line("M-74-23H-40", light(PURPLE, 0.7), 6)
    loop = shape("M4-44C16-98 72-112 74-70C74-44 36-38 4-44Z", GOLD, 6) + line("M36-82Q48-91 58-85", CREAM, 5)
    loop += shape("M12-47C26-70 48-76 50-64Q46-50 12-47Z", OLD_GOLD)
    bow = box(-19, -36, 38, 42, 0, GOLD, 5) + left_and_right(loop) + box(-17, -64, 34, 32, 12, light(GOLD), 6)
    glints = _glints((-104, -66, 1.7), (106, 40, 1.5), (-102, 64, 1), (102, -90, 1.1))
    return carton + ribbon + lid + bow + glints


def _beams(colour: str, start: float, spread: float, alphas: tuple[float, ...]) -> str:
    """A glow with twelve wedges of the same gradient. As one shape, they share its centre."""
    turns = (start + 30 * i for i in range(12))
    wedges = "".join(polygon(((0, 0), polar(318, a - spread), polar(318, a + spread))) for a in turns)
    return glow(190, colour, alphas) + shape(wedges, f"url(#glow{colour[1:]})")


def _rays() -> str:
    return _beams(GOLD, 0, 6, (0.5, 0.42, 0.26, 0.1, 0)) + _beams(CREAM, 15, 2.6, (0.5, 0.3, 0.14, 0.03, 0))


def sprites() -> list[Sprite]:
    earned = _rosette(RED, BLUE, GOLD, OLD_GOLD, CREAM) + _glints((-62, -58, 1.1), (64, 24, 0.9))
    unearned = _rosette(SLATE, dark(SLATE, 0.15), "#7b859c", "#636d86", dark(STEEL, 0.3))
    squares = (
        ("mission", 160, [_mission()]),
        ("streak", 160, [_streak()]),
        ("badge", 160, [earned, unearned]),
        ("none", 160, [_none()]),
        ("gift", 256, [_gift()]),
        ("rays", 640, [_rays()]),
    )
    return [sprite for kind, size, art in squares for sprite in poses(kind, size, size, art)]
