"""What sweeps the roof from the right: a signal gantry to duck, and a gust of wind."""

from dataclasses import replace
from math import sin, tau
from random import Random

from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import LEAF, TIN, footprint, inked, tube, warning_tape
from tools.art.rig.cycles import phases
from tools.art.sheet import Reel

_UNDERSIDE = -133
_OUT_OF_SIGHT = -860
_AIR = "#dcf0ff"

_SCREEN_WIDTH = 1280
_GUST_PERIOD, _GUST_TICKS = 1024, 32
_GUST_TOP, _GUST_FOOT = 170, 650
_GUST_BOB = 9


def _steelwork(pen: Pen) -> None:
    heights = range(-230, _OUT_OF_SIGHT - 44, -44)
    tube(pen, [(22 * (-1) ** step, y) for step, y in enumerate(heights)], 4, TIN)
    for x in (-24, 24):
        tube(pen, [(x, -200), (x, _OUT_OF_SIGHT - 9)], 8, TIN)
    pen.shape(rounded(-27, -372, 54, 104, 24), IVORY, 0, 1.2)
    pen.shape(rounded(-23, -368, 46, 96, 21), CHARCOAL, 4, 0.6)
    for y in (-343, -297):
        pen.shape(ellipse(0, y, 15), RED, 2, highlights=[ellipse(1, y - 1, 10)])
        pen.fill(ellipse(1, y - 1, 5), WHITE)
    pen.shape(rounded(-30, -252, 60, 62), IVORY, 3, 1.3)
    pen.shape("M-9,-245 L9,-245 9,-223 22,-223 0,-196 -22,-223 -9,-223Z", RED, 2, 0.8)
    warning_tape(pen, rounded(-30, -190, 60, 190 + _UNDERSIDE, 2), 28)


def _gantry(pen: Pen) -> None:
    footprint(pen, -24, 24)
    wake = linear((24, 0), (130, 0), (0, _AIR, 0.6), (1, _AIR, 0))
    chance = Random("wake")
    for y in range(_UNDERSIDE - 4, _OUT_OF_SIGHT, -31):
        pen.brush([(24, y), (chance.uniform(80, 140), y)], 4, wake, ends=(1, 0))
    for y in (-343, -297):
        pen.brush([(0, y), (140, y)], 22, linear((0, 0), (140, 0), (0, RED.base), (1, RED.base, 0)))
    inked(_steelwork)(pen)


def _squall(pen: Pen) -> None:
    """One period of the gust."""
    chance = Random("gust")
    for index in range(30):
        x, y = index * 0.382 % 1 * _GUST_PERIOD, _GUST_TOP + 30 + index * 14.5
        length, bow = chance.uniform(160, 380), chance.uniform(-14, 14)
        with pen.at((x, y)):
            line = f"M{length},0 Q{length / 2},{bow} 0,0"
            if index % 5 == 2:
                line += " C-44,0 -44,-38 -16,-36 C4,-34 2,-14 -12,-15"
            pen.brush(line, chance.uniform(2.5, 5.5), _AIR, chance.uniform(0.35, 0.7))
    for index in range(9):
        place = (index * _GUST_PERIOD / 9, _GUST_TOP + 40 + index * 0.618 % 1 * 400)
        with pen.at(place, chance.uniform(-60, 60), chance.uniform(0.8, 1.2)):
            if index % 3:
                pen.shape("M-15,-8 Q0,-15 14,-9 L16,8 Q2,3 -12,11Z", IVORY, 2.5, 0.7)
                for y in (-6, -2, 2):
                    pen.fill(rectangle(-8, y, 17, 1), INK, 0.5)
            else:
                pen.shape("M-11,0 Q-2,-10 11,0 Q-2,8 -11,0Z", LEAF if index % 2 else GOLD, 2, 0.7)


def _gust() -> Reel:
    """One wide picture slid along, since a screenful for each drawing would not fit in memory."""

    def draw(pen: Pen) -> None:
        for lap in range(-1, 4):
            with pen.at((lap * _GUST_PERIOD, 0)):
                _squall(pen)

    strip = render(
        draw, Bounds(0, _GUST_TOP - 20, _SCREEN_WIDTH + _GUST_PERIOD, _GUST_FOOT), density=BROAD
    )
    x, y = strip.origin
    shares = phases(_GUST_TICKS)
    origins = ((x + round(s * _GUST_PERIOD), y + round(_GUST_BOB * sin(s * tau))) for s in shares)
    return Reel([replace(strip, origin=origin) for origin in origins], _GUST_TICKS)


def clips() -> dict[str, Reel | Picture]:
    return {"gantry": render(_gantry, Bounds(-44, _OUT_OF_SIGHT, 144, 20)), "gust": _gust()}
