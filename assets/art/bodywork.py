"""Parts that vehicles are assembled from. The front is to the right."""

from palette import INK, RED, SLATE, WHITE, dark, light
from svg import box, line, oval, place, shape, top_and_bottom

GLASS = "#27466b"
GLINT = "#9fdcf7"
LAMP = "#fff6b8"
OUTLINE = 2.2


def wheels(*axles: float, reach: float = 26, size: float = 16) -> str:
    return top_and_bottom("".join(
        box(x - size / 2, reach - 9, size, 9, 3, INK)
        + line(f"M{x - size / 2 + 4} {reach - 1.6}h{size - 8}", SLATE, 1.1)
        for x in axles
    ))


def panel(left: float, right: float, half: float, corner: float, colour: str) -> str:
    """An outlined slab, lit from the top of the screen."""
    length = right - left
    return (
        box(left, -half, length, 2 * half, corner, dark(colour), OUTLINE)
        + box(left + 1.6, 1.2 - half, length - 3.2, 2 * half - 6.4, max(corner - 1, 1), colour)
        + line(f"M{left + corner + 2} {3.4 - half}H{right - corner - 2}", light(colour, 0.55), 1.7)
    )


def hull(half_length: float, colour: str) -> str:
    """A car's body, with a rounder nose than tail."""
    n = half_length - OUTLINE / 2
    path = (f"M{12 - n}-23H{n - 22}C{n - 4}-23 {n}-15 {n} 0C{n} 15 {n - 4} 23 {n - 22} 23"
            f"H{12 - n}C{1 - n} 23 {-n} 15 {-n} 0C{-n}-15 {1 - n}-23 {12 - n}-23Z")
    top = (f"M{12 - n}-22H{n - 22}C{n - 5}-22 {n - 2}-14 {n - 2}-2"
           f"C{n - 2} 11 {n - 6} 17 {n - 22} 17"
           f"H{12 - n}C{3 - n} 17 {2 - n} 11 {2 - n}-2C{2 - n}-14 {2 - n}-22 {12 - n}-22Z")
    sheen = line(f"M{13 - n}-19.5H{n - 20}", light(colour, 0.55), 1.7)
    return shape(path, dark(colour)) + shape(top, colour) + sheen + line(path, INK, OUTLINE)


def lamps(half_length: float, inset: float = 5.5) -> str:
    head = oval(0, 0, 3, 5, LAMP, 1.3) + oval(0.4, 0, 1.3, 2.6, WHITE)
    tail = box(1.6 - half_length, 8, 4, 8.5, 1.6, RED, 1.2)
    return top_and_bottom(place(head, half_length - inset, 13, 4 * inset - 12) + tail)


def mirrors(x: float, colour: str) -> str:
    return top_and_bottom(place(box(-2, -3, 4.5, 7, 2, colour, 1.5), x, 24, 20))


def windscreen(x: float, depth: float = 11) -> str:
    """Curved glass whose rear edge is at `x`."""
    glass = shape(f"M0-14L{depth - 3}-17Q{depth + 5} 0 {depth - 3} 17L0 14Q3 0 0-14Z", GLASS, 1.4)
    glint = line(f"M4-4L{depth - 3.5}-11", GLINT, 2.2) + line(f"M5 2L{depth - 2}-4", GLINT, 1.1)
    return place(glass + glint, x)


def cabin(left: float, right: float, roof: str) -> str:
    """Glass all round, under a roof that runs from `left` to `right`."""
    glass = shape(
        f"M{left - 6}-16H{right + 9}Q{right + 18} 0 {right + 9} 16H{left - 6}"
        f"Q{left - 12} 0 {left - 6}-16Z", GLASS, 1.5)
    pillars = top_and_bottom(line(f"M{left + 2} 11l-7 4.4M{right - 2} 11l10 4.4", roof, 1.8))
    glint = line(f"M{right + 4}-3l4-7", GLINT, 2.2) + line(f"M{right + 5} 3l5-8", GLINT, 1.1)
    top = box(left, -12.5, right - left, 25, 5, light(roof, 0.14), 1.2)
    sheen = line(f"M{left + 5}-9H{right - 6}", light(roof, 0.65), 2.2)
    return glass + pillars + glint + line(f"M{left - 4}-8l-1.5 6", GLINT, 1.3) + top + sheen


def skylight(x: float, length: float, half: float) -> str:
    glint = line(f"M{x + 3} 0L{x + length - 4} {3 - half}", GLINT, 1.5)
    return box(x, -half, length, 2 * half, 2.5, GLASS, 1.3) + glint


def ribs(left: int, right: int, step: int, half: float, colour: str) -> str:
    return line("".join(f"M{x} {-half}V{half}" for x in range(left, right + 1, step)), colour, 1.5)
