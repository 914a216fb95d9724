"""The castle at the end of the route: its gatehouse is a crowned frog."""

import random

from castle_items import CROWN, LEAF, lily
from palette import CREAM, GOLD, INK, PINK, RED, WHITE, dark, light
from svg import Sprite, box, disc, dots, left_and_right, line, oval, place, poses, shape, stretch

STONE = "#f2e3c4"
ROOF = "#2fae9b"
JADE = "#7fcb5a"
INK_WIDTH = 2.6


def _masonry(left: int, top: int, width: int, height: int, stone: str) -> str:
    dice = random.Random(top)
    art = box(left, top, width, height, 0, stone) + box(left, top, 11, height, 0, dark(stone, 0.13))
    for y in range(top + 16, top + height - 12, 15):
        x = dice.uniform(left + 12, left + width - 22)
        art += box(x, y, 17, 8, 2.5, dark(stone, dice.choice((0.07, 0.13))))
    art += box(left, top, width, 9, 0, INK, alpha=0.14)
    return art + box(left, top, width, height, 0, "none", INK_WIDTH)


def _battlement(merlons: int, stone: str) -> str:
    """Centred, and resting on y = 0."""
    teeth = "h14v9h9v-9" * (merlons - 1) + "h14"
    half = (23 * merlons - 9) / 2
    parapet = shape(f"M{-half}-24{teeth}v19l-5 5H{5 - half}l-5-5Z", stone, INK_WIDTH)
    return parapet + line(f"M{4 - half}-7H{half - 4}", dark(stone, 0.15), 2)


def _window(x: float, y: float, scale: float = 1) -> str:
    pane = shape("M-8 12V-4Q-8-12 0-16Q8-12 8-4V12Z", "#ffd977", 2.2)
    pane += line("M0-15V12M-8 0H8", INK, 1.4)
    return place(pane + box(-11, 12, 22, 4.5, 2, CREAM, 1.8), x, y, scale=scale)


def _spire(half: int, height: int) -> str:
    """A tiled cone with a pennant, resting on y = 0."""
    west = f"M0 {-height}Q{-half * 0.3} {-height * 0.35} {-half} 0"
    cone = f"{west}Q0 9 {half} 0Q{half * 0.3} {-height * 0.35} 0 {-height}Z"
    art = line(f"M0 {-height}v-25") + shape(f"M0 {-height - 25}q12 0 25 7q-13 5-25 6Z", RED, 2)
    art += shape(cone, ROOF) + shape(f"{west}L{-half * 0.3} 4Z", dark(ROOF, 0.22))
    for up, reach in ((0.2, 0.64), (0.42, 0.37)):
        x, y = round(half * reach), round(-height * up)
        art += line(f"M{-x} {y}q{x} 7 {2 * x} 0", light(ROOF, 0.4), 2)
    return art + line(cone, INK, INK_WIDTH) + disc(0, -height, 4, GOLD, 2)


def _towers() -> str:
    art = ""
    for x in (-104, 104):
        tower = _masonry(-26, -284, 52, 150, dark(STONE, 0.07)) + _window(2, -250)
        art += place(tower + place(_spire(36, 78), 0, -286), x)
    art += _masonry(-44, -322, 88, 140, STONE) + place(_spire(48, 84), 0, -332)
    art += place(_battlement(5, light(STONE)), 0, -318) + _window(0, -292, 1.05)
    for x in (-120, 120):
        curtain = _masonry(-50, -140, 100, 140, dark(STONE, 0.1))
        art += place(curtain + place(_battlement(5, STONE), 0, -138), x)
    for x in (-180, 180):
        tower = _masonry(-32, -196, 64, 196, STONE) + _window(2, -160) + _window(2, -84)
        art += place(tower + place(_spire(41, 84), 0, -198), x)
    return art


def _hanging() -> str:
    cloth = shape("M-15 0H15V58L0 47L-15 58Z", RED, 2) + line("M-12 7H12", GOLD, 2.4)
    return cloth + box(-18, -3, 36, 5, 2.5, GOLD, 1.8) + place(lily(CREAM, GOLD), 0, 27, scale=0.66)


def _frog() -> str:
    head = "M-88 0V-92C-108-124-100-166-74-182C-82-236-14-238-16-196H16C14-238 82-236 74-182"
    head += "C100-166 108-124 88-92V0Z"
    art = shape(head, dark(JADE, 0.18)) + place(stretch(shape(head, JADE), 0.92, 0.98), 4, -3)
    art += shape("M-72 0V-100Q-78-122-76-140Q0-112 76-140Q78-122 72-100V0Z", light(STONE, 0.2))
    art += left_and_right(line("M54-22H71M54-46H71M54-70H71M50-94H72", dark(STONE, 0.15), 2))
    eye = disc(46, -196, 21, CREAM, INK_WIDTH) + disc(44, -195, 12, INK)
    cheek = oval(76, -155, 11, 7, PINK) + disc(9, -164, 2.6, INK)
    art += left_and_right(eye + cheek) + dots(((-40, -200), (48, -200)), WHITE, 8)
    art += line("M-78-141Q0-111 78-141", INK, 3.4) + line(head, INK, INK_WIDTH)
    crown = place(shape(CROWN, GOLD, 0.95), 0, -211, scale=2.6)
    return art + crown + disc(0, -206, 4.4, RED, 1.8)


def _gate() -> str:
    arch = shape("M-51 0V-70A51 51 0 0 1 51-70V0Z", GOLD, INK_WIDTH)
    joints = left_and_right(line("M40-24H51M40-48H51M40-72H51M34-91L43-97M19-105L24-114", INK, 1.6))
    way = shape("M-40 0V-70A40 40 0 0 1 40-70V0Z", "#171425", INK_WIDTH)
    bars = line("M-24-100V-84M-8-108V-84M8-108V-84M24-100V-84M-32-92H32", "#4b4668", 3)
    return arch + joints + way + bars + shape("M-39 0L-20-12H20L39 0Z", dark(RED, 0.45))


def _grounds() -> str:
    bush = shape("M140 0C132-20 152-30 162-21C170-38 196-34 198-19C214-26 226-10 219 0Z", LEAF, 2.2)
    bush += dots(((156, -13), (180, -21), (190, -9), (208, -11)), PINK, 6)
    foot = shape("M56 0C54-16 68-18 72-12C76-26 94-24 96-12C104-18 116-12 113 0Z", JADE, INK_WIDTH)
    toes = line("M72-12V-4M96-12V-4", INK, 2)
    return left_and_right(bush + foot + toes + place(_hanging(), 124, -122))


def keep() -> str:
    """Stands on y = 0."""
    return _towers() + _frog() + _gate() + _grounds()


def sprites() -> list[Sprite]:
    return poses("keep", 448, 448, [place(keep(), 0, 223.5)])
