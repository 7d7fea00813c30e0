"""The high windows, two rows of racks, the cables overhead and the raised floor."""

import math
from functools import partial

import numpy as np
from msgspec.structs import replace

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import Outline, Point, ellipse, rectangle, shifted
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.signs import notice
from tools.art.scenery.workshop import Workshop, animate, blinking
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import CARD, CEILING, GLASS
from tools.art.sheet import Reel

BAY = 540
WINDOW = Bounds(60, 36, BAY - 60, 258)
FAR = Grade((0.7, 0.95, 1), "#143448", 0.5)
MIDDLE = Grade((0.8, 0.95, 1), "#102438", 0.3)
COLD = "#48e0d0"
LEDS = ("#58f088", "#58f088", "#48c8f0", "#f0b048", "#1c4040", "#1c4040")
SHEATHS = ("#3868b8", "#b04860", "#b89848", "#389878")
HOSTS = ("prod", "prod-old", "prod-new", "not-prod", "dev/null", "backup?", "ping", "pong")
RACK_WIDTH = 72
UNIT = 15
MONITOR, MONITOR_SEAMS = room.monitor_back(570)
LOOSE_CABLES = (
    "M0,0 C60,-52 190,-46 250,0 L236,0 C180,-36 70,-42 14,0Z",
    "M120,0 C180,-34 300,-30 360,0 L344,0 C290,-20 190,-24 136,0Z",
    MONITOR,
)


def layers(workshop: Workshop) -> list[Layer]:
    for name, rows, size in (("leds", 8, 1), ("far_leds", 7, 0.66)):
        draw = partial(_leds, rows=rows, size=size)
        workshop.loop(name, blinking(draw, Bounds(-3, -3, 27, 123), 6, 132))
    workshop.loop("fan", Reel(animate(_fan, Bounds(-39, -39, 39, 39), 6), ticks=24))
    windows = workshop.strip("windows", _windows, Bounds(0, CEILING, BAY, FRONTAGE), 0.45, FAR)
    return [
        # From the end, so that a window frames the tower in the arena of any level.
        replace(windows, anchor="end"),
        workshop.strip("far_racks", _far_racks, Bounds(0, 240, 720, 360), 0.6, FAR),
        workshop.strip("racks", _racks, Bounds(0, 186, 1200, 384), 0.8, MIDDLE),
        workshop.strip("overhead", _overhead, Bounds(0, CEILING, 720, 102), 0.9, MIDDLE),
        room.floor(workshop, ("#1c3c50", "#285060"), _raised_floor),
    ]


def loose_cables(workshop: Workshop) -> Layer:
    return room.silhouettes(workshop, LOOSE_CABLES, 960, "#288888", MONITOR_SEAMS)


def cable(easel: Easel, line: Outline, width: float, color: Color) -> None:
    easel.stroke(line, width + 1.6, NIGHT, closed=False)
    easel.stroke(line, width, color, closed=False)
    with easel.at((width * 0.15, -width * 0.2)):
        easel.stroke(line, width * 0.25, mix(color, GLASS, 0.35), closed=False)


def rack(easel: Easel, place: Point, units: int, leds: str = "leds") -> None:
    """A cabinet with its top left corner at `place`."""
    with easel.at(place):
        height = units * UNIT + 26
        easel.box(0, 0, RACK_WIDTH, height, "#242c4c")
        easel.box(RACK_WIDTH - 3, 0, 3, height, "#487890", 0)
        easel.box(0, 0, RACK_WIDTH, 3, "#5888a0", 0)
        for y in range(18, 18 + units * UNIT, UNIT):
            easel.box(6, y, 60, UNIT - 2, easel.varied("#404c70", 0.3, GLASS), 0.6)
            pitch = easel.random.choice((3, 3, 10))
            for x in range(34, 62, pitch):
                easel.box(x, y + 3, pitch * 0.6, 7, "#1c2038", 0)
        easel.attach(leds, (11, 24))


def _leds(easel: Easel, rows: int, size: float) -> None:
    for row in range(rows):
        for column in range(3):
            led = rectangle(column * 7 * size, row * UNIT * size - 1, 3.4 * size, 2.6 * size)
            easel.fill(led, mix(easel.random.choice(LEDS), "#184050", 1.15 - size))


def _fan(easel: Easel, progress: float) -> None:
    easel.fill(ellipse(0, 0, 36), "#185058")
    for blade in range(5):
        with easel.at((0, 0), (blade + progress) * 72):
            easel.fill("M0,0 L-11,-31 Q2,-38 14,-29Z", "#101c34")
    for radius in (6, 21, 36):
        easel.stroke(ellipse(0, 0, radius), 2, "#34506c")


def _windows(easel: Easel) -> None:
    ground.band(easel, CEILING, 336, "#283454", "#486888")
    ground.band(easel, 336, FRONTAGE, "#386878", "#203850")
    with easel.wrapped(BAY):
        for y in range(-130, 320, 58):
            for x in range(0, BAY, 90):
                easel.stroke(rectangle(x, y, 90, 58), 1.2, NIGHT, 0.4)
                easel.fill(ellipse(x + 7, y + 7, 1.6), GLASS, 0.4)
        for x in (-14, 4):
            easel.box(x, 160, 10, 176, "#6090a8")
        easel.box(-44, 76, 88, 88, "#587898")
    room.glazing(easel, WINDOW, 3, "#304060")
    easel.attach("fan", (0, 120))


def _far_racks(easel: Easel) -> None:
    for slot in range(15):
        if slot % 5 == 4:
            continue
        with easel.at((slot * 48, 261), scale=0.66):
            rack(easel, (0, 0), 7, "far_leds")
    easel.wash(linear((0, 290), (0, 350), (0, COLD, 0), (1, COLD, 0.35)))


def _racks(easel: Easel) -> None:
    places = (30, 102, 174, 430, 502, 780, 852, 924)
    for x, host in zip(places, HOSTS, strict=True):
        easel.ground_shadow(x + RACK_WIDTH / 2, 377, 44)
        rack(easel, (x, 230), 8)
        notice(easel, host, (x + 35, 240), (48, 12), CARD)
    for x in (30, 102, 430, 780, 852):
        for color in SHEATHS[:3]:
            start, end = (easel.between(254, 320) for _ in range(2))
            cable(
                easel, f"M{x + 56},{start} C{x + 56},376 {x + 124},376 {x + 124},{end}", 1.6, color
            )
    easel.attach("alarm", (502, 217))


def _overhead(easel: Easel) -> None:
    with easel.wrapped(720):
        easel.box(-3, -84, 726, 44, linear((0, -84), (0, -40), (0, "#58789c"), (1, "#2c3858")), 0)
        for x in range(0, 720, 120):
            easel.box(x, -87, 6, 50, "#486488")
            easel.line((x + 60, CEILING), (x + 60, 26), 2, "#384868")
        for index in range(12):
            start, span = index * 60 + easel.between(-20, 20), easel.between(90, 200)
            sag = f"M{start},30 Q{start + span / 2},{easel.between(60, 140)} {start + span},30"
            cable(easel, sag, easel.between(2, 4), SHEATHS[index % 4])
        for index, color in enumerate(SHEATHS):
            run = [
                (x, 20 + 3 * math.sin(x * math.tau / 240 + index * 2)) for x in range(0, 721, 10)
            ]
            cable(easel, run, 4, color)
    easel.box(-3, 23, 726, 12, "#485c80")
    for x in range(4, 720, 18):
        easel.box(x, 27, 10, 4, NIGHT, 0)


def _raised_floor(easel: Easel) -> None:
    for number, slab in room.slabs(12):
        easel.fill(slab, easel.random.choice((GLASS, NIGHT)), easel.between(0, 0.1))
        easel.stroke(shifted(slab, (1, 1.2)), 0.8, GLASS, 0.16)
        easel.stroke(slab, 1.3, NIGHT, 0.55)
        if number % 3 == 0 and slab[0][1] in (room.COURSES[1], room.COURSES[-2]):
            far_left, far_right, near_right, near_left = np.array(slab)
            easel.glow((far_left + near_right) / 2, 70, COLD, 0.25, flatten=0.3, blend="SrcOver")
            fars, nears = (
                np.linspace(far_left, far_right, 11),
                np.linspace(near_left, near_right, 11),
            )
            for far, near in zip(fars[1:-1], nears[1:-1], strict=True):
                easel.line(far * 0.8 + near * 0.2, far * 0.2 + near * 0.8, 2, COLD, 0.35)
    ground.grit(easel, room.FLOOR, 700, (GLASS, NIGHT))
