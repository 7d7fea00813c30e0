"""Brute Force has tried every part of the wall but the door."""

from random import Random

from tools.art.cast.brute_force.figure import brute_force
from tools.art.cast.brute_force.reactions import REELING
from tools.art.cast.brute_force.stance import FLEX
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import sets, words
from tools.art.ink.color import INK, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, NIGHT, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.sprite import paint

BRICK = Tone("#b0546a", "#74345c", "#d87c78")
DOOR = Tone("#30a08c", "#1c6068", "#80e0b8")
WALL_TOP, WALL_FOOT = 236, 566
HOLES = ((130, "0000"), (650, "0001"), (925, "0002"))

SAT_DOWN = (
    REELING.but(hip=(0, -26), lean=-12, bend=10, head_tilt=-8, head_size=1.3, belly=14)
    .but(expression="dizzy", helmet_pop=10)
    .near_hand(-84, -38, hand="relaxed", wrist=40, length=0.8)
    .far_hand(72, -92, hand="open", wrist=-24, length=0.8)
    .near_foot(52, -14, angle=-64)
    .far_foot(80, -18, angle=-74)
)


def beaten(pen: Pen) -> None:
    with devices.camera(pen, -3, 1.09):
        sets.scenery(pen, "high_street", 900, rise=60)
        _wall(pen)
        _door(pen)
    sets.spotlight(pen, (330, 320), "#ffa860", 0.45)
    brute = Actor(brute_force(SAT_DOWN), SAT_DOWN, (330, 250), 2.2)
    devices.contact_shadow(pen, brute.locate((10, -4)), 270)
    brute.draw(pen, GOLD.light)
    _rubble(pen)
    sets.stars(pen, (316, 124), 130)
    words.balloon(pen, "WHAT\nCOMES AFTER\nTWO?", (560, 94), (490, 230), 25)


def _wall(pen: Pen) -> None:
    chance = Random(1)
    paving = linear((0, WALL_FOOT), (0, 720), (0, "#2c2858"), (1, "#4c4884"))
    pen.fill(rectangle(0, WALL_FOOT, 1280, 160), paving)
    for x in range(-400, 1700, 150):
        pen.stroke([(x, WALL_FOOT), (x * 1.5 - 320, 720)], 2, NIGHT, 0.7)
    for y in (590, 630, 690):
        pen.stroke([(0, y), (1280, y)], 2, NIGHT, 0.7)
    pen.fill(rectangle(0, WALL_TOP, 1280, WALL_FOOT - WALL_TOP), "#3c2044")
    for row, y in enumerate(range(WALL_TOP, WALL_FOOT, 30)):
        for x in range(-36 * (row % 2), 1280, 72):
            tone = BRICK.toward(NIGHT, chance.uniform(0.1, 0.45))
            pen.shape(rounded(x, y, 68, 26, 3), tone, 4, 0)
    devices.solid(pen, rectangle(-10, WALL_TOP - 18, 1300, 20), IVORY.toward(NIGHT, 0.5))
    beyond = linear((0, -260), (0, 0), (0, "#0c0c28"), (1, "#1c2c60"))
    for x, attempt in HOLES:
        for offset, fill in (((-7, 3), BRICK.light), ((0, 0), beyond)):
            with pen.at((x, WALL_FOOT)), pen.at(offset), pen.layer():
                paint(pen, brute_force(FLEX), FLEX, (0, 0), 0.92)
                pen.wash(fill)
        letter(pen, attempt, (x, WALL_TOP + 32), 34, IVORY.base, ink=2)


def _door(pen: Pen) -> None:
    with pen.at((1085, WALL_FOOT)):
        devices.solid(pen, rectangle(-10, -240, 136, 240), IVORY.toward(NIGHT, 0.35))
        pen.fill("M0,0 L116,0 170,150 -110,150Z", GOLD.base, 0.35)
        devices.solid(pen, rectangle(0, -230, 116, 230), Tone.flat(GOLD.light), 0)
        devices.solid(pen, "M116,-230 L48,-246 48,18 116,0Z", DOOR)
        pen.stroke("M102,-206 L64,-214 64,-130 102,-128Z", 3, INK, 0.5)
        pen.shape(ellipse(60, -104, 7), GOLD, 2, 1.4)
        pen.glow((20, -120), 170, GOLD.base, 0.5)
    words.sign(pen, "OPEN\nCOME IN!", (1140, 282), 4, 26, TOXIC, listed=True)


def _rubble(pen: Pen) -> None:
    for x, y, turn in ((70, 560, -14), (118, 584, 8), (610, 590, 20), (690, 612, -6)):
        with pen.at((x, y), turn):
            devices.solid(pen, rounded(-36, -15, 72, 30, 3), BRICK)
            for hole in (-20, 0, 20):
                pen.fill(ellipse(hole, -2, 5), BRICK.shadow)
