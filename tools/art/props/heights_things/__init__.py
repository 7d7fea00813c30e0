"""What is stood on and found in Monolith Heights: the `things_heights` sheet."""

from tools.art.props.heights_things import finds, structure
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_heights", gathered(structure, finds))
