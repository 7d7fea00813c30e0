"""What can be broken: a bust of Dr. X, a terminal and a hanging camera."""

from functools import partial
from math import sin, tau

from tools.art.cast.dr_x.head import draw_head
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import BLUE, SCREEN, TIN, VIOLET, inked, tube
from tools.art.props.effects.timing import film
from tools.art.props.furniture.hanging import HOOK, STRING
from tools.art.props.furniture.wear import crack, dent, states
from tools.art.props.tower_things.fittings import MARBLE
from tools.art.settings.atrium.regalia import badge, cast_in
from tools.art.sheet import Reel

_PAN_TICKS = 120


def _gilt_head(pen: Pen, place: Point, turn: float, expression: str) -> None:
    with cast_in(pen, "#48200c", "#ffe468"), pen.at(place, turn, 0.46):
        draw_head(pen, expression)


def _pedestal_foot(pen: Pen) -> None:
    pen.shape(rounded(-29, -11, 58, 11, 2), MARBLE, 3, 1.2)


def _bust(pen: Pen, damaged: bool) -> None:
    pen.shape(rectangle(-19, -54, 38, 44), MARBLE, 7, 1.2)
    pen.shape(badge((0, -32), 11), TOXIC, 1.5, 0.7)
    _pedestal_foot(pen)
    pen.shape(rounded(-27, -61, 54, 9, 2), MARBLE, 3, 1.2)
    pen.shape("M-10,-76 L-34,-104 -8,-94 10,-94 33,-102 12,-76Z", GOLD, 6)
    pen.shape("M-13,-61 Q-31,-68 -30,-79 Q0,-90 30,-79 Q31,-68 13,-61Z", GOLD, 5, 1.2)
    pen.brush("M-12,-83 L0,-64 12,-83", 1.8)
    _gilt_head(pen, (0, -103), -14 if damaged else 0, "hurt" if damaged else "grin")
    if damaged:
        crack(pen, (-9, -60), -8, 1.5)
        crack(pen, (18, -82), 20, 0.7)


def _bust_remains(pen: Pen) -> None:
    pen.shape("M-19,-10 L-19,-30 -9,-22 -1,-33 8,-20 19,-26 19,-10Z", MARBLE, 5, 1.2)
    _pedestal_foot(pen)
    pen.shape("M-54,0 L-48,-11 -38,-8 -35,0Z", GOLD, 3)
    _gilt_head(pen, (42, -15), 70, "hurt")


def _terminal(pen: Pen, damaged: bool) -> None:
    pen.shape("M-26,-8 L-20,-50 20,-50 26,-8Z", VIOLET, 7, 1.2)
    pen.shape(badge((0, -27), 10), TOXIC, 1.5, 0.7)
    pen.shape(rounded(-36, -9, 72, 9), CHARCOAL, 2)
    with pen.at((0, -60), 6 if damaged else 0):
        pen.shape(rounded(-39, -59, 78, 58, 8), IVORY, 5, 1.3)
        pen.shape(rounded(-32, -52, 64, 42, 6), Tone.flat(BLUE.shadow if damaged else SCREEN), 0)
        if damaged:
            letter(pen, ": (", (-12, -32), 26, WHITE, face="reading")
            crack(pen, (16, -54), 8, 1.6)
        else:
            text = "$ make\n  evil\n$ _"
            letter(pen, text, (-27, -31), 11, TOXIC.base, face="reading", align="left")
    pen.shape("M-36,-61 L36,-61 44,-47 -44,-47Z", IVORY, 3, 1.1)
    for x in range(-33, 30, 8):
        for y in (-58, -53):
            pen.fill(rectangle(x, y, 6, 3), CHARCOAL.light)
    if damaged:
        dent(pen, (-10, -20), VIOLET, 0.6)


def _terminal_remains(pen: Pen) -> None:
    tube(pen, "M-4,-20 Q-14,-46 -26,-34", 2.5, RED)
    tube(pen, "M4,-20 Q4,-44 14,-40", 2.5, GOLD)
    pen.shape("M-26,-8 L-23,-28 -10,-20 0,-27 10,-18 24,-25 26,-8Z", VIOLET, 5, 1.2)
    pen.shape(rounded(-36, -9, 72, 9), CHARCOAL, 2)
    with pen.at((38, -13), 18):
        pen.shape(rounded(-22, -14, 44, 24, 5), IVORY, 3, 1.1)
        pen.shape("M-16,-9 L16,-9 16,5 6,-2 0,6 -8,-1 -16,5Z", Tone.flat(INK), 0, 0)


def _camera(pen: Pen, damaged: bool) -> None:
    pen.shape(rounded(-8, -52, 16, 14), CHARCOAL, 2)
    pen.shape("M-28,-38 L-40,-42 -40,-8 -28,-12Z", CHARCOAL, 2)
    pen.shape(ellipse(-40, -25, 5, 15), RED, 2, highlights=[ellipse(-41, -29, 2, 5)])
    pen.shape(rounded(-30, -42, 68, 34, 6), IVORY, 6, 1.3)
    pen.shape("M-44,-48 L36,-48 40,-37 -36,-37Z", VIOLET, 3, 1.1)
    pen.shape(badge((18, -22), 9), TOXIC, 1.5, 0.7)
    letter(pen, "REC", (-11, -22), 14, RED.base)
    if damaged:
        crack(pen, (3, -42), 6, 1.3)


def _watching(health: int) -> Reel:
    def draw(pen: Pen, tick: float) -> None:
        tube(pen, [(0, HOOK - STRING), (0, HOOK + 10)], 5, TIN)
        if health:
            with pen.at((0, HOOK + 12), -8 + 10 * sin(tick / _PAN_TICKS * tau)), pen.at((0, 52)):
                inked(partial(_camera, damaged=health == 1))(pen)
        else:
            tube(pen, "M0,-54 Q-12,-42 -7,-28", 2.4, RED)
            tube(pen, "M0,-54 Q10,-46 9,-34", 2.4, GOLD)
        pen.shape(ellipse(0, HOOK + 12, 7), STEEL, 2)

    return film(draw, Bounds(-64, HOOK - STRING, 64, 20), _PAN_TICKS, hold=8)


def clips() -> dict[str, Reel | Picture]:
    return {
        **states("bust", _bust, _bust_remains, 30),
        **states("terminal", _terminal, _terminal_remains, 36),
        "camera": _watching(2),
        "camera_damaged": _watching(1),
        "camera_broken": _watching(0),
    }
