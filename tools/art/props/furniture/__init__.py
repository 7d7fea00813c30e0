"""Things in the street to break or to use: the `props` sheet."""

from tools.art.props.furniture import breakables, machines, ornaments
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("props", gathered(breakables, ornaments, machines))
