"""The platformer's effects: stone, harp and trumpet. The tuneful ones are in G."""

from collections.abc import Callable

from crossing import bubbles
from dsp import Signal, contour, decay, fade, in_room, mix, tone, vibrato
from foley import chink, clank, crackle, knock, puff, rubble, squash, thump, whoosh
from instruments import bell, brass, bubble, flute, pluck, tuba
from notation import phrase
from percussion import cymbal, snare, timpani


def jump() -> Signal:
    """A rubber band, stretched as it is plucked."""
    pitch = (392 - 190 * decay(0.18, 0.035)) * vibrato(0.18, 32, 0.12)
    bright = tone(pitch, (0, 0.6, 0.4, 0.2)) * decay(0.18, 0.05)
    return fade(tone(pitch) * decay(0.18, 0.09) + bright, attack=0.004, release=0.06)


def bump() -> Signal:
    block = mix((0, 1, knock(247, 0.15)), (0, 0.7, thump(0.12, 200, 123)))
    return squash(mix((0, 1, block), (0.04, 0.12, rubble(3, 0.09, 1100, 2000))), 1.3)


def reveal() -> Signal:
    """Whole tones, which belong to no key: something out of nowhere."""
    shimmer = phrase(bell, 0.04, "G5 B5 A5 C#6 B5 D#6 G6 -")
    return in_room(mix((0, 1, shimmer), (0, 0.4, whoosh(0.4, 2000, 5000))), 0.75)


def coin() -> Signal:
    """It drops into a purse, and settles among the others."""
    drop = mix((0, 1, chink(1568, 0.2)), (0, 0.3, knock(784, 0.05)))
    return mix((0, 1, drop), (0.055, 0.45, chink(2349, 0.2)), (0.1, 0.3, chink(1568, 0.2)))


def treasure() -> Signal:
    spill = ((0, 1568), (0.06, 1976), (0.1, 1760), (0.17, 2349), (0.23, 1976), (0.32, 3136))
    coins = [(start, 0.55 - start / 2, chink(hz, 0.3)) for start, hz in spill]
    chord = phrase(bell, 0.16, "G4+D5 B5+G5+D5 -")
    return in_room(mix((0, 0.4, chord), *coins), 0.9)


def sprout() -> Signal:
    """A pop, and a shoot that sways as it grows."""
    pitch = contour(0.3, 440, 660, 988, 988) * vibrato(0.3, 14, 0.06)
    shoot = fade(tone(pitch, (1, 0.2, 0.1)), attack=0.04, release=0.12)
    return in_room(mix((0, 1, bubble(294, 0.08)), (0.05, 0.55, shoot)), 0.5)


def vanish() -> Signal:
    sigh = fade(tone(contour(0.25, 988, 740, 392), (1, 0.1)) * decay(0.25, 0.1), 0.01, 0.08)
    smoke = fade(puff(0.35, 900, 3500, seed=1), attack=0.02)
    return in_room(mix((0, 0.6, sigh), (0, 0.7, smoke), (0.03, 0.5, whoosh(0.3, 2200, 600))), 0.45)


def power() -> Signal:
    call = phrase(brass, 0.075, "D5+G4 . F5+A4 . G5+B4+D6 - - - -")
    glint = phrase(bell, 0.045, "G6 A6 D7")
    return in_room(mix((0, 1, call), (0, 0.4, whoosh(0.35, 700, 2800)), (0.3, 0.3, glint)), 0.95)


def life() -> Signal:
    """Two heartbeats under a harp and a fife."""
    harp = phrase(pluck, 0.055, "G4 B4 D5 E5 G5 - - -")
    fife = phrase(flute, 0.09, "B5 A5 B5 D6+B5 - - -")
    beats = [(start, 0.4, thump(0.12, 160, 98)) for start in (0, 0.16)]
    return in_room(mix((0, 0.9, harp), (0.26, 0.8, fife), *beats), 1.15)


def pick() -> Signal:
    """The stem snaps."""
    snap = mix((0, 0.4, puff(0.03, 1800, 5000)), (0, 0.6, bubble(700, 0.04)))
    return in_room(mix((0, 1, snap), (0.04, 1, phrase(pluck, 0.07, "E5 B5 -"))), 0.38)


def fire() -> Signal:
    """A pea-shooter."""
    seed = fade(tone(contour(0.1, 1300, 700, 560)) * decay(0.1, 0.03), 0.003, 0.03)
    breath = puff(0.12, 1200, 4200, seed=2)
    return mix((0, 0.6, thump(0.05, 420, 260)), (0, 0.5, breath), (0.008, 0.7, seed))


def stomp() -> Signal:
    """A squelch, and the rebound."""
    squelch = mix((0, 1, thump(0.14, 420, 110)), (0, 0.6, puff(0.09, 400, 1800, seed=3)))
    return mix((0, 1, squash(squelch, 1.5)), (0.08, 0.7, bubble(392, 0.14)))


def clang() -> Signal:
    helmet = mix((0, 1, clank(587, 0.5)), (0, 0.4, clank(594, 0.4)))
    return in_room(mix((0, 1, helmet), (0, 0.5, puff(0.03, 1500, 5000))), 0.55)


def zap() -> Signal:
    """A fizz that ends in a pop."""
    pitch = contour(0.18, 1100, 500, 260) * vibrato(0.18, 65, 0.6)
    fizz = fade(tone(pitch, (1, 0.3, 0.4, 0.1, 0.15)) * contour(0.18, 1, 0.4), 0.003, 0.04)
    pop = bubble(587, 0.07)
    return in_room(mix((0, 0.7, fizz), (0, 0.4, crackle(8, 0.2)), (0.17, 0.8, pop)), 0.38)


def flag() -> Signal:
    """Cloth unfurls to a bugle."""
    cloth = [(0.06 * n, 0.6 - 0.1 * n, whoosh(0.07, 700, 1500)) for n in range(4)]
    bugle = phrase(brass, 0.08, "D5 . B4 D5 G5 - - -")
    return in_room(mix(*cloth, (0.08, 1, bugle), (0.4, 0.25, phrase(bell, 0.1, "B5+D6"))), 1.0)


def hurt() -> Signal:
    """Armour falls, and the band droops into the minor."""
    blow = squash(mix((0, 1, thump(0.2, 260, 90)), (0, 0.5, clank(370, 0.25))), 1.4)
    droop = phrase(brass, 0.13, "Eb5 D5 . Bb4 G4 - - -")
    low = phrase(tuba, 0.13, "C3 - . D3 G2 - - -")
    return in_room(mix((0, 1, blow), (0.2, 0.9, droop), (0.2, 0.4, low)), 1.45)


def splash() -> Signal:
    """Heavier than a frog's: a plunge, and then a slow sinking."""
    slap = fade(puff(0.4, 300, 2000, seed=4), attack=0.006)
    spray = fade(puff(0.8, 1500, 5500, seed=5), attack=0.08)
    plunge = mix((0, 1, bubble(120, 0.22)), (0, 0.9, slap), (0.03, 0.7, spray))
    return in_room(mix((0, 1, squash(plunge, 1.2)), (0.25, 0.45, bubbles(9, 0.65, 620, 220))), 1.05)


def hurry() -> Signal:
    """A clock ticks ever faster, and its alarm rings."""
    starts = (0, 0.17, 0.31, 0.42, 0.51)
    ticks = [(start, 0.8, knock(880 if n % 2 else 1175, 0.07)) for n, start in enumerate(starts)]
    alarm = [(0.6 + 0.05 * n, 0.4, chink(1245 if n % 2 else 1175, 0.3)) for n in range(10)]
    return in_room(mix(*ticks, *alarm), 1.4)


def fanfare() -> Signal:
    """The march's opening, then home by way of C and D."""
    step = 0.115
    tune = phrase(brass, step, "D5 - G5 - - A5 B5 - E5 - C6 - B5 A5 F#5 A5 G5+B5+D6 - - - - - - -")
    horns = phrase(brass, step, "B4 - B4 - - . D5 - G4+C5 - E5 - A4+D5 - C5 - G4+D5 - - - - - - -")
    low = phrase(tuba, step, "G2 - G2 - - . B2 - C3 - A2 - D3 - D2 - G2 - - - - - - -")
    roll = [(beat * step, 0.14, snare()) for beat in (2, 6, 8, 12, 13, 14, 14.5, 15, 15.5)]
    glint = phrase(bell, 0.07, "G6 B6 D7 - -")
    finish = mix((0, 0.2, glint), (0, 0.18, cymbal()), (0, 0.4, timpani()))
    band = mix((0, 1, tune), (0, 0.5, horns), (0, 0.5, low))
    return in_room(mix((0, 1, band), *roll, (16 * step, 1, finish)), 3.1)


def firework() -> Signal:
    """The bang comes first, to fall on the flash."""
    bang = squash(mix((0, 1, thump(0.3, 190, 65)), (0, 0.9, puff(0.25, 250, 2400, seed=6))), 1.4)
    echo = puff(0.6, 150, 800, seed=7)
    return in_room(mix((0, 1, bang), (0.09, 0.25, echo), (0.18, 0.6, crackle(30, 0.7))), 1.0)


# Each effect, and its loudness in decibels against the common level.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "jump": (jump, -4),
    "bump": (bump, -4),
    "reveal": (reveal, -2),
    "coin": (coin, -4),
    "treasure": (treasure, -1),
    "sprout": (sprout, -2),
    "vanish": (vanish, -4),
    "power": (power, 0),
    "life": (life, 0),
    "pick": (pick, -3),
    "fire": (fire, -6),
    "stomp": (stomp, -2),
    "clang": (clang, -2),
    "zap": (zap, -2),
    "flag": (flag, -1),
    "hurt": (hurt, 0),
    "splash": (splash, 0),
    "hurry": (hurry, -1),
    "fanfare": (fanfare, 0),
    "firework": (firework, -3),
}
