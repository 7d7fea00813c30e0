"""The city far below in the last of the night, as the lift and the tower's windows show it."""

from collections.abc import Sequence

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, Stop, linear, mix
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import skies
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.workshop import RISE, Workshop, layer

_STREET_LIGHT = "#ff9460"


def city(easel: Easel, horizon: float, foot: float, far: Color, near: Color) -> None:
    """Rows of blocks, each lower, larger and darker than the last."""
    rows = 4
    for row in range(rows):
        size, y = 0.5 + row * 0.32, horizon + (foot - horizon) * (row / rows) ** 1.4
        with easel.at((-row * 130, y), stretch=(size, size)):
            width = (SCREEN_WIDTH + row * 260) / size
            skies.skyline(easel, width, 0, (foot - y) / size + 3, mix(far, near, row / (rows - 1)))
            streets = linear((0, -16), (0, 22), (0, _STREET_LIGHT, 0), (1, _STREET_LIGHT, 0.3))
            if row < rows - 1:
                easel.fill(rectangle(0, -16, width, foot), streets)


def beyond_windows(
    workshop: Workshop, stops: Sequence[Stop], horizon: float, foot: float, colors: Sequence[Color]
) -> Layer:
    """An indoor setting's farthest layer. `colors` are those of the far and the near city."""

    def draw(easel: Easel) -> None:
        easel.wash(linear((0, 0), (0, horizon), *stops), blend="SrcOver")
        with easel.at((0, -RISE)):
            skies.stars(easel, horizon + RISE - 80, 190)
        city(easel, horizon, foot, *colors)

    workshop.piece("outlook", draw, Bounds(0, -RISE, SCREEN_WIDTH, foot))
    return layer("outlook", [("outlook", 0)], 0)
