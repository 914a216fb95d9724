"""The snow's tune: a waltz in D for celesta and handbells. A borrowed G minor is the chill."""

from arrangement import Drum, Part, Section, Song
from instruments import flute, pad, pluck
from percussion import brush
from trail_instruments import celesta, handbell, upright
from trail_percussion import sleigh_bells
from trail_score import triple

HOOK = "A5 - - F#5 A5 D6 | C#6 - - - A5 - | B5 - - G5 B5 E6 | D6 - - - Bb5 -"
GLIDING = triple(
    "D | F#m | G | Gm | D | Bm | E7 | A7",
    f"{HOOK} | A5 - F#6 - D6 - | B5 - - C#6 D6 - | G#5 - B5 - E6 - | C#6 - - - . .",
)
TURNING = triple(
    "D | F#m | G | Gm | D | Em7 | A7 | D",
    f"{HOOK} | A5 - F#6 - D6 - | E6 - - D6 B5 - | G5 - A5 - C#6 - | D6 - - - . .",
)
FLAKES = "F#6 D6 B5 - B5 - | E6 C#6 A#5 - A#5 - | D6 B5 G5 - B5 - | A5 - - - F#5 -"
FALLING = triple(
    "Bm | F#7 | G | D | Em | D | C | F#7",
    f"{FLAKES} | G5 B5 E6 - E6 - | F#5 A5 D6 - D6 - | E6 - C6 - G5 - | F#5 - A#5 - C#6 -",
)
SETTLING = triple(
    "Bm | F#7 | G | D | Em | E7 | Asus4 | A7",
    f"{FLAKES} | G5 B5 E6 - E6 - | G#5 B5 D6 - E6 - | E6 - - - D6 - | C#6 - G5 - E5 -",
)


def compose() -> Song:
    band = (
        Part(upright, 0.55, 0, "R - - - . ."),
        Part(pluck, 0.24, -0.45, ". . x . x ."),
        Part(pad, 0.1, 0.3, "x - - - - -"),
    )
    drums = (Drum(sleigh_bells, 0.13, 0.5, "....X...x..."),)
    trotting = (
        Drum(sleigh_bells, 0.13, 0.5, "X...X.x.X.x."),
        Drum(brush, 0.08, -0.2, "....X...x..."),
    )
    verse = (*band, Part(celesta, 0.7, 0.1))
    bridge = (*band, Part(handbell, 0.6, 0.1, octave=-1), Part(celesta, 0.25, 0.45))
    ripple = Part(celesta, 0.1, -0.6, ". 1 2 3 4 3", octave=1)
    sections = (
        Section(GLIDING, verse, drums),
        Section(TURNING, (*verse, Part(flute, 0.24, -0.25, octave=-1)), drums),
        Section(FALLING, bridge, trotting),
        Section(SETTLING, (*bridge, ripple), trotting),
    )
    return Song(168, swing=0.0, reverb=0.3, sections=sections)
