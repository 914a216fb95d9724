"""The podium's steps, the cup and the rosette."""

from badges import OLD_GOLD
from motifs import TWINKLE, gold_star
from palette import BLUE, CREAM, GOLD, INK, PINK, PURPLE, RED, TEAL, WHITE, dark, light, mix
from svg import (
    Sprite, box, disc, dots, left_and_right, line, oval, place, polar, poses, shape, tube,
)

STEP_SIZE = 220
ONE = "M-11-11L3-21V21"
TWO = "M-12-12C-9-26 13-24 13-10C13 1-6 8-12 21H14"
THREE = "M-12-16C-3-27 20-18 9-6Q5-2-1-2C20-2 17 22 0 22Q-8 22-13 16"
# Height, metal, its shade, the numeral and the numeral's scale.
STEPS = (
    (200, GOLD, OLD_GOLD, ONE, 1.6),
    (140, "#cfd9e8", "#8996b0", TWO, 1.2),
    (95, "#e39a5c", "#a45c32", THREE, 0.78),
)


def _laurel(colour: str, spread: float) -> str:
    leaves = shape("M0 0Q-9-5-8-15Q0-10 0 0Q9-4 11-13Q1-11 0 0Z", colour)
    sprig = "".join(place(leaves, *polar(36, turn), turn - 8) for turn in (58, 35, 12, -11))
    return left_and_right(place(sprig, spread, -2))


def _step(height: int, metal: str, shade: str, numeral: str, scale: float) -> str:
    foot = STEP_SIZE / 2
    top = foot - height
    body = box(-102, top + 10, 204, height - 14, 0, metal, 4)
    body += box(86, top + 12, 14, height - 18, 0, mix(metal, shade, 0.55))
    body += box(-100, top + 18, 200, 8, 0, shade) + line(f"M-90 {top + 36:g}V{foot - 26:g}", CREAM, 5, 0.6)
    slab = box(-108, top + 2, 216, 16, 4, light(metal, 0.5), 4)
    plinth = box(-108, foot - 14, 216, 12, 3, shade, 4)
    figure = place(line(numeral, shade, 17), 1, 2.5) + tube(numeral, CREAM, 10, 3.4)
    crest = place(_laurel(shade, 0 if numeral == ONE else 12) + figure, 0, top + height / 2 + 5, scale=scale)
    return body + slab + plinth + crest


def _cup() -> str:
    """A lidded lotus, crowned by a frog."""
    handle = tube("M28-20C52-38 60-4 38 4Q30 7 22 12", GOLD, 4.5, 2.6)
    ribbon = shape("M44 0Q54 14 55 34L48 29L42 36Q44 16 39 3Z", TEAL, 2.4)
    stem = shape("M-5 20H5Q5 36 19 43H-19Q-5 36-5 20Z", OLD_GOLD, 2.8) + oval(0, 29, 10, 4, GOLD, 2.4)
    base = box(-27, 43, 54, 15, 3, dark(PURPLE, 0.4), 2.8) + box(-33, 55, 66, 7, 3, GOLD, 2.6)
    base += dots(((-14, 49), (0, 49), (14, 49)), GOLD, 5)
    frog = left_and_right(disc(8, -55, 6, INK, 5)) + oval(0, -46, 15, 9.5, GOLD, 2.6)
    frog += left_and_right(disc(8, -55, 6, GOLD) + disc(8, -55, 4, WHITE) + disc(7.6, -54.6, 2.3, INK))
    lid = shape("M-29-25Q-22-38 0-38T29-25Z", OLD_GOLD, 2.8) + frog + line("M-7-46Q0-40 7-46", INK, 2)
    bowl = shape("M-33-22H33C34 8 20 24 0 24S-34 8-33-22Z", GOLD, 3) + line("M-26-14Q-26-7-24-2", CREAM, 3.6)
    petals = left_and_right(shape("M0 24Q6 2 30 0Q26 23 0 24Z", OLD_GOLD, 2.2))
    petals += shape("M0 24Q-17 12 0 0Q17 12 0 24Z", light(GOLD, 0.45), 2.2)
    gems = shape("M0-16L7-9L0-2L-7-9Z", RED, 2) + left_and_right(disc(16, -9, 3.4, TEAL, 1.8))
    lip = box(-37, -27, 74, 8, 4, light(GOLD, 0.5), 2.8)
    glints = "".join(place(shape(TWINKLE, CREAM, 1.8), x, y, scale=size)
                     for x, y, size in ((-42, -46, 1), (40, -50, 0.7)))
    return left_and_right(ribbon + handle) + stem + base + lid + bowl + petals + gems + lip + glints


def _rosette() -> str:
    tail = shape("M1 4L13 0L21 26L12 23L7 30Z", RED, 2.2) + line("M9 10L12 19", light(PINK), 2.2)
    pleats = [polar(16, turn) for turn in range(0, 360, 30)]
    frill = dots(pleats, INK, 15) + dots(pleats[::2], BLUE, 10.6) + dots(pleats[1::2], light(BLUE), 10.6)
    button = disc(0, 0, 13.5, CREAM, 2.2) + place(gold_star(10, 1.6), 0, 0.5)
    return left_and_right(tail) + place(frill + button, 0, -7.5)


def sprites() -> list[Sprite]:
    steps = poses("step", STEP_SIZE, STEP_SIZE, (_step(*step) for step in STEPS))
    return steps + poses("cup", 128, 128, [_cup()]) + poses("award", 64, 64, [_rosette()])
