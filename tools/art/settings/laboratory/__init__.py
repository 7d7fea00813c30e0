"""The laboratory where the virus is bred, with first light coming in at its windows."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.laboratory import floor, room, vats
from tools.art.settings.lift.outlook import beyond_windows

VAT_LIGHT = Mood(
    near="#54749c",
    lighting=Lighting(
        "#e8ecf4", "#ff70b0", "#b0ff98", gloss=0.6, shadow=0.55, bloom=0.17, vignette=0.2
    ),
)
_SKY = ((0, "#0c1040"), (0.45, "#2c2070"), (0.78, "#8c2c80"), (1, "#f06870"))


def bake() -> None:
    workshop = Workshop("laboratory", VAT_LIGHT)
    back = [
        beyond_windows(workshop, _SKY, 282, floor.FLOOR_TOP, ("#602c74", "#181440")),
        room.wall(workshop),
        floor.floor(workshop),
        room.consoles(workshop),
        *room.production_line(workshop),
        vats.vats(workshop),
    ]
    depths = {"wall": 1, "consoles": 1, "vats": 1}
    workshop.write(back, [floor.glassware(workshop)], "metal", depths=depths)
