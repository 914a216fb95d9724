"""The scenery of the duck shoot: a lake with a fair on its far shore, and the near bank."""

import math
import random
from dataclasses import dataclass

from motifs import flower
from palette import CREAM, GOLD, INK, PARTY, PINK, RED, WHITE, WOOD, dark, light, mix
from svg import around, box, disc, dots, glow, line, num, oval, place, ring, shape, tube

SHORE = 182
BANK = "#5aa845"
BLADES = ("#3c8c46", "#58ad48", "#86c957")


@dataclass(frozen=True)
class Weather:
    """The land is mixed with `haze`, and more so with distance."""

    zenith: str
    horizon: str
    sun: str
    haze: str
    gloom: float

    def tone(self, colour: str, distance: float = 0) -> str:
        return mix(mix(colour, self.haze, self.gloom), self.horizon, distance)


MORNING = Weather("#55b4f0", "#dcf5f4", "#fff6c4", WHITE, 0)
ALARM = Weather("#a8142f", "#ff8f52", "#ffd27a", "#5c1030", 0.72)


def _air(weather: Weather) -> str:
    wash = (
        '<defs><linearGradient id="air" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0%" stop-color="{weather.zenith}"/>'
        f'<stop offset="74%" stop-color="{weather.horizon}"/></linearGradient></defs>\n'
    )
    sun = glow(190, weather.sun, (0.8, 0.45, 0.15, 0)) + disc(0, 0, 52, weather.sun)
    return wash + box(-642, -354, 1284, 708, 0, "url(#air)") + place(sun, -385, 92)


def _hills(weather: Weather) -> str:
    far = "M-642 128Q-560 84-470 116T-270 122T-50 116T190 120T420 100T642 118V200H-642Z"
    near = "M-642 142Q-520 122-400 152T-140 152T120 158T400 150T642 138V200H-642Z"
    return shape(far, weather.tone("#5b9fc0", 0.55)) + shape(near, weather.tone("#62b568", 0.42))


def _trees(weather: Weather) -> str:
    dice, art = random.Random(3), ""
    for x in (-625, -590, -548, -505, -300, -262, -228, -120, -88, 60, 96, 535, 572, 615):
        r = dice.uniform(14, 23)
        leaf = weather.tone(dice.choice(("#3f9a5c", "#58aa55")), 0.25)
        crown = disc(0, -r * 1.5, r, leaf) + dots(((-r * 0.7, -r), (r * 0.7, -r)), leaf, r * 1.4)
        crown += oval(-r * 0.3, -r * 1.85, r * 0.45, r * 0.3, weather.tone("#8fd070", 0.3))
        art += place(box(-2.5, -r, 5, r, 0, weather.tone(WOOD, 0.25)) + crown, x, SHORE - 2)
    return art


def _tent(weather: Weather, colour: str) -> str:
    cloth, stripe = weather.tone(CREAM, 0.2), weather.tone(colour, 0.35)
    walls = box(-26, -20, 52, 20, 0, cloth) + shape("M-7 0L0-18L7 0Z", weather.tone(INK, 0.5))
    walls += shape("M-22-20h7V0h-7ZM15-20h7V0h-7Z", stripe)
    roof = shape("M-31-19Q-10-28 0-44Q10-28 31-19Z", stripe)
    roof += shape("M-17-19L0-44L-6-19ZM17-19L0-44L6-19Z", cloth)
    return walls + roof + shape("M-1-42V-55L11-51L1-48V-42Z", stripe)


def _fair(weather: Weather) -> str:
    steel = weather.tone("#6f7fb0", 0.4)
    wheel = ring(44, 44, steel, 2.6) + ring(28, 28, steel, 1.4)
    wheel += around(line("M0 0V-44", steel, 1.4), 10) + line("M-22 56L0 0L22 56", steel, 3.6)
    for i in range(10):
        x, y = 44 * math.sin(i * math.pi / 5), 44 * math.cos(i * math.pi / 5)
        wheel += box(x - 6, y - 2, 12, 10, 4, weather.tone(PARTY[i % 5], 0.35))
    tents = place(_tent(weather, RED), 268, SHORE - 2)
    tents += place(_tent(weather, "#7a62e0"), 205, SHORE - 2, scale=0.75)
    return place(wheel, 365, SHORE - 58) + tents


def _lake(weather: Weather) -> str:
    dice = random.Random(5)
    art = box(-642, SHORE, 1284, 172, 0, weather.tone("#4fb0dd", 0.25))
    art += box(-642, SHORE + 30, 1284, 142, 0, weather.tone("#3fa0d6", 0.14))
    art += box(-642, SHORE - 4, 1284, 7, 0, weather.tone("#58aa55", 0.3))
    ripples = "".join(
        f"M{dice.randint(-640, 620)} {SHORE + dice.randint(10, 160)}h{dice.randint(14, 50)}"
        for _ in range(90)
    )
    gleam = f"M-430 {SHORE + 10}h90m-74 9h60m-68 10h50m-32 11h34"
    return art + line(ripples, weather.horizon, 2, 0.5) + line(gleam, weather.sun, 3.4, 0.85)


def sky(weather: Weather) -> str:
    return _air(weather) + _hills(weather) + _trees(weather) + _fair(weather) + _lake(weather)


def _blade(x: float, y: float, height: float, sway: float, colour: str, ink: float) -> str:
    path = (f"M{x - 5:.0f} {y:.0f}q0 {-height * 0.6:.0f} {5 + sway:.0f} {-height:.0f}"
            f"q{3 - sway * 0.8:.0f} {height * 0.45:.0f} {5 - sway:.0f} {height:.0f}")
    return shape(path, colour, ink)


def _bulrush(height: float) -> str:
    stalk = tube(f"M0 0V{num(-height)}", BLADES[1], 2.2, 1.4)
    head = box(-5.5, 9 - height, 11, 30, 5.5, "#8a5530", 1.8)
    return stalk + head + line(f"M-2 {num(15 - height)}v13", "#bd8450", 2)


def _clump(dice: random.Random, x: float, height: float) -> str:
    art = "".join(
        place(_bulrush(height * dice.uniform(0.85, 1)), x + side * 11, 4,
              side * dice.uniform(2, 10))
        for side in dice.choice(((-1, 1), (-1, 0.4), (1,)))
    )
    for i, spread in enumerate((-3, 3, -2, 2, -1, 1, 0)):
        tall = height * dice.uniform(0.5, 0.82)
        art += _blade(x + spread * 8, 6, tall, spread * dice.uniform(4, 9), BLADES[i * 3 // 7], 1.6)
    return art


def _turf(dice: random.Random, y: float, colour: str, ink: float) -> str:
    """A band of grass whose notches never dip below `y`."""
    edge = ""
    for x in range(-656, 656, 16):
        tall = dice.uniform(7, 20) * (0.4 if abs(x) < 120 else 1)
        edge += f"Q{x + 2} {y - tall / 2:.0f} {x + dice.randint(4, 14)} {y - tall:.0f}"
        edge += f"Q{x + 12} {y - tall / 2:.0f} {x + 16} {y:.0f}"
    return shape(f"M-656 104V{y}{edge}V104Z", colour, ink)


def reeds() -> str:
    dice = random.Random(8)
    art = _turf(dice, -12, BLADES[0], 2)
    clumps = ((-615, 98), (-552, 92), (-470, 72), (-335, 88), (-262, 68), (-175, 60), (180, 62),
              (290, 66), (440, 84), (505, 70), (565, 96), (616, 98))
    art += "".join(_clump(dice, x, height) for x, height in clumps)
    art += _turf(dice, 10, BANK, 1.8) + _turf(dice, 48, "#6cb84d", 0)
    art += _turf(dice, 84, "#79c153", 0)
    for i, x in enumerate((*range(-610, -130, 62), *range(150, 640, 62))):
        y = dice.randint(28, 88)
        tuft = line("M-6 0l-3-8M0 0V-11M6 0l3-8", BLADES[0], 2.2)
        art += place(tuft if i % 2 else flower((CREAM, PINK, light(GOLD))[i % 3]), x, y)
    return art


def cloud(lumps: tuple[tuple[int, int], ...]) -> str:
    """Lumps, each an x and a radius, heaped on a flat base."""
    left, right = lumps[0][0] - lumps[0][1] - 12, lumps[-1][0] + lumps[-1][1] + 12
    heap = "".join(disc(x, 30 - r, r, WHITE) for x, r in lumps)
    base = box(left, 10, right - left, 30, 15, "#dfedf9")
    return base + box(left + 1, 8, right - left - 2, 24, 12, WHITE) + heap


def stump() -> str:
    bark = "M-50-22V2Q-52 18-69 27Q-54 32-38 25Q-28 34-12 29Q6 35 22 28Q38 33 44 25" \
           "Q58 31 69 26Q52 17 50 2V-22Z"
    shade = shape("M30-20H50V2Q52 17 69 26Q58 31 44 25Q30 14 30-20Z", dark(WOOD))
    grain = line("M-37-6Q-36 12-42 20M-19-4V9M-12 16v8M4-3Q6 10 2 18M21 2V21", dark(WOOD, 0.45), 2)
    rings = ring(36, 6.6, "#c99a5c", 1.6) + ring(20, 3.4, "#c99a5c", 1.6)
    top = place(oval(0, 0, 50, 10.5, "#ecc88a", 2.4) + rings, 0, -22)
    cap = shape("M-10 0C-9-13 9-13 10 0Z", RED, 1.8) + dots(((-4, -4), (3, -6)), CREAM, 3)
    toadstool = place(box(-3, -2, 6, 12, 2, CREAM, 1.6) + cap, -57, 17, -12)
    trunk = shape(bark, WOOD) + shade + grain + line(bark, INK, 2.4)
    return oval(0, 27, 74, 7.5, INK, alpha=0.2) + trunk + top + toadstool
