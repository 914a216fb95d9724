"""How an upright frog holds itself: the joints of each pose, facing right."""

from dataclasses import dataclass
from enum import Enum, auto

from svg import Point


class Look(Enum):
    CALM = auto()
    BLINKING = auto()
    EAGER = auto()
    WORRIED = auto()
    SHOCKED = auto()
    OUT = auto()
    JOYFUL = auto()
    SPITTING = auto()


@dataclass(frozen=True)
class Limb:
    """The knee or elbow, the ankle or wrist, and the turn of the foot or hand."""

    joint: Point
    end: Point
    turn: float


@dataclass(frozen=True)
class Stance:
    """Pairs are near, then far. Legs are in the picture's frame so that feet stay on the ground;
    arms are measured from the shoulder and lean with the trunk."""

    legs: tuple[Limb, Limb]
    arms: tuple[Limb, Limb]
    look: Look
    hips: Point = (-2, 27)
    lean: float = 0
    nod: float = 0


_PLANTED = (Limb((-5, 37), (-12, 45), 0), Limb((11, 36), (7, 45), 0))
_AT_EASE = (Limb((2, 7), (6, 11), 140), Limb((7, 6), (9, 12), 150))
STAND = Stance(_PLANTED, _AT_EASE, Look.CALM)
BLINK = Stance(_PLANTED, _AT_EASE, Look.BLINKING)

# One leg through a whole stride: land, bear, push off, trail, fold, reach.
_STRIDE = (
    Limb((11, 34), (13, 45), -8),
    Limb((6, 38), (-1, 45), 0),
    Limb((-13, 33), (-27, 35), 62),
    Limb((-13, 35), (-27, 27), 118),
    Limb((-7, 36), (-20, 29), 105),
    Limb((14, 22), (22, 33), -32),
)
# The arm on the same side swings against it.
_SWING = (
    Limb((-10, 2), (-15, 9), 200),
    Limb((-5, 8), (2, 12), 115),
    Limb((7, 7), (16, 4), 65),
    Limb((5, 8), (14, 8), 80),
    Limb((-4, 8), (1, 13), 135),
    Limb((-11, -1), (-19, 3), 235),
)
_BOB = (27, 29.5, 22.5)
RUN = tuple(
    Stance((_STRIDE[i], _STRIDE[i - 3]), (_SWING[i], _SWING[i - 3]), Look.EAGER,
           (-4, _BOB[i % 3]), 12 + (0, 3, -2)[i % 3], -9)
    for i in range(6)
)

JUMP = Stance(
    (Limb((-9, 32), (-18, 36), 42), Limb((16, 20), (12, 33), 35)),
    (Limb((-9, 4), (-15, 11), 215), Limb((13, -1), (23, -10), 35)),
    Look.EAGER, (-3, 22), 5, -15,
)
FALL = Stance(
    (Limb((-12, 33), (-16, 43), 12), Limb((14, 29), (16, 42), -20)),
    (Limb((-12, -1), (-22, -10), -35), Limb((14, 1), (25, -6), 45)),
    Look.WORRIED, (-2, 25), -2, 10,
)
HIT = Stance(
    (Limb((10, 37), (18, 44), -38), Limb((21, 21), (32, 27), -62)),
    (Limb((-11, 4), (-21, 1), -70), Limb((12, 2), (23, -2), 55)),
    Look.SHOCKED, (3, 27), -16, -4,
)
CHEER = Stance(
    (Limb((-10, 35), (-14, 45), 0), Limb((13, 34), (9, 45), 0)),
    (Limb((-14, -4), (-21, -18), -18), Limb((17, -3), (26, -17), 20)),
    Look.JOYFUL, (-2, 25), -2, -7,
)
THROW = Stance(
    (Limb((-12, 37), (-23, 44), 8), Limb((13, 34), (11, 45), 0)),
    (Limb((13, 4), (29, -1), 75), Limb((-20, 0), (-32, 4), 245)),
    Look.SPITTING, (-4, 28), 15, -15,
)
