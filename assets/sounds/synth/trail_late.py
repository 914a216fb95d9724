"""The deaths and fanfares of every land of Trail. A death is a blow, a beat and a punchline."""

from crossing import bubbles
from dsp import Signal, band, contour, decay, fade, in_room, mix, noise, tone, vibrato
from foley import knock, puff, squash, thump, whoosh
from instruments import bass, bell, brass, bubble, marimba
from notation import phrase
from percussion import cymbal, snare
from trail_foley import LEAD_IN, Effects, flutter, glide, glug, horn, plunge, splat
from trail_voice import AH, ER, OH, OO, voice


def run_over() -> Signal:
    """A honk, a splat, and the air leaving a rubber toy."""
    honk = horn(0.15, contour(0.15, 1, 1, 0.96), 392, 494)
    pitch = contour(0.3, 950, 1250, 1050, 760, 480) * vibrato(0.3, 30, 0.05)
    wheeze = fade(tone(pitch, (1, 0.5, 0.3, 0.12)) * contour(0.3, 1, 0.8, 0.4), 0.02, 0.08)
    return in_room(mix((0, 1, honk), (0.12, 1.1, splat(0.28, 350, 1800)), (0.46, 0.3, wheeze)), 0.9)


def plop() -> Signal:
    """Three glugs and, after a pause, one last tiny bubble."""
    glugs = [(0.22 + 0.13 * n, 0.6 - 0.07 * n, glug(hz)) for n, hz in enumerate((330, 275, 225))]
    return in_room(mix((0, 1, plunge(400)), *glugs, (0.74, 0.45, bubble(1150, 0.05))), 0.92)


def swept() -> Signal:
    """It bobs on each wave as it goes, and is ever fainter."""
    whistle = glide(0.85, 1000, 1500, 1050, 1200, 800, 900, 580, 650, 400)
    receding = whistle * contour(0.85, 1, 0.9, 0.45, 0.15)
    river = fade(noise(0.8, 400, 1800), attack=0.1, release=0.6)
    return in_room(mix((0, 1, receding), (0, 0.2, river)), 0.95)


def burp() -> Signal:
    pitch = contour(0.36, 80, 108, 98, 84, 62) * (1 + 0.12 * noise(0.36, 15, 60, seed=4))
    throat = voice(pitch, 0.36, OO, AH, AH, ER, OO) * (0.45 + 0.55 * flutter(0.36, 34, 24))
    return fade(squash(throat, 0.9), attack=0.015, release=0.05)


def chomp() -> Signal:
    teeth = mix((0, 1, knock(620, 0.06)), (0, 0.9, puff(0.1, 700, 3800)))
    bite = squash(mix((0, 1, teeth), (0.004, 1, thump(0.14, 300, 95))), 1.8)
    return in_room(mix((LEAD_IN, 1, bite), (0.19, 0.45, glug(210)), (0.46, 1, burp())), 0.95)


def flooded() -> Signal:
    """A wave breaks, and the frog gargles under it."""
    wave = fade(noise(0.6, 250, 2600, seed=5) * decay(0.6, 0.25), attack=0.06, release=0.3)
    foam = fade(puff(0.6, 2500, 7000), attack=0.12)
    pitch = contour(0.45, 400, 430, 330, 220) * vibrato(0.45, 17, 0.16)
    gargle = band(voice(pitch, 0.45, AH, OH, OO), 150, 1300) * flutter(0.45, 19, 13)
    frog = mix((0, 0.9, fade(gargle, 0.02, 0.1)), (0.05, 0.25, bubbles(7, 0.42, 500, 1100)))
    return in_room(mix((0, 1.1, wave), (0.05, 0.6, foam), (0.38, 1, frog)), 0.97)


def rumble() -> Signal:
    """The churning above the bass is there for phones, which play no bass."""
    deep = noise(1.1, 55, 190, seed=1) + 0.3 * tone(contour(1.1, 66, 78), (1, 0.7, 0.5, 0.3))
    churn = noise(1.1, 260, 850, seed=2) * flutter(1.1, 8, 13)
    water = mix((0, 0.7, deep), (0, 1.3, churn), (0.2, 0.12, bubbles(9, 0.8, 260, 420)))
    return fade(squash(water, 0.9), attack=0.22, release=0.5)


def land() -> Signal:
    """Open fifths, which suit the major and the minor lands alike."""
    call = phrase(brass, 0.08, "A4 D5 E5 A5+E5 - E5 A5+D5 - - - -")
    mallets = phrase(marimba, 0.08, "D4 . . A4 . . D4+D5 -")
    glint = mix((0, 0.22, phrase(bell, 0.06, "D6 A6 D7")), (0, 0.1, cymbal()))
    return in_room(mix((0, 1, call), (0, 0.5, mallets), (0.48, 1, glint)), 1.25)


def record() -> Signal:
    """A whoop, and bells that keep on climbing."""
    bells = phrase(bell, 0.065, "D6 E6 G6 E6 G6 A6 . D7+A6 -")
    return in_room(mix((0, 0.55, glide(0.16, 520, 700, 1175)), (0.14, 0.6, bells)), 1.15)


def finish() -> Signal:
    """The tape snaps, and the band strikes up the leap from the meadow's tune."""
    step = 0.085
    tune = phrase(brass, step, "D5 . G5 A5 G5 E5 C6 - A5 G5+D6 - - - - -")
    harmony = phrase(brass, step, "B4 . D5 E5 - C5 F#5 - C5 B4 - - - - -")
    low = phrase(bass, step, "G2 - . C3 - . D3 - . G2 - - - - -")
    tape = mix((0, 0.5, puff(0.05, 1200, 5000)), (0, 0.3, whoosh(0.2, 1500, 3500)))
    roll = [(beat * step, 0.18, snare()) for beat in (3, 6, 7, 8)]
    shine = mix((0, 0.2, phrase(bell, 0.06, "G6 B6 D7 G7")), (0, 0.18, cymbal()))
    brassy = mix((0, 1, tune), (0, 0.5, harmony), (0, 0.45, low), *roll, (9 * step, 1, shine))
    return in_room(mix((0, 1, tape), (0.03, 1, brassy)), 1.75)


EFFECTS: Effects = {
    "squash": (run_over, 0),
    "plop": (plop, 0),
    "swept": (swept, -1),
    "chomp": (chomp, 0),
    "flooded": (flooded, 0),
    "rumble": (rumble, -3),
    "land": (land, 0),
    "record": (record, -1),
    "finish": (finish, 0),
}
