"""The snow's traffic: things on skis and tracks, in colours that stand out against white."""

from palette import (
    BLUE, CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, STEEL, TEAL, WHITE, WOOD, dark,
)
from svg import box, disc, dots, line, place, shape, tube
from trail_traffic_drivers import bear, bobble_hat, fox, peeping, penguin, rabbit, reindeer, seated
from trail_traffic_parts import (
    IRON, LIT, beacon, chassis, gleam, headlamp, lamps, lorry_cab, pane, slab, solid, track, tray,
    wheels, windows, windscreen,
)

FIR = "#23875a"
DRIFT = "M46 25q-3-6 1-9q-3-9 4-9q6 1 4 8q5 5 1 10Z"


def _snowcap(x: int, y: int, width: int) -> str:
    """Snow lying on a roof, in scallops 12 wide."""
    scallops = "q-6 7-12 0" * (width // 12)
    return shape(f"M{x} {y}q-2-13 9-13h{width - 18}q11 0 9 13{scallops}Z", WHITE, 1.6)


def _snowmobile() -> str:
    return (
        tube("M12 2h19q7 0 7-6", GOLD, 3) + tube("M20 10l4 12", IRON, 3) + track(-39, 8)
        + solid("-37,11 -39,-4 0,-2 8,-11 24,-9 38,4 34,11", RED, 13)
        + box(-34, -17, 32, 13, 5, IRON, 1.6) + windscreen(9, -22, 9, 9, 16)
        + seated(penguin() + bobble_hat(BLUE), -10, -31, "#3a4462")
        + tube("M-5-21h-12q-7-7-17-5", GOLD, 4, 1.4) + line("M-30 3H8l6-5l14 4", WHITE, 3)
        + tube("M12 23h19q7 0 7-6", GOLD, 3) + headlamp(33, -4)
    )


def _snowcat() -> str:
    return (
        solid("-35,10 -35,-25 16,-25 28,-6 38,-4 38,10", PURPLE, 18)
        + windscreen(18, -23, 9, 14, 18, LIT)
        + windows(-29, 1, 15, -20, 15, LIT) + pane("-9,-4 -9,-20 13,-20 23,-4", LIT)
        + peeping(bear(WHITE), 4, -11) + _snowcap(-29, -31, 36) + track(-39, 39, GOLD)
        + headlamp(36, -3)
    )


def _plough() -> str:
    blade = "M36-28h17q-9 10-6 26t8 26H38q-8-20-2-52Z"
    return (
        solid("-55,16 -55,-6 34,-6 34,16", ORANGE) + slab(-53, -12, -18, 0, IRON, 18, top=STEEL)
        + shape("M-49-22q4-18 16-20q12 2 17 20Z", "#e5c08c", 1.6)
        + line("M-43-14v10m11-10v10m11-10v10", STEEL)
        + solid("-8,0 -8,-25 18,-25 30,-5 30,0", ORANGE, 18) + windscreen(19, -23, 9, 15, 18, LIT)
        + pane("-3,-4 -3,-20 15,-20 24,-4", LIT) + peeping(bear(), 8, -11) + beacon(5, -33, GOLD)
        + wheels(-34, 15, radius=12, hub=GOLD, knobbly=True) + shape(blade, GOLD, 2.4)
        + line("M37-14l8-6M36 0l9-6M38 14l9-7", INK, 4) + shape(DRIFT, WHITE, 1.6)
    )


def _gift(x: int, y: int, colour: str) -> str:
    bow = shape("M10-19l-6-8l-3 6ZM10-19l6-8l3 6Z", WHITE, 1.4)
    return place(slab(0, 20, -14, 0, colour, 10, 2) + line("M10-18V-2", WHITE, 3) + bow, x, y)


def _sleigh() -> str:
    side = "M-44 15q-10-8-11-34q14-2 20 8t22 8H18q14 0 20-14q12-4 13 4q0 26-20 28Z"
    return (
        place(shape(side, dark(RED, 0.4), 2.4), 0, -18) + _gift(-46, -16, TEAL)
        + _gift(-27, -6, GOLD) + seated(reindeer(), 10, -26, FIR)
        + tube("M-28 14v9M22 14v9M-54 23H42q12 0 12-9q0-5-5-4", GOLD, 3) + shape(side, RED, 2.4)
        + line("M-49-13q8 0 11 7t24 9H20q16 0 22-15", GOLD, 2.4)
        + dots(((-16, 9), (-2, 9), (12, 9)), WHITE, 3) + headlamp(49, -18)
    )


def _tree_estate() -> str:
    tree = shape("M-38-48l22 6v-6l22 8v-5l28 10L6-25v-5l-22 7v-5l-22 6Z", FIR, 2)
    return (
        solid("-55,18 -55,-6 -49,-24 16,-24 29,-5 55,-3 55,18", "#2f7fe0", 19)
        + windscreen(18, -22, 10, 14, 18, LIT) + windows(-46, 2, 17, -19, 14, LIT)
        + pane("-4,-4 -4,-20 13,-20 23,-4", LIT) + peeping(fox(), 6, -11)
        + box(-46, 0, 70, 10, 2, "#e0a45e", 1.6) + tube("M-48-35h10", WOOD, 5) + tree
        + line("M-26-44v18M-3-43v16", CREAM) + gleam("M36-18h10") + lamps(56)
        + wheels(-32, 32)
    )


def _ski_bus() -> str:
    riders = ((penguin(), -76), (rabbit(), -24), (penguin(), 2), (fox(), 28), (bear(WHITE), 69))
    return (
        solid("-95,14 -95,-25 80,-25 95,-2 95,14", RED, radius=8) + line("M-92 2H92", CREAM, 4)
        + windows(-87, 5, 22, -20, 17, LIT) + pane("52,-3 52,-20 77,-20 87,-3", LIT)
        + windscreen(82, -22, 10, 15, 19, LIT) + "".join(peeping(h, x, -10) for h, x in riders)
        + _snowcap(12, -31, 60) + tube("M-84-38h70l6-4", TEAL, 3, 1.4)
        + tube("M-80-31h70l6-4", GOLD, 3, 1.4) + line("M-66-42v15M-30-42v15", INK, 3)
        + track(-90, -10) + track(14, 84) + headlamp(92, 4)
    )


def _snowman_lorry() -> str:
    snowman = disc(0, 0, 14, WHITE, 2) + line("M-9 7q9 6 18 0", "#c5dcf5", 3)
    snowman += disc(1, -19, 10, WHITE, 2) + dots(((0, -21), (6, -21), (4, -3), (4, 2)), INK, 2.6)
    snowman += shape("M4-19l12 2l-12 3Z", ORANGE, 1.2) + shape("M-8-26h3v-8h11v8h3Z", IRON, 2)
    row = "".join(place(snowman + line("M7-10H-6l-7 6", scarf, 4), x, -17)
                  for x, scarf in ((-72, RED), (-40, BLUE), (-8, PINK), (24, GOLD)))
    return (
        chassis(-92, 56) + slab(-95, 47, -8, 10, FIR, 24) + tray(-91, 43, -8, FIR, 24) + row
        + box(-95, -8, 142, 18, 3, FIR, 2.4) + dots(((x, -1) for x in range(-84, 44, 15)), LIT, 5)
        + lorry_cab(GOLD, penguin()) + wheels(-70, -46, 22, 72)
    )


def fleet() -> list[str]:
    return [_snowmobile(), _snowcat(), _plough(), _sleigh(), _tree_estate(), _ski_bus(),
            _snowman_lorry()]
