"""The road, the fences along it, and the landmarks at its two ends."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, union
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground, landmarks, wildlife
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import pool, streak
from tools.art.scenery.signs import notice
from tools.art.scenery.workshop import Draw, Props, Spot, Workshop, layer
from tools.art.settings.neighborhood import fences, furniture, home
from tools.art.settings.neighborhood.fences import RUN
from tools.art.settings.neighborhood.plan import FIRST_LAMP, FRONTAGE
from tools.art.settings.neighborhood.road import lantern
from tools.art.settings.park import gates
from tools.art.settings.suburb import yards
from tools.art.settings.suburb.light import COPPER, LIME, NEAR, SUN

ROAD = Bounds(0, FRONTAGE, 1560, SCREEN_HEIGHT)
VERGE, KERB = 416, 432
SHADOW = "#40305c"
LAMPLIGHT = "#ffa840"
LAMPS = (570, 1350)
"""The road repeats with the lamps, so their light is painted into it."""
PUDDLES = ((140, 470, 90), (700, 512, 120), (900, 462, 70), (1060, 500, 100), (1440, 520, 80))
"""Each one's middle and reach."""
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
    "for_sale": (furniture.for_sale, (3250,)),
}


def layers(workshop: Workshop) -> list[Layer]:
    yards.add_loops(workshop)
    for name, draw in BOUNDARIES.items():
        workshop.piece(
            name, SUN.catching(draw, 346, 0.8, fade=34), Bounds(-30, 240, RUN + 30, 390), NEAR
        )
    runs = [(kind, HOME_END + index * RUN) for index, kind in enumerate(RUNS.split())]
    workshop.piece(
        "home", SUN.catching(home.draw_home, 240, 0.55), Bounds(0, 60, HOME_END + 12, 438), NEAR
    )
    workshop.piece(
        "gates", SUN.catching(_park_gates, 290, 0.45), Bounds(0, 60, SCREEN_WIDTH, 393), NEAR
    )
    workshop.loop("moths", wildlife.moths(), bright=True)
    workshop.piece("lamp", _lamp, Bounds(-30, 102, 30, 432))
    bounds = Bounds(-180, -30, 180, 435)
    room = (HOME_END - 40, SCREEN_WIDTH - GATES_START)
    return [
        workshop.strip("road", _road, ROAD, 1),
        layer(
            "yards",
            workshop.props(SUN.on(YARDS, 350, 0.7), bounds, NEAR),
            period=PERIOD,
            margins=room,
        ),
        layer("fences", runs, period=PERIOD, margins=(room[0], room[1] - RUN - 40)),
        layer("gates", [("gates", 0)], anchor="end"),
        layer("home", [("home", 0)]),
        layer("signs", workshop.props(SIGNS, bounds, NEAR), period=PERIOD, margins=room),
        layer("lamps", [("lamp", x) for x in LAMPS], period=ROAD.right),
        layer("butterflies", _butterflies(workshop), period=PERIOD),
    ]


def _butterflies(workshop: Workshop) -> list[Spot]:
    for index, color in enumerate(("#fff0b0", "#ff9c50")):
        workshop.loop(
            f"butterfly_{index}", wildlife.butterfly(color, 330 + index * 90), bright=True
        )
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
        _boarded_up(easel)


def _boarded_up(easel: Easel) -> None:
    """X-Corp has shut the gates, which is why the way lies through a house."""
    for turn in (-17, 15):
        with easel.at((0, 334), turn):
            easel.shape(rectangle(-128, -10, 256, 20), furniture.WOOD, 4, 0.7)
    with easel.at((0, 290), -4):
        notice(easel, "403\nFORBIDDEN", (0, 0), (112, 52), "#ffe8c8", "#c02038")
    easel.spill((0, 296), 130, LAMPLIGHT, 0.6)


def _road(easel: Easel) -> None:
    width = ROAD.right
    ground.band(easel, FRONTAGE, VERGE, "#b08c6c", "#dcb480")
    ground.band(easel, KERB, SCREEN_HEIGHT, "#806050", "#886858")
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
        for x, y, reach in PUDDLES:
            _puddle(easel, x, y, reach)
        for x in LAMPS:
            pool(easel, x, LAMPLIGHT, 340, 1)
            easel.spill((x, VERGE), 190, "#ffd050", 0.8, flatten=0.22)
            with easel.lit():
                streak(easel, x, (KERB + 12, 570), 34, LAMPLIGHT, 0.7)
        with easel.lit():
            streak(easel, home.DOORWAY, (KERB + 12, 550), 22, LAMPLIGHT, 0.3)
    ground.vignette(easel)


def _puddle(easel: Easel, x: float, y: float, reach: float) -> None:
    """The sky shows in it: gold at its far edge and blue at the near."""
    depth = reach * 0.11
    sky = linear((0, y - depth), (0, y + depth), (0, "#e89848"), (0.45, "#905860"), (1, "#284878"))
    lobes = ((0, 0, 0.7), (-0.5, 0.35, 0.5), (0.5, -0.3, 0.5))
    water = union(
        *(ellipse(x + a * reach, y + b * depth, size * reach, size * depth) for a, b, size in lobes)
    )
    easel.fill(water, NIGHT, 0.6, blur=3)
    with easel.lit():
        easel.fill(water, sky, 0.7, blur=0.6)
        for _ in range(5):
            across, down = (
                x + easel.between(-0.5, 0.5) * reach,
                y + easel.between(-0.4, 0.3) * depth,
            )
            easel.brush([(across - 18, down), (across + 18, down)], 1.1, "#ffe0a0", 0.6)


def _lamp(easel: Easel) -> None:
    easel.ground_shadow(0, VERGE + 8, 22)
    with easel.at((0, VERGE + 8)):
        easel.shape(landmarks.LAMP_POST, furniture.IRON, 3, 0.6)
        lantern(easel, 0.9)
