"""Unpitched sounds, shared by the drum parts and the effects."""

from dsp import Signal, contour, decay, fade, noise, ring, tone


def kick() -> Signal:
    pitch = 55 + 110 * decay(0.22, 0.022)
    return fade(tone(pitch, (1, 0.15)) * decay(0.22, 0.06), release=0.06)


def snare() -> Signal:
    wires = noise(0.2, 1000, 6500, seed=1) * decay(0.2, 0.042)
    return fade(wires + 0.6 * ring(196, 0.2, 0.035), attack=0.001)


def brush() -> Signal:
    return fade(noise(0.25, 1200, 5000, seed=2) * decay(0.25, 0.06), attack=0.008)


def hat() -> Signal:
    return fade(noise(0.08, 6500, 10000, seed=3) * decay(0.08, 0.016), attack=0.001)


def shaker() -> Signal:
    return fade(noise(0.1, 4500, 8000, seed=4) * decay(0.1, 0.025), attack=0.012)


def cymbal() -> Signal:
    return fade(noise(1.4, 4000, 9000, seed=5) * decay(1.4, 0.33), attack=0.004, release=0.4)


def woodblock() -> Signal:
    return fade(ring(880, 0.09, 0.016) + 0.4 * ring(2270, 0.09, 0.007), attack=0.001)


def cricket() -> Signal:
    wings = tone(contour(0.1, 20)) ** 2
    return fade(ring(4186, 0.1, 0.2) * wings)


def timpani() -> Signal:
    """Tuned to G."""
    head = ring(98, 0.9, 0.25) + 0.5 * ring(147, 0.9, 0.2) + 0.3 * ring(195, 0.9, 0.14)
    stick = 0.3 * noise(0.9, 150, 900, seed=6) * decay(0.9, 0.02)
    return fade(0.7 * (head + stick), attack=0.003, release=0.3)


def hoof() -> Signal:
    shell = ring(540, 0.08, 0.014) + 0.5 * ring(1230, 0.08, 0.008)
    return fade(shell + 0.4 * noise(0.08, 700, 2500, seed=7) * decay(0.08, 0.008), attack=0.001)
