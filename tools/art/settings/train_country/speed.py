"""What makes the train's three settings look fast: blur, streaks and rushing air."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import skia

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel
from tools.art.scenery.workshop import Spot, Workshop, layer

DEPTHS = "#090818"
"""The dark just behind the roof in every setting, and between carriages, so that the two join."""
TRACKSIDE_DRIFT = -24
TRACKSIDE_PARALLAX = 0.9
_WIND_DRIFT = -30
_WIND_PERIOD = 3300
_WIND_HEIGHTS = (96, 330, 20, 232, 392, 160, -70, 290)


@contextmanager
def rushing(easel: Easel, smear: float) -> Iterator[None]:
    """Blur what is drawn inside along the track. Put `wrapped` inside it, and `lit` outside."""
    easel.canvas.saveLayer(None, skia.Paint(ImageFilter=skia.ImageFilters.Blur(smear, 0)))
    try:
        yield
    finally:
        easel.canvas.restore()


def streaks(
    easel: Easel, area: Bounds, count: int, colors: Sequence[Color], alpha: float, length: float
) -> None:
    for x, y in ground.scatter(easel, area, count):
        half, color = easel.between(0.2, 0.6) * length, easel.random.choice(colors)
        easel.brush([(x - half, y), (x + half, y)], easel.between(1, 3), color, alpha)


def sink_into_depths(easel: Easel, start: float, end: float) -> None:
    easel.wash(linear((0, start), (0, end), (0, DEPTHS, 0), (1, DEPTHS)))


def wind(workshop: Workshop, color: Color) -> Layer:
    """A few faint lines of air: much thinner than a gust, which pushes."""

    def line(easel: Easel, half: float) -> None:
        with easel.lit():
            easel.brush([(-half, 0), (half, 0)], 1.5, color, 0.26)
            easel.brush([(-half * 0.2, 6), (half * 0.8, 6)], 1, color, 0.2)

    for index, half in enumerate((90, 150)):
        workshop.piece(f"wind_{index}", partial(line, half=half), Bounds(-150, -3, 150, 9))
    pitch = _WIND_PERIOD / len(_WIND_HEIGHTS)
    spots: list[Spot] = [(f"wind_{n % 2}", n * pitch, y) for n, y in enumerate(_WIND_HEIGHTS)]
    return layer("wind", spots, period=_WIND_PERIOD, drift=_WIND_DRIFT)


def slipstream(workshop: Workshop) -> Layer:
    """Air and stray sparks that tear along the windows, in front of the train."""

    def wisp(easel: Easel) -> None:
        streaks(easel, Bounds(-90, 514, 90, 537), 4, ("#e8f0ff",), 0.45, 200)
        easel.brush([(-200, 513), (40, 513)], 1.6, "#e8f0ff", 0.5)
        with easel.lit():
            easel.brush([(130, 531), (190, 528)], 2, "#fff0a8")

    workshop.piece("slipstream", wisp, Bounds(-213, 510, 213, 540))
    return layer("slipstream", [("slipstream", 0), ("slipstream", 850)], period=2100, drift=-34)
