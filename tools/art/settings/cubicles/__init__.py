"""X-Corp's open-plan floor: rows of hypnotised staff under failing tubes, and the storm beyond."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.cubicles import fittings, open_plan
from tools.art.settings.office_block import room, staff, storm


def bake() -> None:
    workshop = Workshop("cubicles")
    room.add_alarm(workshop)
    staff.add_loops(workshop)
    back = [
        *storm.layers(workshop, open_plan.WINDOW.top, open_plan.WINDOW.bottom, (500, 140)),
        *open_plan.layers(workshop),
        *fittings.layers(workshop),
    ]
    workshop.write(back, [open_plan.clutter(workshop)], "carpet")
