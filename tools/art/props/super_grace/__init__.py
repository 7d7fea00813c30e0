"""What fills the screen during Grace's super, Power Cycle."""

from tools.art.props.super_grace.machine_room import blast, finish
from tools.art.props.super_grace.panel import panel
from tools.art.sheet import write_sheet


def bake() -> None:
    write_sheet("super_grace", {"panel": panel(), "blast": blast(), "finish": finish()}, "effects")
