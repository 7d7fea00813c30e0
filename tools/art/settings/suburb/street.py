"""The road, the fences along it, and the landmarks at its two ends."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground, wildlife
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.workshop import Draw, Props, Spot, Workshop, layer
from tools.art.settings.neighborhood import fences, furniture, home
from tools.art.settings.neighborhood.fences import RUN
from tools.art.settings.neighborhood.plan import FIRST_LAMP, FRONTAGE
from tools.art.settings.park import gates
from tools.art.settings.suburb import yards
from tools.art.settings.suburb.light import COPPER, LIME, NEAR

ROAD = Bounds(0, FRONTAGE, 1560, SCREEN_HEIGHT)
VERGE, KERB = 416, 432
SHADOW = "#40305c"
HOME_END = FIRST_LAMP
GATES_START = 60
"""Where the park's railing begins on the last screen."""


def _rose_hedge(easel: Easel) -> None:
    easel.box(6, 342, RUN - 12, FRONTAGE - 341, LIME.deep, edge=0)
    for y, leaves in ((344, LIME), (366, LIME._replace(light="#607444"))):
        for x in np.linspace(26, RUN - 26, 5):
            foliage.crown(easel, (x, y), (24, 9), 9, 12, leaves)
    ground.flowers(easel, Bounds(8, 332, RUN - 8, 374), 26, ("#c85888", "#c8a0c8"), 2)


def _flowered(easel: Easel, fence: Draw) -> None:
    fence(easel)
    border = Bounds(4, FRONTAGE, RUN - 4, FRONTAGE + 4)
    ground.tufts(easel, border, 50, LIME[1:], 16)
    ground.flowers(easel, border._replace(top=368, bottom=382), 12, ("#c89848", "#b85078"), 1.7)


BOUNDARIES: dict[str, Draw] = {
    "pickets": partial(_flowered, fence=fences.pickets),
    "gappy": partial(_flowered, fence=partial(fences.pickets, color="#6088b4", gappy=True)),
    "arch": partial(_flowered, fence=fences.gated_pickets),
    "hedge": _rose_hedge,
    "wall": partial(_flowered, fence=fences.garden_wall),
}
RUNS = """
    hedge pickets arch gappy gappy hedge wall wall pickets arch pickets hedge wall wall gappy hedge
"""
PERIOD = len(RUNS.split()) * RUN
YARDS: Props = {
    "washing_line": (yards.washing_line, (660,)),
    "binary_tree": (yards.binary_tree, (1330,)),
    "watchdog": (yards.watchdog, (1660,)),
    "sprinkler": (yards.sprinkler, (2080,)),
    "tree_house": (yards.tree_house, (2500,)),
    "lemonade": (yards.lemonade, (2960,)),
}
SIGNS: Props = {
    "street_sign": (furniture.street_sign, (960,)),
    "mailbox": (
        partial(furniture.mailbox, number="404", paint=Tone("#a04058", "#6c2848", "#c88090")),
        (1860,),
    ),
    "race_sign": (partial(furniture.road_sign, text="SLOW", plate="Race\nconditions"), (2270,)),
    "for_sale": (furniture.for_sale, (3250,)),
}


def layers(workshop: Workshop) -> list[Layer]:
    yards.add_loops(workshop)
    for name, draw in BOUNDARIES.items():
        workshop.piece(name, draw, Bounds(-30, 240, RUN + 30, 390), NEAR)
    runs = [(kind, HOME_END + index * RUN) for index, kind in enumerate(RUNS.split())]
    workshop.piece("home", home.draw_home, Bounds(0, 60, HOME_END + 12, 438), NEAR)
    workshop.piece("gates", _park_gates, Bounds(0, 60, SCREEN_WIDTH, 393), NEAR)
    bounds = Bounds(-180, -30, 180, 435)
    room = (HOME_END - 40, SCREEN_WIDTH - GATES_START)
    return [
        workshop.strip("road", _road, ROAD, 1),
        layer("yards", workshop.props(YARDS, bounds, NEAR), period=PERIOD, margins=room),
        layer("fences", runs, period=PERIOD, margins=(room[0], room[1] - RUN - 40)),
        layer("gates", [("gates", 0)], anchor="end"),
        layer("home", [("home", 0)]),
        layer("signs", workshop.props(SIGNS, bounds, NEAR), period=PERIOD, margins=room),
        layer("butterflies", _butterflies(workshop), period=PERIOD),
    ]


def _butterflies(workshop: Workshop) -> list[Spot]:
    for index, color in enumerate(("#fff0b0", "#ff9c50")):
        workshop.loop(f"butterfly_{index}", wildlife.butterfly(color, 330 + index * 90))
    return [(f"butterfly_{n % 2}", 420 + n * 410, 296 + n * 17 % 40) for n in range(9)]


def _park_gates(easel: Easel) -> None:
    """The shrubbery hides the end of the last run of garden fence, wherever that falls."""
    for x, height, leaves in ((250, 170, COPPER), (900, 176, LIME)):
        with easel.at((x, 0)):
            foliage.broadleaf(easel, FRONTAGE - 4, height, 96, leaves)
    for left, right in ((GATES_START, 500), (820, SCREEN_WIDTH)):
        easel.box(left, 326, right - left, FRONTAGE - 326, LIME.deep, edge=0)
        for x in range(left + 30, right + 10, 58):
            foliage.crown(easel, (x, easel.between(324, 336)), (30, 22), 14, 14, LIME)
    easel.fill("M650,346 L690,346 Q690,366 760,385 L560,385 Q660,366 650,346Z", "#a08880")
    gates.railing(easel, GATES_START, 520)
    fences.pier(easel, GATES_START, 284)
    gates.railing(easel, 800, SCREEN_WIDTH)
    with easel.at((660, 0)):
        gates.gateway(easel, "SANDBOX PARK", "Children must\nstay with their\nparent process")


def _road(easel: Easel) -> None:
    width = ROAD.right
    ground.band(easel, FRONTAGE, VERGE, "#b08c6c", "#dcb480")
    ground.band(easel, KERB, SCREEN_HEIGHT, "#b88860", "#866058")
    with easel.wrapped(width):
        ground.flagstones(easel, width, (FRONTAGE, 399, VERGE), 22, "#fff0b8")
    ground.band(easel, VERGE, KERB, "#8c9840", "#647c38")
    with easel.wrapped(width):
        verge = Bounds(0, VERGE + 2, width, KERB)
        ground.tufts(easel, verge, 900, ("#547038", "#7c9040", "#b8b850"), 6)
        ground.flowers(easel, verge._replace(bottom=KERB - 5), 46, ("#fff4d8", "#ffd850"), 1.1)
        ground.kerb(easel, width, KERB, 14, "#e8c898", "#80645c")
        tarmac = Bounds(0, KERB + 16, width, SCREEN_HEIGHT)
        for x, y in ground.scatter(easel, tarmac._replace(top=458), 50):
            stain = foliage.clump(easel, x, y, easel.between(20, 60), 0.1, 18)
            easel.fill(stain, easel.random.choice(("#f0c890", SHADOW)), 0.09)
        for left in np.arange(0, width, width / 8):
            easel.fill(
                [(left, 517), (left + 104, 517), (left + 100, 524), (left - 4, 524)],
                "#f8e4b8",
                0.75,
            )
        ground.grit(easel, tarmac, 3600, ("#ffe0b0", SHADOW, SHADOW))
        for x, y in ground.scatter(easel, tarmac._replace(top=455, bottom=500), 7):
            steps = [(easel.between(4, 14), easel.between(-3, 5)) for _ in range(7)]
            easel.brush(np.cumsum([(x, y), *steps], axis=0), 1.5, SHADOW, 0.55)
        _long_shadows(easel)
    ground.vignette(easel)


def _long_shadows(easel: Easel) -> None:
    """The low sun throws the fence across the pavement and the trees across the road."""
    fading = linear((0, FRONTAGE), (0, 412), (0, SHADOW, 0.5), (1, SHADOW, 0.2))
    for x in np.arange(0, ROAD.right, 15.6):
        easel.fill(
            [(x, FRONTAGE), (x + 10, FRONTAGE), (x - 30, 406), (x - 42, 410), (x - 40, 406)], fading
        )
    for x in (420, 900, 1440):
        with easel.layer(0.27):
            easel.fill([(x, FRONTAGE), (x + 24, FRONTAGE), (x - 130, 470), (x - 160, 470)], SHADOW)
            for across, down in ground.scatter(easel, Bounds(-110, 460, 110, 506), 22):
                easel.fill(
                    foliage.clump(easel, x - 180 + across - (down - 480) * 1.8, down, 40, 0.22, 14),
                    SHADOW,
                )
            for across, down in ground.scatter(easel, Bounds(-150, 460, 150, 506), 40):
                dapple = ellipse(x - 180 + across, down, easel.between(4, 12), 1.8)
                easel.fill(dapple, SHADOW, blend="DstOut")
