"""The effects that belong to one land of Trail, and are fetched with it."""

import numpy as np

from dsp import Signal, contour, decay, fade, in_room, mix, noise, tone, vibrato
from foley import chink, clank, knock, puff, rubble, squash, struck, thump, whoosh
from instruments import bubble
from trail_foley import Effects, flutter, glug, horn, plunge, shiver
from trail_voice import AH, EE, EH, OH, OO, cry


def crossing_bell() -> Signal:
    """Four even strokes to the second, so that it can be played end to end."""
    modes = ((1, 1), (1.006, 0.35), (2.0, 0.4), (2.76, 0.45), (4.1, 0.18), (5.4, 0.1))
    strokes = [(0.25 * n, 1 - 0.2 * (n % 2), struck(880, 0.5, modes)) for n in range(4)]
    return in_room(mix(*strokes), 1.0)


def train() -> Signal:
    """The horn drops in pitch as the engine passes."""
    bend = contour(0.75, 1.06, 1.06, 1.05, 0.92, 0.88, 0.87)
    blast = horn(0.75, bend, 294, 349, 440) * contour(0.75, 0.6, 1, 0.9, 0.35)
    rush = fade(noise(1.3, 150, 2000) * (0.5 + 0.5 * flutter(1.3, 15, 12)), 0.25, 0.8)
    joint = mix((0, 1, thump(0.07, 260, 130)), (0, 0.5, clank(520, 0.06)))
    wheels = [
        (0.2 + 0.19 * bogie + 0.06 * axle, 0.36 * 0.72**bogie, joint)
        for bogie in range(5)
        for axle in range(2)
    ]
    return in_room(mix((0, 2.2, blast), (0, 0.45, rush), *wheels), 1.35)


def smack() -> Signal:
    """A frying pan of a clang, and a yelp that flies off down the line."""
    clang = squash(mix((0, 0.7, clank(466, 0.5)), (0, 0.8, thump(0.1, 300, 110))), 1.3)
    yelp = cry(0.7, (620, 930, 900, 860, 600, 520, 480), EE, AH, AH, OH, OO)
    return in_room(mix((0, 1, clang), (0.14, 0.75, yelp * contour(0.7, 0.8, 1, 0.5, 0.15))), 0.95)


def creak() -> Signal:
    """A stalk that sticks and slips: knocks, so close that they almost make a note."""
    gaps = 1 / np.interp(np.arange(30), (0, 17, 29), (38, 115, 55))
    gaps *= np.random.RandomState(1).uniform(0.9, 1.1, len(gaps))
    starts = np.cumsum(gaps) - gaps[0]
    slips = [
        (start, 0.4 + 0.6 * np.sin(np.pi * n / 30), knock(600 - 6 * n, 0.03))
        for n, start in enumerate(starts)
    ]
    return in_room(squash(mix(*slips, (0.42, 0.4, bubble(420, 0.07))), 1.2), 0.58)


def sunk() -> Signal:
    """A small "uh-oh", and the bog has it."""
    dismay = mix((0, 1, cry(0.08, (500, 540), AH)), (0.13, 1, cry(0.17, (420, 400, 360), OH, OO)))
    suck = whoosh(0.25, 800, 450, 250) * flutter(0.25, 40, 20)
    bog = mix((0, 0.9, suck), (0.04, 1, glug(200, 0.16)), (0.23, 0.9, glug(150, 0.2)))
    return in_room(mix((0, 0.8, dismay), (0.28, 0.9, bog), (0.79, 0.35, bubble(620, 0.06))), 0.95)


def gulp() -> Signal:
    hiss = fade(noise(0.14, 3500, 7500), attack=0.03, release=0.05)
    pitch = contour(0.24, 560, 300, 170, 140, 330)
    swallow = fade(tone(pitch, (1, 0.6, 0.3, 0.12)), attack=0.006, release=0.04)
    hiccup = mix((0, 0.3, puff(0.04, 1200, 3500)), (0.02, 1, cry(0.09, (520, 950, 1150), EH, EE)))
    throat = mix((0, 0.5, knock(700, 0.04)), (0, 0.85, swallow))
    return in_room(mix((0, 0.35, hiss), (0.11, 1, throat), (0.62, 0.85, hiccup)), 0.88)


def slide() -> Signal:
    pitch = contour(0.24, 1250, 1650, 1750, 1450) * shiver(0.24, 42, 0.04)
    squeak = fade(tone(pitch, (1, 0.2)), attack=0.03, release=0.14)
    scrape = fade(noise(0.28, 2200, 6000) * contour(0.28, 1, 0.4), attack=0.012, release=0.16)
    return mix((0, 1, scrape), (0.01, 0.28, squeak))


def freeze() -> Signal:
    """The cracks come faster and higher as the ice closes. Then silence, and an ice cube."""
    cracks = [
        (0.36 * (n / 22) ** 0.7, 0.3 + 0.2 * (n % 3), knock(1300 + 85 * n + 400 * (n % 4), 0.025))
        for n in range(22)
    ]
    ice = mix(*cracks, (0, 0.25, whoosh(0.4, 2000, 6000)))
    return in_room(mix((0, 1, plunge(300)), (0.15, 0.6, ice), (0.62, 0.6, chink(2349, 0.36))), 0.98)


def parcel() -> Signal:
    """Two flaps, a rip of tape, the stamp, and a muffled squeak from inside."""
    flap = mix((0, 1, thump(0.08, 300, 170)), (0, 0.7, puff(0.07, 400, 1800)))
    rasp = noise(0.23, 1100, 4200, seed=3) * flutter(0.23, 70, 130, 240)
    tape = fade(rasp * contour(0.23, 0.6, 1), attack=0.015, release=0.015)
    stamp = mix((0, 1, thump(0.15, 280, 100)), (0, 0.7, knock(392, 0.09)), (0, 0.4, flap))
    desk = mix((0, 1, squash(stamp, 1.5)), (0.03, 0.08, rubble(3, 0.07, 1200, 2000)))
    pitch = contour(0.14, 480, 520, 760) * vibrato(0.14, 20, 0.04)
    squeak = fade(tone(pitch, (1, 0.25)) * decay(0.14, 0.2), attack=0.015, release=0.04)
    packing = mix((0, 0.7, flap), (0.09, 0.8, flap), (0.2, 0.6, tape), (0.52, 1, desk))
    return in_room(mix((0, 1, packing), (0.73, 0.35, squeak)), 0.96)


EFFECTS_BY_FOLDER: dict[str, Effects] = {
    "trail-town": {"bell": (crossing_bell, -3), "train": (train, -1), "smack": (smack, 0)},
    "trail-marsh": {"creak": (creak, -4), "glug": (sunk, 0)},
    "trail-desert": {"gulp": (gulp, 0)},
    "trail-snow": {"slide": (slide, -7), "freeze": (freeze, 0)},
    "trail-harbour": {"parcel": (parcel, 0)},
}
