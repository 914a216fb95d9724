"""The animals at the wheel: heads about 22 across, centred on the origin and glancing right."""

from palette import CREAM, GOLD, INK, ORANGE, RED, WHITE, dark
from svg import box, disc, dots, line, oval, place, shape, tube

POINTED_EARS = "M-10-3l-1-12l9 6M2-9l8-6v12"


def _head(fur: str) -> str:
    return oval(0, 0, 11, 10, fur, 2)


def _eyes() -> str:
    return dots(((-1, -1), (7, -1)), INK, 3.2)


def _muzzle(colour: str = CREAM) -> str:
    return oval(4, 4, 5, 4, colour) + oval(4, 3, 2, 1.5, INK)


def pig() -> str:
    fur = "#ffb3c1"
    snout = oval(5, 4, 5, 3.5, "#f5809f", 1.2) + dots(((3, 4), (7, 4)), INK, 1.6)
    return shape(POINTED_EARS, "#f5809f", 2) + _head(fur) + snout + _eyes()


def rabbit() -> str:
    ears = "M-5-8l-8-12M2-9l-4-13"
    return (tube(ears, WHITE, 5) + line(ears, "#ffb3c1") + _head(WHITE) + _muzzle("#ffdfe4")
            + _eyes())


def cat(fur: str = "#f6b25e") -> str:
    stripes = line("M-2-9v3M2-9v3M-10 2h4", dark(fur, 0.4))
    return shape(POINTED_EARS, fur, 2) + _head(fur) + stripes + _muzzle() + _eyes()


def fox(fur: str = "#f57f3a", ears: str = POINTED_EARS) -> str:
    snout = shape("M-8 3q8 1 12-1l11 1q-3 7-14 6q-7 0-9-6Z", CREAM) + disc(14, 3, 2.2, INK)
    return shape(ears, dark(fur), 2) + _head(fur) + snout + _eyes()


def fennec() -> str:
    return fox("#f7cf8e", "M-9 0q-10-8-8-18q11 1 15 9M1-9q3-9 12-11q3 11-3 17")


def bear(fur: str = "#b57a4a") -> str:
    return disc(-8, -8, 4, fur, 2) + disc(7, -9, 4, fur, 2) + _head(fur) + _muzzle() + _eyes()


def raccoon() -> str:
    mask = line("M-6 0l5-1h9", "#3d4257", 7) + dots(((-1, -1), (7, -1)), WHITE, 5)
    return (shape(POINTED_EARS, "#6f7890", 2) + _head("#c3c9d6") + mask + _muzzle(WHITE)
            + dots(((0, -1), (8, -1)), INK, 2.6))


def duck() -> str:
    return _head(WHITE) + shape("M3 2q6-2 14 0q0 5-8 5q-6 0-6-5Z", ORANGE, 1.6) + _eyes()


def penguin() -> str:
    face = dots(((0, 1), (5, 1)), WHITE, 11)
    return _head("#3a4462") + face + shape("M2 2l11 1l-9 4Z", ORANGE, 1.2) + _eyes()


def sheep() -> str:
    curls = ((-8, -3), (-4, -8), (3, -9), (9, -5), (-7, 4))
    face = oval(3, 2, 8, 8, "#6b6275", 1.6) + oval(-7, 1, 4, 2, "#6b6275")
    return (dots(curls, INK, 14) + dots(curls, WHITE, 10) + face
            + dots(((0, 0), (7, 0)), WHITE, 5) + dots(((1, 0), (8, 0)), INK, 2.6))


def reindeer() -> str:
    antlers = tube("M-4-8l-5-11m2 5l-7-1M4-8l3-11m-1 5l6-2", CREAM, 2, 1.4)
    return antlers + _head("#b57a4a") + oval(6, 4, 6, 4, CREAM) + disc(11, 3, 3, RED, 1.2) + _eyes()


def straw_hat() -> str:
    return oval(-1, -8, 15, 4, GOLD, 1.6) + shape("M-8-9q0-8 7-8t7 8q-7 2-14 0Z", "#ffe08a", 1.6)


def cap(colour: str) -> str:
    """A peaked cap or, in yellow, a hard hat."""
    return shape("M-11-4q0-10 11-10q8 0 10 7l6 3Z", colour, 1.6)


def bobble_hat(colour: str) -> str:
    return (disc(-6, -16, 4, WHITE, 1.6) + shape("M-11-4q0-11 10-11t11 9Z", colour, 1.6)
            + line("M-9-6l17-2", WHITE, 2.4))


def shades() -> str:
    return line("M-10-3l18 1") + dots(((-1, -1), (7, -1)), INK, 7) + line("M-2-2h1M6-2h1", WHITE, 1)


def seated(head: str, x: int, y: int, coat: str) -> str:
    """A driver whose head is at (x, y), with one arm out to the controls."""
    return place(box(-9, 5, 16, 17, 6, coat, 2) + tube("M0 13l12 2", coat, 4, 1.6) + head, x, y)


def peeping(head: str, x: int, y: int) -> str:
    """A head small enough for a window."""
    return place(head, x, y, scale=0.7)
