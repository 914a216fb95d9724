#!/usr/bin/python3
"""Synthesises Hopline's sounds and music. Needs numpy and oggenc (vorbis-tools)."""

import argparse
from pathlib import Path

import crossing
import ui
from arrangement import render
from mastering import master_effect, master_music, write_ogg
from songs import SONGS

EFFECT_QUALITY = 6
# Low enough to keep every tune under 700 kB.
MUSIC_QUALITY = 2


def make_effects(folder: Path) -> None:
    for group, effects in (("crossing", crossing.EFFECTS), ("ui", ui.EFFECTS)):
        for name, (synthesise, trim_db) in effects.items():
            sound = master_effect(synthesise(), trim_db)
            write_ogg(folder / group / f"{name}.ogg", sound, EFFECT_QUALITY)


def make_music(folder: Path) -> None:
    for name, compose in SONGS.items():
        write_ogg(folder / "music" / f"{name}.ogg", master_music(render(compose())), MUSIC_QUALITY)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("effects", "music"), help="skip the other kind")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path(__file__).resolve().parent.parent,
        help="folder to write to (default: assets/sounds)",
    )
    arguments = parser.parse_args()
    if arguments.only != "music":
        make_effects(arguments.output)
    if arguments.only != "effects":
        make_music(arguments.output)


if __name__ == "__main__":
    main()
