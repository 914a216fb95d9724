"""The desert's tune: a gallop in E minor for baritone guitar, jaw harp and a whistler.

A gallop needs sixteenths, so it is written at twice its tempo: a bar here is two beats.
"""

from arrangement import Drum, Part, Section, Song, Theme
from instruments import bass, brass, twang
from percussion import hoof, kick, snare
from trail_instruments import baritone, jaw_harp, whistling
from trail_percussion import rattlesnake, whip

TEMPO = 132

HOOK = """E4 . E4 E4 B4 - - - | A4  B4 A4  G4 E4 - - - |
          G4 . G4 G4 D5 - - - | C#5 D5 C#5 B4 A4 - - - """
RIDING_OUT = Theme(
    "Em | Em | G | A | Em | Em | F | B7",
    f"""{HOOK} | E4 . E4 E4 B4 - -  - | A4 B4 A4 G4 E4 - G4 - |
                 F4 - -  -  A4 - C5 - | B4 -  -  -  -  - .  . """,
)
RIDING_HOME = Theme(
    "Em | Em | G | A | C | F | B7 | Em",
    f"""{HOOK} | E5  . E5 E5 C5 - G4  - | F4 . A4 A4 C5 - A4 - |
                 F#4 - B4 -  A4 - D#4 - | E4 - -  -  -  - .  . """,
)
CALL = """C6 - - - - - B5 A5 | E5 - - - - - A5 - |
          B5 - - - - - A5 G5 | E5 - - - - - .  . """
MESA = Theme(
    "Am | Am | Em | Em | C | D | G | E7",
    f"""{CALL} | G5 - - - C6 - E6 - | D6  - - - A5 - F#5 - |
                 B5 - - - -  - G5 - | G#5 - - - B5 - -   . """,
)
MIRAGE = Theme(
    "Am | Am | Em | Em | F | F | Bsus4 | B7",
    f"""{CALL} | F5 - - - A5 - C6  - | F6  - - - C6 - A5 - |
                 B5 - - - -  - F#5 - | D#5 - - - -  - .  . """,
)


def compose() -> Song:
    band = (Part(bass, 0.5, 0, "R - . . F - . ."), Part(twang, 0.14, -0.45, "x . x x"))
    drums = (Drum(kick, 0.42, 0, "X......."), Drum(hoof, 0.38, 0.5, "X...x.x."))
    snake = Drum(rattlesnake, 0.16, -0.6, "X".ljust(16, ".").rjust(128, "."))
    crack = Drum(whip, 0.65, 0.3, "X...".rjust(64, "."))
    busy = (*drums, crack, Drum(snare, 0.14, -0.1, "x...x.x.X...x.x."))
    harp = Part(jaw_harp, 0.42, 0.6, ". . . . O - - -")
    verse = (*band, Part(baritone, 0.85, 0.1), Part(baritone, 0.45, -0.15, octave=-1), harp)
    bridge = (*band, Part(whistling, 0.74, 0.1), Part(baritone, 0.26, -0.2, "1 - 2 - 3 - 2 -"))
    sections = (
        Section(RIDING_OUT, verse, (*drums, crack, snake)),
        Section(RIDING_HOME, verse, busy),
        Section(MESA, bridge, drums),
        Section(MIRAGE, (*bridge, Part(brass, 0.25, -0.3, octave=-1)), (*busy, snake)),
        Section(RIDING_HOME, (*verse, Part(whistling, 0.25, 0.3, octave=1)), busy),
    )
    return Song(2 * TEMPO, swing=0.0, reverb=0.2, sections=sections)
