"""Castle's effects, each played once: fireworks, a puff of dust, a splash and a sparkle."""

from motifs import TWINKLE
from palette import CREAM, FOAM, GOLD, WHITE, dark, light
from svg import Sprite, around, disc, glow, line, place, polar, poses, ring, shape

ROCKETS = {"rocket-red": "#ff4057", "rocket-gold": "#ffbb1c", "rocket-blue": "#3579ff"}
REACH = (24, 54, 80, 98, 110, 117, 121, 123, 124, 124)  # A burst slows as it opens.
SPRAY = "#5fb9e4"


def _spark(reach: float, length: float, size: float, colour: str) -> str:
    """A comet that points right. Its dark edge keeps it visible against a pale sky."""
    head = f"a{size:.1f} {size:.1f} 0 0 1 0 {2 * size:.1f}"
    path = f"M{reach - length:.1f} 0L{reach:.1f} {-size:.1f}{head}Z"
    body = line(path, dark(colour, 0.45), 2.4) + shape(path, colour)
    return body + disc(reach, 0, size * 0.55, light(colour, 0.85))


def _rocket(colour: str, pose: int) -> str:
    reach, life = REACH[pose], min(1, (10 - pose) / 5.5)
    length, size = reach * 0.45 * life**2, 1.2 + 4.6 * life * min(1, (pose + 2) / 4)
    art = glow(reach + 10, colour, (0.55 * life**3, 0.25 * life**3, 0))
    art += around(_spark(reach, length, size, colour), 14)
    art += around(_spark(reach * 0.68, length * 0.7, size * 0.8, light(colour, 0.4)), 14, 180 / 14)
    if pose < 4:
        art += place(shape(TWINKLE, WHITE), scale=(3, 3.8, 2.8, 1.4)[pose])
    else:
        glitter = place(shape(TWINKLE, CREAM), reach * (0.36 + 0.03 * (pose - 4)), scale=life)
        art += around(glitter, 7, 25 * pose)
    return place(art, 0, 0.15 * pose**2)


def _poof(pose: int) -> str:
    reach, size = (9, 19, 28, 35, 40)[pose], (13, 15, 12, 8, 4)[pose]
    puffs = [(*polar(reach, 360 * i / 7 + 6 * pose), size * (1 - 0.2 * (i % 2))) for i in range(7)]
    art = "".join(disc(x, y, r + 1.6, "#7f86a3") for x, y, r in puffs)
    art += "".join(disc(x, y, r, "#dcdfea") for x, y, r in puffs)
    art += "".join(disc(x + r / 8, y - r / 6, r * 0.78, WHITE) for x, y, r in puffs)
    return art + (place(shape(TWINKLE, GOLD), scale=1.8 - 0.6 * pose) if pose < 3 else "")


def _splash(pose: int) -> str:
    """The water's surface is y = 0."""
    time = (pose + 1) / 6
    art = ring(16 + 35 * time, 3 + 5 * time, FOAM, 4.5 - 3 * time, 1.2 - time)
    half, up = 15 + 20 * time, (20, 36, 31, 18, 7, 0)[pose]
    if up:
        tips = ((-1.1, 0.7), (-0.5, 0.95), (0, 1.1), (0.5, 0.95), (1.1, 0.7))
        crest = "".join(
            f"Q{(x - 0.2) * half * 0.8:.1f} 0 {x * half:.1f} {-y * up:.1f}" for x, y in tips
        )
        path = f"M{-half * 0.8:.1f} 2{crest}L{half * 0.8:.1f} 2Q0 8 {-half * 0.8:.1f} 2Z"
        art += line(path, dark(SPRAY, 0.3), 3.4) + shape(path, FOAM)
    for across, lift in ((-48, 30), (-30, 42), (-10, 48), (13, 46), (32, 40), (47, 28)):
        x, y, r = across * time, -lift * 3.6 * time * (1.05 - time), 5 - 3 * time
        art += disc(x, y, r + 1.3, dark(SPRAY, 0.3)) + disc(x, y, r, FOAM)
    return art


def _sparkle(pose: int) -> str:
    glint = line(TWINKLE, dark(GOLD, 0.45), 2.4) + shape(TWINKLE, light(GOLD, 0.3))
    glint += place(shape(TWINKLE, WHITE), scale=0.5)
    outer = place(glint, (12, 21, 27, 31)[pose], scale=(0.5, 0.8, 0.62, 0.34)[pose])
    core = place(glint, scale=(1.6, 1.2, 0.6)[pose]) if pose < 3 else ""
    return around(outer, 5, 10 * pose - 90) + core


def sprites() -> list[Sprite]:
    made = poses("poof", 96, 96, map(_poof, range(5)))
    made += poses("splash", 110, 110, map(_splash, range(6)))
    made += poses("sparkle", 72, 72, map(_sparkle, range(4)))
    for kind, colour in ROCKETS.items():
        made += poses(kind, 280, 280, (_rocket(colour, pose) for pose in range(len(REACH))))
    return made
