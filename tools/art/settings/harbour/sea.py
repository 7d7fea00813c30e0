"""Fog banks, swell and gulls."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.painting import PLAIN, SOFT
from tools.art.scenery.workshop import Workshop, layer, moved, paint
from tools.art.sheet import Reel

_BANK = Bounds(-330, -39, 330, 39)
_SEA_GREEN = "#30d8c0"
_HEAVES = 48
"""Drawings in one rise and fall of the sea. They all share their pixels."""


def fog(
    workshop: Workshop, name: str, color: Color, y: float, parallax: float, drift: float
) -> Layer:
    """Long banks that drift by at that height, with clear air between them."""

    def draw(easel: Easel) -> None:
        for _ in range(9):
            place = easel.between(-170, 170), easel.between(-12, 12)
            easel.glow(place, easel.between(110, 160), color, 0.3, flatten=0.17, blend="SrcOver")

    workshop.glow(name, Reel([paint(draw, _BANK, name, density=SOFT)]))
    return layer(name, [(name, 300, y), (name, 1050, y - 16)], parallax, period=1560, drift=drift)


def swell(
    workshop: Workshop,
    name: str,
    *,
    crest: float,
    foot: float,
    length: int,
    colors: tuple[Color, Color],
    parallax: float,
    ticks: int,
) -> Layer:
    """A row of breakers, each `length` long, which heaves and runs to the left."""
    water, foam = colors
    height, count = length / 4, 3
    heave = round(height / 5)

    def draw(easel: Easel) -> None:
        body = linear((0, crest), (0, foot), (0, mix(water, foam, 0.3)), (0.5, water))
        with easel.wrapped(length * count):
            easel.box(0, crest + height, length * count + 2, foot + heave - crest, body, edge=0)
            for number in range(count):
                tall = height * (1, 0.68, 0.86)[number]
                with easel.at((number * length, crest + height)):
                    _breaker(easel, length, tall, mix(water, foam, 0.22), water, foam)

    bounds = Bounds(0, crest - 21, length * count, foot + heave)
    tile = paint(draw, bounds, name, density=PLAIN)
    rises = (heave * math.sin(math.tau * step / _HEAVES) for step in range(_HEAVES))
    workshop.loop(name, Reel([moved(tile, (0, rise)) for rise in rises], ticks))
    return layer(name, [(name, 0)], parallax, period=length * count, drift=-length / 420)


def _breaker(
    easel: Easel, length: float, height: float, face: Color, trough: Color, foam: Color
) -> None:
    """It curls over to the left, and the light comes green through its crest."""
    wave = "M-22,12 L-22,1 Q26,6 30,-12 Q28,-22 14,-16 Q12,-31 34,-30 C58,-28 62,-2 112,1 L112,12Z"
    with easel.at((0, 0), stretch=(length / 100, height / 30)):
        thin = mix(face, _SEA_GREEN, 0.5)
        easel.fill(wave, linear((0, -30), (0, 12), (0, thin), (0.5, face), (1, trough)))
        easel.fill("M-22,1 Q26,6 30,-12 Q28,-22 14,-16 Q36,-30 39,-12 Q36,10 -22,5Z", trough, 0.8)
        for sinew in ("M26,-25 Q48,-24 44,-4", "M38,-26 Q56,-20 56,0", "M60,-11 Q72,0 96,3"):
            easel.stroke(sinew, 0.4, foam, 0.4, closed=False)
    lip = points("M14,-15 Q12,-31 34,-30 Q44,-29 50,-24") * (length / 100, height / 30)
    for number, (x, y) in enumerate(lip):
        size = height / 11 * (1.05 - number / len(lip)) * easel.between(0.6, 1.3)
        easel.fill(ellipse(x + easel.between(-size, size), y, size), foam)
        flung = x - easel.between(0, height / 3), y + easel.between(-height / 9, height / 4)
        easel.fill(ellipse(*flung, size / 4), foam, 0.8)


def gull(easel: Easel, x: float, foot: float, way: int = 1) -> None:
    """One that stands there, and has seen it all."""
    with easel.at((x, foot), stretch=(way, 1)):
        easel.stroke("M-1,0 L-1,-6 2,-6 2,0", 1, "#e8a040", closed=False)
        easel.block("M-15,-12 L2,-15 Q2,-24 8,-23 Q13,-21 10,-13 Q8,-4 -2,-6Z", "#f0f0f0", 0.7)
        easel.fill("M-17,-13 L2,-15 Q4,-8 -4,-9Z", "#8890a8")
        easel.fill("M11,-21 L17,-19 11,-18Z", "#e8a040")
        easel.fill(ellipse(8, -20, 0.9), "#181828")
