"""What lies behind the asteroids. Nothing here has an outline, which marks a hazard."""

from random import Random

from debris import glint
from palette import CREAM, WHITE, mix
from svg import Sprite, box, disc, dots, glow, line, num, oval, place, poses, shape, stretch

NIGHT = "#171843"
STARLIGHT = "#cfd8ff"
# Colour, then x, y, turn, length and breadth.
NEBULAE = (
    ("#4a2fa0", -60, 20, -20, 820, 330),
    ("#1f5fae", 430, 220, -12, 480, 220),
    ("#a03c9c", -340, 130, -26, 400, 150),
    ("#7a44c4", 270, -150, -16, 420, 130),
    ("#1f7f9c", -500, -270, -14, 360, 160),
    ("#b8509c", 440, -215, -24, 220, 80),
)


def _nebula(colour: str, x: float, y: float, turn: float, length: float, breadth: float) -> str:
    haze = glow(100, colour, (0.4, 0.33, 0.19, 0.06, 0))
    return place(stretch(haze, length / 100, breadth / 100), x, y, turn)


def _wisps() -> str:
    paths = (
        "M-640 250C-480 90-330 230-170 90S120 20 250-110S520-160 640-300V-170"
        "C520-70 400-110 290-10S30 60-110 180S-450 210-640 340Z",
        "M-640 150C-500 40-380 110-240 10S30-30 170-160S440-220 560-352H640V-230"
        "C500-110 380-160 260-50S-20 30-150 130S-470 150-640 290Z",
    )
    return "".join(shape(path, "#b79cff", alpha=0.035) for path in paths)


def _space() -> str:
    dice = Random(11)
    art = box(-640, -352, 1280, 704, 0, NIGHT) + "".join(_nebula(*n) for n in NEBULAE) + _wisps()
    for count, size, alpha in ((260, 1.4, 0.25), (110, 2, 0.35), (30, 2.8, 0.45)):
        spots = [(dice.randint(-636, 636), dice.randint(-348, 348)) for _ in range(count)]
        art += dots(spots, STARLIGHT, size, alpha)
    return art


def _stars() -> list[str]:
    halo = glow(12, STARLIGHT, (0.5, 0.15, 0))
    return [
        disc(0, 0, 1.7, STARLIGHT, alpha=0.7),
        place(halo, scale=0.6) + glint(5, STARLIGHT),
        halo + glint(10, CREAM) + disc(0, 0, 2, WHITE),
    ]


def _band(radius: float, top: float, bottom: float, colour: str) -> str:
    """The part of a globe between two latitudes, which are shares of its radius."""
    x0, x1 = (num(radius * (1 - y * y) ** 0.5) for y in (top, bottom))
    y0, y1, sag = radius * top, radius * bottom, radius * 0.2
    arc = f"A{num(radius)} {num(radius)} 0 0 1"
    return shape(f"M-{x0} {num(y0)}Q0 {num(y0 + sag)} {x0} {num(y0)}{arc} {x1} {num(y1)}"
                 f"Q0 {num(y1 + sag)} -{x1} {num(y1)}{arc} -{x0} {num(y0)}Z", colour)


def _globe(radius: int, colour: str, marks: str) -> str:
    air = glow(radius * 1.25, colour, (0.6, 0.6, 0.6, 0.6, 0.4, 0))
    night = "".join(
        shape(f"M0-{radius}A{radius} {radius} 0 0 1 0 {radius}"
              f"A{num(radius * bulge)} {radius} 0 0 0 0-{radius}Z", NIGHT, alpha=0.22)
        for bulge in (0.3, 0.65)
    )
    return air + disc(0, 0, radius, colour) + marks + place(night, turn=35)


def _ringed() -> str:
    bands = _band(82, -0.65, -0.45, "#594a96") + _band(82, -0.25, 0.05, "#433880")
    hoops = ((140, 36, 9, "#4d4590"), (122, 28, 13, "#5d509c"))
    far, near = (
        "".join(line(f"M-{rx} 0A{rx} {ry} 0 0 {sweep} {rx} 0", colour, width)
                for rx, ry, width, colour in hoops)
        for sweep in (1, 0)
    )
    return place(far + _globe(82, "#4d408a", bands) + near, turn=-18)


def _banded() -> str:
    skin = "#5a3572"
    belts = ((-0.78, -0.6), (-0.42, -0.2), (-0.05, 0.03), (0.25, 0.48), (0.64, 0.72))
    marks = "".join(_band(116, *belt, mix(skin, "#d0709c", 0.16)) for belt in belts)
    storm = oval(-34, 34, 24, 13, skin) + oval(-34, 34, 16, 8, mix(skin, "#d0709c", 0.28))
    return place(_globe(116, skin, marks + storm), turn=14)


def _watery() -> str:
    land = line("M-58-42H-8M-36-22H18M-66 20H-40M-48 40H4M34 8H66M30-56H42", "#2f6384", 22)
    clouds = line("M-24-66H12M-74-8H-30M-6 22H36M-30 68H18M38-30H70", "#4a729f", 7)
    return place(_globe(96, "#284a80", land + clouds), turn=-14)


def sprites() -> list[Sprite]:
    made = poses("space", 1280, 704, [_space()]) + poses("star", 24, 24, _stars())
    return made + poses("planet", 300, 300, [_ringed(), _banded(), _watery()])
