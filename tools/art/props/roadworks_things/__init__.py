"""The Roadworks' walls, scaffold, hazards and breakables: the `things_roadworks` sheet."""

from tools.art.props.roadworks_things import breakables, hazards, walls
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_roadworks", gathered(walls, hazards, breakables))
