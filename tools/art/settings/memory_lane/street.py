"""The hero's own street: its houses, fences and lamps, each forgotten to a different degree."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone
from tools.art.ink.geometry import rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Draw, Props, Workshop, layer
from tools.art.settings.cyberspace.grid import HORIZON, LAMP_AT, LAMP_SPACING
from tools.art.settings.cyberspace.wire import cuboid, facet, gem, readout, wire
from tools.art.settings.memory_lane.decay import PHOSPHOR, remembered
from tools.art.settings.neighborhood import fences, furniture, shopfront
from tools.art.settings.neighborhood.gardens import HOUSES
from tools.art.settings.neighborhood.houses import GROUND
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.neighborhood.shops import SHOPS

LAMPLIGHT = "#a0ffd0"

_PLOT, _THING = Bounds(-225, 60, 225, FRONTAGE + 3), Bounds(-90, 210, 150, 435)
_DIM, _PINK = "#28a880", "#e050c8"
_ADRIFT = 0.72
"""The size of a house that has floated away."""


def houses(workshop: Workshop) -> Layer:
    def house(number: int) -> Draw:
        _, plan, paintwork = HOUSES[number]
        return lambda easel: plan(easel, paintwork)

    cafe = partial(shopfront.draw_shop, shop=SHOPS[0])
    plots: Props = {
        "suburban": (
            partial(_plot, draw=house(0), foot=GROUND, lost_from=10, turn=-4),
            (250, 2260),
        ),
        "victorian": (partial(_plot, draw=house(1), foot=GROUND, lost_from=-30, turn=6), (1230,)),
        "cafe": (partial(_plot, draw=cafe, foot=FRONTAGE, lost_from=50, turn=-3), (1750,)),
        "trees": (_trees, (700, 2700)),
    }
    return layer("houses", workshop.props(plots, Bounds(-195, 75, 195, 420)), 0.6, period=2970)


def pavement(workshop: Workshop) -> list[Layer]:
    mailbox = partial(furniture.mailbox, number="NaN", paint=Tone("#a85068", "#6c3058", "#f0a090"))
    things: Props = {
        "hydrant": (partial(_adrift, draw=furniture.hydrant, lift=96, turn=24), (560, 2700)),
        "bicycle": (partial(_adrift, draw=furniture.bicycle, lift=170, turn=-18), (1060,)),
        "mailbox": (partial(_adrift, draw=mailbox, lift=110, turn=-14), (1630,)),
        "bench": (partial(_adrift, draw=furniture.bench, lift=190, turn=12), (2160,)),
        "lane_sign": (partial(_signpost, text="MEMORY LANE"), (110,)),
        "leak_sign": (partial(_signpost, text="CAUTION: LEAKS"), (1500,)),
        "float_sign": (partial(_signpost, text="FLOATING POINT"), (2560,)),
    }
    workshop.piece("fence", _fence, Bounds(-30, 240, 270, HORIZON + 9))
    workshop.piece("lamp", _lamp, Bounds(-45, 135, 45, HORIZON + 15))
    return [
        layer("fences", [("fence", 330)], period=2 * LAMP_SPACING),
        layer(
            "things", workshop.props(things, Bounds(-105, 120, 105, 420)), period=6 * LAMP_SPACING
        ),
        layer("lamps", [("lamp", LAMP_AT)], period=LAMP_SPACING),
    ]


def markings(easel: Easel) -> None:
    """What is left of the road."""
    for x in range(40, LAMP_SPACING, 180):
        easel.fill([(x, 462), (x + 84, 462), (x + 78, 468), (x - 6, 468)], "#e8d8a0", 0.4)


def weeds(workshop: Workshop) -> Layer:
    def draw(easel: Easel) -> None:
        for x in range(-60, 60, 13):
            tip = x + easel.between(-6, 16), easel.between(502, 524)
            facet(easel, [(x, 544), tip, (x + 14, 544)], "#187058", 0.1)

    workshop.piece("weeds", draw, Bounds(-78, 498, 90, 543))
    return layer("weeds", [("weeds", 200)], 1.3, period=750)


def _plot(easel: Easel, draw: Draw, foot: float, lost_from: float, turn: float) -> None:
    """A building that has come away with the ground under it."""
    with easel.at((0, 318), turn, _ADRIFT):
        for left in range(-210, 200, 60):
            depth = 104 - abs(left + 30) * 0.36 + easel.between(-12, 12)
            facet(easel, [(left, 0), (left + 30 - left * 0.14, depth), (left + 66, 0)], _DIM, 0.16)
        facet(easel, rectangle(-216, 0, 432, 9), _DIM, 0.55)
        with easel.at((0, -foot)):
            remembered(easel, draw, _PLOT._replace(bottom=foot), lost_from)
    easel.spill((-80, 250), 190, "#ffc8a0", 0.9)


def _trees(easel: Easel) -> None:
    for x, top, color in ((-96, 286, _DIM), (70, 250, _PINK), (-14, 320, _DIM)):
        facet(easel, [(x - 8, 420), (x - 3, top), (x + 3, top), (x + 8, 420)], _DIM)
        for across, down, radius in ((-24, 10, 28), (26, 6, 27), (0, -22, 34)):
            gem(easel, (x + across, top + down), radius, color)
    readout(easel, "TODO: add tree", (-84, 208), (116, 24), PHOSPHOR)


def _adrift(easel: Easel, draw: Draw, lift: float, turn: float) -> None:
    """It is still selected, since someone was moving it."""
    easel.ground_shadow(0, HORIZON + 10, 30)
    with easel.at((0, HORIZON - lift), turn):
        with easel.at((0, -HORIZON)):
            remembered(easel, draw, _THING, _THING.right + 60)
        box = rectangle(-56, -74, 112, 92)
        wire(easel, box, "#207868", 0.9, closed=True)
        with easel.lit():
            for x, y in box:
                easel.fill(rectangle(x - 2.5, y - 2.5, 5, 5), PHOSPHOR)
    easel.spill((0, HORIZON - lift - 30), 90, LAMPLIGHT, 0.6)


def _fence(easel: Easel) -> None:
    with easel.at((0, HORIZON + 4 - FRONTAGE)):
        remembered(
            easel,
            partial(fences.pickets, length=150),
            Bounds(-30, 270, 180, FRONTAGE + 3),
            70,
            _DIM,
        )
    for index in range(4):
        with easel.at((164 + 24 * index, HORIZON - 6 - 7 * index**2), 11 * index):
            facet(easel, "M-5,0 L-5,-46 0,-54 5,-46 5,0Z", _DIM)


def _signpost(easel: Easel, text: str) -> None:
    wire(easel, [(0, HORIZON + 8), (0, 262)], "#207868", 3)
    with easel.at((0, 250), -5):
        easel.block(rounded(-70, -14, 140, 28, 4), "#287860")
        easel.stroke(rounded(-67, -11, 134, 22, 3), 1.2, "#e0f0e8")
        easel.fill(fitted(text, (0, 0), 16, 124), "#f0fff8")
    easel.spill((0, 250), 100, LAMPLIGHT, 0.5)


def _lamp(easel: Easel) -> None:
    """A length of its post is missing, and the rest has not noticed."""
    cuboid(easel, (-10, HORIZON - 22, 18, 30), _DIM)
    for x, top, foot in ((-3, 310, HORIZON - 24), (11, 268, 300), (-3, 196, 256)):
        facet(easel, rectangle(x, top, 6, foot - top), _DIM, 0.3)
    facet(easel, [(-22, 166), (0, 146), (22, 166)], _DIM, 0.3)
    with easel.lit():
        easel.fill([(-17, 167), (17, 167), (10, 196), (-10, 196)], "#e0fff0")
    beam, halo = Beam(LAMPLIGHT, 260, 92, 0.4), Halo(LAMPLIGHT, 62, 0.8, flare=True)
    easel.shine((0, 184), 420, LAMPLIGHT, halo, beam)
