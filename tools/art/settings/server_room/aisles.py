"""The high windows, two rows of racks, the cables overhead and the raised floor."""

import math
from functools import partial

import numpy as np
from msgspec.structs import replace

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix, radial
from tools.art.ink.geometry import Outline, Point, ellipse, rectangle, shifted
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.lamplight import Beam, Halo, pool, streak
from tools.art.scenery.signs import notice
from tools.art.scenery.workshop import Props, Workshop, animate, blinking, layer
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import CARD, CEILING, GLASS
from tools.art.sheet import Reel

BAY = 540
WINDOW = Bounds(60, 36, BAY - 60, 258)
FAR = Grade((0.7, 0.8, 0.9), "#101838", 0.35)
COLD = "#38e0e0"
HOT = "#e048c0"
CHILL = "#3888f8"
LAMP_HEIGHT = 150
WORK_LAMPS = ((600, COLD, 1), (120, HOT, 0.7))
"""Each one's x, colour and power. They repeat with the floor, which has them painted in."""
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
    workshop.loop("fan", Reel(animate(_fan, Bounds(-39, -39, 39, 39), 6), ticks=24), bright=True)
    windows = workshop.strip("windows", _windows, Bounds(0, CEILING, BAY, FRONTAGE), 0.45, FAR)
    return [
        # From the end, so that a window frames the tower in the arena of any level.
        replace(windows, anchor="end"),
        workshop.strip("far_racks", _far_racks, Bounds(0, 240, 720, 360), 0.6, FAR),
        workshop.strip("racks", _racks, Bounds(0, 186, 1200, 384), 0.8),
        workshop.strip("overhead", _overhead, Bounds(0, CEILING, 720, 102), 0.9),
        room.floor(workshop, ("#242c40", "#384050"), _raised_floor),
    ]


def work_lamps(workshop: Workshop) -> Layer:
    lamps: Props = {
        f"work_lamp_{x}": (partial(_work_lamp, color=color, power=power), (x,))
        for x, color, power in WORK_LAMPS
    }
    spots = workshop.props(lamps, Bounds(-60, CEILING, 60, LAMP_HEIGHT + 30))
    return layer("work_lamps", spots, period=room.FLOOR.right)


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
            with easel.lit():
                easel.fill(led, mix(easel.random.choice(LEDS), "#184050", 1.05 - size))


def _fan(easel: Easel, progress: float) -> None:
    easel.fill(ellipse(0, 0, 36), radial((0, 0), 36, (0, "#ffa0e0"), (0.5, HOT), (1, "#582070")))
    for blade in range(5):
        with easel.at((0, 0), (blade + progress) * 72):
            easel.fill("M0,0 L-11,-31 Q2,-38 14,-29Z", "#100c28")
    for radius in (6, 21, 36):
        easel.stroke(ellipse(0, 0, radius), 2, "#2c2450")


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
        easel.box(-44, 126, 88, 88, "#587898")
        easel.spill((0, 170), 150, HOT, 0.9)
    with easel.lit():
        chill = linear((0, 264), (0, FRONTAGE), (0, CHILL, 0), (0.7, CHILL, 0.45), (1, CHILL, 0.1))
        easel.fill(rectangle(0, 264, BAY, FRONTAGE), chill)
    room.glazing(easel, WINDOW, 3, "#304060")
    easel.attach("fan", (0, 170))


def _far_racks(easel: Easel) -> None:
    for slot in range(15):
        if slot % 5 == 4:
            continue
        with easel.at((slot * 48, 261), scale=0.66):
            rack(easel, (0, 0), 7, "far_leds")
    with easel.lit():
        easel.wash(linear((0, 280), (0, 352), (0, CHILL, 0), (1, CHILL, 0.3)))


def _racks(easel: Easel) -> None:
    places = (30, 102, 174, 430, 502, 780, 852, 924)
    for x, host in zip(places, HOSTS, strict=True):
        easel.ground_shadow(x + RACK_WIDTH / 2, 377, 44)
        rack(easel, (x, 230), 8)
        notice(easel, host, (x + 35, 240), (48, 12), NIGHT, CARD)
    for x in (30, 102, 430, 780, 852):
        for color in SHEATHS[:3]:
            start, end = (easel.between(254, 320) for _ in range(2))
            cable(
                easel, f"M{x + 56},{start} C{x + 56},376 {x + 124},376 {x + 124},{end}", 1.6, color
            )
    for left, right, color in ((30, 246, COLD), (430, 574, HOT), (780, 996, COLD)):
        easel.spill(((left + right) / 2, 232), 150, color, 0.6, flatten=0.7)
        with easel.lit():
            easel.line((left + 4, 230), (right - 4, 230), 2.4, mix(color, WHITE, 0.3))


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
    with easel.wrapped(720):
        for x, color in ((180, COLD), (540, HOT)):
            easel.spill((x, 80), 240, color, 0.45, flatten=0.35)
    easel.box(-3, 23, 726, 12, "#485c80")
    for x in range(4, 720, 18):
        easel.box(x, 27, 10, 4, NIGHT, 0)


def _work_lamp(easel: Easel, color: Color, power: float) -> None:
    cable(easel, [(0, CEILING), (0, LAMP_HEIGHT - 20)], 2, "#384868")
    with easel.at((0, LAMP_HEIGHT)):
        easel.block("M-7,-30 L7,-30 9,-20 Q30,-16 34,-2 L-34,-2 Q-30,-16 -9,-20Z", "#405878")
        with easel.lit():
            easel.fill(ellipse(0, -1, 30, 4), mix(color, WHITE, 0.8))
        beam = Beam(color, 3 * round(96 * power), 3 * round(36 * power), 0.65, mouth=28)
        easel.shine((0, 0), 500, color, beam, Halo(color, 54, 0.7, flare=True), strength=power)


def _raised_floor(easel: Easel) -> None:
    for number, slab in room.slabs(12):
        easel.fill(slab, easel.random.choice((GLASS, NIGHT)), easel.between(0, 0.1))
        easel.stroke(shifted(slab, (1, 1.2)), 0.8, GLASS, 0.16)
        easel.stroke(slab, 1.3, NIGHT, 0.55)
        if number % 3 == 0 and slab[0][1] == room.COURSES[1]:
            far_left, far_right, near_right, near_left = np.array(slab)
            easel.spill((far_left + near_right) / 2, 90, COLD, 0.6, flatten=0.3)
            fars, nears = (
                np.linspace(far_left, far_right, 11),
                np.linspace(near_left, near_right, 11),
            )
            with easel.lit():
                for far, near in zip(fars[1:-1], nears[1:-1], strict=True):
                    easel.line(far * 0.8 + near * 0.2, far * 0.2 + near * 0.8, 2, COLD, 0.5)
    ground.grit(easel, room.FLOOR, 700, (GLASS, NIGHT))
    for x, color, strength in WORK_LAMPS:
        pool(easel, x, color, 290, strength)
        with easel.lit():
            streak(easel, x, (FRONTAGE, 570), 40, color, 0.42 * strength, ripple=0)
