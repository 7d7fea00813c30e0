"""What is found inside the Disk: the `things_disk` sheet."""

from tools.art.ink.picture import Picture
from tools.art.props.disk_things import files, ground, hazards, set_pieces, ways_in, weapons
from tools.art.sheet import Reel, gathered, write_sheet


def clips() -> dict[str, Reel | Picture]:
    return gathered(ground, files, hazards, ways_in, weapons, set_pieces)


def bake() -> None:
    write_sheet("things_disk", clips())
