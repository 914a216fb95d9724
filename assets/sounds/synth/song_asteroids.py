"""The asteroid field's tune: synthesisers in E minor over a bass that never rests."""

from arrangement import Drum, Part, Section, Song, Theme
from instruments import bell, keys, pad
from percussion import hat, kick, snare
from songs import CRASH, FILL
from synths import beacon, saw_bass, saw_lead

THRUST = Theme(
    "Em | Em | Cmaj7 | A | Em | G | Am Bm | Em",
    """E4 G4 B4 F#5 -   - E5 -  | B4  - - D5 - -  E5 . |
       E4 G4 B4 G5  -   - E5 -  | C#5 - - A4 - -  .  . |
       E4 G4 B4 F#5 -   - G5 -  | B5  - - A5 - G5 D5 - |
       E5 -  C5 E5  F#5 - D5 B4 | E5  - - -  - -  .  . """,
)
ORBIT = Theme(
    "Cmaj7 | D | Bm7 | Em | Am7 | Fmaj7 | Cmaj7 | Bsus4 B",
    """G5  - - -  - - E5 G5 | A5  - -  F#5 -   - D5 - |
       F#5 - - -  - - D5 A5 | B5  - -  G5  -   - E5 - |
       C6  - - B5 - - G5 -  | A5  - -  E5  -   - C5 - |
       E5  - - G5 - - B5 -  | F#5 - E5 -   D#5 - B4 . """,
)


def compose() -> Song:
    engine = Part(saw_bass, 0.62, 0, "R R O R R O R O")
    left = Part(beacon, 0.2, -0.65, "1 . 3 . 4 . 2 .", octave=1)
    right = Part(beacon, 0.2, 0.65, ". 2 . 1 . 3 . 4", octave=1)
    band = (engine, left, right)
    drums = (Drum(kick, 0.66, 0, "X..."), Drum(hat, 0.2, 0.35, "..X."))
    full = (*drums, Drum(snare, 0.32, -0.1, "....X..."), Drum(hat, 0.1, -0.4, "xx.x"), CRASH, FILL)
    lead = Part(saw_lead, 0.75, 0.05)
    haze = Part(pad, 0.2, -0.2, "x - - - x - - -")
    stars = Part(bell, 0.14, 0.5, octave=1)
    adrift = (*band, haze, Part(keys, 0.6, 0.1), stars)
    sections = (
        Section(THRUST, (*band, lead), full),
        Section(ORBIT, (*band, lead, haze), full),
        Section(THRUST, adrift, (*drums, FILL)),
        Section(ORBIT, (*band, lead, haze, stars, Part(saw_lead, 0.3, -0.35, octave=-1)), full),
    )
    return Song(142, swing=0.0, reverb=0.22, sections=sections)
