"""The vans, doors and holes that enemies come out of: the `entrances` sheet."""

from tools.art.props.entrances import booths, bush, holes, indoors, van
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("entrances", gathered(van, booths, bush, holes, indoors))
