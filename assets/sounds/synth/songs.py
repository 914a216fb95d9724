"""The four tunes. Each opens by leaping up its home chord: the game's motif."""

from arrangement import Drum, Part, Section, Song, Theme
from instruments import bass, bell, brass, croak, flute, keys, marimba, pad, pluck
from percussion import brush, cricket, cymbal, hat, kick, shaker, snare, woodblock

# These patterns span a whole eight-bar section, to mark its start and its end.
CRASH = Drum(cymbal, 0.13, -0.3, "X".ljust(128, "."))
FILL = Drum(snare, 0.26, -0.15, "x.xxXx".rjust(128, "."))
RIBBIT = Part(croak, 0.4, 0.5, ". " * 30 + "1 2")
STRINGS = Part(pad, 0.16, -0.3, "x - - - x - - -")

TITLE_A = Theme(
    "F | Am | Bb | C | F | Dm | Gm C7 | F",
    """A4 C5 .  F5  -  .  E5 F5 | E5 - C5 - -  . A4 C5 |
       D5 F5 .  Bb5 -  .  A5 F5 | G5 - -  - .  . .  .  |
       A4 C5 .  F5  -  .  G5 A5 | A5 - F5 - D5 . E5 F5 |
       G5 -  D5 F5  E5 -  C5 E5 | F5 - -  - .  . .  .  """,
)
TITLE_B = Theme(
    "Bb | C | Am7 | Dm | Gm7 | Am7 | Bb | Csus4 C7",
    """D5  - -  F5 Bb5 - A5  -  | G5 - -  E5 C5 - -  - |
       C5  - -  E5 G5  - A5  G5 | F5 - E5 D5 -  - .  . |
       Bb4 - -  D5 F5  - -   -  | C5 - -  E5 G5 - -  - |
       F5  - G5 A5 Bb5 - F5  -  | G5 - -  -  E5 - C5 . """,
)
DAY_A = Theme(
    "C | C | F | G | C | Am | Dm G7 | C",
    """G4 C5 . E5 G5 . E5 .  | A5 G5 .  E5 C5 - . . |
       A4 C5 . F5 A5 . F5 .  | G5 F5 .  D5 B4 - . . |
       G4 C5 . E5 G5 . C6 .  | C6 B5 .  A5 E5 - . . |
       F5 A5 . F5 D5 . B4 D5 | C5 .  G4 .  C5 . . . """,
)
DAY_B = Theme(
    "F | G | Em | Am | Dm | Em | F D7 | G7",
    """A5 -  -  G5 F5  - C5 - | D5 -  G5 -  B5 - -  . |
       G5 -  -  F5 E5  - B4 - | C5 -  E5 -  A5 - -  . |
       F5 F5 .  E5 D5  - F5 - | G5 G5 .  F5 E5 - G5 - |
       A5 -  F5 -  F#5 - A5 - | G5 .  F5 .  D5 . B4 . """,
)
NIGHT_A = Theme(
    "Am7 | F | Dm7 | Em7 | Am7 | Fmaj7 | Dm7 E7 | Am",
    """E4 A4 - C5 E5 - C5  -  | F5 E5 - C5 A4 - - - |
       F4 A4 - D5 F5 - D5  -  | E5 D5 - B4 G4 - - - |
       E4 A4 - C5 E5 - A5  -  | A5 G5 - E5 C5 - - - |
       D5 F5 - D5 B4 - G#4 B4 | A4 -  - -  -  - . . """,
)
NIGHT_B = Theme(
    "Fmaj7 | G | Em7 | Am7 | Dm7 | C | Fmaj7 | Esus4 E7",
    """A5 - - G5 E5 - C5 - | D5 - G5 -  B4  - - . |
       G5 - - E5 D5 - B4 - | C5 - E5 -  A4  - - . |
       F5 - - E5 D5 - F5 - | G5 - -  F5 E5  - - . |
       E5 - - D5 C5 - A4 - | B4 - -  -  G#4 - - . """,
)
RACE_A = Theme(
    "Am | Am | F | G | Am | C | Dm E7 | Am",
    """E4 A4 C5 E5 -  E5 D5  E5 | C5 - A4 .  A4 C5 D5 E5 |
       F5 -  .  F5 -  E5 C5  A4 | D5 - -  B4 -  G4 .  .  |
       E4 A4 C5 E5 -  E5 G5  A5 | G5 - E5 .  C5 D5 E5 G5 |
       F5 -  D5 F5 E5 -  G#4 B4 | A4 - .  A4 A4 .  .  .  """,
)
RACE_B = Theme(
    "F | G | C | Am | Dm | F | G | Esus4 E7",
    """A5 - - F5 - - C5 - | B4 - D5 - G5  - A5 B5 |
       C6 - - G5 - - E5 - | A5 - -  - -   . E5 E5 |
       F5 - - D5 - - F5 - | A5 - -  F5 -  - A5 -  |
       B5 - - G5 - - D5 - | E5 - A5 - G#5 - E5 .  """,
)


def title() -> Song:
    band = (
        Part(bass, 0.5, 0, "R - - R R - F ."),
        Part(pluck, 0.24, -0.45, "x - x . x x - x"),
    )
    drums = (
        Drum(kick, 0.45, 0, "X.......x......."),
        Drum(brush, 0.2, -0.1, "....X..."),
        Drum(shaker, 0.2, 0.45, "X.x."),
    )
    tune = Part(marimba, 0.85, 0.15)
    verse = (*band, tune, Part(keys, 0.15, 0.4, "x - - - x - - -"), RIBBIT)
    bridge = (*band, Part(flute, 0.7, 0.1), Part(marimba, 0.25, 0.55, "1 2 3 2"), STRINGS)
    reprise = (*verse, Part(flute, 0.25, -0.15), Part(bell, 0.12, 0.5, octave=1))
    sections = (
        Section(TITLE_A, verse, drums),
        Section(TITLE_B, bridge, drums),
        Section(TITLE_A, reprise, (*drums, Drum(woodblock, 0.15, -0.6, "......X.....x..."))),
    )
    return Song(102, swing=0.28, reverb=0.2, sections=sections)


def crossing() -> Song:
    band = (
        Part(bass, 0.6, 0, "R . F . R . F . | R . F . R . F R"),
        Part(pluck, 0.3, -0.45, ". x"),
    )
    drums = (
        Drum(kick, 0.5, 0, "X......."),
        Drum(snare, 0.22, 0.1, "....X..."),
        Drum(hat, 0.2, 0.45, "x.X."),
    )
    blocks = Drum(woodblock, 0.18, -0.6, "......X...x...x.")
    verse = (*band, Part(marimba, 0.9, 0.15), RIBBIT)
    doubled = (*verse, Part(bell, 0.14, 0.5, octave=1), Part(keys, 0.13, 0.4, "x - - ."))
    bridge = (*band, Part(flute, 0.7, 0.1), Part(marimba, 0.27, 0.55, "1 3 2 4"), STRINGS)
    finale = (*verse, Part(brass, 0.4, -0.2, octave=-1), STRINGS)
    sections = (
        Section(DAY_A, verse, drums),
        Section(DAY_A, doubled, (*drums, blocks, FILL)),
        Section(DAY_B, bridge, (*drums, CRASH, FILL)),
        Section(DAY_A, finale, (*drums, blocks, CRASH)),
    )
    return Song(128, swing=0.18, reverb=0.14, sections=sections)


def night() -> Song:
    band = (
        Part(bass, 0.42, 0, "R - - - R - F -"),
        Part(pluck, 0.24, 0.5, "1 2 3 4 2 3 4 2"),
        STRINGS,
    )
    drums = (
        Drum(kick, 0.32, 0, "X.........x....."),
        Drum(brush, 0.12, 0.1, "....x.......X..."),
        Drum(shaker, 0.07, 0.45, "x.X."),
        Drum(cricket, 0.04, -0.7, "Xxx....".rjust(32, ".")),
    )
    tune = Part(keys, 0.65, -0.1)
    sections = (
        Section(NIGHT_A, (*band, tune), drums),
        Section(NIGHT_B, (*band, Part(flute, 0.62, 0.1)), drums),
        Section(NIGHT_A, (*band, tune, Part(bell, 0.16, 0.4, octave=1), RIBBIT), drums),
    )
    return Song(92, swing=0.18, reverb=0.3, sections=sections)


def race() -> Song:
    band = (Part(bass, 0.55, 0, "R R O R"), Part(pluck, 0.28, -0.45, "x . . x . x . x"))
    drums = (
        Drum(kick, 0.62, 0, "X..."),
        Drum(snare, 0.34, 0.1, "....X..."),
        Drum(hat, 0.22, 0.45, "x.Xx"),
    )
    busy = (*drums, Drum(shaker, 0.12, -0.5, "Xx"), CRASH, FILL)
    trumpet = Part(brass, 0.85, 0.1)
    ripple = Part(marimba, 0.2, 0.55, "1 2 3 1 2 3 4 3", octave=1)
    chorus = (*band, trumpet, ripple, STRINGS)
    sections = (
        Section(RACE_A, (*band, trumpet, Part(marimba, 0.3, 0.5, octave=1)), (*drums, CRASH, FILL)),
        Section(RACE_B, chorus, busy),
        Section(RACE_A, (*band, Part(marimba, 0.85, 0.15), STRINGS), (*drums, FILL)),
        Section(RACE_B, (*chorus, Part(brass, 0.35, -0.3, octave=-1)), busy),
    )
    return Song(156, swing=0.0, reverb=0.13, sections=sections)


SONGS = {"title": title, "crossing": crossing, "night": night, "race": race}
