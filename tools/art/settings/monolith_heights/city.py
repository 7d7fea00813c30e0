"""The city, which falls away below: its carpet of lights, its tallest blocks, and the cranes."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Spot, Workshop, layer
from tools.art.settings.monolith_heights.heights import TOP, seen_from
from tools.art.settings.roadworks import lamps, plant

CARPET_PARALLAX, BLOCKS_PARALLAX, CRANE_PARALLAX = 0.02, 0.2, 0.5
HORIZON = seen_from(TOP, CARPET_PARALLAX, 372)
JIB = seen_from(TOP, CRANE_PARALLAX, 104)
_CARPET = Bounds(0, HORIZON - 45, 1020, 513)
_BLOCK_FOOT = 420
_MAST = 300
_WINDOWS = ("#ffc870", "#ffc870", "#ff9858", "#88e0f0")
_CRANE = "#c88838"
_BLOCKS = (
    ("BIG O", "#ff6c9c", -96, 56, 180),
    ("", "", 30, 70, 470),
    ("HOTEL NULL", "#50e0d0", -21, 64, 1010),
)
"""Each one's sign and its colour, then its top, half its width, and its x."""


def _carpet(easel: Easel) -> None:
    """Rows of roofs, larger toward the bottom, with a lit street behind each."""
    width = _CARPET.right
    easel.fill(rectangle(0, HORIZON, width, _CARPET.bottom), "#584080")
    y, size = HORIZON + 2.0, 5.0
    with easel.wrapped(width):
        while y < _CARPET.bottom + size:
            wall, x = mix("#5c5090", "#181840", min(1, size / 26)), 0.0
            street = linear((0, y - size * 2), (0, y), (0, "#ff9050", 0), (1, "#ff9050", 0.5))
            easel.fill(rectangle(0, y - size * 2, width, size * 2), street)
            while x < width:
                across = size * easel.between(0.9, 2)
                _roof(easel, x, y, across, size * (0.5 + 2.4 * easel.random.random() ** 4), wall)
                x += across + size * easel.between(0, 0.5)
            y, size = y + size * 1.15, size * 1.24


def _roof(easel: Easel, x: float, foot: float, across: float, tall: float, wall: Color) -> None:
    easel.fill(rectangle(x, foot - tall, across, tall + across), easel.varied(wall, 0.12))
    easel.fill(rectangle(x, foot - tall, across, across / 16), "#88a0e8", 0.6)
    pane = 1 + across / 30
    with easel.lit():
        for _ in range(round(tall / pane / 2.4) if foot < 400 else 3):
            column, row = easel.random.randrange(4), easel.between(0.15, 0.8)
            spot = x + across * (0.14 + column * 0.22), foot - tall * (1 - row)
            easel.fill(rectangle(*spot, pane, pane), easel.random.choice(_WINDOWS), 0.8)


def _block(easel: Easel, words: str, color: Color, top: int, half: int) -> None:
    for inset, y in ((half * 0.4, top), (0, top + 36)):
        left, across = inset - half, 2 * (half - inset)
        easel.box(left, y, across, _BLOCK_FOOT - y, "#282858", edge=0)
        easel.box(left, y, 9, _BLOCK_FOOT - y, "#404888", edge=0)
        easel.box(left - 2, y, across + 4, 3, "#7888c8", edge=0)
    for y in range(top + 48, _BLOCK_FOOT - 40, 16):
        easel.fill(rectangle(14 - half, y, 2 * half - 22, 7), NIGHT, 0.5)
        start = easel.random.randrange(14 - half, half - 30, 11)
        with easel.lit():
            for x in range(start, min(half - 14, start + easel.random.choice((0, 11, 44))), 11):
                easel.fill(rectangle(x, y, 8, 7), "#d8a060" if y % 3 else "#68a8c0", 0.6)
    easel.line((half * 0.4, top), (half * 0.4, top - 40), 1.6, "#282858")
    with easel.lit():
        easel.fill(ellipse(half * 0.4, top - 40, 2.4), "#ff4058")
        if words:
            neon(easel, fitted(words, (0, top + 22), 20, 2 * half - 12), color)
    easel.wash(linear((0, 200), (0, _BLOCK_FOOT), (0, "#a04878", 0), (1, "#a04878", 0.6)))


def layers(workshop: Workshop) -> list[Layer]:
    spots: list[Spot] = []
    for number, (words, color, top, half, x) in enumerate(_BLOCKS):
        draw = partial(_block, words=words, color=color, top=top, half=half)
        workshop.piece(f"block_{number}", draw, Bounds(-81, top - 51, 81, _BLOCK_FOOT), None, PLAIN)
        spots.append((f"block_{number}", x))
    wash = Grade((0.6, 0.7, 0.9), "#283070", 0.25)
    return [
        backdrop.tower(workshop, (570, HORIZON + 6), HORIZON + 12, 0.95, wash),
        workshop.strip("carpet", _carpet, _CARPET, CARPET_PARALLAX),
        layer("blocks", [*spots, ("block_1", 780, 60)], BLOCKS_PARALLAX, period=1290),
    ]


def _mast(easel: Easel) -> None:
    plant.lattice(easel, (0, 0), (0, _MAST), 30, _CRANE)


def _jib(easel: Easel) -> None:
    """It points left, from the top of its mast at the origin."""
    plant.lattice(easel, (-520, 0), (140, 0), 20, _CRANE)
    plant.lattice(easel, (0, 0), (0, -66), 14, _CRANE)
    for x in (-440, -220, 130):
        easel.line((0, -66), (x, -10), 1.6, _CRANE)
    for x in (84, 102, 120):
        easel.box(x, -6, 17, 44, "#787898")
    easel.block("M-16,12 L-62,12 -70,38 -60,60 -16,60Z", _CRANE)
    with easel.at((-42, 48), stretch=(-0.85, 0.85)):
        plant.cab(easel, "M-22,0 L-22,-34 18,-34 25,-12 21,0Z", (-2, 0))
    easel.box(-330, -15, 130, 30, "#202850")
    with easel.lit():
        neon(easel, fitted("TOP LEVEL", (-265, 0), 21, 116), lamps.AMBER)
        easel.fill(ellipse(-150, 14, 12, 4), lamps.BULB)
    beam = Beam(lamps.AMBER, 285, 96, 0.4, lean=-45)
    easel.shine((-150, 14), 480, lamps.AMBER, beam, Halo(lamps.AMBER, 60, 0.9, flare=True))
    easel.spill((0, 0), 200, lamps.AMBER, 0.4)
    for x, y in ((0, -70), (-520, -12)):
        lamps.flasher(easel, x, y)


def cranes(workshop: Workshop) -> Layer:
    lamps.add_loops(workshop)
    workshop.piece("mast", _mast, Bounds(-21, 0, 21, _MAST))
    workshop.piece("jib", _jib, Bounds(-528, -78, 147, 66))
    masts = [("mast", 870, y) for y in range(JIB, _BLOCK_FOOT - _MAST // 2, _MAST)]
    return layer("cranes", [*masts, ("jib", 870, JIB)], CRANE_PARALLAX, period=1500)
