"""The desert: ochre and rose, in the heat of the day."""

from random import Random

from palette import CREAM, FOAM, GOLD, INK, PINK, RED, TEAL, WHITE, WOOD, dark, light, mix
from svg import Sprite, box, disc, dots, left_and_right, line, oval, place, shape, tube
from trail_ground import Ground, rows, scatter, stamp
from trail_scenery import (
    cat, cuboid, door, eyes, scenery, shaded, shadow, square_shadow, window,
)

CACTUS = "#379a6e"
ROCK = "#d4705a"
ADOBE = "#eba58a"
DUNE = "#e3b06e"
BONE = "#fff6e0"
HOLLOW = "#553349"
PARASOL = "M12-56q4-20 27-24q24 0 32 15z"


def _sand(dice: Random, colour: str) -> str:
    art = shape(stamp(scatter(dice, 7, 18), "q36-16 84 0q-40-5-84 0z"), light(colour, 0.25))
    ripples = stamp(scatter(dice, 9, 17), "q14-5 28-1m-18 7q14-5 28-1")
    art += line(ripples, mix(colour, ROCK, 0.2), 2)
    return art + line(stamp(scatter(dice, 11), "h2m6 4h.1"), mix(colour, ROCK, 0.32), 3)


def _highway(dice: Random, colour: str) -> str:
    art = line(stamp(scatter(dice, 6, 18), "h50m-30 5h52"), mix(colour, DUNE, 0.1), 5)
    art += line(stamp(scatter(dice, 6, 14), "l8 4l7-3l9 6m-9-6l3-6"), dark(colour, 0.3), 1.5)
    return art + line(stamp(scatter(dice, 12), "h2m9 5h1"), light(colour, 0.15), 2)


def _saguaro() -> str:
    body = ("M-11 21V3q-18 0-18-16v-14a7 7 0 0 1 13 0v12q0 4 5 4v-33a11 11 0 0 1 22 0v24"
            "q5 0 5-4v-12a7 7 0 0 1 13 0v14q0 16-18 16v27q-11 5-22 0z")
    art = shadow() + oval(0, 19, 21, 7, DUNE)
    art += shaded(body, CACTUS, "M5-53q6 3 6 9v24q14 2 13-21l5 5v14q0 16-18 16v27l-6 2z", 0.3)
    art += line("M-5-45v60M-24-27v14", light(CACTUS), 3)
    return art + line("M0-36l2-2M0-20l2-2M0-4l2-2M0 12l2-2M-18-5l2-2M20-16l2-2", CREAM, 1.5)


def _slab(x: int, base: int, w: int, h: int, colour: str) -> str:
    """A worn stone, whose lower left corner is at (`x`, `base`)."""
    art = box(x, base - h, w, h, 12, dark(colour)) + box(x, base - h, w - 8, h - 5, 11, colour)
    art += box(x + 4, base - h + 1, w - 14, h // 3, 5, mix(colour, "#ffd2a0", 0.55))
    return art + box(x, base - h, w, h, 12, "none", 2)


def _hoodoo() -> str:
    art = shadow() + _slab(-29, 25, 58, 38, ROCK)
    art += place(_slab(-22, 0, 47, 29, "#e08a62"), 0, -3, 5)
    art += place(_slab(-20, 0, 35, 24, ROCK), 0, -27, -8)
    return art + line("M-18 9h12l4 4h9M-9-13h12M12 4l-2 5", dark(ROCK), 2)


def _barrel_cactus() -> str:
    body = "M0-34C36-34 36 24 0 24S-36-34 0-34z"
    art = shadow() + shaded(body, CACTUS, "M0-34C36-34 36 24 0 24Q30 0 0-34z", 0.3)
    art += line("M-3-31Q-32-8-10 20M0-30Q-12-4-1 21M3-30Q16-4 7 18", light(CACTUS, 0.25), 2)
    art += dots([(-16, -14), (-18, 2), (-6, -14), (-6, 4), (8, -14), (10, 2), (21, -6)], CREAM, 3)
    return art + shape("M0-28q-13 0-15-12l8 1l1-10l6 5l6-5l1 10l8-1q-2 12-15 12z", PINK, 2)


def _jar() -> str:
    body = "M-12-38v8C-36-20-30 10-16 22q16 5 32 0C30 10 36-20 12-30v-8z"
    art = shadow() + shaded(body, "#c9683f", "M12-30C36-20 30 10 16 22l-10 2Q26-6 6-36z")
    art += shape("M-27-12q27 10 54 0l-1 14q-26 10-52 0z", CREAM, 1.5)
    art += line("M-22-6l6 7l5-6l6 8l5-7l6 7l5-8l6 6l5-8", "#23969c", 2.5)
    return art + oval(0, -40, 17, 8, "#e8926a", 2) + oval(0, -40, 11, 4, HOLLOW)


def _vulture(x: int, y: int) -> str:
    """Waiting, with a napkin tied on."""
    art = shape("M-15 0q-6-24 10-24q16 0 12 24z", HOLLOW, 2) + tube("M2-20q0-12 9-9", PINK, 4)
    art += shape("M14-32q11 1 7 10l-7-3z", GOLD, 1.5) + disc(11, -29, 6, PINK, 2)
    return place(art + eyes(12, -30, 0, 5) + shape("M-4-21h14L5-7z", WHITE, 1.5), x, y)


def _mesa() -> str:
    cliff = "M-84 46l22-36l6-56l106-2l6 34l8 4l2 22l18 34q-84 20-168 0z"
    art = shadow(6, 44, 86, 18) + shaded(cliff, ROCK, "M26-48h24l6 34l8 4l2 22l18 34l-38 7L32 10z")
    art += line("M-56-20q44 9 82 5M-60 6q44 10 90 5", "#f2ae86", 5)
    art += line("M-57-9q44 9 84 5M-48 24l-8 18M-22 26l-3 20M22 26l4 18", dark(ROCK, 0.2), 3)
    art += shape("M-56-46l14-18l70-3l22 19l-18 14h-66z", "#f2ae86", 2) + door(0, 54, 12, 28, HOLLOW)
    return art + eyes(0, 41, 4, 6, GOLD) + _vulture(-8, -50) + place(_saguaro(), -66, 42, scale=0.6)


def _bones() -> str:
    """A dinosaur that sunbathed too long."""
    art = oval(0, 30, 86, 27, DUNE) + shadow(4, 36, 74, 15)
    art += tube("M-60-8q10 14 6 32M-40-28q14 22 8 50M-18-34q14 26 8 56", "#dcc6ae", 5)
    art += tube("M-82 30Q-60-50 0-32q16 6 26 22", BONE, 7)
    art += tube("M-62-10q-8 26 0 48M-42-30q-12 36 0 74M-20-35q-12 40 0 80M0-31q-10 34-2 64",
                BONE, 6)
    art += tube("M-64-16l-5-5M-46-34l-4-7M-22-40v-8M2-36l3-7", BONE, 4)
    art += shape("M22 18l52 16q4 10-6 11L24 38q-8-8-2-20z", "#dcc6ae", 2)
    art += shape("M38 14l4 12l5-10l5 12l5-10l5 12l5-10l5 11l5-13z", WHITE, 1.5)
    art += shaded("M14 8q-2-30 24-28q12 2 16 10q32 2 28 22l-4 8L26 20z", BONE,
                  "M14 8l66 6l-2 6H26z", 0.12)
    art += shape("M20-10l42 4l-3 11q-12 4-15-7h-4q-4 11-15 5z", INK) + dots([(73, 4)], INK, 4)
    return art + line("M29-4l4-2M50-1l4-2", WHITE, 2)


def _adobe() -> str:
    art = square_shadow(-64, -26, 150, 86) + cuboid(-72, 52, 144, 56, 44, ADOBE)
    art += box(-4, -42, 68, 30, 3, dark(ADOBE, 0.1)) + cuboid(-64, -16, 66, 40, 30, ADOBE)
    art += box(-57, -80, 52, 17, 3, dark(ADOBE, 0.1)) + window(-31, -34, 18, 18, HOLLOW, TEAL)
    art += tube(stamp([(x, 5) for x in range(-60, 61, 24)], "v2"), WOOD, 5)
    art += door(-30, 52, 13, 36, "#2fb0ad") + window(16, 30, 20, 18, HOLLOW, TEAL)
    art += tube(stamp([(-58, y) for y in (20, 28, 36)], "l3 4"), RED, 3, 1.5)
    art += tube("M44 56V-16M60 56V-16M44 44h16m0-15H44m0-15h16m0-15H44", WOOD, 2, 1.5)
    art += line("M8 14h8m-4 32h10M-66 46h7M-56-26h7", dark(ADOBE, 0.15), 3)
    art += cat(26, -20, CREAM) + line("M46-22L40-70") + shape(PARASOL, TEAL, 2)
    return art + shape("M39-80q11 6 13 18l-21 3q0-13 8-21z", CREAM, 2)


def _palm() -> str:
    art = tube("M0 0q-8-40 6-76", WOOD, 9) + line("M-6-14h8M-7-30h8M-6-46h8M-3-60h8", dark(WOOD), 2)
    fronds = ("M0 0q14-26 38-8q-18-2-38 8q32-10 42 18q-20-14-42-18q22 8 18 32Q10 14 0 0z")
    crown = left_and_right(shape(fronds, CACTUS, 2) + line("M10-7q8-7 18-4", light(CACTUS), 2))
    return art + place(crown + disc(-4, 4, 5, HOLLOW, 2) + disc(5, 5, 5, HOLLOW, 2), 6, -76)


def _oasis() -> str:
    """The camel drinks through a straw."""
    hide = "#d49a5a"
    art = oval(0, 28, 86, 30, "#b9c577") + oval(-18, 37, 52, 15, "#29a9c2", 2)
    art += line("M-52 37q6 5 12 0M-22 43q6 5 12 0", FOAM, 2) + shadow(-44, 12, 30, 8)
    art += place(_palm(), -52, 10) + shadow(54, 28, 34, 9) + tube("M38 4v22M68 4v22", hide, 5)
    body = "M30 6Q14 0 14-26h13q0 10 6 10q6-26 16-4q12-24 20 2q12 10 4 24z"
    art += shape(body, hide, 2) + shape("M42-18h16v18H42z", RED, 2) + line("M45-5h10", GOLD, 3)
    art += tube("M2-27h-12V34", WHITE, 2, 1.5) + line("M-10-18v4m0 8v4m0 8v4m0 8v4", RED, 2)
    art += shape("M28-28l3-14l-7 3q-10-3-14 3q-12 0-10 9q2 8 28-1z", hide, 2)
    return art + line("M14-33q3 3 6 0")


def _gate() -> str:
    pier = "M100 20l8-30l-3-20l7-34h34l4 30l-2 22l8 32q-28 10-56 0z"
    side = "M112-64h34l4 30l-2 22l8 32l-18 4l-2-70l-27-2z"
    pillar = shadow(134, 20) + shaded(pier, ROCK, side)
    pillar += line("M110-28l24 3M110-6l24 3M107 10l28 3", "#f2ae86", 3)
    span = "M-154-60l4-20l30-8l120-4l120 4l30 8l4 20l-14 8h-36Q70-70 0-70T-104-52h-36z"
    art = pillar + place(pillar, -256) + shape(span, ROCK, 2)
    art += shape("M-150-80l30-8l120-4l120 4l30 8l-30 5L0-82l-120 7z", "#f2ae86", 2)
    art += line("M-142-65h30l30-6M142-65h-30l-30-6", dark(ROCK, 0.2), 3)
    art += left_and_right(shape("M8-72q26 4 28-20q-10 12-28 10z", BONE, 2))
    art += shape("M-13-82q13-7 26 0q3 12-5 18l-2 12H-6l-2-12q-8-6-5-18z", BONE, 2)
    return art + dots([(-6, -73), (6, -73)], HOLLOW, 6) + line("M-2-58v2M2-58v2", HOLLOW, 1.5)


def _weather() -> list[str]:
    wisps = ("M-20 3q12-5 22-2t18-3M-10 9q10-3 20 0", "M-20 4h24q10 0 9-7q-3-6-8-1", "M-14 0h16")
    grains = dots([(-14, -6), (8, 11), (17, 6), (-2, -8)], "#fff3d6", 2, 0.8)
    return [line(wisp, "#fff3d6", 2, 0.65) + grains for wisp in wisps]


def sprites() -> list[Sprite]:
    ground = Ground("#f4d193", _sand, "#6e5865", _highway, "#ffd97a", "#1fa3c0", FOAM,
                    face="#c9684f", kerb="#cf9463", shade="#a8553f")
    blocks = [_saguaro(), _hoodoo(), _barrel_cactus(), _jar()]
    wilds = [_mesa(), _bones(), _adobe(), _oasis()]
    return rows(ground) + scenery(blocks, wilds, _gate(), _weather())
