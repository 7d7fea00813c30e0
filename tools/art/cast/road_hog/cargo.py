"""What falls off the back of the Road Hog's van."""

from tools.art.cast.courier.parcel import alarm_clock
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated
from tools.art.ink.palette import CHARCOAL, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import WOOD, plank


def crate(pen: Pen) -> None:
    """It stands on the origin."""
    pen.shape(rectangle(-36, -66, 72, 66), WOOD.toward(WOOD.shadow, 0.5), 5, 1.3)
    for y in (-52, -33):
        plank(pen, -34, y, 68, 19, WOOD.toward(WOOD.shadow, 0.3))
    for x in (-36, 25):
        pen.shape(rectangle(x, -66, 11, 66), WOOD, 2.5, 0.9)
    for y in (-66, -13):
        plank(pen, -36, y, 72, 13)
        for x in (-30, 30):
            pen.shape(ellipse(x, y + 6.5, 1.8), STEEL, 0, 0.45)


def ticking_crate(pen: Pen, elapsed: float = 0) -> None:
    crate(pen)
    with pen.at((0, -31), scale=1.35):
        alarm_clock(pen, elapsed)


def tyre(pen: Pen, radius: float, turn: float = 0, hub: Tone = STEEL) -> None:
    """About its axle. It looks the same after each fifth of a turn."""
    pen.shape(ellipse(0, 0, radius), CHARCOAL, radius / 7, 1.2)
    pen.stroke(ellipse(0, 0, radius * 0.78), 1.2, CHARCOAL.light, 0.7)
    pen.shape(ellipse(0, 0, radius * 0.56), hub, radius / 10, 0.9)
    for spoke in range(5):
        angle = turn + 72 * spoke
        for share, width, color in ((0.4, 0.13, CHARCOAL.shadow), (0.89, 0.06, CHARCOAL.light)):
            arc = [rotated((radius * share, 0), angle + step) for step in range(0, 41, 8)]
            pen.brush(arc, radius * width, color)
    pen.shape(ellipse(0, 0, radius * 0.2), hub, 1.5, 0.7)
