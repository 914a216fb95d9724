"""What a player holds: a cluster of keys or a pad. They are drawn for a dark card."""

from palette import BLUE, CREAM, GOLD, GREEN, INK, RED, STEEL, dark
from svg import Sprite, box, disc, line, place, poses, shape, tube

LETTERS = (
    "M-6-5.5L-3.2 5.5L0-2L3.2 5.5L6-5.5",
    "M-5 5.5L0-5.5L5 5.5M-3 2.6H3",
    "M4-4.4C0-7.4-7-4.4-3-1.2L3 1.2C7 4.4 0 7.4-4.2 4.4",
    "M-4-5.5V5.5C8 6.5 8-6.5-4-5.5Z",
)
ARROW = "M0-7.5L7 .5H2.6V7H-2.6V.5H-7Z"
PAD = (
    "M-15-17H15C25-17 28-8 30 8C31 20 22 22 17 15L13 9H-13L-17 15C-22 22-31 20-30 8"
    "C-28-8-25-17-15-17Z"
)
UNLIT = "#7c879f"


def _cluster(legends: list[str]) -> str:
    """Up, left, down and right."""
    cap = box(-10.3, -12, 20.6, 26, 4, STEEL, 1.8) + box(-9.4, -11.1, 18.8, 21, 3.2, CREAM)
    keys = ((0, -14), (-20.7, 12), (0, 12), (20.7, 12))
    return "".join(place(cap + legend, x, y) for legend, (x, y) in zip(legends, keys))


def _pad(shell: str, buttons: tuple[str, str, str, str]) -> str:
    art = tube("M-20-18h8M12-18h8", dark(shell), 4, 1.8) + shape(PAD, shell, 2.4)
    art += line("M-21-4h12M-15-10V2", INK, 4.6)
    spots = ((15, -10), (21, -4), (15, 2), (9, -4))
    return art + "".join(disc(x, y, 3.4, colour, 1.2) for (x, y), colour in zip(spots, buttons))


def _unplugged() -> str:
    plug = tube("M6-22.5h7M6-17.5h7", GOLD, 1.8, 1.2) + box(-4, -26, 11, 12, 3, STEEL, 2)
    lead = tube("M-4-4C-20-6-20-20-4-20", STEEL, 2.6, 1.6)
    cross = tube("M19-25l9 9m0-9l-9 9", RED, 3.6, 1.6)
    grey = dark(UNLIT, 0.35)
    pad = place(_pad(UNLIT, (grey, grey, grey, grey)), 0, 11, scale=0.94)
    return place(lead + plug, -2, -1) + pad + cross


def sprites() -> list[Sprite]:
    letters = [line(path, INK, 3) for path in LETTERS]
    arrows = [place(shape(ARROW, INK), turn=turn) for turn in (0, 270, 180, 90)]
    keys = poses("keys", 64, 64, [_cluster(letters), _cluster(arrows)])
    return keys + poses("pad", 64, 64, [place(_pad(CREAM, (GOLD, RED, GREEN, BLUE)), 0, 1), _unplugged()])
