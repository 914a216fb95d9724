"""The runner's tune: a gallop in D minor for steel guitar and trumpet.

A gallop needs sixteenths, so it is written at twice its tempo: a bar here is two beats.
"""

from arrangement import Drum, Part, Section, Song, Theme
from instruments import bass, brass, flute, pluck, twang
from percussion import cymbal, hoof, kick, shaker, snare
from songs import STRINGS

TEMPO = 148
CRASH = Drum(cymbal, 0.13, -0.3, "X".ljust(256, "."))
FILL = Drum(snare, 0.26, -0.15, "x...x.x.X...X.x.".rjust(256, "."))

CHASE = Theme(
    "Dm | Dm | Eb | Dm | Gm | Dm | Eb | A7 | Dm | Dm | F | Gm | Bb | A7 | Dm | Dm",
    """D4  - F4  A4 D5  - -   -   | D5 - C5  D5  F5 - D5  - |
       Eb5 - -   -  -   - D5  Eb5 | D5 - A4  -   -  - .   . |
       G4  - Bb4 C5 D5  - Bb4 -   | A4 - F4  G4  A4 - D5  - |
       Bb4 - G4  A4 Bb4 - G4  -   | A4 - -   -   -  - .   . |
       D4  - F4  A4 D5  - -   -   | D5 - C5  D5  F5 - G5  - |
       A5  - -   -  -   - G5  F5  | G5 - D5  -   -  - .   . |
       F5  - D5  E5 F5  - D5  -   | E5 - C#5 Bb4 A4 - C#5 - |
       D5  - -   -  -   - -   -   | .  . A4  A4  D4 - .   . """,
)
HORIZON = Theme(
    "Bb | Bb | F | F | Gm | Gm | Dm | Dm | Bb | C | F | Gm | Eb | Eb | Asus4 | A7",
    """F5 - - - -  - -  -  | -   - D5  - F5 - Bb5 - |
       A5 - - - -  - G5 A5 | F5  - -   - C5 - -   . |
       D5 - - - -  - -  -  | -   - Bb4 - D5 - G5  - |
       F5 - - - -  - E5 F5 | D5  - -   - A4 - -   . |
       D5 - - - F5 - -  -  | E5  - -   - G5 - -   - |
       A5 - - - -  - F5 A5 | Bb5 - -   - -  - A5  - |
       G5 - - - -  - F5 G5 | Eb5 - -   - G5 - -   - |
       E5 - - - D5 - -  -  | C#5 - -   - A4 - .   . """,
)


def compose() -> Song:
    band = (Part(bass, 0.5, 0, "R - - . F - R ."), Part(pluck, 0.22, -0.45, "x . x x"))
    drums = (
        Drum(kick, 0.5, 0, "X......."),
        Drum(hoof, 0.3, 0.5, "X...x.x."),
        Drum(shaker, 0.1, -0.55, "x...X.x."),
    )
    busy = (*drums, Drum(snare, 0.26, 0.1, "........X......."), CRASH, FILL)
    guitar = Part(twang, 0.62, 0.15)
    trumpet = Part(brass, 0.8, 0.1)
    under = Part(twang, 0.28, -0.25, octave=-1)
    sections = (
        Section(CHASE, (*band, guitar, under), (*drums, CRASH, FILL)),
        Section(HORIZON, (*band, Part(flute, 0.74, 0.1), STRINGS), busy),
        Section(CHASE, (*band, guitar, Part(flute, 0.22, -0.2, octave=1)), busy),
        Section(HORIZON, (*band, trumpet, under, STRINGS), busy),
    )
    return Song(2 * TEMPO, swing=0.0, reverb=0.17, sections=sections)
