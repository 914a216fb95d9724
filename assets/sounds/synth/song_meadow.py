"""Trail's signature tune: a skipping jig in G for ocarina and ukulele.

The hook hops up the home chord, crouches, and leaps a sixth. At the close it leaps an octave.
"""

from arrangement import Drum, Part, Section, Song
from instruments import bell, croak, flute, marimba, pad
from percussion import kick, shaker
from trail_instruments import ocarina, ukulele, upright
from trail_percussion import birdsong, clap, tambourine
from trail_score import triple

# Dotted quarters a minute. A song counts two steps to the beat, and a jig has three.
TEMPO = 124

HOOK = "D5 . G5 B5 . G5 | A5 G5 E5 C6 - . | B5 . G5 D5 . G5 | F#5 G5 A5 D5 - ."
ASKING = triple(
    "G | C | G | D | G | C | A7 | D",
    f"{HOOK} | D5 . G5 B5 . G5 | A5 G5 E5 C6 - . | C#6 . A5 E5 . G5 | F#5 . A5 D6 - .",
)
ANSWER = triple(
    "G | C | G | D | G | C | G D7 | G",
    f"{HOOK} | D5 . G5 B5 . G5 | A5 G5 E5 E6 - . | D6 - B5 A5 - F#5 | G5 - . . . .",
)
BREEZE = "E5 - - G5 - B5 | B5 - A5 F#5 - . | E5 - - G5 - C6 | B5 - A5 G5 - ."
WANDERING = triple(
    "Em | Bm | C | G | Am | Em | F | B7",
    f"{BREEZE} | C6 - B5 A5 - E5 | B5 - A5 G5 - E5 | F5 - A5 - C6 - | B5 - A5 F#5 - D#5",
)
HOMEWARD = triple(
    "Em | Bm | C | G | Am | Bm | C | D7",
    f"{BREEZE} | A5 . E5 A5 B5 C6 | B5 . F#5 B5 C#6 D6 | E6 - C6 - G5 - | A5 . F#5 D5 . .",
)


def compose() -> Song:
    band = (Part(upright, 0.55, 0, "R - . F - ."), Part(ukulele, 0.19, -0.45, "x . x x - x"))
    drums = (Drum(kick, 0.38, 0, "X.....x....."), Drum(shaker, 0.16, 0.45, "X...x."))
    birds = Drum(birdsong, 0.07, -0.7, "X....".rjust(48, "."))
    merry = (*drums, Drum(tambourine, 0.2, -0.3, "......X...x."))
    claps = Drum(clap, 0.34, 0.2, "......X.....")
    verse = (*band, Part(ocarina, 0.8, 0.1), Part(marimba, 0.3, 0.35, octave=-1))
    ribbit = Part(croak, 0.5, 0.5, ". " * 45 + "1 2 -")
    chorus = (*verse, Part(bell, 0.11, 0.5, octave=1), ribbit)
    strings = Part(pad, 0.15, -0.3, "x - - - - -")
    bridge = (*band, Part(flute, 0.72, 0.1), Part(marimba, 0.22, 0.55, "1 2 3 4 3 2"), strings)
    sections = (
        Section(ASKING, verse, (*merry, birds)),
        Section(ANSWER, chorus, (*merry, claps)),
        Section(WANDERING, bridge, (*drums, birds)),
        Section(HOMEWARD, bridge, merry),
        Section(ANSWER, (*chorus, Part(flute, 0.25, -0.25, octave=-1)), (*merry, claps)),
    )
    return Song(TEMPO * 3 // 2, swing=0.0, reverb=0.14, sections=sections)
