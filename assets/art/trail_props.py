"""Trail's hazards, pickups, marks, tricks and gags, by the folder that holds them."""

import trail_conveyor
import trail_deaths
import trail_flood
import trail_footholds
import trail_ice
import trail_icon
import trail_marks
import trail_pickups
import trail_snakes
import trail_tricks
from svg import Sprite


def groups() -> dict[str, list[Sprite]]:
    everywhere = (trail_icon.sprites() + trail_footholds.sprites() + trail_pickups.sprites()
                  + trail_flood.sprites() + trail_marks.sprites() + trail_deaths.sprites())
    return {
        "trail": everywhere,
        "trail-tricks": trail_tricks.sprites(),
        "trail-marsh": trail_footholds.marsh(),
        "trail-desert": trail_snakes.sprites(),
        "trail-snow": trail_ice.sprites(),
        "trail-harbour": trail_conveyor.sprites(),
    }
