"""Things to pick up or fight over: the health pack and the virus diskette."""

from tools.art.props.items.diskette import draw_diskette, spinning_diskette
from tools.art.props.items.health_pack import hovering_health_pack
from tools.art.sheet import write_sheet

__all__ = ["bake", "draw_diskette"]


def bake() -> None:
    write_sheet("items", {"health": hovering_health_pack(), "disk": spinning_diskette()})
