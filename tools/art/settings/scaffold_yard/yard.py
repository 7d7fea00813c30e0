"""The concrete yard, and the developer's painted boards along the back of it."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, landmarks
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel, Grade
from tools.art.scenery.lamplight import Beam, Halo, pool
from tools.art.scenery.signs import fitted, raised
from tools.art.scenery.workshop import Props, Workshop
from tools.art.settings.neighborhood.furniture import IRON, STEEL
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks import lamps, street, wet_ground
from tools.art.settings.roadworks.street import CHALK, FOOT
from tools.art.settings.roadworks.wet_ground import GROUND, PERIOD

NEAR = Grade((0.92, 0.92, 1), "#241c4c", 0.14)
TOP = 306
MERCURY = "#58f0c8"
SKY_GLOW = "#ff4890"
MAST_SPACING = 720
MASTS = tuple(range(420, PERIOD, MAST_SPACING))
LAMP_HEIGHT = 138
THROW = 96
"""How far to the right of its mast a lamp's light lands."""
COURSES = (FRONTAGE, 404, 432, 470, 520, 580)
REBAR_WIDTH = 690


def _boards(easel: Easel, paint: Color, headline: str, small_print: str) -> None:
    """480 across."""
    for x in range(-240, 240, 60):
        easel.box(x, TOP, 60, FOOT - TOP, easel.varied(paint, 0.1, CHALK), 0.6)
    raised(easel, fitted(headline, (24, 334), 25, 330), mix(paint, CHALK, 0.75))
    easel.fill(fitted(small_print, (24, 359), 14, 330, "reading"), CHALK, 0.5)
    easel.block(ellipse(-190, 343, 22), "#281c44")
    with easel.at((-190, 343), scale=1.2):
        landmarks.tower_sign(easel, "#78d068")
    for _ in range(46):
        run = easel.between(-236, 236)
        easel.brush([(run, TOP), (run, TOP + easel.between(10, 60))], 2, NIGHT, 0.16, ends=(1, 0))
    grime = linear((0, 360), (0, FOOT), (0, NIGHT, 0), (1, NIGHT, 0.6))
    easel.fill(rectangle(-240, 360, 480, FOOT - 360), grime)
    for y in (TOP - 2, FOOT - 7):
        easel.box(-240, y, 480, 6, STEEL.shadow)
    easel.spill((0, TOP), 300, "#ffb060", 0.55, flatten=0.26)
    for x in (-225, 225):
        lamps.beacon(easel, x)


def _festoon(easel: Easel) -> None:
    """Bulbs strung from a pole to the next one."""
    for x in (-243, 238):
        easel.shape(rectangle(x, 222, 5, FOOT - 222), IRON, 2, 0.5)
    wire = [(x, 268 - 42 * (x / 240) ** 2) for x in np.linspace(-240, 240, 25)]
    easel.stroke(wire, 1.2, NIGHT, closed=False)
    with easel.lit():
        for x, y in wire[1::2]:
            easel.glow((x, y + 5), 11, lamps.AMBER, 0.7, blend="SrcOver")
            easel.fill(ellipse(x, y + 5, 2.4, 3.2), lamps.BULB)


def _mast(easel: Easel) -> None:
    easel.shape(rectangle(-24, LAMP_HEIGHT - 30, 7, FOOT - LAMP_HEIGHT + 30), IRON, 2, 0.6)
    easel.shape(rectangle(-24, LAMP_HEIGHT - 22, 24, 5), IRON, 2, 0.6)
    with easel.lit():
        easel.brush([(-18, LAMP_HEIGHT + 10), (-18, TOP)], 1.6, MERCURY, 0.7, ends=(1, 0))


def _work_lamp(easel: Easel) -> None:
    """Apart from its mast, which stands behind the boards, so that its beam falls before them."""
    with easel.at((0, LAMP_HEIGHT), -18):
        easel.shape("M-22,2 L-14,-16 14,-16 22,2Z", IRON, 3, 0.6)
        with easel.lit():
            easel.fill(ellipse(0, 2, 20, 6), WHITE)
    beam = Beam(MERCURY, 276, 96, 0.75, mouth=17, lean=THROW)
    easel.shine((0, LAMP_HEIGHT + 2), 460, MERCURY, beam, Halo(MERCURY, 72, 1, flare=True))


def _slabs(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#504060", "#64506c")
    with easel.wrapped(PERIOD):
        ground.flagstones(easel, PERIOD, COURSES, 15, "#b098d0")
        ground.grit(easel, GROUND, 4200, (CHALK, NIGHT))
        for x in range(0, PERIOD, 9):
            for rut in (424, 452):
                y = rut + 9 * np.sin(x / PERIOD * 6 * np.pi)
                easel.line((x, y), (x + 4, y + 5), 2.4, "#281c34", easel.between(0.05, 0.35))
        ground.pebbles(easel, GROUND._replace(bottom=400), 360, ("#5c5074", "#6c4054"), 3.5)
        for x in MASTS:
            pool(easel, x + THROW + MAST_SPACING / 2, SKY_GLOW, 280, 0.5)


FRONTAGE_PROPS: Props = {
    "mast": (_mast, MASTS),
    "festoon": (_festoon, (480, 1440, 2400)),
    "heights": (
        partial(
            _boards,
            paint="#305478",
            headline="MONOLITH HEIGHTS",
            small_print="Luxury flats, all tightly coupled",
        ),
        (480,),
    ),
    "windows": (
        partial(
            _boards,
            paint="#643868",
            headline="COMING SOON: FLOOR 0",
            small_print="Off by one? Ask about our basement",
        ),
        (1440,),
    ),
    "concrete": (
        partial(
            _boards,
            paint="#286460",
            headline="CONCRETE CLASSES",
            small_print="Nothing abstract. Poured while you wait",
        ),
        (2400,),
    ),
    "hats": (partial(street.warning_sign, symbol="!", words="Hard-coded\nhat area"), (860,)),
    "fence": (street.mesh_fence, (120, 840, 1800, 2040, 2760)),
    "incidents": (
        partial(street.mesh_fence, banner="DAYS SINCE LAST\nINCIDENT: -1", cloth="#783844"),
        (1080,),
    ),
    "work_lamp": (_work_lamp, MASTS),
}


def layers(workshop: Workshop) -> list[Layer]:
    lights = [(x + THROW, MERCURY) for x in MASTS]
    return wet_ground.frontage(
        workshop, FRONTAGE_PROPS, NEAR, wet_ground.Wet(_slabs, "#984888", 14, lights)
    )


def rebar(workshop: Workshop) -> Layer:
    """Starter bars, along the bottom of the screen."""

    def draw(easel: Easel) -> None:
        for x in (*range(30, 170, 22), *range(400, 470, 22)):
            top, bend = easel.between(512, 524), easel.between(-9, 9)
            for nudge, width, color in ((0, 5, "#140c24"), (1.5, 1, "#78507c")):
                bar = f"M{x + nudge},544 Q{x + nudge},{top + 10} {x + nudge + bend},{top}"
                easel.stroke(bar, width, color, closed=False)
        for left, right, y in ((14, 180, 528), (386, 482, 532)):
            easel.line((left, y), (right, y + 2), 4, "#140c24")

    return workshop.strip("rebar", draw, Bounds(0, 495, REBAR_WIDTH, SCREEN_HEIGHT), 1.35)
