#!/usr/bin/python3
"""Synthesises Hopline's sounds and music. Needs numpy and oggenc (vorbis-tools)."""

import argparse
from fnmatch import fnmatch
from pathlib import Path

import asteroids
import castle
import crossing
import ducks
import party
import runner
import song_asteroids
import song_castle
import song_desert
import song_ducks
import song_harbour
import song_marsh
import song_meadow
import song_runner
import song_snow
import song_town
import songs
import trail
import trail_lands
import trail_late
import trail_tricks
import ui
from arrangement import render
from mastering import master_effect, master_music, write_ogg

EFFECT_QUALITY = 6
QUALITY_BY_GROUP = {
    "party": 3,  # Phones fetch these on top of a game's own.
    "trail": 5,  # These are fetched before the first hop, and must gzip to 14 kB together.
}
# Low enough to keep every tune under 700 kB.
MUSIC_QUALITY = 2

EFFECTS = {
    "asteroids": asteroids.EFFECTS,
    "castle": castle.EFFECTS,
    "crossing": crossing.EFFECTS,
    "crossing-late": crossing.LATE_EFFECTS,
    "ducks": ducks.EFFECTS,
    "party": party.EFFECTS,
    "runner": runner.EFFECTS,
    "trail": trail.EFFECTS,
    "trail-late": trail_late.EFFECTS,
    "trail-tricks": trail_tricks.EFFECTS,
    **trail_lands.EFFECTS_BY_FOLDER,
    "ui": ui.EFFECTS,
}
SONGS = {
    **songs.SONGS,
    "asteroids": song_asteroids.compose,
    "castle": song_castle.compose,
    "ducks": song_ducks.compose,
    "runner": song_runner.compose,
    "trail-desert": song_desert.compose,
    "trail-harbour": song_harbour.compose,
    "trail-marsh": song_marsh.compose,
    "trail-meadow": song_meadow.compose,
    "trail-snow": song_snow.compose,
    "trail-town": song_town.compose,
}


def make_effects(folder: Path, pattern: str) -> None:
    for group, effects in EFFECTS.items():
        for name, (synthesise, trim_db) in effects.items():
            if fnmatch(f"{group}/{name}", pattern):
                sound = master_effect(synthesise(), trim_db)
                quality = QUALITY_BY_GROUP.get(group, EFFECT_QUALITY)
                write_ogg(folder / group / f"{name}.ogg", sound, quality)


def make_music(folder: Path, pattern: str) -> None:
    for name, compose in SONGS.items():
        if fnmatch(f"music/{name}", pattern):
            sound = master_music(render(compose()))
            write_ogg(folder / "music" / f"{name}.ogg", sound, MUSIC_QUALITY)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("effects", "music"), help="skip the other kind")
    parser.add_argument("--match", default="*", help="make only these, as in 'castle/*'")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path(__file__).resolve().parent.parent,
        help="folder to write to (default: assets/sounds)",
    )
    arguments = parser.parse_args()
    if arguments.only != "music":
        make_effects(arguments.output, arguments.match)
    if arguments.only != "effects":
        make_music(arguments.output, arguments.match)


if __name__ == "__main__":
    main()
