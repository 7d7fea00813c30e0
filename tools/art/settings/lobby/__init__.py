"""The X-Corp lobby in lockdown: marble, brass and red alarm lamps, from the doors to the lifts."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.lobby import fittings, hall
from tools.art.settings.office_block import room, storm

LOCKDOWN = Mood(
    near="#9478a4",
    far="#c8b0d8",
    haze="#302868",
    mist=0.1,
    lighting=Lighting(
        "#f4e4ec", "#68a8ff", "#ffd088", gloss=0.7, shadow=0.5, bloom=0.24, vignette=0.28
    ),
)


def bake() -> None:
    workshop = Workshop("lobby", LOCKDOWN)
    room.add_loops(workshop)
    back = [
        *storm.layers(workshop, hall.WINDOW.top, hall.WINDOW.bottom, (560, 150)),
        *hall.layers(workshop),
        *fittings.layers(workshop),
    ]
    workshop.write(back, [hall.ropes(workshop)], "paving", depths=storm.DEPTHS)
