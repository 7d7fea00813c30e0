"""The park's railings and gateways, which stand at the back of the path."""

import numpy as np

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.scenery import foliage
from tools.art.scenery.easel import RIM_LIGHT, Easel
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted, notice, raised
from tools.art.settings.neighborhood.plan import FRONTAGE, LAMPLIGHT

IRON = "#1c2440"
GILT = "#f0c060"
STONE = Tone("#9484a4", "#605078", "#d8b4c8")
HALF = 138
"""From the middle of a gateway to the middle of each pillar."""


def railing(easel: Easel, left: float, right: float) -> None:
    for x in np.arange(left + 6, right, 12):
        easel.line((x, 366), (x, 286), 2.2, IRON)
        easel.fill([(x - 3, 287), (x, 276), (x + 3, 287)], "#a88048")
        easel.stroke(ellipse(x + 6, 301, 4.5), 1, IRON)
    for y in (295, 307):
        easel.line((left, y), (right, y), 2.2, IRON)
    bricks(easel, rectangle(left, 364, right - left, FRONTAGE + 2 - 364), "#6c4458")
    easel.box(left, 359, right - left, 6, STONE.base)


def gateway(easel: Easel, name: str, rule: str) -> None:
    """Open gates about x = 0, with `name` on the arch and `rule` on a pillar."""
    for side in (-1, 1):
        with easel.at((0, 0), stretch=(side, 1)):
            _leaf(easel)
    for lift in (0, 44):
        easel.stroke(f"M-120,{214 - lift} Q0,{150 - lift} 120,{214 - lift}", 4, IRON, closed=False)
    for x in np.linspace(-96, 96, 9):
        easel.stroke(ellipse(x, 128 + x * x / 450, 10 - abs(x) / 24), 1.8, IRON)
    easel.block("M-112,164 Q0,124 112,164 L112,202 Q0,176 -112,202Z", "#245058", 2.4)
    for side in (-1, 1):
        with easel.at((side * HALF, 0)):
            _pillar(easel)
    with easel.lit():
        raised(easel, fitted(name, (0, 170), 25, 184), GILT)
    notice(easel, rule, (-HALF, 262), (76, 44), "#e8d4b8")


def _leaf(easel: Easel) -> None:
    """One gate, swung away from the viewer."""
    for x in np.linspace(114, 64, 7):
        away = (114 - x) / 50
        top = 244 - 16 * away**2
        easel.line((x, 382 - 14 * away), (x, top), 2.4, IRON)
        easel.fill([(x - 3, top), (x, top - 10), (x + 3, top)], "#a88048")
    for near, far in ((258, 250), (340, 332), (378, 365)):
        easel.line((116, near), (64, far), 3, IRON)


def _pillar(easel: Easel) -> None:
    bricks(easel, rectangle(-24, 180, 48, FRONTAGE - 180), "#844858")
    easel.stroke(rectangle(-24, 180, 48, FRONTAGE - 180), 1.1, IRON)
    easel.line((22, 184), (22, 360), 2, RIM_LIGHT, 0.6)
    for y, half, height in ((360, 29, 28), (206, 27, 6), (170, 31, 11)):
        easel.shape(rectangle(-half, y, half * 2, height), STONE, 3, 0.6)
    easel.shape("M-20,170 L-8,158 8,158 20,170Z", STONE, 3, 0.6)
    for y in (352, 330, 312):
        foliage.crown(easel, (-20 + easel.between(-4, 8), y), (7, 9), 5, 7, foliage.EVERGREEN)
    easel.shine((0, 145), 430, LAMPLIGHT, Halo(LAMPLIGHT, 66, 0.8, flare=True), strength=0.6)
    with easel.lit():
        easel.block(ellipse(0, 145, 14), "#ffe8a8")
        easel.fill(ellipse(3, 142, 8), "#fffce0")
