"""The harbour's conveyor, the machine at its end and the parcel that it makes of a frog."""

from palette import CREAM, GOLD, INK, ORANGE, RED, SLATE, STEEL, WHITE, dark, light
from svg import Sprite, box, disc, dots, glow, left_and_right, line, oval, place, poses, shape
from trail_doodles import MAW, eye, rays

CARD = "#d9a05b"
LID = "#f0c482"
INSIDE = "#8f5f35"
TAPE = "#fff0c2"
CASING = "#e8742e"
LAMPLIGHT = "#ffd98a"


def _belt() -> str:
    art = box(-640, -32, 1280, 64, 0, "#262a3d") + box(-640, -24, 1280, 4, 0, INK)
    for y in (-32, 24):
        stripes = f"M-644 {y + 8}" + "l8-8h16l-8 8zm32 0" * 40 + "l8-8h16l-8 8z"
        art += box(-640, y, 1280, 8, 0, "#e8b436") + shape(stripes, INK)
    return art + line("M-640-24H640M-640 24H640M-640-32H640M-640 32H640", INK, 1.5)


def _slats() -> str:
    ribs = "M-640-21" + "v42m16-42" * 80 + "v42"
    chevrons = "M-620-13" + "h11l13 13l-13 13h-11l13-13zm64 0" * 19 + "h11l13 13l-13 13h-11l13-13z"
    return line(ribs, "#434a68", 2) + shape(chevrons, "#9fb0d6", 1.5)


def _jaws(bite: int) -> str:
    art = shape("M-48-26H-2Q10 0-2 28H-48Z", "#3a1228") + oval(-14, 2, 13, 17, MAW)
    art += oval(-10, 2, 7, 10, ORANGE, alpha=0.8)
    art += shape(f"M-48-24{f'l6 {bite}l6-{bite}' * 4}Z", WHITE, 1.5)
    return art + shape(f"M-46 26{f'l6-{bite}l6 {bite}' * 4}Z", WHITE, 1.5)


def _workings(frame: int) -> str:
    """A gauge, a roll of tape and a beacon."""
    gauge = disc(0, 0, 9, CREAM, 2) + line("M3-5q3 2 3 6", RED, 3)
    gauge += line(("M0 0l-5-4", "M0 0l5-3")[frame])
    tape = shape("M0 9h14l-2 4l2 4H0Z", TAPE, 1.5) + disc(0, 7, 10, TAPE, 2)
    tape += disc(0, 7, 4, INSIDE, 1.5)
    beacon = shape("M-8 0V-6C-8-16 8-16 8-6V0Z", (dark(RED), "#ff7a66")[frame], 2)
    beacon += box(-10, -1, 20, 5, 2, STEEL, 2) + line("M-3-4v-3", WHITE, 3)
    if frame:
        beacon += line(rays(15, 21, (-10, -40, -140, -170)), GOLD, 3)
    return place(gauge, 22, -10) + place(tape, 41, 0) + place(beacon, 36, -43)


def _packer(frame: int) -> str:
    casing = "M-48-42Q-48-48-42-48H52Q58-48 58-42V28Q58 34 52 34H-48V25H-6Q8 1-6-23H-48Z"
    art = box(-40, -30, 103, 68, 8, INK, alpha=0.3) + _jaws((11, 19)[frame])
    art += shape(casing, CASING) + box(-47, -47, 104, 17, 5, light(CASING, 0.35))
    art += box(-48, 25, 105, 9, 2, GOLD)
    art += shape("M-44 34" + "l7-9h8l-7 9zm17 0" * 5 + "l7-9h8l-7 9z", INK)
    art += line(casing, INK, 2.5) + line("M14 8h12M14 13h12M14 18h12", dark(CASING, 0.5), 2.5)
    art += dots(((52, -24), (42, -24), (6, -24)), SLATE, 4) + _workings(frame)
    for x in (-31, -7):
        if frame:
            art += disc(x, -43, 11, STEEL, 2) + line(f"M{x - 7}-43q7 6 14 0", INK, 3)
        else:
            art += disc(x, -43, 11, STEEL, 2) + eye(x, -43, 8, (-3, 2))
    return art + ("" if frame else line("M-42-55l17 4M4-55l-17 4", INK, 4))


def _front() -> str:
    art = box(-26, 26, 63, 12, 5, INK, alpha=0.25) + box(-32, 0, 64, 34, 2, CARD, 2)
    return art + shape("M26 1h5V33H-31V29H26Z", dark(CARD, 0.18)) \
        + line("M-25 26v-8l-3 3m3-3l3 3", INSIDE)


def _open_parcel(closing: bool) -> str:
    back = shape("M-32-32L-28-40H28L32-32Z" if closing else "M-32-32L-36-48H36L32-32Z", CARD, 2)
    flap = "M32 0L9-12V-44L32-32Z" if closing else "M32 0L45-16V-46L32-32Z"
    side = shape("M32 0H26V-32H32Z", INSIDE, 1.5) + shape(flap, LID, 2)
    art = back + left_and_right(side) + _front() + box(-15, 9, 30, 14, 7, INK)
    return art + (left_and_right(line("M40-22q0-16-10-24", CREAM, 2.5)) if closing else "")


def _shut_parcel(stamped: bool) -> str:
    art = box(-32, -32, 64, 34, 2, LID, 2) + _front() + line("M0-32V0", INSIDE)
    art += shape("M-6-31H6V6l-3-2l-3 2l-3-2l-3 2Z", TAPE, alpha=0.9) + box(-17, 8, 34, 18, 9, INK)
    if not stamped:
        return art + eye(-7, 17, 7, (1, -1)) + eye(7, 17, 7, (-1, -1))
    stamp = box(-8, -9, 16, 18, 0, WHITE, 1.5) + box(-5, -6, 10, 12, 0, RED) + disc(0, 0, 2.5, GOLD)
    art += place(stamp, 19, -17, 10) + line("M4-14q4-3 8 0t8 0M4-9q4-3 8 0t8 0", INK, 1.5)
    art += place(box(-9, -7, 18, 14, 1, WHITE, 1.5) + line("M-5-2H5M-5 2H2", SLATE), -19, -16, -8)
    return art + line("M-12 17q5 4 9 0M3 17q5 4 9 0", WHITE, 2.5) \
        + line("M33-38l5-6M39-29l6-2M23-39v-7", CREAM, 3)


def sprites() -> list[Sprite]:
    parcels = [_open_parcel(False), _open_parcel(True), _shut_parcel(False), _shut_parcel(True)]
    return (
        poses("belt", 1280, 64, [_belt()])
        + poses("slats", 1280, 48, [_slats()])
        + poses("packer", 128, 144, map(_packer, range(2)))
        + poses("parcel", 96, 104, parcels)
        + poses("glow", 256, 256, [glow(128, LAMPLIGHT, (0.5, 0.42, 0.27, 0.13, 0.04, 0))])
    )
