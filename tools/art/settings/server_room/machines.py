"""The room's curiosities, and the great terminal whose cables spread like roots."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.lamplight import FEET, Pool
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props, Workshop, animate
from tools.art.settings.cubicles.fittings import rubber_duck
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import BASE, CARD, CEILING, GLASS, display
from tools.art.settings.office_block.staff import TRANCE
from tools.art.settings.server_room.aisles import COLD, RACK_WIDTH, SHEATHS, cable, rack, work_lamps
from tools.art.sheet import Reel

CASING = "#486484"
PUTTY = "#989888"
ENAMEL = "#586888"
AMBER = "#f0b048"
PHOSPHOR, CURSOR = "#20e078", "#d8ffd0"
COMMAND = "# kill -9 hero"
RACK_TOP = BASE - 146


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("tape", Reel(animate(_tape, Bounds(-21, -21, 21, 21), 8), ticks=48))
    workshop.loop(
        "hamster", Reel(animate(_hamster, Bounds(-42, -42, 42, 42), 6), ticks=18), bright=True
    )
    workshop.loop(
        "command", Reel(animate(_command, Bounds(-123, -18, 123, 18), 28), ticks=336), bright=True
    )
    return room.fittings(workshop, PROPS, work_lamps(workshop), _terminal, gloss=0.4)


def _tape(easel: Easel, progress: float) -> None:
    easel.block(ellipse(0, 0, 19), "#687c90")
    for hole in range(3):
        with easel.at((0, 0), (hole + progress) * 120):
            easel.fill("M-2,-6 L-7,-15 Q0,-18 7,-15 L2,-6Z", "#30243c")
    easel.block(ellipse(0, 0, 3), "#98a8b8")


def _legacy(easel: Easel) -> None:
    room.panel(easel, 104, 196, ENAMEL)
    easel.box(-104, 196, 208, 24, "#b02838")
    easel.fill(fitted("LEGACY SYSTEM", (0, 208), 16, 180), CARD)
    for x in (-48, 50):
        with easel.lit():
            easel.box(
                x - 44, 230, 88, 68, linear((0, 230), (0, 298), (0, "#b86820"), (1, "#381820"))
            )
            tape = [(x - 36, 262), (x - 12, 288), (x + 12, 288), (x + 36, 262)]
            easel.stroke(tape, 1.4, "#c89058", closed=False)
        for side in (-21, 21):
            easel.attach("tape", (x + side, 252))
    notice(easel, "Temporary fix.\nRemove by 1979.", (-40, 320), (98, 32), "#a89858")
    easel.shine((0, 240), 330, AMBER, strength=0.45)
    with easel.lit():
        for x in range(-90, 91, 12):
            easel.fill(ellipse(x, 224, 2), AMBER, easel.between(0.2, 1))
    for y in range(312, 366, 7):
        easel.line((30, y), (88, y), 2.4, NIGHT, 0.5)


def _cloud(easel: Easel) -> None:
    room.panel(easel, 84, 168, CASING)
    easel.box(-68, 184, 138, 142, "#142038")
    puffs = ((-34, 226, 15), (-12, 214, 20), (16, 216, 17), (36, 227, 14))
    outline = union(rectangle(-34, 222, 70, 19), *(ellipse(*puff) for puff in puffs))
    easel.shine((0, 230), 320, COLD, strength=0.6)
    with easel.lit():
        easel.stroke(outline, 2.4, COLD)
        neon(easel, fitted("THE CLOUD", (1, 227), 14, 76), "#38b0c0")
    easel.box(-18, 266, 36, 60, PUTTY)
    for y in (273, 283):
        easel.box(-13, y, 26, 6, darker(PUTTY, 0.4), 0.6)
    easel.fill(ellipse(0, 310, 3), TRANCE)
    cable(easel, "M18,314 C50,330 30,280 68,290", 2, SHEATHS[0])
    notice(easel, "Somebody else's computer", (1, 344), (140, 18), darker(CARD, 0.35))


def _hamster(easel: Easel, progress: float) -> None:
    for spoke in range(8):
        with easel.at((0, 0), (spoke + progress) * 45):
            easel.line((0, 0), (0, 38), 1.2, "#58789c")
    easel.stroke(ellipse(0, 0, 38), 3.4, "#6890b0")
    stride = math.sin(progress * math.tau)
    with easel.at((0, 22 - 2 * abs(stride))):
        for x in (-9, 8):
            easel.line((x, 6), (x + x * 0.7 * stride, 14), 2.6, "#c89080")
        easel.block("M-17,2 C-17,-14 6,-14 12,-9 L22,-1 Q14,11 -4,10 Q-16,10 -17,2Z", "#c09058")
        easel.block(ellipse(8, -11, 3.6), "#c89080")
        easel.fill(ellipse(14, -4, 1.4), NIGHT)


def _power(easel: Easel) -> None:
    room.panel(easel, 92, 176, CASING)
    display(easel, "UNINTERRUPTIBLE\nPOWER SUPPLY", (0, 206), (150, 38), AMBER)
    with easel.lit():
        easel.block(
            ellipse(0, 282, 46), linear((0, 236), (0, 328), (0, "#483c38"), (1, "#1c243c")), 3
        )
    easel.attach("hamster", (0, 282))
    easel.shine((0, 250), 300, AMBER, strength=0.5)
    notice(easel, "Do not interrupt", (0, 348), (104, 18), CARD)


def _spaghetti(easel: Easel) -> None:
    easel.ground_shadow(0, BASE, 124)
    for x in (-108, -36, 36):
        rack(easel, (x, RACK_TOP - 30), 10)
    for index in range(30):
        start, end = (easel.random.choice((-72, 0, 72)) + easel.between(4, 28) for _ in range(2))
        top, low = easel.between(236, 300), easel.between(330, 410)
        line = (
            f"M{start},{top} C{start - 30},{low} {end + 20},{low} {end},{easel.between(236, 320)}"
        )
        cable(easel, line, 2, SHEATHS[index % 4])
    easel.spill((0, 250), 150, GLASS, 0.45)
    display(easel, "DEPENDENCY GRAPH", (0, 196), (190, 26), COLD)


def _switch(easel: Easel) -> None:
    room.panel(easel, 56, CEILING, CASING)
    room.alarm(easel, (0, 140))
    easel.spill((0, 240), 100, AMBER, 0.45)
    notice(easel, "Have you tried\nturning it off\nand on again?", (1, 196), (92, 52), CARD)
    easel.box(-26, 236, 52, 84, "#a89048")
    easel.box(-6, 254, 12, 48, NIGHT)
    easel.box(-18, 254, 36, 9, "#c04050")
    for y, word in ((245, "ON"), (311, "ALSO ON")):
        easel.fill(fitted(word, (0, y), 10, 46), NIGHT)


def _first_aid(easel: Easel) -> None:
    room.panel(easel, 56, CEILING, CASING)
    room.alarm(easel, (0, 140))
    easel.spill((0, 240), 100, AMBER, 0.45)
    notice(easel, "In case of bug\nbreak glass\nand explain", (1, 196), (92, 52), CARD)
    easel.box(-36, 234, 74, 66, "#c04050")
    easel.box(-29, 241, 60, 52, "#283858")
    with easel.at((-3, 289), scale=1.4):
        rubber_duck(easel)
    easel.fill("M8,241 L22,241 -8,293 -22,293Z", GLASS, 0.25)
    easel.stroke("M38,244 Q50,262 45,278", 1, CARD, closed=False)
    easel.box(43, 278, 4, 24, PUTTY)
    easel.box(38, 300, 14, 7, "#c04050")


def _command(easel: Easel, progress: float) -> None:
    step = round(progress * 28)
    cursor = "_" if step % 4 < 2 else ""
    letter(easel, COMMAND[: step + 1] + cursor, (-116, 0), 27, CURSOR, face="reading", align="left")


def _terminal(easel: Easel) -> None:
    easel.ground_shadow(0, BASE, 300)
    for side in (-1, 1):
        with easel.at((0, 0), stretch=(side, 1)):
            for index in range(7):
                color, x = darker(SHEATHS[index % 4], 0.4), 14 + index * 17
                reach = 30 + index * 52 + easel.between(-14, 14)
                cable(easel, f"M{x},90 C{x},10 {reach},40 {reach},{CEILING - 9}", 11 - index, color)
        for x in (200, 200 + RACK_WIDTH):
            rack(easel, (side * x - RACK_WIDTH / 2, RACK_TOP), 8)
        room.alarm(easel, (side * 236, RACK_TOP - 13))
    room.panel(easel, 110, 240, "#304060")
    for side in (-1, 1):
        with easel.at((0, 0), stretch=(side, 1)):
            for index in range(6, -1, -1):
                x, reach = 8 + index * 15, 20 + index * 30 + easel.between(-10, 10)
                root = f"M{x},250 C{x - 24},330 {x + 10},372 {reach + 20},{BASE - 2}"
                cable(easel, root, easel.between(8, 13), darker(SHEATHS[index % 4], 0.5))
                if index % 2:
                    with easel.lit(), easel.outside(rectangle(-160, 76, 320, 187)):
                        easel.brush(root, 1.8, TRANCE, 0.65)
    easel.block("M-146,76 L146,76 160,90 160,248 146,262 -146,262 -160,248 -160,90Z", "#243048", 2)
    easel.line((-144, 79), (144, 79), 2, GLASS, 0.5)
    easel.shine((0, 200), 520, PHOSPHOR, strength=0.85)
    easel.attach(Pool(PHOSPHOR, 150, 0.4, gloss=0.4), (0, FEET - 24))
    with easel.lit():
        glass = "M-136,92 Q0,84 136,92 Q146,166 136,240 Q0,248 -136,240 Q-146,166 -136,92Z"
        easel.block(glass, "#042018", 4)
        easel.stroke(glass, 2, PHOSPHOR)
        with easel.inside(glass):
            easel.glow((0, 190), 230, PHOSPHOR, 0.5)
            history = "# whoami\nroot\n# chmod 000 exit\n# lights --off"
            letter(easel, history, (-116, 146), 18, "#58d888", face="reading", align="left")
            for y in range(88, 246, 4):
                easel.line((-146, y), (146, y), 1, NIGHT, 0.25)
    easel.attach("command", (0, 214))


PROPS: Props = {
    "legacy": (_legacy, (290,)),
    "switch": (_switch, (860,)),
    "the_cloud": (_cloud, (1380,)),
    "spaghetti": (_spaghetti, (1730,)),
    "power": (_power, (2720,)),
    "first_aid": (_first_aid, (2170,)),
}
