"""How a pick-up bobs over the street in its own light."""

from math import cos, sin, tau

from tools.art.ink.color import Color
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import Cycle, film
from tools.art.props.items.health_pack import HOVER_HEIGHT, TICKS
from tools.art.props.items.shine import twinkle
from tools.art.rig.finish import finished
from tools.art.sheet import Reel


def hovering(cycle: Cycle, aura: Color) -> Reel:
    """`cycle` draws a thing about 60 across, centred on the origin."""

    def draw(pen: Pen, tick: float) -> None:
        phase = tick / TICKS
        lift = sin(phase * tau)
        centre = (0, -HOVER_HEIGHT - 4 - 4 * lift)
        pen.glow((0, 0), 42 - 4 * lift, aura, 0.6, flatten=0.26)
        pen.glow(centre, 56, aura, 0.85 + 0.12 * lift)
        with pen.at(centre, turn=4 * cos(phase * tau)):
            with finished(pen):
                cycle(pen, phase)
            twinkle(pen, (24, -18), 13, (phase - 0.2) / 0.3, aura)
            twinkle(pen, (-26, 10), 9, (phase - 0.65) / 0.3, aura)

    return film(draw, Bounds(-60, -104, 60, 16), TICKS, hold=4)
