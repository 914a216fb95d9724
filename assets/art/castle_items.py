"""What Castle's hero collects or passes: crates, coins, power-ups, flowers and flags."""

from motifs import HEART, TWINKLE
from palette import (
    BLUE, CREAM, FOAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, STEEL, TEAL, WHITE, WOOD,
    dark, light,
)
from svg import (
    Sprite, around, box, disc, dots, glow, left_and_right, line, oval, place, polar, polygon,
    poses, rimmed, ring, shape, stretch, tube,
)

COPPER = "#e58a4e"
LEAF = "#3fa74f"
SPIN = (1, 0.7, 0.3, -0.7)  # A coin's width in each pose; negative once it has turned over.
CROWN = "M-9 6L-11-6L-5-1L0-9L5-1L11-6L9 6Z"


def lily(petal: str, pad: str, ink: float = 1.6) -> str:
    """The kingdom's emblem: a water lily on its pad, about 36 wide."""
    one = "M0 0C-7-6-6-15 0-21C6-15 7-6 0 0Z"
    fan = ((-66, 0.85), (66, 0.85), (-33, 0.95), (33, 0.95), (0, 1))
    bloom = "".join(place(shape(one, petal, ink), 0, 8, turn, size) for turn, size in fan)
    return oval(0, 9, 15, 4.6, pad, ink) + bloom


def _crate(wood: str, panel: str, emblem: str) -> str:
    art = box(-31, -31, 62, 62, 5, dark(wood, 0.2)) + box(-31, -31, 62, 57, 5, wood)
    art += box(-23, -23, 46, 46, 3, panel, 1.6) + box(-22, -22, 44, 4, 0, dark(panel, 0.2))
    art += line("M-8-21V21M8-21V21", dark(panel, 0.2), 1.4)
    art += line("M-13-27H13", light(wood, 0.6), 2)
    bracket = shape("M-30.8-16V-26Q-30.8-30.8-26-30.8H-16V-22L-22-16Z", light(wood, 0.45), 1.6)
    art += around(bracket + disc(-24, -24, 1.9, dark(wood, 0.5)), 4)
    return art + box(-30.8, -30.8, 61.6, 61.6, 5, "none", 2.4) + emblem


def _blocks() -> list[str]:
    full = _crate(GOLD, "#dd8f24", place(lily(CREAM, LEAF), scale=1.08))
    glint = shape("M-29 8L8-29H19L-29 19ZM-27 25L25-27L27-24L-24 27Z", WHITE, alpha=0.4)
    glint += place(shape(TWINKLE, WHITE), 19, -19, scale=1.15)
    return [full, full + glint, _crate("#9c8d7e", "#6f635f", lily("#84776f", "#84776f", 0))]


def _spun(rim: str, face: str, metal: str) -> list[str]:
    """The rim slides out from behind the face as the coin turns, to show its thickness."""
    frames = []
    for width in SPIN:
        depth = 3.4 * (1 - abs(width)) * (1 if width > 0 else -1)
        edge = stretch(line(rim, INK, 4.4 / abs(width) ** 0.7), width, 1)
        side = stretch(shape(rim, dark(metal, 0.3)), width, 1)
        back = place(edge, -depth) + place(edge, depth) + place(side, -depth) + side
        frames.append(back + place(stretch(shape(rim, metal) + face, width, 1), depth))
    return frames


def _penny() -> list[str]:
    pad = shape("M0 0L3-7.4A8 8 0 1 1-3-7.4Z", dark(COPPER, 0.3))
    face = ring(10.4, 10.4, light(COPPER, 0.4), 1.5) + place(pad, turn=30, scale=0.9)
    face += line("M-10-4A11 11 0 0 1-4-10", CREAM, 2.2)
    return _spun("M-13.5 0A13.5 13.5 0 0 1 13.5 0A13.5 13.5 0 0 1-13.5 0Z", face, COPPER)


def _crown() -> list[str]:
    face = disc(0, 0, 14, "#e39c22") + shape(CROWN, light(GOLD, 0.7), 1.3)
    face += line("M-15-6L-12.5-11L-6-15", WHITE, 2)
    return _spun(polygon(polar(18.5, 22.5 + 45 * i) for i in range(8)), face, GOLD)


def _jewel() -> list[str]:
    gem = "#c95cf0"
    face = shape("M0-16L14 0L0 16L-14 0Z", gem, 1.4) + shape("M0-15L-13 0H0Z", light(gem, 0.5))
    face += shape("M0 15L13 0H0Z", dark(gem, 0.35)) + shape("M0-8L7 0L0 8L-7 0Z", light(gem, 0.25))
    face += place(shape(TWINKLE, WHITE), -4, -5, scale=0.55)
    setting = "M-2-21Q0-23 2-21L20-2Q22 0 20 2L2 21Q0 23-2 21L-20 2Q-22 0-20-2Z"
    return _spun(setting, face, "#e8f2fb")


def _life() -> str:
    heart = shape(HEART, dark(RED, 0.2), 1.1) + place(shape(HEART, RED), -0.3, -0.9, scale=0.84)
    return place(heart + line("M-7-3.5Q-7-6.4-4.4-6.4", CREAM, 1.4), scale=1.9)


def _spring() -> str:
    coil = tube("M-9 15L9 11L-9 6L9 1L-9-3", STEEL, 3, 1.7)
    arrow = shape("M0-20L15-5H-15Z", GREEN, 2) + line("M-7-9L0-16", CREAM, 1.8)
    return coil + box(-14, 15, 28, 5.5, 2.5, ORANGE, 2) + arrow


def _shield() -> str:
    path = "M0-20Q8-15 17-15C18 4 12 14 0 20C-12 14-18 4-17-15Q-8-15 0-20Z"
    field = shape(path, BLUE) + shape("M0-20Q8-15 17-15C18 4 12 14 0 20Z", dark(BLUE, 0.2))
    return shape(path, "#e8f2fb", 2) + place(field, scale=0.78) + shape(TWINKLE, CREAM)


def _bubble(pose: int) -> str:
    skin = glow(43, TEAL, (0.04, 0.06, 0.1, 0.2, 0.55)) + ring(43, 43, dark(BLUE), 4, 0.7)
    skin += ring(42.5, 42.5, FOAM, 2) + line("M-32-15A35 35 0 0 1-14-32", WHITE, 4, 0.85)
    glints = around(place(shape(TWINKLE, WHITE), 37, scale=0.55), 3, 10 + 60 * pose)
    return stretch(skin, 1 - 0.03 * pose, 0.97 + 0.03 * pose) + glints


def seed() -> str:
    husk = "M12 0C6-9-11-12-11 0C-11 12 6 9 12 0Z"
    art = shape(husk, ORANGE) + shape("M12 0C6 9-11 12-11 0Q-3 6 12 0Z", dark(ORANGE, 0.25))
    return art + line("M-6-2.5Q-3-5 2-3.2", CREAM, 2) + line(husk, INK, 2)


def _flower(sway: int) -> str:
    stem = tube(f"M0 35Q{-sway} 14 {sway} -6", LEAF, 3.4, 1.8)
    leaf = shape("M1 31C3 19 12 15 21 16C20 26 12 32 1 31Z", LEAF, 1.8)
    leaf += line("M5 28L15 20", light(LEAF), 1.4)
    petals = around(shape("M-6-9Q-8-17 0-22Q8-17 6-9Z", PURPLE, 1.8), 8, 22.5)
    petals += around(line("M0-14V-17.5", light(PURPLE, 0.55), 2), 8, 22.5)
    pips = around(place(seed(), 6.2, scale=0.42), 5, -90)
    head = petals + disc(0, 0, 12.5, light(GOLD, 0.55), 1.8) + pips
    return left_and_right(leaf) + stem + place(head, sway, -12, sway * 3)


def _flag(cloth: str, knob: str) -> str:
    pole = box(-3, -68, 6, 140, 2, light(WOOD, 0.5), 2) + disc(0, -71, 6, knob, 2)
    foot = shape("M-17 79L-13 67H13L17 79Z", STEEL, 2) + line("M-9 71H5", WHITE, 1.8, 0.7)
    return cloth + pole + disc(-2, -73, 1.7, CREAM) + foot


def _banner(wave: int) -> str:
    top, hem = f"M2-63q11 {-wave} 22 0t22 0", f"q-11 {wave}-22 0t-22 0Z"
    cloth = shape(f"{top}l-8 22l8 22{hem}", RED, 2)
    trim = line(f"M4-58q10 {-wave} 20 0t16 {wave / 4}M4-24q10 {-wave} 20 0t16 {wave / 4}", GOLD)
    return cloth + trim + place(lily(CREAM, GOLD, 1.8), 20, -41 - wave / 8, scale=0.72)


def _flags() -> list[str]:
    furled = shape("M2-8Q16 2 12 18Q19 34 14 50L8 44L2 48Z", "#98a0ae", 2)
    furled += line("M6 2Q9 10 7 17M8 24Q11 32 9 39", "#737c8f", 1.6)
    furled += tube("M2 20L13 18", CREAM, 2, 1.2)
    return [_flag(furled, "#98a0ae"), _flag(_banner(7), GOLD), _flag(_banner(-7), GOLD)]


def _marker() -> str:
    sign = box(-21, -24, 42, 36, 5, WOOD, 2) + line("M-18-12H18M-18 1H18", dark(WOOD), 1.2)
    ghost = "M-12 7V-9C-15-21-2-22-1.5-14H1.5C2-22 15-21 12-9V7L8 4L4 7L0 4L-4 7L-8 4Z"
    face = dots(((-6.5, -13), (6.5, -13)), INK, 3.6) + line("M-6-5Q0-1 6-5", INK, 1.5)
    cheeks = dots(((-8.6, -6.5), (8.6, -6.5)), PINK, 2.6)
    board = place(sign + shape(ghost, FOAM, 1.5) + cheeks + face, turn=-4)
    return box(-3.5, 6, 7, 21, 1, dark(WOOD), 2) + board


def sprites() -> list[Sprite]:
    made = poses("block", 64, 64, _blocks()) + poses("penny", 36, 36, _penny())
    made += poses("crown", 44, 44, _crown()) + poses("jewel", 52, 52, _jewel())
    for kind, art in (("life", _life()), ("spring", _spring()), ("shield", _shield())):
        made += poses(kind, 48, 48, [rimmed(art, CREAM, 1.1 if kind == "life" else 2)])
    made += poses("bubble", 92, 92, map(_bubble, range(2)))
    made += poses("flower", 56, 72, map(_flower, (-3, 3))) + poses("seed", 28, 28, [seed()])
    return made + poses("flag", 96, 160, _flags()) + poses("marker", 48, 56, [_marker()])
