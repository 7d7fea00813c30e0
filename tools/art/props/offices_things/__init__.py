"""The Offices' doors, furniture, hazards and breakables: the `things_offices` sheet."""

from tools.art.props.offices_things import breakables, cage, doors, fittings, hazards, walls
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_offices", gathered(doors, walls, fittings, hazards, breakables, cage))
