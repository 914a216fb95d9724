"""The effects of the tricks that racers play on each other in Trail."""

from dsp import Signal, band, contour, decay, fade, in_room, mix, noise, tone, vibrato
from foley import knock, puff, squash, thump, whoosh
from instruments import bell, brass, bubble, marimba
from notation import phrase
from trail_foley import Effects, flutter, glide, glug, shiver, splat, wingbeats
from trail_voice import AH, EH, voice


def gift() -> Signal:
    """Paper, the lid, and something shiny."""
    paper = fade(noise(0.09, 1800, 6000) * flutter(0.09, 45), attack=0.008, release=0.03)
    lid = thump(0.07, 330, 620)
    shine = phrase(bell, 0.055, "G5 D6 A6+E6 -")
    return in_room(mix((0, 0.5, paper), (0.07, 1, lid), (0.14, 0.5, shine)), 0.7)


def send() -> Signal:
    """A catapult, and the trick spinning away."""
    pitch = 196 * shiver(0.14, 35, 0.15)
    elastic = fade(tone(pitch, (1, 0.8, 0.5, 0.3)) * decay(0.14, 0.04))
    spin = whoosh(0.4, 700, 1800, 3200) * flutter(0.4, 16, 28)
    flight = glide(0.34, 600, 1300, 1900) * contour(0.34, 1, 0.2) * flutter(0.34, 16, 26)
    return in_room(mix((0, 0.7, elastic), (0, 0.9, spin), (0.04, 0.7, flight)), 0.52)


def warning() -> Signal:
    """Pips on a tritone, which no land's tune would hide, over the whistle of a falling thing."""

    def pip(hz: float, held: float) -> Signal:
        return fade(tone(contour(held, hz), (1, 0.15, 0.35, 0, 0.12)), 0.004, 0.025)

    pips = phrase(pip, 0.065, "Eb6 A5 . Eb6 A5 . Eb6 A5")
    falling = glide(0.7, 2300, 1900, 1400, 800) * contour(0.7, 0.4, 1)
    return in_room(mix((0, 1, pips), (0.05, 0.35, falling)), 0.82)


def blown() -> Signal:
    """A breath, and a film that wobbles as it swells."""
    breath = fade(noise(0.3, 900, 3000), attack=0.06, release=0.2)
    pitch = contour(0.42, 300, 470, 640, 740) * vibrato(0.42, 13, 0.13)
    film = fade(tone(pitch, (1, 0.18)), attack=0.1, release=0.1)
    return in_room(mix((0, 0.25, breath), (0.03, 0.7, film), (0.42, 0.6, bubble(880, 0.07))), 0.62)


def pop() -> Signal:
    burst = mix((0, 1, bubble(720, 0.045)), (0, 0.5, puff(0.02, 1500, 6000)))
    drops = [(0.06 + 0.035 * n, 0.12, bubble(hz, 0.03)) for n, hz in enumerate((2100, 2700, 1800))]
    return in_room(mix((0, 1, squash(burst, 2)), *drops), 0.22)


def leap() -> Signal:
    """A long arc, with a twinkle at the top."""
    arc = glide(0.36, 330, 750, 1200, 1480, 1568)
    lift = mix((0, 0.7, thump(0.09, 160, 300)), (0.02, 0.6, arc), (0, 0.4, whoosh(0.4, 700, 3000)))
    return in_room(mix((0, 1, lift), (0.33, 0.35, phrase(bell, 0.06, "G6 D7"))), 0.72)


def gust() -> Signal:
    howl = glide(0.85, 380, 620, 540, 760, 420)
    air = mix((0, 1, whoosh(0.9, 450, 1100, 800, 1300, 500)), (0.1, 0.3, whoosh(0.7, 2000, 3500)))
    return mix((0, 1, air), (0, 0.28, fade(howl, attack=0.3, release=0.45)))


def mud() -> Signal:
    """Low and thick, and it slides off in lumps."""
    lumps = mix((0, 0.5, glug(170, 0.13)), (0.15, 0.35, glug(135, 0.15)))
    return in_room(mix((0, 1, splat(0.3, 180, 800)), (0.2, 1, lumps)), 0.6)


def ink() -> Signal:
    """High and thin: a squirt, a spatter and two drips."""
    squirt = whoosh(0.15, 1500, 4200) * flutter(0.15, 55, 90)
    drips = mix((0, 0.45, bubble(1050, 0.06)), (0.14, 0.35, bubble(820, 0.07)))
    spatter = band(splat(0.18, 900, 3200), 450, 9000)
    return in_room(mix((0, 1.3, squirt), (0.11, 0.8, spatter), (0.36, 1, drips)), 0.7)


def heron() -> Signal:
    swoop = mix((0, 1, whoosh(0.42, 2600, 1500, 600)), (0, 0.16, glide(0.36, 2000, 1500, 700)))
    beak = squash(mix((0, 1, knock(1050, 0.06)), (0, 0.7, puff(0.03, 1500, 5000))), 2)
    return in_room(mix((0, 0.7, swoop), (0.36, 0.6, beak), (0.405, 1, beak)), 0.6)


def snatched() -> Signal:
    def squawk(hz: float, seconds: float) -> Signal:
        rasp = 1 + 0.07 * noise(seconds, 60, 250, seed=2)
        pitch = hz * contour(seconds, 0.75, 1.1, 1, 0.7) * rasp
        sound = voice(pitch, seconds, EH, AH, AH) * (0.5 + 0.5 * flutter(seconds, 75))
        return fade(sound, attack=0.008, release=seconds / 3)

    bird = mix((0, 1, squawk(520, 0.26)), (0.56, 0.3, squawk(600, 0.15)))
    return in_room(mix((0, 1, bird), (0.22, 0.8, wingbeats(6, 0.12))), 0.97)


def dodged() -> Signal:
    """A toy "ta-da", and a wink."""
    tada = phrase(brass, 0.055, "A5+E5 . D6+A5 - - -")
    mallets = phrase(marimba, 0.11, "A4 D5")
    return in_room(mix((0, 1, tada), (0, 0.5, mallets), (0.39, 0.6, bubble(1250, 0.06))), 0.6)


EFFECTS: Effects = {
    "gift": (gift, -2),
    "send": (send, -3),
    "warning": (warning, -1),
    "bubble": (blown, -3),
    "pop": (pop, -4),
    "leap": (leap, -2),
    "gust": (gust, -2),
    "mud": (mud, -1),
    "ink": (ink, -2),
    "heron": (heron, -2),
    "snatched": (snatched, 0),
    "dodged": (dodged, -2),
}
