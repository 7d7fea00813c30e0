"""Garden boundaries. Each runs from x = 0 for `RUN`, standing at the back of the pavement."""

import numpy as np

from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.scenery import foliage
from tools.art.scenery.easel import RIM_LIGHT, Easel, darker
from tools.art.scenery.masonry import bricks
from tools.art.settings.neighborhood.plan import FRONTAGE, LAMP_SPACING

RUN = LAMP_SPACING // 3
IRON = "#221c40"
WHITEWASH = "#a88cbc"


def picket(easel: Easel, x: float, color: Color, lean: float = 0) -> None:
    height = easel.between(0.96, 1.03)
    with easel.at((x, FRONTAGE + 1), lean + easel.between(-1.6, 1.6), stretch=(1, height)):
        wood = linear((0, -62), (0, 0), (0, darker(color, easel.between(0, 0.3))), (1, "#4c4078"))
        easel.block("M0,0 L0,-54 5.5,-62 11,-54 11,0Z", wood, 1)
        easel.brush("M6,-61 L10,-54 10,-20", 1.3, RIM_LIGHT, 0.9)
        grain = easel.between(3, 8)
        easel.brush(
            [(grain, -easel.between(26, 48)), (grain, -easel.between(2, 20))], 0.7, NIGHT, 0.4
        )
        easel.fill(ellipse(5.5, -43, 0.7), NIGHT)


def pickets(
    easel: Easel, color: Color = WHITEWASH, length: float = RUN, gappy: bool = False
) -> None:
    for y in (338, 366):
        easel.box(0, y, length, 6, darker(color, 0.4), 0.9)
    for index, x in enumerate(np.linspace(2, length - 13, round(length / 15.6))):
        if not (gappy and index == 6):
            picket(easel, x, color, lean=9 if gappy and index == 7 else 0)
    foliage.grass(easel, 0, length, FRONTAGE + 3)


def gated_pickets(easel: Easel) -> None:
    """Pickets round a gate with a rose arch over it."""
    for left in (0, 152):
        with easel.at((left, 0)):
            pickets(easel, WHITEWASH, 82)
    easel.line((92, 374), (142, 344), 5, darker(WHITEWASH, 0.4))
    for x in np.linspace(91, 135, 5):
        top = 326 + abs(x - 113) ** 2 / 45
        easel.box(x, top, 8, FRONTAGE - 4 - top, darker(WHITEWASH, 0.2))
    arch = f"M85,{FRONTAGE} L85,306 C85,262 149,262 149,306 L149,{FRONTAGE}"
    easel.stroke(arch, 8, NIGHT, closed=False)
    easel.stroke(arch, 6, WHITEWASH, closed=False)
    for centre in ((84, 318), (88, 292), (106, 274), (130, 274), (148, 296)):
        foliage.crown(easel, centre, (7, 7), 4, 7, foliage.EVERGREEN)
        for _ in range(3):
            x, y = centre[0] + easel.between(-9, 9), centre[1] + easel.between(-9, 9)
            easel.block(ellipse(x, y, 2.3), "#d8587c", 0.6)


def hedge(easel: Easel) -> None:
    easel.box(6, 342, RUN - 12, FRONTAGE - 341, foliage.EVERGREEN.deep, edge=0)
    for y, leaves in ((340, foliage.EVERGREEN), (362, foliage.EVERGREEN._replace(light="#3f6666"))):
        for x in np.linspace(30, RUN - 30, 5):
            foliage.crown(easel, (x, y), (24, 9), 9, 12, leaves)
    foliage.grass(easel, 0, RUN, FRONTAGE + 3)


def pier(easel: Easel, x: float, top: float) -> None:
    bricks(easel, rectangle(x - 11, top, 22, FRONTAGE + 2 - top), "#6e4468")
    easel.block(ellipse(x, top - 10, 6.5), "#84709f")
    easel.box(x - 14, top - 5, 28, 6, "#84709f")
    easel.brush([(x - 10, top - 4), (x + 14, top - 4)], 1.3, RIM_LIGHT, 0.7)


def garden_wall(easel: Easel) -> None:
    for x in range(6, RUN, 10):
        easel.line((x, 356), (x, 326), 1.8, IRON)
        easel.fill([(x - 2.6, 327), (x, 319), (x + 2.6, 327)], IRON)
    easel.line((0, 333), (RUN, 333), 2, IRON)
    bricks(easel, rectangle(0, 356, RUN, FRONTAGE + 1 - 356), "#643e64")
    easel.box(0, 352, RUN, 5, "#786494")
    for x in (0, RUN):
        pier(easel, x, 326)
    foliage.grass(easel, 20, RUN - 20, FRONTAGE + 3, 8)


def hoops(easel: Easel) -> None:
    """The park's railing, low enough to show what is behind it."""
    hoop = "M0,0 L0,-10 C0,-28 27,-28 27,-10 L27,0"
    for x in range(0, RUN, 18):
        with easel.at((x, FRONTAGE)):
            easel.stroke(hoop, 3, IRON, closed=False)
            easel.stroke(hoop, 1.2, "#5a6c8c", closed=False)
    foliage.grass(easel, 0, RUN, FRONTAGE + 3, 9)


def boards(easel: Easel, length: float = RUN) -> None:
    """The rough fence at the far end of the street."""
    count = round(length / 18)
    for x in np.arange(count) * length / count:
        top = 300 + easel.between(-4, 5)
        color = mix("#74526e", "#54406a", easel.between(0, 1))
        wood = linear((0, top), (0, FRONTAGE), (0, color), (1, darker(color, 0.5)))
        with easel.at((x, 0)):
            easel.block(
                [
                    (0, FRONTAGE + 1),
                    (0, top + 3),
                    (3, top),
                    (15, top),
                    (18, top + 3),
                    (18, FRONTAGE + 1),
                ],
                wood,
            )
            easel.brush([(3, top + 1), (16, top + 1)], 1.3, RIM_LIGHT, 0.6)
            for y in (318, 366):
                easel.fill(ellipse(9, y, 0.9), NIGHT)
            grain = easel.between(4, 14)
            easel.brush(
                [(grain, easel.between(310, 335)), (grain, easel.between(350, 380))],
                0.8,
                NIGHT,
                0.45,
            )
    foliage.grass(easel, 0, length, FRONTAGE + 3, 18)
