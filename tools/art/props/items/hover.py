"""How a pick-up bobs over the street in its own light."""

from math import cos, sin, tau

from tools.art.ink.color import Color
from tools.art.ink.geometry import Point
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import Cycle, film_cycle
from tools.art.props.items.shine import sparkle
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

HOVER_HEIGHT = 38
HOVER_TICKS = 72


def draw_aura(pen: Pen, phase: float, height: float, aura: Color) -> Point:
    """Draw the light round and under a pick-up, and return where its middle has bobbed to."""
    lift = sin(phase * tau)
    centre = (0, -height - 4 * lift)
    pen.glow((0, 0), 42 - 4 * lift, aura, 0.6, flatten=0.26)
    pen.glow(centre, 56, aura, 0.85 + 0.12 * lift)
    return centre


def hovering(cycle: Cycle, aura: Color) -> Reel:
    """`cycle` draws a thing about 60 across, centred on the origin."""

    def draw(pen: Pen, phase: float) -> None:
        centre = draw_aura(pen, phase, HOVER_HEIGHT + 4, aura)
        with pen.at(centre, turn=4 * cos(phase * tau)):
            with finished(pen):
                cycle(pen, phase)
            sparkle(pen, (24, -18), 13, (phase - 0.2) / 0.3, aura)
            sparkle(pen, (-26, 10), 9, (phase - 0.65) / 0.3, aura)

    return film_cycle(draw, Bounds(-60, -104, 60, 16), HOVER_TICKS, hold=4)
