"""Pitched instruments. Each plays one note of a pitch, held for some seconds."""

from collections.abc import Callable

import numpy as np

from dsp import Signal, clock, contour, decay, fade, frames, noise, phase, ring, tone, vibrato

Instrument = Callable[[float, float], Signal]


def marimba(hz: float, held: float) -> Signal:
    """A wooden bar, its overtones tuned near 4 and 10 times the note."""
    seconds = held + 0.35
    body = ring(hz, seconds, 0.2 * (440 / hz) ** 0.4)
    overtones = 0.35 * ring(4 * hz, seconds, 0.045) + 0.1 * ring(9.9 * hz, seconds, 0.012)
    mallet = 0.1 * noise(seconds, 500, 2500) * decay(seconds, 0.004)
    return fade(body + overtones + mallet, release=0.2)


def bell(hz: float, held: float) -> Signal:
    """An FM chime. A whole-number ratio keeps chords of it sweet."""
    seconds = held + 0.5
    angle = 2 * np.pi * hz * clock(seconds)
    brightness = min(1.2, 900 / hz) * decay(seconds, 0.12)
    sound = np.sin(angle + brightness * np.sin(3 * angle)) * decay(seconds, 0.3)
    return fade(sound + 0.12 * ring(2.003 * hz, seconds, 0.4), release=0.35)


def keys(hz: float, held: float) -> Signal:
    """An FM electric piano."""
    seconds = held + 0.2
    angle = 2 * np.pi * hz * clock(seconds)
    sound = np.sin(angle + (0.35 + decay(seconds, 0.2)) * np.sin(angle))
    tine = 0.06 * ring(7 * hz, seconds, 0.05)
    return fade(0.8 * sound * decay(seconds, 0.8) + tine, attack=0.004, release=0.2)


def pluck(hz: float, held: float) -> Signal:
    """A nylon string: the higher a harmonic, the sooner it dies."""
    seconds = held + 0.08
    sound = np.zeros(frames(seconds))
    for number in range(1, 13):
        strength = np.sin(0.22 * np.pi * number) / number**1.2
        sound += strength * ring(number * hz, seconds, 0.4 / number**0.8)
    return fade(sound, release=0.08)


def bass(hz: float, held: float) -> Signal:
    """Round, with enough harmonics to be heard on a laptop."""
    seconds = held + 0.02
    sound = 0.8 * ring(hz, seconds, 0.7)
    for number, gain in enumerate((0.5, 0.28, 0.14, 0.08, 0.04), start=2):
        sound += gain * ring(number * hz, seconds, 0.6 / number)
    return fade(sound, attack=0.005, release=0.05)


def flute(hz: float, held: float) -> Signal:
    seconds = held + 0.05
    sound = tone(hz * vibrato(seconds, 5.2, 0.005), (1, 0.22, 0.12, 0.03))
    breath = 0.03 * noise(seconds, hz, 4 * hz)
    return fade(0.55 * (sound + breath) * contour(seconds, 1, 0.7), attack=0.03, release=0.09)


def brass(hz: float, held: float) -> Signal:
    """A toy trumpet, which scoops up to its note and brightens as it speaks."""
    seconds = held + 0.04
    pitch = hz * vibrato(seconds, 5.8, 0.005) * (1 - 0.025 * decay(seconds, 0.015))
    angle = phase(pitch)
    brightness = (1 - decay(seconds, 0.015)) * (1.2 + 1.1 * decay(seconds, 0.15))
    sound = 0.4 * np.sin(angle + brightness * np.sin(angle)) + 0.25 * np.sin(angle)
    return fade(sound * contour(seconds, 1, 0.65), attack=0.008, release=0.07)


def pad(hz: float, held: float) -> Signal:
    """Soft strings: slightly detuned voices that swell in."""
    seconds = held + 0.3
    sound = np.zeros(frames(seconds))
    for detune, gain in ((0.997, 0.15), (1.0, 0.35), (1.004, 0.15)):
        sound += gain * tone(contour(seconds, hz * detune), (1, 0.4, 0.2, 0.1))
    return fade(sound, attack=0.25, release=0.45)


def croak(hz: float, held: float) -> Signal:
    """A frog: a rattling buzz through two vowel formants."""
    numbers = np.arange(1, 25)
    throat = 1 / (1 + ((numbers * hz - 650) / 180) ** 2)
    mouth = 0.5 / (1 + ((numbers * hz - 1700) / 260) ** 2)
    harmonics = [float(gain) for gain in throat + mouth + 0.3 / numbers**2]
    buzz = tone(hz * contour(held, 0.9, 1.02, 1.05), harmonics)
    rattle = (0.6 + 0.4 * np.cos(2 * np.pi * 42 * clock(held))) ** 2
    return fade(0.6 * buzz * rattle, attack=0.005, release=0.035)


def bubble(hz: float, held: float) -> Signal:
    """A bubble's pitch climbs as it nears the surface."""
    return fade(tone(contour(held, hz, 1.9 * hz)) * decay(held, held / 3), release=held / 3)


def calliope(hz: float, held: float) -> Signal:
    """A fairground organ: two ranks of pipes, not quite in tune, on unsteady wind."""
    seconds = held + 0.03
    pitch = hz * vibrato(seconds, 6.6, 0.008)
    pipes = tone(pitch, (1, 0.15, 0.4, 0.05, 0.14)) + 0.35 * tone(2.006 * pitch, (1, 0.2))
    chiff = 0.2 * noise(seconds, 2 * hz, 5 * hz) * decay(seconds, 0.025)
    return fade(0.42 * (pipes + chiff), attack=0.012, release=0.05)


def tuba(hz: float, held: float) -> Signal:
    seconds = held + 0.03
    pitch = hz * (1 - 0.04 * decay(seconds, 0.02))
    blare = tone(pitch, (0, 0, 0.4, 0.35, 0.25, 0.15, 0.1, 0.05)) * decay(seconds, 0.16)
    sound = tone(pitch, (0.7, 0.6, 0.2, 0.1)) * contour(seconds, 1, 0.6) + blare
    return fade(0.7 * sound, attack=0.018, release=0.07)


def twang(hz: float, held: float) -> Signal:
    """A steel string, plucked by the bridge so hard that it starts sharp."""
    seconds = held + 0.08
    angle = phase(hz * (1 + 0.012 * decay(seconds, 0.03)) * vibrato(seconds, 5.5, 0.004))
    sound = np.zeros(frames(seconds))
    for number in range(1, min(16, int(8000 / hz)) + 1):
        strength = np.sin(0.13 * np.pi * number) / number
        sound += strength * np.sin(number * angle) * decay(seconds, 0.7 / number**0.7)
    return fade(sound, release=0.08)
