"""The harbour's traffic, painted for night: moonlit roofs, lit windows and glowing lamps."""

from palette import CREAM, GOLD, INK, ORANGE, RED, STEEL, WHITE, dark, mix
from svg import box, disc, dots, fade, glow, line, place, shape, tube
from trail_traffic_drivers import bear, cap, cat, duck, peeping, penguin, raccoon, seated
from trail_traffic_parts import (
    IRON, LAMP, LIT, barrel, beacon, chassis, crate, headlamp, lamps, lorry_cab, pane, slab, solid,
    tray, vent, wheels, windscreen,
)

AMBER = "#f2b134"
CORAL = "#ec6553"
AQUA = "#2fb8b8"
PALE = "#c9d3f2"
PINE = "#d9a566"


def _moonlit(colour: str) -> str:
    return mix(colour, "#e6ecff", 0.4)


def _halo(x: int, y: int) -> str:
    return place(glow(18, LAMP, (0.9, 0.35, 0)), x, y)


def _markers(left: int, right: int, y: int) -> str:
    """A row of running lights."""
    spots = [(x, y) for x in range(left, right + 1, 22)]
    return dots(spots, GOLD, 9, 0.35) + dots(spots, LAMP, 4)


def _fish(colour: str) -> str:
    return (shape("M-9 0Q4-12 15 0Q4 12-9 0l-7 6v-12Z", colour, 1.6) + disc(8, -1, 1.6, INK)
            + line("M3-4q-2 4 0 8", dark(colour), 1.4))


def _forklift() -> str:
    return (
        solid("-39,18 -39,-7 -24,-7 -22,0 12,0 12,18", AMBER, 18, top=_moonlit(AMBER))
        + box(-24, -22, 8, 22, 3, IRON, 1.6) + seated(bear() + cap(WHITE), -9, -25, CORAL)
        + line("M-35 4l4-6M-28 4l4-6", INK, 3) + box(9, -44, 7, 60, 2, STEEL, 2)
        + crate(17, 7, 22, PINE) + tube("M14 12H38", STEEL, 3) + wheels(-26, 0, radius=9)
        + beacon(-32, -17, ORANGE) + _halo(19, -36) + headlamp(19, -36)
    )


def _fish_trike() -> str:
    catch = place(_fish(PALE), -27, -20, -105) + place(_fish("#ff9f8f"), -11, -21, -80)
    return (
        slab(-39, 2, -6, 15, AQUA, top=_moonlit(AQUA)) + tray(-35, -2, -6, AQUA) + catch
        + box(-39, -6, 41, 20, 3, PINE, 2.4) + line("M-36 1H-1M-36 8H-1", dark(PINE))
        + solid("0,17 0,-25 24,-25 39,0 39,17", AQUA, 17, 8, _moonlit(AQUA))
        + windscreen(26, -21, 10, 16, 16, LIT) + pane("5,-2 5,-20 21,-20 31,-2", LIT)
        + peeping(cat(), 16, -10) + wheels(-21, 25, radius=9) + _halo(37, 3) + headlamp(36, 3)
    )


def _fish_van() -> str:
    return (
        solid("-55,18 -55,-25 28,-25 40,-5 55,-2 55,18", PALE, 19, top="#eef1ff")
        + shape("M-54 4" + "q6-6 12 0" * 9 + "v8q0 5-6 5H-48q-6 0-6-5Z", "#3d7be0")
        + place(_fish(CORAL), -22, -11, scale=1.4) + windscreen(30, -23, 9, 15, 18, LIT)
        + pane("8,-4 8,-20 25,-20 34,-4", LIT) + peeping(penguin(), 19, -11)
        + vent(-14, 12) + lamps(56, 4, 16) + wheels(-32, 32) + _halo(53, 4)
    )


def _short_truck(colour: str, driver: str, load: str) -> str:
    return (slab(-55, 14, -2, 14, colour, 22, top="#8791b8") + load + _markers(-48, 0, 4)
            + place(lorry_cab(colour, driver, LIT, _moonlit(colour)), -40) + wheels(-34, 31)
            + _halo(53, 5))


def _crane_truck() -> str:
    jib = tube("M-4-12L-44-44", AMBER, 8) + line("M-14-17l1-6M-24-25l1-6M-34-33l1-6", INK, 3)
    hook = line("M-46-44v16", PALE) + tube("M-46-28v3a5 5 0 1 1-5 6", PALE, 2, 1.4)
    pivots = disc(-45, -45, 5, STEEL, 2) + disc(-4, -12, 8, IRON, 2)
    return _short_truck(CORAL, raccoon(), hook + jib + pivots) + beacon(28, -33, ORANGE)


def _drum_truck() -> str:
    drums = barrel(-30, -15, "#3d7be0", PALE) + barrel(-42, -5, CORAL, "#ffb3a0")
    drums += barrel(-6, -13, AQUA, PALE) + barrel(-18, -4, CORAL, "#ffb3a0")
    return _short_truck(AMBER, duck(), drums)


def _container(left: int, right: int, colour: str) -> str:
    ribs = range(left + 8, right - 4, 9)
    return (slab(left, right, -24, 8, colour, 20, 2, _moonlit(colour))
            + line("".join(f"M{x}-19V3" for x in ribs), dark(colour, 0.3), 3)
            + line("".join(f"M{x}-40v12" for x in ribs), colour, 2, 0.5))


def _lorry(colour: str, driver: str, load: str) -> str:
    return (chassis(-95, 56) + load + _markers(-88, 44, 11)
            + lorry_cab(colour, driver, LIT, _moonlit(colour))
            + dots(((58, -28), (66, -28), (74, -28)), LAMP, 4)
            + wheels(-76, -53, 28, 72) + disc(-93, 11, 3, RED, 1.4) + _halo(93, 5))


def _anchor() -> str:
    art = line("M0-6V8M-4-3h8M-8 2q2 7 8 7t8-7", CREAM, 2.4) + disc(0, -8, 2.4, CREAM)
    return place(disc(0, 0, 14, dark(CORAL, 0.45)) + art, -24, -8)


def beam() -> str:
    """Nested cones stand in for a soft edge."""
    cones = (f"M-96{-4 - i}L80{-10 - 6 * i}q16 {10 + 6 * i} 0 {20 + 12 * i}L-96 {4 + i}Z"
             for i in range(6))
    return fade(cones, "#ffe3a0", (0.15, 0.085, 0.035, 0))


def fleet() -> list[str]:
    pair = _container(-95, -25, AQUA) + _container(-23, 47, AMBER)
    return [_forklift(), _fish_trike(), _fish_van(), _crane_truck(), _drum_truck(),
            _lorry(PALE, bear() + cap(WHITE), _container(-95, 47, CORAL) + _anchor()),
            _lorry(CORAL, cat(), pair)]
