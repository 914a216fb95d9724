"""The sprites of a party: its lobby, its emotes, its prizes and the controls that players hold."""

import party_controls
import party_emotes
import party_pond
import party_prizes
import party_stage
from svg import Sprite


def sprites() -> list[Sprite]:
    scenery = party_pond.sprites() + party_stage.sprites()
    return scenery + party_emotes.sprites() + party_prizes.sprites() + party_controls.sprites()
