"""The trolley that is ridden, those that are kicked, a beach ball, and what stands in their way."""

from functools import partial
from random import Random

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import PLAIN, Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    ORANGE,
    PINK,
    TEAL,
    TIN,
    grounded,
    inked,
    stripes,
    tube,
    warning_tape,
)
from tools.art.props.effects.timing import around, film
from tools.art.sheet import Reel

LENGTH, HEIGHT = 200, 92
_TIN = (30, 38)
_ROWS = 7
_TUMBLE_TICKS = 48


def _frame(pen: Pen) -> None:
    """With its origin at the top of its back."""
    tube(pen, [(4, 4), (26, 74), (186, 74)], 4.5, STEEL)
    for x in range(12, LENGTH, 15):
        tube(pen, [(x, 4), (22 + x * 0.8, 58)], 1.3, STEEL)
    for y, inset in ((22, 10), (40, 16), (58, 22)):
        tube(pen, [(inset, y), (LENGTH - inset * 0.8, y)], 1.3 if y < 58 else 3, STEEL)
    tube(pen, [(-20, -24), (4, 4), (LENGTH - 2, 4), (183, 58)], 4.5, STEEL)
    pen.shape(ellipse(-22, -26, 8), RED, 2)
    for x in (36, 172):
        pen.shape(ellipse(x, HEIGHT - 11, 11), CHARCOAL, 3)
        pen.shape(ellipse(x, HEIGHT - 11, 4), GOLD, 0, 0.5)


def _ride(pen: Pen) -> None:
    """It is packed to the brim, and so can be stood on."""
    for x, width, tone in ((24, 44, ORANGE), (70, 56, BLUE), (128, 54, LEAF)):
        pen.shape(rectangle(x, 14, width, 44), tone, 5, 0.8)
    stripes(pen, pen.shape(rounded(2, -1, LENGTH - 4, 18, 8), IVORY, 3), PINK, 20)
    _frame(pen)
    warning_tape(pen, "M184,44 L204,40 Q214,62 204,80 L184,80Z", 14)
    pen.shape(rounded(56, 26, 88, 26), RED, 2, 0.8)
    letter(pen, "ADD TO CART", (100, 39), 13, WHITE)


def _stray(pen: Pen) -> None:
    with pen.at((-56, -HEIGHT * 0.82), stretch=(0.6, 0.82)):
        pen.shape(rectangle(50, 16, 70, 42), TEAL, 5, 0.8)
        pen.shape(ellipse(146, 36, 26, 21), GOLD, 4, 0.8)
        _frame(pen)


def _beach_ball(pen: Pen) -> None:
    with pen.inside(pen.shape(ellipse(0, 0, 40), IVORY, 0, 1.3)):
        for turn, tone in ((0, RED), (120, BLUE), (240, GOLD)):
            with pen.at((0, 0), turn):
                pen.shape("M0,0 Q-26,-20 -16,-44 L26,-44 Q24,-16 0,0Z", tone, 0, 0.6)
    pen.shape(ellipse(0, 0, 7), IVORY, 0, 0.6)


def _tins(pen: Pen, tick: float) -> None:
    """A pyramid, so many ticks after a trolley has gone through it."""
    (wide, tall), luck = _TIN, Random("tins")
    for row in range(_ROWS):
        for column in range(_ROWS - row):
            x, y = (column - (_ROWS - row - 1) / 2) * wide, -(row + 0.5) * tall
            across, up, spin = luck.uniform(-2, 6), luck.uniform(3, 9), luck.uniform(-20, 20)
            height = y - up * tick + 0.3 * tick**2
            landed = tick and height >= -wide / 2
            flown = min(tick, (up + (up**2 - 1.2 * (y + wide / 2)) ** 0.5) / 0.6)
            with pen.at(
                (x + across * flown, -wide / 2 if landed else height), 90 if landed else spin * tick
            ):
                pen.shape(rounded(-14, -18, 28, 37), TIN, 3, 0.9)
                pen.shape(rectangle(-14, -11, 28, 23), (RED, TEAL, ORANGE)[row % 3], 3, 0.5)
                letter(pen, "SPAM" if (row + column) % 2 else "EGGS", (0, 1), 9.5, WHITE)
    if not tick:
        pen.shape(rounded(-44, -_ROWS * tall - 30, 88, 28), GOLD, 2)
        letter(pen, "STACK", (0, -_ROWS * tall - 16), 20, INK)


def clips() -> dict[str, Reel | Picture]:
    flying = Bounds(-200, -380, 400, 12)
    tumbling = film(lambda pen, tick: _tins(pen, tick + 4), flying, _TUMBLE_TICKS, 6, PLAIN)
    stack = render(partial(_tins, tick=0), Bounds(-112, -304, 112, 6))
    x, y = stack.origin
    return {
        "trolley": render(inked(_ride), Bounds(-40, -44, LENGTH + 22, HEIGHT + 8)),
        "stray_trolley": render(grounded(_stray, -40, 52), Bounds(-84, -112, 76, 20)),
        "beach_ball": render(inked(_beach_ball), around(48)),
        "tin_stack": stack,
        "tin_wall": Picture(stack.pixels, (x - 105, y), density=stack.density),
        "tins_tumbling": tumbling,
        "tins_fallen": render(partial(_tins, tick=99), flying),
    }
