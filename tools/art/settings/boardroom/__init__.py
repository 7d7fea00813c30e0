"""X-Corp's boardroom: walnut and velvet, and tall windows full of storm.

Its chandeliers and its table are set pieces, so that the lights can go.
"""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_WIDTH
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.boardroom import panelling
from tools.art.settings.office_block import room, storm

AFTER_HOURS = Mood(
    near="#a888a8",
    far="#ffffff",
    haze="#4878e0",
    mist=0.2,
    lighting=Lighting("#e4dcf4", "#68b0ff", "#ffd8a0", gloss=0.55, bloom=0.26, vignette=0.34),
)


def bake() -> None:
    workshop = Workshop("boardroom", AFTER_HOURS)
    room.add_loops(workshop)
    workshop.piece("way_in", panelling.way_in, Bounds(0, room.CEILING, 300, room.BASE + 9))
    workshop.piece("way_out", panelling.way_out, Bounds(-390, room.CEILING, 0, room.BASE + 9))
    bay = Bounds(0, room.CEILING, panelling.BAY, room.BASE)
    back = [
        *storm.layers(workshop, 0, panelling.WINDOW.bottom, (690, 120)),
        room.floor(workshop, ("#40284c", "#34204c"), panelling.marble),
        workshop.strip("bay", panelling.bay, bay, 1),
        layer("way_in", [("way_in", 0)]),
        layer("way_out", [("way_out", SCREEN_WIDTH)], anchor="end"),
    ]
    front = room.silhouettes(workshop, panelling.CHAIR_BACKS, 720, "#6890f0", panelling.PIPING)
    workshop.write(back, [front], "paving", depths=storm.DEPTHS)
