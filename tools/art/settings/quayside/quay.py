"""The quay's edge, and the legs of the cranes that stand on it."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import stripes
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props, Workshop, layer
from tools.art.settings.harbour import cranes, floors, sea
from tools.art.settings.harbour.floors import FLOOR, LAMP, TILE
from tools.art.settings.neighborhood.plan import FRONTAGE

FLOOD = "#ffe8b0"
_FOOT = FRONTAGE + 4
_PERIOD = 6 * TILE
_PAINT = "#b83828"
_GIRDER = -6


def _crane_leg(easel: Easel) -> None:
    leg = [(-17, _FOOT - 24), (-25, -150), (25, -150), (17, _FOOT - 24)]
    easel.block(leg, _PAINT)
    with easel.inside(leg):
        easel.fill(rectangle(6, -150, 22, 560), NIGHT, 0.3)
        for y in range(-140, 300, 12):
            easel.line((-12, y), (-2, y), 1.2, NIGHT, 0.6)
        band = rectangle(-26, 318, 52, 44)
        easel.fill(band, "#e8c040")
        stripes(easel, band, Tone.flat(NIGHT), 22, 0.8)
    easel.block(rounded(-54, _FOOT - 28, 108, 18), _PAINT)
    for x in (-38, -13, 13, 38):
        easel.block(ellipse(x, _FOOT - 9, 10), "#384050")
    easel.box(-28, 76, 56, 12, "#384050")
    with easel.lit():
        for x in (-15, 15):
            easel.fill(ellipse(x, 90, 11, 6), WHITE)
    glows = Beam(FLOOD, 300, 111, 0.55, mouth=22), Halo(FLOOD, 75, 0.9, flare=True)
    easel.shine((0, 92), 500, FLOOD, *glows)


def _girder(easel: Easel) -> None:
    with easel.wrapped(270):
        cranes.lattice(easel, (0, _GIRDER), (270, _GIRDER), 33.75, _PAINT, 7)


def _mooring(easel: Easel) -> None:
    easel.block(f"M-12,{_FOOT} L-10,364 -18,358 Q0,346 18,358 L10,364 12,{_FOOT}Z", "#485868")
    for y in (368, 373, 378):
        easel.line((-12, y), (12, y + 2), 4, "#c8a870")
    sea.gull(easel, 0, 352)


def _lifebelt(easel: Easel) -> None:
    easel.box(-3, 232, 6, _FOOT - 232, "#687078")
    easel.stroke(ellipse(0, 290, 19), 12, NIGHT)
    easel.stroke(ellipse(0, 290, 19), 10, "#f0f0e8")
    for x, y in ((-19, 290), (19, 290), (0, 271), (0, 309)):
        easel.fill(ellipse(x, y, 5.4), "#e84838")
    notice(easel, "In case of overflow\nuse a float", (0, 240), (116, 34), "#e8e0c8")
    easel.spill((0, 260), 100, FLOOD, 0.5)


def _stall(easel: Easel) -> None:
    easel.box(-96, 250, 192, _FOOT - 250, "#486878")
    awning = rectangle(-106, 232, 212, 22)
    easel.block(awning, "#e8e8e0")
    stripes(easel, awning, Tone.flat("#3878c0"), 36)
    easel.box(-100, 190, 200, 38, "#141828")
    with easel.lit():
        easel.box(-80, 262, 160, 44, "#c88c50")
        for x in range(-56, 60, 28):
            with easel.at((x, 264)):
                easel.fill("M0,0 L-5,-2 5,-2 1,6 Q10,20 0,32 Q-10,20 -1,6Z", "#584048")
        neon(easel, fitted("PHISH & CHIPS", (0, 209), 23, 180), "#ff70b0")
    easel.shine((0, 260), 260, "#ff90b0", strength=0.55)


def _pots(easel: Easel) -> None:
    for x, tier in ((-50, 0), (2, 0), (-26, 1)):
        y = _FOOT - 30 * tier
        pot = f"M{x},{y} C{x},{y - 40} {x + 50},{y - 40} {x + 50},{y}Z"
        easel.block(pot, "#685038")
        stripes(easel, pot, Tone.flat("#b89868"), 8, 0.2)
    easel.line((70, _FOOT), (70, 250), 4, "#687078")
    notice(easel, "PIER TO PIER\nferry every 5 min", (70, 244), (112, 34), "#3878c0", "#f0f0e8")
    easel.spill((50, 270), 120, FLOOD, 0.45)


def _setts(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#506068", "#5c6c70")
    with easel.wrapped(TILE):
        courses = (FRONTAGE + 12, 420, 438, 460, 485, 512, SCREEN_HEIGHT)
        ground.flagstones(easel, TILE, courses, 12, "#b8e0d8")
        ground.grit(easel, FLOOR, 400, ("#b8e0d8", NIGHT))
    floors.rails(easel, FRONTAGE + 18)
    floors.wet(easel, "#78d0c0", FLOOD)
    edge = rectangle(-3, FRONTAGE, TILE + 6, 7)
    easel.fill(edge, "#d8b840")
    stripes(easel, edge, Tone.flat(NIGHT), 30, 0.8)


_PROPS: Props = {
    "mooring": (_mooring, (90, 700, 1420, 2250, 3060, 3400, 3900, 4700)),
    "lifebelt": (_lifebelt, (940, 4180)),
    "stall": (_stall, (1700,)),
    "pots": (_pots, (2520,)),
    "crane leg": (_crane_leg, tuple(range(LAMP, _PERIOD, TILE))),
}


def layers(workshop: Workshop) -> list[Layer]:
    spots = workshop.props(_PROPS, Bounds(-132, -150, 132, FRONTAGE + 12))
    return [
        workshop.strip("girder", _girder, Bounds(0, _GIRDER - 6, 270, _GIRDER + 42), 1),
        workshop.strip("ground", _setts, FLOOR, 1),
        layer("frontage", spots, period=_PERIOD),
    ]
