"""The Big Endian, whose side towers over the far half of the quay."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import Region, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted, raised
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.harbour import containers

_DECK, _FOOT = 168, 432
_BAY = 390
"""The length of one tile of hull."""
_BAYS = 3
_HULL = "#30406c"
_LAMP = "#ffe0a0"


def moored(workshop: Workshop) -> Layer:
    workshop.piece("bow", _bow, Bounds(-540, 12, 0, _FOOT))
    workshop.piece("hull", _amidships, Bounds(0, -30, _BAY, _FOOT))
    start = 990 - _BAYS * _BAY
    spots = [("bow", start), *(("hull", start + n * _BAY) for n in range(_BAYS))]
    return layer("ship", spots, 0.72, anchor="end")


def _plating(easel: Easel, hull: Region, left: int, right: int) -> None:
    easel.fill(hull, _HULL)
    with easel.inside(hull):
        easel.fill(rectangle(left, 334, right - left, 110), "#a83840")
        easel.fill(rectangle(left, 328, right - left, 6), "#e0e0d8")
        easel.fill(rectangle(left, _DECK + 12, right - left, 7), "#e0b040")
        for y in (226, 278):
            easel.line((left, y), (right, y), 1, NIGHT, 0.5)
        for x in range(left, right, 78):
            easel.line((x, 100), (x, _FOOT), 1, NIGHT, 0.4)
            drip = [(x + 30, _DECK + 20), (x + 30, _DECK + easel.between(50, 130))]
            easel.brush(drip, 6, containers.RUST, 0.5, ends=(1, 0))
        shade = linear((0, _DECK), (0, 390), (0, NIGHT, 0), (1, NIGHT, 0.6))
        easel.fill(rectangle(left, _DECK, right - left, 300), shade)


def _bow(easel: Easel) -> None:
    easel.line((-380, 140), (-380, 24), 5, "#c8d0d0")
    easel.block("M-378,28 Q-340,20 -306,32 L-306,76 Q-340,64 -378,72Z", "#181828")
    easel.fill(fitted("99%", (-342, 50), 22, 56), "#f0f0e8")
    hull = f"M-532,118 L-250,140 -220,{_DECK} 3,{_DECK} 3,{_FOOT} -380,{_FOOT} Q-400,250 -532,118Z"
    _plating(easel, hull, -546, 6)
    easel.brush(f"M-532,118 L-250,140 -220,{_DECK} 3,{_DECK}", 3, "#a0e8d8", ends=(1, 1))
    raised(easel, fitted("BIG ENDIAN", (-170, 222), 44, 290), "#f0f0e0")
    easel.fill(fitted("THIS END FIRST", (-170, 258), 15, 200), "#c8d0d0", 0.8)
    # The Captain has the anchor.
    easel.block(ellipse(-392, 204, 17, 13), NIGHT)
    for link in range(5):
        easel.stroke(ellipse(-392, 212 + link * 11, 1 if link % 2 else 4, 7), 2.6, "#98a0a8")
    easel.spill((-200, 210), 280, _LAMP, 0.6, flatten=0.5)


def _amidships(easel: Easel) -> None:
    for place, tiers in enumerate((3, 2, 3)):
        for tier in range(tiers):
            color = easel.random.choice(containers.LIVERIES)
            containers.side(easel, place * 130 + 2, _DECK - tier * 56, (126, 56), color)
    _plating(easel, rectangle(-3, _DECK, _BAY + 6, _FOOT), -78, _BAY + 6)
    easel.line((-3, _DECK), (_BAY + 3, _DECK), 3, "#a0e8d8")
    for x in (117, 195, 273):
        easel.block(ellipse(x, 246, 11), "#98a0a8")
        with easel.lit():
            easel.fill(ellipse(x, 246, 7.5), _LAMP, 0.85)
    easel.spill((_BAY / 2, 120), 190, _LAMP, 0.55)
