"""The window wall, the suspended ceiling, two rows of cubicles and the carpet."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.lamplight import FEET, Beam, pool
from tools.art.scenery.signs import notice
from tools.art.scenery.workshop import Workshop, layer, paint
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import CARD, CEILING, GLASS
from tools.art.settings.office_block.staff import TRANCE
from tools.art.sheet import Reel

BAY = 600
WINDOW = Bounds(21, 48, BAY - 21, 288)
FAR = Grade((0.6, 0.7, 0.8), "#142448", 0.35)
MIDDLE = Grade((0.8, 0.8, 0.85), "#141c38", 0.25)
FLUORESCENT = "#b0f8b8"
TUBES, TUBE_HEIGHT = (210, 690), 136
"""They repeat with the carpet, which has their light painted in."""
NOTES = ("#e8d070", "#e888a8", "#80d0c0", "#d8d8e8")
NAMES = ("foo", "bar", "baz", "temp", "temp2", "guest", "nobody", "anon", "new hire", "self")
CUBICLE = 150
LAMPLIGHT = "#ffa848"
EMBER = "#ff6828"
"""Lamplight on green cloth, redder so that it does not turn olive."""
MONITOR, MONITOR_SEAMS = room.monitor_back(330)
CLUTTER = (
    "M26,0 Q28,-14 46,-15 L64,-15 64,-20 54,-20 Q44,-29 54,-39 L88,-39 Q98,-29 88,-20 L78,-20"
    " 78,-15 96,-15 Q114,-14 116,0Z",
    MONITOR,
    "M470,0 L470,-18 492,-18 492,-14 Q503,-13 500,-4 L492,0Z",
    "M700,0 Q690,-20 668,-26 Q696,-28 708,-10 Q704,-30 716,-41 Q724,-24 718,-8 Q736,-30 760,-26"
    " Q736,-18 728,0Z",
)
SEAMS = ("M56,-30 Q71,-26 86,-30", "M36,0 Q38,-8 50,-8 L92,-8 Q104,-8 106,0", *MONITOR_SEAMS)


def layers(workshop: Workshop) -> list[Layer]:
    def row(
        name: str, top: float, foot: float, parallax: float, wash: Grade, *, near: bool
    ) -> Layer:
        bounds = Bounds(0, top - 57, CUBICLE * len(NAMES), foot + 6)
        draw = partial(_cubicles, top=top, foot=foot, near=near)
        return workshop.strip(name, draw, bounds, parallax, wash)

    return [
        workshop.strip("windows", _windows, Bounds(0, CEILING, BAY, FRONTAGE), 0.5, FAR),
        row("far_row", 291, 345, 0.64, FAR, near=False),
        row("near_row", 318, 378, 0.82, MIDDLE, near=True),
        room.floor(workshop, ("#243848", "#304c58"), _carpet),
    ]


def tubes(workshop: Workshop) -> Layer:
    dead = paint(_dead_half, Bounds(0, -6, 72, 6), "dead_half")
    alive = paint(partial(_dead_half, alpha=0.15), Bounds(0, -6, 72, 6), "dead_half")
    workshop.veil("dead_half", Reel([alive] * 14 + [dead, alive] + [dead] * 8, ticks=288))
    bounds = Bounds(-96, CEILING, 96, TUBE_HEIGHT + 24)
    workshop.piece("tube", partial(_tube, failing=False), bounds)
    workshop.piece("failing_tube", partial(_tube, failing=True), bounds)
    spots = zip(("failing_tube", "tube"), TUBES, strict=True)
    return layer("tubes", spots, period=room.FLOOR.right)


def clutter(workshop: Workshop) -> Layer:
    """The tops of a chair, a monitor, a mug and a plant, along the bottom of the screen."""
    return room.silhouettes(workshop, CLUTTER, 1080, "#38789c", SEAMS)


def sticky_notes(easel: Easel, area: Bounds, count: int, size: float = 9) -> None:
    for place in ground.scatter(easel, area, count):
        with easel.at(place, easel.between(-14, 14)):
            easel.box(-size / 2, -size / 2, size, size, easel.random.choice(NOTES), 0.5)
            for y in (-0.15, 0.15):
                easel.line((-size * 0.3, y * size), (size * easel.between(0, 0.3), y * size), 0.6)


def _windows(easel: Easel) -> None:
    ground.band(easel, CEILING, 36, "#2c3458", "#606c94")
    ground.band(easel, 36, 330, "#586890", "#485880")
    ground.band(easel, 330, FRONTAGE, "#283858", "#304868")
    with easel.wrapped(BAY):
        for top, bottom in ((-150, -96), (-96, -52), (-52, -16), (-16, 12), (12, 34)):
            for x in range(0, BAY, 100):
                far, near = x + bottom * 0.5, x + top * 0.5
                tile = [(near, top), (near + 100, top), (far + 100, bottom), (far, bottom)]
                easel.fill(
                    tile, NIGHT, 0.8 if easel.random.random() < 0.07 else easel.between(0, 0.2)
                )
                easel.stroke(tile, 1.4, GLASS, 0.25)
    room.glazing(easel, WINDOW, 4, "#384468")
    pane = (WINDOW.right - WINDOW.left) / 4
    for index, slats in enumerate((3, 11, 2, 6)):
        left = WINDOW.left + index * pane + 4
        for slat in range(slats):
            with easel.at((left, 46 + slat * 6), slat * 0.45 * (index == 1)):
                easel.box(0, 0, pane - 8, 4, "#8c9cbc", 0.5)
        easel.line((left + 10, 48), (left + 10, 110 + slats * 6), 0.8, GLASS, 0.6)


def _cubicles(easel: Easel, top: float, foot: float, near: bool) -> None:
    for index, name in enumerate(NAMES):
        x = index * CUBICLE
        cloth = rectangle(x, top, CUBICLE, foot - top)
        easel.fill(rectangle(x, foot, CUBICLE, 6), NIGHT, 0.5)
        easel.block(cloth, easel.varied("#408878" if index % 3 else "#b06858", 0.18))
        easel.fill(cloth, linear((0, top), (0, foot), (0, NIGHT, 0), (1, NIGHT, 0.45)))
        ground.grit(easel, Bounds(x, top + 4, x + CUBICLE - 3, foot), 110, (GLASS, NIGHT))
        easel.box(x, top, CUBICLE, 4, "#98a8c8", 0.7)
        easel.box(x, top, 5, foot - top, "#7888ac", 0.7)
        if near:
            notice(easel, name, (x + 36, top + 18), (42, 14), CARD)
            sticky_notes(easel, Bounds(x + 76, top + 14, x + 136, top + 38), index % 4 + 1)
        if (index + near) % 3 == 2:
            for sheet in range(easel.random.randrange(5, 11)):
                easel.box(x + 40 + easel.between(-3, 3), top - 3 - sheet * 3, 34, 3, CARD, 0.5)
            easel.box(x + 100, top - 11, 12, 11, "#c07858")
            easel.block(ellipse(x + 106, top - 21, 5.5, 11), "#48a070")
        else:
            seat = x + easel.between(36, 56)
            easel.attach("typist", (seat, top))
            if near and index % 2:
                easel.attach("spiral", (seat + 54, top))
                easel.spill((seat + 54, top), 70, TRANCE, 0.5)
            else:
                _desk_lamp(easel, seat + 50, top)


def _desk_lamp(easel: Easel, x: float, y: float) -> None:
    easel.stroke([(x + 12, y), (x + 18, y - 16), (x + 4, y - 28)], 2, NIGHT, closed=False)
    easel.spill((x - 6, y), 96, EMBER, 1, flatten=0.7)
    with easel.lit(), easel.at((x, y - 24), 14):
        easel.fill(
            "M-9,0 L9,0 18,26 -18,30Z",
            linear((0, 0), (0, 28), (0, LAMPLIGHT, 0.6), (1, LAMPLIGHT, 0)),
        )
        easel.block("M-10,1 Q0,-16 10,1Z", "#a05830")
        easel.fill(ellipse(0, 2, 8, 2.4), mix(LAMPLIGHT, WHITE, 0.6))


def _tube(easel: Easel, failing: bool) -> None:
    for x in (-52, 52):
        easel.line((x, CEILING), (x, TUBE_HEIGHT - 10), 1.4, "#182040")
    with easel.at((0, TUBE_HEIGHT)):
        easel.block("M-66,-14 L66,-14 75,-2 -75,-2Z", "#384468")
        with easel.lit():
            easel.box(-69, -2, 138, 5, mix(FLUORESCENT, WHITE, 0.7), 0)
        beam = Beam(FLUORESCENT, 270, 126, 0.36 if failing else 0.6, mouth=64)
        easel.shine((0, 2), 480, FLUORESCENT, beam, strength=0.9, flicker=0.3 * failing)
        if failing:
            easel.attach("dead_half", (0, 0))


def _dead_half(easel: Easel, alpha: float = 0.85) -> None:
    easel.fill(rectangle(1, -2, 68, 5), "#507880", alpha)


def _carpet(easel: Easel) -> None:
    for parity, slab in room.slabs(12):
        easel.fill(slab, NIGHT if parity % 2 else "#80a8a0", easel.between(0.06, 0.14))
        # Carpet tiles are laid with their ribs turned each way in turn.
        first, second, third, fourth = np.roll(np.array(slab), parity % 2, axis=0)
        ribs = 6 if parity % 2 else 12
        for ends in zip(
            np.linspace(first, second, ribs), np.linspace(fourth, third, ribs), strict=True
        ):
            easel.line(*ends, 1.1, NIGHT, 0.22)
        easel.stroke(slab, 0.8, NIGHT, 0.25)
    ground.grit(easel, room.FLOOR, 2600, ("#98c0b8", NIGHT))
    for x, strength in zip(TUBES, (0.7, 1), strict=True):
        pool(easel, x, FLUORESCENT, 250, 0.8 * strength)
        with easel.lit():
            easel.glow((x, FEET - 20), 190, FLUORESCENT, 0.25 * strength, flatten=0.26)
    for x in (450, 930):
        easel.spill((x, FRONTAGE + 14), 210, EMBER, 0.8, flatten=0.28)
    for place in ground.scatter(easel, room.FLOOR._replace(top=396, bottom=440), 7):
        with easel.at(place, stretch=(1, 0.35)), easel.at((0, 0), easel.between(0, 180)):
            easel.fill(rectangle(-12, -9, 24, 18), CARD, 0.4)
