"""The muddy floor of the dig, and the floodlights and ropes along the back of it."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.workshop import Props, Workshop
from tools.art.settings.excavation.cutting import DAMP
from tools.art.settings.neighborhood.furniture import IRON, STEEL
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks import lamps, plant, wet_ground
from tools.art.settings.roadworks.street import FOOT
from tools.art.settings.roadworks.wet_ground import GROUND, PERIOD

FLOODLIGHT = "#98dcff"
MASTS = (330, 1050, 1770, 2490)
"""Two of them flank the boring machine on the Story section's last screen."""
LANTERN_HEIGHT = 126
CLAY = Tone("#54444c", "#382c40", "#7c6460")
RUBBLE_WIDTH = 810


def _floodlight(easel: Easel) -> None:
    plant.lattice(easel, (0, FOOT - 10), (0, LANTERN_HEIGHT), 11, STEEL.base)
    for x in (-5.5, 5.5):
        easel.line((x, FOOT - 10), (x, LANTERN_HEIGHT), 2.6, IRON.shadow)
    easel.shape("M-22,388 L-14,374 14,374 22,388Z", IRON, 2, 0.6)
    easel.shape(rectangle(-40, LANTERN_HEIGHT - 14, 80, 5), IRON, 2, 0.6)
    with easel.lit():
        for x in (-26, 0, 26):
            easel.shape(rectangle(x - 12, LANTERN_HEIGHT - 10, 24, 19), IRON, 0, 0.6)
            easel.box(x - 9, LANTERN_HEIGHT - 7, 18, 13, "#f4fcff", edge=0)
    easel.shine(
        (0, LANTERN_HEIGHT),
        470,
        FLOODLIGHT,
        Beam(FLOODLIGHT, 276, 108, 0.7, mouth=34),
        Halo(FLOODLIGHT, 75, 0.9, flare=True),
    )


def _rope(easel: Easel, reach: float) -> None:
    """Pins and pennants, 360 across, behind a ridge of spoil."""
    for left in (-180, 0):
        line = [(left + 90 + x, 358 - 16 * (x / 90) ** 2) for x in np.linspace(-90, 90, 13)]
        easel.stroke(line, 1.2, "#b0a890", closed=False)
        for index, (x, y) in enumerate(line[1:-1]):
            pennant = [(x - 4, y), (x + 4, y), (x - 3, y + 11)]
            easel.fill(pennant, plant.ORANGE.base if index % 2 else "#c8c8c8")
    easel.shape(rectangle(-1.5, 338, 3, FOOT - 338), STEEL, 1, 0.4)
    easel.shape(rectangle(178, 304, 4, FOOT - 304), STEEL, 1, 0.4)
    lamps.beacon(easel, 180)
    for x in (-130, -30, 90):
        with easel.at((x + easel.between(-20, 20), FOOT)):
            plant.heap(easel, reach * easel.between(0.7, 1.2), easel.between(9, 18))


def _mud(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#584040", "#6c4c44")
    with easel.wrapped(PERIOD):
        for x, y in ground.scatter(easel, GROUND, 130):
            smear = foliage.clump(easel, x, y, easel.between(30, 90), 0.1, 20)
            easel.fill(smear, easel.random.choice((CLAY.light, NIGHT)), 0.2)
        for x in range(0, PERIOD, 12):
            for rut, depth in ((414, 9), (462, 14)):
                y = rut + 8 * np.sin(x / PERIOD * 8 * np.pi)
                foot = x - depth * ground.SLANT
                easel.line((x + 3, y), (foot + 3, y + depth), 2, CLAY.light, 0.3)
                easel.line((x, y), (foot, y + depth), 4, NIGHT, easel.between(0.12, 0.4))
        ground.grit(easel, GROUND, 2600, (FLOODLIGHT, NIGHT))
        ground.pebbles(easel, GROUND, 1300, (*CLAY, "#606078"), 3.4)


FRONTAGE_PROPS: Props = {
    "rope": (partial(_rope, reach=46), MASTS),
    "rope_too": (partial(_rope, reach=62), tuple(range(690, PERIOD, 720))),
    "mast": (_floodlight, MASTS),
}


def layers(workshop: Workshop) -> list[Layer]:
    wet = wet_ground.Wet(_mud, "#4c8088", 17, [(x, FLOODLIGHT) for x in MASTS])
    return wet_ground.frontage(workshop, FRONTAGE_PROPS, DAMP, wet)


def rubble(workshop: Workshop) -> Layer:
    """Along the bottom of the screen."""

    def draw(easel: Easel) -> None:
        for x, reach, height in ((130, 120, 34), (250, 70, 20), (580, 90, 26)):
            with easel.at((x, SCREEN_HEIGHT + 2)):
                plant.heap(easel, reach, height, Tone("#181428", "#100c1c", "#30385c"))
        easel.stroke(ellipse(600, 542, 26), 6, "#100c1c")

    return workshop.strip("rubble", draw, Bounds(0, 495, RUBBLE_WIDTH, SCREEN_HEIGHT), 1.35)
