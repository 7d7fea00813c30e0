"""The layer of houses and trees behind the street."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, windows
from tools.art.scenery.easel import Easel
from tools.art.scenery.foliage import AMBER, AUTUMN, EVERGREEN, PLUM
from tools.art.scenery.masonry import bricks
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.workshop import Draw, Spot, Workshop, layer
from tools.art.settings.neighborhood import houses
from tools.art.settings.neighborhood.distance import SUN
from tools.art.settings.neighborhood.houses import GROUND, Paintwork
from tools.art.settings.neighborhood.plan import DUSK, PERIOD
from tools.art.settings.neighborhood.telephone import telephone_line

PARALLAX = 0.75
LAWN_WIDTH = 480
OPEN_END = 600
"""Nothing stands this near the level's end, which clears the view of the tower."""

Plan = Callable[[Easel, Paintwork], None]

# Each house's x in the layer, its plan and its paint. Every second use of a plan is mirrored.
# The gaps are behind the park and the shops.
HOUSES: tuple[tuple[int, Plan, Paintwork], ...] = (
    (1010, houses.suburban, Paintwork("#a8789a", "#35406a", "#25707a")),
    (1480, houses.victorian, Paintwork("#4f8490", "#4a2f62", "#c0603e")),
    (1930, houses.bungalow, Paintwork("#b89470", "#5c3458", "#3a5aa0")),
    (2470, houses.colonial, Paintwork("#94505e", "#343a62", "#2c6a5a", bricks)),
    (2930, houses.dutch, Paintwork("#6c78b4", "#42305e", "#b83c4c")),
    (4900, houses.tudor, Paintwork("#c8a8a0", "#553256", "#7a3c34")),
    (5380, houses.farmhouse, Paintwork("#6a9080", "#3c3468", "#d08a3c")),
    (8020, houses.colonial, Paintwork("#9a94c0", "#3c3060", "#a8344a")),
)
SEEN_AGAIN = ((8470, 2), (8990, 1), (9430, 4), (9930, 0), (10480, 5))
"""Where a house stands a second time, far from the first, and its index in `HOUSES`."""

TREES: dict[str, Draw] = {
    "maple": partial(foliage.broadleaf, ground=GROUND, height=116, reach=58, leaves=AUTUMN),
    "oak": partial(foliage.broadleaf, ground=GROUND, height=140, reach=66, leaves=EVERGREEN),
    "beech": partial(foliage.broadleaf, ground=GROUND, height=128, reach=60, leaves=AMBER),
    "plum": partial(foliage.broadleaf, ground=GROUND, height=96, reach=48, leaves=PLUM),
    "old_maple": partial(foliage.broadleaf, ground=GROUND, height=160, reach=80, leaves=AUTUMN),
    "fir": partial(foliage.fir, ground=GROUND, height=200, leaves=EVERGREEN),
    "poplar": partial(foliage.poplar, ground=GROUND, height=210, leaves=AMBER),
}
PLANTING: tuple[Spot, ...] = (
    *(("fir", 250), ("maple", 440), ("oak", 880), ("poplar", 1270), ("plum", 1660)),
    *(("fir", 2110), ("beech", 2290), ("maple", 2690), ("oak", 3130), ("poplar", 3290)),
    *(("old_maple", 3480), ("fir", 3640), ("plum", 3900), ("beech", 4090), ("poplar", 4230)),
    *(("oak", 4440), ("maple", 4620), ("fir", 4720), ("plum", 5120), ("old_maple", 5640)),
    *(("fir", 5900), ("beech", 6300), ("poplar", 6700), ("oak", 7100), ("maple", 7500)),
    *(("fir", 7790), ("beech", 8270), ("poplar", 8680), ("oak", 9190), ("plum", 9660)),
    *(("old_maple", 10190), ("fir", 10310)),
)
SHRUBBERIES = (3270, 3600, 3930, 4260, 4590)
"""A dark backing for the playground."""


def layers(workshop: Workshop) -> list[Layer]:
    windows.add_loops(workshop)
    workshop.piece("lawn", _lawn, Bounds(0, 348, LAWN_WIDTH, 387))
    for name, draw in TREES.items():
        workshop.piece(name, SUN.catching(draw, 270, 0.36), Bounds(-150, 60, 150, GROUND + 1), DUSK)
    workshop.piece("shrubbery", _shrubbery, Bounds(-210, 270, 210, 372), DUSK, PLAIN)
    spots: list[Spot] = [*PLANTING, *(("shrubbery", x) for x in SHRUBBERIES)]
    facings = {plan: cycle((1, -1)) for _, plan, _ in HOUSES}
    for index, (x, plan, paint) in enumerate(HOUSES):
        name = f"house_{index}"
        draw = partial(_house, plan=plan, paint=paint, facing=next(facings[plan]))
        workshop.piece(name, SUN.catching(draw, 230, 0.3), Bounds(-240, 60, 240, 375), DUSK)
        spots.append((name, x))
    spots += [(f"house_{index}", x) for x, index in SEEN_AGAIN]
    return [
        telephone_line(workshop),
        layer("lawn", [("lawn", 0)], PARALLAX, period=LAWN_WIDTH),
        layer("houses", spots, PARALLAX, period=PERIOD * PARALLAX, margins=(0, OPEN_END)),
    ]


def _house(easel: Easel, plan: Plan, paint: Paintwork, facing: int) -> None:
    with easel.at((0, 0), stretch=(facing, 1)):
        plan(easel, paint)
    for x in (-176, 172):
        leaves = easel.random.choice((EVERGREEN, EVERGREEN, AUTUMN, PLUM))
        foliage.bush(easel, x, GROUND - 2, easel.between(18, 34), leaves)


def _shrubbery(easel: Easel) -> None:
    shaded = EVERGREEN._replace(base="#284860", light="#486a66")
    for x in (-130, 10, 130, -62, 70):
        foliage.crown(easel, (x, GROUND - easel.between(22, 36)), (40, 22), 16, 15, shaded)


def _lawn(easel: Easel) -> None:
    easel.wash(linear((0, 348), (0, 387), (0, "#2c3456"), (1, "#1f2846")), blend="SrcOver")
    for y in range(358, 390, 7):
        for _ in range(40):
            x = easel.between(4, LAWN_WIDTH - 4)
            tip = (x + easel.between(-2, 2), y - easel.between(3, 6))
            easel.brush([(x, y), tip], 1.6, easel.varied("#2c4a5a", 0.4, "#5a7a60"), ends=(1, 0))
