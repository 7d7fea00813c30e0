"""The deck, its rail, and what is bolted to it. The bridge is at the far end."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color
from tools.art.ink.geometry import ellipse, points, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, landmarks
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props, Workshop, animate, layer
from tools.art.settings.harbour import containers, floors
from tools.art.settings.harbour.containers import LIVERIES
from tools.art.settings.harbour.floors import FLOOR, LAMP, TILE
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

LANTERN = "#ffc060"
_FOOT = FRONTAGE + 4
_PERIOD = 6 * TILE
_PAINT = "#d8d8e0"
_RAIL = 326
_BUNTING = ("#e84848", "#f0d040", "#4888e8", "#f0f0f0")


def _rail(easel: Easel) -> None:
    easel.box(-3, _FOOT - 22, 276, 22, "#8890a8")
    for y in (_RAIL, _RAIL + 20):
        easel.line((-3, y), (273, y), 4.6)
        easel.line((-3, y), (273, y), 2.8, _PAINT)
    for x in (45, 135, 225):
        easel.box(x - 2, _RAIL, 4, 44, _PAINT, 0.8)
        easel.fill(rounded(x + 32, _FOOT - 12, 26, 7), NIGHT)


def _mast(easel: Easel) -> None:
    easel.block([(-6, _FOOT), (-3, -150), (3, -150), (6, _FOOT)], _PAINT)
    for way in (-1, 1):
        easel.line((0, 10), (way * 132, _RAIL), 1.2, "#a8a8c0")
        for number in range(1, 7):
            x, y = way * number * 13.2, 10 + number * 31.6
            easel.fill([(x, y), (x + way * 7, y + 17), (x - 22, y + 12)], _BUNTING[number % 4])
    easel.block("M-20,100 Q0,80 20,100Z", "#485070")
    with easel.lit():
        easel.fill(ellipse(0, 104, 14, 8), WHITE)
    glows = Beam(LANTERN, 285, 111, 0.65), Halo(LANTERN, 75, 1, flare=True)
    easel.shine((0, 104), 490, LANTERN, *glows, flicker=0.15)


def _lashed(easel: Easel, upper: Color, lower: Color, words: str) -> None:
    containers.side(easel, -132, _FOOT, (264, 100), lower)
    with easel.at((-124, _FOOT - 100), -2.5):
        containers.labelled(easel, 0, 0, (264, 100), upper, words)
    for way in (-1, 1):
        easel.line((way * 126, _FOOT - 104), (way * 40, _FOOT), 2, "#c8c8d0")
    easel.spill((0, 220), 190, LANTERN, 0.55)


def _cowls(easel: Easel) -> None:
    for x, top in ((-40, 246), (34, 286)):
        with easel.at((x, top)):
            foot = _FOOT - top
            easel.block(
                f"M-14,{foot} L-14,16 Q-14,-24 22,-24 L22,22 Q12,22 12,32 L12,{foot}Z", _PAINT
            )
            easel.fill(rectangle(-14, 16, 8, foot - 16), NIGHT, 0.25)
            easel.block(ellipse(22, -1, 11, 24), "#d84048")
            easel.fill(ellipse(23, -1, 7, 18), NIGHT)
    easel.spill((0, 250), 110, LANTERN, 0.5)


def _lifeboat(easel: Easel) -> None:
    for x in (-86, 86):
        davit = f"M{x * 1.3:.0f},{_FOOT} L{x * 1.3:.0f},190 Q{x * 1.3:.0f},160 {x},162"
        easel.stroke(davit, 7, NIGHT, closed=False)
        easel.stroke(davit, 5, _PAINT, closed=False)
        easel.line((x, 162), (x, 222), 1.4, "#c8c8d0")
    easel.block("M-96,222 Q0,194 96,222Z", "#8890a8")
    easel.block("M-108,218 L108,218 Q96,270 60,270 L-60,270 Q-96,270 -108,218Z", "#f07830")
    easel.box(-108, 218, 216, 7, _PAINT)
    easel.fill(fitted("PLAN B", (0, 241), 22, 150), WHITE, 0.9)
    easel.fill(fitted("never tested", (0, 259), 12, 110, "reading"), NIGHT)
    easel.spill((0, 230), 160, LANTERN, 0.7)


def _bridge(easel: Easel) -> None:
    easel.block("M60,60 L72,-90 160,-90 172,60Z", "#c83848")
    easel.box(70, -104, 92, 18, "#202030")
    for half, top, foot in ((170, 150, _FOOT), (200, 60, 150)):
        easel.box(-half, top, 2 * half, foot - top, "#b8bcd0")
        easel.box(-half - 8, top - 6, 2 * half + 16, 9, "#686c90")
    easel.fill(rectangle(-170, 153, 340, 22), NIGHT, 0.35)
    for x in range(-170, 170, 68):
        easel.box(x, 176, 68, _FOOT - 176, easel.varied("#9094b0", 0.15), 0.6)
        easel.brush([(x + 20, 226), (x + 20, 320)], 6, containers.RUST, 0.35, ends=(1, 0))
    easel.box(-170, 352, 340, _FOOT - 352, "#883848")
    easel.box(-120, 184, 240, 40, "#181428")
    with easel.lit():
        with easel.at((116, -30), stretch=(2.2, 2.2)):
            landmarks.tower_sign(easel, "#a8f878")
        easel.fill("M-184,78 L184,78 176,126 -176,126Z", "#f0b860")
        # Nobody is at the wheel.
        easel.stroke(ellipse(0, 116, 19), 3.4)
        for turn in range(0, 180, 45):
            with easel.at((0, 116), turn):
                easel.line((-26, 0), (26, 0), 2.6)
        for x in (-120, -56, 56, 120):
            easel.line((x, 78), (x * 0.96, 126), 5, "#484868")
        neon(easel, fitted("NETWORK BRIDGE", (0, 204), 24, 216), "#58e0ff")
        for x in (-120, -60, 60, 120):
            easel.fill(ellipse(x, 262, 10), LANTERN, 0.7)
    notice(easel, "Days since last\nrollback: 0", (0, 264), (84, 32), "#e8e0c8")
    easel.shine((0, 200), 380, "#70d8ff", strength=0.6)


def _spray(easel: Easel, progress: float) -> None:
    """A sea bursts over the rail."""
    height = 150 * math.sin(math.pi * progress**0.7)
    for _ in range(30 if progress else 0):
        way, share = easel.between(-1, 1), easel.between(0.25, 1)
        place = way * (20 + 66 * progress) - 20 * progress, -height * share * (1 - 0.5 * way**2)
        radius = easel.between(3, 15) * (1.15 - share * 0.8) * (1.1 - progress)
        x, y = place
        jet = f"M{way * 12:.1f},0 Q{x / 3:.1f},{y * 0.8:.1f} {x:.1f},{y:.1f}"
        easel.brush(points(jet)[round(progress * 12) :], radius, "#a8c8f8", 0.5, ends=(0, 0.5))
        easel.fill(ellipse(*place, radius / 3), "#e0f0ff")


def _plates(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#684050", "#784c58")
    with easel.wrapped(TILE):
        courses = (FRONTAGE, 426, 478, SCREEN_HEIGHT)
        ground.flagstones(easel, TILE, courses, 5, "#e0b8c8")
        for y in courses[1:3]:
            for x in range(0, TILE, 18):
                easel.fill(ellipse(x, y + 5, 1.8, 1), "#e0b8c8", 0.5)
        for x in (120, 660):
            easel.stroke(ellipse(x, 448, 11, 3.6), 2.4, "#c8b060", 0.8)
        easel.fill(rectangle(0, 408, TILE, 3), "#e0c050", 0.5)
    floors.wet(easel, "#a898e8", LANTERN, 4)


def _words(upper: int, lower: int, words: str) -> partial[None]:
    return partial(_lashed, upper=LIVERIES[upper], lower=LIVERIES[lower], words=words)


_PROPS: Props = {
    "cowls": (_cowls, (130, 1560, 4000)),
    "lifeboat": (_lifeboat, (830, 4520)),
    "balanced": (_words(2, 6, "LOAD\nBALANCED"), (2400,)),
    "stable": (_words(3, 0, "STABLE\nRELEASE"), (3240,)),
}


def layers(workshop: Workshop) -> list[Layer]:
    burst = animate(_spray, Bounds(-120, -168, 102, 18), 10, density=PLAIN)
    workshop.loop("spray", Reel(burst + burst[:1] * 50, ticks=300), bright=True)
    spots = workshop.props(_PROPS, Bounds(-150, 150, 150, FRONTAGE + 12))
    workshop.piece("mast", _mast, Bounds(-150, -150, 150, FRONTAGE + 12))
    workshop.piece("bridge", _bridge, Bounds(-213, -108, 213, FRONTAGE + 12))
    return [
        layer("spray", [("spray", x, 372) for x in (200, 640, 1050)], period=1350),
        workshop.strip("ground", _plates, FLOOR, 1),
        workshop.strip("rail", _rail, Bounds(0, _RAIL - 5, 270, FRONTAGE + 6), 1),
        layer("frontage", spots, period=_PERIOD, margins=(0, 540)),
        layer("bridge", [("bridge", 730)], anchor="end"),
        layer("masts", [("mast", LAMP)], period=TILE),
    ]
