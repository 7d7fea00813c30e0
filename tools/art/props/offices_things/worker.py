"""The system administrator whom Root has locked up, seen from the front."""

from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import BLUE, tube
from tools.art.props.offices_things.supplies import SLATE, WATER

SKIN = Tone("#d8945e", "#a05840", "#f8c490")
JUMPER = GOLD
_FACE = "M-23,-14 Q-22,-30 0,-30 Q22,-30 23,-14 L22,8 Q16,29 0,29 Q-16,29 -22,8Z"
_HAIR = (
    "M-25,0 L-29,-20 -22,-24 -24,-35 -12,-34 -6,-44 3,-36 15,-42 17,-33 28,-31 25,-22 29,-16"
    " 25,0 19,-17 8,-21 -4,-17 -18,-19Z"
)


def _head(pen: Pen, glad: bool, glance: float) -> None:
    for x in (-24, 24):
        pen.shape(ellipse(x, 3, 4.5, 6.5), SKIN, 2)
    pen.shape(_FACE, SKIN, 4, 1.2)
    pen.shape(_HAIR, CHARCOAL, 3, 1.1, highlights=["M2,-33 L13,-37 14,-30 22,-27 10,-27Z"])
    for side in (-1, 1):
        with pen.at((10.5 * side, -2)):
            pen.shape(ellipse(0, 0, 9), IVORY, 0, 0)
            pen.stroke(ellipse(0, 0, 9), 2, INK)
            if glad:
                pen.brush("M-5,3 Q0,-7 5,3", 3)
            else:
                pen.fill(ellipse(4 * glance, 0, 2.2), INK)
            pen.brush([(-6 * side, -15), (8 * side, -13 if glad else -10)], 3.4)
    pen.brush("M0,4 Q5,9 -1,10", 1.6)
    if glad:
        with pen.inside(pen.shape("M-13,13 L13,13 C11,30 -11,30 -13,13Z", LEATHER, 0)):
            pen.fill(rectangle(-13, 13, 26, 4), WHITE)
            pen.fill(ellipse(0, 26, 7, 5), RED.light)
    else:
        pen.shape("M-11,22 Q-10,13 0,15 Q10,13 11,22 Q0,20 -11,22Z", IVORY, 0, 0.9)
        pen.shape("M28,-18 Q36,-6 30,-4 Q24,-6 28,-18Z", WATER, 1, 0.6)


def _arm(pen: Pen, side: int, elbow: Point, hand: Point) -> None:
    with pen.at((0, 0), stretch=(side, 1)):
        tube(pen, [(18, -110), elbow, hand], 12.5, JUMPER)
        pen.shape(ellipse(hand[0], hand[1] - 3, 8), SKIN, 2)
        for finger in (-3, 1):
            pen.brush([(hand[0] + finger, hand[1] - 10), (hand[0] + finger, hand[1] - 4)], 1.2)


def _body(pen: Pen, knee: float) -> None:
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            tube(pen, [(10, -66), (knee, -38), (18, -12)], 16, SLATE)
            pen.shape("M9,0 L10,-11 22,-12 Q36,-9 36,0Z", LEATHER, 3)
    pen.shape(
        "M-20,-118 Q0,-126 20,-118 Q28,-84 22,-62 Q0,-56 -22,-62 Q-28,-84 -20,-118Z", JUMPER, 8, 1.2
    )
    pen.shape("M-12,-122 L0,-112 12,-122 10,-107 0,-112 -10,-107Z", IVORY, 0, 0.7)
    pen.stroke("M-9,-108 L0,-88 9,-108", 2, BLUE.base, closed=False)
    pen.shape(rounded(-6, -90, 12, 15, 2), IVORY, 1, 0.7)


def frightened(pen: Pen, phase: float) -> None:
    """He trembles, bites his nails and looks from side to side."""
    shiver = sin(phase * 4 * tau + tau / 4)
    _body(pen, 7 + 2 * shiver)
    with pen.at((shiver, -140), 3 * shiver):
        _head(pen, False, 1 if phase < 0.5 else -1)
    for side in (-1, 1):
        _arm(pen, side, (29, -84), (13, -107 + side * shiver))


def cheering(pen: Pen, phase: float) -> None:
    hop = max(0, sin(phase * tau))
    with pen.at((0, -18 * hop), stretch=(1, 0.96 + 0.06 * hop)):
        for side in (-1, 1):
            _arm(pen, side, (42 - 4 * hop, -120 - 16 * hop), (42 + 6 * hop, -150 - 18 * hop))
        _body(pen, 21 - 5 * hop)
        with pen.at((0, -145), 6 * sin(phase * tau + 1)):
            _head(pen, True, 0)
