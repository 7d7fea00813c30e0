"""Dr. X's hall of green marble and gold, in which everything is a picture of Dr. X.

Its `regalia` serve the whole tower, and the props in it.
"""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.atrium import floor, hall, vanities
from tools.art.settings.atrium.polish import Sheen, mirrored_windows
from tools.art.settings.lift.outlook import beyond_windows

CANDLELIGHT = Mood(
    near="#6c8098",
    lighting=Lighting(
        "#f4ece4", "#58f0b0", "#ffd488", gloss=0.75, shadow=0.55, bloom=0.24, vignette=0.2
    ),
)
_SKY = ((0, "#0c1048"), (0.55, "#202474"), (1, "#7048a8"))
_WINDOW_SHEEN = Sheen("#7060e0", 148, 96, 0.36, panes=4)


def bake() -> None:
    workshop = Workshop("atrium", CANDLELIGHT)
    wall = hall.wall(workshop)
    back = [
        beyond_windows(workshop, _SKY, 270, floor.FLOOR_TOP, ("#443c90", "#14143c")),
        wall,
        vanities.portraits(workshop),
        floor.floor(workshop),
        mirrored_windows(workshop, _WINDOW_SHEEN, hall.WINDOW_X, floor.FLOOR_TOP + 9, wall),
        vanities.statue(workshop),
        hall.colonnade(workshop),
        vanities.lift_door(workshop),
        hall.chandeliers(workshop),
    ]
    depths = {"wall": 0.9, "portraits": 0.9, "statue": 0.9}
    workshop.write(back, [floor.velvet_rope(workshop)], "paving", depths=depths)
