"""The eight frogs: colours, build, back pattern and what each one wears.

Patterns are centred on the back. Things worn are drawn about the point between
the eyes, which sit at x = -11 and 11 in both the top and the front view.
"""

from dataclasses import dataclass, replace

from motifs import FLAME, HEART, flower, gold_star, snowflake
from palette import BLUE, CREAM, GOLD, GREEN, INK, RED, WHITE, dark, light
from svg import Point, around, box, disc, left_and_right, line, oval, place, ring, shape, star, tube


@dataclass(frozen=True)
class Frog:
    name: str
    skin: str
    shade: str
    mark: str
    girth: float
    pattern: str
    headwear: str = ""
    neckwear: str = ""
    eye: str = WHITE
    limbs: tuple[str, str] | None = None  # Skin and shade, if they are not the body's.
    feet: str = ""
    belly: str = ""
    freckles: str = ""  # Drawn about the right cheek.
    dapple: str = ""  # Drawn about the middle of a thigh.

    def in_limb_colours(self) -> "Frog":
        return replace(self, skin=self.limbs[0], shade=self.limbs[1]) if self.limbs else self

    def freckles_at(self, x: float, y: float, scale: float = 1) -> str:
        return place(self.freckles, x, y, scale=scale) if self.freckles else ""

    def dapple_between(self, hip: Point, knee: Point) -> str:
        middle = ((hip[0] + knee[0]) / 2, (hip[1] + knee[1]) / 2)
        return place(self.dapple, *middle) if self.dapple else ""


def _spots(colour: str) -> str:
    spots = ((-5, -4, 3.6), (5.5, -2, 2.8), (0, 5, 3.2), (-8, 4, 1.8), (8, 5, 1.9), (2, -8, 1.7))
    return "".join(disc(x, y, r, colour) for x, y, r in spots)


def _sprig() -> str:
    leaf = place(shape(HEART, "#35b35a", 3.4), 0, -3.8, scale=0.4)
    return tube("M0-3Q-1-7 1-10", "#35b35a", 1.2, 1.1) + place(around(leaf, 3), 1.5, -11.5, 12)


def _goggles() -> str:
    lens = ring(7.6, 7.6, INK, 4.8) + ring(7.6, 7.6, "#f4d9a0", 2.2)
    side = box(17, -2.5, 5, 6, 1.5, "#7a4a2c", 1.5) + place(lens, 11, 0)
    return tube("M-4 0H4", "#7a4a2c", 2.6, 1.3) + left_and_right(side)


def _propeller_cap() -> str:
    dome = "M-8 0C-8-10 8-10 8 0Q0 2-8 0Z"
    cap = shape(dome, RED) + shape("M-3 1Q-3-5 0-7.5Q3-5 3 1Z", CREAM) + line(dome, INK, 1.6)
    blades = line("M0-8V-11", INK, 1.8) + left_and_right(oval(5, -11.5, 4.8, 1.9, BLUE, 1.3))
    return place(blades + cap, 0, -4.5, -6)


def _wizard_hat() -> str:
    cone = shape("M-7 0Q-5-11 2-14Q7-15 10-10Q6-11 5-9L7 0Z", "#3b3f9e", 1.6)
    brim = oval(0, 0, 10, 2.8, GOLD, 1.6)
    return place(cone + place(shape(star(3, 1.4), GOLD), 0, -6.5) + brim, 0, -5.5, 6)


def _blooms() -> str:
    lashes = left_and_right(line("M17.5-4.5l3.5-2M19-1.5l3.500-.5", INK, 1.5))
    return lashes + place(flower(), 0, -9, 8, 0.95)


def _horns() -> str:
    horn = shape("M10-7.5Q16-10 17.5-16Q22-9 17.5-3.5Z", CREAM, 1.6)
    return left_and_right(horn) + place(shape(FLAME, RED, 2.8), 0, -8, scale=0.55)


def _headphones() -> str:
    cup = box(18, -1, 7.5, 14, 3.6, GOLD, 1.7) + line("M22 3V9", light(GOLD, 0.7), 1.6)
    return tube("M-22 2C-24-18 24-18 22 2", GOLD, 2.2, 1.4) + left_and_right(cup)


def _scarf() -> str:
    tail = box(-3, 0, 6.5, 13, 1.5, RED, 1.5) + line("M-1.5 6h3.5M-1.5 9.5h3.5", CREAM, 1.3)
    wrap = tube("M-14-1Q0 5 14-1", RED, 4, 1.5) + line("M-8-.4v2.4M0 .8v2.4M8-.4v2.4", CREAM, 1.6)
    return place(tail, 11, 1, -40) + wrap


def _diamonds() -> str:
    gem = shape("M0-5.5L4 0L0 5.5L-4 0Z", "#f0dcff")
    return "".join(place(gem, x, y) for x, y in ((0, -5), (0, 6.5), (-7.5, 1), (7.5, 1)))


CLOVER = Frog("clover", GREEN, "#4fb23c", "#2f9440", 1, _spots("#2f9440"), _sprig())
CAST = (
    CLOVER,
    Frog("poppy", "#ff5a52", "#c92f45", CREAM, 0.94,
         left_and_right(line("M3.4-11Q4.6 0 3 10", CREAM, 3.4)), _goggles()),
    Frog("sunny", "#ffdf3d", "#eda323", "#8a5220", 1.1,
         line("M-10-6Q0-2 10-6M-11 0Q0 4 11 0M-7 6.5Q0 9.5 7 6.5", "#6b4022", 3), _propeller_cap()),
    Frog("indigo", "#6f9bff", "#4a63de", GOLD, 0.9,
         place(gold_star(8, 0), 0, -1) + left_and_right(disc(7, 7, 1.3, CREAM)), _wizard_hat()),
    Frog("blossom", "#ffa3cb", "#e8659f", WHITE, 0.94,
         place(shape(HEART, WHITE) + place(shape(HEART, "#f0508f"), scale=0.55), scale=0.9),
         _blooms()),
    Frog("ember", "#ff9a33", "#de5f22", "#c9302c", 1.02,
         shape(FLAME, "#d1322c") + place(shape(FLAME, "#ffe45c"), 0, 4, scale=0.5), _horns()),
    Frog("plum", "#b277f2", dark("#9250dd", 0.15), "#f0dcff", 1.14, _diamonds(), _headphones()),
    Frog("frost", "#f2fdff", "#86d9dd", "#22a9b5", 1, place(snowflake("#22a9b5"), 0, 3, 0, 0.85),
         neckwear=_scarf()),
)
