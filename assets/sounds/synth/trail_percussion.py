"""The drums and the scenery in Trail's tunes."""

from dsp import Signal, contour, decay, fade, mix, noise, ring, tone
from foley import knock, puff, thump
from trail_foley import flutter


def jingles(seconds: float, *pitches: float) -> Signal:
    """Bits of metal that do not all strike at once."""
    discs = [fade(ring(hz, seconds, seconds / 5)) for hz in pitches]
    hiss = fade(puff(seconds, 5000, 9000, seed=4), attack=0.006)
    return mix(*((0.006 * n, 0.25, disc) for n, disc in enumerate(discs)), (0, 0.7, hiss))


def tambourine() -> Signal:
    return jingles(0.14, 5200, 6900, 7700)


def sleigh_bells() -> Signal:
    return jingles(0.3, 3520, 4700, 2960, 5590, 4430, 5920)


def clap() -> Signal:
    hands = [(0.009 * n, 0.5, puff(0.03, 900, 2800, n)) for n in range(2)]
    return mix(*hands, (0.018, 0.8, puff(0.14, 900, 2800, seed=3)))


def birdsong() -> Signal:
    chirp = fade(tone(contour(0.07, 3000, 4200, 3500)), attack=0.015, release=0.03)
    return mix((0, 0.7, chirp), (0.11, 1, chirp))


def ride() -> Signal:
    ping = ring(5270, 0.45, 0.1) + ring(6830, 0.45, 0.08)
    return fade(noise(0.45, 5000, 9500, seed=8) * decay(0.45, 0.11) + 0.12 * ping, release=0.15)


def water_drum() -> Signal:
    return fade(tone(contour(0.2, 110, 147, 175), (1, 0.3)) * decay(0.2, 0.07), 0.004, 0.06)


def guiro() -> Signal:
    return mix(*((0.022 * n, 0.4 + 0.08 * n, knock(1300 + 50 * n, 0.02)) for n in range(8)))


def rattlesnake() -> Signal:
    return fade(noise(0.8, 4000, 8000, seed=9) * flutter(0.8, 24, 34), attack=0.2, release=0.4)


def whip() -> Signal:
    return mix((0, 1, puff(0.06, 1500, 7000)), (0.114, 0.25, puff(0.08, 1200, 4000)))


def boot() -> Signal:
    """On a wooden deck."""
    return mix((0, 1, thump(0.22, 130, 62)), (0, 0.3, knock(190, 0.12)))


def surf() -> Signal:
    return fade(noise(4.0, 300, 1800, seed=10), attack=1.4, release=2.5)
