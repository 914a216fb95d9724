"""The particles that a frog leaves behind, cheapest first, and each trail's icon in the shop.

None is a gold disc, a cut stone or a ball of fire: those are coins, gems and hazards.
"""

from collections.abc import Sequence

from motifs import HEART, TWINKLE
from palette import BLUE, FOAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, dark, light
from svg import Sprite, around, disc, dots, glow, line, oval, place, poses, ring, shape, star

SPECTRUM = (RED, ORANGE, "#ffe45c", GREEN, BLUE, PURPLE)
SWOOSH = "M-58 54C-14 50-28-14 14-44C46-62 72-18 42 2C8 18 4 60-58 54Z"
# Along the swoosh, from its tail: variant, x, y, turn and scale.
SCATTER = ((1, -45, 46, -15, 0.75), (2, -15, 36, 10, 1.1), (1, -6, 1, -10, 1.35), (0, 31, -28, 8, 1.9))


def _bubble(x: float, y: float, r: float) -> str:
    skin = disc(0, 0, r, "#9fe4ff", alpha=0.45) + ring(r, r, "#1f6fae", 3) + ring(r, r, FOAM, 1.6)
    return place(skin + oval(-r / 3, -r / 2.8, r / 3.6, r / 4.4, WHITE), x, y)


def _bubbles() -> list[str]:
    return [
        _bubble(0, 0, 11) + line("M7 2Q6 6 2 7", PINK, 1.6),
        _bubble(-4, 3, 8) + _bubble(8, -8, 4.4),
        _bubble(5, 5, 6.4) + _bubble(-7, -2, 4.6) + _bubble(3, -10, 3),
    ]


def _leaf(colour: str, turn: float) -> str:
    blade = shape("M0 9C-12 4-8-8 0-13C8-8 12 4 0 9Z", colour, 1.7)
    veins = line("M0-7V9M-3.6-2L0 1.5L3.6-2", dark(colour, 0.45), 1.3) + line("M0 9Q0 12 2 13.5", INK, 2)
    return place(blade + veins, turn=turn)


def _heart(colour: str, turn: float, size: float) -> str:
    return place(shape(HEART, colour, 1.6) + line("M-6.5-3Q-6.5-6-4-6", WHITE, 1.7), 0, 0, turn, size)


def _hearts() -> list[str]:
    return [_heart("#ff6f9f", -12, 1.1), _heart("#ffb3d1", 14, 0.9), _heart("#e88cff", 0, 0.75)]


def _note(stems: str, heads: Sequence[tuple[float, float]], colour: str) -> str:
    outline = line(stems, INK, 5.6) + dots(heads, INK, 12)
    shine = dots(((x - 1.2, y - 1.2) for x, y in heads), WHITE, 2.2)
    return outline + line(stems, colour, 2.6) + dots(heads, colour, 9) + shine


def _notes() -> list[str]:
    return [
        _note("M-4.5 8V-8L10.5-11.5V5M-4.5-6L10.5-9.5", ((-7.7, 8), (7.3, 5)), TEAL),
        _note("M0 7V-11Q2-6 7-5Q9-3 7 1", ((-3.2, 7),), PINK),
        place(_note("M3 7V-11", ((-0.2, 7),), "#c9a0ff"), turn=14),
    ]


def _flake(arm: str, colour: str) -> str:
    return around(line(arm, "#2a6cb0", 4.2), 6) + around(line(arm, colour, 2), 6)


def _snow() -> list[str]:
    return [
        _flake("M0 0V-12.5M-3.4-10.5L0-7L3.4-10.5", WHITE),
        place(_flake("M0 0V-9h.1", "#c9f0ff"), turn=15) + shape(star(5, 3, 6), WHITE),
        place(_flake("M0 0V-6.5", WHITE), -4, -4) + disc(8, 8, 2.6, WHITE) + disc(9, -7, 1.7, WHITE),
    ]


def _spark(x: float, y: float, turn: float, size: float, colour: str) -> str:
    wisp = "M1-11C0-5 6-2 5 3C4 9-5 9-5 3C-5-1-4-7 1-11Z"
    art = line(wisp, "#a8261f", 2.2) + shape(wisp, colour) + oval(0, 3, 2.4, 3.2, "#fff3a0")
    return place(art, x, y, turn, size)


def _embers() -> list[str]:
    heat = glow(15.5, "#ff7a26", (0.6, 0.35, 0))
    return [
        heat + _spark(-3, 1, 8, 1.05, ORANGE) + _spark(8, -6, 20, 0.45, GOLD) + dots(((7, 8),), GOLD, 2.6),
        heat + _spark(4, 3, -12, 0.8, "#ff6238") + _spark(-6, -5, -20, 0.55, ORANGE),
        heat + _spark(0, 4, 10, 0.65, GOLD) + dots(((-7, -4), (6, -7), (-1, -11)), "#ffb347", 3.2),
    ]


def _star(colour: str, turn: float, radius: float) -> str:
    body = shape(star(radius, radius * 0.5), colour, 1.6) + shape(star(radius * 0.52, radius * 0.26), WHITE)
    return glow(15.5, colour, (0.8, 0.45, 0)) + place(body, turn=turn)


def _stars() -> list[str]:
    glint = shape(TWINKLE, WHITE)
    return [
        _star("#7fe9ff", -10, 12.5) + place(glint, 10, -11, scale=0.42),
        _star("#d0a6ff", 14, 10.5) + place(glint, -10, -10, scale=0.45),
        _star("#fff3b0", 30, 9) + place(glint, 10, 10, scale=0.5) + place(glint, -10, -9, scale=0.35),
    ]


def _bow() -> str:
    arcs = (f"M{-r:g} 6a{r:g} {r:g} 0 0 1 {2 * r:g} 0" for r in (12.5, 10.75, 9, 7.25, 5.5, 3.75))
    bands = "".join(line(arc, colour, 2.1) for arc, colour in zip(arcs, SPECTRUM))
    return line("M-12.5 6a12.5 12.5 0 0 1 25 0H3.75a3.75 3.75 0 0 0-7.5 0Z", INK, 4.6) + bands


def _rainbow() -> list[str]:
    puffs = ((-10.5, 8), (-6, 8.5), (6, 8.5), (10.5, 8))
    clouds = dots(puffs, INK, 9.4) + dots(puffs, WHITE, 7)
    glint = shape(TWINKLE, WHITE, 1.8)
    return [
        place(_bow() + clouds, 0, -2),
        place(_bow(), 0, 0, -20, 0.88) + place(glint, 9, -9, scale=0.55),
        place(_bow(), 1, -2, 20, 0.75) + place(glint, -8, 8, scale=0.55),
    ]


def _trails() -> dict[str, tuple[str, list[str]]]:
    """The colour of each one's swoosh, and its particles."""
    return {
        "bubbles": (BLUE, _bubbles()),
        "leaves": (GREEN, [_leaf(GREEN, 35), _leaf("#ffab3d", -50), _leaf("#d5ea55", 110)]),
        "hearts": (PINK, _hearts()),
        "notes": (PURPLE, _notes()),
        "snow": ("#9fdcff", _snow()),
        "embers": ("#ff6238", _embers()),
        "stars": ("#7f7bff", _stars()),
        "rainbow": (WHITE, _rainbow()),
    }


def _swoosh(colour: str, variants: list[str]) -> str:
    # Gradients are left out, as one that is used twice would be defined twice.
    plain = ["".join(row for row in art.splitlines(True) if "glow" not in row) for art in variants]
    band = shape(SWOOSH, colour, alpha=0.38)
    band += dots(((-34, 10), (24, 30), (-14, -36), (46, 16)), light(colour), 5)
    return band + "".join(place(plain[variant], *at) for variant, *at in SCATTER)


def _rainbow_swoosh(variants: list[str]) -> str:
    curve = "M-42 42C-8 42-14-14 26-20"
    shifts = {colour: (3.6 * i - 9, 4 * i - 10) for i, colour in enumerate(SPECTRUM)}
    stripes = "".join(place(line(curve, colour, 6.4), *shift) for colour, shift in shifts.items())
    outline = "".join(place(line(curve, INK, 12), *shift) for shift in shifts.values())
    glints = ((-36, -12, 0, 1.2), (32, 34, 0, 1), (-12, -44, 0, 0.7))
    sparkle = "".join(place(shape(TWINKLE, WHITE, 1.6), *at) for at in glints)
    return outline + stripes + place(variants[0], 29, -29, 8, 2) + sparkle


def particles() -> list[Sprite]:
    return [made for name, (_, art) in _trails().items() for made in poses(name, 32, 32, art)]


def icons() -> list[Sprite]:
    swooshes = {name: _swoosh(*trail) for name, trail in _trails().items()}
    swooshes["rainbow"] = _rainbow_swoosh(_rainbow())
    return [made for name, art in swooshes.items() for made in poses(f"{name}-trail", 128, 128, [art])]
