"""What the runner jumps over and rolls under."""

from motifs import flower
from palette import CREAM, GOLD, INK, PINK, RED, STEEL, WOOD, dark, light
from svg import Sprite, box, dots, left_and_right, line, place, polygon, poses, shape

CACTUS = "#2fa565"
GRANITE = "#7d7fa6"
SANDSTONE = "#b8543a"

# Where two beds of the spire meet: y, the x of each end, and how far it slopes.
Joint = tuple[int, int, int, int]
JOINTS = ((-240, -54, 54, 0), (-160, -53, 54, 5), (-96, -52, 50, -4), (-6, -49, 51, 6),
          (62, -48, 47, -5), (152, -45, 47, 3))


def cactus(variant: int) -> str:
    left, right = ((-14, -26), (-28, -8))[variant]
    arms = f"M-21 {left}V{left + 18}q0 13 16 13M21 {right}V{right + 20}q0 13-16 13"
    trunk = "M-12 50V-34C-12-50 12-50 12-34V50Z"
    art = line(arms, INK, 19) + shape(trunk, INK, 5) + line(arms, CACTUS, 14) + shape(trunk, CACTUS)
    art += line(f"M-7-34V47M-24 {left}v18M18 {right}v18", dark(CACTUS, 0.35), 3)
    art += line(f"M7-34V47M-18 {left}v15M24 {right}v20", light(CACTUS, 0.4), 2.6)
    art += line("M0-40V47", dark(CACTUS, 0.2), 1.6)
    spines = "".join(f"M{x} {y}l-2-3M{x} {y}l2-3" for x, y in (
        (0, -24), (-4, -6), (4, 10), (-3, 26), (3, 40), (-21, left + 9), (21, right + 11)))
    thorns = "M-14 30l-5-2M-14 41l-5-1M14 36l5-2M14 45l5-1M-13-39l-4-3M13-39l4-3"
    bloom = place(flower((PINK, GOLD)[variant]), *((4, -43), (-21, -37))[variant], scale=0.9)
    return art + line(spines, CREAM, 1.4) + line(thorns, INK, 2) + bloom


def _stone(outline: str, top: str, shade: str, cracks: str) -> str:
    art = shape(outline, GRANITE) + shape(top, light(GRANITE, 0.4))
    art += shape(shade, dark(GRANITE, 0.35))
    return art + line(cracks, dark(GRANITE, 0.65), 2) + line(outline, INK, 3)


def _boulders() -> list[str]:
    whole = _stone(
        "M-50 30L-54 8L-42-18L-16-30L22-28L45-14L54 12L50 30Z",
        "M-42-18L-16-30L22-28L45-14L54 12L34-6L4-13L-22-10Z",
        "M-50 30L-54 8L-42-18L-22-10L-32 12L-4 22L52 21L50 30Z", "M4-13L10-1L3 7L7 15M10-1L21 3")
    big = _stone(
        "M-51 30L-54 0L-42-24L-10-30L16-21L28 6L24 30Z",
        "M-42-24L-10-30L16-21L28 6L6-10L-28-12Z",
        "M-51 30L-54 0L-42-24L-28-12L-36 14L-14 23L25 22L24 30Z", "M-10-11L-15 0L-7 8L-10 15")
    small = _stone(
        "M10 30L7 6L20-16L42-17L54 4L51 30Z", "M20-16L42-17L54 4L38-5L24-3Z",
        "M10 30L7 6L20-16L24-3L20 20L52 23L51 30Z", "M38-5L35 5L40 11")
    grit = dots(((-20, 4), (-14, 11), (31, 12), (-25, 9)), dark(GRANITE, 0.3), 3)
    return [whole + grit, big + small + grit]


def _barrel() -> str:
    body = "M-25-35H25Q39 0 25 36H-25Q-39 0-25-35Z"
    art = shape(body, WOOD) + shape("M-25-35H-15Q-24 0-15 36H-25Q-39 0-25-35Z", dark(WOOD, 0.3))
    art += shape("M6-35H16Q25 0 16 36H6Q9 0 6-35Z", light(WOOD, 0.3))
    art += left_and_right(line("M5-35Q8 0 5 36M16-35Q25 0 16 36", dark(WOOD, 0.6), 1.6))
    art += line(body, INK, 3) + box(-27, -36.5, 54, 6, 3, light(WOOD, 0.3), 2.4)
    for y in (-19, 20):
        art += box(-32, y - 4.5, 64, 9, 3, RED, 2.2)
        art += dots(((x, y) for x in (-22, -7, 8, 23)), CREAM, 3)
    return art


def _chain() -> str:
    links = range(-244, 90, 22)
    hoops = "".join(f"M-4.5 {y}v7a4.5 4.5 0 0 0 9 0v-7a4.5 4.5 0 0 0-9 0" for y in links)
    bars = "".join(f"M0 {y + 9}v11" for y in links)
    return "".join(line(path, INK, 6.4) + line(path, STEEL, 2.6) for path in (hoops, bars))


def _stripes(y: float) -> str:
    bars = "".join(f"M{x} {y + 18}l10-18h12l-10 18Z" for x in range(-59, 40, 24))
    return box(-62, y, 124, 18, 3, CREAM) + shape(bars, RED) + box(-62, y, 124, 18, 3, "none", 3)


def _sign(variant: int) -> str:
    wood = dark(WOOD, 0.2)
    # Slats up the chains show that there is no way over the board.
    art = left_and_right(place(_chain(), 42)) + "".join(_stripes(y) for y in (-130, -60, 10))
    art += box(-60, 76, 120, 160, 4, wood) + box(50, 78, 9, 156, 0, light(wood, 0.22))
    art += line("M-60 122H60M-60 157H60M-60 192H60", dark(wood, 0.55), 2)
    art += line("M-52 106h16M34 141h14M-52 176h12M28 208h18", dark(wood, 0.3), 1.6)
    art += box(-60, 76, 120, 160, 4, "none", 3) + _stripes(72) + _stripes(220.5)
    art += dots(((x, y) for x in (-51, 51) for y in (99, 211)), STEEL, 4.4)
    if variant == 0:
        arrow = "M-17 102H17V156H42L0 209L-42 156H-17Z"
        return art + shape(arrow, GOLD, 3) + line("M-10 109V152", light(GOLD, 0.6), 4)
    chevron = shape("M-38 0L0 22L38 0V20L0 43L-38 20Z", GOLD, 3)
    return art + "".join(place(chevron, 0, y) for y in (101, 134, 167))


def _bed(upper: Joint, lower: Joint, colour: str) -> str:
    """One layer of the spire's rock, shaded on the left and lit on the right."""
    (top, x0, x1, _), (low, x2, x3, dip) = upper, lower
    waist = (top + low) / 2
    left = [(x2 + 5, low - dip), (x2 - 1, low - 16), (x0 + 6, waist), (x0, waist - 9),
            (x0 + 3, top - 12)]
    right = [(x1 - 5, top - 12), (x1, top + 16), (x1 - 6, waist + 2), (x3, waist + 10),
             (x3 - 4, low + dip)]
    drips = [(24, low + 3), (13 + dip, low + 22), (2, low + 2), (-12, low), (-21, low + 12),
             (-29, low)]
    outline = polygon([*left, *right, *drips])
    art = shape(outline, colour)
    shade = [*left, (x0 + 30, top - 12), (x0 + 22, waist + 6), (-21, low + 12), (-29, low)]
    art += shape(polygon(shade), dark(colour, 0.3))
    art += shape(polygon([*right, (24, low + 3), (x1 - 18, waist), (x1 - 24, top)]),
                 light(colour, 0.28))
    art += line(f"M{dip * 2} {waist:.0f}l-5 9l5 7l-2 9M-14 {waist - 6:.0f}h7", dark(colour, 0.5), 2)
    return art + line(outline, INK, 3)


def _spire() -> str:
    teeth = "M-42 140H44L46 186L40 212L33 236L21 214L7 238.5H-3L-16 212L-29 236L-39 208L-44 184Z"
    art = shape(teeth, SANDSTONE)
    art += shape("M-42 140H-22L-25 196L-29 236L-39 208L-44 184Z", dark(SANDSTONE, 0.3))
    art += shape("M44 140L46 186L40 212L33 236L30 140ZM7 238L8 180L18 196L21 214Z",
                 light(SANDSTONE, 0.28))
    art += line("M21 214L18 196M-16 212L-12 188", dark(SANDSTONE, 0.6), 2) + line(teeth, INK, 3)
    tones = (light(SANDSTONE, 0.08), SANDSTONE, light(SANDSTONE, 0.18))
    for i in reversed(range(len(JOINTS) - 1)):
        art += _bed(JOINTS[i], JOINTS[i + 1], tones[i % 3])
    return art


def sprites() -> list[Sprite]:
    made = poses("cactus", 64, 104, map(cactus, range(2))) + poses("boulder", 112, 64, _boulders())
    made += poses("barrel", 68, 76, [_barrel()]) + poses("sign", 128, 480, map(_sign, range(2)))
    return made + poses("spire", 112, 480, [_spire()])
