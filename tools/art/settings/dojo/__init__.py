"""A programmer's garage made into a dojo, with its door rolled up on a moonlit garden."""

from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_HEIGHT
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.dojo import fittings, garden, room
from tools.art.settings.dojo.plan import LANTERN_LIGHT, SKIRTING, TOP, WIDTH


def bake() -> None:
    workshop = Workshop("dojo", LANTERN_LIGHT)
    fittings.add_loops(workshop)
    workshop.piece("wall", room.wall, Bounds(0, TOP, WIDTH, SKIRTING + 3))
    workshop.piece("floor", room.floor, Bounds(0, SKIRTING, WIDTH, SCREEN_HEIGHT))
    workshop.piece("fittings", fittings.draw, Bounds(0, TOP, WIDTH, SKIRTING + 42))
    back = [
        *garden.layers(workshop),
        layer("room", [("wall", 0), ("floor", 0)], period=WIDTH),
        layer("fittings", [("fittings", 0)], period=WIDTH),
        room.rafters(workshop),
    ]
    front = [room.cushions(workshop)]
    # The garden is seen only through the door, so it sinks with the room.
    workshop.write(back, front, "carpet", garden.SKY.zenith, {"rafters": 1.1}, sky_climb=1)
