"""The tricks that racers play on each other, and the badges that stand for them."""

import random

import trail_heron
from palette import CREAM, FOAM, GOLD, INK, PINK, RED, STEEL, TEAL, WHITE, dark, light
from svg import (
    Sprite, around, box, disc, dots, left_and_right, line, oval, place, poses, ring, shape,
    stretch, tube,
)
from trail_doodles import (
    DROP, SPRAY, blob, circles, dashes, eye, merged, rays, shadow, spoke, twinkle,
)

MUD = "#7a4a2b"
WET_MUD = "#b07c4c"
DARK_MUD = "#54301f"
SQUID = "#c77df0"
SEPIA = "#231a45"


def _bubble(rx: int, ry: int) -> str:
    art = disc(0, 0, 40, SPRAY, alpha=0.16) + ring(41, 41, INK, 2, 0.45) + ring(39, 39, FOAM, 2.5)
    art += line("M35 6A36 36 0 0 1 14 33", PINK, 4, 0.8)
    art += line("M8 35A36 36 0 0 1-22 28", TEAL, 3, 0.8)
    art += line("M-31-10A33 33 0 0 1-14-29M-6-32h1", WHITE, 5) + line("M26-23l3 4", GOLD, 3, 0.8)
    return stretch(art, rx / 40, ry / 40)


def _pop(frame: int) -> str:
    reach, size = (42, 49, 55, 59)[frame], (1, 0.9, 0.7, 0.4)[frame]
    art = around(place(shape(DROP, FOAM, 1.5), 0, -reach, 180, size), 8, 22.5) if frame else ""
    if frame < 3:
        skin = dashes(reach - frame * 3, 8, (0.75, 0.35, 0.1)[frame])
        art += line(skin, INK, 6, 0.3) + line(skin, (WHITE, PINK, SPRAY)[frame], 4)
    if frame < 2:
        art += line(rays(16 + frame * 14, 30 + frame * 8, range(22, 382, 45)), WHITE, 3)
    return art + (twinkle(0, 0, 1.4) if frame == 0 else "")


def _cloud(cheek: int) -> str:
    lumps = circles(((-17, 6, 14), (-12, -12, 14), (6, -15, 15), (0, 12, 16), (14, 2, 16)))
    art = merged(lumps, "#c5dcf2") + place(shape(lumps, WHITE), 0, -3, scale=0.88)
    art += line("M-2-14l7 4l-7 2M19-15l-5 4l5 1", INK, 2.5)
    art += disc(5, 7, cheek, "#ffd0dc")
    art += line(f"M3 {7 - cheek}a{cheek} {cheek} 0 0 0 0 {2 * cheek}")
    return art + oval(29, 3, 5, 7, PINK, 2) + oval(30, 3, 1.5, 3, INK)


def _gust(frame: int) -> str:
    sway = (-6, 0, 6, 0)[frame]
    arrow = f"M-6 0Q20 {sway - 6} 52-9V-21L78 0L52 21V9Q20 {sway + 6}-6 4Z"
    art = shape(arrow, FOAM, 2) + line(f"M{10 + frame * 12} 1h14", "#6cc4f0", 3)
    curl = "M0 0q10-1 18-5c8-5 2-14-4-9"
    art += place(tube(curl, WHITE, 3, 1.5), frame * 6, -16)
    art += place(stretch(tube(curl, WHITE, 3, 1.5), 1, -1), (frame + 2) % 4 * 6, 19)
    puff = (1.08, 1.03, 0.98, 1.03)[frame]
    return art + place(_cloud((11, 9, 7, 9)[frame]), -42, -1, scale=puff)


def _splat(seed: int, radius: int, arms: int, squash: float) -> str:
    """A blot with long arms and short lobes by turns, and a drop flung beyond each lobe."""
    rng = random.Random(seed)
    points, drops = [], []
    step, start = 360 / arms, rng.uniform(0, 90)
    for i in range(arms):
        angle = start + (i + rng.uniform(-0.12, 0.12)) * step
        reach, bay = rng.uniform(0.95, 1.05), rng.uniform(0.5, 0.62)
        outline = [(bay, -0.42), (0.7, -0.1), (reach, -0.26), (reach + 0.03, 0.2), (0.7, 0.1)]
        if i % 2:
            outline = [(bay, -0.62), (reach - 0.17, -0.26), (reach - 0.2, 0.25), (bay, 0.42)]
            drops.append((*spoke(radius * 0.95, angle, squash), radius / rng.randint(12, 20)))
        points += [spoke(radius * r, angle + step * turn, squash) for r, turn in outline]
    return blob(points) + circles(drops)


def _clod() -> str:
    radii = (26, 17, 25, 24, 17, 26, 24, 16, 27, 18, 25, 20)
    lump = blob([spoke(r, i * 30) for i, r in enumerate(radii)])
    art = shape(lump, DARK_MUD, 2) + place(shape(lump, MUD), -2, -2, scale=0.8)
    return art + line("M-12-4q1-7 7-7", WET_MUD, 4) + dots(((6, 2), (-4, 7), (9, -7)), DARK_MUD, 4)


def _mud(frame: int) -> str:
    if frame == 0:
        trail = tube("M-12-34v-8M0-36v-8M12-33v-7", WET_MUD, 2, 1)
        return shadow(2, 26, 16, 6) + trail + place(_clod(), 0, -10)
    if frame == 1:
        art = shape(_splat(4, 44, 8, 0.9), MUD, 2) + oval(1, 2, 17, 13, DARK_MUD)
        return art + line("M-18-4q2-11 14-12", WET_MUD, 4)
    radii = (47, 46, 31, 48, 46, 33, 46, 32, 47, 47, 31, 46, 44, 32, 46, 45, 44, 30)
    pool = blob([spoke(r, i * 20, 0.78) for i, r in enumerate(radii)])
    art = place(shape(pool, DARK_MUD, 2), 0, 8) + place(shape(pool, MUD, 2), 0, 4)
    art += oval(0, 6, 27, 19, DARK_MUD) + line("M-35 0q1-7 6-10M12 29q7 1 11-3", WET_MUD, 3)
    return art + shape(circles(((33, 2, 5), (-27, 19, 4), (27, -12, 3))), WET_MUD, 1.5)


def _squid(squirting: bool) -> str:
    arms = ("M4 10q2 12-1 18M11 8q3 16 12 14q4-2 2-6", "M5 10q3 14 9 20M12 8q12 10 20 2q2-4 0-8")
    art = left_and_right(tube(arms[squirting], SQUID, 6))
    fins = shape("M0-44Q18-40 30-22L0-14L-30-22Q-18-40 0-44Z", dark(SQUID, 0.2), 2)
    girth = 19 if squirting else 28
    mantle = f"M0-40C{girth}-26 {girth + 6} 14 0 14C-{girth + 6} 14-{girth}-26 0-40Z"
    art += fins + shape(mantle, SQUID, 2) + dots(((-4, -26), (3, -21), (-7, -18)), "#efd2ff", 4)
    art += eye(-8, -5, 7, (2, 1))
    if squirting:
        cloud = circles(((-11, 35, 7), (0, 37, 8), (12, 34, 7)))
        jet = merged("M0 8L-11 34H11Z" + cloud, SEPIA, 1)
        return art + line("M13-8l-8 3l8 3", INK, 2.5) + oval(0, 7, 5, 4, PINK, 2) + jet \
            + line("M-3 24l-3 8", "#8272c9", 2.5)
    return art + eye(8, -5, 7, (2, 1)) + dots(((-15, 4), (15, 4)), PINK, 7) \
        + line("M-5 6q6 4 11-1M3-15l10 1")


def _ink(variant: int) -> str:
    blot = _splat(variant + 11, 150, (10, 8, 12)[variant], 0.78)
    sheen = blob([spoke((76, 58, 70)[(i + variant) % 3], i * 40, 0.74) for i in range(9)])
    art = line(blot, "#6a58b8", 6) + shape(blot, SEPIA) + place(shape(sheen, "#30255e"), -6, -6)
    gloss = line("M-62-8Q-56-36-26-44M-8-47h3", "#a99be6", 9)
    gloss += line("M-57-20Q-50-34-36-40", WHITE, 4)
    return art + place(gloss + line("M62 14Q54 38 30 45", "#4c3d91", 6), turn=variant * 12 - 12)


def _spring() -> str:
    coil = tube("M-9 19H9L-9 12L9 6L-9 0L6-5", STEEL, 3)
    return coil + shape("M0-24L15-7H-15Z", CREAM, 2)


def _prizes() -> list[str]:
    bubble = disc(0, 0, 19, SPRAY, 2) + ring(16, 16, WHITE, 2) + line("M-10-2Q-9-9-2-10", WHITE, 4)
    bubble += line("M11 3Q10 10 3 11", PINK, 3) + disc(16, -15, 5, FOAM, 2)
    gusts = "M-19-7H3C13-7 11-21 2-16M-21 2H14C23 2 22-9 16-8M-16 11H2C12 11 9 23 2 19"
    wind = tube(gusts, WHITE, 4)
    mud = shape(_splat(7, 23, 8, 1), MUD, 2) + line("M-8-1q1-6 7-7", WET_MUD, 3)
    heron = tube("M-9-4Q-16 8-7 12T-6 22", WHITE, 7) + place(trail_heron.head(), -6, -7, 22, 0.72)
    figures = (("#2f7fd6", bubble), ("#3fae4f", _spring()), ("#1fa79b", wind), (GOLD, mud),
               ("#3a2a78", place(_squid(False), 0, 3, scale=0.68)), (RED, heron))
    return [box(-30, -30, 60, 60, 30, CREAM, 2.5) + disc(0, 0, 26, dark(colour, 0.2))
            + disc(-1, -1, 24, light(colour, 0.05)) + figure for colour, figure in figures]


def sprites() -> list[Sprite]:
    return (
        poses("prize", 64, 64, _prizes())
        + poses("bubble", 96, 96, [_bubble(42, 39), _bubble(39, 42)])
        + poses("pop", 128, 128, map(_pop, range(4)))
        + poses("gust", 160, 96, map(_gust, range(4)))
        + poses("mud", 96, 96, map(_mud, range(3)))
        + poses("squid", 96, 96, map(_squid, (False, True)))
        + poses("ink", 320, 256, map(_ink, range(3)))
        + trail_heron.sprites()
    )
