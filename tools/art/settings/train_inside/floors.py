"""A bay's floor for each car, cut off at the front to show the frame and the track."""

from itertools import pairwise

from tools.art.ink.color import INK, Color, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import FEET, streak
from tools.art.settings.train_country.carriage import LINING, LIVERY
from tools.art.settings.train_country.speed import DEPTHS
from tools.art.settings.train_inside.shell import AMBER, BAY, FLOOR, MIDDLE, MOONLIGHT

_EDGE = 514
_AREA = Bounds(0, FLOOR, BAY, _EDGE)


def carpet(easel: Easel) -> None:
    ground.band(easel, FLOOR, _EDGE, "#702040", "#983050")
    for y in (456, 504):
        easel.fill(rectangle(0, y, BAY, 2.2), LINING, 0.8)
    for x in range(0, BAY + 1, 50):
        easel.stroke([(x - 22, 480), (x + 3, 465), (x + 22, 480), (x - 3, 496)], 1.6, LINING, 0.55)
        easel.fill(ellipse(x, 480, 5, 3), "#483878")
    ground.grit(easel, _AREA, 200, (INK, "#e08888"))
    _finish(easel, AMBER, 0.7)


def tiles(easel: Easel) -> None:
    ground.band(easel, FLOOR, _EDGE, "#583038", "#683840")
    for row, (top, foot) in enumerate(pairwise((FLOOR, 456, 472, 491, _EDGE))):
        far, near = ((y - FLOOR) * ground.SLANT for y in (top, foot))
        for x in range(row % 2 * 50 - 100, BAY + 100, 100):
            tile = [(x - far, top), (x + 50 - far, top), (x + 50 - near, foot), (x - near, foot)]
            easel.fill(tile, "#b89078")
    _finish(easel, AMBER, 0.8)
    with easel.lit():
        streak(easel, MIDDLE, (FLOOR, _EDGE), 26, AMBER, 0.3, ripple=0)


def boards(easel: Easel) -> None:
    for top, foot in pairwise((FLOOR, 453, 464, 478, 495, _EDGE)):
        easel.box(-3, top, BAY + 6, foot - top, easel.varied("#886848", 0.25))
        x = easel.between(30, BAY - 30)
        easel.line((x, top), (x - (foot - top) * ground.SLANT, foot), 1.2)
    ground.grit(easel, _AREA, 160, (INK, "#e0b878"))
    for x, y in ground.scatter(easel, Bounds(30, 452, BAY - 30, 504), 3):
        with easel.at((x, y), stretch=(1, 0.45)), easel.at((0, 0), easel.between(-40, 40)):
            easel.box(-10, -7, 20, 14, "#d8d0c8")
    _finish(easel, "#a8f0b0", 0.65)


def plates(easel: Easel) -> None:
    ground.band(easel, FLOOR, _EDGE, "#505068", "#707088")
    for row, y in enumerate(range(FLOOR + 6, _EDGE, 9)):
        for x in range(row % 2 * 10, BAY, 20):
            easel.line((x, y), (x + 7, y + 2 - row % 2 * 4), 1.6, "#a8b0c8", 0.5)
    _finish(easel, MOONLIGHT, 0.7)


def _finish(easel: Easel, light: Color, strength: float) -> None:
    easel.wash(linear((0, FLOOR), (0, FLOOR + 16), (0, INK, 0.6), (1, INK, 0)))
    easel.spill((MIDDLE, FEET - 12), 190, light, strength, flatten=0.3)
    easel.fill(rectangle(0, _EDGE, BAY, SCREEN_HEIGHT - _EDGE), DEPTHS)
    easel.box(-3, _EDGE, BAY + 6, 13, LIVERY.base, 1.8)
    easel.fill(rectangle(0, _EDGE + 2, BAY, 1.4), LINING)
    for x in range(10, BAY, 20):
        easel.fill(ellipse(x, _EDGE + 8, 1.4), LIVERY.light)
