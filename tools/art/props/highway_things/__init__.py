"""What rides on the Superhighway's lorries, or overtakes them: the `things_highway` sheet."""

from tools.art.props.highway_things import fittings, loads, roadside, traffic
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_highway", gathered(fittings, loads, roadside, traffic))
