"""The pitched instruments of Trail's six lands."""

import numpy as np

from dsp import Signal, clock, contour, decay, fade, mix, noise, phase, ring, tone, vibrato
from trail_foley import horn
from trail_voice import AH, EE, EH, OH, OO, voice


def string(pitch: Signal, seconds: float, place: float, time_constant: float) -> Signal:
    """Plucked at `place`, a fraction of its length: the nearer the bridge, the brighter."""
    angle = phase(pitch)
    partials = (
        np.sin(place * np.pi * number) / number * np.sin(number * angle)
        * decay(seconds, time_constant / number**0.7)
        for number in range(1, min(18, int(7000 / pitch.max())) + 1)
    )
    return mix(*((0, 1, partial) for partial in partials))


def ocarina(hz: float, held: float) -> Signal:
    """It chirps up to each note, as a bird does."""
    seconds = held + 0.04
    pitch = hz * vibrato(seconds, 6, 0.007) * (1 - 0.05 * decay(seconds, 0.012))
    chiff = 0.1 * noise(seconds, hz, 3 * hz) * decay(seconds, 0.02)
    sound = tone(pitch, (1, 0.12, 0.16, 0.02)) + chiff
    return fade(0.55 * sound * contour(seconds, 1, 0.72), attack=0.01, release=0.06)


def ukulele(hz: float, held: float) -> Signal:
    seconds = held + 0.06
    return fade(string(contour(seconds, hz), seconds, 0.28, 0.22), release=0.06)


def upright(hz: float, held: float) -> Signal:
    """A double bass, plucked."""
    seconds = held + 0.04
    sound = string(hz * (1 + 0.015 * decay(seconds, 0.02)), seconds, 0.2, 0.36)
    return fade(1.3 * sound, attack=0.006, release=0.06)


def muted_trumpet(hz: float, held: float) -> Signal:
    """A plunger opens on each note: "wah"."""
    seconds = held + 0.04
    pitch = hz * vibrato(seconds, 6, 0.008) * (1 - 0.035 * decay(seconds, 0.02))
    opening = 1700 - 1000 * decay(seconds, 0.06)
    angle = phase(pitch)
    sound = 0.5 * np.sin(angle)
    for number in range(2, int(6000 / hz) + 1):
        sound += 0.7 * np.sin(number * angle) / (1 + ((number * hz - opening) / 550) ** 2)
    return fade(0.5 * sound * contour(seconds, 1, 0.7), attack=0.012, release=0.05)


def clarinet(hz: float, held: float) -> Signal:
    """Hollow, for want of even harmonics, and lazy in reaching its note."""
    seconds = held + 0.05
    pitch = hz * vibrato(seconds, 4.8, 0.005) * (1 - 0.04 * decay(seconds, 0.025))
    sound = tone(pitch, (1, 0.05, 0.55, 0.08, 0.28, 0.05, 0.12, 0.02, 0.05))
    return fade(0.48 * sound * contour(seconds, 1, 0.75), attack=0.022, release=0.07)


def bar_piano(hz: float, held: float) -> Signal:
    """Two strings to a note, long since out of tune with each other."""
    seconds = held + 0.07
    pair = [string(contour(seconds, hz * by), seconds, 0.14, 0.6) for by in (0.998, 1.003)]
    return fade(0.7 * (pair[0] + pair[1]), attack=0.003, release=0.07)


def car_horn(hz: float, held: float) -> Signal:
    seconds = 0.7 * held
    return horn(seconds, contour(seconds, 1), hz)


def rubber_bass(hz: float, held: float) -> Signal:
    """A resonance sweeps down through each note: "bow"."""
    seconds = held + 0.03
    angle = phase(hz * (1 - 0.06 * decay(seconds, 0.02)))
    peak = 220 + 750 * decay(seconds, 0.09)
    sound = 0.8 * np.sin(angle)
    for number in range(2, 15):
        resonance = 1 / (1 + ((number * hz - peak) / 130) ** 2)
        sound += (0.9 / number**2 + 0.4 * resonance) * np.sin(number * angle)
    return fade(0.7 * sound * decay(seconds, 0.7), attack=0.008, release=0.05)


def drip(hz: float, held: float) -> Signal:
    """A drop that lands on its note, and echoes once."""
    drop = tone(hz * (1 - 0.4 * decay(0.16, 0.012))) * decay(0.16, 0.04)
    drop = fade(drop, attack=0.003, release=0.05)
    return mix((0, 1, drop), (0.5 * held, 0.25, drop))


def vibraphone(hz: float, held: float) -> Signal:
    seconds = held + 0.3
    bar = ring(hz, seconds, 0.8) + 0.22 * ring(4 * hz, seconds, 0.1)
    fans = 0.8 + 0.2 * np.cos(2 * np.pi * 5.4 * clock(seconds))
    return fade(0.7 * bar * fans, attack=0.003, release=0.3)


def baritone(hz: float, held: float) -> Signal:
    """A guitar bent up to its note, through a hot amplifier with a slapback echo."""
    seconds = held + 0.07
    pitch = hz * (1 - 0.03 * decay(seconds, 0.025)) * vibrato(seconds, 6.2, 0.007)
    note = fade(0.6 * np.tanh(1.7 * string(pitch, seconds, 0.11, 0.9)), 0.003, 0.07)
    return mix((0, 1, note), (0.114, 0.22, note))


def whistling(hz: float, held: float) -> Signal:
    seconds = held + 0.06
    pitch = hz * vibrato(seconds, 5.8, 0.013) * (1 - 0.07 * decay(seconds, 0.03))
    breath = 0.07 * noise(seconds, 20, 400) * np.sin(phase(pitch))
    return fade(0.5 * (tone(pitch, (1, 0.04)) + breath), attack=0.03, release=0.1)


def jaw_harp(hz: float, held: float) -> Signal:
    sound = voice(contour(held, hz), held, OO, EH, EE, OH) * decay(held, held / 2)
    return fade(0.6 * sound, attack=0.004, release=held / 3)


def celesta(hz: float, held: float) -> Signal:
    seconds = held + 0.45
    body = ring(hz, seconds, 0.42) + 0.2 * ring(1.003 * hz, seconds, 0.5)
    shine = 0.25 * ring(2 * hz, seconds, 0.2) + 0.16 * ring(4.02 * hz, seconds, 0.07)
    return fade(0.7 * (body + shine + 0.06 * ring(6.8 * hz, seconds, 0.02)), release=0.4)


def handbell(hz: float, held: float) -> Signal:
    """Its strong overtone is a twelfth above the note."""
    seconds = held + 0.6
    modes = ((1, 1, 0.7), (1.004, 0.25, 0.7), (3, 0.35, 0.3), (5.4, 0.08, 0.08))
    sound = mix(*((0, gain, ring(by * hz, seconds, dying)) for by, gain, dying in modes))
    return fade(0.6 * sound, release=0.5)


def concertina(hz: float, held: float) -> Signal:
    """Two reeds that beat, swelling with the bellows."""
    seconds = held + 0.06
    reed = (1, 0.45, 0.42, 0.16, 0.12, 0.05, 0.03)
    sound = tone(contour(seconds, hz), reed) + 0.4 * tone(contour(seconds, 1.006 * hz), reed)
    return fade(0.4 * sound * contour(seconds, 0.8, 1, 0.7), attack=0.035, release=0.09)


def crew(hz: float, held: float) -> Signal:
    """Three sailors, who sing "ho" nearly together."""
    seconds = held + 0.12
    sailors = (
        (late, 0.3, voice(hz * by * vibrato(seconds, wobble, 0.008), seconds, OH, AH, OH, OO))
        for late, by, wobble in ((0, 1, 5), (0.012, 0.995, 4.4), (0.025, 1.005, 5.7))
    )
    return fade(mix(*sailors), attack=0.07, release=0.16)
