"""X-Corp's server room: cold aisles of blinking racks, ending at the machine where Root lives."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.office_block import room, storm
from tools.art.settings.server_room import aisles, machines


def bake() -> None:
    workshop = Workshop("server_room")
    room.add_alarm(workshop)
    back = [
        *storm.layers(workshop, aisles.WINDOW.top, aisles.WINDOW.bottom, (800, 126)),
        *aisles.layers(workshop),
        *machines.layers(workshop),
    ]
    workshop.write(back, [aisles.loose_cables(workshop)], "metal")
