"""Every sprite of Castle, with the game's icon and its fire button."""

import castle_effects
import castle_foes
import castle_items
import castle_keep
import castle_scenery
import castle_stretches
import castle_tiles
from castle_scenery import fir, mountain
from castle_tiles import GRASS, SOIL
from palette import CREAM, GOLD, INK, SLATE, dark
from svg import Sprite, box, disc, left_and_right, line, place, poses, ring, shape


def _fire(pressed: bool) -> str:
    face, mark = (GOLD, INK) if pressed else (SLATE, CREAM)
    button = disc(0, 0, 42, face, 3, 0.92) + ring(37.5, 37.5, CREAM, 3)
    seed = place(castle_items.seed(), 7, scale=1.75) + line("M-26 0h7M-23-10h7M-23 10h7", mark, 3)
    shadow = "" if pressed else disc(0, 4, 43, INK, alpha=0.35)
    return shadow + place(button + seed, 0, 2 if pressed else -1, scale=0.94 if pressed else 1)


def _icon() -> str:
    peaks = mountain((-36, 74, 36), "#a3bbe0", CREAM) + mountain((38, 82, 34), "#a3bbe0", CREAM)
    ground = shape("M-78 42H78Q78 58 62 58H-62Q-78 58-78 42Z", SOIL)
    ground += shape("M-78 40H78V43Q78 46 77 49H-77Q-78 46-78 43Z", GRASS) + line("M-78 40H78")
    firs = left_and_right(place(fir(dark(GRASS, 0.3)), 64, 36, scale=0.85))
    art = box(-78, -58, 156, 116, 16, "#8fcdf2") + disc(-56, -37, 10, "#fffbe4")
    art += place(peaks, 0, 40) + firs + ground + place(castle_keep.keep(), 0, 44, scale=0.22)
    return art + box(-78, -58, 156, 116, 16, "none", 3)


def sprites() -> list[Sprite]:
    made = castle_scenery.sprites() + castle_stretches.sprites()
    made += castle_tiles.sprites() + castle_items.sprites()
    made += castle_foes.sprites() + castle_keep.sprites() + castle_effects.sprites()
    made += poses("fire", 96, 96, [_fire(pressed=False), _fire(pressed=True)])
    return made + poses("icon", 160, 120, [_icon()])
