"""The ring over a downed thug, which empties as he comes round."""

from functools import partial

from tools.art.ink.color import INK, WHITE, Tone, mix
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import GOLD, NIGHT, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import render
from tools.art.props.effects.emblems import arc, exclamation
from tools.art.props.effects.timing import around, keyed
from tools.art.sheet import Reel

DRAWINGS = 48
WAKING_BELOW = 0.22
RADIUS = 16.5

_SNORE = "M-6,-7 L7,-7 L6.5,-3.6 L-1.4,3.4 L5.6,3.4 L5,7 L-8,7 L-7.5,3.6 L.4,-3.4 L-6.6,-3.4Z"


def _ring(pen: Pen, drawing: int) -> None:
    left = 1 - drawing / (DRAWINGS - 1)
    waking = left < WAKING_BELOW
    flashing = waking and drawing % 2 == 0
    color = RED.base if waking else mix(GOLD.base, TOXIC.base, keyed(left, {0.5: 0, 0.6: 1}))
    pen.fill(ellipse(0, 1, 22.5), INK)
    pen.fill(ellipse(0, 0, 22.5), RED.light if flashing else INK)
    pen.fill(ellipse(0, 0, 21), INK)
    pen.stroke(ellipse(0, 0, RADIUS), 5.5, "#43305e")
    pen.fill(ellipse(0, 0, 12), RED.shadow if waking else NIGHT)
    if left:
        pen.stroke(arc(RADIUS, 360 * (1 - left), 360), 5.5, color, closed=False)
        pen.stroke(arc(RADIUS + 1, 360 * (1 - left), 360), 1.4, WHITE, 0.6, closed=False)
    if waking:
        with pen.at((0, 0), 8 if flashing else -6, 0.66 if flashing else 0.56):
            exclamation(pen, Tone(WHITE, GOLD.light, WHITE))
    else:
        with pen.at((0.4, 0), -8):
            pen.fill(_SNORE, WHITE)


def clips() -> dict[str, Reel]:
    rings = [render(partial(_ring, drawing=each), around(26)) for each in range(DRAWINGS)]
    return {"ring": Reel(rings)}
