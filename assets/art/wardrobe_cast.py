"""The four frogs that are bought with coins, cheapest first. cast.py says where each part is drawn."""

from cast import Frog
from motifs import TWINKLE
from palette import CREAM, GOLD, INK, WHITE, light
from svg import disc, dots, left_and_right, line, oval, place, shape, star, tube

LIME = "#b8f56a"
FLANK = "#2f7df0"
SOOT = "#2c2145"
NEON = "#62f0f5"
BURNISH = "#b8690f"
ROYAL = "#7b35d6"
MOONLIGHT = "#fff1a8"


def _twinkle(x: float, y: float, radius: float, colour: str = WHITE) -> str:
    return place(shape(TWINKLE, colour), x, y, scale=radius / 10)


def _leaf_and_flanks() -> str:
    flank = shape("M14.6-10Q17.2 2 10.5 9.5Q7.5 0 14.6-10Z", FLANK)
    flank += line("M12.6-4l2.2.6M11 .5l3.2.8M10.6 4.6l2 .8", "#ffe45c", 1.5)
    leaf = shape("M0 11C-10 4-8-6 0-10C8-6 10 4 0 11Z", LIME)
    veins = line("M0-7V7M-3.6-3L0 0L3.6-3M-3.4 1.6L0 4.4L3.4 1.6", "#0c8a5c", 1.2)
    return left_and_right(flank) + leaf + veins


def _blotches() -> str:
    spine = shape("M0-11C7-11 6-5 3.5-2C2 1 7 4 5 8.5Q0 14-5 8.5C-7 4-2 1-3.5-2C-6-5-7-11 0-11Z", SOOT)
    sides = left_and_right(oval(10.4, -4, 3.2, 4.2, SOOT) + disc(9.6, 4.6, 2.3, SOOT))
    return spine + sides + dots(((0, -6.5), (0, 6.5)), NEON, 3.6) + disc(0, 0, 1.1, NEON)


def _war_paint() -> str:
    patch = shape("M-5-1.5Q0-4.5 6-4Q7.5 2 3 4.6Q-3 4.6-5-1.5Z", SOOT)
    return patch + line("M-1.6-1.2L4-2M.6 1.8L4 1", NEON, 1.2)


def _crest() -> str:
    crown = "M-8 6L-10-5L-4.5-.5L0-8L4.5-.5L10-5L8 6Q0 8-8 6Z"
    embossed = line(crown, BURNISH, 2.6) + shape(crown, "#fff6c4") + disc(0, 2.4, 2.2, ROYAL)
    return place(embossed, 0, 4.5, scale=0.8) + left_and_right(line("M12.4-3Q12.6 3 10 7", WHITE, 1.8))


def _ermine() -> str:
    mantle = shape("M-14-3L-19.5 8Q-12 10-4 4H4Q12 10 19.5 8L14-3Z", ROYAL, 1.6)
    fur = tube("M-14-1Q0 5 14-1", WHITE, 4, 1.5) + line("M-11.5-.5v1M-6.5 1v1M6.5 1v1M11.5-.5v1", INK, 1.4)
    return mantle + fur + disc(0, 2.4, 3.3, "#f0345c", 1.4) + disc(-1, 1.4, 1, WHITE)


def _gleam() -> str:
    jewel = shape("M0-3.4L2.8.8L0 5L-2.8.8Z", "#f0345c", 1.2)
    return jewel + place(shape(TWINKLE, WHITE, 2), 18, -7.5, scale=0.55)


def _night_sky() -> str:
    nebula = shape("M-14 1C-8-8 4 2 14-7Q15 2 11 7C3 13-6 3-11 8Q-13.5 5-14 1Z", "#a04fe0")
    moon = place(shape("M2-8A8.2 8.2 0 1 0 8 3A6.6 6.6 0 0 1 2-8Z", MOONLIGHT), -1, 3.5, scale=0.85)
    stars = dots(((-11, -3), (9, 7), (-9, 7), (12, 1)), WHITE, 1.6)
    return nebula + moon + stars + _twinkle(4.5, 0.5, 4.4)


def _orbit() -> str:
    """A planet's ring, worn as a collar."""
    band = tube("M-15-1.5C-27 3-12 5.5 0 4.5S28-1 16.5-2", NEON, 2, 1.3)
    return band + disc(11, 3, 3.1, "#ff8fd8", 1.3) + disc(10.2, 2.2, 0.9, WHITE)


def _star_cheek() -> str:
    patch = oval(0, 0, 4.1, 2.9, "#a04fe0") + place(shape(star(3.5, 1.7), MOONLIGHT), turn=12)
    return patch + dots(((4.6, -3), (-5, -3.6), (3.4, 4.2)), WHITE, 1.2)


RARE_CAST = (
    Frog("jade", "#16b877", "#0b8562", FLANK, 0.96, _leaf_and_flanks(),
         eye="#ff3d2e", feet="#ff8a1f", belly="#fff3c0",
         freckles=dots(((4.2, -3.6), (-4.6, -3.4)), LIME, 1.7),
         dapple=disc(0, 0, 3, FLANK) + disc(0, 0, 1.2, "#ffe45c")),
    Frog("ruby", "#f52454", "#b3124a", NEON, 1, _blotches(),
         limbs=("#4a4590", "#332c66"), feet="#ff3d68", belly="#ff9db0", freckles=_war_paint(),
         dapple=disc(-1, -1.2, 1.8, NEON) + disc(1.8, 2, 1.1, NEON)),
    Frog("goldie", "#ffbe1f", "#cf7c0e", CREAM, 1.06, _crest(), _gleam(), _ermine(),
         feet="#ffe07a", belly="#fff0b0",
         freckles=oval(0, 0, 4.1, 2.9, light(GOLD, 0.5)) + _twinkle(0.6, -0.4, 4.6),
         dapple=_twinkle(0, -0.6, 4.4)),
    Frog("cosmo", "#484ad8", "#2e2a9c", MOONLIGHT, 0.98, _night_sky(),
         _twinkle(0, 1, 4.6, MOONLIGHT), _orbit(), eye="#c9fbff", feet=NEON, belly="#a04fe0",
         freckles=_star_cheek(), dapple=_twinkle(0, -0.6, 3.6, MOONLIGHT) + disc(2.4, 2.4, 0.7, WHITE)),
)
