"""Moonlit fields, and the farms that pass slowly enough for their signs to be read."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.foliage import Leaves
from tools.art.scenery.masonry import roof, siding
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props, Workshop, animate, layer
from tools.art.settings.train_country.distance import LAMPLIGHT, MOONLIGHT
from tools.art.settings.train_country.speed import streaks
from tools.art.sheet import Reel

_PARALLAX, _DRIFT = 0.3, -2.7
_FIELDS_WIDTH, _FIELDS_TOP, _FIELDS_FOOT = 1440, 338, 441
_YARD = 362
_PERIOD = 4800
_NIGHT = Grade((0.7, 0.82, 0.95), "#142850", 0.2)
_TREES = Leaves("#142c48", "#1c4458", "#2c6470", "#70b0b0")
_LANTERN = "#ffa040"
_BOARD, _CHALK = "#483840", "#fff4e0"
_TIN, _TIMBER = "#a8b4c8", "#403850"


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("sails", Reel(animate(_sails, Bounds(-66, -66, 66, 66), 18, _NIGHT), ticks=54))
    workshop.loop("leaper", Reel(animate(_leaper, Bounds(-66, -54, 66, 3), 24, _NIGHT), ticks=72))
    workshop.glow("abduction", Reel(animate(_abduction, Bounds(-51, -171, 51, 9), 12), ticks=72))
    sights: Props = {
        "server_farm": (_server_farm, (620,)),
        "copse": (_copse, (130, 1050, 2330, 3560, 4130)),
        "sheep": (_sheep, (1400,)),
        "windmill": (_windmill, (2020,)),
        "billboard": (_billboard, (2680,)),
        "saucer": (_saucer, (3230,)),
        "water_tower": (_water_tower, (3860,)),
        "halt": (_halt, (4500,)),
    }
    spots = workshop.props(sights, Bounds(-180, 180, 180, _YARD + 15), _NIGHT)
    fields = Bounds(0, 321, _FIELDS_WIDTH, _FIELDS_FOOT)
    return [
        workshop.strip("fields", _fields, fields, _PARALLAX, drift=_DRIFT),
        layer("farms", spots, _PARALLAX, period=_PERIOD, drift=_DRIFT),
    ]


def _fields(easel: Easel) -> None:
    ground.band(easel, _FIELDS_TOP, _FIELDS_FOOT, "#2c6078", "#142c4c")
    with easel.wrapped(_FIELDS_WIDTH):
        for x in range(0, _FIELDS_WIDTH, 480):
            for furrow in range(x, x + 230, 14):
                line = [(furrow, _FIELDS_TOP), (furrow - 130, _FIELDS_FOOT)]
                easel.brush(line, 5, "#142c50", 0.35, ends=(0.4, 1))
        foliage.treeline(easel, _FIELDS_WIDTH, _FIELDS_TOP, 6, "#142c50", "#4884a0")
        streaks(easel, Bounds(0, 348, _FIELDS_WIDTH, 420), 60, (MOONLIGHT,), 0.12, 190)


def _copse(easel: Easel) -> None:
    for x, height in ((-62, 84), (70, 70), (44, 100)):
        with easel.at((x, _YARD), scale=0.7):
            foliage.fir(easel, 0, height * 1.3, _TREES)
    with easel.at((-12, _YARD + 4), scale=0.6):
        foliage.broadleaf(easel, 0, 100, 62, _TREES)


def _server_farm(easel: Easel) -> None:
    with easel.at((0, _YARD)):
        easel.ground_shadow(0, 1, 140)
        easel.box(72, -112, 52, 112, linear((72, 0), (124, 0), (0, "#e0e8f0"), (1, "#606c90")))
        easel.block("M70,-112 Q74,-138 98,-138 Q122,-138 126,-112Z", _TIN)
        for y in range(-98, 0, 14):
            easel.line((72, y), (124, y), 0.7, alpha=0.4)
        easel.fill(fitted("DATA\nSILO", (98, -80), 17, 42), "#582040")
        gable = "M-110,0 L-110,-58 -86,-96 -25,-118 36,-96 60,-58 60,0Z"
        siding(easel, gable, "#d84c50")
        easel.stroke("M-116,-52 L-88,-98 -25,-121 38,-98 66,-52", 5, "#e8ecf4", closed=False)
        easel.box(-70, -52, 90, 52, "#101830")
        _yard_lamp(easel, (44, -56))
        with easel.lit():
            neon(easel, fitted("SERVER FARM", (-25, -72), 20, 124), "#58e0c8")
            for x in range(-65, 10, 21):
                easel.box(x, -47, 17, 47, "#243860", 0.6)
                for y in range(-43, -2, 6):
                    lamp = easel.random.choice(("#70f090", "#58c8ff", LAMPLIGHT))
                    easel.fill(rectangle(x + 2, y, easel.between(2, 12), 1.6), lamp)


def _yard_lamp(easel: Easel, place: Point) -> None:
    easel.spill(place, 110, _LANTERN, 0.9)
    with easel.lit():
        easel.glow(place, 22, _LANTERN, 0.8, blend="SrcOver")
        easel.fill(ellipse(place[0], place[1], 3.4), "#fff0c0")


def _ewe(easel: Easel) -> None:
    for x in (-6, 6):
        easel.line((x, -6), (x, 0), 2)
    easel.block(foliage.clump(easel, 0, -12, 11, 0.7, 5), "#ffffff", 0.7)
    easel.fill(ellipse(12, -15, 4.5, 3.4), "#282038")


def _leaper(easel: Easel, progress: float) -> None:
    """Each sheep lands where the flock stands, as the next leaves the queue."""
    with easel.at((-48 + 96 * progress, -28 * math.sin(progress * math.pi))):
        _ewe(easel)


def _sheep(easel: Easel) -> None:
    with easel.at((0, _YARD)):
        for x in (-122, -96, -72, -48, 48, 76, 112):
            with easel.at((x, 0)):
                _ewe(easel)
        for x, y in ((-5, -4), (5, 5)):
            easel.line((x, y), (x, y - 20), 3, _TIN)
        for y in (-19, -11):
            easel.line((-5, y), (5, y + 9), 2, _TIN)
        easel.attach("leaper", (0, 0))
        easel.line((100, -4), (100, -50), 3, _TIMBER)
        notice(easel, "while awake:\nsheep += 1", (100, -62), (104, 38), _BOARD, _CHALK)
        _yard_lamp(easel, (100, -84))


def _windmill(easel: Easel) -> None:
    with easel.at((0, _YARD)):
        easel.ground_shadow(0, 1, 60)
        siding(easel, "M-32,0 L-18,-92 18,-92 32,0Z", "#d8d0d0")
        easel.block("M-23,-90 Q-20,-116 0,-118 Q20,-116 23,-90Z", "#784058")
        easel.attach("sails", (0, -98))
        with easel.lit():
            easel.block(rounded(-6, -56, 12, 16, 5), LAMPLIGHT)
        _yard_lamp(easel, (16, -30))


def _sails(easel: Easel, progress: float) -> None:
    for sail in range(4):
        with easel.at((0, 0), (sail + progress) * 90):
            easel.box(0, -62, 14, 46, "#f0ece8", 0.8)
            for y in range(-54, -16, 8):
                easel.line((0, y), (14, y), 0.7, alpha=0.6)
            easel.line((0, 0), (0, -63), 2.4, _TIMBER)


def _billboard(easel: Easel) -> None:
    with easel.at((0, _YARD)):
        for x in (-76, 70):
            easel.box(x, -50, 6, 50, _TIMBER)
        with easel.lit():
            easel.box(-108, -128, 216, 82, "#1c2848", 1.5)
            easel.box(
                -103, -123, 206, 72, linear((0, -123), (0, -51), (0, "#102838"), (1, "#20584c"))
            )
            easel.fill(fitted("X", (-74, -87), 66, 46), "#a8f078")
            easel.fill(fitted("YOUR DATA IS\nSAFE WITH US", (26, -96), 20, 136), "#a8c8b0")
            easel.fill(fitted("and our 812 partners", (26, -63), 13, 136, "reading"), "#a8c8b0")


def _saucer(easel: Easel) -> None:
    with easel.at((0, _YARD)):
        easel.attach("abduction", (0, 0))
        easel.line((100, 0), (100, -30), 3, _TIMBER)
        notice(easel, "Uploading\ncow 3 of 4", (100, -44), (88, 36), _BOARD, _CHALK)
        with easel.at((-84, 0)):
            _cow(easel)


def _cow(easel: Easel) -> None:
    for x in (-11, -6, 7, 11):
        easel.line((x, -8), (x, 0), 2.4, "#b8c8dc")
    easel.block(rounded(-14, -22, 28, 15, 5), "#d8e4f0", 0.7)
    easel.block(rounded(11, -27, 12, 10, 4), "#d8e4f0", 0.7)
    easel.line((14, -27), (12, -31), 1.4, "#d8e4f0")
    for x, y in ((-7, -17), (4, -12), (15, -24)):
        easel.fill(ellipse(x, y, 4, 3), "#202848")


def _abduction(easel: Easel, progress: float) -> None:
    sway = math.sin(progress * math.tau)
    beam = linear((0, -140), (0, 4), (0, "#a0ffd8", 0.55), (1, "#a0ffd8", 0.1))
    easel.fill("M-12,-140 L12,-140 42,0 Q0,12 -42,0Z", beam)
    with easel.at((0, -62 + 4 * sway), -20 + 12 * sway):
        _cow(easel)
    easel.block(ellipse(0, -152, 17, 14), "#68c8c8")
    easel.block(ellipse(0, -143, 46, 9), "#586c9c")
    for index in range(5):
        on = (progress * 2 + index / 5) % 1 < 0.5
        easel.fill(ellipse(index * 16 - 32, -142, 2.6), LAMPLIGHT if on else "#304070")


def _water_tower(easel: Easel) -> None:
    with easel.at((0, _YARD)):
        for side in (-1, 1):
            easel.line((side * 42, 0), (side * 30, -84), 4, _TIMBER)
            easel.line((side * 41, -2), (side * -36, -42), 1.5, _TIMBER)
            easel.line((side * 36, -42), (side * -30, -82), 1.5, _TIMBER)
        easel.block(
            rounded(-48, -140, 96, 58, 9), linear((-48, 0), (48, 0), (0, "#ffffff"), (1, "#8490b0"))
        )
        easel.block("M-54,-137 L0,-162 54,-137Z", "#785070")
        easel.fill(fitted("CLOUD\nSTORAGE", (0, -110), 19, 80), "#283870")
        _yard_lamp(easel, (0, -80))


def _halt(easel: Easel) -> None:
    with easel.at((0, _YARD)):
        easel.box(-150, -7, 300, 9, _TIN)
        siding(easel, rectangle(-110, -56, 130, 49), "#d8b090")
        roof(easel, [(-122, -54), (-102, -84), (12, -84), (32, -54)], "#786890")
        for x in (50, 130):
            easel.line((x, -7), (x, -44), 2.4, _TIMBER)
        easel.spill((-45, -24), 90, "#ffb058", 0.4)
        with easel.lit():
            for x in (-96, -56, -16):
                easel.box(x, -44, 20, 24, "#d89848")
                easel.line((x + 10, -44), (x + 10, -20))
        notice(easel, "BREAKPOINT\nno trains stop", (90, -56), (104, 36), _BOARD, _CHALK)
        _yard_lamp(easel, (90, -78))
