"""Pits, walls, platforms and hazards: the `terrain` sheet."""

from tools.art.props.terrain import hazards, pits, platforms, vehicles, walls
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("terrain", gathered(pits, walls, vehicles, platforms, hazards))
