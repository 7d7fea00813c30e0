"""The food court's neon mural, its mezzanine of diners, the big wheel and the hanging snacks."""

import math

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded, vector
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import PLAIN, Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.workshop import Workshop, animate, layer
from tools.art.settings.concourse.retail import (
    AMBER,
    AQUA,
    CORAL,
    LIME,
    NEONS,
    PINK,
    VIOLET,
    passer_by,
    tubing,
)
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.sheet import Reel

HORIZON = 168
SPAN = 720
DINERS = "#241048"
_WHEEL, _CARS = 96, 8
_CHAIRS = (
    "M0,0 L0,-30 Q22,-52 44,-30 L44,0 38,0 38,-26 Q22,-42 6,-26 L6,0Z",
    "M60,-22 L190,-22 190,-15 130,-12 130,0 120,0 120,-12 60,-15Z",
    "M96,-22 L92,-46 112,-46 108,-22Z",
    "M206,0 L206,-30 Q228,-52 250,-30 L250,0 244,0 244,-26 Q228,-42 212,-26 L212,0Z",
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("mural", _mural, Bounds(0, room.CEILING, SCREEN_WIDTH, FRONTAGE))
    wheel = animate(_wheel, Bounds(-120, -120, 120, 132), 6, density=PLAIN)
    workshop.loop("wheel_turning", Reel(wheel, ticks=60), bright=True)
    workshop.piece("wheel", _wheel_stand, Bounds(-72, 90, 72, 300))
    snacks = {"doughnut": _doughnut, "pizza": _pizza, "cone": _cone}
    for name, draw in snacks.items():
        workshop.piece(name, draw, Bounds(-66, room.CEILING, 66, 138))
    return [
        layer("mural", [("mural", 0)], 0),
        layer("wheel", [("wheel", 820)], 0.18, period=1320),
        workshop.strip("mezzanine", _mezzanine, Bounds(0, 120, SPAN, FRONTAGE), 0.38),
        workshop.strip("festoons", _festoons, Bounds(0, -30, 420, 60), 0.55),
        layer("snacks", zip(snacks, (130, 690, 1180), strict=True), 0.7, period=1560),
    ]


def chairs(workshop: Workshop) -> Layer:
    return room.silhouettes(workshop, _CHAIRS, 690, "#b040a8")


def _mural(easel: Easel) -> None:
    """A sunset in neon, over a grid."""
    stops = ((0, "#140830"), (0.55, "#381070"), (0.9, "#a02090"), (1, "#f05090"))
    easel.wash(linear((0, room.CEILING), (0, HORIZON), *stops), blend="SrcOver")
    ground.band(easel, HORIZON, FRONTAGE, "#300c60", "#180838")
    with easel.lit():
        for x, y in ground.scatter(easel, Bounds(0, room.CEILING, SCREEN_WIDTH, 90), 70):
            easel.fill(ellipse(x, y, easel.between(0.6, 1.4)), "#e0c8ff", 0.8)
        sun = linear((0, 20), (0, HORIZON), (0, "#ffe060"), (1, "#ff3890"))
        with easel.inside(ellipse(420, 122, 104)):
            for top, tall in ((16, 66), (86, 17), (108, 14), (128, 11), (146, 8), (161, 5)):
                easel.fill(rectangle(300, top, 240, tall), sun)
        for start in (-20, 600):
            peaks = [(start + 48 * n, HORIZON - n % 2 * easel.between(30, 84)) for n in range(9)]
            easel.fill(peaks, "#200c50")
            easel.stroke(peaks, 1.6, AQUA, 0.8, closed=False)
        for x in range(-1200, 2200, 130):
            easel.line((420 + (x - 420) * 0.2, HORIZON), (x, FRONTAGE), 1.2, PINK, 0.5)
        for step in range(8):
            y = HORIZON + 3.6 * step**2.1
            easel.line((0, y), (SCREEN_WIDTH, y), 1.2, PINK, 0.5)


def _wheel_stand(easel: Easel) -> None:
    for way in (-1, 1):
        easel.line((0, 96), (way * 62, 300), 6, "#583890")
    easel.attach("wheel_turning", (0, 96))


def _wheel(easel: Easel, progress: float) -> None:
    """It turns by two cars, which brings the colours round again."""
    for radius, color in ((_WHEEL, VIOLET), (_WHEEL * 0.55, AQUA)):
        easel.stroke(ellipse(0, 0, radius), 2, color)
    for car in range(_CARS):
        x, y = rotated((_WHEEL, 0), (car + progress) * 360 / _CARS)
        easel.line((0, 0), (x, y), 1.6, VIOLET)
        easel.block(rounded(x - 11, y + 3, 22, 17, 6), "#e88840")
        easel.fill(rectangle(x - 7, y + 6, 14, 6), "#fff0c0")
    easel.fill(ellipse(0, 0, 8), "#fff0c0")


def _mezzanine(easel: Easel) -> None:
    floor = 196
    with easel.wrapped(SPAN):
        for x in range(0, SPAN, 240):
            easel.box(x - 11, floor, 22, FRONTAGE - floor, "#583898")
        for level in (floor, FRONTAGE - 2):
            for x in range(60, SPAN, 120):
                _table(easel, x + easel.between(-14, 14), level)
        easel.box(-3, floor, SPAN + 6, 22, "#482880", 0)
        with easel.lit():
            zigzag = [(x, floor + 11 + (5 if x % 40 else -5)) for x in range(-20, SPAN + 40, 20)]
            easel.stroke(zigzag, 1.6, AQUA, closed=False)
            easel.line((0, floor - 20), (SPAN, floor - 20), 1.2, PINK, 0.8)
            for x in range(0, SPAN, 240):
                for y in range(floor + 40, FRONTAGE, 34):
                    easel.line((x - 11, y), (x + 11, y), 2, PINK, 0.7)


def _table(easel: Easel, x: float, floor: float) -> None:
    color = easel.random.choice(NEONS)
    easel.line((x, floor), (x, floor - 56), 2, DINERS)
    easel.line((x - 15, floor - 19), (x + 15, floor - 19), 3, DINERS)
    for side in (-1, 1):
        if easel.random.random() < 0.8:
            passer_by(easel, (x + side * 25, floor), easel.between(30, 40), DINERS)
    with easel.lit():
        easel.fill([(x - 32, floor - 52), (x, floor - 68), (x + 32, floor - 52)], color, 0.55)
        easel.fill([(x - 11, floor - 52), (x, floor - 68), (x + 11, floor - 52)], color, 0.7)
        easel.glow((x, floor - 26), 14, AMBER, 0.7, blend="SrcOver")


def _festoons(easel: Easel) -> None:
    with easel.wrapped(420):
        for start, sag in ((0, 56), (210, 36)):
            along = np.linspace(0, 1, 15)
            wire = np.column_stack((start + 420 * along, -20 + sag * np.sin(along * math.pi)))
            easel.stroke(wire, 1.2, NIGHT, closed=False)
            with easel.lit():
                for index, (x, y) in enumerate(wire[1:]):
                    easel.fill(ellipse(x, y + 4, 2.8, 3.8), NEONS[index % len(NEONS)])


def _hung(easel: Easel, y: float) -> None:
    for x in (-14, 14):
        easel.line((x, room.CEILING), (x, y), 1, "#8070b0")


def _doughnut(easel: Easel) -> None:
    _hung(easel, 30)
    with easel.lit():
        easel.stroke(ellipse(0, 72, 31), 26, "#58184c")
        tubing(easel, ellipse(0, 72, 45), AMBER)
        tubing(easel, ellipse(0, 72, 16), PINK)
        for turn in range(0, 360, 36):
            with easel.at(rotated((31, 0), turn) + vector(0, 72), turn * 2.3):
                easel.line((-3, 0), (3, 0), 3, easel.random.choice(NEONS))


def _pizza(easel: Easel) -> None:
    _hung(easel, 20)
    with easel.lit(), easel.at((0, 62), -12):
        easel.fill("M-42,-34 Q0,-54 42,-34 L0,60Z", "#58303c")
        tubing(easel, "M-42,-34 Q0,-54 42,-34 L0,60Z", AMBER)
        tubing(easel, "M-36,-22 Q0,-40 36,-22", CORAL, closed=False)
        for x, y in ((-12, -10), (13, -4), (0, 22)):
            tubing(easel, ellipse(x, y, 6), CORAL)


def _cone(easel: Easel) -> None:
    _hung(easel, 6)
    with easel.lit(), easel.at((0, 64), 10):
        tubing(easel, "M-22,0 L22,0 0,62Z", AMBER)
        for y, color in ((-14, LIME), (-40, PINK)):
            easel.fill(ellipse(0, y, 23, 18), "#381858")
            tubing(easel, ellipse(0, y, 23, 18), color)
