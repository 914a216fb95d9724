"""The harbour's tune: a slow night shanty in A minor. The concertina calls and the crew replies."""

from arrangement import Drum, Part, Section, Song, Theme
from instruments import bass, pluck, tuba
from percussion import brush
from trail_instruments import concertina, crew, handbell
from trail_percussion import boot, surf, tambourine
from trail_score import along

HAULING = Theme(
    "Am | D Am | C G | F G Am Am | Am | D Am | C G | Am Em Am Am",
    """A4 - A4 C5 E5 - D5 C5 | D5 - F#5 - E5 - - .  |
       E5 - G5 E5 D5 - B4 G4 | C5 - B4  - A4 - - .  |
       A4 - A4 C5 E5 - D5 C5 | D5 - F#5 - A5 - - G5 |
       E5 - G5 E5 D5 - B4 G4 | A4 - G4  - A4 - - .  """,
)
HEAVE_HO = """
    . . . . . . . . | F#3 - A3 - A3 - - . | . . . . . . . . | F3 - G3 - A3 - - . |
    . . . . . . . . | F#3 - A3 - C4 - - . | . . . . . . . . | C4 - B3 - A3 - - . """
LANTERNS = Theme(
    "C | G | F | Em | F | C | Dm | Esus4 E7",
    """G5 -  -  E5 G5 - C5 -  | D5 - -  B4 G4  - .  G4 |
       A4 C5 F5 -  E5 - D5 C5 | B4 - E5 -  E5  - -  .  |
       A5 -  -  F5 A5 - C5 -  | G5 - -  E5 C5  - .  C5 |
       D5 E5 F5 -  E5 - D5 A4 | B4 - -  -  G#4 - E4 .  """,
)
HUMMING = """
    E3 - - - G3 - - - | G3 - - - B3 - - . | A3 - - - C4 - - - | B3 - - - G3  - - . |
    A3 - - - F3 - - - | G3 - - - E3 - - . | F3 - - - A3 - - - | A3 - - - G#3 - - . """


def compose() -> Song:
    drums = (
        Drum(boot, 0.7, 0, "X.......x......."),
        Drum(brush, 0.16, 0.2, "....X..."),
        Drum(surf, 0.055, -0.6, "X".ljust(64, ".")),
        Drum(surf, 0.055, 0.6, "X".ljust(32, ".").rjust(64, ".")),
    )
    chains = Drum(tambourine, 0.18, 0.5, "....x.......X.x.")
    tune = Part(concertina, 0.72, 0.1)
    buoy = Part(handbell, 0.24, 0.65, ". " * 30 + "F -", octave=2)
    verse = (tune, buoy, Part(bass, 0.42, 0, "R - R ."), Part(pluck, 0.17, -0.45, ". x"))
    foghorn = Part(tuba, 0.4, 0, "R - - . R - - .")
    bridge = (tune, buoy, foghorn, Part(pluck, 0.3, -0.45, "1 2 3 4 3 2 3 2"))
    sections = (
        along(HAULING, HEAVE_HO, Part(crew, 0.6, -0.25)),
        Section(HAULING, verse, drums),
        along(LANTERNS, HUMMING, Part(crew, 0.35, -0.25)),
        Section(LANTERNS, bridge, (*drums, chains)),
    )
    return Song(98, swing=0.22, reverb=0.27, sections=sections)
