"""The boss's arena on the last screen: a loading yard between two brick piers."""

import math

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, Color, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, wildlife
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, animate, layer, paint
from tools.art.settings.high_street.light import AMBER, CYAN, NEAR, PINK
from tools.art.settings.high_street.paving import reflect
from tools.art.settings.neighborhood import furniture
from tools.art.settings.neighborhood.dead_end import badge
from tools.art.settings.neighborhood.furniture import IRON, STEEL
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

WALL_START = -360
"""Far enough left to meet the last whole shop, whatever the level's length."""
WALL_TOP = 240
DEPOT = (90, 520)
BAYS = (DEPOT[0] + 112, DEPOT[1] - 112)
SECURITY_LAMP = 660
PIER_WIDTH = 54
PIER_TOP, PIER_FOOT = 96, 480
"""A pier stands just behind the fighters' line, so that they can walk past the first."""
STONE = Tone("#9c8ca0", "#605078", "#d8d0e0")
WARNING = "#f0b830"


def wall(workshop: Workshop) -> Layer:
    workshop.loop("yard_cat", wildlife.sitting_cat("#0c1028", 1.3, eyes="#ffd864"))
    workshop.loop("fan", Reel(animate(_fan, Bounds(-18, -18, 18, 18), 6), ticks=18))
    workshop.glow("beacon", Reel(animate(_beacon, Bounds(-27, -27, 27, 27), 10), ticks=70))
    picture = workshop.piece("yard", _yard, Bounds(WALL_START, 90, SCREEN_WIDTH, 399), NEAR)
    lights = [*((x, AMBER) for x in BAYS), (SECURITY_LAMP, CYAN)]
    reflect(workshop, "yard_mirrored", picture, (WALL_START, SCREEN_WIDTH), lights)
    return layer("yard", [("yard_mirrored", 0), ("yard", 0)], anchor="end")


def piers(workshop: Workshop) -> Layer:
    workshop.piece("pier", _pier, Bounds(-54, 51, 54, PIER_FOOT + 9))
    workshop.veil("bay_lines", Reel([paint(_bay_lines, Bounds(0, 387, 900, 501), "lines")]))
    spots = [("bay_lines", 0), ("pier", PIER_WIDTH / 2), ("pier", SCREEN_WIDTH - PIER_WIDTH / 2)]
    return layer("piers", spots, anchor="end")


def _yard(easel: Easel) -> None:
    length = SCREEN_WIDTH - WALL_START
    bricks(easel, rectangle(WALL_START, WALL_TOP, length, FRONTAGE + 1 - WALL_TOP), "#70506c", 16)
    easel.box(WALL_START, WALL_TOP - 7, length, 8, STONE.shadow)
    for x in range(WALL_START + 40, -20, 74):
        with easel.at((x, easel.between(288, 300)), easel.between(-4, 4)):
            easel.box(-25, -33, 50, 66, "#38285c", 0.7)
            badge(easel, 0, -8, 0.5)
            easel.fill(fitted("IS HIRING", (0, 22), 10, 44), "#ffe8e0")
    _depot(easel)
    with easel.at((626, 312), -5):
        easel.fill(fitted("BRUTE\nFORCE", (0, 0), 30, 120), "#f088c0", 0.75)
    easel.spill((626, 312), 90, PINK, 0.6)
    for x, y in ((540, 244), (530, 272), (566, 240)):
        foliage.crown(easel, (x, y), (12, 12), 6, 9, foliage.EVERGREEN)
    easel.attach("yard_cat", (610, WALL_TOP - 7))
    _wall_lamp(easel, -170, AMBER)
    _wall_lamp(easel, SECURITY_LAMP, CYAN)
    _roadworks(easel)


def _wall_lamp(easel: Easel, x: float, color: Color) -> None:
    easel.shine((x, 253), 330, color, Halo(color, 48, 0.9, flare=True), strength=0.6)
    with easel.lit():
        easel.block(ellipse(x, 253, 11, 5), "#f0fce8", 1.4)
        for bar in (-4, 4):
            easel.line((x + bar, 248), (x + bar, 258))


def _depot(easel: Easel) -> None:
    left, right = DEPOT
    teeth = np.linspace(left, right, 4)
    roofline = [corner for x in teeth[:-1] for corner in ((x, 112), (x + teeth[1] - left, 152))]
    bricks(easel, [(left, FRONTAGE + 1), *roofline, (right, FRONTAGE + 1)], "#8c5c6c", 16)
    easel.stroke([(left, 152), *roofline], 7, NIGHT, closed=False)
    easel.stroke([(left, 152), *roofline], 4.5, STONE.base, closed=False)
    for x in teeth[:-1] + 34:
        easel.shape(ellipse(x, 150, 17), STEEL, 0, 0.6)
        easel.fill(ellipse(x, 150, 14), INK)
        easel.attach("fan", (x, 150))
    easel.box(left + 50, 176, right - left - 100, 36, "#1c1838", 2)
    easel.spill(((left + right) / 2, 190), 260, "#ff8040", 0.6, flatten=0.5)
    for bay, x in enumerate(BAYS):
        _shutter(easel, x, bay)
    with easel.lit():
        neon(easel, fitted("LAZY LOADING BAY", ((left + right) / 2, 194), 27, 300), AMBER)


def _shutter(easel: Easel, x: float, bay: int) -> None:
    easel.box(x - 84, 234, 168, FRONTAGE - 233, IRON.base)
    for y in range(244, FRONTAGE, 7):
        easel.box(x - 76, y, 152, 7, easel.varied("#486890", 0.14), 0.6)
    easel.fill(fitted(f"BAY {bay}", (x, 290), 34, 120), "#f0e0d0", 0.35)
    easel.shape(f"M{x - 15},232 Q{x},212 {x + 15},232Z", STEEL, 2, 0.6)
    with easel.lit():
        easel.fill(ellipse(x, 233, 11, 3), "#fff8d8")
    easel.shine((x, 233), 320, AMBER, Beam(AMBER, 165, 78, 0.7, mouth=11), strength=0.8)


def _roadworks(easel: Easel) -> None:
    """High on a post, where it cannot be taken for something to hit."""
    x = 806
    furniture.post(easel, 150, 392, x)
    with easel.at((x, 0)):
        easel.block("M0,146 L38,210 -38,210Z", "#d83848", 1.4)
        easel.fill("M0,160 L26,203 -26,203Z", "#f0e8e0")
        easel.fill(ellipse(1, 177, 3), NIGHT)
        easel.stroke(
            "M-11,201 L-7,190 -1,182 2,191 11,197 2,191 -5,185 -7,190 -3,201",
            2.6,
            NIGHT,
            closed=False,
        )
        easel.fill("M7,202 Q14,188 21,202Z", NIGHT)
        easel.block("M-66,218 L50,218 78,240 50,262 -66,262Z", WARNING, 1.4)
        easel.fill(fitted("ROADWORKS", (-3, 232), 19, 112), NIGHT)
        easel.fill(fitted("goto next;", (-3, 251), 14, 100, "reading"), NIGHT)
    easel.spill((x, 210), 150, "#ff9850", 0.9)
    easel.attach("beacon", (x, 140))


def _pier(easel: Easel) -> None:
    half = PIER_WIDTH / 2
    easel.fill(ellipse(0, PIER_FOOT, half + 22, 7), INK, 0.5)
    shaft = rectangle(-half, PIER_TOP, PIER_WIDTH, PIER_FOOT - PIER_TOP)
    bricks(easel, shaft, "#a05058", 20)
    easel.fill(
        shaft,
        linear(
            (-half, 0),
            (half, 0),
            (0, NIGHT, 0.5),
            (0.5, NIGHT, 0.1),
            (0.9, "#78c8f0", 0.05),
            (1, "#78c8f0", 0.4),
        ),
    )
    easel.stroke(shaft, 2, INK)
    easel.spill((0, 260), 240, "#ff9860", 0.3)
    guard = rectangle(-half - 2, 396, PIER_WIDTH + 4, 46)
    easel.fill(guard, "#c8982c")
    with easel.inside(guard):
        for y in range(384, 480, 24):
            easel.line((-half - 8, y + 14), (half + 8, y - 30), 10, NIGHT)
    easel.stroke(guard, 1.6, INK)
    for y, reach, height in ((PIER_FOOT - 36, 7, 36), (226, 4, 9), (PIER_TOP - 8, 9, 15)):
        easel.shape(
            rectangle(-half - reach, y, PIER_WIDTH + 2 * reach, height),
            STONE.toward("#24386c", 0.4),
            4,
        )
    easel.shape(
        f"M-28,{PIER_TOP - 8} L0,{PIER_TOP - 28} 28,{PIER_TOP - 8}Z",
        STONE.toward("#24386c", 0.4),
        4,
    )


def _bay_lines(easel: Easel) -> None:
    for x in BAYS:
        easel.stroke(
            [(x - 80, 393), (x - 106, 440), (x + 54, 440), (x + 80, 393)],
            2.4,
            WARNING,
            0.45,
            closed=False,
        )


def _fan(easel: Easel, progress: float) -> None:
    for blade in range(4):
        with easel.at((0, 0), (blade + progress) * 90):
            easel.fill("M0,0 L-5,-11 Q0,-15 5,-11Z", "#506c9c")


def _beacon(easel: Easel, progress: float) -> None:
    flash = math.sin(progress * math.pi) ** 4
    easel.block(ellipse(0, 0, 6.5), "#b86820")
    easel.glow((0, 0), 27, AMBER, flash)
    easel.fill(ellipse(0, 0, 5), "#fff4c0", flash)
