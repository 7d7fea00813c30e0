"""The Mall's escalators, displays, machines and wares: the `things_mall` sheet."""

from tools.art.props.mall_things import booths, displays, fittings, hazards, machines, trolleys
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_mall", gathered(fittings, displays, machines, trolleys, booths, hazards))
