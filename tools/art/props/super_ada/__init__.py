"""What fills the screen during Ada's super, Multithreading."""

from tools.art.props.super_ada.panel import panel
from tools.art.props.super_ada.threads import blast, finish
from tools.art.sheet import write_sheet


def bake() -> None:
    write_sheet("super_ada", {"panel": panel(), "blast": blast(), "finish": finish()}, "effects")
