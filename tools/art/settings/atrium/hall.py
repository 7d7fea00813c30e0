"""The hall's architecture: a wall of tall windows, a colonnade, and chandeliers."""

import math
from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import ellipse, rectangle, rotated, star, vector
from tools.art.ink.picture import Bounds
from tools.art.scenery import signs
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.workshop import RISE, Workshop, animate, layer
from tools.art.settings.atrium.floor import CHANDELIER_X, FLOOR_TOP, TILE
from tools.art.settings.atrium.polish import Sheen
from tools.art.settings.atrium.regalia import BRASS, BRASS_LIGHT, BRASS_SHADOW, CANDLE, VIRUS, badge
from tools.art.sheet import Reel

BAY = 420
WALL_PARALLAX = 0.4
PIER = 315
"""The middle of the blank wall in each bay."""
WINDOW_X = 105
GILT = linear((-30, 0), (30, 0), (0, BRASS_SHADOW), (0.65, BRASS_LIGHT), (1, BRASS))

_WINDOW = "M30,330 L30,90 C30,10 80,-20 105,-50 C130,-20 180,10 180,90 L180,330Z"
_DADO = 342
_TORCHLIGHT = "#50f080"
_CANDLE_HAZE = "#ff9838"
"""Redder than the flames, because over green marble it shows as gold."""
_TIERS = ((0, 92), (26, 66), (50, 38))
"""How far below the highest each ring of candles hangs, and its reach."""
_CHANDELIER_Y = 96
_MOTTOES = (
    "MOVE FAST\nAND BREAK\nEVERYTHING",
    "THERE IS\nAN X IN\nEXCELLENCE",
    "ALL YOUR\nDATA ARE\nOUR VALUES",
)


def _veins(easel: Easel, area: Bounds, count: int) -> None:
    for _ in range(count):
        start = vector(easel.between(area.left, area.right), easel.between(area.top, area.bottom))
        steps = [(easel.between(-4, 16), easel.between(6, 20)) for _ in range(5)]
        easel.brush(start + np.cumsum(steps, axis=0), 1.2, "#a0e0c0", easel.between(0.08, 0.24))


def _wall(easel: Easel) -> None:
    with easel.outside(_WINDOW):
        marble = linear((0, -RISE), (0, _DADO), (0, "#082030"), (0.7, "#186050"), (1, "#144c44"))
        easel.wash(marble, blend="SrcOver")
        with easel.wrapped(BAY):
            _veins(easel, Bounds(0, -RISE, BAY, _DADO), 70)
        for y in range(-126, _DADO, 52):
            easel.line((-9, y), (BAY + 9, y), 0.8, INK, 0.3)
    with easel.inside(_WINDOW):
        for x in (68, 105, 142):
            easel.line((x, 110), (x, 330), 2, BRASS_SHADOW)
        for y in (110, 184, 258):
            easel.line((30, y), (180, y), 2.4, BRASS_SHADOW)
        for angle in range(-75, 76, 25):
            tip = vector(105, 110) + rotated((0, -170), angle)
            easel.line((105, 110), tip, 1.8, BRASS_SHADOW)
    easel.block(ellipse(105, 104, 30), "#14483c")
    easel.stroke(ellipse(105, 104, 30), 3, BRASS)
    easel.stroke(_WINDOW, 11, BRASS_SHADOW)
    easel.stroke(_WINDOW, 5, BRASS)
    easel.box(-9, _DADO, BAY + 18, FLOOR_TOP, "#143c3c")
    easel.box(-9, _DADO - 4, BAY + 18, 7, BRASS)
    for x in range(0, BAY, 70):
        easel.stroke(rectangle(x + 7, _DADO + 14, 56, 52), 1.4, BRASS_SHADOW)
        easel.fill(star(x + 35, _DADO + 40, 12, 4, 4), BRASS_SHADOW)
    with easel.lit():
        easel.fill(badge((105, 104), 17), VIRUS, 0.65)
        easel.line((32, 325), (178, 325), 1.2, "#8868c8", 0.8)
    with easel.wrapped(BAY):
        easel.spill((PIER, 150), 170, CANDLE, 0.45, flatten=1.2)
        easel.spill((WINDOW_X, _DADO), 130, CANDLE, 0.3, flatten=0.3)
        easel.spill((WINDOW_X, 300), 150, "#7868ff", 0.4)


def _column(easel: Easel) -> None:
    stone = linear((-27, 0), (27, 0), (0, "#0c2c30"), (0.68, "#287058"), (1, "#185048"))
    easel.box(-27, -RISE - 3, 54, FLOOR_TOP + RISE, stone)
    for x in range(-18, 19, 9):
        easel.line((x, -RISE), (x, 390), 1.6, INK, 0.3)
    for y, half, height in ((-60, 33, 14), (40, 31, 8), (52, 29, 4), (384, 31, 9), (393, 36, 12)):
        easel.box(-half, y, 2 * half, height, GILT)
    easel.box(-40, 405, 80, 18, "#14403c")
    easel.block("M-17,232 L17,232 6,256 0,276 -6,256Z", "#302018")
    easel.box(-19, 231, 38, 5, GILT)
    easel.box(-8, 253, 16, 3, GILT)
    easel.shine((0, 214), 340, _TORCHLIGHT, Halo(_TORCHLIGHT, 54, 0.6), strength=0.5, flicker=0.4)
    easel.spill((0, 396), 50, CANDLE, 0.4)
    easel.attach(Sheen(_TORCHLIGHT, 34, 114, 0.36), (0, FLOOR_TOP + 3))
    easel.attach("torch", (0, 232))


def _torch(easel: Easel, progress: float) -> None:
    for size, color in ((1, "#40c858"), (0.68, VIRUS), (0.36, "#f0ffd8")):
        sway = 5 * math.sin((progress + size) * math.tau)
        tip = -40 - 4 * math.sin(progress * 2 * math.tau)
        with easel.at((0, 0), scale=size):
            left = f"M-11,0 C-20,-16 {-sway:.2f},-22 {sway:.2f},{tip:.2f}"
            easel.fill(f"{left} C{8 - sway:.2f},-22 20,-14 11,0Z", color)


def _banner(easel: Easel, motto: str) -> None:
    cloth = f"M-46,{-RISE - 3} L46,{-RISE - 3} 46,222 0,250 -46,222Z"
    folds = ((0, "#48205c"), (0.3, "#7c3488"), (0.55, "#602870"), (0.8, "#843c90"), (1, "#54246c"))
    easel.block(cloth, linear((-46, 0), (46, 0), *folds))
    easel.stroke(f"M-40,{-RISE} L-40,218 0,242 40,218 40,{-RISE}", 1.8, BRASS, closed=False)
    easel.stroke(ellipse(0, 116, 30), 2.4, BRASS)
    easel.block(badge((0, 116), 19), "#78d860")
    easel.fill(signs.fitted(motto, (0, 186), 15, 70), BRASS_LIGHT)
    easel.block("M0,250 L5,268 -5,268Z", BRASS)
    easel.spill((-30, 150), 150, "#ffc8c0", 0.55)


def _chandelier(easel: Easel) -> None:
    easel.line((0, -RISE), (0, _CHANDELIER_Y + 56), 3, BRASS_SHADOW)
    easel.block(ellipse(0, _CHANDELIER_Y - 72, 9, 6), GILT)
    for drop, reach in _TIERS:
        y = _CHANDELIER_Y + drop
        for side in (-1, -0.5, 0.5, 1):
            chain = f"M0,{_CHANDELIER_Y - 70} Q{side * reach * 0.3},{y - 20} {side * reach},{y}"
            easel.stroke(chain, 0.9, BRASS, closed=False)
        easel.stroke(ellipse(0, y, reach, 6), 3.4, BRASS)
        with easel.lit():
            for turn in np.linspace(0.2, math.pi - 0.2, reach // 5):
                with easel.at((reach * math.cos(turn), y + 6 * math.sin(turn))):
                    easel.fill("M0,3 L3,11 0,23 -3,11Z", easel.varied("#e8b060", 0.3, "#ffffff"))
                    easel.fill("M0,3 L3,11 0,23Z", "#fff4d0", 0.8)
                    easel.fill(ellipse(0, -7, 1.9, 4), "#fffce8")
    heart = (0, _CHANDELIER_Y + 30)
    easel.attach(Beam(_CANDLE_HAZE, 315, 126, 0.7, mouth=44), heart)
    easel.shine(heart, 470, CANDLE, Halo(CANDLE, 114, 0.95, flare=True))
    for x, y in ((-62, 16), (26, 48), (80, 14)):
        easel.attach("glint", (x, _CHANDELIER_Y + y))


def wall(workshop: Workshop) -> Layer:
    return workshop.strip("wall", _wall, Bounds(0, -RISE, BAY, FLOOR_TOP + 3), WALL_PARALLAX)


def colonnade(workshop: Workshop) -> Layer:
    flame = animate(_torch, Bounds(-21, -48, 21, 3), 10)
    workshop.loop("torch", Reel(flame, ticks=40), bright=True)
    room = Bounds(-84, -RISE, 84, FLOOR_TOP + 3)
    workshop.piece("column", _column, room)
    banners = []
    for index, motto in enumerate(_MOTTOES):
        workshop.piece(f"banner_{index}", partial(_banner, motto=motto), room)
        banners.append((f"banner_{index}", 130 + index * 1260))
    columns = [("column", 30 + 630 * n) for n in range(6)]
    return layer("colonnade", banners + columns, 0.88, period=3780)


def chandeliers(workshop: Workshop) -> Layer:
    workshop.piece("chandelier", _chandelier, Bounds(-120, -RISE, 120, 210))
    return layer("chandeliers", [("chandelier", CHANDELIER_X)], period=TILE)
