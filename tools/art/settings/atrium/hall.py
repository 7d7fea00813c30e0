"""The hall's architecture: a wall of tall windows, a colonnade, and chandeliers."""

import math
from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import ellipse, rectangle, rotated, star, vector
from tools.art.ink.picture import Bounds
from tools.art.scenery import signs
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.workshop import RISE, Workshop, animate, layer
from tools.art.settings.atrium.floor import FLOOR_TOP
from tools.art.settings.atrium.regalia import BRASS, BRASS_LIGHT, BRASS_SHADOW, VIRUS, badge
from tools.art.sheet import Reel

BAY = 420
WALL_PARALLAX = 0.4
PIER = 315
"""The middle of the blank wall in each bay."""
FAR = Grade(haze="#10283c", distance=0.36)
NEAR = Grade(haze="#10283c", distance=0.16)
GILT = linear((-30, 0), (30, 0), (0, BRASS_SHADOW), (0.65, BRASS_LIGHT), (1, BRASS))

_WINDOW = "M30,330 L30,90 C30,10 80,-20 105,-50 C130,-20 180,10 180,90 L180,330Z"
_DADO = 342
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
        marble = linear((0, -RISE), (0, _DADO), (0, "#0c3038"), (1, "#24745c"))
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
    easel.spill((PIER, 110), 104, "#ffd890", 0.4)


def _column(easel: Easel) -> None:
    stone = linear((-27, 0), (27, 0), (0, "#0c2c30"), (0.68, "#348868"), (1, "#185048"))
    easel.box(-27, -RISE - 3, 54, FLOOR_TOP + RISE, stone)
    for x in range(-18, 19, 9):
        easel.line((x, -RISE), (x, 390), 1.6, INK, 0.3)
    for y, half, height in ((-60, 33, 14), (40, 31, 8), (52, 29, 4), (384, 31, 9), (393, 36, 12)):
        easel.box(-half, y, 2 * half, height, GILT)
    easel.box(-40, 405, 80, 18, "#14403c")
    easel.block("M-17,232 L17,232 6,256 0,276 -6,256Z", GILT)
    easel.spill((0, 212), 80, VIRUS, 0.4)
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


def _chandelier(easel: Easel) -> None:
    easel.line((0, -RISE), (0, 100), 2.4, BRASS_SHADOW)
    for y, reach in ((62, 66), (84, 46), (104, 24)):
        for side in (-1, 1):
            easel.line((0, 4), (side * reach, y), 0.9, BRASS_SHADOW)
        easel.stroke(ellipse(0, y, reach, 5), 3.4, BRASS)
        with easel.lit():
            for x in np.linspace(-reach, reach, reach // 6):
                easel.fill(
                    [(x, y + 4), (x + 3, y + 12), (x, y + 24), (x - 3, y + 12)], "#f8e8b0", 0.85
                )
                easel.glow((x, y - 4), 11, "#ffd890", 0.7)
                easel.fill(ellipse(x, y - 4, 1.8, 3.2), "#fffce8")
    for place in ((-44, 76), (22, 100), (58, 74)):
        easel.attach("glint", place)


def wall(workshop: Workshop) -> Layer:
    return workshop.strip("wall", _wall, Bounds(0, -RISE, BAY, FLOOR_TOP + 3), WALL_PARALLAX, FAR)


def colonnade(workshop: Workshop) -> list[Layer]:
    workshop.loop("torch", Reel(animate(_torch, Bounds(-21, -48, 21, 3), 10), ticks=40))
    room = Bounds(-84, -RISE, 84, FLOOR_TOP + 3)
    workshop.piece("column", _column, room, NEAR)
    workshop.piece("chandelier", _chandelier, room, NEAR)
    banners = []
    for index, motto in enumerate(_MOTTOES):
        workshop.piece(f"banner_{index}", partial(_banner, motto=motto), room, NEAR)
        banners.append((f"banner_{index}", 130 + index * 1260))
    return [
        layer("chandeliers", [("chandelier", 440)], 0.72, period=690),
        layer(
            "colonnade",
            [*banners, *(("column", 30 + 630 * n) for n in range(6))],
            0.88,
            period=3780,
        ),
    ]
