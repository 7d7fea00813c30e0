"""Cars and scooters: those that enemies leap from, and those whose roofs are stepping stones."""

from functools import partial

from tools.art.cast.road_hog.cargo import tyre
from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import BLUE, PINK, SHADE, TEAL, VIOLET, stripes, tube
from tools.art.props.effects.timing import film
from tools.art.props.entrances.parts import DARK, at_night, entrance, x_mark
from tools.art.props.vehicles import ROAD
from tools.art.rig.smears import speed_lines
from tools.art.sheet import Reel

ROOF = 20
"""How far a stepping stone's roof is above the lorries' decks."""
FAR_LANE = 68
_GLASS = ((0, "#1c285c"), (1, "#4a9ab8"))


def _blurred_wheel(pen: Pen, x: float, radius: float) -> None:
    """Too fast for its spokes to show, so that it needs no animation."""
    with pen.at((x, -radius)):
        pen.shape(ellipse(0, 0, radius), CHARCOAL, 4, 1.1)
        pen.shape(ellipse(0, 0, radius * 0.55), STEEL, 2, 0.7)
        pen.stroke(ellipse(0, 0, radius * 0.3), 2, STEEL.shadow)
        for side in (-1, 1):
            reach = side * radius * 0.8
            pen.brush(f"M{reach},0 Q{reach},{-reach} 0,{-reach}", 2.4, WHITE, 0.7)


def _getaway_driver(pen: Pen, x: float, y: float) -> None:
    pen.shape(ellipse(x - 4, y + 34, 22, 24), CHARCOAL, 4)
    pen.shape(ellipse(x, y, 18), TOXIC.toward(INK, 0.2), 4)
    pen.shape(rounded(x + 1, y - 7, 19, 13, 5), CHARCOAL, 0, 0.7)


def _convertible(pen: Pen) -> None:
    pen.fill(ellipse(0, 0, 160, 8), SHADE, 0.6)
    speed_lines("M-216,-62 L-150,-62", "M-230,-38 L-156,-38", "M-200,-12 L-130,-12", width=3)(pen)
    with at_night(pen):
        _getaway_driver(pen, 58, -100)
        pen.shape("M96,-72 L80,-116 87,-118 110,-72Z", BLUE.toward(WHITE, 0.5), 0)
        hull = "M-146,-24 L-156,-96 -100,-76 100,-76 Q150,-70 160,-46 L158,-24Z"
        with pen.inside(pen.shape(hull, VIOLET, 9, 1.3)):
            pen.shape("M-160,-58 L60,-58 170,-50 170,-44 -160,-48Z", TOXIC, 2, 0.6)
        pen.shape(rounded(-74, -82, 100, 11, 5), RED, 2)
        x_mark(pen, (6, -37), 8)
        for x in (-92, 100):
            _blurred_wheel(pen, x, 27)
    pen.shape(ellipse(153, -54, 6, 8), Tone.flat(GOLD.light), 0, 0.8)
    pen.shape(rounded(-158, -84, 9, 22, 3), RED, 1, 0.8)


def _boot_lid(pen: Pen, amount: float) -> None:
    with at_night(pen), pen.at((-78, -78), -80 * amount):
        pen.shape("M0,2 L0,-6 Q50,-22 100,-6 L100,2Z", CHARCOAL, 3)


def _scooter(pen: Pen) -> None:
    pen.fill(ellipse(0, 0, 110, 7), SHADE, 0.6)
    speed_lines("M-160,-80 L-84,-80", "M-176,-50 L-90,-50", "M-140,-14 L-80,-14", width=3)(pen)
    with at_night(pen):
        for x in (-30, 108):
            _blurred_wheel(pen, x, 21)
        pen.shape("M52,-78 L84,-70 78,-34 66,-36 70,-60 46,-62Z", CHARCOAL, 2)
        _getaway_driver(pen, 62, -134)
        tube(pen, [(66, -104), (98, -96)], 9, CHARCOAL)
        fairing = (
            "M-62,-26 Q-64,-62 -20,-62 L50,-62 54,-32 84,-32 96,-98 106,-98 Q122,-50 132,-36"
            " L96,-22Z"
        )
        pen.shape(fairing, PINK, 6, 1.2)
        pen.shape(rounded(-62, -128, 100, 68, 6), TEAL, 8, 1.3)
        letter(pen, "JUST\nBEAT", (-12, -93), 23, IVORY.base, ink=1.4)
    pen.shape(ellipse(110, -94, 6, 8), Tone.flat(GOLD.light), 0, 0.8)


def _box_lid(pen: Pen, amount: float) -> None:
    with at_night(pen), pen.at((-64, -128), -105 * amount):
        pen.shape(rounded(0, -11, 104, 12, 4), TEAL, 3)


def _car(pen: Pen, tone: Tone, tick: float = 0) -> None:
    """A bubble of a car, standing on the origin. Its roof is 218 up, and from 0 to 200."""
    top = -ROAD - ROOF
    hull = (
        f"M-44,-30 L-44,-96 Q-40,-120 -22,-126 L-8,{top + 6} Q-4,{top - 14} 14,{top - 14}"
        f" L184,{top - 14} Q200,{top - 12} 204,{top + 6} L222,-126 Q256,-116 258,-84 L258,-30Z"
    )
    with pen.inside(pen.shape(hull, tone, 11, 1.5)):
        pen.shape(rectangle(-20, top - 20, 240, 32), tone.toward(WHITE, 0.4), 0, 0.9)
        for x in (14, 196):
            pen.fill(ellipse(x, -36, 45), DARK)
    for pane in ("M6,-194 L90,-194 90,-130 -6,-130Z", "M102,-194 L190,-194 204,-130 102,-130Z"):
        pen.contour(pane, 1.6)
        pen.fill(pane, linear((0, -194), (0, -130), *_GLASS))
    pen.stroke([(96, -126), (96, -36)], 1.4, closed=False)
    pen.shape(ellipse(250, -96, 8, 11), Tone.flat(GOLD.light), 0)
    pen.shape(rounded(-48, -104, 11, 26, 3), RED, 2)
    for x in (14, 196):
        with pen.at((x, -36)):
            tyre(pen, 36, 12 * tick)


def _stepping_stone(pen: Pen, tick: float, tone: Tone, words: str) -> None:
    with pen.at((0, ROAD + ROOF)):
        pen.fill(ellipse(106, 0, 160, 9), SHADE, 0.6)
        _car(pen, tone, tick)
        pen.fill(union(ellipse(146, -158, 15, 17), ellipse(140, -130, 25, 14)), DARK)
        for x in (148, 157):
            pen.fill(ellipse(x, -163, 3.4), WHITE)
        band = rectangle(-30, -122, 268, 10)
        pen.fill(band, IVORY.base)
        stripes(pen, band, CHARCOAL, 20)
        letter(pen, words, (104, -86), 26, IVORY.base, ink=1.8)


def _showroom_car(pen: Pen) -> None:
    """It is a wall, 110 units by 50."""
    with pen.at((34, 0), stretch=(0.72, 0.47)):
        _car(pen, TEAL)
    pen.shape(rounded(64, -50, 84, 26, 3), IVORY, 0, 0.8)
    letter(pen, "AS IS", (106, -37), 20, RED.base)


def _slipstream(pen: Pen, tick: float) -> None:
    """All that there is to see of a gap between two lorries: the air tearing through it."""
    for row, y in enumerate((-20, 30, 84, 140)):
        x = 60 - (tick * 14 + row * 47) % 112
        pen.brush([(x - 40, y), (x + 40, y)], 2.4, WHITE, 0.45)


def _grit(pen: Pen, tick: float) -> None:
    for row, y in enumerate((190, 204)):
        x = 60 - (tick * 14 + row * 61) % 112
        pen.brush([(x - 26, y), (x + 26, y - 3)], 2.4, GOLD.light, 0.8)


def clips() -> dict[str, Reel | Picture]:
    stone = Bounds(-60, -20, 272, ROAD + ROOF + 12)
    taxi, cab = (
        film(partial(_stepping_stone, tone=tone, words=words), stone, 4, 2, BROAD)
        for tone, words in ((GOLD, "TAXI"), (PINK, "PROXY"))
    )
    gap = Bounds(-100, -30, 110, 214)
    return {
        **entrance(
            "convertible", _convertible, _boot_lid, Bounds(-236, -190, 170, 12),
            Bounds(-76, -230, 26, -80), FAR_LANE,
        ),
        **entrance(
            "scooter", _scooter, _box_lid, Bounds(-180, -244, 140, 12),
            Bounds(-62, -270, 38, -128), FAR_LANE,
        ),
        "taxi": taxi,
        "proxy": cab,
        "new_car": render(_showroom_car, Bounds(-8, -120, 230, 8)),
        "road": film(_slipstream, gap, 8, 2, BROAD),
        "road_front": film(_grit, gap, 8, 2, BROAD),
    }  # fmt: skip
