"""What guards and furnishes Dr. X's tower: the `things_tower` sheet."""

from tools.art.props.tower_things import fittings, lasers, shaft, valuables
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_tower", gathered(shaft, fittings, lasers, valuables))
