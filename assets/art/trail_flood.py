"""The flood that chases the frog up the trail, and the wave at its front."""

from palette import CREAM, FOAM, GOLD, INK, ORANGE, RED, WHITE, WOOD
from svg import Sprite, box, disc, line, place, poses, shape
from trail_doodles import SPRAY

DEEP = "#1d2f78"
SWELL = "#2b4aa3"
SURF = "#4b86e0"
PERIOD = 320
REPEATS = 5
# Each of these spans one period, in relative steps, so that its repeats cost almost nothing.
CHOP = "q30 2 48-16q14 18 52 16q22 0 34-11q10 12 36 12q44 2 62-20q22 22 88 19"
TROUGH = "q-40 18-90 6t-110 2t-120-8"
CAPS = "m34-6q9-4 14-10q4 6 12 10m158-3q9-5 14-10q7 8 18 12m70 7"
CURLS = (
    "c24 0 22-34 56-34c18 0 28 14 20 22c-4-9-20-6-18 3s26 9 54 9"
    "c20 0 22-20 44-20c12 0 18 8 14 13c-6-5-12 0-8 4s16 3 30 3"
    "c26 0 26-28 56-28c18 0 24 12 18 18c-6-8-16-3-14 3s30 7 68 7"
)
STREAKS = "m30-4q8-14 20-16m-6 16q2-7 8-10m100 10q2-5 7-6m70 5q6-10 16-11m75 16"
CURL_FOAM = {
    15: ((40, -27), (52, -31), (65, -29), (157, -18), (238, -24), (251, -26)),
    10: ((30, -19), (74, -22), (77, -15), (146, -15), (167, -13), (228, -19), (262, -21),
         (266, -14)),
}
WASH_FOAM = {
    22: ((8, 5), (98, 7), (116, 4), (190, 6), (284, 6), (302, 3)),
    15: ((25, 9), (39, 11), (53, 9), (67, 12), (81, 9), (133, 9), (147, 11), (161, 9), (174, 10),
         (207, 8), (221, 11), (236, 9), (251, 12), (266, 9)),
}


def _repeated(steps: str, x: int, y: int) -> str:
    return f"M{x} {y}" + steps * REPEATS


def _scatter(points: tuple[tuple[int, int], ...], x: int, y: int) -> str:
    """A path of dots at `points` in every period."""
    ends = [*points[1:], (points[0][0] + PERIOD, points[0][1])]
    steps = "".join(f"v.1m{u - a} {v - b - 0.1:g}" for (a, b), (u, v) in zip(points, ends))
    return _repeated(steps, x + points[0][0], y + points[0][1])


def _swell(x: int, y: int) -> str:
    band = _repeated(CHOP, x, y) + "v2" + TROUGH * REPEATS + "Z"
    return shape(band, SWELL) + line(_repeated(CHOP, x, y), SURF) \
        + line(_repeated(CAPS, x, y), FOAM, 3)


def _flotsam(variant: int) -> str:
    wash = line("M-19 7q6 4 12 1t12 1t14-2", FOAM, 3)
    plank = box(-22, -5, 44, 11, 2, WOOD, 2) + line("M-16 0h1M-8 1H8M16 0h1", INK, 1.5)
    boot = shape("M-10-15H4V-3Q16-3 16 7H-10Z", RED, 2) + line("M-8-10H2", CREAM) + wash
    duck = shape("M8-10h9l-8 6Z", ORANGE, 1.5) + shape(
        "M-14-5L-2-2C-8-18 16-18 9-3Q16 8 0 8Q-13 8-14-5Z", GOLD, 2) + disc(4, -9, 1.5, INK) + wash
    things = (((plank, -230, 14), (boot, 130, -16), (plank, 520, -9)),
              ((duck, -70, 8), (plank, 290, -18), (boot, -500, 12)))[variant]
    return "".join(place(art, x, 2, turn) for art, x, turn in things)


def _flood(variant: int) -> str:
    art = box(-640, -32, 1280, 64, 0, DEEP)
    art += _swell(-650 - 90 * variant, -10) + _swell(-790 - 130 * variant, 17)
    eddy = "c4-4 9 1 3 4c-10 4-18-6-6-10c12-3 22 4 17 11m306-5"
    return art + line(_repeated(eddy, -550 - 90 * variant, -4), SPRAY, 2, 0.7) + _flotsam(variant)


def _foam(sizes: dict[int, tuple[tuple[int, int], ...]], colour: str, x: int, y: int,
          grow: int = 0) -> str:
    return "".join(line(_scatter(at, x, y), colour, size + grow) for size, at in sizes.items())


def _crest(frame: int) -> str:
    """Each pose lies a third of a period further on, so the breakers rise and fall in turn."""
    x = -950 + frame * PERIOD // 3
    curls = _repeated(CURLS, x, -2)
    art = _foam(CURL_FOAM, INK, x, -2, 4) + shape(curls + "V20H-960Z", SURF, 2)
    art += line(_repeated(STREAKS, x, -2), SPRAY, 2.5) + _foam(CURL_FOAM, WHITE, x, -2)
    art += box(-640, 8, 1280, 40, 0, DEEP)
    art += shape(_repeated("q30 22 60 4q20 14 44 0q30 20 64 2q26 16 56-2q50 22 96-4", x, 22)
                 + "V8H-960Z", SWELL)
    art += _foam(WASH_FOAM, SPRAY, x, 5) + _foam(WASH_FOAM, WHITE, x, 0)
    spray = _scatter(((20, -36), (88, -38), (100, -26), (140, -33), (182, -28), (280, -37)), x, 0)
    art += line(spray, INK, 8) + line(spray, WHITE, 5)
    return art + line(_scatter(((30, 27), (84, 25), (140, 28), (230, 26)), x, 0), SPRAY, 4)


def sprites() -> list[Sprite]:
    flood = poses("flood", 1280, 64, map(_flood, range(2)))
    return flood + poses("crest", 1280, 96, map(_crest, range(3)))
