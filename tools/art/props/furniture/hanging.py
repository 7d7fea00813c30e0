"""Breakable things that hang overhead."""

from collections.abc import Callable
from math import sin, tau

from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import Sketch, tube
from tools.art.props.effects.timing import film
from tools.art.props.furniture.wear import sketches_by_state
from tools.art.sheet import Reel

HOOK = -66
"""The y that a thing hangs from."""
STRING = 400
"""The length of its string, pole or chain."""
SWING_TICKS = 96
SWING_DEGREES = 0.9


def swinging_states(
    name: str, whole: Callable[[Pen, bool], None], remains: Sketch
) -> dict[str, Reel]:
    return {clip: _swinging(load) for clip, load in sketches_by_state(name, whole, remains).items()}


def _swinging(load: Sketch) -> Reel:
    def draw(pen: Pen, tick: float) -> None:
        swing = SWING_DEGREES * sin(tick / SWING_TICKS * tau)
        with pen.at((0, HOOK - STRING), swing):
            tube(pen, [(0, 0), (0, STRING + 6)], 1.8, IVORY)
            with pen.at((0, STRING), 4 * swing), pen.at((0, -HOOK)):
                load(pen)
                pen.shape(ellipse(0, HOOK + 1, 3.4), IVORY, 1.4)

    return film(draw, Bounds(-56, HOOK - STRING - 3, 56, 8), SWING_TICKS, hold=6)
