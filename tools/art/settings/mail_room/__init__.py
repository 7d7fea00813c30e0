"""X-Corp's mail room: a basement of pigeonholes, brass tubes and undelivered parcels."""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.picture import Bounds
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.mail_room import depths, sorting
from tools.art.settings.office_block import room

SORTING_OFFICE = Mood(
    near="#887098",
    far="#e8b8a0",
    haze="#d07838",
    mist=0.3,
    lighting=Lighting("#ece0e0", "#9888ff", "#ffd080", gloss=0.2, bloom=0.22, vignette=0.32),
)
_ROW = 1920


def bake() -> None:
    workshop = Workshop("mail_room", SORTING_OFFICE)
    fittings = workshop.props(sorting.PROPS, Bounds(-180, room.CEILING, 180, room.BASE + 9))
    workshop.piece("lamp", sorting.lamp, Bounds(-45, room.CEILING, 45, 150))
    back = [
        *depths.layers(workshop),
        room.floor(workshop, ("#584858", "#686070"), sorting.concrete),
        layer("fittings", fittings, period=_ROW),
        layer("lamps", [("lamp", x) for x in sorting.LAMPS], period=room.FLOOR.right),
    ]
    front = room.silhouettes(workshop, sorting.HEAPS, 840, "#e89048", sorting.STRING)
    workshop.write(back, [front], "paving", depths={"vault": 0.12})
