"""The upload dish on its pylon, the beam that it sends, and the board that shows it is busy."""

from itertools import pairwise

import numpy as np

from tools.art.ink.color import WHITE, linear, radial
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded, vector
from tools.art.ink.lettering import letter
from tools.art.ink.picture import Bounds
from tools.art.scenery import signs
from tools.art.scenery.easel import Easel
from tools.art.scenery.workshop import Workshop, animate, moved, paint
from tools.art.settings.atrium.regalia import BRASS, BRASS_LIGHT, BRASS_SHADOW, VIRUS, badge
from tools.art.settings.summit.light import FOOT, GOLD, HULL, HULL_LIGHT, HULL_SHADOW, RIM
from tools.art.sheet import Reel

_HUB = vector(4, 172)
_AIM = -52
"""Degrees from straight up."""
_RADIUS, _OPENING = 138, 58
_FEED = 112
_BEAM = 450
_FOCUS = _HUB + rotated((0, -_FEED), _AIM)
_BOARD = (22, 312)
_PACKET_TICKS = 80


def _pylon(easel: Easel) -> None:
    def edge(y: float, side: int) -> tuple[float, float]:
        return 40 + side * (16 + (y - 210) * 0.27), y

    for top, foot in pairwise((210, 246, 290, 344, 410, FOOT)):
        easel.line(edge(foot, -1), edge(foot, 1), 4, HULL_SHADOW)
        for side in (-1, 1):
            easel.line(edge(top, side), edge(foot, -side), 3.4, HULL_SHADOW)
    easel.box(31, 210, 18, FOOT - 210, HULL_SHADOW)
    with easel.lit():
        easel.line((40, 356), (40, FOOT), 4, VIRUS, 0.6)
    for side in (-1, 1):
        easel.line(edge(210, side), edge(FOOT, side), 10, HULL)
        easel.line(vector(*edge(210, side)) - (4, 0), vector(*edge(FOOT, side)) - (4, 0), 1.6, RIM)
    easel.block(ellipse(54, 212, 32), HULL)
    easel.stroke(ellipse(54, 212, 23), 3, BRASS)


def _bowl(easel: Easel) -> None:
    back = f"M{-_RADIUS},0 C-120,112 120,112 {_RADIUS},0Z"
    easel.block(back, linear((-_RADIUS, 0), (_RADIUS, 0), (0, HULL_LIGHT), (0.6, HULL)))
    with easel.inside(back):
        for x in range(-120, 121, 30):
            easel.line((x, 20), (x * 0.45, 92), 1.6, HULL_SHADOW)
    easel.block(ellipse(0, 0, _RADIUS, _OPENING), BRASS, 1.4)
    easel.rim_light(ellipse(0, 0, _RADIUS, _OPENING), BRASS_LIGHT, (1, 2.5))
    face = ellipse(0, 0, _RADIUS - 6, _OPENING - 4.5)
    sunlit = radial((30, 44), 170, (0, "#e890a0"), (0.45, "#9c5090"), (1, "#48306c"))
    easel.block(face, sunlit, 0.8)
    with easel.inside(face):
        for share in (0.3, 0.55, 0.8):
            ring = ellipse(0, 22 * (1 - share), _RADIUS * share, _OPENING * share)
            easel.stroke(ring, 1, HULL, 0.35)
        for x, y in ellipse(0, 0, _RADIUS, _OPENING)[::3]:
            easel.line((0, 22), (x, y), 0.9, HULL, 0.3)
        easel.fill(ellipse(0, -30, _RADIUS + 6, 34), HULL, 0.22, blur=8)
    with easel.lit():
        glowing = radial((0, 10), 80, (0, "#c8ff98"), (0.4, "#50d860"), (1, "#189058"))
        easel.fill(badge((0, 10), 74, 0.46), glowing, 0.9)
        easel.rim_light(ellipse(0, 0, _RADIUS, _OPENING), RIM, (2.4, 0))
        for foot in ((-124, -14), (124, -14), (14, 54)):
            easel.line(foot, (0, 24 - _FEED), 4, HULL_SHADOW)
            easel.line(foot, (0, 24 - _FEED), 1, "#b06c48")
    easel.block(rounded(-11, 2 - _FEED, 22, 28, 4), HULL)
    for y in (8, 16):
        easel.box(-14, y - _FEED, 28, 4, BRASS, 0.8)


def _beam(easel: Easel) -> None:
    end = -_FEED - _BEAM
    for near, far, color, alpha in ((13, 34, VIRUS, 0.3), (6, 15, VIRUS, 0.75), (2, 5, WHITE, 1)):
        shaft = [(-near, -_FEED), (near, -_FEED), (far, end), (-far, end)]
        easel.fill(shaft, color, alpha, blur=near * 0.3)


def _board(easel: Easel) -> None:
    easel.block(rounded(-108, -34, 216, 70, 6), BRASS_SHADOW)
    easel.line((-104, -33), (104, -33), 1.4, RIM)
    with easel.lit():
        easel.fill(rounded(-103, -29, 206, 60, 3), "#122830")
        signs.neon(easel, signs.fitted("TAKING OVER THE WORLD", (0, -16), 17, 190), "#50d860")
        easel.stroke(rectangle(-94, -2, 188, 14), 1.2, VIRUS)
        letter(easel, "Do not turn off your villain", (0, 22), 10, "#70c880", face="reading")
    easel.shine((0, 0), 260, VIRUS, strength=0.3)
    easel.attach("progress", (-92, 0))


def _progress(easel: Easel, progress: float) -> None:
    bar = rectangle(0, 0, 184, 10)
    easel.fill(bar, "#48b850")
    with easel.inside(bar):
        for x in np.arange(-24, 192, 16) + progress * 16:
            easel.fill([(x + 6, 0), (x + 14, 0), (x + 8, 10), (x, 10)], VIRUS)


def _dish(easel: Easel) -> None:
    _pylon(easel)
    with easel.at(_HUB, _AIM):
        _bowl(easel)
        with easel.lit():
            _beam(easel)
    easel.spill(_HUB + vector(-60, 70), 220, GOLD, 0.9)
    with easel.at(_BOARD):
        _board(easel)
    for loop in ("packet_ring", "packet_0", "packet_1") * 3 + ("flare",):
        easel.attach(loop, _FOCUS)


def _ring(easel: Easel) -> None:
    with easel.at((0, 0), _AIM):
        easel.stroke(ellipse(0, 0, 27, 8), 5, VIRUS, 0.35)
        easel.stroke(ellipse(0, 0, 27, 8), 1.8, "#e8ffd8")


def _flare(easel: Easel, progress: float) -> None:
    swell = float(np.sin(progress * np.pi))
    easel.glow((0, 0), 46 + 14 * swell, VIRUS, 0.95)
    easel.fill(ellipse(0, 0, 9 + 2 * swell), WHITE, blur=2)


def _add_packets(workshop: Workshop) -> None:
    """Rings and bits that climb the beam."""
    room = Bounds(-36, -36, 36, 36)
    looks = {
        "ring": _ring,
        "0": lambda easel: letter(easel, "0", (-17, 22), 15, "#d8ffc0"),
        "1": lambda easel: letter(easel, "1", (17, -22), 15, "#d8ffc0"),
    }
    for name, draw in looks.items():
        picture = paint(draw, room, name)
        path = (rotated((0, -along), _AIM) for along in np.linspace(6, _BEAM, _PACKET_TICKS))
        workshop.glow(f"packet_{name}", Reel([moved(picture, at) for at in path], _PACKET_TICKS))


def add(workshop: Workshop) -> None:
    _add_packets(workshop)
    workshop.glow("flare", Reel(animate(_flare, Bounds(-60, -60, 60, 60), 6), ticks=30))
    bar = animate(_progress, Bounds(0, 0, 186, 12), 8)
    workshop.loop("progress", Reel(bar, ticks=24), bright=True)
    workshop.piece("dish", _dish, Bounds(-480, -150, 168, FOOT))
