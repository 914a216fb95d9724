"""The desert's traffic: racers, cruisers and long-distance haulage."""

from palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, STEEL, TEAL, WHITE, dark
from svg import box, disc, line, oval, place, shape, tube
from trail_traffic_drivers import (
    bear, cat, fennec, fox, peeping, pig, rabbit, seated, shades, straw_hat,
)
from trail_traffic_parts import (
    GLASS, IRON, IVORY, chassis, far_wheels, gleam, headlamp, lamps, lorry_cab, pane, slab, solid,
    tray, wheels, windows, windscreen,
)

CHROME = "#dde6f2"


def _dune_buggy() -> str:
    flag = line("M-35-10v-42") + shape("M-35-53l15 5l-15 5Z", RED, 1.6)
    return (
        far_wheels(-25, radius=14) + flag
        + solid("-36,14 -38,-8 8,-4 39,2 37,14", "#21b8d8", 18) + tray(-24, 8, -4, BLUE, 18)
        + tube("M-28-7l3-15v-14l-3 10", GOLD, 3) + seated(fennec() + shades(), -6, -27, RED)
        + windscreen(11, -14, 7, 10, 21) + line("M-12 4l44 3", WHITE, 3)
        + wheels(-25, radius=14, hub=GOLD, knobbly=True) + wheels(28, hub=GOLD) + headlamp(34, -6)
    )


def _rocket_kart() -> str:
    body = "M-26-22C0-30 26-20 39-4C26 12 0 20-26 12Z"
    flame = shape("M-26-16l-12-2l5 7l-9 6l9 5l-5 7l12-1Z", GOLD, 1.6)
    return (
        flame + shape("M-10-24l-14-16h-10l8 20Z", RED, 2)
        + shape(body, WHITE) + shape("M-26 3Q4 8 39-4C26 12 0 20-26 12Z", STEEL)
        + shape("M20-19q11 6 19 15q-8 9-19 14q5-14 0-29Z", RED) + line(body, INK, 2.4)
        + box(-30, -20, 7, 30, 3, IRON, 2) + oval(-2, -16, 13, 7, IRON, 2)
        + place(rabbit() + shades(), -1, -25) + line("M-12-12q10 5 20 0", RED, 5) + wheels(-16, 20)
    )


def _hot_rod() -> str:
    flames = "M52-2H16q6 2 9 4H-2q8 3 18 4H4q14 7 48 5Z"
    return (
        solid("-55,15 -53,-6 53,-4 53,15", "#7b4bd6", 19, 8)
        + solid("-42,-1 -40,-25 -4,-25 4,-7 4,-1", "#7b4bd6", 17)
        + pane("-34,-6 -33,-21 -8,-21 -2,-6")
        + peeping(cat("#c3c9d6") + shades(), -17, -13) + gleam("M-33-37h20")
        + shape(flames, GOLD) + slab(14, 40, -18, -9, STEEL, 9, 3)
        + tube("M19-24v-10M27-24v-10M35-24v-10", CHROME, 3, 1.6)
        + tube("M26 14H-14", CHROME, 3, 1.6)
        + wheels(-36, radius=15, hub=WHITE) + wheels(43, hub=WHITE) + headlamp(52, -8)
    )


def _cruiser() -> str:
    pink = "#ff6fa8"
    return (
        solid("-53,18 -56,-16 -30,-4 55,-4 55,18", pink, 22, 5) + tray(-30, 20, -4, pink, 22)
        + box(-31, -28, 8, 21, 4, CREAM, 1.6) + seated(pig() + shades(), -6, -29, TEAL)
        + tube("M-2-19h-12q-5-10-17-14", GOLD, 3, 1.4) + windscreen(16, -17, 9, 11, 23)
        + shape("M-52-2L26 4L-50 9Z", WHITE) + gleam("M32-20h14") + lamps(56)
        + disc(-53, -12, 3, RED, 1.4) + wheels(-30, 32, hub=WHITE)
    )


def _cactus_pickup() -> str:
    plant = "M0 0v-25M0-8h-9v-9M0-12h9v-8"
    cactus = tube(plant, "#3fae6a", 6) + line("M0-5v-18", "#8fdc9a", 1.4)
    cactus += disc(1, -29, 3, PINK, 1.2) + shape("M-9-3h18l-2 10h-14Z", ORANGE, 2)
    return (
        solid("-55,16 -55,-5 55,-5 55,16", TEAL, 21) + tray(-51, -6, -5, TEAL, 21)
        + place(cactus, -40, -15, scale=0.8) + place(cactus, -19, -17)
        + solid("-4,0 -4,-24 22,-24 34,-4 34,0", TEAL, 19, top=WHITE) + windscreen(23, -23, 9, 15)
        + pane("1,-4 1,-20 19,-20 28,-4") + peeping(fox() + straw_hat(), 12, -10)
        + line("M-50 3H46", CREAM, 4) + lamps(56) + wheels(-32, 32, radius=12, knobbly=True)
    )


def _tanker() -> str:
    hatches = "".join(oval(x, -37, 9, 5, IRON, 2) + oval(x, -40, 9, 5, RED, 2) for x in (-58, 10))
    drop = shape("M-24-19q9 10 6 14q-6 6-12 0q-3-4 6-14Z", RED)
    return (
        chassis(-92, 56) + box(-95, -42, 141, 52, 20, STEEL) + box(-94, -42, 139, 38, 18, CHROME)
        + line("M-78-29H30", WHITE, 5) + line("M-92-9H43", ORANGE, 9)
        + line("M-76-41q-5 25 0 50M28-41q5 25 0 50", dark(STEEL))
        + box(-95, -42, 141, 52, 20, "none", 2.4) + disc(-24, -10, 13, WHITE, 2) + drop + hatches
        + lorry_cab(RED, bear() + shades()) + tube("M49 0v-48", CHROME, 3, 1.6)
        + wheels(-72, -48, 24, 72)
    )


def _motorhome() -> str:
    awning = box(-83, -28, 82, 8, 2, WHITE)
    awning += shape("M-80-28" + "h7v8h-7Zm14 0" * 6, RED) + box(-83, -28, 82, 8, 2, "none", 1.6)
    dish = oval(0, 0, 10, 5, WHITE, 2) + line("M0 0v-8")
    return (
        lorry_cab(BLUE, cat()) + solid("-95,18 -95,-25 52,-25 52,18", IVORY, top=WHITE)
        + line("M-92 2H-10l12-10H50", PURPLE, 5) + line("M-92 8H-7l12-10H50", BLUE, 5)
        + windows(-78, 3, 21, -18, 14) + peeping(pig(), -42, -10) + awning
        + box(14, -19, 19, 34, 4, CREAM, 1.6) + disc(23, -9, 5, GLASS, 1.6)
        + box(2, -41, 38, 12, 2, "#3d5a99", 1.6) + line("M12-40v10m9-10v10m9-10v10", GLASS, 1.2)
        + place(dish, -60, -41, 25) + wheels(-66, -42, 72)
    )


def fleet() -> list[str]:
    return [_dune_buggy(), _rocket_kart(), _hot_rod(), _cruiser(), _cactus_pickup(), _tanker(),
            _motorhome()]
