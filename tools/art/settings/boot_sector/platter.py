"""The disk itself, which fills the sky, the data that rides round on it, and the read head."""

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix, radial
from tools.art.ink.geometry import Points, ellipse, points, rectangle, rotated, rounded, vector
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, layer, moved, paint, skirt
from tools.art.settings.cyberspace.grid import HORIZON
from tools.art.settings.cyberspace.wire import MISSING, wire
from tools.art.sheet import Reel

SHELL = "#140a1c"
AMBER, LASER = "#ffb040", "#58f0e0"

_HUB, _RADIUS = (400, 262), 330
_ORBITS = ((136, 300), (214, 420), (292, 540))
"""The radius of each track that data is seen on, and the ticks that a turn takes."""
_STEPS = 150
_STEEL, _DARK_STEEL = "#8c8498", "#383048"


def layers(workshop: Workshop) -> list[Layer]:
    datum = paint(_datum, Bounds(-12, -12, 12, 12), "datum")
    for radius, ticks in _ORBITS:
        places = (rotated((radius, 0), 360 * step / _STEPS) for step in range(_STEPS))
        workshop.loop(
            f"orbit_{radius}", Reel([moved(datum, at) for at in places], ticks), bright=True
        )
    workshop.piece("sky", _sky, Bounds(0, 0, SCREEN_WIDTH, HORIZON + skirt(0, 1)))
    workshop.piece("head", _read_head, Bounds(-150, -150, 480, 252))
    return [
        layer("sky", [("sky", 0)], 0),
        layer("head", [("head", 620)], 0.14, period=1260),
    ]


def _datum(easel: Easel) -> None:
    easel.glow((0, 0), 11, AMBER, 0.9, blend="SrcOver")
    easel.fill(rectangle(-2.4, -2.4, 4.8, 4.8), "#fff4d0")


def _arc(radius: float, start: float, end: float) -> Points:
    return points([rotated((radius, 0), turn) + _HUB for turn in np.linspace(start, end, 14)])


def _sky(easel: Easel) -> None:
    easel.wash(
        linear((0, 0), (0, HORIZON), (0, SHELL), (0.6, "#3c1424"), (1, "#983c20")), blend="SrcOver"
    )
    for radius in range(_RADIUS + 40, 760, 46):
        easel.stroke(ellipse(*_HUB, radius), 9, "#000000", 0.2)
        easel.stroke(ellipse(*_HUB, radius - 5), 1.2, "#c06838", 0.3)
    _peephole(easel)
    easel.glow(_HUB, _RADIUS + 130, "#ff7020", 0.7)
    disc = ellipse(*_HUB, _RADIUS)
    easel.fill(disc, radial(_HUB, _RADIUS, (0, "#a04420"), (0.5, "#501c24"), (1, "#240c20")))
    with easel.inside(disc):
        for turn, wide in ((-128, 13), (-52, 7), (-24, 16), (172, 9)):
            easel.fill([_HUB, *_arc(400, turn - wide, turn + wide)], "#ffa050", 0.24, blur=7)
        for radius in range(84, _RADIUS, 13):
            easel.stroke(ellipse(*_HUB, radius), 1, "#200c18", 0.6)
        for turn in range(0, 360, 20):
            easel.line(_HUB, _arc(400, turn, turn)[0], 1.6, "#200c18", 0.6)
    _sectors(easel)
    wire(easel, disc, "#e88030", 2.2, closed=True)
    _spindle(easel)
    for radius, _ in _ORBITS:
        for _ in range(4):
            easel.attach(f"orbit_{radius}", _HUB)
    easel.wash(linear((0, 300), (0, HORIZON), (0, "#e06828", 0), (1, "#e06828", 0.6)))
    easel.wash(linear((0, 0), (0, 40), (0, SHELL), (1, SHELL, 0)))


def _sectors(easel: Easel) -> None:
    """Those that have been written. The virus has spread through one side."""
    with easel.lit():
        for radius in range(91, _RADIUS - 6, 13):
            for turn in range(-200, 20, 20):
                if easel.between(0, 1) < 0.3 and _arc(radius, turn + 10, turn + 10)[0][1] > 44:
                    infected = turn < -130 and easel.between(0, 1) < 0.7
                    arc = _arc(radius, turn + 1.5, turn + easel.between(7, 18.5))
                    color = MISSING if infected else AMBER
                    easel.stroke(arc, 5, color, easel.between(0.2, 0.6), closed=False)


def _spindle(easel: Easel) -> None:
    x, y = _HUB
    sheen = linear(
        (x - 60, y - 60), (x + 60, y + 60), (0, "#ffe8c8"), (0.5, "#b08878"), (1, "#e8b890")
    )
    easel.block(ellipse(x, y, 72), "#200c18")
    easel.block(ellipse(x, y, 64), sheen)
    easel.stroke(ellipse(x, y, 54), 1.2, "#583030")
    easel.block(rounded(x - 10, y - 10, 20, 20), "#200c18")
    with easel.at(_HUB, -36):
        easel.block(rounded(22, -8, 26, 16), "#200c18")


def _peephole(easel: Easel) -> None:
    """The write-protect hole, through which someone outside is looking in."""
    with easel.at((868, 104)):
        hole = rounded(-48, -38, 96, 76, 5)
        easel.stroke(hole, 9, "#48202c")
        with easel.lit(), easel.inside(hole):
            easel.fill(hole, "#b87860")
            eye = "M-46,6 Q-4,-36 44,2 Q0,32 -46,6Z"
            easel.fill(eye, "#d8d0d0")
            with easel.inside(eye):
                easel.fill(ellipse(-12, 4, 18), "#38885c")
                easel.fill(ellipse(-14, 6, 9), SHELL)
                easel.fill(ellipse(-7, -1, 3.4), WHITE)
            easel.brush("M-48,7 Q-4,-38 46,2", 5, SHELL)
            easel.brush("M-50,-22 Q0,-50 50,-24", 11, "#48202c")


def _plate(easel: Easel, outline: str, color: Color) -> None:
    easel.block(outline, linear((0, -60), (0, 220), (0, _DARK_STEEL), (1, color)), 1.6)


def _read_head(easel: Easel) -> None:
    easel.stroke("M40,110 C150,190 300,120 440,-150", 15, "#a85820", closed=False)
    for offset in (-4, 0, 4):
        easel.stroke(
            points("M40,110 C150,190 300,120 440,-150") + vector(0, offset),
            1,
            "#401818",
            closed=False,
        )
    _plate(easel, "M-46,112 L190,-150 420,-150 44,160Z", _STEEL)
    easel.fill("M44,160 L420,-150 450,-150 52,168Z", "#20182c")
    easel.brush("M-44,111 L190,-150", 3, AMBER, ends=(1, 1))
    for index, (x, y) in enumerate(((62, 70), (120, 14), (192, -56))):
        easel.block(ellipse(x, y, 15 + 8 * index), "#1c1020", 1.6)
        easel.stroke(ellipse(x, y, 19 + 8 * index), 1.4, "#b8a8b0")
    _plate(easel, "M-92,120 L-76,102 76,102 92,120 92,172 60,196 -60,196 -92,172Z", "#b8b0c0")
    easel.box(-92, 124, 184, 30, "#20182c")
    for x in range(-84, 80, 20):
        easel.fill([(x + 8, 160), (x + 18, 160), (x + 10, 171), (x, 171)], "#e8a030")
    for x in (-70, 70):
        easel.block(ellipse(x, 113, 3.5), _DARK_STEEL)
    easel.block("M-34,196 L34,196 22,216 -22,216Z", _DARK_STEEL)
    with easel.lit():
        easel.fill(fitted("READ ONLY", (0, 139), 22, 160), LASER)
        easel.fill(rounded(-20, 212, 40, 8, 4), mix(LASER, WHITE, 0.6))
    easel.shine(
        (0, 216), 380, LASER, Beam(LASER, 186, 60, 0.7, 18), Halo(LASER, 54, 0.9, flare=True)
    )
