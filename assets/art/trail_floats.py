"""What each land's rivers carry for the frog to ride. Every raft runs from -half to half."""

import random
from collections.abc import Callable

from palette import CREAM, FOAM, INK, PINK, STEEL, dark, light
from svg import Point, box, disc, dots, line, oval, place, shape, tube
from trail_traffic_parts import OUTLINE, rounded

HALF_LENGTHS = (64, 96, 128)
NIGHT_FOAM = "#a9c4f0"


def _waterline(half: int, foam: str = FOAM) -> str:
    """Shade on the water, then the foam that laps the near side."""
    laps = "q-8 6-16 0" * (half // 8)
    return (box(-half, 6, 2 * half, 28, 13, INK, alpha=0.18)
            + box(-half - 4, -20, 2 * half + 8, 46, 16, foam, alpha=0.35)
            + shape(f"M{-half} 27q-7-6-2-16H{half + 2}q5 10-2 16{laps}Z", foam, alpha=0.9)
            + line(f"M{-half - 8}-2q-3 8 0 16M{half + 8}-2q3 8 0 16", foam, 2, 0.55))


def _grain(half: int, rows: tuple[int, ...]) -> str:
    rng = random.Random(half)
    return "".join(f"M{x + rng.randrange(16)} {y}q12 {rng.choice((-2, 2))} {rng.randint(18, 32)} 0"
                   for y in rows for x in range(10 - half, half - 56, 52))


def _trunk(half: int, bark: str) -> str:
    end = oval(0, 0, 10, 24, "#fbe3b0", OUTLINE) + oval(0, 0, 6, 16, "#dcae6e")
    end += oval(0, 0, 4, 12, "#fbe3b0") + oval(0, 0, 2, 5, "#dcae6e")
    return (
        box(1 - half, -24, 2 * half - 2, 48, 12, dark(bark, 0.35))
        + box(1 - half, -24, 2 * half - 2, 37, 12, bark)
        + line(f"M{14 - half}-16H{half - 24}", light(bark), 7)
        + line(_grain(half, (-7, 4)), dark(bark, 0.18)) + line(_grain(half, (18,)), dark(bark, 0.6))
        + box(1 - half, -24, 2 * half - 2, 48, 12, "none", OUTLINE) + place(end, half - 11)
    )


def _log(half: int) -> str:
    sprig = shape("M3-7q3-9 13-6q-3 9-13 6Z", "#6cc24a", 1.6) + tube("M0 0l3-7", "#e8b674", 5)
    return _waterline(half) + place(sprig, 30 - half, -22) + _trunk(half, "#e8b674")


def _mossy_trunk(half: int) -> str:
    moss = shape("M0 0h44q2 9-7 8q-4 8-12 2q-8 6-13-1Q0 10 0 0Z", "#8dbb6c")
    toadstool = tube("M0 0v-5", CREAM, 3, 1.4) + shape("M-7-5a7 7 0 0 1 14 0Z", PINK, 1.6)
    patches = "".join(place(moss, x, -22.8) for x in range(12 - half, half - 60, 72))
    fungus = shape("M-7 0q7-7 14 0q-7 4-14 0Z", "#c9a2f5", 1.4)
    shelves = place(fungus, half - 44, 15) + place(fungus, half - 34, 20, scale=0.8)
    return (_waterline(half, "#d8f3ee") + _trunk(half, "#d9bf9c") + patches
            + shelves + place(toadstool, 22 - half, -22)
            + place(toadstool, 34 - half, -22, 12, 0.7))


def _barge(half: int) -> str:
    paint = {64: "#f0645a", 96: "#2fa890", 128: "#8f6fe0"}[half]

    def plan(inset: int, near: int) -> str:
        x, far = half - inset, inset - 27
        return (f"M{6 - x} {far}H{x - 30}Q{x - 4} {far} {x}-6Q{x - 2} {near} {x - 30} {near}"
                f"H{6 - x}q-6 0-6-6V{far + 6}q0-6 6-6Z")

    planks = f"M{8 - half}-12H{half - 14}M{8 - half}-2H{half - 12}"
    planks += "".join(f"M{x}-20v8m20 0v10m-12 0v8" for x in range(24 - half, half - 44, 48))
    rope = f"M{8 - half} 15" + "q12 9 24 0" * ((2 * half - 32) // 24)
    return (
        _waterline(half) + shape(plan(1, 25), dark(paint, 0.2), OUTLINE) + line(rope, CREAM)
        + shape(plan(1, 13), light(paint, 0.2), 2) + shape(plan(5, 9), "#c79c62")
        + place(shape(plan(6, 6), "#f7e2b5"), 0, 2) + line(planks, "#dfc08a", 1.6)
        + disc(half - 13, -6, 3, STEEL, 1.6)
    )


def _reed_raft(half: int) -> str:
    reed, art = "#f3dc94", ""
    for y, inset, colour in ((9, 5, "#c49a58"), (-25, 6, reed), (-13, 1, reed), (-1, 1, reed)):
        art += box(inset - half, y, 2 * (half - inset), 15, 7, dark(colour, 0.14), 2)
        art += line(f"M{inset + 7 - half} {y + 5}H{half - inset - 7}", colour, 7)
    ropes = "".join(f"M{x}-25q-3 6 0 12q-3 6 0 12q-3 7 0 15q-2 5 1 10"
                    for x in range(20 - half, half, (2 * half - 40) // (half // 32 - 1)))
    return (_waterline(half) + art + line(_grain(half, (-19, -7, 6)), "#d9bb72", 1.4)
            + tube(ropes, "#d9694a", 3, 1))


def _floe(half: int) -> str:
    rng = random.Random(half)
    steps = range(14 - half, half - 8, 25)
    top: list[Point] = [(x, rng.randint(-28, -23)) for x in steps]
    near: list[Point] = [(x, rng.randint(10, 15)) for x in reversed(steps)]
    top, near = [(-half, -14), *top, (half, -17)], [(half, 7), *near, (-half, 6)]
    whole = rounded(top + [(x, y + 12) for x, y in near], 4)
    facets = "".join(f"M{x} {y + 1}v8" for x, y in near[1:-1])
    cracks = f"M{24 - half}-22l6 7l-4 6m4-6l9 2M{half - 34} 8l5-7l9-2"
    return (_waterline(half) + shape(whole, "#7fc4ec") + line(facets, "#b9e6fb", 4)
            + shape(rounded(top + near, 4), "#f6fcff") + line(cracks, "#b9dcf5")
            + line(_grain(half, (-4,)), "#dfeffb", 4) + line(whole, INK, OUTLINE))


def _pallets(half: int) -> str:
    deck = "#e0bd8a"
    drum = box(-29, 2, 58, 24, 5, "#5f9ff0", 2) + line("M-24 16h48", "#a5ccfa", 3)
    drum += line("M-14 10q-3 8 0 15M14 10q3 8 0 15", "#2c56a0", 3)
    boards = line("M-29-16h58M-29-8h58M-29 0h58", dark(deck, 0.16), 1.6)
    nails = dots(((x, y) for x in (-25, 25) for y in (-20, -12, -4, 4)), dark(deck, 0.35), 2)
    pallet = box(-31, -25, 62, 36, 3, dark(deck, 0.4), OUTLINE) + box(-30, -24, 60, 31, 2, deck)
    section = drum + pallet + boards + nails
    cells = range(32 - half, half, 64)
    lashings = "".join(f"M{x + 29}-16h6m-6 16h6" for x in cells[:-1])
    return (_waterline(half, NIGHT_FOAM) + "".join(place(section, x) for x in cells)
            + tube(lashings, CREAM, 2, 1)
            + line(f"M{-half} 26" + "q8-4 16 0" * (half // 8), NIGHT_FOAM, 4))


RAFTS: dict[str, Callable[[int], str]] = {
    "meadow": _log, "town": _barge, "marsh": _mossy_trunk,
    "desert": _reed_raft, "snow": _floe, "harbour": _pallets,
}


def rafts(land: str) -> list[str]:
    return [RAFTS[land](half) for half in HALF_LENGTHS]
