"""The lobby's tall windows, marble columns, chandeliers and chequered floor."""

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear
from tools.art.ink.geometry import Region, ellipse, path, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, landmarks
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import ALARM, CEILING, GLASS

BAY = 480
WINDOW = Bounds(42, -96, BAY - 42, 312)
MARBLE = "#8c7498"
VEIN = "#e8d0dc"
BRASS = "#c89858"
FAR = Grade((0.8, 0.75, 0.9), "#2c2450", 0.4)
MIDDLE = Grade((0.9, 0.8, 0.9), "#2c2048", 0.3)
ROPES = (
    "M20,0 L21,-22 16,-26 Q16,-40 27,-40 Q38,-40 38,-26 L33,-22 34,0Z",
    "M33,-24 Q150,14 267,-24 L267,-17 Q150,22 33,-17Z",
    "M266,0 L267,-22 262,-26 Q262,-40 273,-40 Q284,-40 284,-26 L279,-22 280,0Z",
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("column", _column, Bounds(-48, CEILING, 48, 378), MIDDLE)
    workshop.piece("chandelier", _chandelier, Bounds(-78, CEILING, 78, 96), MIDDLE)
    return [
        workshop.strip("windows", _windows, Bounds(0, CEILING, BAY, FRONTAGE), 0.55, FAR),
        layer("columns", [("column", 400), ("chandelier", 820)], 0.78, period=840),
        room.floor(workshop, ("#4c3c68", "#5c4870"), _chequers),
    ]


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
        with easel.at((0, 112), stretch=(1.4, 1.4)):
            landmarks.tower_sign(easel, "#e8c880")
    for x in range(48, BAY - 60, 99):
        easel.fill(
            rectangle(x, 351, 87, 40), linear((0, 350), (0, 384), (0, GLASS, 0.4), (1, GLASS, 0))
        )
    room.glazing(easel, WINDOW, 4, "#4c3c5c")
    for y in (36, 258):
        easel.box(WINDOW.left, y, WINDOW.right - WINDOW.left, 4, "#4c3c5c")


def _column(easel: Easel) -> None:
    easel.ground_shadow(0, 372, 46)
    shaft = rectangle(-30, CEILING, 60, 500)
    stops = ((0, "#4c3c68"), (0.3, MARBLE), (0.72, "#c4a8bc"), (1, "#7c80b0"))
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
    easel.spill((0, 146), 150, ALARM, 0.55)
    easel.attach("alarm", (0, 145))


def _chandelier(easel: Easel) -> None:
    easel.line((0, CEILING), (0, 20), 2, BRASS)
    for y, reach in ((70, 24), (50, 46), (28, 68)):
        for side in (-1, 1):
            easel.line((0, -30), (side * reach, y), 0.8, BRASS)
        easel.stroke(ellipse(0, y, reach, 5), 3, BRASS)
        with easel.lit():
            for x in np.linspace(-reach, reach, reach // 4):
                drop = [(x, y + 3), (x + 2.4, y + 13), (x, y + 19), (x - 2.4, y + 13)]
                easel.fill(drop, easel.random.choice(("#f0b0a0", "#c06878", "#8c88c0")))


def _chequers(easel: Easel) -> None:
    for parity, slab in room.slabs(10):
        easel.fill(slab, NIGHT if parity % 2 else VEIN, easel.between(0.1, 0.17) * (1 + parity % 2))
        veins(easel, slab, 4)
        easel.stroke(slab, 0.9, BRASS, 0.25)
    for x in (200, 680):
        easel.glow((x, 446), 230, ALARM, 0.26, flatten=0.24, blend="SrcOver")
