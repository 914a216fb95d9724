"""The effects that Trail fetches before the first hop. They are short and dry, to be small.

Trail's tuneful effects lean on D, E, G and A, the notes that the keys of all six lands share.
"""

from dsp import Signal, contour, decay, fade, mix, ring, tone
from foley import chink, thump, whoosh
from instruments import bubble
from trail_foley import LEAD_IN, Effects, shiver


def hop() -> Signal:
    """Nearly a sine, and never settling on a note, so that it does not wear on the ear."""
    blip = tone(contour(0.07, 340, 500, 640), (1, 0.14)) * contour(0.07, 1, 0.7, 0.15)
    return fade(blip, attack=0.005, release=0.025)


def coin() -> Signal:
    return mix((LEAD_IN, 0.6, chink(1175, 0.07)), (0.05, 1, chink(1760, 0.2)))


def gem() -> Signal:
    def facet(hz: float, seconds: float) -> Signal:
        glass = ring(hz, seconds, seconds / 3) + 0.3 * ring(1.006 * hz, seconds, seconds / 3)
        return fade(glass, attack=0.003, release=seconds / 2)

    run = [(0.045 * n, 0.6, facet(hz, 0.13)) for n, hz in enumerate((1175, 1760, 1319, 2349))]
    sparkle = mix(*run, (0.18, 0.8, facet(2637, 0.24)), (0.18, 0.5, facet(1760, 0.24)))
    return mix((LEAD_IN, 1, sparkle))


def boing() -> Signal:
    pitch = contour(0.38, 150, 270, 350, 420, 470) * shiver(0.38, 19, 0.3)
    twang = tone(pitch, (0, 0.7, 0.5, 0.3, 0.15)) * decay(0.38, 0.13)
    spring = fade(tone(pitch) * decay(0.38, 0.22) + twang, attack=0.005, release=0.12)
    return mix((0, 0.5, thump(0.06, 220, 130)), (0.01, 1, spring))


def near_miss() -> Signal:
    return whoosh(0.24, 1500, 2100, 1000, 600)


def dive() -> Signal:
    """Even and falling, so that it is heard as a countdown and not as scenery."""
    pitches = (700, 590, 470, 350)
    return mix(*((0.085 * n, 1, bubble(hz, 0.07)) for n, hz in enumerate(pitches)))


EFFECTS: Effects = {
    "hop": (hop, -7),
    "coin": (coin, -4),
    "gem": (gem, -1),
    "boing": (boing, -1),
    "whoosh": (near_miss, -4),
    "dive": (dive, -3),
}
