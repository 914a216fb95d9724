"""Every sprite of the space shooter, and its icon."""

import asteroids_rocks
import asteroids_ship
import asteroids_sky
from cast import CLOVER
from debris import glint
from frogs import portrait
from palette import CREAM
from svg import Sprite, box, dots, glow, place, poses


def _icon() -> str:
    art = box(-78, -58, 156, 116, 16, "#2a2466", 3) + glow(56, "#8a50d0", (0.7, 0.4, 0))
    art += dots(((-62, -22), (-34, -48), (14, -46), (68, 14), (8, 48), (-60, 46)), CREAM, 2.4, 0.7)
    art += place(glint(6, CREAM), -58, -42)
    art += place(asteroids_rocks.rock(38, 0), 50, -30, scale=0.6)
    art += place(asteroids_rocks.rock(23, 2), 52, 36, scale=0.62)
    craft = place(asteroids_ship.flame(48), -76, 12, scale=0.6)
    craft += place(portrait(CLOVER), 0, -16, scale=0.36) + asteroids_ship.ship(0)
    craft += place(asteroids_ship.bolt(0), 82, 8, scale=0.9)
    return art + place(craft, -14, 6, -12, 0.72)


def sprites() -> list[Sprite]:
    made = asteroids_sky.sprites() + asteroids_rocks.sprites() + asteroids_ship.sprites()
    return made + poses("icon", 160, 120, [_icon()])
