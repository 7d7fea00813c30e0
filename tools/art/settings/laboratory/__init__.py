"""The laboratory where the virus is bred, with first light coming in at its windows."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.laboratory import floor, room, vats
from tools.art.settings.lift.outlook import beyond_windows

_SKY = ((0, "#242868"), (0.45, "#68489c"), (0.8, "#e87890"), (1, "#ffc088"))


def bake() -> None:
    workshop = Workshop("laboratory")
    back = [
        beyond_windows(workshop, _SKY, 282, floor.FLOOR_TOP, ("#c0749c", "#483878")),
        *room.backdrop(workshop),
        vats.vats(workshop),
        *room.production_line(workshop),
        floor.floor(workshop),
    ]
    workshop.write(back, [floor.glassware(workshop)], "metal")
