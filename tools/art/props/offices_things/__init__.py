"""The Offices' doors, furniture, hazards and breakables: the `things_offices` sheet."""

from tools.art.ink.picture import Picture
from tools.art.props.offices_things import breakables, cage, doors, fittings, hazards, walls
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    clips: dict[str, Reel | Picture] = {}
    for family in (doors, walls, fittings, hazards, breakables, cage):
        clips.update(family.clips())
    write_sheet("things_offices", clips)
