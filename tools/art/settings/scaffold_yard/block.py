"""The wings of the block: bare floors, netting, welders and a hoist."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Props, Workshop, animate, layer, moved, paint
from tools.art.settings.roadworks import lamps, plant
from tools.art.sheet import Reel

PARALLAX = 0.64
MIST = Grade((0.8, 0.85, 0.95), "#100c30", 0.26)
CONCRETE = Tone("#8c88a8", "#585478", "#d0b8d0")
PRIMER = "#e87858"
POLE = "#a8b0d0"
ARC = "#80c8ff"
BASE = 420
STOREY = 66
BAY = 72
HOIST_TRAVEL = 210

WINGS = {
    "east": ("  b", " nn", "lnn.", "b.lw", "lbb.", "b..b"),
    "core": ("nn", "nnl", "l.b", "bw.", ".lb", "b.b", "bbb"),
    "annex": (" .w", "l.bn", "b.ln", "bb.b"),
}
"""Each wing's bays from the top floor down: brick, netting, lit, welder, or bare."""


def _bay(easel: Easel, kind: str) -> None:
    """From the origin at its bottom left."""
    room = rectangle(0, -STOREY, BAY, STOREY)
    easel.fill(room, "#241c44")
    easel.fill([(0, -STOREY), (BAY, -STOREY), (BAY - 14, -48), (0, -48)], NIGHT)
    easel.box(44, -48, 6, 48, "#403864", edge=0)
    if kind == "b":
        bricks(easel, room, "#985058", 9)
        easel.box(22, -46, 32, 28, "#241c44")
        easel.box(19, -18, 38, 3, CONCRETE.base, 0.6)
    elif kind == "l":
        with easel.lit():
            lit = rectangle(8, 9 - STOREY, BAY - 9, STOREY - 10)
            easel.fill(lit, linear((0, -STOREY), (0, 0), (0, "#e08838"), (1, "#68303c")))
            easel.glow((40, -48), 22, lamps.BULB, 0.7)
            easel.fill(ellipse(40, -49, 2.5), lamps.BULB)
            if easel.random.random() < 0.5:
                plant.lattice(easel, (18, -2), (30, -52), 8, plant.SILHOUETTE)
            x = easel.between(44, 58)
            easel.fill(ellipse(x, -29, 4), plant.SILHOUETTE)
            with easel.at((x, -1)):
                easel.fill(
                    "M-5,0 L-6,-22 Q0,-28 6,-22 L12,-30 13,-27 5,-15 5,0 0,-10Z", plant.SILHOUETTE
                )
    elif kind == "w":
        with easel.at((24, 0), scale=0.7):
            plant.builder(easel, 18)
        easel.attach("welding", (40, -16))
        easel.spill((40, -16), 100, ARC, 0.9)
    else:
        for x in (20, 32, 60):
            easel.line((x, 0), (x, -STOREY), 1.5, PRIMER)
    easel.shape(rectangle(-1, -STOREY, 9, STOREY), CONCRETE, 3, 0.4)
    easel.shape(rectangle(BAY - 1, -STOREY, 9, STOREY), CONCRETE, 3, 0.4)
    easel.shape(rectangle(-4, -STOREY, BAY + 15, 8), CONCRETE, 2, 0.4)
    if kind == "n":
        net = f"M0,-{STOREY} Q36,-58 76,-{STOREY} L76,0 Q36,5 0,0Z"
        easel.fill(net, "#189888", 0.85)
        for x in (12, 30, 48, 64):
            easel.brush([(x, -60), (x + easel.between(-8, 8), -2)], 3, "#185860", 0.6)
    if kind in "n.":
        for start, end in (((2, 0), (2, -80)), ((0, -22), (BAY, -22)), ((2, 0), (BAY, -STOREY))):
            easel.line(start, end, 1.3, POLE)


def _wing(easel: Easel, floors: tuple[str, ...], banner: str, hoist: bool = False) -> None:
    left = -max(map(len, floors)) * BAY / 2
    for level, bays in enumerate(reversed(floors)):
        for index, kind in enumerate(bays):
            if kind != " ":
                with easel.at((left + index * BAY, BASE - level * STOREY)):
                    for x in (1, 4, 7, BAY + 1, BAY + 4, BAY + 7):
                        easel.line(
                            (x, -STOREY), (x + easel.between(-2, 2), -STOREY - 15), 1, PRIMER
                        )
                    _bay(easel, kind)
    top = BASE - min(4, len(floors) - 1) * STOREY
    with easel.at((4, top + 6), -1.5, 0.84):
        easel.block("M-88,-14 Q0,-9 88,-14 L86,16 Q0,21 -86,16Z", "#9c90b0")
        easel.fill(fitted(banner, (0, 4), 16, 160), "#402058")
    easel.spill((4, top), 110, lamps.AMBER, 0.4, flatten=0.4)
    if hoist:
        plant.lattice(easel, (left - 9, BASE), (left - 9, 30), 11, plant.YELLOW.base)
        easel.attach("hoist", (left - 32, 330))


def _steelwork(easel: Easel) -> None:
    """A frame with nothing in it yet."""
    for level in range(1, 5):
        y, right = BASE - level * STOREY, 108 if level < 4 else 36
        for x in range(-108, right + 1, BAY):
            easel.box(x - 4, y, 8, STOREY, PRIMER, 0.7)
        easel.box(-116, y, right + 124, 8, PRIMER, 0.7)
        for x in range(-110, right + 6, 9):
            easel.fill(ellipse(x, y + 4, 1.6), NIGHT, 0.5)
        for way in (-1, 1):
            middle = (level % 3 - 1) * BAY
            easel.line((middle - way * 36, y + 8), (middle + way * 36, y + STOREY), 1.4, PRIMER)
    with easel.at((-50, BASE - 4 * STOREY), scale=0.7):
        plant.builder(easel, 24)
    easel.spill((-32, BASE - 4 * STOREY), 110, ARC, 0.7)
    easel.attach("welding", (-32, BASE - 4 * STOREY - 6))
    lamps.flasher(easel, 36, BASE - 4 * STOREY - 5)


def _welding(easel: Easel, progress: float) -> None:
    easel.glow((0, 0), 36, ARC, 0.65 + 0.12 * math.sin(progress * 3 * math.tau), blend="SrcOver")
    easel.fill(ellipse(0, 0, 2.6), "#ffffff")
    for _ in range(20):
        age, across = (progress + easel.between(0, 1)) % 1, easel.between(-14, 34)
        trail = [(across * when, 104 * when**2 - 30 * when) for when in (age, age + 0.06)]
        easel.line(trail[0], trail[1], 1.1, "#ffd070", 1 - age**2)


def _hoist() -> Reel:
    def draw(easel: Easel) -> None:
        easel.box(-17, -44, 34, 44, "#986850")
        with easel.at((0, -2), scale=0.68):
            plant.builder(easel)
        for x in range(-17, 18, 7):
            easel.line((x, -44), (x, 0), 0.8, NIGHT, 0.7)
        for y, height in ((-48, 5), (-13, 14)):
            easel.box(-19, y, 38, height, plant.YELLOW.base)

    cage = paint(draw, Bounds(-21, -51, 21, 3), "hoist", MIST)
    lifts = (min(1, max(0, 0.5 - 0.6 * math.cos(step / 360 * math.tau))) for step in range(360))
    return Reel([moved(cage, (0, -HOIST_TRAVEL * lift)) for lift in lifts], ticks=720)


BUILDINGS: Props = {
    "annex": (partial(_wing, floors=WINGS["annex"], banner="SCAFFOLDING ONLY"), (90,)),
    "east": (partial(_wing, floors=WINGS["east"], banner="NIGHTLY BUILD", hoist=True), (1010,)),
    "steelwork": (_steelwork, (1430, 2330)),
    "core": (partial(_wing, floors=WINGS["core"], banner="STACK OVERFLOW", hoist=True), (1900,)),
}


def layers(workshop: Workshop) -> list[Layer]:
    lamps.add_loops(workshop)
    workshop.loop("hoist", _hoist())
    workshop.glow("welding", Reel(animate(_welding, Bounds(-36, -36, 42, 87), 12), ticks=36))
    spots = workshop.props(BUILDINGS, Bounds(-168, -66, 168, BASE), MIST)
    return [layer("block", spots, PARALLAX, period=2640)]
