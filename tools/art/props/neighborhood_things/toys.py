"""What is left lying about the house: two weapons, a robot vacuum and a jack-in-the-box."""

from math import cos, sin, tau

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props import weapons
from tools.art.props.effects.materials import BLUE, ORANGE, WOOD, footprint, grounded, tube
from tools.art.props.effects.timing import film, film_cycle, keyed
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

_ROOM = Bounds(-70, -230, 70, 24)
_ACTIVE_TICKS = 36


def _rubber_duck(pen: Pen) -> None:
    """It is held by the tail."""
    body = "M-6,-6 Q10,2 26,-6 L62,-6 Q74,24 42,26 Q2,26 -6,-6Z"
    pen.shape("M68,-25 Q84,-27 88,-20 Q82,-11 66,-13Z", ORANGE, 2.5, 1)
    pen.shape(union(body, ellipse(55, -21, 17)), GOLD, 7, 1.2)
    pen.brush("M18,6 Q30,22 48,8", 2, GOLD.shadow)
    pen.brush("M46,-31 Q52,-36 60,-34", 2.6, WHITE)
    pen.shape(ellipse(61, -24, 4, 5), IVORY, 0, 0.5)
    pen.fill(ellipse(62, -24, 2.2), INK)


def _rolling_pin(pen: Pen) -> None:
    pen.shape(rounded(-12, -4.5, 118, 9, 4), RED, 3, 1.1)
    pen.shape(rounded(14, -11, 68, 22, 5), WOOD, 6, 1.2)
    pen.brush([(20, -6), (76, -6)], 2.6, WOOD.light)
    for x, y, size in ((40, 0, 6), (52, 3, 3.5), (66, -1, 4)):
        pen.fill(ellipse(x, y, size * 1.4, size), WHITE, 0.7)


def _robot_vacuum(pen: Pen) -> None:
    tube(pen, [(-24, -20), (-28, -84)], 1.6, STEEL)
    pen.shape("M-28,-86 L14,-75 -27,-60Z", RED, 2, 0.8)
    letter(pen, "GC", (-14, -73), 13)
    pen.shape("M-40,-22 L-40,-7 Q0,9 40,-7 L40,-22Z", CHARCOAL, 4, 1.1)
    pen.shape(ellipse(0, -22, 40, 11), STEEL, 3, 1.1)
    pen.shape(ellipse(0, -24, 12, 4), TOXIC, 1, 0.6)
    for x in (10, 24):
        pen.fill(ellipse(x, -7 - x / 10, 4, 2.6), TOXIC.base)


def _toy_box(pen: Pen, crank: float, lid: float) -> None:
    tube(
        pen,
        [(24, -24), (36, -24), (36, -24 - 13 * cos(crank)), (47, -24 - 13 * cos(crank))],
        3.4,
        STEEL,
    )
    pen.shape(rectangle(-26, -48, 52, 50), BLUE, 6, 1.2)
    pen.stroke(rectangle(-22, -44, 44, 42), 2.4, GOLD.base)
    pen.shape(star(0, -22, 15, 7), GOLD, 2, 0.7)
    with pen.at((-28, -48), -lid):
        pen.shape(rounded(0, -8, 56, 9, 2), RED, 2.5, 1.1)


def _winding(pen: Pen, phase: float) -> None:
    beat = (1 + sin(phase * tau)) / 2
    pen.glow((0, -28), 62, RED.base, 0.35 + 0.6 * beat, blend="SrcOver")
    with finished(pen), pen.at((0, -5 * beat), 6 * cos(phase * tau)):
        pen.shape(ellipse(4, -50, 17, 9), RED, 3)
        _toy_box(pen, phase * tau, 6 + 16 * beat)


def _popping_up(pen: Pen, tick: float) -> None:
    top = keyed(tick, {0: -150, 6: -160, 12: -136, 18: -152, 24: -144, 30: -84})
    footprint(pen, -26, 26)
    with finished(pen):
        coils = [(13 * (-1) ** n, -46 + (top + 46) * n / 9) for n in range(10)]
        tube(pen, coils, 3.6, STEEL)
        with pen.at((0, top), 7 * sin(tick)):
            pen.shape(ellipse(-21, -20, 9, 12), RED, 3, 1.1)
            pen.shape("M-15,-6 Q-28,-50 2,-52 Q34,-50 17,-6Z", RED, 7, 1.2)
            pen.brush("M0,-45 Q14,-44 18,-32", 3.4, RED.light)
            pen.shape(rounded(-16, -9, 34, 13, 3), IVORY, 3, 1)
        _toy_box(pen, 0, 125)


def clips() -> dict[str, Reel | Picture]:
    own = {
        "rubber_duck": weapons.Weapon(_rubber_duck, (84, -8), (40, 0)),
        "rolling_pin": weapons.Weapon(_rolling_pin, (104, 0), (48, 0)),
    }
    return {
        **weapons.clips(own),
        "robot_vacuum": render(grounded(_robot_vacuum, -34, 34), _ROOM),
        "jack_in_the_box": render(grounded(lambda pen: _toy_box(pen, 0, 0), -26, 26), _ROOM),
        "jack_in_the_box_warning": film_cycle(_winding, _ROOM._replace(bottom=40), 16, 4),
        "jack_in_the_box_active": film(_popping_up, _ROOM, _ACTIVE_TICKS, 6),
    }
