"""The Boardroom's meeting, and what lights the offices in the dark: the `things_meeting` sheet."""

from tools.art.props.meeting_things import board, lights
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_meeting", gathered(board, lights))
