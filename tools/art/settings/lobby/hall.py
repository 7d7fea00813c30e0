"""The lobby's tall windows, marble columns, chandeliers and chequered floor."""

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import Region, ellipse, path, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, landmarks
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.lamplight import Beam, Halo, pool, streak
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import ALARM, CEILING

BAY = 480
WINDOW = Bounds(42, -96, BAY - 42, 312)
MARBLE = "#8c7498"
VEIN = "#e8d0dc"
BRASS = "#c89858"
CANDLELIGHT = "#ffb858"
GOLD = "#ffa030"
"""Candlelight in the air, deeper so that it does not turn grey against the windows."""
STORMLIGHT = "#4890e0"
CHANDELIER = (540, 138)
"""It repeats with the floor, which has its reflection painted in."""
_CHAIN = "#684430"
FAR = Grade((0.62, 0.55, 0.7), "#1c1438", 0.25)
ROPES = (
    "M20,0 L21,-22 16,-26 Q16,-40 27,-40 Q38,-40 38,-26 L33,-22 34,0Z",
    "M33,-24 Q150,14 267,-24 L267,-17 Q150,22 33,-17Z",
    "M266,0 L267,-22 262,-26 Q262,-40 273,-40 Q284,-40 284,-26 L279,-22 280,0Z",
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("column", _column, Bounds(-48, CEILING, 48, 378))
    return [
        workshop.strip("windows", _windows, Bounds(0, CEILING, BAY, FRONTAGE), 0.55, FAR),
        layer("columns", [("column", 300)], 0.78, period=840),
        room.floor(workshop, ("#482848", "#643c58"), _chequers),
    ]


def chandeliers(workshop: Workshop) -> Layer:
    x, y = CHANDELIER
    workshop.piece("chandelier", _chandelier, Bounds(-93, CEILING, 93, y + 66))
    return layer("chandeliers", [("chandelier", x)], period=room.FLOOR.right)


def ropes(workshop: Workshop) -> Layer:
    return room.silhouettes(workshop, ROPES, 720, "#a04058")


def veins(easel: Easel, region: Region, count: int, color: Color = VEIN) -> None:
    area = path(region).getBounds()
    with easel.inside(region):
        for x, y in ground.scatter(easel, Bounds(*area), count):
            steps = [(easel.between(2, 16), easel.between(-3, 13)) for _ in range(6)]
            vein = np.cumsum([(x - 20, y - 15), *steps], axis=0)
            easel.brush(vein, easel.between(0.6, 1.8), color, easel.between(0.1, 0.3))


def _windows(easel: Easel) -> None:
    ground.band(easel, CEILING, 348, "#544470", MARBLE)
    ground.band(easel, 348, FRONTAGE, "#403460", "#584878")
    with easel.wrapped(BAY):
        veins(easel, rectangle(0, CEILING, BAY, 498), 170)
        for y in range(-120, 340, 66):
            easel.line((0, y), (BAY, y), 1, NIGHT, 0.4)
        easel.box(-3, 338, BAY + 6, 10, "#34284c", 0)
        easel.line((0, 338), (BAY, 338), 1.6, BRASS)
        easel.fill("M-25,70 L25,70 25,226 0,206 -25,226Z", "#1c5c48")
        easel.stroke("M-20,70 L20,70 20,215 0,199 -20,215Z", 1.4, BRASS)
        easel.line((-30, 70), (30, 70), 4, BRASS)
        easel.fill(fitted("OBEY\nTHE\nSPEC", (0, 168), 13, 34), "#e8c880")
        easel.spill((0, 150), 70, "#c8ffd0", 0.6, flatten=1.8)
        _sconce(easel)
        with easel.at((0, 112), stretch=(1.4, 1.4)):
            landmarks.tower_sign(easel, "#e8c880")
    with easel.lit():
        mirrored = linear((0, 350), (0, FRONTAGE), (0, STORMLIGHT, 0.4), (1, STORMLIGHT, 0.05))
        for x in range(48, BAY - 60, 99):
            easel.fill(rectangle(x, 351, 87, 40), mirrored, blur=2)
    room.glazing(easel, WINDOW, 4, "#4c3c5c")
    for y in (36, 258):
        easel.box(WINDOW.left, y, WINDOW.right - WINDOW.left, 4, "#4c3c5c")


def _sconce(easel: Easel) -> None:
    easel.spill((0, 262), 76, CANDLELIGHT, 0.9, flatten=1.3)
    with easel.lit():
        for lean in (-36, 0, 36):
            with easel.at((0, 280), lean):
                easel.block("M0,0 L-5,-20 Q0,-29 5,-20Z", "#f0b868", 0.6)
        easel.block("M-7,277 L7,277 0,290Z", "#805030")


def _column(easel: Easel) -> None:
    easel.ground_shadow(0, 372, 46)
    shaft = rectangle(-30, CEILING, 60, 500)
    stops = ((0, "#281838"), (0.35, "#684868"), (0.7, "#b890a0"), (0.8, MARBLE), (1, "#485898"))
    easel.block(shaft, linear((-30, 0), (30, 0), *stops))
    veins(easel, shaft, 60)
    veins(easel, shaft, 30, NIGHT)
    for y, reach, height in ((-70, 36, 12), (158, 32, 7), (338, 34, 9)):
        easel.box(
            -reach,
            y,
            2 * reach,
            height,
            linear((-30, 0), (30, 0), (0, "#704840"), (0.7, "#f0c880"), (1, BRASS)),
        )
    easel.box(-40, 347, 80, 25, "#40345c")
    easel.spill((0, 340), 70, CANDLELIGHT, 0.5, flatten=1.8)
    easel.box(-17, 165, 34, 30, NIGHT)
    room.alarm(easel, (0, 179))


def _chandelier(easel: Easel) -> None:
    easel.line((0, CEILING), (0, CHANDELIER[1] - 30), 2.4, _CHAIN)
    with easel.at((0, CHANDELIER[1])):
        for y, reach in ((-26, 78), (-2, 54), (20, 28)):
            for side in (-1, -0.4, 0.4, 1):
                easel.line((0, -96), (side * reach, y), 0.8, _CHAIN)
            with easel.lit():
                _tier(easel, y, reach)
        glows = Beam(GOLD, 291, 129, 0.68, mouth=40), Halo(GOLD, 108, 0.7, flare=True)
        easel.shine((0, 0), 560, CANDLELIGHT, *glows)


def _tier(easel: Easel, y: float, reach: int) -> None:
    """A brass hoop, with candles on it and crystals under it."""
    easel.stroke(ellipse(0, y, reach, 5), 3, "#b87838")
    for index, turn in enumerate(np.linspace(0, np.pi, reach // 4)):
        with easel.at((reach * np.cos(turn), y + 5 * np.sin(turn))):
            crystal = easel.random.choice(("#ffe0a8", "#e8a060", "#c87858"))
            easel.fill([(0, 2), (2.4, 13), (0, 20), (-2.4, 13)], crystal)
            if index % 3 == 0:
                easel.line((0, -2), (0, -10), 2, "#d8a870")
                easel.fill(ellipse(0, -14, 2.2, 4), mix(CANDLELIGHT, WHITE, 0.8))


def _chequers(easel: Easel) -> None:
    for parity, slab in room.slabs(10):
        easel.fill(
            slab, NIGHT if parity % 2 else VEIN, easel.between(0.11, 0.15) * (1 + parity % 2 * 2)
        )
        veins(easel, slab, 3)
        easel.stroke(slab, 0.9, BRASS, 0.35)
    pool(easel, CHANDELIER[0], CANDLELIGHT, 330)
    pool(easel, 60, ALARM, 240, 0.5)
    with easel.lit():
        streak(easel, CHANDELIER[0], (FRONTAGE, 570), 44, CANDLELIGHT, 0.6, ripple=0)
        for x in (190, 290, 790, 890):
            streak(easel, x, (FRONTAGE - 40, 540), 26, STORMLIGHT, 0.26, ripple=0)
