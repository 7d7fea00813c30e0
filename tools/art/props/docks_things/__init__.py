"""What stands, hangs, rolls and is swung at the Docks: the `things_docks` sheet."""

from tools.art.props.docks_things import cargo, doors, freight, hazards, tackle, water
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_docks", gathered(freight, water, doors, cargo, hazards, tackle))
