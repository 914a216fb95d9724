"""The marsh's traffic: whatever will not sink into a bog."""

from palette import CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, STEEL, TEAL, WHITE, WOOD, dark
from svg import box, disc, dots, line, oval, place, shape, tube
from trail_traffic_drivers import (
    bear, cap, cat, duck, fox, peeping, pig, raccoon, seated, straw_hat,
)
from trail_traffic_parts import (
    GLASS, IRON, IVORY, LIT, TYRE, barrel, beacon, far_wheels, gleam, headlamp, lorry_cab, pane,
    puffs, slab, solid, track, tray, wheels, windows, windscreen,
)

MUD = "#8a6248"
SPLASH = "M-16 13V4q4-4 6 2q3-9 7-1q4 3 6-1q4-5 6 2q5-6 11-2v9Z"


def _fan(x: int, y: int, colour: str) -> str:
    """A ducted propeller."""
    art = oval(-4, 0, 11, 21, colour, 2.4) + oval(2, 0, 11, 21, colour, 2.4)
    art += oval(3, 0, 7, 16, IRON, 1.6) + shape("M3 0l-3-14h6L0 14h6Z", WHITE)
    return place(art + disc(3, 0, 3, GOLD, 1.4), x, y)


def _skirt(half: int) -> str:
    """A hovercraft's cushion, and the spray from under it."""
    seams = "".join(f"M{x} 12q-3 5 0 10" for x in range(14 - half, half - 8, 14))
    spray = [(x, 23 + x % 3) for x in range(10 - half, half - 6, 7)]
    return (dots(spray, "#d8f3ee", 11, 0.7)
            + box(1 - half, -14, 2 * half - 2, 38, 15, "#8c84b8", 2.4) + line(seams, "#554d80"))


def _swamp_buggy() -> str:
    return (
        far_wheels(-24, 24, radius=14, depth=20) + tube("M-30-14v-22", STEEL, 3) + puffs(-27, -41)
        + solid("-34,10 -37,-10 37,-8 33,10", ORANGE, 16) + tray(-22, 10, -10, ORANGE, 16)
        + seated(raccoon(), -6, -33, TEAL) + box(-24, -9, 38, 10, 0, dark(ORANGE, 0.07))
        + windscreen(14, -22, 6, 11, 16) + dots(((-3, 4), (3, 0), (2, 7)), MUD, 5)
        + wheels(-24, 24, radius=15, hub=GOLD, knobbly=True) + headlamp(35, -15)
    )


def _airboat() -> str:
    return (
        wheels(-22, 16, radius=8) + solid("-37,16 -39,0 24,0 40,-6 30,16", TEAL, 18)
        + tray(-14, 24, 0, TEAL, 18) + _fan(-24, -22, RED)
        + seated(duck() + cap(GOLD), 5, -24, GOLD) + line("M-34 6H28", WHITE, 4)
        + headlamp(34, -10)
    )


def _hovercraft() -> str:
    return (
        _skirt(56) + solid("-50,12 -50,0 50,0 50,12", RED, 20, 10) + _fan(-37, -22, GOLD)
        + solid("-18,4 -16,-22 18,-22 36,-2 36,4", IVORY, 17, top=WHITE)
        + windscreen(20, -20, 13, 14, 17) + pane("-11,-2 -10,-18 15,-18 28,-2")
        + peeping(bear(), 5, -9) + beacon(0, -29, ORANGE) + headlamp(46, 1)
    )


def _amphibian() -> str:
    bill = shape("M38-27q10-2 17 2q-1 8-17 7Z", ORANGE, 2)
    figurehead = disc(31, -27, 14, GOLD, 2.4) + bill + disc(35, -31, 2.5, INK) + gleam("M23-32l4-4")
    return (
        solid("-46,18 -56,-14 -38,-5 48,-5 56,0 46,18", GOLD, 20, 8) + tray(-34, 14, -5, ORANGE)
        + seated(pig() + cap(WHITE), -10, -29, "#3d7be0") + figurehead
        + shape("M-34-3h44q0 13-18 13q-18 0-26-13Z", "#ffe08a", 1.6) + wheels(-31, 0, 31, radius=9)
    )


def _canoe_jeep() -> str:
    canoe = shape("M-54-40q8 5 16 3H24q10 2 18-3q-3 15-20 15H-34q-17 0-20-15Z", RED, 2)
    canoe += shape("M-54-40q48-12 96 0q-48 12-96 0Z", "#f0cd92", 2)
    canoe += line("M-22-44v8M8-44v8", WOOD, 3)
    return (
        solid("-49,14 -49,-24 18,-24 26,-6 55,-5 55,14", "#5fdcc0", 17, 4)
        + windows(-43, 2, 16, -20, 14) + pane("-3,-5 -3,-20 14,-20 20,-5") + peeping(fox(), 7, -12)
        + canoe + box(-55, -16, 9, 24, 4, TYRE, 2) + shape(SPLASH, MUD)
        + wheels(-28, 33, radius=13, knobbly=True) + headlamp(52, -2) + headlamp(52, -17)
    )


def _brew_crawler() -> str:
    brew = "#f2a6ff"
    drums = "".join(barrel(x, -8, PURPLE, brew) for x in range(-78, 40, 27))
    fizz = dots(((-76, -33), (-48, -42), (-26, -32), (5, -45), (2, -34), (32, -40)), WHITE, 5, 0.8)
    stripes = "".join(f"M{x} 2l4-6" for x in range(-88, 44, 12))
    return (
        slab(-95, 52, -6, 8, GOLD, 22, top=STEEL) + line(stripes, INK, 3) + drums + fizz
        + lorry_cab(GOLD, raccoon()) + beacon(68, -33, PINK) + track(-93, 14) + track(24, 92)
    )


def _hover_ferry() -> str:
    riders = ((duck(), -25), (cat(), 23), (bear() + straw_hat(), 53))
    buoy = disc(-12, -33, 7, WHITE, 1.6) + disc(-12, -33, 3, RED, 1.2)
    return (
        _skirt(96) + solid("-90,12 -90,0 90,0 90,12", ORANGE, 20, 10) + _fan(-77, -22, RED)
        + _fan(-57, -22, RED) + solid("-40,4 -40,-23 62,-23 80,-2 80,4", CREAM, 19, top="#ff8472")
        + windows(-34, 3, 20, -18, 16, LIT) + pane("39,-2 39,-18 59,-18 72,-2", GLASS)
        + windscreen(64, -21, 13, 15) + "".join(peeping(head, x, -9) for head, x in riders)
        + buoy + line("M6-38h40M6-30h40", dark("#ff8472", 0.15)) + headlamp(87, 2)
    )


def fleet() -> list[str]:
    return [_swamp_buggy(), _airboat(), _hovercraft(), _amphibian(), _canoe_jeep(), _brew_crawler(),
            _hover_ferry()]
