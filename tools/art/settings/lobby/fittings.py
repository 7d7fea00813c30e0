"""The way in, the reception desk, Dr. X's portraits, the directory and the lifts."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.cast.dr_x.portraits import portraits
from tools.art.ink.color import Color, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery import landmarks
from tools.art.scenery.easel import SCALE, Easel
from tools.art.scenery.signs import fitted, neon, notice, raised
from tools.art.scenery.workshop import Props, Workshop, animate
from tools.art.settings.lobby.hall import BRASS, CANDLELIGHT, MARBLE, chandeliers, veins
from tools.art.settings.office_block import room, staff
from tools.art.settings.office_block.room import ALARM, BASE, CARD, CEILING, GLASS, display
from tools.art.settings.office_block.storm import VENOM
from tools.art.sheet import Reel

MALACHITE = "#1c6c5c"
PORPHYRY = "#782840"
AMBER = "#ffc070"
POOL = "#58c0e0"
STONE = Tone("#c8b8d0", "#806c9c", "#f0e8f0")
WALNUT = Tone("#583440", "#382030", "#986050")


def layers(workshop: Workshop) -> list[Layer]:
    staff.add_loops(workshop)
    workshop.loop(
        "spinner", Reel(animate(_spinner, Bounds(-21, -21, 21, 21), 8), ticks=64), bright=True
    )
    workshop.loop(
        "fountain", Reel(animate(_water, Bounds(-102, -6, 102, 150), 6), ticks=30), bright=True
    )
    return room.fittings(workshop, PROPS, chandeliers(workshop), _lifts, gloss=0.55)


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
    easel.spill((0, 250), 130, ALARM, 0.5)
    display(easel, "LOCKDOWN", (0, 180), (160, 34), "#ff6870")
    room.alarm(easel, (0, 122))


def _reception(easel: Easel) -> None:
    _marble(easel, 190, 110, MALACHITE)
    easel.shine((0, 165), 420, VENOM, strength=0.6)
    with easel.lit():
        neon(easel, fitted("X-CORP", (0, 160), 52, 260), "#58d868")
    raised(easel, fitted("Move fast and take things", (0, 204), 16, 280, "reading"), "#f0d098")
    for x in (-90, 70):
        easel.attach("typist", (x, 316))
    easel.box(-160, 322, 320, BASE - 322, WALNUT.base)
    for x in range(-156, 156, 8):
        easel.box(x, 324, 5, 52, easel.varied(WALNUT.light, 0.3), 0.5)
    easel.box(-160, 378, 320, BASE - 378, BRASS)
    easel.shape(rounded(-168, 313, 336, 10), STONE, 3, 0.6)
    easel.spill((0, 326), 210, AMBER, 0.8, flatten=0.3)
    with easel.lit():
        easel.line((-158, 325), (158, 325), 1.4, "#e8a050")
    raised(easel, fitted("FRONT END", (0, 349), 20, 126), BRASS)
    notice(easel, "Sign in with\nany password", (-10, 298), (72, 30), CARD)
    easel.block("M128,314 Q128,302 138,302 Q148,302 148,314Z", BRASS)


def _portrait(easel: Easel) -> None:
    easel.box(-39, -44, 78, 88, BRASS)
    canvas = rectangle(-34, -39, 68, 78)
    easel.block(canvas, easel.varied("#508870", 0.35))
    with easel.inside(canvas):
        portraits("grin")["portrait"].paste(easel, (2, 6), 1 / SCALE)


def _gallery(easel: Easel) -> None:
    _marble(easel, 150, 138, PORPHYRY)
    raised(easel, fitted("EMPLOYEE OF THE MONTH", (0, 170), 20, 250), "#f0c880")
    for x, month in ((-88, "Month 0"), (0, "Month 1"), (88, "Month n")):
        with easel.at((x, 240)):
            _portrait(easel)
        notice(easel, month, (x, 300), (52, 15), BRASS)
        room.downlight(easel, (x, 192), CANDLELIGHT, 130)
    easel.spill((0, 168), 170, AMBER, 0.6, flatten=0.25)


def _directory(easel: Easel) -> None:
    _marble(easel, 72, 170, MALACHITE)
    floors = "ls /\n3 Back end\n2 Middleware\n1 Human cache\n0 You are here\n-1 Underflow"
    notice(easel, floors, (0, 250), (106, 118), room.DISPLAY, "#e8c888")
    room.downlight(easel, (0, 184), CANDLELIGHT)


def _waiting(easel: Easel) -> None:
    _marble(easel, 120, 176, MALACHITE)
    display(easel, "NOW SERVING\nNaN", (-24, 226), (124, 48), AMBER)
    easel.block(ellipse(74, 226, 25), room.DISPLAY)
    easel.attach("spinner", (74, 226))
    raised(easel, fitted("Busy-waiting area", (0, 282), 15, 130, "reading"), BRASS)
    easel.shine((0, 250), 300, AMBER, strength=0.5)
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
    easel.shine((0, 310), 280, POOL, strength=0.8)
    with easel.lit(), easel.at((0, 198), stretch=(3, 3)):
        landmarks.tower_sign(easel, "#e0a858")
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


def _pilaster(easel: Easel, x: float) -> None:
    easel.box(x - 26, CEILING, 52, BASE - 14 - CEILING, "#18403c")
    for flute in range(-18, 19, 9):
        easel.line((x + flute, CEILING), (x + flute, BASE - 16), 1.6, BRASS)
    room.downlight(easel, (x, 150), CANDLELIGHT, 210)


def _lifts(easel: Easel) -> None:
    with easel.at((80, 0)):
        _marble(easel, 400, CEILING, MALACHITE)
    for x in (-256, 350):
        _pilaster(easel, x)
    # Off centre, to keep clear of the level's locked door.
    with easel.at((40, 0)):
        with easel.lit():
            neon(easel, fitted("THE CALL STACK", (0, 140), 30, 400), "#e8a850")
        easel.shine((0, 140), 480, CANDLELIGHT, strength=0.7)
        for x, word in ((-165, "PUSH"), (0, "POP"), (165, "OVERFLOW")):
            easel.box(x - 62, 200, 124, BASE - 200, BRASS)
            for left in (x - 54, x):
                stops = ((0, "#50303c"), (0.6, "#a87858"), (1, "#603c40"))
                easel.box(left, 208, 54, BASE - 208, linear((left, 0), (left + 54, 0), *stops))
            with easel.at((x, 270), stretch=(2.6, 2.6)):
                landmarks.tower_sign(easel, "#40242c")
            room.downlight(easel, (x, 208), CANDLELIGHT, 130)
            display(easel, word, (x, 178), (92, 22), "#ff6870" if x > 0 else AMBER)
        for x in (-82, 82):
            easel.box(x - 6, 280, 12, 26, BRASS)
        room.alarm(easel, (250, 180))
        notice(easel, "Out of order\n(execution)", (165, 300), (80, 32), CARD)


# They stand between the lifts of Story's level.
PROPS: Props = {
    "entrance": (_entrance, (130,)),
    "reception": (_reception, (870,)),
    "waiting": (_waiting, (1410,)),
    "fountain_basin": (_fountain, (1845,)),
    "gallery": (_gallery, (2265, 3130)),
    "directory": (_directory, (2555, 3560)),
}
