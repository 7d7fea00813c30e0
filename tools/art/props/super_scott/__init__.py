"""What fills the screen during Scott's super, the Force Push."""

from tools.art.props.super_scott import blast, finish, panel
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("super_scott", gathered(panel, blast, finish), "effects")
