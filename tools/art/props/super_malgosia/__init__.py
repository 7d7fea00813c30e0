"""What the Kitchen Sink, Malgosia's super, puts on the screen besides her."""

from tools.art.props.super_malgosia import panel, rain, sink
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("super_malgosia", gathered(panel, rain, sink), "effects")
