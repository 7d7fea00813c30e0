"""The far side of the tower, bay by bay: concrete and brick below, and bare steel above."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted, notice
from tools.art.scenery.workshop import Draw, Spot, Workshop, animate, layer
from tools.art.settings.monolith_heights.heights import STREET, seen_from
from tools.art.settings.neighborhood.furniture import IRON
from tools.art.settings.roadworks import lamps, plant
from tools.art.sheet import Reel

PARALLAX = 0.85
BAY, STOREY = 420, 300
BASE = seen_from(STREET, PARALLAX, 411)
CONCRETE = Tone("#7c7898", "#4c4870", "#b8b0c8")
PRIMER = Tone("#b85048", "#70304c", "#e88868")
POLE = "#8890b8"
ARC = "#80c8ff"
PLAN = (
    ("LEVEL 0", ("lit", "bricked", "netted")),
    ("LOW\nLEVEL", ("welder", "netted", "lit")),
    ("LEVEL\n404", ("bricked", "lit", "welder")),
    ("LOG\nLEVEL", ("lit", "welder", "lit")),
    ("HIGH\nLEVEL", ("braced", "steel", "braced")),
    ("LEVEL\nUP", ("steel", "braced", "steel")),
)
"""Each storey's sign and its bays, from the street up."""
_CLEAR_OF_THE_DROP = 720
_ROOM = Bounds(-24, -STOREY - 30, BAY + 24, 3)


def _concrete(easel: Easel) -> None:
    """A bay's two columns and the beam over them. Its origin is at its bottom left."""
    for x in (-15, BAY - 15):
        easel.shape(rectangle(x, -STOREY, 30, STOREY + 3), CONCRETE, 9, 0.5)
        for y in range(40 - STOREY, 0, 50):
            easel.line((x, y), (x + 30, y), 0.8, alpha=0.3)
    easel.shape(rectangle(-21, -STOREY, BAY + 42, 22), CONCRETE, 6, 0.5)
    for _ in range(16):
        run = easel.between(0, BAY)
        easel.brush([(run, 2 - STOREY), (run, 21 - STOREY)], 4, NIGHT, 0.2, ends=(1, 0))


def _scaffolding(easel: Easel, left: int, right: int) -> None:
    for x in range(left, right + 1, 60):
        easel.line((x, 0), (x, 22 - STOREY), 2.2, POLE)
    for y in (-95, -190):
        easel.line((left - 8, y), (right + 8, y), 2, POLE)
    easel.line((left, -95), (right, -190), 1.6, POLE)


def _lamp(easel: Easel, x: float) -> None:
    y = 62 - STOREY
    easel.line((x, 20 - STOREY), (x, y), 1.6)
    with easel.at((x, y)):
        easel.shape("M-19,2 L-9,-14 9,-14 19,2Z", IRON, 3, 0.6)
        with easel.lit():
            easel.fill(ellipse(0, 2, 16, 5), lamps.BULB)
    beam = Beam(lamps.AMBER, 264, 90, 0.6)
    easel.shine((x, y + 2), 440, lamps.AMBER, beam, Halo(lamps.AMBER, 63, 0.95, flare=True))


def _lit(easel: Easel) -> None:
    _scaffolding(easel, 40, 100)
    for row in range(4):
        for x in range(270 + row * 9, 380 - row * 12, 36):
            easel.block(ellipse(x, -7 - row * 12, 20, 8), easel.varied("#a89880", 0.2), 0.7)
    _concrete(easel)
    easel.stroke("M0,-278 Q110,-210 220,-272 Q320,-226 420,-278", 1.4, NIGHT, closed=False)
    _lamp(easel, 220)


def _bricked(easel: Easel) -> None:
    wall = [(15, 0), (15, -230), (130, -230), (130, -196), (190, -196), (190, -150)]
    wall += [(250, -150), (250, -96), (330, -96), (330, -50), (405, -50), (405, 0)]
    bricks(easel, wall, "#884858", 24)
    easel.box(48, -190, 66, 80, "#302448", 1.4)
    with easel.lit():
        easel.box(52, -186, 58, 72, linear((0, -186), (0, -114), (0, "#a87040"), (1, "#784038")))
        easel.fill(fitted("TODO:\nwindow", (81, -150), 15, 50, "reading"), plant.SILHOUETTE)
    with easel.at((286, -96), scale=1.15):
        plant.builder(easel, -6, (-14, -30))
    easel.spill((240, -150), 220, lamps.AMBER, 0.45)
    _concrete(easel)


def _netted(easel: Easel) -> None:
    _scaffolding(easel, 60, 360)
    net = "M15,-280 L300,-280 Q286,-190 318,-120 Q250,-84 170,-104 Q90,-70 15,-92Z"
    easel.fill(net, "#188880")
    with easel.inside(net):
        for x in range(30, 310, 34):
            easel.brush([(x, -280), (x + easel.between(-16, 22), -80)], 9, "#104858", 0.5)
    with easel.at((160, -214), -2):
        easel.block("M-112,-22 Q0,-14 112,-22 L110,22 Q0,30 -110,22Z", "#a8a0c0")
        easel.fill(fitted("BUILT BOTTOM-UP", (0, 4), 21, 200), "#382058")
    easel.spill((160, -220), 210, "#70e8d0", 0.4)
    _concrete(easel)
    lamps.flasher(easel, 360, -196)


def _welder(easel: Easel) -> None:
    _scaffolding(easel, 250, 370)
    easel.box(236, -194, 150, 6, "#a87848")
    with easel.at((350, -194), scale=1.15):
        plant.builder(easel, 18, (18, -28))
    _concrete(easel)
    easel.attach("welding", (394, -222))
    easel.shine((394, -222), 360, ARC, strength=0.7, flicker=0.4)


def _steel(easel: Easel, *, braced: bool) -> None:
    if braced:
        for start, end in (((0, 0), (BAY, -STOREY)), ((0, -STOREY), (BAY, 0))):
            easel.line(start, end, 2.4, PRIMER.shadow)
        easel.block(ellipse(BAY / 2, -STOREY / 2, 9), PRIMER.base)
    for x in (0, BAY):
        easel.shape(rectangle(x - 10, -STOREY - 27, 20, STOREY + 30), PRIMER, 4, 0.5)
        easel.fill(rectangle(x - 4, -STOREY - 27, 8, STOREY + 30), PRIMER.shadow)
    easel.shape(rectangle(0, -STOREY, BAY, 20), PRIMER, 4, 0.5)
    easel.fill(rectangle(0, 5 - STOREY, BAY, 10), PRIMER.shadow)
    for x, way in ((0, 1), (BAY, -1)):
        with easel.at((x, -STOREY), stretch=(way, 1)):
            easel.shape("M-10,0 L52,0 52,20 10,62 -10,62Z", PRIMER, 2, 0.5)
            for rivet in ((0, 10), (20, 10), (40, 10), (0, 30), (20, 30), (0, 50)):
                easel.fill(ellipse(*rivet, 2), PRIMER.light)
    easel.line((10, -STOREY), (BAY - 10, -STOREY), 1.4, "#b8d0ff", 0.8)
    if not braced:
        _lamp(easel, 210)


def _welding(easel: Easel, progress: float) -> None:
    easel.glow((0, 0), 48, ARC, 0.7 + 0.1 * math.sin(progress * 2 * math.tau), blend="SrcOver")
    easel.fill(ellipse(0, 0, 3.4), "#ffffff")
    for _ in range(18):
        age, across = (progress + easel.between(0, 1)) % 1, easel.between(-48, 20)
        trail = [(across * when, 150 * when**2 - 36 * when) for when in (age, age + 0.06)]
        easel.line(trail[0], trail[1], 1.4, "#ffd070", 1 - age**2)


def _sign(easel: Easel, words: str) -> None:
    notice(easel, words, (0, -168), (58, 38), "#d8b848")
    easel.spill((0, -168), 60, lamps.AMBER, 0.4)


_BAYS: dict[str, Draw] = {
    "lit": _lit,
    "bricked": _bricked,
    "netted": _netted,
    "welder": _welder,
    "steel": partial(_steel, braced=False),
    "braced": partial(_steel, braced=True),
}


def storeys(workshop: Workshop) -> Layer:
    workshop.glow("welding", Reel(animate(_welding, Bounds(-54, -48, 48, 132), 8), ticks=32))
    for name, draw in _BAYS.items():
        workshop.piece(name, draw, _ROOM)
    spots: list[Spot] = []
    for number, (words, bays) in reversed(list(enumerate(PLAN))):
        y, sign = BASE - number * STOREY, f"sign_{number}"
        workshop.piece(sign, partial(_sign, words=words), Bounds(-33, -192, 33, -144))
        spots += [*((bay, n * BAY, y) for n, bay in enumerate(bays)), (sign, 2 * BAY, y)]
    return layer("frame", spots, PARALLAX, period=3 * BAY, margins=(-2 * BAY, _CLEAR_OF_THE_DROP))
