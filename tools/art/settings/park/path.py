"""The gravel path, the old trees and lamps along it, and the gate to the shops."""

import math
from functools import partial
from random import Random

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground, landmarks, wildlife
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import FEET, Pool, pool
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props, Spot, Workshop, layer
from tools.art.settings.neighborhood import displays, furniture
from tools.art.settings.neighborhood.furniture import IRON, WOOD
from tools.art.settings.neighborhood.plan import FRONTAGE, LAMPLIGHT
from tools.art.settings.neighborhood.road import lantern
from tools.art.settings.park import gates
from tools.art.settings.park.light import GOLDEN, MAPLE, NEAR, SUN, WILLOW

GROUND = Bounds(0, FRONTAGE - 9, 1560, SCREEN_HEIGHT)
FAR_EDGE, NEAR_EDGE = 420, 516
VERGE = 402
"""Where trees, lamps and signs stand."""
FIRST_LAMP, LAMP_SPACING = 420, 780
"""The ground repeats with the lamps, so their light is painted into it."""
PERIOD = 6 * LAMP_SPACING
GATEWAY = 720
TRUNK = Tone("#48283c", "#28182c", "#e8784c")
OLD_TRUNK = (
    "M-44,2 Q-20,-8 -19,-60 Q-14,-170 -26,-236 Q-50,-290 -130,-330 L-122,-342 Q-48,-316 -12,-266 "
    "Q-8,-320 -22,-380 L0,-380 Q14,-320 12,-276 Q50,-322 128,-344 L132,-333 Q50,-298 22,-232 "
    "Q14,-150 20,-60 Q22,-10 46,2 Q22,5 10,-4 Q-2,8 -14,-3 Q-26,5 -44,2Z"
)
BLADES = ("#1c383c", "#305040", "#5c6c40")
CARD = "#e8c8a8"


def _ground(easel: Easel) -> None:
    width = GROUND.right

    def edge(y: float) -> list[tuple[float, float]]:
        turns = np.linspace(0, math.tau, 131)
        return [
            (t / math.tau * width, y + 3.5 * math.sin(4 * t + y) + 1.5 * math.sin(11 * t))
            for t in turns
        ]

    far, near = edge(FAR_EDGE), edge(NEAR_EDGE)
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#2c4840", "#24403c")
    gravel = linear(
        (0, FAR_EDGE), (0, NEAR_EDGE), (0, "#70444c"), (0.45, "#945c50"), (1, "#8c5854")
    )
    easel.fill([*far, *near[::-1]], gravel)
    path = Bounds(0, FAR_EDGE + 5, width, NEAR_EDGE - 4)
    with easel.wrapped(width):
        for x, y in ground.scatter(easel, path._replace(top=436, bottom=500), 44):
            patch = foliage.clump(easel, x, y, easel.between(30, 80), 0.11, 18)
            easel.fill(patch, easel.random.choice(("#ffb070", "#58284c")), 0.14)
        ground.grit(easel, path, 4200, ("#ffd0a0", NIGHT))
        ground.pebbles(easel, path, 1700, ("#d89870", "#c08468", "#946058", "#e0ac84"), 2.1)
        for x, y in far[1:]:
            ground.pebbles(easel, Bounds(x - 5, y + 1, x + 5, y + 3), 1, ("#8c6468", "#a87468"), 7)
        ground.tufts(easel, Bounds(0, FRONTAGE, width, FAR_EDGE - 2), 1500, BLADES, 8)
        for x in (120, 470, 830, 1010, 1380):
            ground.flowers(easel, Bounds(x - 50, 390, x + 50, 408), 16, ("#e8b8a0", "#d86860"), 1.3)
        for x, y in near[1:]:
            ground.tufts(easel, Bounds(x - 6, y + 1, x + 6, y + 4), 3, BLADES, 9)
        ground.tufts(easel, Bounds(0, NEAR_EDGE + 8, width, SCREEN_HEIGHT + 6), 800, BLADES, 11)
        for top, bottom, count in ((390, 440, 240), (440, 536, 120)):
            foliage.litter(easel, 0, width, top, bottom, count)
        for x in range(FIRST_LAMP, round(width), LAMP_SPACING):
            pool(easel, x, LAMPLIGHT, 380, 1)
            easel.spill((x, VERGE), 170, "#ffd050", 0.9, flatten=0.24)
    ground.vignette(easel)


def _old_tree(easel: Easel, leaves: foliage.Leaves, facing: int) -> None:
    """Taller than the screen, so its crown is whole only when the camera rises."""
    easel.ground_shadow(0, VERGE, 60)
    foliage.crown(
        easel, (0, 20), (170, 56), 26, 30, leaves._replace(base=leaves.shadow, light=leaves.base)
    )
    with easel.at((0, VERGE), stretch=(facing, 1)):
        wood = easel.shape(OLD_TRUNK, TRUNK, 13, 0.6)
        with easel.inside(wood):
            for x, y in ground.scatter(easel, Bounds(-18, -270, 18, 0), 46):
                end = (x + easel.between(-2, 2), y - easel.between(14, 40))
                easel.brush([(x, y), end], 1.5, easel.random.choice((NIGHT, NIGHT, "#7c4448")), 0.7)
        with easel.lit(), easel.inside(rectangle(-60, -262, 120, 262)):
            easel.rim_light(wood, "#c85428", (-2 * facing, 0))
    for x, y, reach in (
        (-10, -44, 100),
        (-120, 0, 76),
        (116, -6, 80),
        (0, 16, 70),
        (-150, 58, 58),
        (152, 50, 62),
    ):
        foliage.crown(easel, (x, y), (reach, reach * 0.42), round(reach / 3.2), 19, leaves)
    easel.spill((60, 70), 280, SUN.color, 0.95, flatten=0.5)
    ground.tufts(easel, Bounds(-50, VERGE + 2, 50, VERGE + 6), 24, BLADES, 11)


def _lamp(easel: Easel) -> None:
    with easel.at((0, VERGE), scale=0.8):
        easel.shape(landmarks.LAMP_POST, IRON, 3, 0.6)
        easel.brush("M2,-232 L3,-62", 1.3, TRUNK.light)
        lantern(easel, 0.8)


def _sign(easel: Easel, text: str) -> None:
    easel.shape(rectangle(-3, 280, 6, VERGE - 288), WOOD, 2, 0.6)
    easel.shape(rectangle(-50, 272, 100, 42), WOOD, 2, 0.6)
    notice(easel, text, (0, 293), (92, 34), CARD)
    easel.spill((20, 276), 90, LAMPLIGHT, 0.3)


def _fingerpost(easel: Easel) -> None:
    easel.shape(rectangle(-3, 226, 6, VERGE - 232), WOOD, 2, 0.6)
    easel.spill((50, 240), 130, LAMPLIGHT, 0.4)
    for y, way, text in (
        (242, 1, "Happy path"),
        (264, -1, "Relative path"),
        (286, 1, "Critical path"),
    ):
        with easel.at((way * 34, y), way * -3):
            easel.block(
                [(-way * 44, -9), (way * 40, -9), (way * 50, 0), (way * 40, 9), (-way * 44, 9)],
                CARD,
            )
            easel.fill(fitted(text, (0, 0), 13, 78, "reading"), NIGHT)


def _exit(easel: Easel) -> None:
    """The lit shops show through the gate."""
    for left, top, wall, word, tube, goods in (
        (560, 226, "#484078", "JAVA", "#6cdcff", displays.cafe_tables),
        (716, 212, "#644064", "COOKIES", "#ff7cb8", displays.cakes),
    ):
        bricks(easel, rectangle(left, top, 156, FRONTAGE - top), wall, 9)
        easel.box(left - 3, top - 4, 162, 6, gates.STONE.shadow)
        middle = GATEWAY + (left - 638) * 0.72
        easel.box(middle - 48, 252, 96, 24, NIGHT)
        with easel.lit():
            neon(easel, fitted(word, (middle, 264), 17, 70), tube)
        easel.box(
            middle - 46, 286, 92, 56, linear((0, 286), (0, 342), (0, "#ffd890"), (1, "#e08858")), 2
        )
        with easel.at((middle, 342), scale=0.42):
            goods(easel)
        for index, x in enumerate(np.arange(middle - 50, middle + 50, 10)):
            easel.block(
                f"M{x},280 L{x + 10},280 Q{x + 12},296 {x + 5},296 Q{x - 2},296 {x},280Z",
                CARD if index % 2 else wall,
                0.6,
            )
    easel.spill((GATEWAY, 316), 120, "#ffc070", 1, flatten=0.5)
    easel.attach(Pool(LAMPLIGHT, 240, 0.3), (GATEWAY, FEET - 30))
    easel.box(560, 356, 312, 30, "#585078", edge=0)
    easel.fill(
        "M630,384 L810,384 Q820,410 850,428 L560,428 Q620,410 630,384Z",
        linear((0, 384), (0, 428), (0, "#6c4c64"), (0.8, "#885860"), (1, "#885860", 0)),
    )
    stones = ("#b88068", "#946058", "#c89474")
    for y in range(388, 426, 4):
        half = 90 + (y - 384) * 0.7
        ground.pebbles(easel, Bounds(GATEWAY - half, y, GATEWAY + half, y + 4), 26, stones, 2)
    for x in (470, 920):
        with easel.at((x, 0)):
            foliage.broadleaf(easel, FRONTAGE, 156, 86, MAPLE if x < GATEWAY else GOLDEN)
    for x in (400, 470, 540, 890, 950):
        foliage.crown(easel, (x, 340), (32, 28), 16, 14, WILLOW)
    gates.railing(easel, 372, GATEWAY - gates.HALF)
    gates.railing(easel, GATEWAY + gates.HALF, SCREEN_WIDTH)
    foliage.crown(easel, (366, 340), (26, 40), 20, 14, WILLOW)
    with easel.at((GATEWAY, 0)):
        gates.gateway(easel, "TO THE SHOPS", "You are leaving\nthe sandbox.\nAre you sure?")


PROPS: Props = {
    "maple": (partial(_old_tree, leaves=MAPLE, facing=1), (70, 1720, 3300)),
    "beech": (partial(_old_tree, leaves=GOLDEN, facing=-1), (960, 2370, 4020)),
    "fingerpost": (_fingerpost, (250,)),
    "duck_sign": (partial(_sign, text="If it quacks,\nit is a duck"), (780,)),
    "lost_pointer": (furniture.lost_pointer, (2560,)),
    "lamp": (_lamp, tuple(range(FIRST_LAMP, PERIOD, LAMP_SPACING))),
}


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("moths", wildlife.moths(), bright=True)
    workshop.piece("exit", SUN.catching(_exit, 280, 0.4), Bounds(300, 90, SCREEN_WIDTH, 432), NEAR)
    spots = workshop.props(PROPS, Bounds(-252, -126, 252, 420), NEAR)
    return [
        workshop.strip("path", _ground, GROUND, 1),
        layer("verge", spots, period=PERIOD, margins=(-300, 560)),
        layer("exit", [("exit", 0)], anchor="end"),
        layer("fireflies", _fireflies(workshop), 0.92, period=1900),
    ]


def _fireflies(workshop: Workshop) -> list[Spot]:
    for index in range(3):
        workshop.glow(f"firefly_{index}", wildlife.firefly("#d8ff70", 420 + index * 110))
    random = Random("fireflies")
    return [
        (f"firefly_{n % 3}", n * 95 + random.uniform(0, 80), random.uniform(334, 404))
        for n in range(20)
    ]
