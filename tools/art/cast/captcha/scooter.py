"""Captcha's two-wheeled scooter, drawn about its axle, and his No Robots paddle."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Points, ellipse, rectangle, rotated, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import BLUE, tube, warning_tape
from tools.art.rig.skeleton import Figure

WHEEL_RADIUS = 33
SPOKES = 5
ANKLE = (-8, -16)
"""Where his near ankle is, from the axle."""
HANDLEBAR = (56, -92)
PADDLE_AT = 62
TYRE = Tone("#403c58", "#201c34", "#7c78a0")


def _axle(figure: Figure) -> Points:
    leg = figure.pose.near_leg
    return leg.at - rotated(ANKLE, leg.angle)


def far_side(pen: Pen, figure: Figure) -> None:
    with pen.at(_axle(figure), figure.pose.near_leg.angle):
        pen.shape(ellipse(15, -2, WHEEL_RADIUS - 2), TYRE.toward(INK, 0.3), 4)


def near_side(pen: Pen, figure: Figure) -> None:
    """It stays under his feet, and its wheel turns with the pose's flutter."""
    with pen.at(_axle(figure), figure.pose.near_leg.angle):
        scooter(pen, figure.pose.trail.phase)


def scooter(pen: Pen, turn: float) -> None:
    x, y = HANDLEBAR
    tube(pen, f"M20,-4 Q{x + 2},-20 {x},{y}", 8, STEEL)
    pen.shape("M44,-74 L70,-78 Q76,-50 62,-30 Q46,-44 44,-74Z", IVORY, 4, 1.1)
    pen.shape(rounded(52, -66, 14, 14, 2), Tone.flat(WHITE), 0, 0.9)
    tube(pen, [(x - 12, y + 1), (x + 6, y - 2)], 7, CHARCOAL)
    pen.shape(ellipse(x + 13, y + 6, 6, 8), GOLD, 1.5, 0.8, highlights=[ellipse(x + 15, y + 5, 3)])
    warning_tape(pen, "M24,-10 L56,-6 Q62,6 54,16 L24,16Z", 14)
    pen.shape(ellipse(0, 0, WHEEL_RADIUS), TYRE, 4, 1.2)
    pen.shape(ellipse(0, 0, 21), CHARCOAL, 0, 0.7)
    for spoke in range(SPOKES):
        with pen.at((0, 0), (spoke + turn) * 360 / SPOKES):
            pen.shape("M-3,0 L-5,-20 5,-20 3,0Z", STEEL, 1, 0.5)
            for tread in (0, 180 / SPOKES):
                with pen.at((0, 0), tread):
                    pen.fill(rectangle(-2, -WHEEL_RADIUS, 4, 6), TYRE.shadow)
    pen.stroke(ellipse(0, 0, 21), 3, BLUE.light)
    pen.shape(ellipse(0, 0, 7), RED, 1.5, 0.6)
    mudguard = "M-41,-4 C-38,-52 34,-52 39,-14 L31,-14 C24,-42 -28,-42 -33,-4Z"
    pen.shape(mudguard, BLUE, 2.5, 1, highlights=["M-6,-39 Q14,-40 26,-30 L8,-36Z"])


def paddle(pen: Pen) -> None:
    """In hand space. The bar across the robot reads the same in a mirror."""
    tube(pen, [(0, 0), (PADDLE_AT - 20, 0)], 4, STEEL)
    with pen.at((PADDLE_AT, 0), 90):
        pen.shape(ellipse(0, 0, 23), RED, 2.5, 1.1)
        pen.fill(ellipse(0, 0, 17), WHITE)
        pen.fill(rounded(-10, -6, 20, 16, 3), INK)
        pen.stroke([(0, -6), (0, -11)], 2, INK, closed=False)
        pen.fill(ellipse(0, -12, 2.4), INK)
        for x in (-5, 5):
            pen.fill(ellipse(x, 0, 2.6), WHITE)
        pen.fill(rectangle(-6, 5, 12, 2), WHITE)
        pen.stroke([(-13, -13), (13, 13)], 4, RED.base, closed=False)
