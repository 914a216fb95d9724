"""Every sprite of the canyon run, and its icon."""

import runner_canyon
import runner_controls
import runner_effects
import runner_obstacles
from cast import CLOVER
from frogs import Mood, face, foot
from palette import CREAM, INK, mix
from svg import Sprite, box, disc, line, oval, place, poses, rimmed, shape, tube


def _leaper() -> str:
    limbs = tube("M-8 12L-22 10L-32 20M-4 16L-12 26L-24 31M10 8L22 14L29 9", CLOVER.shade, 5)
    feet = ((-32, 20, -130), (-24, 31, -115), (29, 9, 55))
    limbs += "".join(place(foot(CLOVER.skin), *at) for at in feet)
    body = oval(0, 0, 17, 12, CLOVER.skin, 2) + oval(2, 4, 11, 6, mix(CLOVER.skin, CREAM, 0.7))
    head = place(face(CLOVER, Mood.ALERT), 9, -20, 10, 0.85)
    return rimmed(limbs + place(body, 0, 9, -35) + head, CREAM, 1.4)


def _icon() -> str:
    art = runner_canyon.sunset(156, 116, 16) + disc(44, 14, 21, "#fff4cf")
    art += place(runner_canyon.mesa(40, 120, "#c9768c"), -36, 40, scale=0.35)
    art += shape("M-78 38H78V42A16 16 0 0 1 62 58H-62A16 16 0 0 1-78 42Z", runner_canyon.CLAY)
    art += box(-78, 38, 156, 7, 0, runner_canyon.SAND) + line("M-78 38H78", INK, 2)
    art += place(runner_obstacles.cactus(0), 22, 13, scale=0.5)
    art += place(runner_effects.coin(0), 28, -36, scale=0.5)
    art += place(runner_effects.coin(1), 56, -26, scale=0.5)
    return art + place(_leaper(), -26, -14, scale=0.92) + box(-78, -58, 156, 116, 16, "none", 3)


def sprites() -> list[Sprite]:
    made = runner_canyon.sprites() + runner_obstacles.sprites()
    made += runner_effects.sprites() + runner_controls.sprites()
    return made + poses("icon", 160, 120, [_icon()])
