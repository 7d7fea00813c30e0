"""What guards and furnishes Dr. X's tower: the `things_tower` sheet."""

from tools.art.props.tower_things import fittings, lasers, shaft, valuables
from tools.art.sheet import write_sheet


def bake() -> None:
    families = (shaft, fittings, lasers, valuables)
    clips = {name: clip for each in families for name, clip in each.clips().items()}
    write_sheet("things_tower", clips)
