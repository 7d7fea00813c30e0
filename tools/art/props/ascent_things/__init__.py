"""What is met on the way up the Tower, by the lift and the laboratory: `things_ascent`."""

from tools.art.props.ascent_things import finds, lift, race
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_ascent", gathered(lift, race, finds))
