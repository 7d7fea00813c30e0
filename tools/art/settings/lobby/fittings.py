"""The way in, the reception desk, Dr. X's portraits, the directory and the lifts."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.cast.dr_x.portraits import portraits
from tools.art.ink.color import Color, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery import landmarks
from tools.art.scenery.easel import SCALE, Easel, Grade
from tools.art.scenery.signs import fitted, neon, notice, raised
from tools.art.scenery.workshop import Props, Workshop, animate
from tools.art.settings.lobby.hall import BRASS, MARBLE, veins
from tools.art.settings.office_block import room, staff
from tools.art.settings.office_block.room import ALARM, BASE, CARD, CEILING, GLASS, display
from tools.art.settings.office_block.storm import VENOM
from tools.art.sheet import Reel

NEAR = Grade((0.92, 0.82, 0.92), "#2a1e48", 0.26)
MALACHITE = "#245450"
AMBER = "#ffc070"
POOL = "#58c0e0"
STONE = Tone("#c8b8d0", "#806c9c", "#f0e8f0")
WALNUT = Tone("#583440", "#382030", "#986050")


def layers(workshop: Workshop) -> list[Layer]:
    staff.add_loops(workshop)
    workshop.loop("spinner", Reel(animate(_spinner, Bounds(-21, -21, 21, 21), 8), ticks=64))
    workshop.loop("fountain", Reel(animate(_water, Bounds(-102, -6, 102, 150), 6), ticks=30))
    return room.fittings(workshop, PROPS, _lifts, NEAR, shine=0.4)


def _marble(easel: Easel, reach: float, top: float, color: Color = MARBLE) -> None:
    room.panel(easel, reach, top, color)
    veins(easel, rectangle(-reach, top, 2 * reach, BASE - 14 - top), int(reach))
    easel.stroke(rectangle(14 - reach, top + 12, 2 * reach - 26, BASE - top - 36), 1.4, BRASS)
    easel.box(-reach - 5, top - 6, 2 * reach + 10, 8, BRASS)


def _entrance(easel: Easel) -> None:
    _marble(easel, 130, 140)
    easel.box(-98, 208, 196, BASE - 208, BRASS)
    easel.box(
        -92, 214, 184, BASE - 214, linear((0, 300), (0, BASE), (0, "#243c70"), (1, "#5888b0"))
    )
    for x in (-50, -2, 46):
        easel.box(x, 214, 4, BASE - 214, BRASS)
    for y in range(214, 334, 10):
        easel.box(-92, y, 184, 10, easel.varied("#70749c", 0.12), 0.8)
    notice(easel, "All ports\nclosed", (0, 272), (104, 52), "#d8b060")
    display(easel, "LOCKDOWN", (0, 180), (160, 34), "#ff6870")
    easel.attach("alarm", (0, 122))


def _reception(easel: Easel) -> None:
    _marble(easel, 190, 110, MALACHITE)
    easel.spill((0, 165), 190, VENOM, 0.2)
    with easel.lit():
        neon(easel, fitted("X-CORP", (0, 160), 52, 260), "#58d868")
        raised(easel, fitted("Move fast and take things", (0, 204), 16, 280, "reading"), "#d0b078")
    for x in (-90, 70):
        easel.attach("typist", (x, 316))
    easel.box(-160, 322, 320, BASE - 322, WALNUT.base)
    for x in range(-156, 156, 8):
        easel.box(x, 324, 5, 52, easel.varied(WALNUT.light, 0.3), 0.5)
    easel.box(-160, 378, 320, BASE - 378, BRASS)
    easel.shape(rounded(-168, 313, 336, 10), STONE, 3, 0.6)
    easel.spill((0, 330), 150, AMBER, 0.3)
    display(easel, "FRONT END", (0, 349), (136, 28), AMBER)
    notice(easel, "Sign in with\nany password", (-10, 298), (72, 30), CARD)
    easel.block("M128,314 Q128,302 138,302 Q148,302 148,314Z", BRASS)


def _portrait(easel: Easel) -> None:
    easel.box(-39, -44, 78, 88, BRASS)
    canvas = rectangle(-34, -39, 68, 78)
    easel.block(canvas, easel.varied("#508870", 0.35))
    with easel.inside(canvas):
        portraits("grin")["portrait"].paste(easel, (2, 6), 1 / SCALE)


def _gallery(easel: Easel) -> None:
    _marble(easel, 150, 138)
    raised(easel, fitted("EMPLOYEE OF THE MONTH", (0, 170), 20, 250), "#f0c880")
    for x, month in ((-88, "Month 0"), (0, "Month 1"), (88, "Month n")):
        with easel.at((x, 240)):
            _portrait(easel)
        notice(easel, month, (x, 300), (52, 15), BRASS)
        easel.spill((x, 212), 60, AMBER, 0.25)


def _directory(easel: Easel) -> None:
    _marble(easel, 72, 170, MALACHITE)
    floors = "ls /\n3 Back end\n2 Middleware\n1 Human cache\n0 You are here\n-1 Underflow"
    with easel.lit():
        notice(easel, floors, (0, 250), (106, 118), room.DISPLAY, "#c8a868")


def _waiting(easel: Easel) -> None:
    _marble(easel, 120, 176)
    display(easel, "NOW SERVING\nNaN", (-24, 226), (124, 48), AMBER)
    easel.block(ellipse(74, 226, 25), room.DISPLAY)
    easel.attach("spinner", (74, 226))
    notice(easel, "Busy-waiting area", (0, 282), (130, 20), CARD)
    for x in (-96, -32, 32):
        easel.block(f"M{x},360 L{x},322 Q{x + 32},310 {x + 64},322 L{x + 64},360Z", "#803450")
        easel.box(x, 356, 64, 20, "#984058")
        for across in (18, 46):
            easel.fill(ellipse(x + across, 336, 2), "#48203c")
    for x in (-106, 92):
        easel.box(x, 342, 14, 46, "#70304c")


def _fountain(easel: Easel) -> None:
    easel.ground_shadow(0, BASE, 124)
    stem = (
        "M-7,226 L7,226 6,268 Q22,284 8,318 Q8,346 30,360 L-30,360 Q-8,346 -8,318 Q-22,284 -6,268Z"
    )
    easel.shape(stem, STONE, 6, 0.7)
    for y, reach in ((296, 72), (240, 40)):
        with easel.at((0, y)):
            bowl = f"M{-reach},0 L{reach},0 Q{reach},20 0,22 Q{-reach},20 {-reach},0Z"
            with easel.inside(easel.shape(bowl, STONE, 7, 0.7)):
                for x in range(6 - reach, reach, 12):
                    easel.brush([(x, 2), (x * 0.7, 22)], 1.6, STONE.shadow)
            easel.block(ellipse(0, -2, reach - 2, 4), POOL)
        easel.box(-reach - 2, y - 2, 2 * reach + 4, 4, BRASS)
    easel.block(ellipse(0, 357, 114, 7), POOL)
    easel.spill((0, 340), 130, POOL, 0.4)
    with easel.at((0, 198), stretch=(3, 3)):
        landmarks.tower_sign(easel, "#f0c880")
    easel.box(-116, 360, 232, 30, MALACHITE)
    easel.box(-120, 357, 240, 5, BRASS)
    raised(easel, fitted("THE WATERFALL MODEL", (0, 376), 13, 200), BRASS)
    easel.attach("fountain", (0, 240))


def _water(easel: Easel, progress: float) -> None:
    for side in (-1, 1):
        for start, top, drop in ((40, 0, 54), (72, 56, 60)):
            for step in range(12):
                age, throw = (step % 4 + progress + step // 4 / 3) / 4 % 1, 8 + step // 4 * 6
                ends = (age, min(1, age + 0.25))
                run = [(side * (start + throw * at), top + drop * at**2) for at in ends]
                easel.brush(run, 3, GLASS, 0.55)


def _spinner(easel: Easel, progress: float) -> None:
    for dot in range(8):
        x, y = (14 * turn(dot * math.tau / 8) for turn in (math.cos, math.sin))
        easel.fill(ellipse(x, y, 3.4), AMBER, 0.15 + 0.85 * ((dot / 8 - progress) % 1))


def _lifts(easel: Easel) -> None:
    with easel.at((80, 0)):
        _marble(easel, 400, CEILING, MALACHITE)
    # Off centre, to keep clear of the level's locked door.
    with easel.at((40, 0)):
        with easel.lit():
            neon(easel, fitted("THE CALL STACK", (0, 120), 34, 400), "#e8a850")
        for x, word in ((-165, "PUSH"), (0, "POP"), (165, "OVERFLOW")):
            easel.box(x - 62, 200, 124, BASE - 200, BRASS)
            for left in (x - 54, x):
                stops = ((0, "#5c5078"), (0.6, "#9888a8"), (1, "#6c6088"))
                easel.box(left, 208, 54, BASE - 208, linear((left, 0), (left + 54, 0), *stops))
            with easel.at((x, 270), stretch=(2.6, 2.6)):
                landmarks.tower_sign(easel, "#584868")
            display(easel, word, (x, 178), (92, 22), "#ff6870" if x > 0 else AMBER)
        for x in (-82, 82):
            easel.box(x - 6, 280, 12, 26, BRASS)
            easel.spill((x, 178), 110, ALARM, 0.3)
            easel.attach("alarm", (x, 176))
        notice(easel, "Out of order\n(execution)", (165, 326), (80, 32), CARD)


PROPS: Props = {
    "entrance": (_entrance, (170,)),
    "reception": (_reception, (1020,)),
    "directory": (_directory, (1340, 3400)),
    "fountain_basin": (_fountain, (1700,)),
    "gallery": (_gallery, (2130,)),
    "waiting": (_waiting, (2660,)),
}
