"""The town's traffic: deliveries, public transport and the emergency services."""

from palette import BLUE, CREAM, GOLD, INK, PINK, PURPLE, RED, STEEL, TEAL, WHITE, dark
from svg import box, disc, dots, line, place, shape, tube
from trail_traffic_drivers import (
    bear, cap, cat, duck, fox, peeping, penguin, pig, rabbit, raccoon, seated,
)
from trail_traffic_parts import (
    IRON, LAMP, beacon, gleam, headlamp, lamps, lorry_cab, pane, slab, solid, vent, wheels, windows,
    windscreen,
)


def _scooter() -> str:
    pizza = shape("M-33-22h13l-6 11Z", GOLD, 1.2) + dots(((-28, -20), (-25, -18)), RED, 2.4)
    return (
        wheels(-22, 29) + solid("-37,15 -36,-3 -4,-3 0,10 16,10 18,15", TEAL, 11, 9)
        + slab(-39, -14, -26, -8, CREAM, 14, 3, RED) + pizza
        + tube("M-3-7l10 3v10", "#3d5a99", 6)
        + solid("13,15 17,-14 27,-14 28,2 39,6 39,15", TEAL, 9)
        + tube("M22-20v-6l-8 3", STEEL, 3) + seated(cat() + cap(RED), 0, -33, RED)
        + headlamp(29, -20) + gleam("M-30 3h18")
    )


def _bubble_car() -> str:
    return (
        solid("-39,18 -39,-2 -26,-26 18,-26 39,0 39,18", PINK, 18, 14)
        + windscreen(20, -21, 13, 16, 17) + pane("-28,-2 -19,-21 13,-21 28,-2")
        + place(pig(), 0, -10, scale=0.8) + box(-17, -40, 28, 11, 5, CREAM, 1.6)
        + line("M-9-39v9M-2-39v9M5-39v9", STEEL, 1.4) + line("M-32 4H30", WHITE, 3)
        + lamps(40, 4, 14) + wheels(-20, 20, radius=9)
    )


def _saloon(colour: str, cabin: str, head: str) -> str:
    return (
        solid("-55,18 -55,-5 55,-3 55,18", colour, 21, 8)
        + solid("-38,0 -37,-5 -29,-24 16,-24 30,-5 30,0", cabin, 18)
        + box(-40, -3, 73, 6, 0, dark(colour, 0.07)) + windscreen(18, -22, 10, 14)
        + pane("-32,-4 -26,-20 -9,-20 -9,-4") + pane("-5,-4 -5,-20 13,-20 24,-4")
        + peeping(head, 6, -11) + gleam("M36-20h10") + lamps(56)
    )


def _taxi() -> str:
    cheques = "".join(f"M{x} {x % 8}h4v4h-4Z" for x in range(-48, 44, 4))
    sign = slab(-18, 6, -40, -30, WHITE, 5, 3) + line("M-13-35h2m4 0h2m4 0h2", INK, 3)
    return _saloon(GOLD, GOLD, bear()) + shape(cheques, INK) + sign + wheels(-32, 32)


def _police_car() -> str:
    return (_saloon("#3d7be0", "#dfe7f7", raccoon()) + box(-17, -2, 36, 16, 2, WHITE)
            + shape("M-4 1h10v6l-5 5l-5-5Z", GOLD, 1.2) + beacon(-12, -31, RED)
            + beacon(0, -31, BLUE) + wheels(-32, 32))


def _ice_cream_van() -> str:
    cone = shape("M-9 0L0 22L9 0Z", "#eab065", 2) + line("M-5 5l8 6M5 5l-8 6", "#b57a4a", 1.4)
    cone += shape("M-10 2q-4-4 0-7a10 10 0 0 1 20 0q4 3 0 7q-3 2-5 0q-5 4-10 0q-2 2-5 0Z", PINK, 2)
    awning = box(-48, -23, 54, 8, 3, WHITE, 1.6) + line("M-42-20v2m14-2v2m14-2v2m14-2v2", RED, 6)
    return (
        solid("-55,18 -55,-25 28,-25 40,-5 55,-2 55,18", CREAM, 18, top="#a9efdd")
        + shape("M-54 2H54v10q0 5-6 5H-48q-6 0-6-5Z", PINK)
        + dots(((x, 2) for x in range(-48, 48, 12)), dark(CREAM, 0.07), 9)
        + box(-45, -18, 48, 17, 2, IRON, 1.6) + dots(((-36, -6),), TEAL, 7) + awning
        + dots(((-26, -6),), PINK, 7) + dots(((-16, -6),), GOLD, 7) + windscreen(30, -23, 9, 15)
        + pane("10,-4 10,-20 25,-20 34,-4") + peeping(penguin(), 20, -11)
        + place(cone + disc(0, -16, 3, RED, 1.4), -8, -40, 68) + lamps(56, 5, 16) + wheels(-32, 32)
    )


def _bus() -> str:
    riders = ((rabbit(), -76), (pig(), -24), (duck(), 2), (bear() + cap(BLUE), 75))
    return (
        solid("-95,18 -95,-25 88,-25 95,-4 95,18", PURPLE, radius=8, top=CREAM)
        + line("M-92 4H92", GOLD, 4) + windows(-87, 5, 22, -19, 17) + windows(44, 1, 14, -19, 33)
        + line("M51-18v31", INK, 1.6) + pane("63,-2 63,-19 85,-19 91,-2")
        + "".join(peeping(head, x, -9) for head, x in riders)
        + vent(-70, -34) + vent(8, 30)
        + box(62, -39, 20, 9, 3, LAMP, 1.6) + lamps(96, 5, 22) + wheels(-60, 22, 73)
    )


def _fire_engine() -> str:
    rungs = "".join(f"M{x}-38v12" for x in range(-82, 44, 12))
    shutters = "".join(box(x, -10, 30, 15, 2, STEEL, 1.6) for x in (-87, -52))
    reel = disc(14, -2, 11, CREAM, 2) + line("M14-2q4 0 3 4q-8 4-9-4q2-9 11-5", dark(STEEL))
    return (
        slab(-95, 52, -17, 18, RED, 22) + line("M-92 11H50", GOLD, 4) + shutters
        + line("M-84-5h24m11 0h24M-84 0h24m11 0h24", dark(STEEL), 1.4) + reel
        + tube(f"M-89-38H46M-89-26H46{rungs}", WHITE, 2.4, 1.4)
        + lorry_cab(RED, fox() + cap(GOLD), top=WHITE) + beacon(68, -33, BLUE)
        + wheels(-68, -14, 71)
    )


def fleet() -> list[str]:
    return [_scooter(), _bubble_car(), _taxi(), _ice_cream_van(), _police_car(), _bus(),
            _fire_engine()]
