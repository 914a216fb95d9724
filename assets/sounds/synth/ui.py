"""The menus' effects and the jingles. Rising means yes or more; falling means no or less."""

from collections.abc import Callable

from dsp import Signal, fade, frames, in_room, mix
from instruments import bass, bell, brass, bubble, croak, flute, keys, marimba, pluck
from notation import phrase
from percussion import cymbal, snare, woodblock


def move() -> Signal:
    tap = mix((0, 1, phrase(marimba, 0.05, "A5")), (0, 0.3, woodblock()))
    return fade(tap[: frames(0.08)], attack=0, release=0.07)


def select() -> Signal:
    return in_room(phrase(marimba, 0.06, "G5 C6"), 0.3)


def back() -> Signal:
    return in_room(phrase(marimba, 0.06, "D5 G4"), 0.28)


def error() -> Signal:
    """A frog's "uh-uh"."""
    return phrase(croak, 0.045, "F3 - . D3 - - -")


def count() -> Signal:
    pip = mix((0, 1, phrase(marimba, 0.1, "G5")), (0, 0.6, phrase(keys, 0.05, "G5")))
    return in_room(pip, 0.25)


def go() -> Signal:
    """Resolves the countdown's G up to C."""
    chord = phrase(brass, 0.35, "E5+G5+C6")
    return in_room(mix((0, 0.6, chord), (0, 0.8, phrase(bell, 0.2, "C6")), (0, 0.1, cymbal())), 0.7)


def join() -> Signal:
    """A frog's "ribbit", and a chime."""
    ribbit = phrase(croak, 0.035, "G3 - . C4 - -")
    return in_room(mix((0, 1, ribbit), (0.16, 0.4, phrase(bell, 0.07, "C6 G6"))), 0.6)


def leave() -> Signal:
    farewell = phrase(pluck, 0.08, "G5 E5 C5")
    return in_room(mix((0, 1, farewell), (0.25, 0.5, bubble(260, 0.12))), 0.5)


def won() -> Signal:
    """The day tune's opening leap, then F and G chords home to C."""
    step = 0.11
    tune = phrase(brass, step, "G4 C5 E5 G5 - E5 A5 - F5 B5 - G5 C6 - - - - - -")
    harmony = phrase(brass, step, ". . . C5+E4 - . C5+F4 - . D5+G4 - . E5+G4 - - - - - -")
    low = phrase(bass, step, "C3 - . C3 - . F2 - . G2 - . C3 - - - - - -")
    glint = phrase(bell, 0.07, "C6 E6 G6 C7 - -")
    band = mix((0, 1, tune), (0, 0.5, harmony), (0, 0.4, low))
    roll = [(beat * step, 0.16, snare()) for beat in (3, 6, 9, 10, 11)]
    finish = mix((0, 0.2, glint), (0, 0.16, cymbal()))
    return in_room(mix((0, 1, band), *roll, (12 * step, 1, finish)), 2.55)


def lost() -> Signal:
    """A sigh through F minor that still lands kindly on C."""
    step = 0.22
    tune = phrase(flute, step, "C5 A4 Ab4 F4 E4 - - -")
    chords = phrase(keys, step, "F3+C4 - F3+Ab3 - C3+G3 - - -")
    return in_room(mix((0, 1, tune), (0, 0.35, chords)), 2.05)


# Each effect, and its loudness in decibels against the common level.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "move": (move, -7),
    "select": (select, -3),
    "back": (back, -3),
    "error": (error, -3),
    "count": (count, -1),
    "go": (go, 0),
    "join": (join, -2),
    "leave": (leave, -3),
    "won": (won, 0),
    "lost": (lost, -1),
}
