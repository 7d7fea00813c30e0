"""The neighbours' houses, their lawns and their trees."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground, windows
from tools.art.scenery.easel import Easel
from tools.art.scenery.masonry import bricks, stucco
from tools.art.scenery.workshop import Props, Workshop, layer
from tools.art.settings.neighborhood import houses
from tools.art.settings.neighborhood.gardens import Plan
from tools.art.settings.neighborhood.houses import GROUND, Paintwork
from tools.art.settings.neighborhood.telephone import telephone_line
from tools.art.settings.suburb.light import BLOSSOM, COPPER, LIME, MIDDLE, SUN

PARALLAX = 0.75
PERIOD = 3600
LAWN = Bounds(0, 348, 600, 408)
OPEN_END = 560
"""Nothing stands this near the end, which clears the view of the tower."""


def _house(easel: Easel, plan: Plan, paint: Paintwork) -> None:
    easel.fill(ellipse(-30, GROUND + 3, 200, 9), LIME.deep, 0.6)
    plan(easel, paint)
    for x in (-170, 168):
        foliage.bush(easel, x, GROUND + 4, 24, easel.random.choice((LIME, LIME, BLOSSOM)))


def _lawn(easel: Easel) -> None:
    ground.band(easel, LAWN.top, LAWN.bottom, "#587848", "#345440")
    with easel.wrapped(LAWN.right):
        for x in range(0, int(LAWN.right), 100):
            easel.fill([(x, 348), (x + 50, 348), (x + 10, 408), (x - 40, 408)], "#d8d060", 0.16)
        ground.tufts(easel, LAWN._replace(top=356), 260, ("#5c7c3c", "#a4ac4c"), 5)


_tree = partial(foliage.broadleaf, ground=GROUND + 4)
TREES: Props = {
    "lime": (partial(_tree, height=142, reach=76, leaves=LIME), (600, 1720)),
    "cherry": (partial(_tree, height=100, reach=56, leaves=BLOSSOM), (470, 2760, 3420)),
    "beech": (partial(_tree, height=118, reach=62, leaves=COPPER), (130, 2900)),
    "poplar": (partial(foliage.poplar, ground=GROUND + 4, height=220, leaves=LIME), (1630, 2520)),
}
HOUSES: Props = {
    plan.__name__: (partial(_house, plan=plan, paint=paint), (x,))
    for x, plan, paint in (
        (850, houses.bungalow, Paintwork("#b09488", "#7c3c48", "#2a5aa0")),
        (1420, houses.victorian, Paintwork("#4f80a8", "#5a3458", "#c0503e")),
        (2270, houses.colonial, Paintwork("#8c4850", "#34406c", "#2c6a6a", bricks)),
        (2740, houses.dutch, Paintwork("#a890b8", "#7c3848", "#b8304c", stucco)),
        (3150, houses.farmhouse, Paintwork("#5c8490", "#3c3468", "#d07a3c")),
    )
}


def layers(workshop: Workshop) -> list[Layer]:
    windows.add_loops(workshop)
    bounds = Bounds(-240, 60, 240, 378)
    spots = workshop.props(SUN.on(TREES, 280, 0.7) | SUN.on(HOUSES, 240, 0.55), bounds, MIDDLE)
    return [
        telephone_line(workshop, MIDDLE, foot=GROUND + 18),
        workshop.strip("lawn", _lawn, LAWN, PARALLAX),
        layer("houses", spots, PARALLAX, period=PERIOD, margins=(0, OPEN_END)),
    ]
