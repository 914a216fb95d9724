"""The parts that Trail's scenery is built from, seen from the south and lit from upper left."""

from collections.abc import Iterable, Sequence

from palette import CREAM, INK, ORANGE, WHITE, dark, light
from svg import Sprite, box, disc, dots, glow, line, oval, place, poses, shape

Ball = tuple[int, int, int]
GLASS = "#9fdcf2"
LAMP = "#ffd772"


def scenery(blocks: list[str], wilds: list[str], gate: str, weather: list[str]) -> list[Sprite]:
    made = poses("block", 96, 128, blocks) + poses("wild", 192, 192, wilds)
    return made + poses("gate", 384, 192, [gate]) + poses("weather", 48, 48, weather)


def shadow(x: int = 5, y: int = 19, rx: int = 31, ry: int = 14) -> str:
    """By default, that of something round which fills a cell."""
    return oval(x, y, rx, ry, INK, alpha=0.1) + oval(x - 1, y - 1, rx - 4, ry - 3, INK, alpha=0.15)


def square_shadow(x: int = -22, y: int = -6, w: int = 59, h: int = 39) -> str:
    return box(x, y, w, h, 9, INK, alpha=0.1) + box(x, y, w - 3, h - 3, 7, INK, alpha=0.15)


def shaded(path: str, colour: str, side: str, share: float = 0.25) -> str:
    """An outlined shape whose part `side` is turned away from the light."""
    return shape(path, colour) + shape(side, dark(colour, share)) + line(path)


def _circles(balls: Iterable[Ball]) -> str:
    return "".join(f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0a{r} {r} 0 0 1 {-2 * r} 0"
                   for x, y, r in balls)


def _tuft(x: int, y: int, r: int) -> str:
    """The light on a ball of leaves: round above and scalloped below."""
    third = r * 2 // 5
    dome = f"M{x - r * 3 // 4} {y - r // 5}c0 {-r * 3 // 4} {3 * third} {-r} {3 * third} -3"
    return dome + f"q-1 6 {-third} 1" * 3 + "z"


def puff(balls: Sequence[Ball], colour: str, shade: str = "") -> str:
    """Foliage or wool: balls under one outline, of which the first three catch the light."""
    mass = _circles(balls)
    art = line(mass, INK, 4) + shape(mass, shade or dark(colour, 0.3))
    art += shape(_circles((x - 2, y - 3, r - 3) for x, y, r in balls), colour)
    return art + shape("".join(_tuft(*ball) for ball in balls[:3]), light(colour, 0.28))


def cuboid(x: int, base: int, w: int, h: int, depth: int, colour: str, top: str = "") -> str:
    """A box whose front face has its lower left corner at (`x`, `base`)."""
    art = box(x, base - h - depth, w, h + depth, 3, top or light(colour), 2)
    return art + box(x, base - h, w, h, 2, colour, 2)


def drum(x: int, base: int, r: int, h: int, colour: str, top: str = "") -> str:
    """An upright cylinder whose foot is centred on (`x`, `base`)."""
    ry = r * 2 // 5
    body = f"M{x - r} {base - h}v{h}a{r} {ry} 0 0 0 {2 * r} 0v{-h}z"
    side = f"M{x + r} {base - h}v{h}q0 {ry * 2 // 3} {-r // 2} {ry - 1}v{1 - h - ry}z"
    return shaded(body, colour, side) + oval(x, base - h, r, ry, top or light(colour), 2)


def wall(x: int, top: int, w: int, h: int, colour: str) -> str:
    """A house front, in the shade of its eaves."""
    return box(x, top, w, h, 2, colour, 2) + box(x, top, w, 7, 0, INK, alpha=0.2)


def roof(x: int, eave: int, w: int, h: int, colour: str) -> str:
    """A tiled slope that faces south."""
    count = (w - 16) // 12
    left = x + w // 2 - 6 * count
    tiles = "".join(f"M{left + 6 * (i % 2)} {y}" + "q6 7 12 0" * (count - i % 2)
                    for i, y in enumerate(range(eave - h + 11, eave - 5, 9)))
    art = shape(f"M{x} {eave}l7 {-h}h{w - 14}l7 {h}z", colour, 2) + line(tiles, dark(colour), 2)
    return art + line(f"M{x + 10} {eave - h + 4}h{w - 20}", light(colour), 3)


def gable(half: int, eave: int, rise: int, depth: int, colour: str, shade: str = "") -> str:
    """Two slopes, with their ridge running north along x = 0."""
    art = line(f"M{8 - half} {eave}L0 {eave - rise + 4}L{half - 8} {eave}", INK, 8, 0.2)
    for side, tone in ((-half, colour), (half, shade or dark(colour))):
        art += shape(f"M0 {eave - rise}l{side} {rise}v{-depth}l{-side} {-rise}z", tone, 2)
    return art


def window(x: int, y: int, w: int = 16, h: int = 18, glass: str = GLASS, bars: str = CREAM) -> str:
    """Centred on (`x`, `y`)."""
    left, top = x - w // 2, y - h // 2
    cross = line(f"M{x} {top + 2}v{h - 4}M{left + 2} {y}h{w - 4}", bars, 2)
    return box(left, top, w, h, 2, glass, 2) + cross


def door(x: int, base: int, half: int, h: int, colour: str) -> str:
    arch = f"M{x - half} {base}v{half - h}a{half} {half} 0 0 1 {2 * half} 0V{base}z"
    return shape(arch, colour, 2)


def eyes(x: int, y: int, gap: int = 4, size: int = 7, white: str = WHITE) -> str:
    pair = [(x - gap, y), (x + gap, y)]
    return dots(pair, white, size) + dots(pair, INK, size / 2)


def bird(x: int, y: int, colour: str, wing: str = "") -> str:
    """A small plump one, perched on (`x`, `y`)."""
    art = shape("M7-15l7 3l-7 3z", ORANGE, 1)
    art += shape("M-13-11l10 1C-4-21 9-21 9-11Q9 0-1 0Q-9 0-13-11z", colour, 2)
    art += shape("M-7-8h9q-2 8-9 0z", wing or dark(colour)) + eyes(4, -13, 0, 5)
    return place(art, x, y)


def cat(x: int, y: int, colour: str) -> str:
    """Sitting on (`x`, `y`)."""
    tail = "M6-2q11 0 8-12"
    art = line(tail, INK, 7) + line(tail, colour, 3)
    art += shape("M-8 0q-2-8 3-12q-6-3-4-14l6 4h6l6-4q2 11-4 14q5 4 3 12z", colour, 2)
    return place(art + eyes(0, -17, 4, 5, "#fff3a0"), x, y)


def halos(balls: Iterable[Ball], colour: str = LAMP) -> str:
    """Glows that share one gradient, so once for each colour in a sprite."""
    gradient = glow(1, colour, (0.6, 0.2, 0)).splitlines(keepends=True)[0]
    return gradient + "".join(disc(x, y, r, f"url(#glow{colour[1:]})") for x, y, r in balls)


def bunting(spots: Sequence[tuple[int, int]], colours: Sequence[str]) -> str:
    """Pennants that hang from `spots`, in turns of colour."""
    return "".join(
        shape("".join(f"M{x - 7} {y}h14l-7 13z" for x, y in spots[i :: len(colours)]), colour, 1.5)
        for i, colour in enumerate(colours)
    )
