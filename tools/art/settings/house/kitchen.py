"""The kitchen: tiles, cupboards, and a pot that has been left on."""

import math
from itertools import pairwise

import numpy as np

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT, STEEL
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.house import decor
from tools.art.settings.house.decor import BRASS, OAK, PAINT
from tools.art.settings.house.plan import (
    BACK_WALL,
    FAR_CORNER,
    NEAR_EDGE,
    SKIRTING,
    SUNLIGHT,
    WALL_THICKNESS,
)
from tools.art.sheet import Reel

SPAN = (2070, BACK_WALL + FAR_CORNER + WALL_THICKNESS)
_UNITS = (2232, 2616)
_WORKTOP, _COOKER, _SINK = 340, 2296, 2490
_ENAMEL = Tone("#58a8a0", "#346878", "#98d8c0")
_COPPER = Tone("#e08850", "#a04c34", "#ffc898")
_TILE = 30
_JARS = (("JAR", "#d84858"), ("CACHE", "#e8b048"), ("SALT", "#e0e0f0"), ("HASH", "#b87848"))


def add_loops(workshop: Workshop) -> None:
    steam = animate(_steam, Bounds(-30, -78, 30, 6), 10, density=PLAIN)
    workshop.glow("steam", Reel(steam, ticks=70))


def draw(easel: Easel) -> None:
    easel.fill(decor.wall(SPAN), "#c8a050")
    with easel.inside(decor.wall(SPAN)):
        for row, y in enumerate(range(264, SKIRTING, 15)):
            for x in np.arange(SPAN[0] - row % 2 * _TILE / 2, SPAN[1], _TILE):
                easel.box(x, y, _TILE, 15, easel.varied("#98b8b0", 0.1, "#ffffff"), 0.4)
    _floor(easel)
    decor.woodwork(easel, SPAN)
    decor.window(easel, _SINK, 190, (120, 104), Tone("#d85058", "#903048", "#f89080"))
    _units(easel)
    _cooker(easel)
    _jars(easel)
    decor.pendant(easel, 2170, _ENAMEL, "#ffd890")
    decor.pendant(easel, 2670, _ENAMEL, "#ffd890")
    easel.attach(Beam(SUNLIGHT, 250, 110, 0.3, mouth=60, lean=-90), (_SINK, 250))
    easel.shine((_SINK, 250), 330, SUNLIGHT, strength=0.7)
    with easel.spilling():
        for left in (2300, 2376):
            sun = [(left + 40, 446), (left + 104, 446), (left + 60, 504), (left - 14, 504)]
            easel.fill(sun, SUNLIGHT, 0.6, blur=3)


def _floor(easel: Easel) -> None:
    rows = np.geomspace(70, 70 + NEAR_EDGE - SKIRTING, 6) + SKIRTING - 70
    easel.fill(decor.patch(SPAN), "#b09888")
    for row, (top, bottom) in enumerate(pairwise(rows)):
        for span in list(pairwise(np.linspace(*SPAN, 15)))[row % 2 :: 2]:
            easel.fill(decor.patch(span, top, bottom), "#783840")
    decor.contact_shadow(easel, SPAN)


def _units(easel: Easel) -> None:
    left, right = _UNITS
    easel.box(left, _WORKTOP, right - left, 84, NIGHT)
    for x in range(left, right, 64):
        easel.shape(rectangle(x + 1, _WORKTOP + 6, 62, 70), _ENAMEL, 3, 0.5)
        easel.stroke(rectangle(x + 9, _WORKTOP + 16, 46, 50), 1.2, _ENAMEL.shadow)
        easel.shape(ellipse(x + 50, _WORKTOP + 24, 3), BRASS, 1, 0.4)
    easel.shape(rectangle(left - 5, _WORKTOP - 3, right - left + 10, 9), OAK, 2.5, 0.6)
    with easel.at((_SINK, _WORKTOP)):
        for width, color in ((6, NIGHT), (4, STEEL.base)):
            easel.stroke("M20,-4 L20,-26 Q8,-42 -2,-24", width, color, closed=False)
        easel.shape(rounded(-42, -5, 84, 36, 6), PAINT, 5, 0.6)


def _cooker(easel: Easel) -> None:
    with easel.at((_COOKER, _WORKTOP)):
        easel.shape(rounded(-44, -5, 88, 86, 4), PAINT, 5, 0.7)
        for x in range(-30, 31, 20):
            easel.block(ellipse(x, 8, 4), "#484060", 0.5)
        easel.shape(rounded(-24, -42, 48, 32, 5), _COPPER, 6, 0.6)
        easel.shape("M-27,-42 Q0,-58 27,-44Z", _COPPER, 2, 0.6)
        easel.line((24, -34), (50, -38), 4)
        with easel.lit():
            easel.block(rounded(-32, 24, 64, 40, 5), "#b85820")
            easel.fill("M-20,56 Q0,32 20,56Z", "#582020")
            for x in range(-15, 16, 6):
                easel.fill([(x - 3, -5), (x, -13), (x + 3, -5)], "#68c0ff")
    easel.attach("steam", (_COOKER, _WORKTOP - 52))


def _jars(easel: Easel) -> None:
    easel.shape(rectangle(2232, 226, 152, 6), OAK, 2, 0.5)
    for x, (name, color) in zip(range(2252, 2384, 37), _JARS, strict=True):
        easel.block(rounded(x - 15, 190, 30, 36, 5), color)
        easel.shape(rectangle(x - 12, 184, 24, 7), BRASS, 2, 0.4)
        easel.box(x - 15, 202, 30, 14, "#fff0d8", 0.5)
        easel.fill(fitted(name, (x, 209), 10, 26), NIGHT)
    easel.spill((2306, 210), 130, "#ffd890", 0.4)


def _steam(easel: Easel, progress: float) -> None:
    for puff in range(4):
        age = (progress + puff / 4) % 1
        drift = 8 * math.sin(age * 5 + puff)
        easel.fill(ellipse(drift, -age * 56, 6 + age * 10), "#ffe8d8", 0.45 * (1 - age), blur=2)
