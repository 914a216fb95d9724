"""Reads notes and chords written as text.

A line is a row of equal steps: `C5` starts a note, `-` holds it and `.` rests. `|` ends a bar.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from dsp import Signal, mix
from instruments import Instrument

STEPS_PER_BAR = 8
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
}
# MIDI keys. Folding chords into one octave makes their voices move by small steps.
LOWEST_CHORD_KEY = 55
LOWEST_BASS_KEY = 36


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    symbol: str


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + ACCIDENTALS[name[1:]]


def key_of(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def notes(line: str) -> Iterator[Note]:
    symbols = line.replace("|", " ").split()
    for step, symbol in enumerate(symbols):
        if symbol not in ("-", "."):
            length = 1
            while symbols[step + length : step + length + 1] == ["-"]:
                length += 1
            yield Note(step, length, symbol)


def chord_at_each_step(progression: str) -> list[str]:
    """In `C | Dm G7`, chords that share a bar take equal parts of it."""
    bars = [bar.split() for bar in progression.split("|")]
    return [bar[step * len(bar) // STEPS_PER_BAR] for bar in bars for step in range(STEPS_PER_BAR)]


def chord_keys(chord: str, symbol: str) -> list[int]:
    """`x` is the chord and `1` to `4` its voices; `R`, `F`, `O` the bass root, fifth, octave."""
    split = 2 if chord[1:2] in ("#", "b") else 1
    root = pitch_class(chord[:split])
    if symbol in "RFO":
        return [LOWEST_BASS_KEY + root % 12 + {"R": 0, "F": 7, "O": 12}[symbol]]
    voices = sorted(
        LOWEST_CHORD_KEY + (root + interval - LOWEST_CHORD_KEY) % 12
        for interval in QUALITIES[chord[split:]]
    )
    return voices if symbol == "x" else [(voices + [voices[0] + 12])[int(symbol) - 1]]


def phrase(instrument: Instrument, step_seconds: float, line: str) -> Signal:
    """Plays a short line in strict time. `+` joins notes that sound together."""
    layers = [
        (note.step * step_seconds, 1.0, instrument(hertz(key_of(name)), note.length * step_seconds))
        for note in notes(line)
        for name in note.symbol.split("+")
    ]
    return mix(*layers)
