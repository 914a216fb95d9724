"""The prize-giving stage by night. Its middle is left calm for the steps, frogs and names."""

import random

from motifs import TWINKLE
from palette import CREAM, GOLD, INK, ORANGE, PINK, RED, TEAL, WOOD, dark, light
from party_decor import (
    HEIGHT, LAMPLIGHT, WIDTH, backdrop, blades, downward, lantern, reeds, string_lights,
)
from svg import (
    Sprite, box, disc, dots, left_and_right, line, oval, place, rimmed, shape, tube,
)

MIDDLE = WIDTH // 2
HORIZON = 480
# The steps stand at 590, between these two edges of the floor.
FLOOR_BACK, FLOOR_FRONT = 562, 612
VELVET = "#b92f4c"
BEAM = "#fff0bd"


def _night() -> str:
    dice = random.Random(7)
    art = downward("sky", ("#141a3c", 1), ("#453a82", 1))
    art += box(-2, -2, WIDTH + 4, HORIZON + 4, 0, "url(#sky)")
    for size, alpha in ((2, 0.35), (3, 0.5)):
        stars = [(dice.randrange(150, 1130), dice.randrange(70, 380)) for _ in range(24)]
        art += dots(stars, CREAM, size, alpha)
    for x, y in ((236, 286), (300, 190), (990, 200)):
        art += place(shape(TWINKLE, CREAM, alpha=0.7), x, y, scale=0.7)
    moon = disc(0, 0, 70, LAMPLIGHT, alpha=0.6) + shape("M4-24A24 24 0 1 0 22 10A21 21 0 0 1 4-24Z", BEAM)
    return art + place(moon, 1046, 296, scale=0.85)


def _far_shore() -> str:
    hills = "M0 430Q160 380 330 432T640 444T950 424T1280 420V484H0Z"
    roots = [(x, HORIZON + 2) for x in range(130, 1170, 57)]
    art = shape(hills, "#302e6b") + shape(blades(roots, 46, (-0.4, 0.05, 0.45)), "#22275a")
    art += box(-2, HORIZON, WIDTH + 4, HEIGHT - HORIZON + 2, 0, "#243f7c")
    glints = "M210 500h60M250 522h44M350 540h70M470 504h60M620 526h70M760 502h50M850 538h60"
    return art + line(glints, "#4663a6", 3) + line("M1020 494h48M1028 508h34M1036 522h18", BEAM, 3, 0.4)


def _floor() -> str:
    depth = FLOOR_FRONT - FLOOR_BACK
    seams = "".join(f"M{MIDDLE + x} {FLOOR_BACK + 2}l{x // 8} {depth - 3}" for x in range(-608, 640, 64))
    art = box(-4, FLOOR_BACK, WIDTH + 8, depth, 0, dark(WOOD, 0.12), 3) + line(seams, dark(WOOD, 0.4), 2)
    art += box(-4, FLOOR_FRONT, WIDTH + 8, HEIGHT - FLOOR_FRONT + 4, 0, "#5b3a68")
    art += "".join(oval(x, 668, 150, 60, LAMPLIGHT, alpha=0.6) for x in range(128, WIDTH, 256))
    art += box(-4, FLOOR_FRONT, WIDTH + 8, 16, 0, dark(WOOD, 0.42), 3)
    bulbs = [(x, FLOOR_FRONT + 8) for x in range(32, WIDTH, 64)]
    return art + dots(bulbs, GOLD, 19, 0.25) + dots(bulbs, BEAM, 8)


def _spotlights() -> str:
    cone = shape("M338 84L364 102L130 588H-330Z", "url(#beam)")
    art = downward("beam", (BEAM, 0.26), (BEAM, 0.05)) + left_and_right(cone)
    return art + oval(0, 588, 390, 21, BEAM, alpha=0.22) + oval(0, 588, 340, 15, BEAM, alpha=0.16)


def _spot_lamp() -> str:
    can = shape("M-12-22H12L18 12H-18Z", "#3d4663", 2.6) + oval(0, 12, 18, 6, BEAM, 2.4)
    return tube("M358 40V78", "#3d4663", 4) + place(disc(0, 16, 56, LAMPLIGHT) + can, 358, 84, 36)


def _curtain() -> str:
    """The right one, measured from the middle of the stage."""
    cloth = (
        "M384-4C388 170 430 320 520 392C478 450 462 520 460 588"
        "q22 12 45 2q24 12 47 1q22 11 45 0q24 10 48 0V-4Z"
    )
    shadows = (
        "M424 0C428 170 470 310 536 390C490 290 452 160 452 0ZM500 0Q500 240 556 388Q526 220 530 0Z"
        "M578 0Q566 220 578 388Q590 220 608 0ZM540 400Q498 490 498 590h16Q516 490 540 400Z"
        "M566 400Q544 500 546 592h16ZM592 400L590 592h18Z"
    )
    sheen = (
        "M402 60C410 190 446 300 500 362M474 60Q480 220 528 340"
        "M552 60Q548 200 562 330M510 430Q480 500 478 570"
    )
    art = shape(cloth, VELVET) + shape(shadows, dark(VELVET, 0.42)) + line(sheen, "#e0565f", 5)
    art += line(cloth, INK, 3.4) + tube("M520 392Q580 414 646 388M526 396V432", GOLD, 7, 2.6)
    return art + shape("M520 436h12l6 28h-24Z", GOLD, 2.6) + disc(526, 433, 8, GOLD, 2.6)


def _valance() -> str:
    swags = "M0 30" + "q80 62 160 0" * 8
    art = shape(swags + "H1284V-4H-4V30Z", VELVET) + line("M0 6" + "q80 56 160 0" * 8, dark(VELVET, 0.42), 6)
    art += line("M0-10" + "q80 46 160 0" * 8, "#e0565f", 4) + tube(swags, GOLD, 5, 2.6)
    knots = [(x, 28) for x in range(0, WIDTH + 1, 160)]
    return art + dots(knots, INK, 25) + dots(knots, GOLD, 20) + dots(knots, light(GOLD, 0.6), 8)


def _lights() -> str:
    art = string_lights((320, 44), (640, 44), 48, 7) + string_lights((640, 44), (960, 44), 48, 7)
    for x, y, colour in ((96, 150, GOLD), (214, 196, ORANGE), (1066, 196, ORANGE), (1184, 150, GOLD)):
        art += line(f"M{x} 40V{y}", INK, 2.4) + lantern(x, y, colour, 1.35)
    return art


def _onlooker(index: int) -> str:
    """A frog from behind, with the stage's light on its edge."""
    tone = "#141a2e"
    art = oval(0, 30, 31, 24, tone, 1) + oval(0, 4, 27, 17, tone, 1)
    art += disc(-14, -12, 10, tone, 1) + disc(14, -12, 10, tone, 1)
    if index % 3 == 0:
        art += left_and_right(line("M24 24L38 2L40-18l7-6m-7 6v-9m0 9l-6-7", INK, 6))
    hat = shape("M-9-13L0-40L9-13Z", dark((TEAL, PINK, GOLD, RED)[index % 4], 0.3), 2)
    return rimmed(art, "#c98f78", 1.4) + (hat + disc(0, -40, 3.5, CREAM) if index % 3 == 1 else "")


def _audience() -> str:
    dice = random.Random(5)
    return "".join(
        place(_onlooker(i), x, dice.randrange(678, 692), dice.randrange(-9, 10))
        for i, x in enumerate(range(40, WIDTH, 80))
    )


def sprites() -> list[Sprite]:
    rushes = reeds(440, FLOOR_BACK + 4, 1.6, -4)
    wings = _spotlights() + left_and_right(_curtain() + _spot_lamp())
    art = _night() + _far_shore() + place(left_and_right(rushes), MIDDLE) + _floor()
    return backdrop("stage", art + place(wings, MIDDLE) + _lights() + _valance() + _audience())
