"""A trail of cookies leads into the Roadworks, where Core Dump is buried in cores."""

from random import Random

from tools.art.cast.core_dump.figure import core_dump
from tools.art.cast.core_dump.reactions import REELING
from tools.art.cast.dr_x.pilot import cackling
from tools.art.cast.dr_x_pod import flying
from tools.art.cast.dr_x_pod.chair import POD
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import sets, words
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Point, ellipse, points, rectangle
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import GOLD, IVORY, LEATHER, NIGHT, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor

DOUGH = Tone("#f0b464", "#b8703c", "#ffe0a0")
APPLE_FLESH = Tone("#fff0c0", "#dcb078", "#ffffff")
PEELS = (RED, RED, TOXIC.toward(TOXIC.shadow, 0.5))
HEAP = "M-60,740 Q40,480 200,440 Q330,470 450,440 Q600,500 700,740Z"

BURIED = (
    REELING.but(lean=-4, bend=0, head_tilt=-8, head_size=1.3, expression="dizzy", hat_pop=6)
    .but(hammer=(92, -78), hammer_turn=200)
    .near_hand(-96, -136, hand="open", elbow=1, wrist=0)
    .far_hand(60, -70)
)


def ahead(pen: Pen) -> None:
    with devices.camera(pen, -4, 1.12):
        sets.scenery(pen, "roadworks", 0)
    sets.spotlight(pen, (900, 280), TOXIC.shadow, 0.5)
    sets.rain(pen)
    for color, width in ((INK, 9), (STEEL.base, 4)):
        pen.stroke("M850,420 Q740,400 690,300", width, color, closed=False)
    _jar(pen)
    sets.machine(pen, POD, cackling(flying.cruising()[0], 0), (950, 620), 2.05, TOXIC.light)
    chance = Random(4)
    trail = points("M520,340 Q420,380 380,470 Q250,400 90,480")[::4]
    for step, place in enumerate(trail):
        bounced = (place[0], place[1] + chance.uniform(-22, 22))
        _cookie(pen, bounced, chance.uniform(0, 360), 0.75 + step / 11)
    words.balloon(pen, "NOBODY CAN\nTRACK ME NOW!", (470, 100), (800, 170), 40)


def _jar(pen: Pen) -> None:
    with pen.at((620, 300), -24):
        devices.solid(pen, ellipse(-86, 0, 16, 50), IVORY.toward(INK, 0.6), 0)
        jar = "M-84,-50 L-64,-50 Q-56,-70 -30,-70 L56,-70 Q84,-70 84,-40 L84,40 Q84,70 56,70"
        devices.solid(pen, f"{jar} L-30,70 Q-56,70 -64,50 L-84,50 Q-66,0 -84,-50Z", IVORY, 14)
        pen.fill(rectangle(-54, -46, 136, 88), RED.base)
        inscribe(pen, "ACCEPT ALL", (14, -2), 32, room=(126, 70))


def _cookie(pen: Pen, place: Point, turn: float, size: float) -> None:
    with pen.at(place, turn, size):
        bitten = "M12,-27 C-36,-40 -44,30 0,30 Q30,28 30,-4 Q20,-2 20,-12 Q8,-14 12,-27Z"
        devices.solid(pen, bitten, DOUGH, 6)
        for chip in ((-12, -12, 5, 4), (-14, 10, 4, 5), (3, 1, 4, 3), (12, 16, 5, 4)):
            pen.fill(ellipse(*chip), LEATHER.shadow)
        for crumb in ((40, 14, 4), (-38, -26, 3), (30, -30, 3)):
            pen.shape(ellipse(*crumb), DOUGH, 0)


def beaten(pen: Pen) -> None:
    with devices.camera(pen, 3, 1.09):
        sets.scenery(pen, "excavation", sets.LAST_SCREEN)
    sets.spotlight(pen, (330, 280), "#ffc060")
    sets.rain(pen)
    words.sign(pen, "DAYS WITHOUT\nA CRASH:", (1010, 300), 5, 40, GOLD, post=420)
    words.sign(pen, " 0 ", (1000, 428), -9, 76, ink=RED.base, baked=True)
    Actor(core_dump(BURIED), BURIED, (320, 270), 2.4).draw(pen, GOLD.light)
    _heap(pen)
    for x, y, turn in ((110, 70, 30), (70, 190, -50)):
        pen.brush([(x, y - 100), (x, y - 40)], 5, IVORY.base, 0.7)
        _core(pen, (x, y), turn, RED)
    sets.stars(pen, (310, 150), 136)
    words.balloon(pen, "NOT MY\nSEGFAULT!", (560, 84), (480, 230), 28)


def _heap(pen: Pen) -> None:
    chance = Random(3)
    devices.solid(pen, HEAP, APPLE_FLESH.toward(LEATHER.shadow, 0.9), 0)
    for row, y in enumerate(range(470, 780, 62)):
        reach = 180 + 50 * row
        for x in range(325 - reach, 326 + reach, 88):
            place = (x + chance.uniform(-12, 12), y + chance.uniform(-12, 12))
            _core(pen, place, chance.uniform(-50, 50), chance.choice(PEELS), row / 8)


def _core(pen: Pen, place: Point, turn: float, peel: Tone, shade: float = 0) -> None:
    with pen.at(place, turn, 1.3):
        pen.brush("M0,-28 Q0,-40 7,-45", 5, INK, ends=(1, 1))
        flesh = "M-21,-18 Q0,0 -21,18 L21,18 Q0,0 21,-18Z"
        pen.shape(flesh, APPLE_FLESH.toward(NIGHT, shade), 4, 1.8)
        for end in (-1, 1):
            with pen.at((0, 0), stretch=(1, end)):
                cap = "M-24,-17 Q-18,-37 0,-30 Q18,-37 24,-17 L12,-20 0,-16 -12,-20Z"
                pen.shape(cap, peel.toward(NIGHT, shade), 4, 1.8)
            pen.fill(ellipse(4 * end, 2 * end, 2, 4), LEATHER.shadow)
