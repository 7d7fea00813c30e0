"""Whiteboards, the coffee point, a meeting that never ends, and the way to the servers."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted, notice
from tools.art.scenery.workshop import Props, Workshop, animate
from tools.art.settings.cubicles.open_plan import FLUORESCENT, LAMPLIGHT, sticky_notes, tubes
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import BASE, CARD, CEILING, GLASS, display
from tools.art.settings.office_block.staff import SHADOW, TRANCE
from tools.art.sheet import Reel

PLASTER = "#486870"
METAL = "#8490b4"
RED_PEN = "#a01038"
BLUE_PEN = "#2848a8"


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("clock", Reel(animate(_hands, Bounds(-21, -21, 21, 21), 24), ticks=144))
    workshop.loop("steam", Reel(animate(_steam, Bounds(-12, -42, 12, 3), 8), ticks=64))
    return room.fittings(workshop, PROPS, tubes(workshop), _last_wall, gloss=0)


def _hands(easel: Easel, progress: float) -> None:
    with easel.at((0, 0), -360 * progress):
        easel.line((0, 3), (0, -17), 1.8)
    easel.line((0, 0), (6, 9), 2.6)


def _steam(easel: Easel, progress: float) -> None:
    wisp = [(5 * math.sin(y / 7 - progress * math.tau) * y / 36, -y) for y in range(0, 39, 3)]
    easel.brush(wisp, 3.4, GLASS, 0.4)


def _whiteboard(easel: Easel, title: str) -> None:
    easel.ground_shadow(0, BASE, 104)
    for x in (-88, 88):
        easel.box(x - 2, 300, 4, 84, METAL)
        easel.box(x - 16, 381, 32, 4, METAL)
        for wheel in (-13, 13):
            easel.block(ellipse(x + wheel, 387, 3.4), SHADOW)
    easel.box(-104, 194, 208, 124, METAL)
    easel.box(-100, 198, 200, 114, linear((0, 198), (0, 312), (0, "#d0d8d8"), (1, "#7890a0")))
    easel.spill((0, 210), 170, CARD, 0.5)
    easel.fill(fitted(title, (0, 212), 15, 184), BLUE_PEN)


def _kanban(easel: Easel) -> None:
    _whiteboard(easel, "TO DO      DOING      DONE")
    for x in (-32, 36):
        easel.line((x, 204), (x + 1, 306), 1.2, BLUE_PEN)
    sticky_notes(easel, Bounds(-92, 230, -42, 316), 40, 12)
    sticky_notes(easel, Bounds(-8, 236, 12, 250), 1, 12)
    for x, y in ((70, 224), (76, 244), (100, 254)):
        easel.line((100, 224), (x, y), 0.6, NIGHT, 0.6)
    for web in ("M90,224 Q94,229 92,231 Q98,230 100,235", "M78,224 Q85,232 82,239 Q95,238 100,246"):
        easel.stroke(web, 0.6, NIGHT, 0.6, closed=False)


def _plan(easel: Easel) -> None:
    _whiteboard(easel, "SYSTEM ARCHITECTURE")
    for x, words in ((-66, "Steal\ndisk"), (0, "???"), (66, "Rule\nworld")):
        easel.stroke(rectangle(x - 23, 232, 46, 36), 1.5, BLUE_PEN)
        easel.fill(fitted(words, (x, 250), 13, 40, "reading"), NIGHT)
    for x in (-41, 25):
        with easel.at((x, 250)):
            easel.stroke("M0,0 L15,0 10,-4 15,0 10,4", 1.6, RED_PEN, closed=False)
    easel.stroke(
        "M66,270 C50,296 -50,296 -66,272 L-66,280 -66,272 -58,275", 1.6, RED_PEN, closed=False
    )
    easel.fill(fitted("DO NOT ERASE", (0, 301), 11, 120), RED_PEN)


def _pillar(easel: Easel, words: str) -> None:
    room.panel(easel, 52, CEILING, PLASTER)
    easel.block(ellipse(0, 150, 25), SHADOW)
    easel.block(ellipse(0, 150, 21), "#d0dcec")
    for hour in range(12):
        with easel.at((0, 150), hour * 30):
            easel.line((0, -19), (0, -16), 1)
    easel.attach("clock", (0, 150))
    notice(easel, words, (1, 246), (80, 72), SHADOW, "#e8d0a0")
    room.downlight(easel, (0, 198), LAMPLIGHT, 130)
    room.alarm(easel, (0, 96))


def rubber_duck(easel: Easel) -> None:
    easel.block(
        "M-15,-15 Q-6,-9 2,-14 C-4,-30 20,-30 14,-14 Q20,0 4,0 L-6,0 Q-16,-2 -15,-15Z", "#f0d050"
    )
    easel.block("M14,-22 L23,-20 14,-17Z", "#f08040", 0.7)
    easel.fill(ellipse(10, -22, 1.4), NIGHT)


def _coffee(easel: Easel) -> None:
    room.panel(easel, 136, 160, "#588894")
    display(easel, "JAVA RUNTIME", (0, 188), (170, 28), "#ffc070")
    for x in range(-120, 120, 20):
        for y in (264, 284, 304):
            easel.box(x, y, 20, 20, easel.varied("#88b0b8", 0.2), 0.4)
    for x in range(-120, 120, 60):
        easel.box(x, 328, 60, 58, "#6c6490")
        easel.line((x + 50, 338), (x + 50, 354), 2, METAL)
    easel.box(-126, 322, 252, 7, METAL)
    easel.box(-104, 254, 66, 68, "#a04058")
    easel.box(-94, 286, 46, 32, SHADOW)
    display(easel, "418", (-71, 270), (34, 16), TRANCE)
    for x, color in ((-77, CARD), (-20, "#e888a8"), (4, "#80d0c0")):
        easel.stroke(ellipse(x + 14, 314, 4), 2, color)
        easel.box(x, 307, 13, 15, color)
    easel.attach("steam", (-13, 305))
    notice(easel, "Garbage is collected\nwhen least expected", (50, 236), (124, 34), CARD)
    with easel.at((76, 322), scale=1.3):
        rubber_duck(easel)
    easel.shine((0, 230), 360, LAMPLIGHT, strength=0.8)


def _meeting(easel: Easel) -> None:
    room.panel(easel, 176, 140, PLASTER)
    display(easel, "DAILY STAND-UP: HOUR 9", (0, 162), (250, 24), "#ff8890")
    with easel.lit():
        easel.box(-160, 186, 320, 136, linear((0, 186), (0, 322), (0, "#0c2030"), (1, "#184c4c")))
        easel.box(-66, 196, 132, 72, "#489084")
        easel.fill(fitted("Slide 2 of 65,535", (0, 208), 11, 120, "reading"), SHADOW)
        easel.stroke("M-54,224 L-30,232 -12,226 14,246 30,240 54,262", 2.4, RED_PEN, closed=False)
        for x in (-150, 90):
            easel.fill([(x + 40, 186), (x + 70, 186), (x + 30, 322), (x, 322)], GLASS, 0.08)
        for x in (-82, 78):
            easel.box(x, 186, 4, 136, "#404c78")
    for x in (-120, -44, 26, 120):
        easel.attach("typist", (x, 322))
    easel.box(-164, 322, 328, 5, METAL)
    easel.shine((0, 250), 320, TRANCE, strength=0.4)


def _last_wall(easel: Easel) -> None:
    with easel.at((220, 0)):
        room.panel(easel, 260, CEILING, PLASTER)
        for x in range(-200, 260, 92):
            easel.line((x, CEILING), (x, BASE - 14), 1.2, NIGHT, 0.5)
        easel.box(-252, 296, 507, 14, "#c06838", 0.6)
    notice(easel, "Fire exit\nby appointment", (384, 236), (96, 44), SHADOW, CARD)
    room.downlight(easel, (384, 140), LAMPLIGHT, 220)
    # Off centre, to keep clear of the level's locked door and its cage.
    with easel.at((140, 0)):
        display(easel, "DAYS SINCE THE LAST\nOFF-BY-ONE ERROR: -1", (30, 126), (260, 52), "#ffc070")
        easel.box(-36, 200, 172, BASE - 200, METAL)
        for x in (-28, 50):
            easel.box(x, 208, 78, BASE - 208, "#445480")
            easel.box(x + 8, 306, 62, 5, METAL)
            with easel.lit():
                easel.box(
                    x + 16,
                    226,
                    46,
                    62,
                    linear((0, 226), (0, 288), (0, "#183048"), (1, "#286878")),
                    3,
                )
        display(easel, "BACK END", (50, 180), (120, 24), TRANCE)
        notice(
            easel,
            "Root access\nonly. This\nincident will\nbe reported.",
            (-110, 256),
            (96, 76),
            CARD,
        )
        easel.shine((50, 200), 380, FLUORESCENT, strength=0.6)
        room.alarm(easel, (-110, 190))


# They stand between the lifts of Story's level.
PROPS: Props = {
    "kanban": (_kanban, (190,)),
    "teamwork": (partial(_pillar, words="TEAMWORK\nSomeone\nelse to\ngit blame"), (880, 3300)),
    "coffee": (_coffee, (1115,)),
    "plan": (_plan, (1540,)),
    "meeting": (_meeting, (1890,)),
    "quality": (partial(_pillar, words="QUALITY\nIt works\non my\nmachine"), (2300,)),
}
