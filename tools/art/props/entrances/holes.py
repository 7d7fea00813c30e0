"""A covered manhole and a hatch. Both have a raised rim and a green glow, which no pit has."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Region, ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import SHADE, TIN, stripes, tube
from tools.art.props.entrances.parts import FLAT, at_night, entrance, gloom, rivets, x_mark
from tools.art.sheet import Reel

IRON = Tone("#9a8aa6", "#584c70", "#d2c4d4")
SHAFT = Bounds(-62, -420, 62, 6)

_ROOM = Bounds(-130, -150, 130, 30)
_HOLE = ellipse(0, -3, 60, 13)
_FRAME = "M-68,-20 L68,-20 80,12 -80,12Z"
_WELL = "M-58,-16 L58,-16 66,6 -66,6Z"
_THROWN_BACK = 104


def _shaft(pen: Pen, opening: Region) -> None:
    gloom(pen, opening, TOXIC.base)
    with pen.inside(opening):
        for x in (-16, 16):
            tube(pen, [(x, -20), (x, 14)], 2.4, CHARCOAL)
        for y in (-9, 1):
            tube(pen, [(-16, y), (16, y)], 2, CHARCOAL)


def _manhole(pen: Pen) -> None:
    pen.fill(ellipse(0, 3, 78, 20), SHADE, 0.5, blur=3)
    with at_night(pen):
        pen.shape(ellipse(0, 2, 72, 18), Tone.flat(IRON.shadow), 0, 1)
        pen.shape(ellipse(0, -2, 72, 18), IRON, 2, 0.8)
        pen.contour(_HOLE)
    _shaft(pen, _HOLE)


def _cover(pen: Pen, amount: float) -> None:
    deep = 13 + 13 * amount
    with at_night(pen):
        with pen.inside(rectangle(-80, 2, 160, 30)), pen.outside(_HOLE):
            pen.fill(ellipse(0, -2, 71, 17), IRON.base)
        with pen.at((-60, -4), -_THROWN_BACK * amount), pen.at((60, 0)):
            pen.shape(ellipse(0, 2, 60, deep), Tone.flat(IRON.shadow), 0, 1)
            pen.shape(ellipse(0, -2, 60, deep), IRON, 2, 0.8)
            stripes(pen, ellipse(0, -2, 51, deep * 0.78), Tone.flat(IRON.shadow), 9, 1)
            pen.stroke(ellipse(0, -2, 51, deep * 0.78), 1.2)
            pen.shape(ellipse(0, -2, 28, deep * 0.58), CHARCOAL, 0, 0.6)
            with pen.at((0, -2), stretch=(1, deep / 44)):
                x_mark(pen, (0, 0), 17)


def _hatch(pen: Pen) -> None:
    pen.fill(rounded(-86, -8, 172, 30, 10), SHADE, 0.45, blur=3)
    with at_night(pen):
        pen.shape(rectangle(-80, 12, 160, 6), CHARCOAL, 0, 1)
        pen.shape(_FRAME, GOLD, 0, 1)
        stripes(pen, _FRAME, CHARCOAL, 22, 0.7)
        pen.contour(_WELL)
    _shaft(pen, _WELL)


def _leaves(pen: Pen, amount: float) -> None:
    for way in (-1, 1):
        with (
            at_night(pen),
            pen.at((way * 62, -5), way * _THROWN_BACK * amount, stretch=(-way, 1)),
        ):
            pen.shape("M-4,11 L62,11 62,7 -4,7Z", Tone.flat(TIN.shadow), 0, 0.9)
            pen.shape("M4,-14 L62,-14 62,8 -4,8Z", TIN, 2, 0.9)
            pen.shape("M13,-10 L44,-10 42,4 8,4Z", TIN.toward(TIN.shadow, 0.6), 0, 0.5)
            pen.stroke("M20,-8 L34,2", 2.6, TOXIC.base, closed=False)
            pen.stroke("M36,-8 L18,2", 2.6, TOXIC.base, closed=False)
            pen.shape(rounded(50, -9, 6, 12, 2), RED, 1.5, 0.6)
            rivets(pen, (8, -10), (3, 4))


def clips() -> dict[str, Reel | Picture]:
    return {
        **entrance("manhole", _manhole, _cover, _ROOM, SHAFT, FLAT),
        **entrance("hatch", _hatch, _leaves, _ROOM, SHAFT, FLAT),
    }
