"""Things to pick up or fight over: the `items` sheet."""

from tools.art.ink.picture import Picture
from tools.art.props.items import power_ups, treasure
from tools.art.props.items.diskette import draw_diskette, spinning_diskette
from tools.art.props.items.health_pack import hovering_health_pack
from tools.art.sheet import Reel, write_sheet

__all__ = ["bake", "draw_diskette"]


def clips() -> dict[str, Reel | Picture]:
    return {
        "health": hovering_health_pack(),
        "disk": spinning_diskette(),
        **power_ups.clips(),
        **treasure.clips(),
    }


def bake() -> None:
    write_sheet("items", clips())
