"""The railway: its track, an express train and the signal that warns of it."""

import random

from palette import CREAM, GOLD, INK, RED, STEEL, WHITE, dark
from svg import Sprite, box, disc, dots, glow, line, oval, place, poses, shape, tube
from trail_traffic_drivers import bear, cat, duck, fox, peeping, pig, rabbit, raccoon, sheep
from trail_traffic_parts import (
    GLASS, IRON, TYRE, gleam, headlamp, pane, shadow, slab, solid, vent, wheels, windows,
)

LIVERY = "#e8383d"
BAND = "#273252"
BALLAST = "#9a9090"
LENS_X = 11
LENS_Y = -38


def _rails() -> str:
    rng = random.Random(7)
    stones = [(rng.randrange(-636, 636), rng.randrange(-28, 29)) for _ in range(150)]
    sleepers = "M-631-20" + "h14v48h-14Zm32 0" * 40
    rails = "M-640-11H640M-640 20H640"
    return (
        box(-640, -32, 1280, 64, 0, dark(BALLAST, 0.18)) + box(-640, -29, 1280, 59, 0, BALLAST)
        + dots(stones[:75], "#b5aba6", 4) + dots(stones[75:], "#847a80", 4)
        + place(shape(sleepers, "#66545a"), 1, 2) + place(shape(sleepers, "#87695a"), 0, -1)
        + place(line(rails, INK, 7, 0.25), 0, 4) + line(rails, "#3d4257", 7)
        + place(line(rails, "#e4ebf5", 3), 0, -1)
    )


def _running_gear(*bogies: int) -> str:
    frames = "".join(box(x - 24, 10, 48, 10, 4, IRON, 2) for x in bogies)
    axles = (x + side for x in bogies for side in (-12, 12))
    return place(frames + wheels(*axles, radius=8, hub=STEEL), 0, -1)


def _engine() -> str:
    body = "M-123 15v-53q0-6 6-6H30C80-44 112-16 126 2q4 13-10 13Z"
    return (
        shadow(256) + box(-128, -30, 10, 38, 2, TYRE, 2) + _running_gear(-84, 62)
        + shape(body, "#ff7d6e")
        + shape("M-123 15v-40H30C74-25 104-8 126 2q4 13-10 13Z", dark(LIVERY, 0.07))
        + line("M-121-26H30q26 0 50 12", "#ffd2bd", 2)
        + shape("M-122 1H-20L-6-19H8L-6 1H104l10 6H-122Z", CREAM)
        + line("M-120 12H120", dark(LIVERY), 4)
        + shape("M98-10l7-10q13 11 21 22q4 13-10 13h-8q0-14-10-25Z", GOLD) + line(body, INK, 2.4)
        + shape("M56-38q24 6 40 21l-3 5q-18-11-37-14Z", BAND, 1.6) + line("M63-32l12 5", GLASS, 3)
        + pane("18,-3 26,-20 52,-19 80,-3") + peeping(fox(), 43, -10)
        + line("".join(f"M{x}-6l7-12" for x in range(-110, -30, 11)), BAND, 4) + gleam("M-20-38H34")
        + vent(-104, -44) + tube("M-74-38l-14-9l16-7m-8 0h16", STEEL, 2, 1.4)
        + headlamp(118, 3)
    )


def _wagon(side: str, roof: str) -> str:
    return (
        shadow(256) + box(-128, -30, 256, 38, 2, TYRE, 2) + _running_gear(-84, 84)
        + solid("-123,15 -123,-25 123,-25 123,15", LIVERY, 19, top="#ff7d6e")
        + box(-122, 1, 244, 6, 0, CREAM) + gleam("M-112-39H112") + roof + side
    )


def _coach(riders: dict[int, str]) -> str:
    """`riders` are heads by the number of their window."""
    heads = "".join(peeping(head, -96 + 32 * seat, -10) for seat, head in riders.items())
    vents = vent(-80, -40) + vent(40, 80)
    return _wagon(box(-115, -22, 230, 21, 6, BAND) + windows(-110, 7, 28, -19, 16) + heads, vents)


def _mail_van() -> str:
    letter = box(-16, -17, 32, 22, 3, WHITE, 2) + line("M-15-16L0-4l15-12")
    wings = line("M-24-14h-28M-24-8h-20M24-14h28M24-8h20", GOLD, 4)
    doors = "".join(box(x, -20, 34, 31, 3, GOLD, 2) + line(f"M{x + 17}-19v29") for x in (-108, 74))
    return _wagon(letter + wings + doors, vent(-20, 20))


def _signal(lit: int) -> str:
    """`lit` is the side whose lamp shines: -1, 1, or 0 for neither."""
    art = oval(4, 3, 13, 5, INK, alpha=0.25) + slab(-8, 8, -2, 4, STEEL, 5, 3)
    art += tube("M0-4v-28", WHITE, 5) + line("M0-11v-2M0-22v-2", RED, 5)
    art += box(-23, LENS_Y - 12, 46, 24, 12, WHITE, 2) + box(-21, LENS_Y - 10, 42, 20, 10, INK)
    art += dots(((-LENS_X, LENS_Y), (LENS_X, LENS_Y)), "#5c3040", 14)
    if not lit:
        return art
    lamp = glow(21, "#ffb066", (1, 0.95, 0.6, 0)) + disc(0, 0, 10, "#ff4a3d")
    return art + place(lamp + disc(0, 0, 7, "#fffbe0"), lit * LENS_X, LENS_Y)


def sprites() -> list[Sprite]:
    wagons = (_coach({0: pig(), 2: duck(), 3: rabbit(), 6: bear()}), _mail_van(),
              _coach({1: cat(), 4: sheep(), 5: raccoon()}))
    return (poses("rails", 1280, 64, [_rails()]) + poses("engine", 288, 128, [_engine()])
            + poses("wagon", 288, 128, wagons) + poses("signal", 64, 128, map(_signal, (0, -1, 1))))
