"""The platformer's tune: a march in G for trumpet, fife and drums."""

from arrangement import Drum, Part, Section, Song, Theme
from instruments import bell, brass, flute, pluck, tuba
from percussion import kick, snare, timpani
from songs import CRASH, FILL, STRINGS

MARCH = Theme(
    "G | C G | Em | F D | G | C Am | G D7 | G",
    """D5 -  G5 -  -  A5 B5  -  | E5 - G5 E5 D5  - B4 . |
       E5 -  G5 -  -  A5 B5  G5 | A5 - F5 A5 F#5 - D5 . |
       D5 -  G5 -  -  A5 B5  -  | C6 - G5 C6 A5  - E5 . |
       D5 G5 B5 G5 A5 -  F#5 D5 | G5 - .  G5 G5  - .  . """,
)
VALLEY = Theme(
    "Em | Bm | C | G | Eb | Bb | C A7 | Dsus4 D7",
    """B4  - -  E5 G5  - F#5 E5 | F#5 - -  D5 B4  - -  . |
       C5  - -  E5 A5  - G5  E5 | D5  - -  -  -   - .  . |
       Eb5 - -  G5 Bb5 - A5  G5 | F5  - -  D5 Bb4 - D5 - |
       E5  - G5 E5 A5  - E5  G5 | A5  - G5 -  F#5 - .  . """,
)


def compose() -> Song:
    tread = Part(tuba, 0.5, 0, "R - F . R - F .")
    band = (tread, Part(brass, 0.17, -0.45, ". . x . . x x ."))
    cadence = Drum(snare, 0.2, 0.25, "X...X.x.X...X.x.X...X.x.X.x.X.x.")
    drums = (Drum(kick, 0.45, 0, "X......."), cadence)
    # Only in the bars whose chord is G, to which the drum is tuned.
    boom = Drum(timpani, 0.4, -0.2, "X".ljust(64, ".") + "X".ljust(48, ".") + "X.....x.X.......")
    trumpet = Part(brass, 0.85, 0.1)
    harp = Part(pluck, 0.3, 0.55, "1 2 3 4", octave=1)
    chimes = Part(bell, 0.15, 0.5, octave=1)
    valley = (Part(tuba, 0.4, 0, "R - - - R - F -"), Part(flute, 0.72, 0.1), harp, STRINGS)
    finale = (*band, trumpet, Part(brass, 0.35, -0.25, octave=-1), chimes, STRINGS)
    sections = (
        Section(MARCH, (*band, trumpet), (*drums, boom, CRASH)),
        Section(MARCH, (*band, Part(flute, 0.65, 0.1), chimes, harp), drums),
        Section(VALLEY, valley, (drums[0], Drum(snare, 0.14, 0.25, "....x.......x.x."), FILL)),
        Section(MARCH, finale, (*drums, boom, CRASH)),
    )
    # A third of an eighth late makes triplets: the lilt of a march in six-eight.
    return Song(124, swing=1 / 3, reverb=0.18, sections=sections)
