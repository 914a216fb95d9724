"""What players say without words. Each has a colour of its own, to be known when small."""

from frogs import BLUSH, MOUTH
from motifs import HEART, TWINKLE
from palette import BLUE, CREAM, GOLD, GREEN, INK, PURPLE, RED, WHITE, dark, light
from svg import (
    Sprite, box, disc, dots, left_and_right, line, oval, place, poses, shape, tube,
)

BUBBLE = "M-19-45H19Q45-45 45-19V7Q45 33 19 33H10L0 45L-10 33H-19Q-45 33-45 7V-19Q-45-45-19-45Z"
DROP = "M0-10C3-4 7 0 7 4A7 7 0 0 1-7 4C-7 0-3-4 0-10Z"
WATER = "#8fdcff"


def _head(skin: str) -> str:
    """The eyes go at (-16, -17) and (16, -17)."""
    outline = oval(0, 7, 33, 22, INK, 6) + left_and_right(disc(16, -17, 13, INK, 6))
    art = oval(0, 7, 33, 22, dark(skin, 0.2)) + oval(0, 4.5, 31.5, 19.5, skin)
    return outline + art + left_and_right(disc(16, -17, 13, skin))


def _wave() -> str:
    fingers = "M-3 8L-22 0M-2 4L-11-19M2 4L7-22M4 7L21-9"
    pads = ((-22, 0), (-11, -19), (7, -22), (21, -9))
    art = tube("M0 12V23", GREEN, 15, 3) + line(fingers, INK, 14) + dots(pads, INK, 19) + disc(0, 7, 16, INK)
    art += line(fingers, GREEN, 8) + disc(0, 7, 13, GREEN) + line("M0 12V23", GREEN, 15)
    art += dots(pads, light(GREEN, 0.4), 13) + oval(0, 8, 7, 6, light(GREEN, 0.5))
    return place(art, 0, -1, 14) + line("M-34-14Q-32-23-25-28M34 8Q32 17 25 22", BLUE, 4.4)


def _laugh() -> str:
    lips = "M-21 0Q0 4 21 0C20 30-20 30-21 0Z"
    mouth = shape(lips, MOUTH) + shape("M-11 19Q0 8 11 19Q0 26-11 19Z", BLUSH) + line(lips, INK, 3)
    side = line("M22-22L11-17L22-12", INK, 4) + place(shape(DROP, WATER, 2.6), 33, -3, -40, 0.85)
    return place(_head(GOLD) + mouth + left_and_right(side), turn=-9)


def _wow() -> str:
    eye = disc(16, -17, 13.5, WHITE, 3) + disc(15, -17, 4.4, INK)
    mouth = oval(0, 12, 9.5, 12, MOUTH, 3) + oval(0, 18.5, 5, 3.4, BLUSH)
    return _head(light(PURPLE, 0.15)) + left_and_right(eye) + mouth


def _oops() -> str:
    open_eye = disc(-16, -17, 9.5, WHITE, 1.6) + disc(-19, -15, 4.8, INK)
    wince = line("M22-22L11-17L22-13", INK, 4)
    teeth = box(-19, 4, 38, 14, 7, WHITE, 3) + line("M-8 5V17M1 5V17M10 5V17", INK, 2)
    sweat = place(shape(DROP, WATER, 2.2) + line("M-3 3q0 3 2 4", WHITE, 1.6), 31, -8, -10, 1.25)
    return place(_head(BLUE) + open_eye + wince + place(teeth, -1, 0, -7), -2, 0, 5) + sweat


def _grumble() -> str:
    eye = shape("M7-14L25-22A9.5 9.5 0 1 1 7-14Z", WHITE, 1.6) + disc(15, -13, 4.2, INK)
    brow = line("M5-14L28-25", INK, 5.4)
    return _head(RED) + left_and_right(eye + brow) + line("M-16 17Q0 1 16 17", INK, 4.6)


def _love() -> str:
    colour = "#ff4f82"
    heart = shape(HEART, dark(colour)) + place(shape(HEART, colour), 0, -0.9, scale=0.88)
    heart += line("M-7-3.5Q-7-6.2-4.5-6.2", WHITE, 1.4) + line(HEART, INK, 1.05)
    glint = shape(TWINKLE, GOLD, 2)
    return place(heart, 0, 1, scale=3.1) + place(glint, 29, 19, scale=0.8) + place(glint, -28, 20, scale=0.6)


def sprites() -> list[Sprite]:
    bubble = shape(BUBBLE, CREAM, 3.6)
    symbols = (_wave(), _laugh(), _wow(), _oops(), _grumble(), _love())
    return poses("emote", 96, 96, (bubble + place(symbol, 0, -4.5) for symbol in symbols))
