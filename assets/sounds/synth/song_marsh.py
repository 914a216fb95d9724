"""The marsh's tune: a slinking blues in D minor for clarinet, rubbery bass and drips."""

from arrangement import Drum, Part, Section, Song, Theme
from instruments import croak, keys
from percussion import kick, shaker, woodblock
from trail_instruments import clarinet, drip, rubber_bass, vibraphone
from trail_percussion import guiro, water_drum
from trail_score import along

SLINK = Theme(
    "Dm | Dm7 | Gm7 | Dm | Dm | F G | Bb7 A7 | Dm",
    """D4  . F4  A4 -  G#4 A4 .   | C5 - A4 . Ab4 G4 F4 . |
       G4  . Bb4 D5 -  C#5 D5 .   | A4 - -  . .   .  .  . |
       D4  . F4  A4 -  G#4 A4 .   | C5 - A4 . D5  -  B4 . |
       Ab4 - F4  .  G4 -   E4 C#4 | D4 - -  . .   .  .  . """,
)
SLINK_BASS = """
    D2  - . D2  .  . A2 C3 | D3 - . A2 .  . F2 F#2 |
    G2  - . G2  .  . F2 E2 | D2 - . D2 F2 . A2 C3  |
    D3  - . D2  .  . D2 E2 | F2 - . F2 G2 - .  A2  |
    Bb2 - . Bb2 A2 - . A2  | D2 - . D2 .  . A2 C#2 """
DRIPS = """
    . . . . . . . A6 | . . . . . . . D6 | . . . . . . . G6 | . . . D6 A6 F6 . D6 |
    . . . . . . . A6 | . . . F6 . . . G6 | . . . D6 . . . . | . . . A6 F6 D6 . A5 """
MIST = Theme(
    "Gm7 | C7 | Fmaj7 | Bbmaj7 | Gm7 | Bb7 | Asus4 | A7",
    """.  D5  F5 . G5 - F5 D5 | E5  - - C5  Bb4 - .   . |
       .  C5  E5 . F5 - E5 C5 | D5  - - Bb4 A4  - .   . |
       .  Bb4 D5 . G5 - F5 D5 | F5  - - D5  Ab4 - Bb4 . |
       A4 .   D5 . E5 - D5 .  | C#5 - - A4  G4  . E4  . """,
)


def compose() -> Song:
    drums = (
        Drum(kick, 0.55, 0, "X.....x........."),
        Drum(water_drum, 0.35, -0.25, "..........x...X."),
        Drum(woodblock, 0.3, 0.3, "........X......."),
        Drum(shaker, 0.16, 0.5, "x.X."),
        Drum(guiro, 0.3, -0.6, "X...".rjust(32, ".")),
    )
    frogs = Part(croak, 0.36, 0.6, ". " * 28 + "1 . 1 2", octave=-1)
    verse = (Part(clarinet, 0.72, 0.1), Part(keys, 0.14, -0.4, ". . x . . x . ."), frogs)
    bridge = (
        Part(vibraphone, 0.8, 0.15),
        Part(rubber_bass, 0.88, 0, "R - . R . . F O"),
        Part(keys, 0.13, -0.4, "x - - . . x - ."),
        Part(drip, 0.34, -0.6, ". . . 3 . . 1 4", octave=2),
    )
    sections = (
        along(SLINK, SLINK_BASS, Part(rubber_bass, 0.85)),
        along(SLINK, DRIPS, Part(drip, 0.6, -0.5)),
        Section(SLINK, verse, drums),
        Section(MIST, bridge, drums),
    )
    return Song(108, swing=0.16, reverb=0.22, sections=sections)
