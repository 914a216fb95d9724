"""Everything on the road, seen from above and heading right."""

from bodywork import (
    GLASS, GLINT, LAMP, cabin, hull, lamps, mirrors, panel, ribs, skylight, wheels, windscreen,
)
from motifs import FLAME, drop_shadow, flower
from palette import (
    BLUE, CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, SLATE, STEEL, TEAL, WHITE, WOOD, dark, light,
)
from svg import (
    Sprite, box, disc, dots, line, oval, place, poses, shape, stretch, top_and_bottom, tube,
)

LEAF = "#46b35c"
SKIN = "#e9b085"


def _car(colour: str, top: str) -> str:
    creases = top_and_bottom(line("M29 9Q35 8.5 39 6", dark(colour, 0.2), 1.4))
    body = wheels(-28, 27) + mirrors(15, colour) + hull(48, colour) + creases + lamps(48)
    return drop_shadow(94, 46, 16) + body + top


def _taxi() -> str:
    checks = "".join(box(x, 17.2 + x % 2 * 2.4, 5, 2.4, 0, INK) for x in range(-28, 18, 5))
    sign = box(-11, -8, 8, 16, 2.5, CREAM, 1.5) + line("M-7-4V4", ORANGE, 2.4)
    return _car(GOLD, cabin(-22, 8, GOLD) + top_and_bottom(checks) + sign)


def _surfer() -> str:
    board = shape("M-38-5Q-5-12 15 0Q-5 12-38 5Q-35 0-38-5Z", GOLD, 1.6)
    rack = tube("M-23-14V14M-2-14V14", STEEL, 1.6, 1)
    return _car(TEAL, cabin(-31, 8, TEAL) + rack + board + line("M-33 0H9", RED, 2.4))


def _convertible() -> str:
    seats = top_and_bottom(box(-12, 2, 15, 12, 4, CREAM, 1.2)) + box(-25, -13, 9, 26, 3, CREAM, 1.2)
    driver = line("M8-12Q11-7 8-2", INK, 2) + disc(-2, -7, 8, GOLD, 1.4) + disc(-2, -7, 4.2, RED, 1)
    hood = box(-35, -15, 7, 30, 3, dark(PINK, 0.5), 1.3)
    return _car(PINK, box(-28, -16, 43, 32, 6, "#8a4660", 1.5) + seats + driver + hood
                + windscreen(12))


def _pickup() -> str:
    bed = box(-41, -16, 32, 32, 3, dark(ORANGE, 0.55), 1.4)
    melon = oval(0, 0, 7.5, 6, LEAF, 1.3)
    melon += line("M-5-1.5Q0-4 5-1.5M-5 1.5Q0 4 5 1.5", "#b5ec85", 1.2)
    load = place(melon, -32, -7, 20) + place(melon, -31, 7, -15) + place(melon, -19, 0, 80)
    return _car(ORANGE, cabin(-5, 12, ORANGE) + bed + load)


def _cars() -> list[str]:
    stripes = top_and_bottom(line("M-43 3.5H-34M-20 3.5H6M24 3.5H44", CREAM, 3.4))
    daisy = place(flower(), -7, 0, 18, 1.05)
    return [
        _car(RED, cabin(-22, 8, RED) + stripes),
        _taxi(),
        _surfer(),
        _convertible(),
        _pickup(),
        _car(PURPLE, cabin(-24, 8, light(PURPLE, 0.3)) + daisy),
    ]


def _truck(colour: str, load: str) -> str:
    frame = wheels(-76, -57, 24, 74, reach=27) + box(36, -10, 20, 20, 2, SLATE, 2)
    stacks = top_and_bottom(disc(47, 16, 3.6, STEEL, 1.5) + disc(47, 16, 1.4, INK))
    cab = mirrors(74, colour) + panel(50, 95, 23, 10, colour) + windscreen(71)
    roof = box(54, -14, 16, 27, 4, light(colour, 0.25), 1.2)
    beacons = dots(((66, -7), (66, 0), (66, 7)), LAMP, 3)
    return drop_shadow(190, 48, 8) + frame + stacks + cab + roof + beacons + load + lamps(96, 5)


def _carrot_load() -> str:
    root = shape("M-22-8C-4-10 20-4 34 0C20 4-4 10-22 8Q-29 0-22-8Z", ORANGE, 1.7)
    grooves = line("M-13-7v5M-3 7v-5M7-5v4M17 3v-2", dark(ORANGE), 1.5)
    leaves = tube("M-25 0L-40-8M-25 0H-44M-25 0L-40 8", LEAF, 4, 1.5)
    walls = panel(-95, 42, 24, 4, CREAM) + ribs(-84, 34, 13, 18, "#e5d9c0")
    return walls + place(leaves + root + grooves, -22, -1.5)


def _tank_load() -> str:
    tank = panel(-94, 42, 23, 19, "#dde5ee") + line("M-78-12H26", WHITE, 4)
    bands = "".join(box(x, -23, 7, 46, 0, BLUE, 1.3) for x in (-70, 12))
    hatches = "".join(disc(x, -1, 8, STEEL, 1.5) + disc(x, -1, 3.5, SLATE) for x in (-42, -10))
    return box(-95, -19, 134, 38, 3, SLATE, 2) + tank + bands + hatches


def _fruit_load() -> str:
    art = panel(-95, 42, 24, 4, WOOD)
    for x, fruit in ((-87, RED), (-55, GOLD), (-23, "#a5dd55"), (9, ORANGE)):
        heap = [(x + 5.5 + 8.5 * i, -13 + 8.3 * j) for i in range(3) for j in range(4)]
        art += box(x, -19, 28, 37, 2, dark(WOOD, 0.6), 1.4) + dots(heap, fruit, 7.8)
        art += dots(((a - 1, b - 1.4) for a, b in heap), light(fruit, 0.7), 2.2)
    return art


def _container_load() -> str:
    def container(left: int, colour: str) -> str:
        walls = panel(left, left + 67, 24, 3, colour)
        return walls + ribs(left + 9, left + 60, 7, 15, dark(colour, 0.22))

    return container(-95, TEAL) + container(-25, ORANGE)


def _van(colour: str, roof: str, top: str) -> str:
    body = wheels(-34, 33) + mirrors(30, colour) + panel(-55, 55, 24, 12, colour) + lamps(56)
    return drop_shadow(110, 48, 12) + body + windscreen(29, 12) + panel(-49, 28, 19, 7, roof) + top


def _ice_cream_van() -> str:
    cone = shape("M-36 0L-6-10V10Z", "#eab566", 1.6)
    cone += line("M-25-3l7 8M-18-5l10 12M-25 3l7-8M-18 5l10-12", "#b97a35", 1.1)
    scoops = disc(10, 0, 8.5, TEAL, 1.6) + disc(-1, 0, 11, PINK, 1.6) + disc(19, 0, 3.4, RED, 1.3)
    shine = line("M-6-4Q-4-7 0-7", WHITE, 2)
    awning = "".join(box(-38 + 8 * i, 17, 8, 9, 2.5, (RED, WHITE)[i % 2], 1.2) for i in range(7))
    return _van(PINK, CREAM, awning + place(cone + scoops + shine, -2, -2))


def _camper() -> str:
    rack = box(-43, -14, 40, 26, 3, "#dccdb0") + tube("M-42-14H-4M-42 12H-4", STEEL, 1.4, 1)
    cases = box(-40, -10, 19, 18, 3, WOOD, 1.4) + ribs(-35, -26, 9, 8, GOLD)
    roll = box(-17, -12, 10, 22, 4.5, RED, 1.4) + line("M-15-6h6M-15 4h6", CREAM, 1.4)
    return _van(TEAL, CREAM, rack + cases + roll + skylight(5, 15, 9))


def _parcel_van() -> str:
    parcel = box(-11, -10, 24, 20, 2, "#e2aa66", 1.6) + line("M1-8.5V8.5", CREAM, 3.6)
    return _van(BLUE, light(BLUE, 0.2),
                place(parcel + line("M-18-6h-14M-18 0h-20M-18 6h-11", WHITE, 2.4), 3, -1.5))


def _bus(colour: str, top: str) -> str:
    body = wheels(-50, 50, reach=27, size=19) + mirrors(68, colour) + panel(-79, 79, 24, 9, colour)
    windows = "".join(box(x, 15.5, 14, 5, 1.5, GLASS) + line(f"M{x + 3} 18h3", GLINT, 1.1)
                      for x in range(-66, 50, 18))
    return drop_shadow(158, 48, 9) + body + top_and_bottom(windows) + lamps(80, 4) \
        + windscreen(60) + top


def _school_roof() -> str:
    roof = box(-71, -13, 128, 26, 6, light(GOLD, 0.5), 1.3) + ribs(-62, 48, 11, 10, GOLD)
    beacons = top_and_bottom(disc(52, 8, 2.6, RED, 1.1))
    return roof + skylight(-48, 16, 7) + skylight(18, 16, 7) + beacons \
        + box(-18, -8, 22, 16, 3, CREAM, 1.3) + ribs(-13, -1, 4, 4, SLATE)


def _open_deck() -> str:
    art = box(-71, -14, 128, 28, 5, "#e8dcc4", 1.4)
    for i, x in enumerate(range(-66, 44, 18)):
        art += top_and_bottom(box(x, 2.5, 11, 9.5, 2, "#3f74c4", 1))
        hat = (GOLD, "#6b4022", PINK, CREAM, ORANGE, TEAL, "#6b4022")[i]
        art += disc(x + 7, 7 if i % 3 == 1 else -7, 4.6, hat, 1.2)
    return art


def _rider(shirt: str, hat: str) -> str:
    arms = top_and_bottom(tube("M0 9L9 12L16 11", shirt, 4.5, 1.6) + disc(17, 11, 2.8, SKIN, 1.3))
    return arms + oval(-1, 0, 8, 13, shirt, 1.8) + hat


def _tractor(colour: str) -> str:
    treads = line("".join(f"M{x} 16l3 4l-3 4" for x in range(-35, -8, 6)), STEEL, 1.5, 0.6)
    tyres = box(-39, 13, 36, 14, 4, "#2c3345", 2) + treads + box(16, 13, 19, 9, 3, "#2c3345", 2)
    bonnet = panel(-8, 39, 12.5, 6, colour) + ribs(22, 32, 5, 5, dark(colour, 0.45))
    hat = disc(0, 0, 10, "#f4d9a0", 1.6) + disc(0, 0, 5.5, RED) + disc(0, 0, 4, "#ffeec2")
    stack = disc(11, -5, 3.6, STEEL, 1.4) + disc(11, -5, 1.5, INK)
    return (drop_shadow(74, 44, 12) + tube("M26-16V16", SLATE, 3) + top_and_bottom(tyres)
            + panel(-37, -4, 17, 6, colour) + bonnet + stack
            + top_and_bottom(oval(37, 8, 2.2, 3.2, LAMP, 1.2)) + place(_rider(BLUE, hat), -21))


def _scooter(colour: str, shirt: str) -> str:
    helmet = disc(0, 0, 8.5, CREAM, 1.7) + line("M-6.5 0H3", colour, 3.4)
    helmet += shape("M4-7Q13 0 4 7Q6.5 0 4-7Z", GLASS, 1.2)
    frame = box(14, -3.5, 18, 7, 3, INK) + panel(-27, 4, 14, 12, colour)
    shield = shape("M10-16C22-15 27-7 27 0C27 7 22 15 10 16Q14 0 10-16Z", colour, 2)
    bars = tube("M12-17Q18 0 12 17", STEEL, 2, 1.4)
    bars += top_and_bottom(line("M13 17l3 4") + oval(16.5, 21.5, 2.2, 3, GLINT, 1.4))
    trunk = box(-31, -10, 13, 20, 3, CREAM, 1.8) + line("M-24.5-7V7", colour, 3)
    floor = box(-8, -13, 24, 26, 4, light(colour), 1.8)
    machine = floor + frame + shield + oval(26, 0, 3, 4.5, LAMP, 1.3) + trunk
    rider = place(_rider(shirt, helmet), -6, 0, scale=1.2)
    return drop_shadow(58, 38, 16) + stretch(machine, 1, 1.25) + bars + rider


def _racer(frame: int) -> str:
    paint = "#ff3355"
    fire = shape(FLAME, ORANGE) + place(shape(FLAME, LAMP), 0, 3, scale=0.6)
    jets = top_and_bottom(place(fire, -48 + frame, 7, -90, (0.72, 0.5)[frame]))
    body = shape("M-42-17Q-12-25 6-15L40-9Q47-7 47 0Q47 7 40 9L6 15Q-12 25-42 17Z", paint, 2.2)
    body += shape("M-40 13Q-12 20 6 11L42 5L39 8L6 14Q-12 23.5-40 16Z", dark(paint, 0.3))
    trim = line("M-34 0H43", WHITE, 5) + top_and_bottom(line("M-28 11L-8 13l-4-4L2 10", GOLD, 2))
    cockpit = oval(-3, 0, 15, 8, GLASS, 1.6) + disc(-6, 0, 5.5, GOLD, 1.3)
    wing = box(38, -21, 7, 42, 3, CREAM, 1.8)
    flash = top_and_bottom(box(39, 12, 5, 8, 2, (GOLD, paint)[frame]))
    return (drop_shadow(92, 42, 12) + jets + tube("M25-18V18", SLATE, 2, 1.4)
            + wheels(-24, reach=27, size=21) + wheels(25, reach=24, size=18) + wing + body + trim
            + panel(-46, -36, 23, 2, CREAM) + cockpit + line("M4-3l3 2", GLINT, 1.8) + flash)


def sprites() -> list[Sprite]:
    trucks = ((LEAF, _carrot_load()), (BLUE, _tank_load()), (RED, _fruit_load()),
              (GOLD, _container_load()))
    fleet = (
        ("car", 96, _cars()),
        ("truck", 192, [_truck(*truck) for truck in trucks]),
        ("van", 112, [_ice_cream_van(), _camper(), _parcel_van()]),
        ("bus", 160, [_bus(GOLD, _school_roof()), _bus(RED, _open_deck())]),
        ("tractor", 80, [_tractor(LEAF), _tractor(RED)]),
        ("scooter", 64, [_scooter(TEAL, ORANGE), _scooter(RED, BLUE), _scooter(GOLD, PURPLE)]),
        ("racer", 96, [_racer(0), _racer(1)]),
    )
    return [made for kind, length, art in fleet for made in poses(kind, length + 16, 72, art)]
