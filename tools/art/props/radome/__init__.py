"""The dome over Dr. X's last stand, and the hands that tear it off: the `radome` sheet."""

from tools.art.props.radome import dome, tearing
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("radome", gathered(dome, tearing), "scenery")
