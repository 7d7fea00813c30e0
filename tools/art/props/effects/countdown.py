"""The ring over a downed thug, which empties as he comes round."""

from functools import partial

from tools.art.ink.color import INK, WHITE, Tone, mix
from tools.art.ink.geometry import ellipse
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, NIGHT, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture, render
from tools.art.props.effects.emblems import arc, exclamation, rim
from tools.art.props.effects.timing import around, film, keyed, slowing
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


def _swell(pen: Pen, tick: float) -> None:
    """The ring swells and is wound back, as his count is lengthened."""
    if (age := tick / 18) < 1:
        pen.stroke(ellipse(0, 0, 30 + 36 * slowing(age)), 9 * (1 - age), TOXIC.base, 1 - age**2)
    with pen.at((0, 0), scale=keyed(tick, {0: 1.1, 4: 1.9, 8: 1.6, 18: 1.6, 26: 1})):
        _ring(pen, round(keyed(tick, {0: DRAWINGS / 2, 12: 0})))
    with pen.at((38, -26 - tick), scale=keyed(tick, {0: 0.3, 6: 1.2, 20: 1, 26: 0.2})):
        letter(pen, "+", size=44, fill=TOXIC.base, ink=3)


def _pointer(pen: Pen) -> None:
    """Behind the ring of one who lies off the screen, to the right."""
    arrow = "M14,-19 L39,0 L14,19Z"
    rim(pen, arrow, 2.6)
    pen.fill(arrow, WHITE)


def clips() -> dict[str, Reel | Picture]:
    rings = [render(partial(_ring, drawing=each), around(26)) for each in range(DRAWINGS)]
    return {
        "ring": Reel(rings),
        "ring_swell": film(_swell, around(76), 26, hold=2),
        "ring_pointer": render(_pointer, around(46)),
    }
