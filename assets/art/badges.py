"""Small pictures for menus and the score bar."""

from cast import CLOVER
from frogs import Mood, portrait
from motifs import HEART, TWINKLE, gold_star
from palette import (
    BLUE, CREAM, GOLD, GREEN, INK, PARTY, RED, SLATE, STEEL, TEAL, WHITE, WOOD, dark, light,
)
from svg import (
    Sprite, box, disc, dots, left_and_right, line, oval, place, poses, ring, shape, star, stretch, tube,
)

OLD_GOLD = "#e0922a"


def _heart(colour: str, shine: float) -> str:
    art = shape(HEART, dark(colour)) + place(shape(HEART, colour), 0, -1.1, scale=0.86)
    art += line("M-7-3.5Q-7-6.2-4.5-6.2", WHITE, 1.4, shine) + line(HEART, INK, 1.4)
    return place(art, 0, 0.5, scale=1.72)


def _coin(metal: str, edge: str) -> str:
    art = disc(0, 0, 17, edge, 2.4) + oval(0, -1.3, 15.2, 14.4, metal) + ring(11.5, 11.5, edge, 1.5)
    art += place(shape(star(8.5, 4.2), edge), 0, 1.2) + shape(star(8.5, 4.2), light(metal, 0.7))
    return art + line("M-12.5-6Q-10-11.5-4.5-13.3", WHITE, 1.8, 0.85)


def _medal(metal: str, edge: str, ribbon: str) -> str:
    strap = shape("M6-29H21L7-2H-7Z", ribbon, 2.2) + line("M13-26.5L2-5", CREAM, 2.6)
    return left_and_right(strap) + place(_coin(metal, edge), 0, 9.5, scale=1.15)


def _trophy() -> str:
    handles = left_and_right(tube("M36-48C70-56 66-6 26-2", OLD_GOLD, 7, 3.6))
    stem = shape("M-8 12H8Q7 32 22 40H-22Q-7 32-8 12Z", OLD_GOLD, 3.6)
    cup = "M-41-58H41C41-10 28 19 0 19C-28 19-41-10-41-58Z"
    bowl = shape(cup, OLD_GOLD) + shape("M-41-58H31C31-14 20 13-4 13C-28 13-41-14-41-58Z", GOLD)
    bowl += line(cup, INK, 4) + line("M-30-44Q-29-22-22-9", CREAM, 5)
    lip = box(-46, -67, 92, 13, 6, light(GOLD), 3.8)
    base = box(-32, 39, 64, 24, 4, WOOD, 3.8) + box(-40, 60, 80, 11, 4, dark(WOOD), 3.8)
    glints = "".join(place(shape(TWINKLE, CREAM, 1.6), x, y, scale=size)
                     for x, y, size in ((-58, 18, 1.1), (60, 26, 0.8), (63, -65, 1)))
    plaque = box(-16, 45, 32, 9, 2, GOLD, 1.8)
    return handles + stem + bowl + lip + base + plaque + place(_emblem(), 0, -22) + glints


def _emblem() -> str:
    """A frog's face, embossed."""
    metal = "#c97a1e"
    art = oval(0, 4, 19, 13, metal) + left_and_right(disc(10, -9, 8, metal))
    art += left_and_right(disc(10, -9, 5, CREAM) + disc(9.5, -8.5, 2.6, metal))
    return art + line("M-10 5Q0 13 10 5", CREAM, 2.6)


def _eye() -> str:
    lid = shape("M-14 0Q0-17 14 0Q0 17-14 0Z", CREAM, 2)
    return lid + disc(0, 0, 6, BLUE, 1.5) + disc(0, 0, 2.8, INK) + disc(-2, -2.2, 1.5, WHITE)


def _lock() -> str:
    shackle = tube("M-6 0V-6C-6-14 6-14 6-6V0", STEEL, 2.8, 1.7)
    body = box(-11, -2, 22, 16, 4, OLD_GOLD, 2) + box(-10, -1, 20, 11, 3, GOLD)
    return shackle + body + disc(0, 4, 2.5, INK) + line("M0 5V9", INK, 2.2)


def _confetti() -> list[str]:
    red, gold, teal, pink, blue = PARTY
    return [
        place(box(-6, -3.5, 12, 7, 1.2, red), turn=20),
        shape(star(7.5, 3.6), gold),
        line("M-5.5 4Q-5-3 0 0T5.5-4", teal, 3.2),
        disc(0, 0, 5, pink),
        shape("M0-6L6.5 5H-6.5Z", blue),
    ]


def _oops() -> str:
    plaster = box(-15, -5.5, 30, 11, 5, "#f7cf9f", 2.2) + box(-5, -4.4, 10, 8.8, 0, "#e2a873")
    plaster += dots(((-10, -1.5), (-8.5, 2), (10, 1.5), (8.5, -2)), "#b97a45", 1.5)
    frog = portrait(CLOVER, Mood.DAZED) + place(plaster, -31, 3, 35, 0.9)
    orbit = place(ring(58, 12, GOLD, 2.4, 0.7), 0, -50, -7)
    stars = ((-56, -42, -15, 1), (-25, -63, 10, 0.7), (52, -58, 20, 1.1))
    circling = "".join(place(gold_star(11, 2.4), *at) for at in stars)
    return orbit + place(frog, 0, 6, -6, 1.1) + circling


def _purse() -> str:
    leather = "#c8643c"
    clasp = disc(-3.5, -13, 3.6, GOLD, 2) + disc(3.5, -13, 3.6, GOLD, 2)
    pouch = shape("M-11-7Q-19 3-17 11Q-15 17 0 17Q15 17 17 11Q19 3 11-7Z", leather, 2.4)
    shine = line("M-10 0Q-13 5-12 9", CREAM, 1.8, 0.7)
    return clasp + pouch + shine + box(-13, -10, 26, 6, 3, GOLD, 2) + disc(0, 6, 4.5, GOLD, 1.6)


def _wave() -> str:
    curl = "M-17 15V4Q-13-15 3-15Q14-15 16-5Q9-9 5-4Q2 1 7 5Q12 8 17 6V15Z"
    art = shape(curl, BLUE) + line("M-14 10Q-8 6-2 10T10 11", light(BLUE), 2.2)
    return art + line("M-9-5Q-5-12 3-12Q9-12 12-8.5", WHITE, 3.4) + line(curl, INK, 2.4)


def _flag() -> str:
    cloth = shape("M-10-15Q-3-18 3-14Q9-10 17-13V3Q9 6 3 2Q-3-2-10 1Z", RED, 2.4)
    return cloth + tube("M-11-14V16", CREAM, 2.6) + disc(-11, -15.5, 3, GOLD, 1.8)


def sprites() -> list[Sprite]:
    marker = shape("M-12-8.5Q0-5.5 12-8.5L0 9.5Z", GOLD, 2.4) + line("M-6-4.5L-2 1", CREAM, 1.8)
    medals = ((GOLD, OLD_GOLD, RED), ("#dbe3ee", "#909db4", BLUE), ("#e39a5c", "#a45c32", TEAL))
    squares = (
        ("heart", 40, [_heart("#ff4f64", 0.9), _heart(SLATE, 0.2)]),
        ("purse", 40, [_purse()]),
        ("flag", 40, [_flag()]),
        ("wave", 40, [_wave()]),
        ("coin", 40, [_coin(GOLD, OLD_GOLD)]),
        ("pause", 40, [left_and_right(box(3, -12, 9, 24, 3, CREAM, 2))]),
        ("trophy", 160, [_trophy()]),
        ("medal", 64, [_medal(*medal) for medal in medals]),
        ("eye", 32, [_eye()]),
        ("check", 32, [tube("M-10 1L-3 8L10-8", GREEN, 5.5)]),
        ("lock", 32, [_lock()]),
        ("arrow", 32, [shape("M0-13L12.5 1H5V13H-5V1H-12.5Z", CREAM, 2)]),
        ("confetti", 16, _confetti()),
        ("oops", 160, [_oops()]),
    )
    made = [sprite for kind, size, art in squares for sprite in poses(kind, size, size, art)]
    return made + poses("marker", 32, 24, [marker, stretch(marker, 1, -1)])
