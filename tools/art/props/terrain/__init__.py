"""Pits, walls, platforms and hazards: the `terrain` sheet."""

from tools.art.props.terrain import hazards, pits, platforms, vehicles, walls
from tools.art.sheet import write_sheet


def bake() -> None:
    families = (pits, walls, vehicles, platforms, hazards)
    write_sheet("terrain", {name: clip for each in families for name, clip in each.clips().items()})
