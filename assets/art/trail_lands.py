"""The ground and scenery of Trail's six lands."""

import trail_desert
import trail_harbour
import trail_marsh
import trail_meadow
import trail_snow
import trail_town
from svg import Sprite


def groups() -> dict[str, list[Sprite]]:
    return {
        "trail-meadow": trail_meadow.sprites(),
        "trail-town": trail_town.sprites(),
        "trail-marsh": trail_marsh.sprites(),
        "trail-desert": trail_desert.sprites(),
        "trail-snow": trail_snow.sprites(),
        "trail-harbour": trail_harbour.sprites(),
    }
