"""The store's sunburst windows, its tiers of emptying racks, its lamps and its sale banners."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rotated, star, vector
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, layer, moved, paint
from tools.art.settings.concourse.retail import NEONS, passer_by
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.sheet import Reel

BAY, SPAN = 420, 660
BRASS, GLOW, SALE, TAG = "#e0a858", "#ffc060", "#e82838", "#ffe058"
CROWD = "#401428"
_BANNERS = {
    "goto": "EVERYTHING\nMUST GOTO",
    "off_by_one": "ALL PRICES\nOFF BY ONE",
    "end_of_life": "END OF LIFE\nSALE",
}
_RAILS = (
    "M0,0 L0,-40 200,-40 200,0 195,0 195,-35 5,-35 5,0Z",
    *(f"M{x},-35 L{x + 17},-22 {x + 14},0 {x - 14},0 {x - 17},-22Z" for x in (36, 76, 150)),
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("leaflet", _leaflet())
    workshop.piece("column", _column, Bounds(-42, room.CEILING, 42, FRONTAGE))
    workshop.piece("lamp", _lamp, Bounds(-66, room.CEILING, 66, 132))
    for name, words in _BANNERS.items():
        workshop.piece(name, partial(_banner, words), Bounds(-126, room.CEILING, 126, 150))
    leaflets = [("leaflet", x, y) for x, y in ((90, -20), (330, 40), (520, -60), (760, 10))]
    return [
        workshop.strip("windows", _windows, Bounds(0, room.CEILING, BAY, FRONTAGE), 0.12),
        workshop.strip("tiers", _tiers, Bounds(0, 132, SPAN, FRONTAGE), 0.34),
        layer("columns", [("column", 60)], 0.56, period=630),
        layer("leaflets", leaflets, 0.62, period=900, drift=-0.2),
        layer("banners", zip(_BANNERS, (330, 1030, 1730), strict=True), 0.74, period=2100),
        layer("lamps", [("lamp", 720)], period=room.FLOOR.right),
    ]


def rails(workshop: Workshop) -> Layer:
    return room.silhouettes(workshop, _RAILS, 840, "#d06848")


def _windows(easel: Easel) -> None:
    ground.band(easel, room.CEILING, FRONTAGE, "#581830", "#a04040")
    middle, sill = BAY / 2, 150
    with easel.wrapped(BAY):
        for x in (-24, -12, 0, 12, 24):
            easel.line((x, room.CEILING), (x, FRONTAGE), 3, BRASS, 0.5)
    with easel.lit():
        arch = f"M50,{sill} L50,40 C50,-150 370,-150 370,40 L370,{sill}Z"
        with easel.inside(arch):
            for ray in range(12):
                fan = [
                    rotated((400, 0), -180 + 15 * each) + vector(middle, sill)
                    for each in (ray, ray + 1)
                ]
                glass = ("#101c48", "#1c4c70") if ray % 2 else ("#502038", "#a86038")
                easel.block(
                    [(middle, sill), *fan], linear((0, -100), (0, sill), *enumerate(glass)), 2
                )
            for radius, color in ((78, "#186860"), (56, "#c88848")):
                easel.block(ellipse(middle, sill, radius), color, 2)
            for radius in (140, 200):
                easel.stroke(ellipse(middle, sill, radius), 2, NIGHT, 0.8)
        easel.stroke(arch, 6, "#78402c")


def _tiers(easel: Easel) -> None:
    ground.band(easel, 196, FRONTAGE, "#481428", "#280c1c")
    with easel.wrapped(SPAN):
        for floor in (190, 290, FRONTAGE):
            for x in range(20, SPAN, 110):
                if floor > 190:
                    easel.spill((x + 35, floor - 60), 70, GLOW, 0.45)
                    with easel.lit():
                        easel.fill(ellipse(x + 35, floor - 78, 7, 3), "#ffe8b8")
                    _rack(easel, x, floor)
                passer_by(easel, (x + easel.between(70, 100), floor), easel.between(32, 42), CROWD)
            easel.box(-3, floor, SPAN + 6, 15, "#884440", 0)
            easel.line((0, floor + 3), (SPAN, floor + 3), 2, TAG, 0.7)
            easel.line((0, floor - 20), (SPAN, floor - 20), 2.4, BRASS)
            for x in range(0, SPAN, 22):
                easel.stroke(
                    f"M{x},{floor} Q{x + 11},{floor - 38} {x + 22},{floor}", 1, BRASS, closed=False
                )
        for x in range(55, SPAN, 220):
            easel.block(star(x, 198, 17, 12, 10), TAG, 0.6)
            easel.fill(fitted("%", (x, 198), 17, 20), SALE)


def _rack(easel: Easel, left: float, floor: float) -> None:
    easel.stroke(rectangle(left, floor - 46, 66, 60), 1.5, BRASS)
    for x in np.arange(left + 5, left + 60, 7):
        if easel.random.random() < 0.7:
            easel.box(
                x, floor - 43, 6, easel.between(18, 32), darker(easel.random.choice(NEONS), 0.5), 0
            )


def _column(easel: Easel) -> None:
    stops = ((0, "#501828"), (0.6, "#c86858"), (0.75, "#f0b088"), (1, "#803040"))
    easel.box(-24, room.CEILING, 48, FRONTAGE - room.CEILING, linear((-24, 0), (24, 0), *stops))
    for x in (-14, -5, 5, 14):
        easel.line((x, room.CEILING), (x, FRONTAGE), 1, NIGHT, 0.3)
    for y, reach in ((-20, 38), (-8, 32), (4, 27), (350, 30)):
        easel.box(-reach, y, 2 * reach, 10, BRASS)
    easel.spill((0, 110), 90, GLOW, 0.9, flatten=1.5)
    with easel.lit():
        for lean in (-34, 34, 0):
            with easel.at((0, 138), lean):
                easel.block("M0,0 L-8,-34 Q0,-46 8,-34Z", "#f8c878", 0.7)


def _lamp(easel: Easel) -> None:
    easel.line((0, room.CEILING), (0, 70), 3, "#784830")
    with easel.lit():
        for y, reach in ((112, 16), (98, 32), (84, 48), (70, 60)):
            shade = linear((0, y), (0, y + 14), (0, "#fff0c8"), (1, "#f0a048"))
            easel.box(-reach, y, 2 * reach, 14, shade)
    easel.shine(
        (0, 110), 520, GLOW, Beam(GLOW, 300, 120, 0.5, mouth=36), Halo(GLOW, 96, 0.6, flare=True)
    )


def _banner(words: str, easel: Easel) -> None:
    with easel.at((0, 84), easel.between(-5, 5)):
        for x in (-104, 104):
            easel.line((x, -260), (x, -40), 1, BRASS)
        with easel.lit():
            cloth = "M-114,-42 Q0,-34 114,-42 L114,40 Q0,50 -114,40Z"
            easel.block(cloth, linear((0, -42), (0, 46), (0, "#b01c30"), (1, "#781028")))
            easel.stroke("M-107,-35 Q0,-27 107,-35 L107,34 Q0,43 -107,34Z", 1.6, _dimmed(TAG))
            easel.fill(fitted(words, (0, 4), 29, 196), _dimmed(TAG))


def _dimmed(color: Color) -> Color:
    return mix(color, SALE, 0.15)


def _leaflet() -> Reel:
    """A price tag that flutters down from the top floor."""

    def draw(turn: float, easel: Easel) -> None:
        with easel.at((0, 0), turn):
            easel.block("M-8,0 L-4,-4 8,-4 8,4 -4,4Z", TAG, 0.5)

    tags = [paint(partial(draw, turn), Bounds(-12, -12, 12, 12), "tag") for turn in (-30, 0, 30, 0)]
    sway = (18 * np.sin(step * np.pi / 16) for step in range(128))
    return Reel([moved(tags[n // 8 % 4], (x, n * 3 - 60)) for n, x in enumerate(sway)], ticks=512)
