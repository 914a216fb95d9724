"""The gags that end a run in any land: splashes, bumps, tyres and a crocodile."""

from palette import CREAM, FOAM, GOLD, INK, ORANGE, RED, WHITE, WOOD
from svg import (
    Sprite, around, disc, left_and_right, line, oval, place, polygon, poses, ring, shape,
    stretch, tube,
)
from trail_doodles import (
    DROP, MAW, SPRAY, TONGUE, circles, eye, merged, rays, ripple, spoke,
)

CROC = "#3f7a4c"
SNOUT = "#7fa850"
STAR = "M0-9L3-3L9-3L4 2L6 8L0 5L-6 8L-4 2L-9-3L-3-3Z"
CROWN = ("M-24 4Q-28-10-44-18Q-32-21-24-12Q-24-28-33-39Q-18-35-13-20Q-12-36-5-48Q3-36 3-21"
         "Q9-36 22-42Q16-28 17-15Q25-27 39-28Q30-19 29-8Q36-13 45-10Q30-4 24 4Q0 8-24 4Z")
FROTH = ((-24, 6, 6), (-14, 10, 7), (-1, 12, 8), (13, 10, 7), (24, 6, 6))


def _water(width: float, height: float) -> str:
    crown = shape(CROWN, WHITE, 2) + place(shape(CROWN, SPRAY), 1, 2, scale=0.72)
    crown += place(shape(CROWN, "#5cbcf0"), 1, 3, scale=0.4)
    froth = place(shape(circles(FROTH), WHITE), scale=width)
    return place(stretch(crown, width, height), 0, 4) + froth


def _splash(frame: int) -> str:
    reach, alpha = (26, 38, 46, 52, 57, 61)[frame], (1, 1, 0.9, 0.7, 0.5, 0.2)[frame]
    art = ripple(reach, alpha, 6) + ripple(reach - 18, alpha, 6)
    if frame < 4:
        art += _water(*((0.65, 0.6), (1, 1.2), (1.25, 0.9), (0.85, 0.4))[frame])
    drop = shape(DROP, FOAM, 1.5)
    if 0 < frame < 5:
        x, y, turn = ((42, -48, 215), (50, -42, 260), (54, -20, 330), (56, 2, 0))[frame - 1]
        art += left_and_right(place(drop, x, y, turn) + place(drop, x // 2 - 4, y - 10, turn, 0.6))
    return art + (place(drop, 0, (-54, -44, -14)[frame - 2]) if 1 < frame < 5 else "")


def _stars(frame: int) -> str:
    """Three stars, each a third of a turn on after the four poses."""
    spots = sorted((spoke(28, frame * 30 + i * 120, 0.4) for i in range(3)), key=lambda at: at[1])
    stars = (place(shape(STAR, GOLD, 1.5), x, y, x, round(0.95 + y / 50, 1)) for x, y in spots)
    return ring(28, 11, CREAM, 2, 0.7) + "".join(stars)


def _tread() -> str:
    blocks = "M-33-11" + "h5l5 9h-5zm10 0" * 6 + "h5l4 9h-5zM-33 11" + "h5l5-9h-5zm10 0" * 6
    return line("M-34-13H34M-34 13H34", INK, 2, 0.6) + shape(blocks + "h5l4-9h-5z", INK, alpha=0.85)


def _lifebuoy(frame: int) -> str:
    band = shape("M-8-19L-13-31Q0-36 13-31L8-19Q0-22-8-19Z", RED)
    buoy = ring(27, 27, CREAM, 13) + around(band, 4, 45) + line("M-26-12Q-22-23-11-27", WHITE, 3)
    buoy += ring(34, 34, INK, 2) + ring(21, 21, INK, 2)
    water = ring(39 + frame * 2, 38 + frame * 2, FOAM, 3, 0.8 - frame * 0.4)
    water += line("M-26 25A35 35 0 0 0 33-10", INK, 6, 0.25)
    return water + place(buoy, turn=frame * 14 - 7)


def _bubbles(frame: int) -> str:
    """The flag waves from side to side while each bubble rises to the next one's place."""
    cloth = ("M0-34q6-4 11 0t11 0v15q-5 4-11 0t-11 0Z", "M0-34q6 4 11 0t11 0v15q-5-4-11 0t-11 0Z")
    flag = shape(cloth[frame % 2], WHITE, 2) + tube("M0 0V-35", WOOD, 2, 1.5)
    heights = (frame * 4 + i * 16 for i in range(3))
    rising = circles((-17 + (h % 8) // 2, 4 - h, 3 + h // 16) for h in heights)
    art = ripple(14 + frame * 4, 0.9 - frame * 0.2, 10) + oval(2, 10, 7, 4, FOAM)
    art += place(flag, 2, 9, (-8, 0, 8, 0)[frame])
    return art + shape(rising, FOAM, alpha=0.35) + line(rising, WHITE, 1.5)


def _croc_eye(mood: int) -> str:
    """Glaring, startled or smug."""
    art = disc(0, 0, 11, CROC, 2)
    if mood == 1:
        return art + disc(0, 0, 8, GOLD, 1.5) + disc(-2, 1, 2, INK)
    art += eye(0, 0, 7, (-1, 2), GOLD)
    return art + shape(("M-9 1L7-7Q-8-12-9 1Z", "", "M-8 1H8C8-10-8-10-8 1Z")[mood], CROC, 2)


def _gape(height: float) -> str:
    """The jaws from the front, open to a share `height` of their widest."""
    teeth = "M29 0l-10-4l8-6l-10-4l7-7l-10-2l4-8l-9 1l-2-9l-7 6V-42Q26-42 29 0Z"
    teeth += "M29 6l-9 3l7 6l-10 2l4 8l-9-1l-2 9l-6-6l-4 7V37Q26 37 29 6Z"
    jaws = shape("M-36 2Q-34-32-19-45C-20-59-4-59-3-52H3C4-59 20-59 19-45Q34-32 36 2"
                 "C36 54-36 54-36 2Z", SNOUT, 2) + line("M-13-50h3M10-50h3", INK, 4)
    jaws += shape("M-29 2C-28-22-22-42 0-42S28-22 29 2C29 48-29 48-29 2Z", MAW, 2)
    jaws += oval(0, 0, 15, 13, "#4a1230") + oval(0, 16, 13, 11, TONGUE)
    jaws += left_and_right(shape(teeth, WHITE, 1.5))
    eyes = left_and_right(place(_croc_eye(0), *((38, -24), (30, -27))[height < 1]))
    return eyes + stretch(jaws, 1.1, height)


def _shut(cheek: int, mood: int) -> str:
    skull = merged(circles(((-22, -2, cheek), (22, -2, cheek), (0, -8, 24))), CROC)
    teeth = shape("M14-2l11 6l-7 3l9 7l-7 2l6 9l-8 0l0 11l-8-4l-5 8l-5-7Z", WHITE, 1.5)
    snout = shape("M-13-16C-13 4-22 14-20 24C-17 37 17 37 20 24C22 14 13 4 13-16", SNOUT, 2)
    snout += line("M-9 21v3M9 21v3", INK, 5) + line("M-5-4q5-3 10 0M-6 5q6-3 12 0", CROC)
    blush = oval(cheek + 11, -3, cheek // 3, cheek // 4, TONGUE)
    return skull + left_and_right(teeth + blush) + snout \
        + left_and_right(place(_croc_eye(mood), 13, -25))


def _chomp(frame: int) -> str:
    water = oval(0, 16, 52, 31, FOAM, alpha=0.3) + ripple(52 + frame * 2, 1 - frame * 0.2, 16)
    if frame == 0:
        return water + _gape(1.05)
    if frame == 1:
        return water + _gape(0.62) + tube(rays(46, 58, (-115, -90, -65)), WHITE, 3, 1)
    if frame == 2:
        return water + _shut(24, 1) + left_and_right(line("M46-24q7 6 8 15", WHITE, 3))
    burp = merged(circles(((38, -34, 10), (50, -38, 10), (44, -47, 9), (35, -17, 4))), "#e4f5b0")
    return water + place(_shut(13, 2), turn=-8) + burp + line("M40-38q4-6 8-1t-3 5", SNOUT)


def _pow(frame: int) -> str:
    radii = (52, 27, 42, 25, 54, 29, 40, 24, 50, 28, 44, 25, 54, 27, 42, 26)
    burst = polygon(spoke(r, i * 22.5 + 8) for i, r in enumerate(radii))
    art = ""
    if frame < 4:
        layers = shape(burst, ORANGE, 3) + place(shape(burst, GOLD), scale=0.76)
        layers += place(shape(burst, WHITE), scale=0.45)
        art = place(layers, turn=frame * 8, scale=(0.55, 1.12, 0.95, 0.45)[frame])
    if frame < 2:
        return art + line(rays(36 + frame * 14, 46 + frame * 14, range(30, 390, 45)), CREAM, 3)
    flung = place(shape(STAR, GOLD, 1.5), 0, -36 - frame * 5, scale=(1.1, 1, 0.6)[frame - 2])
    return art + around(flung, 5)


def sprites() -> list[Sprite]:
    return (
        poses("splash", 128, 128, map(_splash, range(6)))
        + poses("stars", 80, 48, map(_stars, range(4)))
        + poses("tread", 72, 72, [_tread()])
        + poses("lifebuoy", 88, 88, map(_lifebuoy, range(2)))
        + poses("bubbles", 64, 96, map(_bubbles, range(4)))
        + poses("chomp", 128, 128, map(_chomp, range(4)))
        + poses("pow", 128, 128, map(_pow, range(5)))
    )
