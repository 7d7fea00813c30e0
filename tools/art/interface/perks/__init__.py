"""Survival's perk icons, large and small: the `perks` sheet."""

from functools import partial

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.ink.picture import render
from tools.art.interface.badges.mounts import setting
from tools.art.interface.perks import blows, supplies
from tools.art.props.effects.materials import Sketch
from tools.art.props.effects.timing import around
from tools.art.sheet import write_sheet

_SCALES = {"": 1.9, "_small": 0.46}
_ENAMELS = (
    (blows.EMBLEMS, Tone("#b0285c", "#5c1444", "#e8587c")),
    (supplies.STANDING, Tone("#2c58b8", "#1c2468", "#4c9cf0")),
    (supplies.REPEATING, Tone("#1c8c6c", "#104850", "#48cc90")),
)


def _icon(emblem: Sketch, enamel: Tone, pen: Pen) -> None:
    setting(pen, ellipse(0, 0, 50), GOLD, enamel, inset=0.87)
    emblem(pen)


def bake() -> None:
    icons = {
        emblem.__name__ + size: render(partial(_icon, emblem, enamel), around(58), scale, 4)
        for emblems, enamel in _ENAMELS
        for emblem in emblems
        for size, scale in _SCALES.items()
    }
    write_sheet("perks", icons)
