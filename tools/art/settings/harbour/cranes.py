"""Cranes, far and near, and the lamps on masts."""

from tools.art.ink.color import WHITE, Color
from tools.art.ink.geometry import Point, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.settings.neighborhood.plan import FRONTAGE

_FRAME = (
    "M-26,0 L-26,-110 0,-168 26,-110 26,0",
    "M-26,-40 L26,-40 -26,-104",
    "M-62,-110 L0,-168",
)
_STEEL = "#485060"


def far_crane(easel: Easel, foot: Point, scale: float, color: Color, boom: float = 0) -> None:
    """A giraffe of a gantry, whose `boom` is raised by so many degrees."""
    with easel.at(foot, stretch=(scale, scale)):
        for member in _FRAME:
            easel.stroke(member, 4, color, closed=False)
        easel.fill(rectangle(-66, -116, 94, 9), color)
        easel.fill(rectangle(-56, -130, 34, 15), color)
        with easel.at((26, -112), -boom):
            easel.fill(rectangle(0, -4, 124, 8), color)
            with easel.lit():
                easel.fill(ellipse(124, -5, 2), "#ff5050")
        if not boom:
            easel.stroke("M140,-114 L0,-168 84,-114", 1.2, color, closed=False)
            easel.stroke("M88,-108 L88,-66 108,-66 108,-108", 1, color, closed=False)
            easel.fill(rectangle(76, -66, 44, 17), color)
        with easel.lit():
            easel.fill(ellipse(0, -170, 2), "#ff5050")
            for x in (-44, -10, 20):
                easel.fill(ellipse(x, -104, 2.2), "#ffe0a0")


def lattice(
    easel: Easel, start: Point, end: Point, depth: float, color: Color, width: float = 3
) -> None:
    """A level girder, whose top runs from `start` to `end`."""
    (left, y), (right, _) = start, end
    steps = round((right - left) / depth)
    zigzag = [(left + (right - left) * n / steps, y + depth * (n % 2)) for n in range(steps + 1)]
    for paint, grown in ((NIGHT, 1.6), (color, 0)):
        easel.stroke(zigzag, width * 0.7 + grown, paint, closed=False)
        for chord in (y, y + depth):
            easel.line((left, chord), (right, chord), width + grown, paint)


def mast(easel: Easel, color: Color, height: float = 70) -> None:
    """A bank of floodlights at that height on the screen, on a pole that stands on the frontage."""
    easel.block([(-5, FRONTAGE + 4), (-2.5, height), (2.5, height), (5, FRONTAGE + 4)], _STEEL)
    easel.box(-10, FRONTAGE - 26, 20, 30, "#8c8478")
    easel.box(-30, height - 12, 60, 6, _STEEL)
    with easel.lit():
        easel.brush([(1.5, height + 16), (2.5, 330)], 1.4, color, 0.6, ends=(1, 0))
        for x in (-19, 0, 19):
            easel.fill(ellipse(x, height, 8, 5.5), WHITE)
    glows = Beam(color, 315, 117, 0.7, mouth=24), Halo(color, 81, 1, flare=True)
    easel.shine((0, height + 2), 520, color, *glows)
