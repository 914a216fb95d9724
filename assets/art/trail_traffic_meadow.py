"""The meadow's traffic: farm machines and holidaymakers."""

from palette import BLUE, CREAM, GOLD, INK, ORANGE, RED, STEEL, WHITE, WOOD, dark
from svg import box, dots, line, oval, place, shape, tube
from trail_traffic_drivers import bear, duck, fox, peeping, pig, rabbit, seated, sheep, straw_hat
from trail_traffic_parts import (
    IRON, IVORY, chassis, far_wheels, gleam, headlamp, lamps, lorry_cab, pane, puffs, slab, solid,
    tray, wheels, windows, windscreen,
)

HAY = "#f2c14e"


def _tractor(colour: str, head: str) -> str:
    return (
        far_wheels(-22, radius=17, depth=18) + far_wheels(28, depth=26)
        + solid("-24,14 -24,-4 2,-4 2,-9 39,-7 39,14", colour, 16)
        + line("M14-2v8M20-2v8M26-2v8", dark(colour, 0.5)) + gleam("M8-20h10")
        + tube("M27-17v-17", STEEL, 4) + puffs(27, -39) + tube("M3-14l-3-8m-3 2l7-4", IRON, 1, 1.4)
        + seated(head, -16, -32, BLUE) + tube("M-38-2q4-11 16-11t18 14", colour, 5)
        + wheels(-22, radius=17, hub=GOLD, knobbly=True) + wheels(28, hub=GOLD) + headlamp(36, -3)
    )


def _carrot_cart() -> str:
    body = "M-30 14C-42 8-40-26-26-28C0-30 26-16 39-2C26 10 0 18-30 14Z"
    leaves = tube("M-30-14l-7-16M-28-16l2-20M-30-12l-8-4", "#4fb84e", 5)
    return (
        leaves + shape(body, dark(ORANGE, 0.15))
        + shape("M-35 0C-38-14-34-27-26-28C0-30 26-16 39-2C20 4-8 6-35 0Z", ORANGE)
        + line(body, INK, 2.4) + line("M-27-6v8M14-13v6M23-5v5M0 3v7", dark(ORANGE, 0.45))
        + oval(-7, -14, 14, 8, dark(ORANGE, 0.6), 2) + place(rabbit(), -6, -23)
        + line("M-18-10q11 6 22 0", "#4fb84e", 5) + wheels(-18, 18) + gleam("M14-18l12 7")
    )


def _camper() -> str:
    return (
        solid("-55,18 -55,-24 42,-24 55,-2 55,18", IVORY, radius=9, top="#7fdccf")
        + shape("M-54-2H54v14q0 5-6 5H-48q-6 0-6-5Z", "#20b2a6") + line("M-53-1H53", INK, 1.6)
        + windows(-47, 3, 17, -19, 14) + pane("17,-4 17,-20 39,-20 48,-4")
        + peeping(bear(), 30, -11) + windscreen(43, -22, 9, 15) + line("M-30-42v15M12-42v15", IRON)
        + shape("M-46-36q36-14 74 0q-38 12-74 0Z", RED, 2) + line("M-38-36h56", CREAM, 3)
        + dots(((-6, 7), (2, 7), (-2, 3), (-2, 11)), WHITE, 5) + dots(((-2, 7),), GOLD, 5)
        + lamps(56, 4) + wheels(-30, 30)
    )


def _pickup() -> str:
    pumpkin = oval(0, 0, 12, 10, ORANGE, 2) + line("M-3-8q-6 8 0 16M3-8q6 8 0 16", dark(ORANGE))
    pumpkin += tube("M0-8l2-5", "#4fb84e", 2, 1.4)
    load = place(pumpkin, -29, -26) + place(pumpkin, -40, -14) + place(pumpkin, -18, -13)
    return (
        solid("-55,18 -55,-4 55,-4 55,18", BLUE, 22) + tray(-51, -6, -4, BLUE, 22) + load
        + solid("-4,0 -4,-24 22,-24 34,-4 34,0", BLUE, 19) + windscreen(23, -23, 9, 15)
        + pane("1,-4 1,-20 19,-20 28,-4") + peeping(duck(), 11, -11) + gleam("M2-38h13")
        + line("M-50 3H46", WHITE, 3) + lamps(56) + wheels(-32, 32)
    )


def _ladybird() -> str:
    spots = ((-41, -12), (-15, -36), (6, -33), (42, -11), (-8, 6), (10, 8))
    return (
        solid("-55,18 -55,-2 -34,-26 16,-26 32,-6 55,-3 55,18", RED, radius=15, top="#ff8472")
        + dots(spots, INK, 9) + windscreen(19, -22, 11, 14) + pane("-37,-4 -26,-20 -10,-20 -10,-4")
        + pane("-6,-4 -6,-20 12,-20 25,-4") + peeping(fox(), 5, -11) + gleam("M-42-29l9-8")
        + lamps(56, 4, 15) + wheels(-31, 31)
    )


def _hay_wagon() -> str:
    bale = slab(0, 32, -14, 0, HAY, 16) + line("M9-29V-1M23-29V-1", dark(HAY, 0.35))
    bale += line("M3-7h3M13-9h6M13-22h5", "#fff0b0")
    stack = ((-92, 0), (-60, 0), (-28, 0), (-76, -17), (-44, -17))
    return (
        tube("M0 10h24", IRON, 3) + slab(-95, 7, 0, 12, WOOD)
        + "".join(place(bale, x, y) for x, y in stack) + line("M-91 6H3", dark(WOOD))
        + wheels(-72, -16, hub=RED) + place(_tractor("#3c9fe0", bear() + straw_hat()), 56)
    )


def _sheep_lorry() -> str:
    wool = [(x + dx, y) for x in (-68, -26, 16) for dx, y in ((-12, -16), (-7, -25), (3, -22))]
    flock = "".join(place(sheep(), x, y) for x, y in ((-58, -26), (-16, -30), (26, -25)))
    posts = "".join(f"M{x}-11V8" for x in range(-88, 42, 32))
    return (
        chassis(-92, 56) + slab(-95, 47, -12, 10, WOOD, 24) + tray(-91, 43, -12, WOOD, 24)
        + dots(wool, INK, 22) + dots(wool, WHITE, 18) + flock
        + box(-95, -12, 142, 22, 3, "#e0a45e", 2.4) + line("M-93-5H45M-93 3H45", WOOD)
        + line(posts, dark(WOOD), 4) + lorry_cab(RED, fox()) + wheels(-70, -46, 22, 72)
    )


def fleet() -> list[str]:
    return [_tractor(RED, pig() + straw_hat()), _carrot_cart(), _camper(), _pickup(), _ladybird(),
            _hay_wagon(), _sheep_lorry()]
