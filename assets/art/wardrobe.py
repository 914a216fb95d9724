"""What players buy with coins, by folder. A frog has its own, which a browser fetches when needed."""

import frogs
import side_frogs
import wardrobe_hats
import wardrobe_icons
import wardrobe_trails
from svg import Sprite
from wardrobe_cast import RARE_CAST


def groups() -> dict[str, list[Sprite]]:
    faces = [made for frog in RARE_CAST for made in frogs.face_sprites(frog)]
    bodies = {
        f"frog-{frog.name}": frogs.top_sprites(frog) + side_frogs.side_sprites(frog)
        for frog in RARE_CAST
    }
    return bodies | {
        "hats": wardrobe_hats.sprites(),
        "trails": wardrobe_trails.particles(),
        "wardrobe": faces + wardrobe_trails.icons() + wardrobe_icons.sprites(),
    }
