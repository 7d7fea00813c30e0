"""Weapons from the quay: a frozen cod, an oar and a lifebelt."""

from tools.art.cast.phisher.tackle import cod
from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props import weapons
from tools.art.props.effects.materials import BLUE, WOOD, tube
from tools.art.props.weapons import Weapon


def frozen_cod(pen: Pen) -> None:
    with pen.at((-12, 0), scale=1.45):
        cod(pen)
    for x, drop in ((34, 14), (50, 19), (66, 13)):
        pen.shape([(x - 4, 11), (x + 4, 12), (x, 11 + drop)], IVORY, 1.5, 0.6)
    pen.fill(star(44, -9, 8, 2, 4), WHITE)


def _oar(pen: Pen) -> None:
    tube(pen, [(-22, 0), (100, 0)], 6, WOOD)
    pen.shape(rounded(-26, -4.4, 26, 8.8), BLUE, 2)
    with pen.inside(pen.shape("M90,-4 Q110,-14 152,-14 Q160,0 152,14 Q110,14 90,4Z", WOOD, 4, 1.2)):
        pen.fill(rectangle(126, -16, 9, 32), IVORY.base)
        pen.fill(rectangle(135, -16, 26, 32), RED.base)


def _lifebelt(pen: Pen) -> None:
    ring = ellipse(30, 0, 27)
    pen.stroke(ring, 19, INK)
    pen.stroke(ring, 16, IVORY.shadow)
    pen.stroke(ellipse(31, -1.5, 27), 11, IVORY.base)
    for start in range(3, len(ring), 12):
        pen.stroke(ring[start + 2 : start + 5], 16, RED.base, closed=False)


def clips() -> dict[str, Picture]:
    return weapons.clips(
        {
            "cod": Weapon(frozen_cod, (95, 0), (44, 0)),
            "oar": Weapon(_oar, (155, 0), (66, 0)),
            "lifebelt": Weapon(_lifebelt, (65, 0), (30, 0)),
        }
    )
