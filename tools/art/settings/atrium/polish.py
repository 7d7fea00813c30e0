"""What the tower's polished floors show of the bright things that stand behind them."""

from typing import NamedTuple

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCALE, Easel
from tools.art.scenery.painting import SOFT
from tools.art.scenery.workshop import Workshop, layer, paint
from tools.art.sheet import Reel

_BLUR = 3
_GLAZING_BAR = 5


class Sheen(NamedTuple):
    """A window, a screen or a vat, drawn out down the floor from the origin."""

    color: Color
    width: float
    length: float
    alpha: float
    panes: int = 1

    @property
    def bounds(self) -> Bounds:
        reach = self.width / 2 + 3 * _BLUR
        return Bounds(-reach, 0, reach, self.length)

    def draw(self, easel: Easel) -> None:
        pale = mix(self.color, WHITE, 0.2)
        stops = ((0, self.color, 0), (0.2, pale, 1), (0.55, self.color, 0.5), (1, self.color, 0))
        fade, across = linear((0, 0), (0, self.length), *stops), self.width / self.panes
        for pane in range(self.panes):
            left = pane * across - (self.width - _GLAZING_BAR) / 2
            glass = rectangle(left, 0, across - _GLAZING_BAR, self.length)
            easel.fill(glass, fade, self.alpha, blur=_BLUR)


def mirrored_windows(workshop: Workshop, sheen: Sheen, x: float, y: float, wall: Layer) -> Layer:
    """A layer to lay over the floor, which keeps pace with a `wall` whose window is at `x`."""
    workshop.glow("sheen", Reel([paint(sheen.draw, sheen.bounds, "sheen", density=SOFT)]))
    return layer("sheens", [("sheen", x, y)], wall.parallax, period=wall.period / SCALE)
