"""From the street's fence down to the floor of the dig, which the long drop ends in."""

import math

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear, mix
from tools.art.ink.geometry import ellipse, rectangle, shifted
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import FEET, Beam, Halo, pool
from tools.art.scenery.signs import notice
from tools.art.scenery.workshop import Workshop
from tools.art.settings.excavation.cutting import BONE, RUST, STRATA
from tools.art.settings.excavation.floor import CLAY, FLOODLIGHT
from tools.art.settings.monolith_heights.heights import STREET, UNITS
from tools.art.settings.neighborhood.furniture import IRON, STEEL
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks import lamps

WIDTH = 720
BRINK = FEET - STREET * UNITS - 33
"""The back edge of the street."""
_LAMP = 250
_FENCE = 51


def _cutting(easel: Easel) -> None:
    for x in range(0, WIDTH, 60):
        easel.box(x, BRINK - _FENCE, 60, _FENCE, easel.varied("#305478", 0.14), 0.6)
    easel.box(0, BRINK - _FENCE - 2, WIDTH, 4, STEEL.shadow, 0)
    easel.fill(rectangle(0, BRINK, WIDTH, FRONTAGE), "#484058")
    for number, (_, color) in enumerate(STRATA):
        top = BRINK + 22 + number * 62
        seam = [
            (t / math.tau * WIDTH, top + 7 * math.sin(2 * t + top) + 3 * math.sin(9 * t + top))
            for t in np.linspace(0, math.tau, 73)
        ]
        bed = [*seam, (WIDTH, FRONTAGE + 3), (0, FRONTAGE + 3)]
        easel.fill(shifted(bed, (0, -2)), NIGHT, 0.4)
        easel.fill(bed, linear((0, top), (0, top + 70), (0, color), (1, mix(color, NIGHT, 0.3))))
        with easel.wrapped(WIDTH):
            stones = (mix(color, BONE, 0.22), mix(color, NIGHT, 0.3))
            ground.pebbles(easel, Bounds(0, top + 14, WIDTH, top + 50), 46, stones, 6.5)
    for x in range(480, 624, 24):
        for left, width, color in ((0, 12, RUST.base), (12, 4, RUST.light), (16, 8, RUST.shadow)):
            easel.box(x + left, BRINK + 8, width, FRONTAGE, easel.varied(color, 0.14), 0.5)
    for y in (90, 290):
        easel.shape(rectangle(472, y, 160, 11), STEEL, 3, 0.5)
    for x, radius in ((70, 17), (112, 10), (390, 13)):
        easel.shape(ellipse(x, BRINK + 64, radius), STEEL, 3, 0.6)
        easel.fill(ellipse(x, BRINK + 64, radius * 0.7), NIGHT)
    notice(easel, "DROP TABLE\nlanding area", (552, 190), (116, 46), "#d8c8a0")
    easel.spill((552, 170), 165, lamps.AMBER, 0.7)
    easel.shape(rectangle(_LAMP - 27, 116, 54, 20), IRON, 2, 0.6)
    with easel.lit():
        for x in (-23, 2):
            easel.box(_LAMP + x, 120, 21, 12, "#f4fcff", edge=0)
    beam, halo = Beam(FLOODLIGHT, 276, 102, 0.6, mouth=24), Halo(FLOODLIGHT, 66, 0.9, flare=True)
    easel.shine((_LAMP, 126), 410, FLOODLIGHT, beam, halo)


def _mud(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#684440", "#80564c")
    with easel.wrapped(WIDTH):
        area = Bounds(0, FRONTAGE, WIDTH, SCREEN_HEIGHT)
        ground.pebbles(easel, area, 240, (*CLAY, "#606078"), 3.4)
        pool(easel, _LAMP, FLOODLIGHT)
    easel.wash(linear((0, FRONTAGE), (0, FRONTAGE + 14), (0, NIGHT, 0.6), (1, NIGHT, 0)))
    ground.vignette(easel)


def layers(workshop: Workshop) -> list[Layer]:
    return [
        workshop.strip("cutting", _cutting, Bounds(0, BRINK - _FENCE - 3, WIDTH, FRONTAGE + 3), 1),
        workshop.strip("mud", _mud, Bounds(0, FRONTAGE, WIDTH, SCREEN_HEIGHT), 1),
    ]
