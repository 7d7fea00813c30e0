"""The grass between the pond and the path, with the bandstand and the playground on it."""

import math
from functools import partial
from itertools import pairwise

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import Point, ellipse, rectangle, shifted
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground
from tools.art.scenery.easel import RIM_LIGHT, Easel
from tools.art.scenery.masonry import TRIM, bricks
from tools.art.scenery.signs import fitted, raised
from tools.art.scenery.workshop import Props, Workshop, animate, layer, skirt
from tools.art.settings.neighborhood import park as playground
from tools.art.settings.neighborhood.plan import FRONTAGE, LAMPLIGHT
from tools.art.settings.park.light import GOLDEN, NEAR, SUN, WILLOW
from tools.art.sheet import Reel

PARALLAX = 0.8
BANK = 350
"""Where the grass meets the water."""
GRASS_WIDTH = 1200
GRASS = Bounds(0, 312, GRASS_WIDTH, FRONTAGE + 6 + skirt(PARALLAX, 1))
OPEN_END = 560
BRASS = Tone("#f0b048", "#b06838", "#ffe8a0")
PLAYER = "#2c1028"


def _grass(easel: Easel) -> None:
    edge: list[Point] = [
        (x, BANK + 4 * math.sin(math.tau * 3 * x / GRASS.right))
        for x in range(-6, GRASS_WIDTH + 7, 6)
    ]
    turf = linear((0, BANK), (0, 392), (0, "#5c6440"), (0.4, "#2c4c44"), (1, "#1c343c"))
    easel.fill([*edge, (GRASS_WIDTH + 6, 420), (-6, 420)], turf)
    with easel.wrapped(GRASS.right):
        for x, y in edge[::2]:
            ground.tufts(easel, Bounds(x, y + 2, x + 12, y + 4), 3, ("#8c8444", "#485840"), 7)
        ground.tufts(easel, GRASS._replace(top=360), 520, ("#24403c", "#385844", "#6c7444"), 6)
        foliage.litter(easel, 0, GRASS.right, 360, 400, 90)
        for clump in (90, 130, 430, 700, 745, 1040):
            for _ in range(12):
                x, top = clump + easel.between(-18, 18), easel.between(320, 340)
                tip = x + easel.between(-7, 7)
                easel.brush([(x, BANK + 8), (tip, top)], 1.8, WILLOW.deep, ends=(1, 0.2))
                if easel.random.random() < 0.4:
                    easel.fill(ellipse(tip, top, 1.7, 5), "#58283c")


def _bandstand(easel: Easel) -> None:
    floor, eaves = 334, 206
    easel.shine((0, eaves + 30), 330, LAMPLIGHT, strength=0.8)
    for x in range(-130, 130, 10):
        easel.box(x, eaves, 10, floor - eaves, easel.varied("#803038", 0.3), 0.6)
    with easel.lit():
        easel.glow((0, floor - 44), 74, "#ffb848", 0.9, flatten=0.62, blend="SrcOver")
    easel.attach("band", (0, floor - 1))
    bricks(easel, rectangle(-134, floor, 268, 376 - floor), "#744458")
    easel.box(-142, floor, 284, 7, TRIM)
    posts = (-130, -62, 62, 130)
    for left, right in pairwise(posts):
        arch = f"M{left},0 L{right},0 {right},40 C{right - 8},10 {left + 8},10 {left},40Z"
        easel.block(shifted(arch, (0, eaves)), "#a080a4", 0.8)
        if left * right > 0:
            easel.line((left, floor - 26), (right, floor - 26), 3, TRIM)
            for x in range(left + 7, right, 9):
                easel.line((x, floor - 26), (x, floor), 1.6, "#a080a4")
    for x in posts:
        easel.box(x - 3.5, eaves, 7, floor - eaves, TRIM, 0.9)
    _dome(easel, eaves)
    for x in (-140, 140):
        foliage.bush(easel, x, 380, 22, WILLOW)


def _dome(easel: Easel, eaves: float) -> None:
    with easel.at((0, eaves)):
        easel.line((0, -84), (0, -122), 2)
        easel.shape(ellipse(0, -102, 6), BRASS, 2, 0.6)
        copper = "M-158,-12 Q-84,-26 -62,-58 Q-40,-84 0,-94 Q40,-84 62,-58 Q84,-26 158,-12Z"
        easel.shape(
            copper,
            Tone("#3c8480", "#28506c", RIM_LIGHT),
            0,
            0.7,
            shadows=["M0,-94 Q-34,-60 -66,-10 L-170,-10 -90,-90Z"],
        )
        for x in np.linspace(-120, 120, 9):
            easel.brush(f"M0,-93 Q{x * 0.4},{-70 + abs(x) * 0.1} {x},-12", 1.2, NIGHT, 0.45)
        easel.rim_light(copper, RIM_LIGHT, (-2.5, 2))
        easel.box(-158, -14, 316, 20, "#7c3048")
        with easel.lit():
            raised(easel, fitted("TONIGHT: THE BANDWIDTH", (0, -4), 16, 250), "#ffd890")
            for x in np.linspace(-152, 152, 21):
                easel.glow((x, 11), 8, "#ffd070", 0.7)
                easel.fill(ellipse(x, 11, 2.2), "#fff4c8")


def _band(easel: Easel, progress: float) -> None:
    """A tuba, a trumpet and a drum, with notes floating up."""
    for x, lag in ((-38, 0), (0, 0.3), (36, 0.5)):
        beat = math.sin((progress * 2 + lag) * math.tau)
        with easel.at((x, 0), beat * 3):
            easel.fill("M-7,0 L-9,-38 Q0,-48 9,-38 L7,0 2,0 0,-18 -2,0Z", PLAYER)
            easel.fill(ellipse(0, -50, 6.5), PLAYER)
            easel.box(-6, -64, 12, 10, "#a83040", 0.6)
            if x < 0:
                easel.stroke(ellipse(2, -30, 8, 10), 4, BRASS.shadow)
                easel.shape("M-10,-30 L-20,-62 0,-66 -4,-30Z", BRASS, 3, 0.5)
            elif x > 0:
                easel.block(ellipse(4, -24, 14), "#b88c68", 2)
                easel.line((-8, -36), (2 + beat * 6, -30 - beat * 10), 1.8, PLAYER)
            else:
                with easel.at((5, -49), beat * 12 - 16):
                    easel.shape("M0,-1 L14,-2 22,-7 22,6 14,2 0,1Z", BRASS, 2, 0.5)
        age = (progress + lag * 1.4) % 1
        with easel.at((x + 12 + age * 10, -66 - age * 26), scale=math.sin(age * math.pi) + 0.01):
            easel.fill(ellipse(0, 0, 3, 2.2), PLAYER)
            easel.stroke("M2.4,0 L2.4,-10 7,-7", 1.3, PLAYER, closed=False)


def _shrubbery(easel: Easel) -> None:
    """A dark backing for the playground, which would be lost against the water."""
    shaded = WILLOW._replace(base="#244448", light="#586440")
    for x, y in ((-96, 282), (10, 264), (104, 286), (-124, 330), (-40, 322), (44, 324), (124, 332)):
        foliage.crown(easel, (x, y), (38, 26), 18, 15, shaded)


_willow = partial(foliage.willow, ground=368, height=200, reach=96, leaves=WILLOW)
TREES: Props = {
    "willow": (_willow, (800, 3130)),
    "shrubbery": (_shrubbery, (1680, 1930)),
    "birch": (partial(foliage.poplar, ground=368, height=190, leaves=GOLDEN), (1460, 2700)),
}
ATTRACTIONS: Props = {
    "bandstand": (_bandstand, (1150,)),
    "swings": (playground.swings, (1700,)),
    "slide": (playground.slide, (1950,)),
    "seesaw": (playground.seesaw, (2200,)),
    "fountain": (playground.fountain, (2460,)),
}


def layers(workshop: Workshop) -> list[Layer]:
    playground.add_loops(workshop)
    workshop.loop(
        "band", Reel(animate(_band, Bounds(-66, -108, 72, 3), 16), ticks=100), bright=True
    )
    bounds = Bounds(-192, 72, 192, 393)
    spots = [
        *workshop.props(SUN.on(TREES, 320, 0.55), bounds, NEAR),
        *workshop.props(ATTRACTIONS, bounds, NEAR),
    ]
    return [
        workshop.strip("grass", _grass, GRASS, PARALLAX),
        layer("green", spots, PARALLAX, period=3600, margins=(0, OPEN_END)),
    ]
