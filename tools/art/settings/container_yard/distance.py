"""Cranes and stacks, each rank fainter than the last."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, layer, moved, paint
from tools.art.settings.harbour import containers, cranes, sea
from tools.art.sheet import Reel

FOG = "#d08c48"
FOOT = 432
DEPTHS = {"sky": 0.12, "far stacks": 0.12}
_CRANES_WIDTH, _STACKS_WIDTH, _PILES_WIDTH = 1380, 960, 1296
_GANTRY = "#d8a030"


def _glare(easel: Easel) -> None:
    for x, y, radius in ((190, 250, 380), (760, 230, 320)):
        easel.glow((x, y), radius, "#ffb050", 0.5, flatten=0.5)


SKY = backdrop.Sky("#000828", ((0.22, "#0c1430"), (0.5, "#503c3c"), (0.8, "#e09848")), 372, _glare)


def layers(workshop: Workshop) -> list[Layer]:
    return [
        backdrop.sky(workshop, SKY),
        backdrop.tower(workshop, (700, 240), 330, 0.8, Grade((0.5, 0.5, 0.5), "#805040", 0.5)),
        workshop.strip("far cranes", _far_cranes, Bounds(0, 12, _CRANES_WIDTH, 345), 0.1),
        workshop.strip("far stacks", _far_stacks, Bounds(0, 195, _STACKS_WIDTH, FOOT), 0.24),
        sea.fog(workshop, "far fog", "#f0b070", 262, 0.3, -0.2),
        workshop.strip("piles", _piles, Bounds(0, 183, _PILES_WIDTH, FOOT), 0.5),
        _gantries(workshop),
        sea.fog(workshop, "near fog", "#d89860", 350, 0.75, -0.36),
    ]


def _far_cranes(easel: Easel) -> None:
    with easel.wrapped(_CRANES_WIDTH):
        for x, scale, boom in ((120, 1.3, 0), (470, 1.15, 62), (660, 1.15, 62), (1040, 1.45, 0)):
            cranes.far_crane(easel, (x, 340), scale, "#281828", boom)
    easel.wash(linear((0, 110), (0, 330), (0, FOG, 0), (1, FOG, 0.7)))


def _far_stacks(easel: Easel) -> None:
    easel.box(-3, 326, _STACKS_WIDTH + 6, FOOT, FOG, edge=0)
    containers.stacks(easel, _STACKS_WIDTH, 328, (62, 24), (2, 5))
    easel.wash(linear((0, 200), (0, 330), (0, "#583040", 0.5), (1, FOG, 0.95)))


def _piles(easel: Easel) -> None:
    easel.box(-3, 380, _PILES_WIDTH + 6, FOOT, FOG, edge=0)
    for place, tiers in enumerate((3, 4, 1, 2, 0, 3, 2, 4, 1, 0)):
        for tier in range(tiers):
            color = easel.random.choice(containers.LIVERIES)
            containers.side(easel, place * 129 + 3, 384 - tier * 49, (126, 49), color)
    easel.wash(linear((0, 200), (0, 384), (0, "#402838", 0.25), (1, FOG, 0.7)))


def _gantry(easel: Easel, words: str) -> None:
    for x in (-200, 186):
        easel.box(x, 96, 14, FOOT - 96, _GANTRY)
        easel.fill(rectangle(x, 96, 5, FOOT - 96), "#402838", 0.4)
    cranes.lattice(easel, (-210, 70), (210, 70), 26, _GANTRY, 5)
    easel.box(120, 98, 46, 38, _GANTRY)
    easel.box(-90, 30, 180, 36, "#201828")
    with easel.lit():
        easel.fill("M126,104 L160,104 160,122 130,126Z", "#ffd890")
        neon(easel, fitted(words, (0, 48), 24, 160), "#50e0f0")
    easel.spill((0, 70), 190, "#ffb050", 0.5, flatten=0.5)
    easel.wash(linear((0, 200), (0, 384), (0, FOG, 0), (1, FOG, 0.6)))
    easel.attach("load", (-40, 0))


def _load(easel: Easel) -> None:
    for x in (-40, 40):
        easel.line((x * 0.4, 92), (x, 150), 1.4, "#201828")
    easel.box(-20, 88, 40, 10, "#403848")
    containers.labelled(easel, -63, 199, (126, 49), containers.LIVERIES[1], "v1.0-FINAL-2")


def _gantries(workshop: Workshop) -> Layer:
    load = paint(_load, Bounds(-66, 84, 66, 204), "load")
    there = [moved(load, (80 * min(1, max(0, step / 60 - 0.25)), 0)) for step in range(90)]
    workshop.loop("load", Reel(there + there[::-1], ticks=540))
    for name, words in (("port_80", "PORT 80"), ("port_443", "PORT 443")):
        workshop.piece(name, partial(_gantry, words=words), Bounds(-216, 18, 216, FOOT))
    return layer("gantries", [("port_80", 620), ("port_443", 1950)], 0.62, period=2700)
