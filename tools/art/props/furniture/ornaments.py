"""The garden gnome, and the piñata in the shape of a bug."""

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, SKIN
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import BLUE, LEAF, ORANGE, PINK, TEAL, VIOLET, tube
from tools.art.props.furniture.hanging import HOOK, swinging_states
from tools.art.props.furniture.wear import crack, states
from tools.art.sheet import Reel

CREPE = (TEAL, GOLD, PINK, LEAF, ORANGE, VIOLET)

_HAT = "M-14,-53 Q-10,-72 -3,-79 Q5,-83 12,-75 L5,-74 Q10,-62 14,-53 Q0,-58 -14,-53Z"


def _gnome_feet(pen: Pen) -> None:
    pen.shape(ellipse(0, -2, 24, 5.5), LEAF, 3, 1.1)
    for x in (-9, 9):
        pen.shape(ellipse(x, -8, 9, 5), LEATHER, 2, highlights=[ellipse(x + 3, -10, 3, 1.4)])


def _gnome(pen: Pen, damaged: bool) -> None:
    _gnome_feet(pen)
    coat = pen.shape(
        "M-12,-42 L12,-42 Q22,-26 18,-12 Q0,-7 -18,-12 Q-22,-26 -12,-42Z", BLUE, 5, 1.2
    )
    with pen.inside(coat):
        pen.fill(rectangle(-22, -19, 44, 5), CHARCOAL.shadow)
    pen.shape(rectangle(-3.5, -20, 7, 7), GOLD, 1.5, 0.7)
    for side in (-1, 1):
        tube(pen, f"M{side * 13},-37 Q{side * 26},-30 {side * 18},-23", 6, BLUE)
        pen.shape(ellipse(side * 16, -22, 3.6), SKIN, 1.4, 0.8)
        pen.shape(ellipse(side * 13.5, -49, 3.2, 4), SKIN, 1.4, 0.8)
    pen.shape(ellipse(0, -48, 13, 11), SKIN, 2.5)
    beard = "M-13,-47 Q0,-41 13,-47 Q16,-34 7,-28 L6,-31 0,-21 -5,-30 -7,-27 Q-16,-34 -13,-47Z"
    pen.shape(beard, IVORY, 3)
    pen.brush("M-4,-36 Q0,-41 4,-36" if damaged else "M-5,-39 Q0,-34 5,-39", 2)
    for x in (-5.5, 5.5):
        pen.shape(ellipse(x, -50, 3.4 if damaged else 2.8), IVORY, 0, 0.5)
        pen.fill(ellipse(x + 0.5, -50, 1 if damaged else 1.5), INK)
    pen.shape(ellipse(0, -44.5, 4.2, 3.4), SKIN.toward(RED.base, 0.3), 1.4, 0.7)
    if damaged:
        pen.shape("M-14,-53 L-9,-68 -4,-63 0,-71 4,-64 9,-66 14,-53 Q0,-58 -14,-53Z", RED, 4, 1.2)
        crack(pen, (-4, -63), 20, 0.4)
        crack(pen, (16, -34), 25, 0.9)
    else:
        pen.shape(_HAT, RED, 4, 1.2, highlights=["M1,-73 L3,-73 9,-58 6,-59Z"])


def _gnome_remains(pen: Pen) -> None:
    _gnome_feet(pen)
    pen.shape("M-18,-12 L-19,-24 -10,-18 -4,-26 4,-17 11,-22 18,-12 Q0,-7 -18,-12Z", BLUE, 3, 1.1)
    with pen.at((-24, 10), 72):
        pen.shape(_HAT, RED, 4, 1.2)
    pen.shape("M-42,1 L-37,-9 -27,1Z", IVORY, 2)


def _fringe(pen: Pen) -> None:
    """Rows of crepe paper, the lowest first so that each hangs over the last."""
    for row, tone in enumerate(CREPE):
        top = -16 - row * 9.5
        teeth = [(x, top + (15 if x % 6 else 10) - x**2 / 300) for x in range(-39, 40, 3)]
        pen.shape([(-39, top - 9), *teeth, (39, top - 9)], tone, 2, 0.35)


def _pinata(pen: Pen, damaged: bool) -> None:
    for side in (-1, 1):
        for y, tone in ((-40, PINK), (-28, GOLD), (-16, TEAL)):
            tube(pen, f"M{side * 22},{y} L{side * 35},{y - 1} {side * 38},{y + 10}", 3, tone)
        tube(pen, f"M{side * 7},-58 Q{side * 10},-70 {side * 20},-68", 2, VIOLET)
        pen.shape(ellipse(side * 22, -67, 3.6), GOLD, 1.2)
    body = pen.shape(ellipse(0, -31, 28, 31), TEAL, 0, 1.3)
    with pen.inside(body):
        _fringe(pen)
        with pen.outside(ellipse(6, -37, 28, 31)):
            pen.fill(body, VIOLET.shadow, 0.45)
    for x in (-9, 10):
        pen.shape(ellipse(x, -43, 8.5), IVORY, 2, 0.9)
        if damaged:
            for slope in (-4, 4):
                pen.stroke([(x - 4, -43 - slope), (x + 4, -43 + slope)], 2, closed=False)
        else:
            pen.fill(ellipse(x * 0.75, -42, 3.6), INK)
            pen.fill(ellipse(x * 0.75 + 1.2, -43.4, 1.2), WHITE)
    if damaged:
        pen.shape(
            "M-16,-22 L-7,-20 -2,-28 5,-21 16,-24 12,-13 15,-7 2,-8 -6,-3 -9,-12Z", CHARCOAL, 0
        )
        for x, y in ((-3, -12), (6, -14), (3, -6)):
            pen.shape(ellipse(x, y, 4.6), GOLD, 1.4, 0.7)
    else:
        pen.fill("M-11,-29 Q0,-26 12,-29 Q9,-18 0,-18 Q-8,-18 -11,-29Z", INK)
        pen.fill("M-8,-28 L-2,-27 -5,-22Z", WHITE)
        pen.fill("M3,-27 L9,-28 6,-22Z", WHITE)


def _streamers(pen: Pen) -> None:
    for x, tone in ((-9, PINK), (9, TEAL), (0, GOLD)):
        tube(pen, f"M0,{HOOK} C{x * 2},-58 {-x - 3},-52 {x},{abs(x) - 38}", 2.6, tone)


def clips() -> dict[str, Reel | Picture]:
    return {
        **states("gnome", _gnome, _gnome_remains, 22),
        **swinging_states("pinata", _pinata, _streamers),
    }
