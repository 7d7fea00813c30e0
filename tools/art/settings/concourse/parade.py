"""The ground floor: its shops, the courts between them, and the terrazzo."""

import math

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import PLAIN, Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.signs import fitted, notice
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.concourse.retail import (
    AMBER,
    AQUA,
    CORAL,
    CREAM,
    LIME,
    NEONS,
    PINK,
    VIOLET,
    Front,
    palm,
    passer_by,
    row,
    shelf,
    shop,
    tubing,
)
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.sheet import Reel

STONE = "#c8c0d0"
_FERNS = (
    "M10,0 Q0,-34 -14,-38 Q8,-36 20,-10 Q20,-44 30,-52 Q36,-30 32,-8 Q48,-38 70,-36 Q50,-26 42,0Z",
    "M60,0 L60,-14 300,-14 300,0Z",
    "M290,0 Q284,-30 268,-34 Q292,-32 302,-10 Q306,-46 322,-46 Q314,-24 318,0Z",
)


def layers(workshop: Workshop) -> list[Layer]:
    jets = animate(_jets, Bounds(-150, 150, 150, 360), 4, density=PLAIN)
    workshop.loop("jets", Reel(jets, ticks=20), bright=True)
    return [room.floor(workshop, ("#587870", "#8c9078"), _terrazzo), row(workshop, FRONTS, 96, 0.5)]


def ferns(workshop: Workshop) -> Layer:
    return room.silhouettes(workshop, _FERNS, 780, "#28a898")


def _terrazzo(easel: Easel) -> None:
    for parity, slab in room.slabs(8):
        easel.fill(slab, "#ffb098" if parity % 2 else NIGHT, easel.between(0.24, 0.32))
        easel.stroke(slab, 1, "#f0d098", 0.4)
    ground.grit(easel, room.FLOOR, 500, (CREAM, NIGHT, CORAL))
    with easel.at((480, 462), stretch=(1, 0.2)):
        easel.fill(star(0, 0, 190, 60, 8), "#f0d098", 0.25)
        easel.stroke(ellipse(0, 0, 200), 8, "#f0d098", 0.3)


def _racket(easel: Easel, color: Color) -> None:
    tubing(easel, ellipse(0, -8, 15, 20), color)
    tubing(easel, [(0, 12), (0, 36)], color, closed=False)
    for step in (-8, 0, 8):
        easel.line((step, -24), (step, 8), 0.8, CREAM, 0.7)
        easel.line((-13, step - 8), (13, step - 8), 0.8, CREAM, 0.7)


def _crossed_rackets(easel: Easel) -> None:
    for way, color in ((-1, LIME), (1, AMBER)):
        with easel.at((way * 13, 0), way * 32):
            _racket(easel, color)


def _kit(easel: Easel) -> None:
    shirt = "M-9,0 L-24,8 -19,20 -14,17 -14,44 14,44 14,17 19,20 24,8 9,0 Q0,7 -9,0Z"
    for x, number, color in ((-124, "0", CORAL), (-70, "1", AQUA), (-16, "10", AMBER)):
        with easel.at((x, 280)):
            easel.block(shirt, darker(color, 0.2))
            easel.fill(fitted(number, (0, 26), 19, 22), CREAM)
    for x in range(36, 150, 34):
        with easel.at((x, 306), 10, stretch=(0.8, 0.8)):
            _racket(easel, darker(easel.random.choice(NEONS), 0.35))
    shelf(easel, 362)
    for x in range(-144, 156, 24):
        easel.block(ellipse(x, 351, 10.5), easel.random.choice(("#d87038", "#c8c0c8", "#a8b840")))
        easel.stroke(ellipse(x, 351, 4, 10.5), 0.8, NIGHT, 0.6)


def _hanger(easel: Easel) -> None:
    tubing(easel, "M0,-6 L36,22 -36,22Z", PINK)
    tubing(easel, "M0,-6 L0,-12 C14,-18 4,-34 -7,-23", PINK, closed=False)


def dummy(easel: Easel, x: float, foot: float, color: Color) -> None:
    """A shop's mannequin, in a frock."""
    with easel.at((x, foot), easel.between(-3, 3)):
        easel.line((0, 0), (0, -30), 2.5, STONE)
        for way in (-1, 1):
            arm = [(way * 9, -74), (way * easel.between(14, 24), -60), (way * 12, -48)]
            easel.stroke(arm, 3.5, STONE, closed=False)
        easel.block("M-10,-76 L10,-76 6,-54 22,-20 Q0,-14 -22,-20 L-6,-54Z", color)
        easel.block(ellipse(0, -87, 6.5, 8.5), STONE)
        easel.line((-6, -54), (6, -54), 3, CREAM)


def _frocks(easel: Easel) -> None:
    for x, color in zip(range(-126, 140, 63), (AQUA, AMBER, VIOLET, CORAL, LIME), strict=True):
        dummy(easel, x, 376, darker(color, 0.2))


_BOOT = "M-14,-26 L4,-26 4,2 Q26,4 26,20 L-14,20Z"


def _boots(easel: Easel) -> None:
    for y in (304, 336, 368):
        shelf(easel, y)
        for x in range(-138, 150, 34):
            with easel.at((x, y - 10), stretch=(0.55, easel.random.choice((0.3, 0.5)))):
                easel.block(_BOOT, darker(easel.random.choice(NEONS), 0.25), 2)


def _key(easel: Easel) -> None:
    tubing(easel, ellipse(-22, 6, 16), AQUA)
    tubing(easel, "M-6,6 L42,6 42,20 L34,20 34,6 L24,6 24,16", AQUA, closed=False)


def _keys(easel: Easel) -> None:
    for y in (284, 312):
        for x in range(-144, 40, 15):
            metal = easel.random.choice(("#e0b858", "#b8c0d0"))
            easel.stroke(ellipse(x, y, 4), 2, metal)
            easel.line((x, y + 4), (x, y + 19), 2.4, metal)
    passer_by(easel, (70, 392), 100, "#203050")
    notice(easel, "Keep the\nprivate one", (120, 300), (62, 32), "#c8b8a0")
    easel.box(-158, 346, 316, 30, "#485878")


def _fountain(easel: Easel) -> None:
    """A rubber duck of bronze, to whom shoppers explain their problems."""
    for y, reach in ((300, 52), (358, 150)):
        easel.block(f"M-14,{y} L14,{y} 22,{FRONTAGE} -22,{FRONTAGE}Z", STONE)
        belly, foot = reach * 0.9, y + 28
        bowl = f"M{-reach},{y} L{reach},{y} Q{belly},{foot} 0,{foot} Q{-belly},{foot} {-reach},{y}Z"
        easel.block(bowl, STONE)
    easel.block(
        rounded(-170, 362, 340, 26, 6), linear((0, 362), (0, 388), (0, CREAM), (1, "#7c7898"))
    )
    easel.fill(fitted("MEMORY POOL", (0, 376), 13, 200), NIGHT, 0.6)
    with easel.lit(), easel.at((0, 270)):
        gold = linear((0, -70), (0, 30), (0, "#ffe070"), (1, "#c87828"))
        easel.block("M-52,-18 Q-30,0 -6,-12 L34,-12 Q56,30 0,30 Q-52,30 -52,-18Z", gold)
        easel.block(ellipse(20, -34, 25), gold)
        easel.block("M40,-38 Q66,-38 64,-28 Q54,-20 38,-24Z", CORAL)
        easel.fill(ellipse(28, -41, 3.4), NIGHT)
        easel.brush("M6,-48 Q14,-56 26,-54", 4, WHITE, 0.8)
        easel.brush("M-24,4 Q-4,24 16,2", 2, "#a05820")
    with easel.lit():
        easel.line((-164, 361), (164, 361), 3, AQUA)
    easel.shine((0, 330), 380, AQUA, Halo(AQUA, 120, 0.3), strength=0.8)
    easel.attach("jets", (0, 0))


def _jets(easel: Easel, progress: float) -> None:
    for way in (-1, 1):
        for reach, height in ((142, 190), (104, 110)):
            along = np.linspace(0, 1, 24)
            arc = np.column_stack(
                (way * (reach - along * (reach - 56)), 358 - height * np.sin(along * 2.6))
            )
            easel.brush(arc, 4, "#a0f8f0", 0.45, ends=(0.8, 0.1))
            for drop in range(9):
                share = (drop + progress) / 9
                x = way * (reach - share * (reach - 56)) + easel.between(-3, 3)
                easel.fill(ellipse(x, 358 - height * math.sin(share * 2.6), 1.8, 3), WHITE, 0.85)


def _court(easel: Easel) -> None:
    """A bench between palms, under a lamp, and the map."""
    for x, height in ((-112, 200), (116, 170)):
        palm(easel, (x, 360), height, "#20a080", AMBER)
        easel.block(f"M{x - 30},350 L{x + 30},350 {x + 22},388 {x - 22},388Z", "#e89080")
    easel.line((-40, 386), (-40, 190), 5, "#385070")
    easel.block(rounded(2, 268, 72, 118, 6), "#385070")
    with easel.lit():
        for x, y in ((-60, 196), (-20, 196), (-40, 172)):
            easel.fill(ellipse(x, y, 11), "#fff0d0")
        easel.box(8, 276, 60, 78, "#184860")
        for x, y, color in ((12, 300, PINK), (42, 300, LIME), (12, 328, AMBER), (42, 328, VIOLET)):
            easel.fill(rectangle(x, y, 22, 20), color, 0.5)
        easel.fill(fitted("YOU ARE\nthis", (38, 288), 9, 54), CREAM)
        easel.fill(ellipse(38, 324, 4), CORAL)
    easel.shine((-40, 188), 420, "#ffd8a0", Halo("#ffc080", 72, 0.7, flare=True))


FRONTS = {
    "court": Front(_court, "#ffc890"),
    "sports": shop("RUNTIME SPORTS", LIME, "#38787c", _kit, _crossed_rackets),
    "fashion": shop("FIFO FASHION", PINK, "#985888", _frocks, _hanger),
    "fountain": Front(_fountain, AQUA),
    "boots": shop("BOOT LOADER", AMBER, "#a06858", _boots, lambda e: tubing(e, _BOOT, AMBER)),
    "keys": shop("PUBLIC KEYS", VIOLET, "#585898", _keys, _key),
}
