"""The sky, the trees, the fence and the lawn on either side of the house."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, foliage, ground, landmarks, wildlife
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import Pool
from tools.art.scenery.sunlight import Sun, Sunburst
from tools.art.scenery.workshop import Props, Workshop, layer, skirt
from tools.art.settings.house.plan import LAMPLIGHT, PLOT, SUNLIGHT
from tools.art.settings.neighborhood import fences
from tools.art.settings.neighborhood.furniture import IRON
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.neighborhood.road import lantern
from tools.art.settings.suburb.light import COPPER, LIME

SUN = Sun((800, 212), 44, "#ffa038", 0.35)
SKY = backdrop.Sky(
    "#201c50",
    ((0.22, "#583068"), (0.5, "#c85050"), (0.76, "#ff9838")),
    336,
    partial(SUN.burst, Sunburst("#ff8820", 520, "#ffe090", "#ffe080", 150)),
)
_WOODS, _WOODS_PARALLAX = 480, 0.4
_LAWN = 390


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("moths", wildlife.moths(), bright=True)
    woods = Bounds(0, 240, _WOODS, FRONTAGE + skirt(_WOODS_PARALLAX, 1) // 3 * 3 + 3)
    trees: Props = {
        "lime": (
            partial(foliage.broadleaf, ground=FRONTAGE, height=200, reach=90, leaves=COPPER),
            (60,),
        ),
    }
    lamp = workshop.props({"garden_lamp": (_lamp, (300, 3180))}, Bounds(-30, 90, 30, 420))
    return [
        backdrop.sky(workshop, SKY),
        SUN.disc(workshop),
        backdrop.birds(workshop, "#48284c"),
        workshop.strip("woods", _woods, woods, _WOODS_PARALLAX),
        layer(
            "trees",
            workshop.props(SUN.on(trees, 300, 0.5), Bounds(-150, 90, 150, 393)),
            period=PLOT,
        ),
        workshop.strip("lawn", _lawn, Bounds(0, FRONTAGE - 3, _LAWN, SCREEN_HEIGHT), 1),
        workshop.strip(
            "fence", SUN.catching(_fence, 346, 0.7, 40), Bounds(0, 300, fences.RUN * 2, 393), 1
        ),
        layer("lamps", lamp, period=PLOT),
    ]


def _woods(easel: Easel) -> None:
    ground.band(easel, 276, SCREEN_HEIGHT, "#903c4c", "#201c3c")
    with easel.wrapped(_WOODS):
        foliage.treeline(easel, _WOODS, 272, 14, "#903c4c", "#ffb050")
        foliage.treeline(easel, _WOODS, 304, 20, "#482848", "#d87048")
    easel.wash(linear((0, 300), (0, 380), (0, "#181c38", 0), (1, "#181c38", 0.9)))


def _fence(easel: Easel) -> None:
    with easel.wrapped(fences.RUN * 2):
        fences.pickets(easel, length=fences.RUN * 2)


def _lawn(easel: Easel) -> None:
    ground.band(easel, FRONTAGE - 3, SCREEN_HEIGHT, "#38604c", "#588c48")
    with easel.wrapped(_LAWN):
        area = Bounds(0, FRONTAGE + 8, _LAWN, SCREEN_HEIGHT + 6)
        ground.tufts(easel, area, 170, (LIME.shadow, "#48784c", "#80a850"), 8)
        ground.flowers(easel, area._replace(bottom=430), 12, ("#f0d8c8", "#f090a0"), 1.8)
        for x in range(0, _LAWN, 78):
            easel.block(
                ellipse(x, 484 + easel.between(-3, 3), 34, 11), easel.varied("#b89880", 0.15)
            )
    ground.vignette(easel)
    with easel.spilling():
        low_sun = linear(
            (0, 420), (0, SCREEN_HEIGHT), (0, SUNLIGHT, 0), (0.5, SUNLIGHT, 0.42), (1, SUNLIGHT, 0)
        )
        easel.wash(low_sun, blend="SrcOver")


def _lamp(easel: Easel) -> None:
    with easel.at((0, 408)):
        easel.shape(landmarks.LAMP_POST, IRON, 3, 0.6)
        lantern(easel, 0.7)
    easel.attach(Pool(LAMPLIGHT, 190, 0.45), (0, 470))
