"""The title and the application icon."""

from cast import CLOVER
from effects import fly
from frogs import BLUSH, CHEEK, MOUTH, Mood, eyes, face, foot, sockets
from motifs import TWINKLE
from palette import CREAM, GOLD, GREEN, INK, WHITE, light
from svg import Sprite, box, disc, dots, left_and_right, line, oval, place, poses, rimmed, shape

LIME = (GREEN, "#3f9e3a")
HONEY = (GOLD, "#dd8424")

# Each letter: its spine, its highlight, then x, y, tilt and colours. The frog is the O.
LETTERS = (
    ("M-26-42V42M26-42V42M-26 2H26", "M-31-43v18M21-43v18", -296, 30, -6, LIME),
    ("M-22 42V-42H0C38-42 38 10 0 10H-22", "M-27-26v-20h18", -59, 28, 3, LIME),
    ("M-18-42V42H22", "M-23-43v22", 39, 34, -3, HONEY),
    ("M0-42V42", "M-5-43v22", 110, 28, 4, HONEY),
    ("M-26 42V-42L26 42V-42", "M-31-43v20M21-43v18", 188, 34, -3, HONEY),
    ("M24-42H-20V42H24M-20 0H16", "M-25-26v-21h22", 290, 29, 5, HONEY),
)


def _word() -> str:
    """Layer by layer, so that neighbouring letters share one outline."""
    rim = ink = paint = ""
    for spine, shine, x, y, tilt, (top, side) in LETTERS:
        rim += "".join(place(line(spine, CREAM, 52), x, y + dy, tilt) for dy in (0, 3, 7, 10))
        ink += "".join(place(line(spine, INK, 43), x, y + dy, tilt) for dy in (0, 3, 7, 10))
        paint += "".join(place(line(spine, side, 31), x, y + dy, tilt) for dy in (9, 4))
        paint += place(line(spine, top, 31) + line(shine, light(top, 0.7), 6), x, y, tilt)
    return rim + _as_letter_o(rimmed(_round_frog(), CREAM, 1.5)) + ink + paint \
        + _as_letter_o(_round_frog())


def _as_letter_o(art: str) -> str:
    return place(art, -177, -2, -4, 2.9)


def _round_frog() -> str:
    """The hero's open mouth is the hole in the letter."""
    head = disc(0, 13, 22, CLOVER.shade, 2.1) + oval(0, 11.2, 20.4, 19, GREEN)
    lips = "M-10 10Q0 12.5 10 10C12 30-12 30-10 10Z"
    mouth = shape(lips, MOUTH) + shape("M-6 22.5Q0 15 6 22.5Q0 27.5-6 22.5Z", BLUSH)
    cheeks = left_and_right(oval(15.5, 9, 3.3, 2.3, CHEEK) + disc(2.2, 4.5, 0.8, INK))
    feet = left_and_right(place(foot(GREEN), 14, 35.5, 35, 0.85))
    return (place(sockets(), 0, -7) + head + mouth + line(lips, INK, 1.8) + cheeks
            + place(eyes(CLOVER, Mood.ALERT, -0.4), 0, -7) + feet)


def _hop_arc() -> str:
    hops = ((-112, 72, -52, 46), (72, 186, -48, 32), (186, 330, -48, 34))
    points = []
    for start, end, floor, rise in hops:
        steps = (end - start) // 18
        along = [i / steps for i in range(steps)]
        points += [(start + (end - start) * t, floor - 4 * rise * t * (1 - t)) for t in along]
    return dots(points[:-3], INK, 12) + dots(points[:-3], CREAM, 7)


def _logo() -> str:
    glint = place(shape(TWINKLE, GOLD, 2), -312, -66)
    glint += place(shape(TWINKLE, CREAM, 3), -284, -84, 0, 0.6)
    return place(_hop_arc() + _word() + glint + place(fly(0), 305, -76, 25, 1.6), 0, -3, 0, 0.96)


def _icon() -> str:
    tile = box(-61, -61, 122, 122, 28, "#2673b4", 4) + box(-58, -58, 116, 108, 25, "#3aa3d6")
    waves = line("M-50-30q5-4 10 0M38-40q5-4 10 0", WHITE, 2.5, 0.6)
    pad = oval(0, 37, 51, 17, "#2f9440", 3) + oval(0, 34, 46, 12, "#46b35c")
    hands = left_and_right(place(foot(GREEN), 30, 46, 25, 1.6))
    return tile + waves + pad + place(face(CLOVER, Mood.ALERT), 0, -16, scale=2) + hands


def sprites() -> list[Sprite]:
    return poses("logo", 720, 220, [_logo()]) + poses("icon", 128, 128, [_icon()])
