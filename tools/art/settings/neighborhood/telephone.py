"""Telephone poles and their wires, with birds perched on them."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import wildlife
from tools.art.scenery.easel import Easel, Wash
from tools.art.scenery.foliage import BARK
from tools.art.scenery.workshop import Spot, Workshop, layer
from tools.art.settings.neighborhood.houses import GROUND

POLE_SPACING = 840
WIRE_SAG = 46


def telephone_line(workshop: Workshop, wash: Wash = None, foot: float = GROUND) -> Layer:
    workshop.loop("perched_bird", wildlife.perched_bird(NIGHT))
    workshop.piece("pole", partial(_pole, foot=foot), Bounds(-30, 105, 30, foot + 1), wash)
    workshop.piece("wires", _wires, Bounds(0, 120, POLE_SPACING, 216), wash)
    poles = [470 + index * POLE_SPACING for index in range(3)]
    perches = [(poles[0], 54), (poles[0], 70), (poles[0], 98), (poles[1], 400), (poles[1], 418)]
    spots: list[Spot] = [
        *((piece, x) for piece in ("wires", "pole") for x in poles),
        *(("perched_bird", pole + x, _wire_height(131, x)) for pole, x in perches),
    ]
    return layer("telephone line", spots, 0.55, period=3 * POLE_SPACING)


def _wire_height(at_poles: float, x: float) -> float:
    along = x / POLE_SPACING
    return at_poles + 4 * WIRE_SAG * along * (1 - along)


def _wires(easel: Easel) -> None:
    for y in (131, 140, 153):
        wire = [(x, _wire_height(y, x)) for x in range(0, POLE_SPACING + 1, 20)]
        easel.stroke(wire, 1, NIGHT, closed=False)


def _pole(easel: Easel, foot: float) -> None:
    easel.box(-3, 120, 6, foot - 120, BARK, edge=0)
    for y, half in ((131, 22), (152, 18)):
        easel.box(-half, y, half * 2, 4, BARK, edge=0)
        for x in np.linspace(3 - half, half - 3, 4):
            easel.fill(ellipse(x, y - 1.5, 1.5, 2.5), BARK)
    easel.box(3, 166, 12, 20, "#4a3058")
    easel.line((3, 122), (3, 162), 1, "#ff9a80")
