"""Things in the street to break or to use: the `props` sheet."""

from tools.art.props.furniture import breakables, machines, ornaments
from tools.art.sheet import write_sheet


def bake() -> None:
    families = (breakables, ornaments, machines)
    write_sheet("props", {name: clip for each in families for name, clip in each.clips().items()})
