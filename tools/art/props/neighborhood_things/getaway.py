"""X-Corp's van, with Dr. X leaning out of the cab."""

from dataclasses import replace

from tools.art.cast.dr_x.head import draw_head
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.entrances import van
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

_BOUNCE_TICKS = 8


def _van(pen: Pen) -> None:
    van.draw_shut(pen)
    with finished(pen), pen.at((112, -180), 8, 0.52):
        draw_head(pen, "grin")


def clips() -> dict[str, Reel | Picture]:
    parked = render(_van, Bounds(-216, -316, 238, 20), density=BROAD).trimmed()
    x, y = parked.origin
    bumped = replace(parked, origin=(x, y + 4))
    return {"getaway_van": parked, "getaway_van_drives": Reel([parked, bumped], _BOUNCE_TICKS)}
