"""The side of the dig: its strata, what is buried in them, and the piles that hold them back."""

import math
from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, Tone, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, shifted
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.signs import fitted, notice
from tools.art.scenery.workshop import Props, Workshop, animate, layer, skirt
from tools.art.settings.neighborhood.furniture import STEEL
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks import lamps, plant, works
from tools.art.sheet import Reel

PARALLAX = 0.76
BRINK = 204
FACE = Bounds(0, BRINK - 18, 1320, FRONTAGE + 3 + skirt(PARALLAX, 1))
DAMP = Grade((0.95, 0.9, 0.92), "#181830", 0.14)
STRATA = (
    (BRINK, "#40343c"),
    (226, "#84583c"),
    (262, "#a07850"),
    (296, "#784444"),
    (332, "#585068"),
    (366, "#443850"),
)
BONE = "#dcd0b0"
RUST = Tone("#885044", "#543440", "#b88060")
WATER = "#90c8e0"


def _face(easel: Easel) -> None:
    width = FACE.right
    for top, color in STRATA:
        turns = np.linspace(0, math.tau, 111)
        seam = [
            (
                t / math.tau * width,
                top + 5 * math.sin(3 * t + top) + 2.5 * math.sin(14 * t + top) + math.sin(41 * t),
            )
            for t in turns
        ]
        bed = [*seam, (width, FACE.bottom), (0, FACE.bottom)]
        easel.fill(shifted(bed, (0, -2)), NIGHT, 0.4)
        easel.fill(bed, linear((0, top), (0, top + 44), (0, color), (1, mix(color, NIGHT, 0.3))))
        easel.stroke(seam, 1, BONE, 0.2, closed=False)
        with easel.wrapped(width):
            stones = (mix(color, BONE, 0.22), mix(color, NIGHT, 0.3))
            ground.pebbles(easel, Bounds(0, top + 10, width, top + 34), 130, stones, 5.5)
            if top == BRINK:
                for x, y in seam:
                    ground.tufts(
                        easel, Bounds(x, y + 1, x + 12, y + 4), 3, foliage.EVERGREEN[1:], 10
                    )
    with easel.wrapped(width):
        for x, y in ground.scatter(easel, FACE._replace(top=BRINK + 16), 70):
            for tooth in range(3):
                gouge = [(x + tooth * 6, y), (x + tooth * 6 - 5, y + 26)]
                easel.brush(gouge, 1.8, NIGHT, 0.2)
        for x in range(110, round(width), 330):
            easel.spill((x, 240), 170, "#ff8838", 0.5, flatten=0.5)


def _hollow(easel: Easel, reach: float, label: str) -> None:
    """Where a find has been brushed clear."""
    hollow = foliage.clump(easel, 0, 284, reach, 52 / reach, 26)
    easel.fill(shifted(hollow, (0, 3)), "#b08c68")
    easel.fill(hollow, "#402c38")
    notice(easel, label, (0, 216), (122, 19), works.CARD)
    with easel.lit():
        easel.block(ellipse(0, 232, 9, 3.5), lamps.BULB)
    easel.spill((0, 262), reach * 1.5, lamps.AMBER, 0.9, flatten=0.6)
    easel.attach(Halo(lamps.AMBER, 45, 0.6), (0, 233))


def _dinosaur(easel: Easel) -> None:
    _hollow(easel, 150, "COBOL (still running)")
    with easel.at((0, 280)):
        spine = "M-128,14 Q-90,24 -50,-6 Q-10,-32 34,-12 Q52,-6 66,-20"
        easel.brush(spine, 7, BONE, ends=(0.1, 0.8))
        for x in range(-106, 50, 8):
            y = float(np.interp(x, (-106, -80, -50, -10, 34, 50), (16, 11, -6, -20, -12, -10)))
            easel.brush([(x, y + 4), (x - 3, y - 10)], 3.2, BONE)
            if -24 < x < 40:
                easel.brush(
                    f"M{x},{y} Q{x + 10},{y + 18} {x + 1},{y + 34 - abs(x - 8) / 3}", 3.4, BONE
                )
        for limb in (
            [(-36, -8), (-22, 18), (-46, 28), (-38, 40), (-22, 40)],
            [(42, -4), (50, 12), (62, 8)],
        ):
            easel.stroke(limb, 4.4, BONE, closed=False)
        easel.block("M58,-26 Q66,-42 86,-36 L120,-26 Q126,-18 120,-13 L70,-12Z", BONE)
        easel.block("M64,-12 L114,2 110,8 66,-2Z", BONE)
        for x in range(82, 120, 7):
            easel.fill([(x, -14), (x + 2.5, -6), (x + 5, -14)], BONE)
        for x, y, radius in ((76, -27, 5), (94, -24, 3.4), (114, -21, 1.8)):
            easel.fill(ellipse(x, y, radius), NIGHT)
        easel.block("M54,-12 L61,-12 60,-5 66,22 60,29 54,22 56,-5Z", "#c04048")


def _mainframe(easel: Easel) -> None:
    _hollow(easel, 96, "Legacy system")
    with easel.at((-12, 284), -11):
        easel.shape(rectangle(-38, -38, 76, 76), Tone("#a0a8b0", "#687088", BONE), 5, 0.6)
        easel.box(-32, -32, 64, 36, "#30385c")
        for x in (-16, 16):
            easel.block(ellipse(x, -14, 13), BONE)
            for turn in (0, 120, 240):
                with easel.at((x, -14), turn + x):
                    easel.fill(ellipse(0, 7, 3), NIGHT)
        with easel.lit():
            for x in range(-28, 30, 8):
                for y in (14, 24):
                    easel.fill(ellipse(x, y, 2), easel.random.choice(("#e86058", "#68d088", NIGHT)))
    lamps.flasher(easel, 14, 248)
    for x, y, turn in ((52, 274, 20), (56, 300, -14)):
        with easel.at((x, y), turn):
            easel.block("M-14,-8 L16,-8 16,8 -17,8 -17,-5Z", BONE, 0.6)
            for hole in ground.scatter(easel, Bounds(-13, -6, 13, 4), 12):
                easel.fill(rectangle(hole[0], hole[1], 1.2, 2.4), NIGHT)


def _first_bug(easel: Easel) -> None:
    _hollow(easel, 84, "The first bug")
    with easel.at((0, 284), 16):
        amber = "M-50,-4 L-38,-28 -8,-38 30,-30 52,-6 40,20 14,26 -4,38 -36,28Z"
        easel.shape(
            amber,
            Tone("#e09838", "#a05824", "#ffe090"),
            7,
            0.6,
            highlights=[ellipse(24, -20, 10, 4)],
        )
        for side in (-1, 1):
            with easel.at((0, 0), stretch=(side, 1)):
                easel.fill("M1,-6 Q18,-26 32,-14 Q30,0 16,3 Q24,18 10,20 L1,6Z", "#543020")
                easel.fill(ellipse(19, -10, 4), "#e09838")
                easel.brush("M1,-13 Q4,-24 11,-27", 1.4, "#301818")
        easel.fill(ellipse(0, 1, 4, 16), "#301818")


def _piles(easel: Easel, words: str, outfall: bool) -> None:
    for x in range(-108, 108, 24):
        top = BRINK - easel.between(8, 20)
        for left, width, color in ((0, 12, RUST.base), (12, 4, RUST.light), (16, 8, RUST.shadow)):
            easel.box(x + left, top, width, FACE.bottom - top, easel.varied(color, 0.14), 0.5)
    for y in (226, 330):
        easel.shape(rectangle(-116, y, 232, 11), STEEL, 3, 0.5)
        for x in range(-102, 110, 24):
            easel.fill(ellipse(x, y + 5, 2), NIGHT)
    easel.fill(fitted(words, (0, 252), 17, 190), BONE, 0.8)
    if outfall:
        easel.shape(ellipse(0, 290, 21), STEEL, 3, 0.6)
        easel.block(ellipse(0, 290, 15), NIGHT)
        easel.attach("outfall", (0, 297))
    else:
        plant.lattice(easel, (-70, FACE.bottom), (-70, 270), 14, plant.YELLOW.shadow)
    lamps.flasher(easel, 96, 220)
    easel.spill((80, 226), 170, lamps.AMBER, 0.65)


def _outfall(easel: Easel, progress: float) -> None:
    drop = FACE.bottom - 297
    stream = f"M-12,0 L12,0 Q17,30 19,{drop} L-19,{drop} Q-17,30 -12,0Z"
    easel.fill(stream, "#48789c")
    with easel.inside(stream):
        for _ in range(26):
            x, y = easel.between(-12, 12), (easel.between(0, 1) + progress) % 1 * (drop + 30) - 30
            color: Color = easel.random.choice((WATER, WATER, "#305880"))
            easel.brush([(x * (1 + y / 200), y), (x * (1.15 + y / 200), y + 30)], 2.2, color)


FINDS: Props = {
    "dinosaur": (_dinosaur, (520,)),
    "leak": (partial(_piles, words="MEMORY LEAK", outfall=True), (900, 2900)),
    "mainframe": (_mainframe, (1240,)),
    "piles": (partial(_piles, words="TECHNICAL DEPTH", outfall=False), (110, 2130)),
    "first_bug": (_first_bug, (1860,)),
    "digger": (works.standing(partial(plant.digger, name="DATA MINING"), level=388), (1480, 2440)),
}


def layers(workshop: Workshop) -> list[Layer]:
    works.add_loops(workshop, DAMP)
    pour = animate(_outfall, Bounds(-21, 0, 21, FACE.bottom - 297), 10)
    workshop.loop("outfall", Reel(pour, ticks=30))
    spots = workshop.props(FINDS, Bounds(-180, 180, 180, FACE.bottom), DAMP)
    return [
        workshop.strip("face", _face, FACE, PARALLAX, DAMP),
        layer("finds", spots, PARALLAX, period=3150, margins=(-60, 760)),
    ]
