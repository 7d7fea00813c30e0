"""The window wall, the suspended ceiling, two rows of cubicles and the carpet."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.signs import notice
from tools.art.scenery.workshop import Workshop, layer, paint
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import CARD, CEILING, GLASS
from tools.art.settings.office_block.staff import TRANCE
from tools.art.sheet import Reel

BAY = 600
WINDOW = Bounds(21, 48, BAY - 21, 288)
FAR = Grade((0.8, 0.9, 1), "#20305c", 0.45)
MIDDLE = Grade((0.85, 0.92, 1), "#1c2850", 0.36)
NOTES = ("#e8d070", "#e888a8", "#80d0c0", "#d8d8e8")
NAMES = ("foo", "bar", "baz", "temp", "temp2", "guest", "nobody", "anon", "new hire", "self")
CUBICLE = 150
LAMPLIGHT = "#ffc070"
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
    bounds = Bounds(-105, CEILING, 105, 108)
    lit, dead = (paint(partial(_tube, lit=on), bounds, "tube") for on in (True, False))
    workshop.glow("tube", Reel([lit]))
    workshop.glow("failing_tube", Reel([lit] * 14 + [dead, lit] + [dead] * 8, ticks=288))

    def row(
        name: str, top: float, foot: float, parallax: float, wash: Grade, *, near: bool
    ) -> Layer:
        bounds = Bounds(0, top - 42, CUBICLE * len(NAMES), foot + 6)
        draw = partial(_cubicles, top=top, foot=foot, near=near)
        return workshop.strip(name, draw, bounds, parallax, wash)

    tubes = [("tube", 160), ("failing_tube", 600), ("tube", 1040)]
    return [
        workshop.strip("windows", _windows, Bounds(0, CEILING, BAY, FRONTAGE), 0.5, FAR),
        row("far_row", 291, 345, 0.64, FAR, near=False),
        row("near_row", 318, 378, 0.82, MIDDLE, near=True),
        layer("tubes", tubes, 0.82, period=1320),
        room.floor(workshop, ("#28446c", "#305478"), _carpet),
    ]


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
        easel.block(cloth, easel.varied("#488c94" if index % 3 else "#a86878", 0.18))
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
            if near:
                easel.attach("spiral", (seat + 54, top))
                easel.spill((seat + 54, top), 44, TRANCE, 0.25)
            else:
                _desk_lamp(easel, seat + 50, top)


def _desk_lamp(easel: Easel, x: float, y: float) -> None:
    easel.stroke([(x + 12, y), (x + 18, y - 16), (x + 4, y - 28)], 2, NIGHT, closed=False)
    easel.spill((x, y), 56, LAMPLIGHT, 0.55)
    with easel.lit(), easel.at((x, y - 24), 14):
        easel.fill(
            "M-9,0 L9,0 18,26 -18,30Z",
            linear((0, 0), (0, 28), (0, LAMPLIGHT, 0.6), (1, LAMPLIGHT, 0)),
        )
        easel.block("M-10,1 Q0,-16 10,1Z", "#c07848")


def _tube(easel: Easel, lit: bool) -> None:
    if lit:
        shaft = linear((0, 62), (0, 108), (0, GLASS, 0.3), (1, GLASS, 0))
        easel.fill("M-70,62 L70,62 98,106 -98,106Z", shaft, blur=3)
    for x in (-52, 52):
        easel.line((x, CEILING), (x, 52), 1.4, "#182040")
    easel.block("M-68,50 L68,50 75,60 -75,60Z", "#384468")
    easel.box(-69, 60, 138, 4, "#e0f8ff" if lit else "#506080", 0)


def _carpet(easel: Easel) -> None:
    for parity, slab in room.slabs(12):
        easel.fill(slab, NIGHT if parity % 2 else "#58a0b0", easel.between(0.06, 0.14))
        easel.stroke(slab, 0.8, NIGHT, 0.25)
    ground.grit(easel, room.FLOOR, 2600, ("#68a8c0", NIGHT))
    for x in (240, 720):
        easel.glow((x, 452), 220, GLASS, 0.17, flatten=0.24, blend="SrcOver")
    for place in ground.scatter(easel, room.FLOOR._replace(top=396, bottom=440), 7):
        with easel.at(place, stretch=(1, 0.35)), easel.at((0, 0), easel.between(0, 180)):
            easel.fill(rectangle(-12, -9, 24, 18), CARD, 0.4)
