"""Number 404, cut away: its front garden, hall, living room, kitchen and back garden.

Its two end walls, its front and its family can change, so the level brings them.
"""

from tools.art.ink.picture import Bounds
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.house import hall, kitchen, living_room, outdoors, shell
from tools.art.settings.house.plan import CEILING, EVENING, NEAR_EDGE, PLOT

ROOMS = {"hall": hall, "living_room": living_room, "kitchen": kitchen}


def bake() -> None:
    workshop = Workshop("house", EVENING)
    living_room.add_loops(workshop)
    kitchen.add_loops(workshop)
    for name, room in ROOMS.items():
        left, right = room.SPAN
        workshop.piece(name, room.draw, Bounds(left - 24, CEILING - 9, right + 150, NEAR_EDGE + 6))
    back = [
        *outdoors.layers(workshop),
        layer("rooms", [(name, 0) for name in ROOMS], period=PLOT),
        shell.roof(workshop),
    ]
    workshop.write(back, [shell.footings(workshop)], "carpet", outdoors.SKY.zenith)
