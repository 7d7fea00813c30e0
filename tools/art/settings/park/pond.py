"""The setting sun, the far shore, and the pond that mirrors them."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, foliage, ground, skies, water, wildlife
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.masonry import roof, siding
from tools.art.scenery.signs import notice
from tools.art.scenery.sunlight import Sunburst
from tools.art.scenery.workshop import Draw, Spot, Workshop, animate, layer, skirt
from tools.art.settings.park.green import BANK, PARALLAX
from tools.art.settings.park.light import FAR, GOLDEN, MAPLE, MIDDLE, SUN, WILLOW
from tools.art.sheet import Reel

SHORE = 252
SHORE_WIDTH = 1290
SHORE_PARALLAX = 0.08
ISLANDS = 282
"""The height of their waterline."""
WATER_FOOT = BANK + 12 + skirt(0, PARALLAX)
HIGH_CLOUDS = (
    (52, 190, "#280c30", "#e8503c"),
    (92, 140, "#481034", "#ff7c3c"),
    (70, 120, "#380c34", "#f0603c"),
)
LOW_CLOUDS = (
    (140, 130, "#8c1c34", "#ffb848"),
    (178, 100, "#c0342c", "#ffd868"),
    (118, 110, "#701434", "#ff9c40"),
    (200, 80, "#d84c28", "#ffe080"),
)


SKY = backdrop.Sky(
    "#281038",
    ((0.25, "#681840"), (0.58, "#c83030"), (0.92, "#ff8028")),
    SHORE + 6,
    partial(SUN.burst, Sunburst("#ff8420", 460, "#ffd060", "#ffd860", 170)),
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("glitter", water.glitter("#ffe890", 66, 96))
    workshop.piece("water", _water, Bounds(0, SHORE, SCREEN_WIDTH, WATER_FOOT))
    return [
        backdrop.sky(workshop, SKY),
        SUN.disc(workshop),
        backdrop.clouds(
            workshop, "high_cloud", HIGH_CLOUDS, spacing=440, parallax=0.03, drift=-0.07
        ),
        backdrop.clouds(
            workshop, "low_cloud", LOW_CLOUDS, spacing=310, parallax=0.015, drift=-0.04
        ),
        backdrop.tower(workshop, (330, 240), SHORE, 0.9, FAR),
        backdrop.birds(workshop, "#40142c"),
        layer("water", [("water", 0)], 0),
        workshop.strip("shore", _shore, Bounds(0, 165, SHORE_WIDTH, 291), SHORE_PARALLAX),
        layer("glitter", [("glitter", SUN.place[0], SHORE + 14)], 0),
        workshop.strip("ripples", _ripples, Bounds(0, 279, 720, 390), 0.35, drift=-0.08),
        _islands(workshop),
        *_swimmers(workshop),
    ]


def _water(easel: Easel) -> None:
    mirrored = ((0, "#f88030"), (0.18, "#b83834"), (0.42, "#581c44"), (1, "#201438"))
    easel.wash(linear((0, SHORE), (0, WATER_FOOT), *mirrored), blend="SrcOver")
    easel.glow((SUN.place[0], SHORE + 20), 200, "#ffa020", 0.8, flatten=0.5)


def _shore(easel: Easel) -> None:
    for x, width in ((60, 340), (860, 300)):
        with easel.at((x, 0)):
            skies.skyline(easel, width, 236, SHORE, "#d85038")
    with easel.wrapped(SHORE_WIDTH):
        with easel.inside(rectangle(-60, 0, SHORE_WIDTH + 120, SHORE + 2)):
            foliage.treeline(easel, SHORE_WIDTH, 240, 12, "#a83038", "#ff9c48")
            foliage.treeline(easel, SHORE_WIDTH, 250, 9, "#701c38", "#d85838")
        for y in range(SHORE + 3, SHORE + 26, 2):
            depth = (y - SHORE) / 26
            for _ in range(round(90 * (1 - depth))):
                middle, half = easel.between(0, SHORE_WIDTH), easel.between(10, 34) * (1.1 - depth)
                easel.brush(
                    [(middle - half, y), (middle + half, y)],
                    2.6,
                    "#982c38" if depth > 0.3 else "#80243a",
                )
    easel.line((0, SHORE + 2), (SHORE_WIDTH, SHORE + 2), 0.9, "#ffb858")


def _ripples(easel: Easel) -> None:
    with easel.wrapped(720):
        for x, y in ground.scatter(easel, Bounds(0, 282, 720, 387), 70):
            half = easel.between(8, 26) * (y - 220) / 90
            color = easel.random.choice(("#ffa858", "#ff8850", "#80284c"))
            easel.brush([(x - half, y), (x + half, y)], 1.3, color, 0.45)


def _islands(workshop: Workshop) -> Layer:
    islands: tuple[tuple[str, Draw, int], ...] = (
        ("folly", _folly, 330),
        ("boathouse", _boathouse, 1010),
        ("islet", _islet, 1500),
    )
    spots: list[Spot] = []
    for name, draw, x in islands:
        picture = workshop.piece(name, draw, Bounds(-150, 120, 150, ISLANDS + 1), MIDDLE)
        workshop.veil(f"{name}_mirrored", Reel([water.reflection(picture, ISLANDS, 72, 0.8, 0.75)]))
        spots += [(f"{name}_mirrored", x), (name, x)]
    return layer("islands", spots, 0.25, period=1900)


def _mound(easel: Easel, reach: float) -> None:
    easel.fill(ellipse(0, ISLANDS, reach, 9), WILLOW.deep)
    ground.tufts(easel, Bounds(8 - reach, ISLANDS - 3, reach - 8, ISLANDS), 50, WILLOW[:3], 12)


def _folly(easel: Easel) -> None:
    with easel.at((-52, 0)):
        foliage.willow(easel, ISLANDS - 3, 104, 54, WILLOW)
    with easel.at((36, ISLANDS - 8)):
        for x in (-26, -10, 6, 22):
            easel.box(x, -46, 5, 42, "#b89cb0", 0.6)
        for y, half in ((-5, 32), (-51, 31)):
            easel.box(-half, y, half * 2, 6, "#a88ca8", 0.6)
        dome = "M-27,-51 Q-24,-74 0,-76 Q24,-74 27,-51Z"
        easel.block(dome, "#48807c", 0.7)
        easel.rim_light(dome, "#ffb878", (-2.5, 1.5))
        easel.line((0, -76), (0, -86), 1.4)
    foliage.bush(easel, 84, ISLANDS + 4, 12, MAPLE)
    _mound(easel, 112)


def _boathouse(easel: Easel) -> None:
    with easel.at((62, 0)):
        foliage.broadleaf(easel, ISLANDS - 3, 76, 44, GOLDEN)
    _mound(easel, 110)
    siding(easel, rectangle(-70, 232, 104, ISLANDS - 232), "#8c6470")
    roof(easel, [(-80, 233), (-62, 208), (26, 208), (44, 233)], "#484060")
    with easel.lit():
        for x in (-58, -12):
            easel.block(
                f"M{x},{ISLANDS} L{x},260 Q{x + 17},244 {x + 34},260 L{x + 34},{ISLANDS}Z",
                "#ffb048",
                0.8,
            )
    notice(easel, "THREAD POOL", (-18, 238), (88, 16), "#b08c84")


def _islet(easel: Easel) -> None:
    for x, height in ((-30, 120), (26, 84)):
        with easel.at((x, 0)):
            foliage.fir(easel, ISLANDS, height, WILLOW)
    _mound(easel, 70)


def _swimmers(workshop: Workshop) -> list[Layer]:
    bird = partial(wildlife.duck, water="#ffc078")
    workshop.loop("drake", bird("#a8807c", "#2c6c58", 1))
    workshop.loop("hen", bird("#985c44", "#84483c", 0.95))
    workshop.loop("duckling", bird("#d8a050", "#d8a050", 0.5))
    workshop.loop("rubber_duck", bird("#ffdc40", "#ffdc40", 0.9))
    workshop.loop("rower", Reel(animate(_rower, Bounds(-45, -33, 54, 15), 16), ticks=130))
    family = ("hen", "duckling", "duckling", "duckling", "rubber_duck")
    ducks: list[Spot] = [
        *(
            (name, x + rank * 27, y + rank % 2 * 2)
            for x, y in ((520, 322), (1350, 330))
            for rank, name in enumerate(family)
        ),
        *(("drake", x, y) for x, y in ((140, 328), (930, 316), (985, 326))),
    ]
    return [
        layer("rower", [("rower", 860, 298)], 0.33, period=1500, drift=-0.16),
        layer("ducks", ducks, 0.55, period=1600, drift=-0.1),
    ]


def _rower(easel: Easel, progress: float) -> None:
    pull, hull = math.sin(progress * math.tau), "#4c1834"
    with easel.at((0, -5), -14 * pull):
        easel.fill("M-5,0 Q-6,-14 0,-14 Q6,-14 5,0Z", hull)
        easel.fill(ellipse(0, -18, 4), hull)
    easel.fill("M-34,-10 Q0,-4 28,-8 L26,0 -24,0Z", hull)
    easel.brush("M-34,-10 Q0,-4 28,-8", 1.2, "#ff9c58")
    easel.line(
        (4 - pull * 4, -11), (8 + pull * 18, 2 + 2 * math.cos(progress * math.tau)), 1.3, NIGHT
    )
    for y, half in ((2, 28), (5, 20), (8, 9)):
        easel.brush([(pull - half, y), (pull + half, y)], 2.2, hull, 0.5)
