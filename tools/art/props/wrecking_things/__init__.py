"""The Roadworks' heavy plant, and the wall that it knocks down: the `things_wrecking` sheet."""

from tools.art.props.wrecking_things import demolition, vehicles
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_wrecking", gathered(demolition, vehicles))
