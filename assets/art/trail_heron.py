"""The heron that a racer sends after a rival, and the warning of where it will strike."""

from palette import CREAM, GOLD, INK, ORANGE, RED, SLATE, WHITE
from svg import (
    Point, Sprite, around, disc, left_and_right, line, oval, place, poses, ring, shape, stretch,
    tube,
)
from trail_doodles import eye, spoke, whole

PLUMAGE = "#a9bbd6"
BEAK = 42
HEAD_SCALE = 0.85
WING = ("M0-8Q20-24 40-18Q60-18 76-8Q72-1 60-3Q70 4 66 8Q58 10 50 4Q56 14 50 16Q43 16 38 9"
        "Q38 20 30 18Q25 17 23 12Q18 20 12 13Q4 15 0 8Z")


def head(gape: int = 0, pleased: bool = False) -> str:
    """Faces right from the middle of the skull, with the beak's tip at x = BEAK."""
    art = shape("M0-11Q-16-17-30-9Q-19-10-14-7Q-22-5-26 2Q-16-3-6-2Z", INK, 1)
    art += shape(f"M8 0L{BEAK - 2} {gape}L7 7Z", ORANGE, 2)
    art += oval(0, 0, 13, 11, WHITE, 2) + shape(f"M9-6Q26-6 {BEAK} 0L9 2Q6-2 9-6Z", GOLD, 2)
    if pleased:
        return art + line("M-4-1q4-6 8 0", INK, 2.5)
    return art + eye(0, -1, 5, (1, 0), GOLD) + line("M-8-8L6-4", INK, 4)


def _wing(turn: int, length: float) -> str:
    """Points `turn` degrees clockwise from the right, with its leading edge forward."""
    coverts = "M1-7Q20-23 40-17Q48-17 52-14Q50-6 42-7Q40 2 31 0Q26 8 18 4Q10 10 1 6Z"
    art = shape(WING, SLATE) + shape(coverts, PLUMAGE) + line("M10-10Q22-18 36-14", WHITE, 3)
    facing = -1 if turn < -60 else 1
    return place(stretch(art + line(WING[:-1]), length, facing), 2, -4, turn)


def _body(far: str, near: str) -> str:
    """From the side, between its two wings, with its legs trailing."""
    legs = "M-14 6L-34 13L-50 10l-6-4m6 4l-7 3M-10 10L-28 21L-44 21l-7-3m7 3l-6 4"
    trunk = shape("M-38-2Q-10-18 12-12C30-6 24 14 4 14Q-18 14-38-2Z", PLUMAGE, 2)
    belly = shape("M-20 6Q4 8 18-4Q22 12 2 13Q-10 12-20 6Z", WHITE)
    return far + tube(legs, ORANGE, 2.5, 1.5) + trunk + belly + near


def _heron(body: str, neck: str, face: str, tip: Point, aim: int) -> str:
    """The beak's tip is at `tip`, and points `aim` degrees clockwise from the right."""
    dx, dy = spoke(BEAK * HEAD_SCALE, aim)
    head_at = (tip[0] - dx, tip[1] - dy)
    path = f"{neck} {whole(*head_at)}"
    art = line(path, INK, 13) + body + line(path, WHITE, 9)
    return art + place(face, *head_at, aim, HEAD_SCALE)


def _poses() -> list[str]:
    raised = _body(_wing(-76, 0.68), _wing(-134, 0.9))
    lowered = _body(_wing(62, 0.62), _wing(118, 0.75))
    braking = _body(_wing(-30, 0.8), _wing(-172, 0.8))
    leaving = _body(_wing(-22, 0.75), _wing(150, 0.8))
    rush = tube("M-20-32v14M20-40v20M-12-7l-8-4M12-7l8-4", WHITE, 2, 1)
    return [
        _heron(place(raised, -18, -45), "M-2-45C36-30 6-74", head(), (68, -50), 35),
        _heron(place(lowered, -18, -56), "M-2-56C36-40 8-76", head(5), (68, -48), 40),
        rush + _heron(place(braking, -32, -66, 8), "M-16-64C4-68 0-54", head(7), (0, 0), 90),
        _heron(place(leaving, -32, -68), "M-16-68C24-80 28-56", head(pleased=True), (0, 0), 112),
    ]


def _strike(lit: bool) -> str:
    bird = shape("M-1-26H0L3-16Q5-13 2-10L4-5Q14-16 27-3L23-1L25 4L19 3L19 9L14 6L12 11L6 7L5 14H3"
                 "L5 25H3L0 14H-1Z", INK)
    colour, other = (RED, CREAM) if lit else (CREAM, RED)
    art = disc(0, 0, 33, GOLD if lit else CREAM, alpha=0.65 if lit else 0.4)
    art += ring(33, 33, INK, 10) + ring(33, 33, colour, 6) + left_and_right(bird)
    return art + around(place(shape("M-7-6H7L0 6Z", other, 2), 0, -35 - lit), 4, 45)


def sprites() -> list[Sprite]:
    return poses("heron", 192, 224, _poses()) + poses("strike", 88, 88, map(_strike, (True, False)))
