"""The moon, the mountains, and hills with villages and wind turbines."""

import math
from itertools import pairwise
from typing import NamedTuple

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import Point, ellipse, rectangle, rotated
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, foliage, ground, skies
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.workshop import Workshop, animate, layer
from tools.art.sheet import Reel

MOONLIGHT = "#88c8ff"
LAMPLIGHT = "#ffd880"

_AURORA = ((0, "#40f8a8", 0), (0.24, "#40f8a8", 1), (0.5, "#20b0b8", 0.45), (1, "#9040e0", 0))
_CRATERS = ((-22, -18, 15), (-4, -30, 9), (20, -6, 12), (-26, 14, 8), (6, 26, 11), (32, 24, 5))
_CLOUDS = (
    (60, 150, "#1c2860", "#5874b8"),
    (198, 130, "#2c4484", "#90b4e8"),
    (112, 100, "#243470", "#7090d0"),
)
_RANGE_WIDTH, _RANGE_FOOT = 1500, 336
_RANGE_HAZE = "#142858"
"""Darker than the sky, or the tower behind the range would seem to float."""
_PEAKS = ((90, 208), (420, 222), (830, 204), (1130, 226), (250, 186), (640, 232), (1330, 196))
_MIST = "#48a0c8"
_HILLS_WIDTH, _HILLS_FOOT = 1800, 372


class Moon(NamedTuple):
    place: Point
    radius: float
    face: Color
    halo: Color


MOON = Moon((400, 176), 56, "#d0e4fc", "#3878d8")


def moonrise(workshop: Workshop, moon: Moon) -> Layer:
    """The key light, which reaches a fighter anywhere on the screen. The sky has its `moonglow`."""

    def draw(easel: Easel) -> None:
        easel.shine((0, 0), 900, mix(moon.halo, moon.face, 0.5), strength=0.8)
        with easel.lit(), easel.at((0, 0), scale=moon.radius / 50):
            disc = ellipse(0, 0, 50)
            easel.fill(disc, moon.face)
            with easel.inside(disc):
                for x, y, size in _CRATERS:
                    easel.fill(foliage.clump(easel, x, y, size, 0.9, 9), moon.halo, 0.18, blur=0.8)
                    easel.fill(ellipse(x + 1, y - 1, size * 0.55), moon.halo, 0.1, blur=0.8)
                with easel.outside(ellipse(7, -5, 51)):
                    easel.fill(disc, moon.halo, 0.3)

    workshop.piece("moon", draw, Bounds(-72, -72, 72, 72))
    return layer("moon", [("moon", moon.place[0], moon.place[1])], 0)


def moonglow(easel: Easel, moon: Moon) -> None:
    easel.glow(moon.place, moon.radius * 6.5, moon.halo, 0.7)
    easel.glow(moon.place, moon.radius * 2.6, mix(moon.halo, moon.face, 0.4), 0.8)


def _aurora(easel: Easel) -> None:
    """Two curtains of upright rays, green at the hem and violet above."""
    for left, right, height, slope in ((500, 1040, 200, -0.16), (-80, 320, 170, -0.16)):
        for x in range(left, right, 2):
            along = (x - left) / (right - left)
            hem = height + slope * (x - left) + 22 * math.sin(x / 70) + easel.between(-6, 6)
            top = hem - easel.between(70, 140)
            ray = linear((0, hem + 30), (0, top), *_AURORA)
            strength = math.sin(along * math.pi) ** 0.7 * (0.27 + 0.09 * math.sin(x / 9))
            easel.fill(rectangle(x, top, 5, hem + 30 - top), ray, strength, blend="Screen")


def _heavens(easel: Easel) -> None:
    _aurora(easel)
    skies.stars(easel, 260, 190)
    for place in ((90, 120), (560, 84), (700, 150), (880, 104), (170, 70)):
        easel.attach("twinkle", place)
    moonglow(easel, MOON)


SKY = backdrop.Sky("#060820", ((0.4, "#0c1440"), (0.85, "#183c78"), (1, "#286098")), 306, _heavens)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("rotor", Reel(animate(_rotor, Bounds(-27, -27, 27, 27), 12), ticks=48))
    mountains = Bounds(0, 180, _RANGE_WIDTH, _RANGE_FOOT)
    return [
        backdrop.sky(workshop, SKY),
        moonrise(workshop, MOON),
        backdrop.clouds(workshop, "cloud", _CLOUDS, spacing=520, parallax=0.02, drift=-0.3),
        backdrop.tower(workshop, (790, 282), 306, 1.1, Grade((0.25, 0.7, 0.8))),
        workshop.strip("mountains", _mountains, mountains, 0.05, drift=-0.3),
        workshop.strip("hills", _hills, Bounds(0, 240, _HILLS_WIDTH, _HILLS_FOOT), 0.12, drift=-1),
    ]


def _mountains(easel: Easel) -> None:
    with easel.wrapped(_RANGE_WIDTH):
        for x, top in _PEAKS:
            with easel.at((x, top)):
                _peak(easel, 310 - top)
    ground.band(easel, 296, _RANGE_FOOT, _RANGE_HAZE, _RANGE_HAZE)
    easel.wash(linear((0, 226), (0, 296), (0, _RANGE_HAZE, 0), (1, _RANGE_HAZE)))


def _peak(easel: Easel, height: float) -> None:
    def ridge(slope: float, jag: float) -> list[Point]:
        heights = (height * step / 7 for step in range(1, 8))
        return [(0, 0), *((y * slope + easel.between(-jag, jag), y) for y in heights)]

    left, spine, right = ridge(-1.9, 13), ridge(0.25, 12), ridge(1.9, 13)
    outline = [*left[::-1], *right]
    easel.fill(outline, "#142050")
    with easel.inside(outline):
        snowline = [
            (x, height * 0.3 + (-1) ** (x // 12) * easel.between(2, 12)) for x in range(-96, 97, 12)
        ]
        easel.fill([(-96, 0), *snowline, (96, 0)], "#90b4e4")
        easel.fill([*spine[::-1], *right], "#0c1440", 0.55)
        for start, end in pairwise(spine[1:6]):
            easel.brush([start, (end[0] - 40, end[1] + 16)], 3, "#1c2c68", 0.5)


def _skyline(x: float) -> float:
    turn = x / _HILLS_WIDTH * math.tau
    return 304 + 9 * math.sin(turn * 3) + 5 * math.sin(turn * 7 + 1)


def _hills(easel: Easel) -> None:
    crest = [(x, _skyline(x)) for x in range(-12, _HILLS_WIDTH + 13, 12)]
    land = [*crest, (_HILLS_WIDTH + 12, _HILLS_FOOT), (-12, _HILLS_FOOT)]
    easel.fill(land, linear((0, 295), (0, 345), (0, "#0c1c40"), (1, "#183c60")))
    easel.stroke(crest, 1.1, MOONLIGHT, 0.45, closed=False)
    with easel.wrapped(_HILLS_WIDTH):
        for _ in range(46):
            x = easel.between(0, _HILLS_WIDTH)
            with easel.at((x, 0)):
                y = _skyline(x) + easel.between(0, 22)
                foliage.treeline(easel, easel.between(12, 60), y, 4, "#182c5c", "#3c68a0")
    for x in (330, 400, 470, 1010, 1080, 1600):
        foot = _skyline(x) + 2
        easel.fill(
            [(x - 1.6, foot), (x - 0.7, foot - 46), (x + 0.7, foot - 46), (x + 1.6, foot)],
            "#88acd8",
        )
        easel.attach("rotor", (x, foot - 46))
    for x in (140, 740, 1330):
        _village(easel, x)
    with easel.lit():
        easel.wash(linear((0, 306), (0, 336), (0, _MIST, 0), (1, _MIST, 0.42)))


def _village(easel: Easel, middle: float) -> None:
    with easel.at((middle, _skyline(middle) + 6)):
        easel.fill("M-5,0 L-5,-24 0,-44 5,-24 5,0Z", "#142450")
        easel.fill(ellipse(0, -20, 2), LAMPLIGHT)
    for x, down in ground.scatter(easel, Bounds(middle - 70, 3, middle + 70, 20), 16):
        with easel.at((x, _skyline(x) + down)):
            easel.glow((0, -2), 14, "#ff9c48", 0.3, blend="SrcATop")
            easel.fill("M-7,0 L-7,-6 7,-6 7,0Z", "#142450")
            easel.fill("M-9,-6 L-5,-11 5,-11 9,-6Z", "#4c70a8")
            with easel.lit():
                easel.fill(rectangle(easel.between(-5, 2), -4.5, 2.6, 2.6), LAMPLIGHT)
    easel.spill((middle, _skyline(middle) + 8), 110, "#ff9040", 0.8, flatten=0.3)


def _rotor(easel: Easel, progress: float) -> None:
    for blade in range(3):
        tip = rotated((0, -25), (blade + progress) * 120)
        easel.brush([(0, 0), tip], 2.2, "#a8c8ec", ends=(0.9, 0))
    easel.fill(ellipse(0, 0, 1.6), "#ff6070")
