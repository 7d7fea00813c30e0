"""The X-Corp lobby in lockdown: marble, brass and red alarm lamps, from the doors to the lifts."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.lobby import fittings, hall
from tools.art.settings.office_block import room, storm


def bake() -> None:
    workshop = Workshop("lobby")
    room.add_alarm(workshop)
    back = [
        *storm.layers(workshop, hall.WINDOW.top, hall.WINDOW.bottom, (560, 120)),
        *hall.layers(workshop),
        *fittings.layers(workshop),
    ]
    workshop.write(back, [hall.ropes(workshop)], "paving")
