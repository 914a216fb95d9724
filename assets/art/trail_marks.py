"""Lines and signs laid on the trail: the finish, records, hints and near misses."""

from palette import BLUE, CREAM, GOLD, INK, WHITE
from svg import Sprite, box, disc, left_and_right, line, place, poses, shape, tube
from trail_doodles import dashes, rays, shadow


def _finish() -> str:
    squares = "".join(f"M{x} {y}" + "h16v16h-16zm32 0" * 21 + "h16v16h-16z"
                      for x, y in ((-352, -24), (-336, -8), (-352, 8)))
    art = box(-352, -29, 704, 58, 0, INK) + box(-352, -24, 704, 48, 0, CREAM)
    return art + shape(squares, INK) + line("M-352-26H352M-352 26H352", GOLD, 3)


def _mark(today: bool) -> str:
    crown = shape("M-23-11l-2-12l6 4l4-7l4 7l6-4l-2 12Z", INK)
    sun = place(line(rays(7, 9, range(0, 360, 45)), WHITE) + disc(0, 0, 4, WHITE), -15, -17)
    flag = shape("M0-30H-40l8 13l-8 12H0Z", BLUE if today else GOLD, 2) + (sun if today else crown)
    pennant = shadow(0, 5, 8, 3) + flag + tube("M0 3V-27", CREAM, 3)
    path = "M-330 0" + "h20m20 0" * 16 + "h20"
    dashed = line(path, INK, 9, 0.55) + line(path, WHITE if today else GOLD, 5)
    tint = line("M-290 0" + "h20m60 0" * 7 + "h20", BLUE, 5) if today else ""
    return dashed + tint + left_and_right(place(pennant, 352))


def _arrow() -> str:
    chevron = "M0-17L21 4L13 13L0 0L-13 13L-21 4Z"
    art = line(chevron, INK, 7, 0.45) + line(chevron, CREAM, 3)
    art += shape(chevron, CREAM, alpha=0.7)
    return art + line("M-17 6L1-12M-12 8L3-8M6-6L3-2M11-2L7 2M16 3L11 7", CREAM, 2.5)


def _target() -> str:
    marks = dashes(29, 8, 0.55) + "M-5 0H5M0-5V5"
    return disc(0, 0, 29, CREAM, alpha=0.2) + tube(marks, CREAM, 4, 1.5)


def _whoosh(frame: int) -> str:
    tail, head = ((-58, -8), (-52, 36), (-8, 54), (34, 60))[frame]
    streaks = ""
    for y, lag in ((-16, 10), (0, 0), (16, 6)):
        run = head - tail - 2 * lag
        streaks += f"M{tail + lag} {y}l{run}-3q5 3 0 6Z"
    alpha = (0.9, 1, 0.8, 0.4)[frame]
    return line(streaks, INK, 3, alpha * 0.45) + shape(streaks, WHITE, alpha=alpha)


def sprites() -> list[Sprite]:
    return (
        poses("finish", 704, 64, [_finish()])
        + poses("mark", 768, 64, map(_mark, (False, True)))
        + poses("arrow", 64, 64, [_arrow()])
        + poses("target", 72, 72, [_target()])
        + poses("whoosh", 128, 64, map(_whoosh, range(4)))
    )
