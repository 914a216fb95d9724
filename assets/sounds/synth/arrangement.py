"""Turns a written song into a stereo loop."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from dsp import Signal, frames, reverberation
from instruments import Instrument
from notation import STEPS_PER_BAR, Note, chord_at_each_step, chord_keys, hertz, key_of, notes

STRUM_SECONDS = 0.007
DRUM_STROKES = {"X": 1.0, "x": 0.55}


@dataclass(frozen=True)
class Part:
    """Plays the section's melody or, given a pattern, repeats that over its chords."""

    instrument: Instrument
    gain: float
    pan: float = 0.0
    pattern: str = ""
    octave: int = 0


@dataclass(frozen=True)
class Drum:
    """Repeats a pattern of sixteenths, a character each: `X` hard, `x` soft, `.` rest."""

    sound: Callable[[], Signal]
    gain: float
    pan: float
    pattern: str


@dataclass(frozen=True)
class Theme:
    chords: str
    melody: str

    def __post_init__(self) -> None:
        lengths = [len(bar.split()) for bar in self.melody.split("|")]
        if lengths != [STEPS_PER_BAR] * len(self.chords.split("|")):
            raise ValueError(f"melody does not fill the bars of {self.chords}: steps {lengths}")

    @property
    def steps(self) -> int:
        return len(chord_at_each_step(self.chords))


@dataclass(frozen=True)
class Section:
    theme: Theme
    parts: tuple[Part, ...]
    drums: tuple[Drum, ...]


@dataclass(frozen=True)
class Song:
    beats_per_minute: int
    swing: float  # How late each off-beat eighth falls, as a fraction of an eighth.
    reverb: float
    sections: tuple[Section, ...]

    def seconds_at(self, step: float) -> float:
        lateness = self.swing * (1 - abs(step % 2 - 1))
        return (step + lateness) * 30 / self.beats_per_minute


class Loop:
    """A stereo tape joined end to start, so that whatever rings past the end is not cut."""

    def __init__(self, seconds: float) -> None:
        self.channels: Signal = np.zeros((2, frames(seconds)))

    def add(self, start: float, sound: Signal, gain: float, pan: float) -> None:
        angle = (pan + 1) * np.pi / 4
        stereo = np.outer([gain * np.cos(angle), gain * np.sin(angle)], sound)
        first = frames(start)
        fits = min(len(sound), self.channels.shape[1] - first)
        self.channels[:, first : first + fits] += stereo[:, :fits]
        self.channels[:, : len(sound) - fits] += stereo[:, fits:]


@cache
def sample(instrument: Instrument, key: int, held: float) -> Signal:
    return instrument(hertz(key), held)


def written_notes(part: Part, theme: Theme) -> Iterator[tuple[Note, list[int]]]:
    if not part.pattern:
        yield from ((note, [key_of(note.symbol)]) for note in notes(theme.melody))
        return
    chords = chord_at_each_step(theme.chords)
    repeats = theme.steps // len(part.pattern.replace("|", " ").split())
    for note in notes(" ".join([part.pattern] * repeats)):
        yield note, chord_keys(chords[note.step], note.symbol)


def play_part(loop: Loop, song: Song, first_step: int, theme: Theme, part: Part) -> None:
    # Leaning on the beat, and never quite evenly, keeps repeats from sounding mechanical.
    touch = np.random.RandomState(first_step)
    for note, keys in written_notes(part, theme):
        start = song.seconds_at(first_step + note.step)
        held = round(0.92 * (song.seconds_at(first_step + note.step + note.length) - start), 3)
        gain = part.gain * touch.uniform(0.88, 1.0) * (0.88 if note.step % 2 else 1.0)
        for voice, key in enumerate(keys):
            sound = sample(part.instrument, key + 12 * part.octave, held)
            loop.add(start + voice * STRUM_SECONDS, sound, gain, part.pan)


def play_drum(loop: Loop, song: Song, first_step: int, theme: Theme, drum: Drum) -> None:
    sound = drum.sound()
    for sixteenth in range(2 * theme.steps):
        stroke = drum.pattern[sixteenth % len(drum.pattern)]
        if stroke != ".":
            start = song.seconds_at(first_step + sixteenth / 2)
            loop.add(start, sound, drum.gain * DRUM_STROKES[stroke], drum.pan)


def render(song: Song) -> Signal:
    loop = Loop(song.seconds_at(sum(section.theme.steps for section in song.sections)))
    step = 0
    for section in song.sections:
        for part in section.parts:
            play_part(loop, song, step, section.theme, part)
        for drum in section.drums:
            play_drum(loop, song, step, section.theme, drum)
        step += section.theme.steps
    dry = loop.channels.mean(axis=0)
    # A different room for each ear gives the width.
    for seed, pan in enumerate((-1, 1)):
        loop.add(0.0, reverberation(dry, 1.5, seed), song.reverb, pan)
    return loop.channels
