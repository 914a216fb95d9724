"""The town's tune: swing in F for muted trumpet and a walking bass. The traffic joins in."""

from arrangement import Drum, Part, Section, Song, Theme
from percussion import brush, hat, kick, snare
from trail_instruments import bar_piano, car_horn, clarinet, muted_trumpet, upright
from trail_percussion import ride
from trail_score import along

STRUT = Theme(
    "F | D7 | G7 | C7 | F F7 | Bb Bbm | F C7 | F",
    """A4 .  G#4 A4 .  F4 D4  C4 | .  F#4 -   A4 C5  . C5  .  |
       B4 .  A#4 B4 .  G4 F4  D4 | .  E4  -   G4 Bb4 . Bb4 .  |
       A4 .  G#4 A4 .  C5 Eb5 C5 | D5 -   Bb4 F4 Db5 - Bb4 F4 |
       A4 C5 .   A4 G4 E4 C4  E4 | F4 -   .   .  .   . .   .  """,
)
STRUT_BASS = """
    F2 - A2 - C3 - C#3 - | D3  - C3 - A2  - F#2 - | G2 - B2 - D3 - B2 - | C3 - Bb2 - G2 - E2 - |
    F2 - G2 - A2 - F2  - | Bb2 - D3 - Db3 - Bb2 - | C3 - A2 - G2 - E2 - | F2 - A2  - C3 - C2 - """
HONKS = """
    . . . . . . . . | . . . . F#4 . F#4 . | . . . . . . . . | . . . . E4 . E4 . |
    . . . . . . . . | . . . . .   . .   . | . . . . . . . . | . . . A4 A4 . F4 - """
AVENUE = Theme(
    "A7 | A7 | Dm | Dm | G7 | G7 | Gm7 | C7",
    """E5 - -  C#5 A4 -   .  A4 | G4 A4 C#5 E5 G5  -  E5 . |
       F5 - -  D5  A4 -   .  .  | .  A4 C#5 D5 F5  E5 D5 . |
       D5 - -  B4  G4 -   .  G4 | F4 G4 B4  D5 F5  -  D5 . |
       F5 . F5 D5  .  Bb4 D5 -  | E5 .  C5  .  Bb4 .  G4 . """,
)
AVENUE_BASS = """
    A2 - C#3 - E3 - C#3 - | A2 - G2 - E2 - C#2 - | D2 - F2 - A2  - D3 - | D3 - C3  - A2 - F2 - |
    G2 - B2  - D3 - B2  - | G2 - F2 - D2 - F2  - | G2 - A2 - Bb2 - D3 - | C3 - Bb2 - G2 - E2 - """


def compose() -> Song:
    walking = Part(upright, 0.62)
    strut = (along(STRUT, STRUT_BASS, walking), along(STRUT, HONKS, Part(car_horn, 0.5, 0.65)))
    drums = (
        Drum(kick, 0.25, 0, "X......."),
        Drum(ride, 0.12, 0.45, "x...X.x."),
        Drum(hat, 0.14, -0.4, "....X..."),
        Drum(brush, 0.16, -0.1, "....X..."),
    )
    fill = Drum(snare, 0.22, -0.15, "x...x.X.x.".rjust(128, "."))
    verse = (Part(muted_trumpet, 0.85, 0.1), Part(bar_piano, 0.18, -0.45, "x . . x . . x ."))
    bridge = (Part(clarinet, 0.75, 0.15), Part(bar_piano, 0.2, -0.45, ". . x ."))
    shout = (*verse, Part(bar_piano, 0.3, 0.4, octave=1), Part(clarinet, 0.2, -0.2, octave=1))
    sections = (
        *strut,
        Section(STRUT, verse, drums),
        along(AVENUE, AVENUE_BASS, walking),
        Section(AVENUE, bridge, (*drums, fill)),
        *strut,
        Section(STRUT, shout, (*drums, Drum(snare, 0.16, 0.1, "....X..."))),
    )
    return Song(154, swing=0.32, reverb=0.12, sections=sections)
