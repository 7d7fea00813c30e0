"""X-Corp's open-plan floor: rows of hypnotised staff under failing tubes, and the storm beyond."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.cubicles import fittings, open_plan
from tools.art.settings.office_block import room, staff, storm

OVERTIME = Mood(
    near="#608c94",
    far="#90e0b8",
    haze="#185858",
    mist=0.12,
    lighting=Lighting("#e8f0e8", "#50d8d0", "#f0ffc8", shadow=0.6, bloom=0.2, vignette=0.28),
)


def bake() -> None:
    workshop = Workshop("cubicles", OVERTIME)
    room.add_loops(workshop)
    staff.add_loops(workshop)
    back = [
        *storm.layers(workshop, open_plan.WINDOW.top, open_plan.WINDOW.bottom, (500, 140)),
        *open_plan.layers(workshop),
        *fittings.layers(workshop),
    ]
    workshop.write(back, [open_plan.clutter(workshop)], "carpet", depths=storm.DEPTHS)
