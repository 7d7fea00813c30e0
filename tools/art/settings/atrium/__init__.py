"""Dr. X's hall of green marble and gold, in which everything is a picture of Dr. X.

Its `regalia` serve the whole tower, and the props in it.
"""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.atrium import floor, hall, vanities
from tools.art.settings.lift.outlook import beyond_windows

_SKY = ((0, "#141444"), (0.6, "#2c3478"), (1, "#7c5c9c"))


def bake() -> None:
    workshop = Workshop("atrium")
    back = [
        beyond_windows(workshop, _SKY, 270, floor.FLOOR_TOP, ("#4c4488", "#1c1c48")),
        hall.wall(workshop),
        vanities.portraits(workshop),
        vanities.statue(workshop),
        *hall.colonnade(workshop),
        vanities.lift_door(workshop),
        floor.floor(workshop),
    ]
    workshop.write(back, [floor.velvet_rope(workshop)], "carpet")
