"""X-Corp's server room: cold aisles of blinking racks, ending at the machine where Root lives."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.office_block import room, storm
from tools.art.settings.server_room import aisles, machines

COLD_AISLE = Mood(
    near="#7078b4",
    far="#a898e0",
    haze="#302878",
    mist=0.14,
    lighting=Lighting(
        "#e0e4fc", "#b878ff", "#90fff0", gloss=0.45, shadow=0.5, bloom=0.26, vignette=0.3
    ),
)


def bake() -> None:
    workshop = Workshop("server_room", COLD_AISLE)
    room.add_loops(workshop)
    back = [
        *storm.layers(workshop, aisles.WINDOW.top, aisles.WINDOW.bottom, (800, 126)),
        *aisles.layers(workshop),
        *machines.layers(workshop),
    ]
    workshop.write(back, [aisles.loose_cables(workshop)], "metal", depths=storm.DEPTHS)
