"""The Mall's lost property office: one screen of all that nobody came back for."""

import math
from itertools import cycle

import numpy as np

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import Color
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import PLAIN, Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_WIDTH, Easel, darker
from tools.art.scenery.lamplight import Beam, Halo, pool
from tools.art.scenery.mood import Mood
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Workshop, layer, moved, paint
from tools.art.settings.concourse.retail import CREAM, LIME, NEONS
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.sheet import Reel

DUSTY = Mood(
    near="#708878",
    far="#88a090",
    haze="#204038",
    mist=0.1,
    saturation=0.85,
    lighting=Lighting("#e8ecdc", "#80e8c0", "#ffd890", gloss=0.1, bloom=0.2, vignette=0.34),
)
BULB = "#ffd080"
TIMBER = "#a87850"
MIDDLE = SCREEN_WIDTH / 2
LABELS = (
    "inodes", "socks, odd", "semicolons", "packets", "left braces", "marbles",
    "passwords", "temper", "unsaved work", "the plot", "precision", "patience",
)  # fmt: skip
_TRUNKS = (
    "M0,0 L0,-30 Q0,-38 8,-38 L112,-38 Q120,-38 120,-30 L120,0Z",
    "M42,-38 L42,-48 78,-48 78,-38 73,-38 73,-43 47,-43 47,-38Z",
    "M130,0 L130,-22 200,-26 202,0Z",
)


def bake() -> None:
    workshop = Workshop("lost_property", DUSTY)
    workshop.loop("moth", _moth(), bright=True)
    workshop.piece("wall", _wall, Bounds(0, room.CEILING, 120, FRONTAGE), density=PLAIN)
    workshop.piece("bulb", _bulb, Bounds(-135, room.CEILING, 135, 180))
    back = [
        layer("wall", [("wall", 0)], 0.8, period=120),
        room.floor(workshop, ("#585048", "#686050"), _boards),
        workshop.strip("shelves", _shelves, Bounds(0, 126, SCREEN_WIDTH, FRONTAGE + 6), 1),
        layer("bulbs", [("bulb", MIDDLE)], period=SCREEN_WIDTH),
    ]
    workshop.write(back, [room.silhouettes(workshop, _TRUNKS, 810, "#689878")], "paving")


def _wall(easel: Easel) -> None:
    ground.band(easel, room.CEILING, FRONTAGE, "#203830", "#486858")
    with easel.wrapped(120):
        for course, y in enumerate(range(-150, FRONTAGE, 30)):
            for x in (0, 60):
                easel.stroke(rectangle(x + course % 2 * 30, y, 60, 30), 1, NIGHT, 0.3)
        easel.box(-3, 16, 126, 12, "#788888", 0)


def _boards(easel: Easel) -> None:
    ground.flagstones(easel, room.FLOOR.right, room.COURSES, 5, "#d8c090")
    pool(easel, MIDDLE, BULB, 380)


def _shelves(easel: Easel) -> None:
    labels, things = iter(LABELS), cycle((_umbrella, _teddy, _case, _hat, _case, _umbrella, _hat))
    with easel.wrapped(SCREEN_WIDTH):
        easel.spill((MIDDLE, 230), 460, BULB, 0.55)
        for y in (204, 288, 372):
            for x in range(34, SCREEN_WIDTH - 20, 47):
                with easel.at((x + easel.between(-4, 4), y), easel.between(-6, 6)):
                    next(things)(easel, darker(easel.random.choice(NEONS), 0.2))
            easel.box(-3, y, SCREEN_WIDTH + 6, 9, TIMBER)
            for x in range(120, SCREEN_WIDTH, 240):
                notice(easel, next(labels), (x, y + 8), (74, 15), CREAM)
        for x in range(0, SCREEN_WIDTH, 240):
            easel.box(x - 5, 132, 10, FRONTAGE - 128, darker(TIMBER, 0.25))


def _umbrella(easel: Easel, color: Color) -> None:
    easel.stroke("M0,-40 L0,-58 Q6,-68 10,-58", 2.4, TIMBER, closed=False)
    easel.block("M0,0 L-9,-44 0,-40 9,-44Z", color)


def _teddy(easel: Easel, color: Color) -> None:
    for x, y, radius in (
        (-9, -44, 5),
        (9, -44, 5),
        (0, -14, 14),
        (0, -35, 11),
        (-12, -5, 6),
        (12, -5, 6),
    ):
        easel.block(ellipse(x, y, radius), "#c89058")
    easel.line((-6, -24), (6, -24), 4, color)
    for x in (-4, 4):
        easel.fill(ellipse(x, -37, 1.4), NIGHT)


def _case(easel: Easel, color: Color) -> None:
    tall = easel.between(24, 44)
    easel.stroke(rounded(-7, -tall - 6, 14, 10), 2, NIGHT)
    easel.block(rounded(-19, -tall, 38, tall), color)
    easel.fill(ellipse(7, -tall / 2, 5), CREAM, 0.7)


def _hat(easel: Easel, color: Color) -> None:
    easel.block(rounded(-12, -26, 24, 24, 6), color)
    easel.block(ellipse(0, -3, 20, 3.5), color)


def _bulb(easel: Easel) -> None:
    easel.line((0, room.CEILING), (0, 140), 2, NIGHT)
    easel.block(rounded(-126, 52, 252, 50, 6), "#182820")
    easel.block("M-8,134 L8,134 30,156 -30,156Z", "#488868")
    with easel.lit():
        neon(easel, fitted("LOST PROPERTY", (0, 77), 36, 226), LIME)
        easel.fill(ellipse(0, 160, 9), "#fff4d0")
    easel.shine((0, 158), 480, BULB, Beam(BULB, 300, 170, 0.55, mouth=26), Halo(BULB, 72, 0.8))
    easel.attach("moth", (0, 176))


def _moth() -> Reel:
    wings = "M0,0 L-5,-4 -4,3 0,1 4,3 5,-4Z"
    moth = paint(lambda easel: easel.fill(wings, CREAM), Bounds(-6, -6, 6, 6), "moth")
    turns = np.linspace(0, math.tau, 48, endpoint=False)
    return Reel([moved(moth, (36 * math.sin(t), 12 * math.sin(3 * t))) for t in turns], ticks=144)
