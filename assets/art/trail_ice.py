"""The snow's slippery rows, the holes in them and the block that a frog freezes into."""

import random

from palette import INK, WHITE
from svg import Sprite, box, dots, line, place, poses, shape
from trail_doodles import twinkle

ICE = "#8adcec"
DEEP_ICE = "#55b4d6"
GLOSS = "#d4f9fb"


def _ice(variant: int) -> str:
    rng = random.Random(variant + 3)
    broad = thin = cracks = scratches = glints = ""
    for start in range(-680, 640, 128):
        x, width = start + rng.randint(0, 50), rng.randint(16, 38)
        broad += f"M{x} 32l44-64h{width}l-44 64z"
        thin += f"M{x + width + 8} 32l44-64h5l-44 64z"
        scratches += f"M{x + 70} {rng.randint(-18, 22)}q20-5 {rng.randint(30, 50)}-2"
        if rng.random() < 0.6:
            cracks += f"M{x + 100} {rng.randint(-14, 8)}l9 6l12-3l8 8m-8-8l5-7m-17 10l-3 8"
        else:
            glints += twinkle(x + 34, rng.randint(-14, 10), 0.7)
    art = box(-640, -32, 1280, 64, 0, ICE) + shape(broad, GLOSS, alpha=0.55)
    art += shape(thin, GLOSS, alpha=0.8) + line(cracks, DEEP_ICE, 1.5)
    art += line(scratches, WHITE, 1.5, 0.7) + glints
    return art + box(-640, -32, 1280, 4, 0, DEEP_ICE) + box(-640, 30, 1280, 2, 0, GLOSS)


def _hole() -> str:
    near = "L25 9L23 20L9 20L0 26L-10 20L-24 19L-24 8Z"
    edge = "M-30-4L-23-12L-22-21L-8-21L1-26L12-20L24-19L25-9L31 0" + near
    water = "M-27 2L-23-3L-22-12L-8-12L1-17L12-11L24-10L25 0L28 4" + near
    art = line("M-23-20l-8-6M24-19l8-6M23 20l9 7M-24 19l-8 6", "#3d93b8") + line(edge, WHITE, 8)
    art += shape(edge, DEEP_ICE) + shape(water, "#122a55")
    art += line("M-22-20v8M-8-21v9M1-25v8M12-20v9", "#3d93b8", 1.5) + line(edge)
    art += line("M-15 2q4 3 8 0t8 0M-4 13q4 3 8 0", "#4b86c8")
    return art + shape("M11 1l7-2l3 5l-7 3Z", GLOSS)


def _forming() -> str:
    shards = "M-36 32V2L-28-14L-20 8L-12-2L-4 14L6 0L14 10L27-18L36 0V32q0 6-6 6H-30q-6 0-6-6Z"
    art = shape(shards, GLOSS, alpha=0.6) + line("M-28-8V30M27-12V30M6 6v24", WHITE, 2, 0.8)
    return art + line(shards) + twinkle(-32, -28, 0.7) + twinkle(34, -32, 0.5)


def _cube(frame: int) -> str:
    ground = line("M-28 40H36", INK, 9, 0.2)
    if frame == 0:
        return ground + _forming()
    art = box(-36, -46, 72, 84, 9, "#6cc8f5", alpha=0.38)
    art += box(-35, -45, 70, 18, 8, WHITE, alpha=0.65)
    art += shape("M26-27H36V30Q36 38 28 38H-28Q-36 38-36 30H20Q26 30 26 24Z", DEEP_ICE, alpha=0.6)
    art += line("M-32-27H32M-29-19V4M-29 12v2", WHITE, 3)
    art += line("M35 4l-8 4l-2 8m2-8l-6-3", WHITE, 1.5)
    art += shape("M-20-27l4 11l4-11M8-27l3 8l3-8", WHITE) + dots(((-22, 24), (-16, 20)), WHITE, 3)
    art += box(-36, -46, 72, 84, 9, "none", 2.5)
    if frame == 2:
        art += shape("M12-26h14L-24 37h-10v-5ZM31-26h4L-15 37h-4Z", WHITE, alpha=0.5)
        art += place(twinkle(0, 0, 1.3, WHITE, 1), 32, -37)
    return ground + art


def sprites() -> list[Sprite]:
    return (
        poses("ice", 1280, 64, map(_ice, range(2)))
        + poses("hole", 72, 64, [_hole()])
        + poses("cube", 96, 104, map(_cube, range(3)))
    )
