"""The shooting gallery's tune: a polka in F for fairground organ and tuba."""

from arrangement import Drum, Part, Section, Song, Theme
from instruments import bell, brass, calliope, marimba, tuba
from percussion import brush, kick, snare, woodblock
from songs import CRASH, FILL

POLKA = Theme(
    "F | F | C7 | C7 | F F7 | Bb G7 | F C7 | F",
    """C5 F5 A5  .  A5  G#5 A5  .  | F5 . D5  C5 -  . A4 C5 |
       E5 G5 Bb5 .  Bb5 A5  Bb5 .  | G5 . D5  C5 -  . D5 E5 |
       F5 A5 C6  .  C6  B5  C6  A5 | D6 . Bb5 F5 G5 - B5 .  |
       C6 .  A5  F5 G5  .   D5  E5 | F5 . C5  .  F5 . .  .  """,
)
TRIO = Theme(
    "Bb | Bb | F | D7 | Gm | F Dm | G7 | C7",
    """D5  -  -  C#5 D5 - F5 - | Bb5 - -  -   F5 . D5 . |
       C5  -  -  B4  C5 - F5 - | F#5 - A5 -   -  . D5 . |
       Bb5 -  -  A5  G5 - D5 - | A5  - -  G5  F5 - D5 - |
       B4  D5 F5 A5  G5 . F5 . | E5  . G5 Bb5 G5 . E5 . """,
)


def compose() -> Song:
    pah = Part(calliope, 0.17, -0.45, ". x")
    band = (Part(tuba, 0.7, 0, "R . F . R . F . | R . F . O . F ."), pah)
    drums = (Drum(kick, 0.4, 0, "X..."), Drum(brush, 0.17, 0.2, "..X."))
    clockwork = Drum(woodblock, 0.17, -0.6, "....x.......x.xx")
    roll = Drum(snare, 0.16, 0.2, "..x...x...x..xXx")
    organ = Part(calliope, 0.75, 0.15)
    chimes = Part(bell, 0.14, 0.55, octave=1)
    toys = (*band, Part(marimba, 0.72, 0.15), chimes)
    trio = (*band, Part(brass, 0.8, -0.1), Part(marimba, 0.22, 0.55, "1 3 2 3", octave=1))
    finale = (*band, organ, chimes, Part(brass, 0.35, -0.25, octave=-1))
    sections = (
        Section(POLKA, (*band, organ), (*drums, CRASH)),
        Section(POLKA, toys, (*drums, clockwork, FILL)),
        Section(TRIO, trio, (*drums, CRASH, FILL)),
        Section(POLKA, finale, (*drums, roll, CRASH)),
    )
    return Song(134, swing=0.06, reverb=0.15, sections=sections)
