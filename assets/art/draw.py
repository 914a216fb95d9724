"""Redraws every sprite into assets/sprites. Run: python3 -B assets/art/draw.py"""

from pathlib import Path

import asteroids
import badges
import boards
import castle
import crossing_icon
import ducks
import effects
import frogs
import logo
import party
import river
import runner
import side_frogs
import trail_lands
import trail_props
import trail_traffic
import vehicles
import wardrobe
from svg import Sprite

SPRITES = Path(__file__).resolve().parent.parent / "sprites"


def write_group(group: str, sprites: list[Sprite]) -> None:
    folder = SPRITES / group
    folder.mkdir(parents=True, exist_ok=True)
    for sprite in sprites:
        (folder / f"{sprite.name}.svg").write_text(sprite.document(), "utf-8", newline="\n")
    print(f"{group}: {len(sprites)} sprites")


def main() -> None:
    scenery = boards.sprites() + effects.sprites() + crossing_icon.sprites()
    write_group("crossing", scenery + vehicles.sprites() + river.sprites())
    write_group("ducks", ducks.sprites())
    write_group("asteroids", asteroids.sprites())
    write_group("runner", runner.sprites())
    write_group("castle", castle.sprites())
    write_group("frogs", frogs.sprites() + side_frogs.sprites())
    write_group("party", party.sprites())
    write_group("ui", logo.sprites() + badges.sprites())

    trail = (trail_lands.groups(), trail_traffic.groups(), trail_props.groups())
    for part in (*trail, wardrobe.groups()):
        for group, sprites in part.items():
            write_group(group, sprites)


if __name__ == "__main__":
    main()
