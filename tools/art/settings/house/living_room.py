"""The living room: a sofa, the television that lights it, and a passage beyond the hearth."""

import math

from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam, Halo, pool, streak
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted
from tools.art.scenery.wildlife import sitting_cat
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.house import decor
from tools.art.settings.house.decor import BRASS, OAK
from tools.art.settings.house.plan import CEILING, LAMPLIGHT, NEAR_EDGE, SKIRTING, SUNLIGHT
from tools.art.sheet import Reel

SPAN = (1080, 2070)
_SOFA, _TELEVISION, _HEARTH, _CLOCK = 1326, 1605, 1800, 1988
_SCREEN = 318
"""The height of its middle."""
_SCREEN_LIGHT, _LEAK = "#58b8ff", "#60ff90"
_VELVET = Tone("#389888", "#205868", "#78d0a8")
_CABINET = Tone("#484060", "#28203c", "#8078a0")
_BOOKS = ("#c85048", "#e0b050", "#4888b8", "#58a070", "#d8c8b0")


def add_loops(workshop: Workshop) -> None:
    workshop.loop("cat", sitting_cat("#281830", 1.7, "#ffe060"))
    workshop.loop("pendulum", Reel(animate(_cuckoo_pendulum, Bounds(-15, -3, 15, 48), 8), ticks=72))


def draw(easel: Easel) -> None:
    easel.fill(decor.wall(SPAN), "#984868")
    for row, y in enumerate(range(CEILING + 24, decor.DADO, 34)):
        for x in range(SPAN[0] + 20 + row % 2 * 22, SPAN[1] - 10, 44):
            easel.fill(star(x, y, 10, 4, 4), "#c87880")
    decor.panelling(easel, SPAN, "#683850")
    decor.floorboards(easel, SPAN, "#98603c")
    decor.woodwork(easel, SPAN)
    _chimney_breast(easel)
    _shelf(easel)
    decor.window(easel, _SOFA, 166, (132, 84), Tone("#e0a040", "#a06030", "#ffd878"))
    for radius, color in ((250, "#304878"), (232, "#d8b078"), (222, "#385890"), (130, "#b85850")):
        easel.fill(ellipse(1480, 474, radius, radius * 0.14), color)
    _sofa(easel)
    _television(easel)
    _cables(easel)
    _standard_lamp(easel, 1150)
    easel.attach(Beam(SUNLIGHT, 250, 110, 0.3, mouth=60, lean=-90), (_SOFA, 232))


def _sofa(easel: Easel) -> None:
    with easel.at((_SOFA, 432)):
        easel.ground_shadow(0, 0, 160)
        easel.shape(rounded(-128, -124, 256, 100, 22), _VELVET, 8, 0.7)
        for x in range(-100, 101, 40):
            easel.fill(ellipse(x, -100, 2.4), _VELVET.shadow)
        easel.shape(rounded(-130, -36, 260, 30, 6), _VELVET.toward(NIGHT, 0.2), 6, 0.7)
        for x in (-118, -39, 40):
            easel.shape(rounded(x, -54, 78, 22, 9), _VELVET, 5, 0.6)
        for side in (-1, 1):
            easel.shape(rectangle(side * 128 - 5, -8, 10, 9), OAK, 2, 0.5)
            easel.shape(rounded(side * 132 - 16, -82, 32, 76, 14), _VELVET, 7, 0.7)


def _television(easel: Easel) -> None:
    """The level puts the picture on it."""
    with easel.at((_TELEVISION, _SCREEN)):
        easel.ground_shadow(0, 110, 90)
        for tip in ((-34, -92), (26, -98)):
            easel.line((0, -50), tip, 2, "#c0c8e0")
            easel.fill(ellipse(*tip, 3), "#c0c8e0")
        easel.shape(rectangle(-76, 52, 152, 56), OAK, 5, 0.7)
        easel.box(-66, 62, 132, 34, "#281830")
        easel.shape(rounded(-56, 78, 66, 17), _CABINET, 2, 0.5)
        easel.shape(rounded(-72, -52, 144, 104, 10), _CABINET, 5, 0.8)
        with easel.lit():
            easel.fill(rounded(-62, -43, 124, 86, 9), "#3890f0")
            easel.fill(fitted("12:00", (-23, 87), 11, 40), _LEAK)
    place = (_TELEVISION, _SCREEN)
    easel.shine(place, 400, _SCREEN_LIGHT, Halo(_SCREEN_LIGHT, 150, 0.6), flicker=0.3)
    easel.spill((_SOFA + 110, 370), 190, _SCREEN_LIGHT, 0.55)
    pool(easel, _TELEVISION - 50, _SCREEN_LIGHT, 260, 0.9)
    with easel.lit():
        streak(easel, _TELEVISION, (SKIRTING + 16, NEAR_EDGE), 40, _SCREEN_LIGHT, 0.4, ripple=0)


def _shelf(easel: Easel) -> None:
    x = 1510.0
    while x < 1640:
        width, height = easel.between(7, 13), easel.between(26, 38)
        easel.box(x, 204 - height, width, height, easel.random.choice(_BOOKS), 0.7)
        x += width
    easel.shape(rectangle(1496, 204, 200, 7), OAK, 2, 0.5)
    easel.attach("cat", (1672, 204))


def _chimney_breast(easel: Easel) -> None:
    bricks(easel, rectangle(_HEARTH - 92, CEILING, 184, SKIRTING - CEILING), "#b06850", 26)
    with easel.at((_HEARTH, 178)):
        easel.shape("M-22,22 L-22,-8 0,-28 22,-8 22,22Z", OAK, 3, 0.6)
        easel.block(ellipse(0, 4, 13), "#f0e0c0")
        easel.stroke("M0,-5 L0,4 6,8", 1.6, NIGHT, closed=False)
    easel.attach("pendulum", (_HEARTH, 200))
    easel.spill((_HEARTH, 300), 190, "#ff8040", 0.55)
    easel.shine((_HEARTH, 400), 250, "#ff8040", strength=0.6, flicker=0.4)
    pool(easel, _HEARTH + 20, "#ff8040", 170, 0.7)


def _cables(easel: Easel) -> None:
    """The hint: they run from the television to where the level stands a tall clock."""
    for sag, color in ((0, "#e8c040"), (7, "#50c878")):
        low = 424 + sag
        run = f"M{_TELEVISION + 70},420 Q1800,{low + 22} 1900,{low + 6} Q1960,{low} {_CLOCK},412"
        easel.stroke(run, 4.4, NIGHT, closed=False)
        easel.stroke(run, 2.6, color, closed=False)
    easel.spill((_CLOCK, 410), 120, _LEAK, 0.8)
    with easel.lit():
        easel.brush([(_CLOCK - 52, SKIRTING), (_CLOCK + 52, SKIRTING)], 3, _LEAK)


def _standard_lamp(easel: Easel, x: float) -> None:
    easel.shape(ellipse(x, 428, 20, 5), BRASS, 2, 0.5)
    easel.shape(rectangle(x - 2, 250, 4, 178), BRASS, 1.5, 0.5)
    with easel.at((x, 250)), easel.lit():
        shade = linear((0, -48), (0, 0), (0, "#f08838"), (1, "#ffe098"))
        easel.block("M-34,0 L-20,-48 20,-48 34,0Z", shade)
        for fringe in range(-32, 33, 4):
            easel.line((fringe, 0), (fringe, 7), 1.2, "#ffc868")
    glows = Beam(LAMPLIGHT, 210, 100, 0.4, mouth=30), Halo(LAMPLIGHT, 66, 0.7)
    easel.shine((x, 250), 340, LAMPLIGHT, *glows)
    pool(easel, x + 50, LAMPLIGHT, 170, 0.8)


def _cuckoo_pendulum(easel: Easel, progress: float) -> None:
    with easel.at((0, 0), 12 * math.sin(progress * math.tau)):
        easel.line((0, 0), (0, 34), 1.8, BRASS.shadow)
        easel.shape(ellipse(0, 37, 6), BRASS, 2, 0.5)
