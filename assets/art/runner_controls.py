"""The runner's thumb buttons and power bar."""

from debris import glint
from palette import BLUE, CREAM, GOLD, INK, ORANGE, SLATE, STEEL, TEAL, WHITE, dark, light
from svg import Sprite, box, disc, line, place, poses, shape

LIGHTNING = "M4-17L-11 3H-2L-5 17L11-4H2Z"
CHARGED = "#9ff6ff"


def _button(symbol: str, colour: str, pressed: bool) -> str:
    base = disc(0, 5, 58, INK, alpha=0.3) + disc(0, 4, 55, dark(colour, 0.5), 3)
    face = light(colour, 0.4) if pressed else colour
    cap = disc(0, 0, 53, CREAM, 3) + disc(0, 0, 47, face)
    cap += line("M-37-16A40 40 0 0 1-14-38", light(face, 0.6), 4)
    return base + place(cap + symbol, 0, 4 if pressed else -5, scale=0.97 if pressed else 1)


def _up_arrow() -> str:
    return shape("M0-33L29 0H13V28H-13V0H-29Z", CREAM, 3.4)


def _roll_arrow() -> str:
    """Curls over like a forward roll, and ends pointing down."""
    curl = "M-18 18C-36-2-24-25-4-25C10-25 15-14 15 4"
    head = "M-6 4H36L15 31Z"
    return line(curl, INK, 20) + shape(head, INK, 6.8) + line(curl, CREAM, 13) + shape(head, CREAM)


def _bar(full: bool) -> str:
    frame = GOLD if full else SLATE
    art = ""
    for grow in (8, 5.5, 3) if full else ():
        art += box(-165, -21 - grow, 354 + grow, 42 + 2 * grow, 12 + grow,
                   light(GOLD, 0.6), alpha=0.3)
    art += box(-165, -21, 354, 42, 12, frame, 3) + line("M-140-17.5H178", light(frame, 0.5), 1.8)
    art += box(-142, -14, 324, 28, 4, INK)
    art += line("".join(f"M{x}-8V8" for x in range(-124, 180, 16)), SLATE, 1.2, 0.4)
    emblem = disc(0, 0, 27, frame, 3) + disc(0, 0, 21, ORANGE if full else dark(SLATE, 0.5), 1.6)
    art += place(emblem + shape(LIGHTNING, WHITE if full else STEEL, 2), -170)
    return art + (place(glint(9), -151, -19) + place(glint(8), 187, 18) if full else "")


def _pip(colour: str, shade: str) -> str:
    art = box(-7, -12, 14, 24, 3, shade) + box(-7, -12, 14, 19, 3, colour)
    return art + box(-4.5, -9.5, 9, 5, 2, WHITE, alpha=0.75)


def sprites() -> list[Sprite]:
    states = (False, True)
    made = poses("jump", 128, 128, (_button(_up_arrow(), dark(TEAL, 0.1), s) for s in states))
    made += poses("roll", 128, 128, (_button(_roll_arrow(), BLUE, s) for s in states))
    made += poses("bar", 400, 60, map(_bar, states))
    return made + poses("pip", 16, 24, [_pip(GOLD, ORANGE), _pip(light(CHARGED, 0.5), "#4fd8f0")])
