"""Castle's enemies. Each is drawn standing on y = 0, then moved to the foot of its picture."""

from collections.abc import Callable
from enum import Enum, auto

from motifs import gold_star
from palette import CREAM, GOLD, INK, ORANGE, PINK, RED, SLATE, STEEL, WHITE, dark, light
from svg import (
    Sprite, disc, dots, line, oval, place, polar, polygon, poses, shape, stretch, tube,
)

SHELL = "#e2453f"
HIDE = "#4c4266"
QUILL = "#8450c4"
FUR = "#f3d2a2"


class Temper(Enum):
    CALM = auto()
    ANGRY = auto()
    DAZED = auto()


def _eye(temper: Temper, lid: str) -> str:
    if temper is Temper.DAZED:
        return disc(0, 0, 5.6, WHITE, 1.5) + line("M-2.6-2.6L2.6 2.6M2.6-2.6L-2.6 2.6", INK, 1.8)
    if temper is Temper.ANGRY:
        glare = disc(0, 0, 6, "#ffe45c", 1.5) + disc(1.8, 1, 2.6, RED) + disc(2, 1, 1.3, INK)
        return glare + line("M-6-7L7-2", INK, 3.4)
    ball = disc(0, 0, 5.6, WHITE, 1.5) + disc(2, 1, 2.5, INK)
    return ball + shape("M-5.2-2.2C-4-7 5-7 5.6-0.6Z", lid, 1.5)


def _steam(x: float, y: float) -> str:
    return place(tube("M-5-1L-7-5M0-2V-7M5-1L7-5", ORANGE, 1.8, 1.2), x, y, 15)


def _beetle(stride: int, temper: Temper) -> str:
    feet = ((-17, stride), (-6, -stride), (5, stride))
    legs = "".join(tube(f"M{x}-12l{s - 2} 5l{s / 2} 4h3", HIDE, 2.4, 1.5) for x, s in feet)
    dome = "M-26-11C-29-48 14-50 14-11Q-6-7-26-11Z"
    shell = shape(dome, dark(SHELL, 0.25))
    shell += shape("M-22-17C-22-46 12-47 13.5-17Q-4-13-22-17Z", SHELL)
    shell += line("M-12-35Q-17-26-15-15M-2-37Q-4-26-2-14", GOLD, 3) + line(dome, INK, 2.2)
    shell += line("M3-33Q7-30 8-26", light(SHELL, 0.7), 2.4)
    horn = shape("M18-26Q25-30 24-41Q33-31 26-19Z", CREAM, 1.8)
    head = oval(16, -18, 11.5, 11, HIDE, 2) + place(_eye(temper, light(HIDE, 0.2)), 17, -20)
    if temper is Temper.ANGRY:
        head += shape("M15-12L27-14L24-7Z", CREAM, 1.4) + _steam(12, -43)
    else:
        head += shape("M19-11L22-6L24-12Z", CREAM, 1.2)
    return legs + shell + horn + head


def _quills(length: float, colour: str) -> str:
    """Two banks of spines, with the bald spot between them."""
    art = ""
    for angle in (160, 182, 204, 226, 246, 316, 294):
        spine = polygon((polar(17, angle - 19), polar(length, angle), polar(17, angle + 19)))
        neck = length - 6
        tip = polygon((polar(neck, angle - 4), polar(length, angle), polar(neck, angle + 4)))
        art += shape(spine, colour) + shape(tip, CREAM) + line(spine, INK, 1.7)
    return art


def _stalker(stride: int, temper: Temper) -> str:
    angry = temper is Temper.ANGRY
    coat = "#b03a78" if angry else QUILL
    feet = "".join(oval(x, -4, 6.5, 3.1, FUR, 1.8) for x in (-9 + stride, 7 - stride))
    body = disc(0, 0, 18.5, coat, 2) + line("M-5-3l-7-3M-6 5l-7-1M-2 11l-7 2", light(coat), 1.8)
    bald = shape("M-6.5-17C-5-23 5-23 6.5-17Q0-11-6.5-17Z", PINK, 1.6)
    bald += oval(-1, -18.4, 2, 1, CREAM)
    quills = stretch(_quills(30 if angry else 28, dark(coat, 0.15)), 0.95, 1.1)
    back = place(quills + body + bald, -2, -22)
    face = shape("M1-20C1-32 14-33 18-25Q22-21 28-21C26-10 16-6 9-7Q1-10 1-20Z", FUR, 1.8)
    face += disc(27.5, -21, 3.2, INK) + disc(1.5, -27, 3.6, FUR, 1.6)
    grin = "M9-15Q16-13 23-15Q15-5 9-15Z" if angry else "M9-15Q15-13 22-15Q14-9 9-15Z"
    return feet + back + face + shape(grin, WHITE, 1.3) + place(_eye(temper, coat), 12, -23)


def _stilts(stride: int, colour: str) -> str:
    paths = (
        f"M-8-21L{-25 + stride / 2}-31L{-32 + stride}-3h-2",
        f"M-2-19L{-10 - stride / 2}-13L{-11 - stride}-3h-3",
        f"M6-19L{22 + stride / 2}-14L{30 + stride}-3h3",
    )
    return "".join(tube(path, colour, 2.2, 1.5) for path in paths)


def _skater(stride: int, temper: Temper) -> str:
    legs = stretch(_stilts(-stride, SLATE), 0.72, 1) + _stilts(stride, ORANGE)
    hull = "M-29-28C-16-40 8-40 12-27C8-14-16-16-29-28Z"
    armour = shape(hull, dark(STEEL, 0.35)) + shape("M-29-28C-16-40 8-40 12-27Q-8-22-29-28Z", STEEL)
    armour += line("M-17-34Q-14-28-17-22M-7-36Q-3-28-7-19M3-35Q7-28 3-20", INK, 1.5)
    armour += line(hull, INK, 2) + dots(((-20, -29), (-10.5, -31), (-0.5, -31)), WHITE, 2.4)
    plume = shape("M15-39C16-51 2-52-3-44Q6-46 9-37Z", RED, 1.7)
    head = shape("M25-29L36-23L23-22Z", ORANGE, 1.6) + disc(17, -29, 10.5, SLATE, 2)
    helm = shape("M6-26C3-44 27-44 29-33L14-34L12-23Z", light(STEEL, 0.4), 1.8)
    steam = _steam(28, -43) if temper is Temper.ANGRY else ""
    return legs + armour + plume + head + helm + place(_eye(temper, STEEL), 20, -28) + steam


def _foe(kind: str, width: int, height: int, draw: Callable[[int, Temper], str]) -> list[Sprite]:
    halo = ((-16, -35), (1, -41), (18, -36))
    stars = "".join(place(gold_star(5.5, 1.3), x, y, x) for x, y in halo)
    frames = (
        draw(3, Temper.CALM),
        draw(-3, Temper.CALM),
        draw(4, Temper.ANGRY),
        stretch(draw(0, Temper.DAZED), 1, 0.55) + stars,
    )
    return poses(kind, width, height, (place(art, 0, height / 2) for art in frames))


def sprites() -> list[Sprite]:
    return (
        _foe("beetle", 64, 56, _beetle)
        + _foe("stalker", 64, 64, _stalker)
        + _foe("skater", 80, 56, _skater)
    )
