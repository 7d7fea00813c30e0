"""Dr. X starts the upload from his tower, and ends up in the wreck of his Mainframe."""

from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.dr_x_mech import acting
from tools.art.cast.dr_x_mech.frame import MECH
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import rooftop, sets, words
from tools.art.comics.panels.defeat import CACKLING
from tools.art.comics.panels.staging import diskette_glow
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.scenery import landmarks, skies
from tools.art.scenery.easel import Easel

SPLIT = ((700, -20), (560, 740))


def ahead(pen: Pen) -> None:
    _first_light(pen)
    _tower_from_below(pen)
    with pen.inside([*SPLIT, (1300, 740), (1300, -20)]):
        pen.wash("#0c3038", blend="SrcOver")
        sets.spotlight(pen, (1000, 330), TOXIC.shadow, 1)
        dr_x = Actor(DR_X, CACKLING, (1050, 350), 4.1, mirrored=True)
        diskette_glow(pen, dr_x, 260)
        dr_x.draw(pen, TOXIC.base)
    for width, color in ((26, INK), (13, WHITE)):
        pen.stroke(SPLIT, width, color, closed=False)
    words.balloon(pen, "AND I'M RELEASING\nIT ON A FRIDAY!", (790, 90), (920, 220), 34)
    words.progress(pen, "UPLOAD 0%", (320, 520), 400, 0, TOXIC)


def _first_light(pen: Pen) -> None:
    sky = ((0, "#141444"), (0.5, "#44307c"), (0.85, "#c05888"), (1, "#ffa868"))
    pen.wash(linear((0, 0), (0, 600), *sky), blend="SrcOver")
    easel = Easel(pen.canvas, "first light")
    skies.stars(easel, 400, 160)
    for x, y in ((80, 330), (560, 400)):
        with easel.at((x, y)):
            skies.cloud(easel, 200, "#6c3c88", "#ff9c86")
    for horizon, scale, color in ((590, 1, "#8c4884"), (650, 1.5, "#44286c")):
        with easel.at((-60, horizon), scale=scale):
            skies.skyline(easel, 800 / scale, 0, 300, color)


def _tower_from_below(pen: Pen) -> None:
    foot, scale = (330, 760), 4.2
    with pen.at(foot, -4):
        for side in (-1, 1):
            beam = linear((0, 0), (0, -760), (0, TOXIC.light, 0.4), (1, TOXIC.light, 0))
            pen.fill([(60 * side, 0), (170 * side, -800), (360 * side, -800)], beam)
        with pen.at((0, 0), stretch=(scale * 1.25, scale)):
            pen.stroke(landmarks.TOWER, 1.6)
            landmarks.tower(pen, (0, 0), 1)
            with pen.inside(landmarks.TOWER):
                for y in range(-108, 0, 9):
                    pen.fill(rectangle(-40, y, 80, 0.6), INK, 0.7)
                    for x in (-22, -16, -10, 7, 13, 19):
                        pen.fill(rectangle(x, y + 3, 3, 3), GOLD.base, 0.15 + (x * y) % 7 / 9)
            for radius in (10, 18, 26):
                pen.stroke(ellipse(0, -168, radius, radius / 4), 0.9, TOXIC.light, 0.7)


def beaten(pen: Pen) -> None:
    rooftop.draw_roof(pen, 2)
    rooftop.draw_dish(pen, (1080, 620), 1.05)
    devices.halftone(pen, devices.away_from((340, 300), 340, 1200), INK, 0.35)
    with words.screen(pen, (820, 440), (300, 110), -3):
        words.progress(pen, "99%", (0, 24), 260, 0.99, TOXIC)
    devices.contact_shadow(pen, (360, 600), 340)
    sets.machine(pen, MECH, acting.wrecked()[1].but(head_size=1.45), (372, 600), 1.42, GOLD.light)
    sets.stars(pen, (330, 156), 84)
    words.balloon(pen, "BUT IT\nWORKED ON MY\nMACHINE!", (544, 96), (440, 214), 24)
