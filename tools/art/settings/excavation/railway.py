"""The sky, and the line along the top of the dig with a goods train on it."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Spot, Workshop, layer
from tools.art.settings.roadworks import distance, lamps
from tools.art.settings.roadworks.plant import lattice

PARALLAX = 0.45
RAILS = 168
FOOT = 252
MAST_SPACING = 300
WAGON = 132
IRONWORK = "#101c34"
NIGHTFALL = Grade((0.8, 0.9, 1), "#14284c", 0.35)
WAGONS = (
    ("#985040", "FIFO"),
    ("#38707c", "BULK DATA"),
    ("#88783c", "tar.gz"),
    ("#605490", "CARGO CULT"),
)


def _city_glow(easel: Easel) -> None:
    easel.glow((420, 110), 330, "#40d098", 0.35, flatten=0.6)


SKY = backdrop.Sky("#081028", ((0.35, "#14305c"), (0.8, "#386890")), FOOT, _city_glow)


def _city(easel: Easel) -> None:
    with easel.wrapped(1200):
        for x in (0, 400, 800):
            with easel.at((x, 0)):
                skies.skyline(easel, 400, 176, FOOT, "#24446c")


def _line(easel: Easel) -> None:
    width = 2 * MAST_SPACING
    bricks(easel, rectangle(-12, RAILS + 6, width + 24, FOOT - RAILS), "#484868", 12)
    easel.box(-3, RAILS, width + 6, 7, "#687898")
    for x in (0, MAST_SPACING, width):
        with easel.at((x, RAILS)):
            lattice(easel, (0, 0), (0, -80), 7, IRONWORK)
            easel.line((0, -62), (24, -62), 1.6, IRONWORK)
            easel.line((0, -78), (24, -62), 1, IRONWORK)
            easel.stroke(f"M0,-78 Q150,-54 {MAST_SPACING},-78", 0.9, IRONWORK, closed=False)
            easel.line((0, -60), (MAST_SPACING, -60), 0.9, IRONWORK)
    easel.line((170, RAILS), (170, RAILS - 40), 2.4, IRONWORK)
    easel.block(rounded(164, RAILS - 56, 12, 22, 5), IRONWORK)
    with easel.lit():
        easel.glow((170, RAILS - 49), 15, "#ff4050", 0.9, blend="SrcOver")
        easel.fill(ellipse(170, RAILS - 49, 3), "#ffb0a8")


def _wagon(easel: Easel, paint: Color, words: str) -> None:
    with easel.at((0, RAILS)):
        easel.box(-WAGON / 2, -13, WAGON, 4, IRONWORK)
        for x in (-48, -34, 34, 48):
            easel.block(ellipse(x, -5, 6), IRONWORK)
        easel.box(-61, -50, 122, 37, paint)
        for x in range(-56, 60, 7):
            easel.line((x, -47), (x, -16), 1.4, NIGHT, 0.3)
        easel.line((-61, -50), (61, -50), 1.2, "#b0d8f0")
        easel.fill(fitted(words, (0, -31), 17, 104), "#d8dce0")


def _engine(easel: Easel) -> None:
    _wagon(easel, "#b04040", "CRON")
    with easel.at((0, RAILS)):
        easel.block("M60,-50 L78,-50 Q94,-40 98,-22 L98,-6 60,-6Z", "#d0a038")
        easel.stroke("M10,-50 L26,-55 14,-60", 1.4, IRONWORK, closed=False)
        with easel.lit():
            easel.block("M66,-45 L77,-45 Q86,-39 89,-31 L66,-31Z", "#e8c888")
            easel.glow((97, -18), 24, lamps.BULB, 1, blend="SrcOver")


def layers(workshop: Workshop) -> list[Layer]:
    room = Bounds(-69, RAILS - 63, 123, RAILS + 6)
    workshop.piece("engine", _engine, room, NIGHTFALL)
    for index, (paint, words) in enumerate(WAGONS):
        workshop.piece(f"wagon_{index}", partial(_wagon, paint=paint, words=words), room, NIGHTFALL)
    train: list[Spot] = [(f"wagon_{n * 3 % 4}", n * WAGON) for n in range(9)]
    return [
        *distance.overcast(workshop, SKY, "#0e1a38", "#3c6c8c"),
        backdrop.tower(workshop, (420, 274), FOOT, 1.35, Grade((0.3, 0.6, 0.7), "#10244c", 0.35)),
        workshop.strip("city", _city, Bounds(0, 96, 1200, FOOT), 0.1),
        layer("train", [*train, ("engine", 9 * WAGON)], PARALLAX, period=3600, drift=2.25),
        workshop.strip("line", _line, Bounds(0, 84, 2 * MAST_SPACING, FOOT), PARALLAX, NIGHTFALL),
    ]
