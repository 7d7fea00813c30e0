"""X-Corp's van. Its roof is curved and cluttered, unlike those of vans that can be stood on."""

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import Region, ellipse, rectangle, rotated, rounded, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import TIN, footprint, tube
from tools.art.props.entrances.parts import DARK, at_night, box, entrance, gloom, louvres, x_mark
from tools.art.sheet import Reel

PAINT = Tone("#7564b4", "#463a80", "#b0a2e6")
MOUTH = Bounds(-62, -222, 62, -36)

_HULL = (
    "M-196,-30 L-198,-190 Q-196,-238 -150,-243 Q-20,-254 92,-243 Q122,-240 138,-212 L172,-140"
    " Q214,-132 220,-98 L222,-30Z"
)
_WINDOW = "M82,-216 L108,-216 Q118,-215 123,-204 L152,-142 82,-142Z"
_SLIDES = 122


def _livery(pen: Pen, panel: Region) -> None:
    with pen.inside(panel):
        pen.fill(rectangle(-200, -60, 430, 32), PAINT.shadow)
        pen.shape(rectangle(-210, -104, 440, 15), TOXIC, 4, 0.7)
        pen.fill(rectangle(-210, -83, 440, 4), TOXIC.shadow)


def _wheel(pen: Pen, x: float, hull: Region) -> None:
    with pen.inside(hull):
        pen.shape(ellipse(x, -32, 47), CHARCOAL, 0, 0.8)
        pen.fill(ellipse(x, -31, 41), DARK)
    with pen.at((x, -33)):
        pen.shape(ellipse(0, 0, 34), CHARCOAL, 5, 1.1)
        pen.stroke(ellipse(0, 0, 27), 1.2, CHARCOAL.light)
        pen.shape(ellipse(0, 0, 19), TIN, 3, 0.8)
        for turn in (45, 135):
            pen.stroke([rotated((12, 0), turn + x), rotated((-12, 0), turn + x)], 4.5, closed=False)


def _aerials(pen: Pen) -> None:
    tube(pen, [(70, -242), (62, -300)], 1.6, STEEL)
    tube(pen, [(-112, -244), (-112, -268)], 6, TIN)
    with pen.at((-112, -274), 32):
        tube(pen, [(0, 0), (0, -28)], 2, STEEL)
        pen.shape("M-36,-10 Q0,26 36,-10Z", TIN, 5, 1)
        pen.shape(ellipse(0, -10, 36, 5), Tone.flat(TIN.shadow), 0, 0.8)
        pen.shape(ellipse(0, -29, 4), RED, 1, 0.7)
    pen.shape("M-34,-246 Q-30,-264 -6,-264 L16,-264 26,-246Z", CHARCOAL, 3, 1)


def _cab(pen: Pen) -> None:
    pen.stroke("M73,-60 L73,-225 110,-225 Q124,-224 131,-208 L163,-138 163,-88", 1.3, closed=False)
    pen.contour(_WINDOW, 1.4)
    pen.fill(_WINDOW, linear((0, -216), (0, -142), (0, "#24306c"), (1, "#4a9ab8")))
    with pen.inside(_WINDOW):
        pen.fill(union(ellipse(104, -180, 16, 18), ellipse(98, -140, 27, 24)), DARK)
        pen.fill("M88,-194 Q104,-208 120,-193 L134,-189 88,-187Z", DARK)
        pen.fill("M128,-216 L140,-216 120,-142 112,-142Z", WHITE, 0.25)
    pen.shape(rounded(152, -172, 12, 27, 4), CHARCOAL, 3)
    pen.shape(rounded(82, -126, 22, 6), STEEL, 2, 0.7)
    louvres(pen, 176, -124, 24, 2, PAINT)


def _body(pen: Pen) -> None:
    footprint(pen, -190, 214)
    with at_night(pen):
        _aerials(pen)
        hull = pen.shape(_HULL, PAINT, 10, 1.3)
        _livery(pen, hull)
        pen.brush("M-170,-232 Q-20,-247 104,-234", 4, PAINT.light)
        pen.stroke([(-190, -118), (-62, -118)], 3, closed=False)
        letter(pen, "X-CORP", (-129, -186), 29, IVORY.base, ink=1.6)
        letter(pen, "Free Wi-Fi inside", (-129, -155), 14, TOXIC.light, face="reading")
        _cab(pen)
        for x in (-128, 146):
            _wheel(pen, x, hull)
        pen.shape(rounded(-206, -48, 28, 18, 5), TIN, 4, 1)
        pen.shape(rounded(194, -48, 34, 18, 5), TIN, 4, 1)
        pen.shape(box(MOUTH, 3, 6), CHARCOAL, 0, 0.9)
        pen.shape(rounded(-66, -36, 132, 9, 2), TIN, 3, 0.9)
    gloom(pen, box(MOUTH, 0, 4))
    for x, y in ((-50, -196), (-50, -162), (22, -184)):
        pen.fill(rounded(x, y, 30, 24), TOXIC.shadow, 0.22)
        for row, length in enumerate((20, 12, 16)):
            pen.fill(rectangle(x + 4, y + 5 + 6 * row, length, 2), TOXIC.base, 0.35)
    pen.shape(rounded(209, -106, 12, 22, 5), GOLD, 2, 0.8)
    pen.shape(rounded(-201, -112, 9, 30, 2), RED, 2, 0.8)
    for x in (106, 116):
        pen.fill(ellipse(x, -181, 3, 1.8), TOXIC.base)


def _door(pen: Pen, amount: float) -> None:
    with at_night(pen), pen.at((-_SLIDES * amount, min(amount * 20, 3))):
        panel = pen.shape(box(MOUTH, 2, 6), PAINT, 4 if amount else 0, 0.9)
        _livery(pen, panel)
        pen.shape(ellipse(-2, -166, 40), CHARCOAL, 0, 0.9)
        pen.stroke(ellipse(-2, -166, 35), 2, TOXIC.shadow)
        x_mark(pen, (-2, -166), 21)
        pen.shape(rounded(46, -138, 7, 24), STEEL, 2, 0.7)
        pen.brush("M-44,-72 L-22,-67 -30,-66 -8,-63", 1.2, INK)


def draw_shut(pen: Pen) -> None:
    _body(pen)
    _door(pen, 0)


def clips() -> dict[str, Reel | Picture]:
    return entrance("van", _body, _door, Bounds(-216, -316, 238, 20), MOUTH)
