"""Everything that moves along one of Trail's lanes, gathered by folder."""

import trail_floats
import trail_floats_animals
import trail_traffic_desert
import trail_traffic_harbour
import trail_traffic_marsh
import trail_traffic_meadow
import trail_traffic_railway
import trail_traffic_snow
import trail_traffic_town
from svg import Sprite, poses
from trail_traffic_parts import shadow

# A fleet is two small vehicles, then three cars, then two long ones.
FLEETS = {
    "meadow": trail_traffic_meadow.fleet,
    "town": trail_traffic_town.fleet,
    "marsh": trail_traffic_marsh.fleet,
    "desert": trail_traffic_desert.fleet,
    "snow": trail_traffic_snow.fleet,
    "harbour": trail_traffic_harbour.fleet,
}


def _vehicles(kind: str, length: int, bodies: list[str]) -> list[Sprite]:
    return poses(kind, length + 32, 128, (shadow(length) + body for body in bodies))


def _land(land: str) -> list[Sprite]:
    fleet = FLEETS[land]()
    return (_vehicles("small", 80, fleet[:2]) + _vehicles("car", 112, fleet[2:5])
            + _vehicles("long", 192, fleet[5:]) + poses("raft", 288, 96, trail_floats.rafts(land)))


def groups() -> dict[str, list[Sprite]]:
    folders = {f"trail-{land}": _land(land) for land in FLEETS}
    folders["trail-town"] += trail_traffic_railway.sprites()
    folders["trail-harbour"] += poses("beam", 192, 96, [trail_traffic_harbour.beam()])
    return {"trail": trail_floats_animals.sprites(), **folders}
