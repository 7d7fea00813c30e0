"""Dr. X in oils, Dr. X in gold above a fountain, and the way to his lift."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.dr_x.stance import TAUNT, gloating
from tools.art.ink.color import Color, linear, radial
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.picture import Bounds
from tools.art.rig.actor import Actor
from tools.art.scenery import signs, skies
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.workshop import Spot, Workshop, animate, layer
from tools.art.settings.atrium.floor import FLOOR_TOP
from tools.art.settings.atrium.hall import BAY, PIER, WALL_PARALLAX
from tools.art.settings.atrium.polish import Sheen
from tools.art.settings.atrium.regalia import (
    BRASS,
    BRASS_LIGHT,
    BRASS_SHADOW,
    CANDLE,
    badge,
    cast_in,
)
from tools.art.sheet import Reel

_PORTRAITS = (
    ("OUR FOUNDER", "grin", "#a04848"),
    ("EMPLOYEE OF THE MONTH", "laugh", "#4878b0"),
    ("RUNNER-UP", "grit", "#88589c"),
    ("HEAD OF ETHICS", "chuckle", "#b08040"),
    ("CUSTOMER SUPPORT", "shout", "#a04848"),
    ("THE INDEPENDENT AUDITOR", "grin", "#488878"),
)
_STONE = "#1c5450"
_PEDESTAL = 322
_VARNISH = Grade(haze="#301810", distance=0.24)


def _portrait(easel: Easel, title: str, expression: str, ground: Color, mirrored: bool) -> None:
    easel.block(star(0, 112, 24, 13, 7), BRASS)
    easel.box(-68, 112, 136, 168, BRASS)
    easel.stroke(rectangle(-63, 117, 126, 158), 2, BRASS_LIGHT)
    canvas = rectangle(-56, 124, 112, 144)
    easel.block(canvas, radial((0, 180), 110, (0, ground), (1, "#201830")), 2)
    with easel.inside(canvas):
        Actor(DR_X, TAUNT.but(expression=expression), (0, 192), 1.25, mirrored).draw(easel)
    for x in (-66, 66):
        for y in (114, 278):
            easel.block(star(x, y, 11, 6, 6), BRASS_LIGHT, 0.8)
    signs.notice(easel, title, (0, 300), (136, 19), BRASS)
    easel.spill((0, 140), 190, CANDLE, 0.6)


def _statue(easel: Easel) -> None:
    easel.block(star(0, 190, 156, 112, 24), BRASS_SHADOW)
    easel.block(ellipse(0, 190, 116), radial((0, 190), 116, (0, "#582878"), (1, "#1c1038")))
    easel.stroke(ellipse(0, 190, 116), 4, BRASS)
    figure = Actor(DR_X, gloating()[0], (0, 0), 1.08)
    on_pedestal = np.array((0, _PEDESTAL)) - figure.locate((0, 0))
    with easel.at(on_pedestal), cast_in(easel, "#301004", "#ffd858"):
        figure.draw(easel)
    easel.box(-84, _PEDESTAL, 168, 90, _STONE)
    easel.box(-94, _PEDESTAL - 2, 188, 10, BRASS)
    signs.raised(easel, signs.fitted("A HUMBLE GENIUS", (0, 346), 17, 150), BRASS_LIGHT)
    easel.block("M-200,392 L200,392 186,424 -186,424Z", _STONE)
    easel.block(rounded(-206, 386, 412, 8), BRASS)
    for x in range(-160, 161, 40):
        easel.fill(badge((x, 408), 7), BRASS_SHADOW)
    easel.shine((0, 180), 400, CANDLE, strength=0.8)
    easel.spill((10, 140), 130, "#ffa040", 0.45, flatten=1.4)
    easel.attach(Sheen(CANDLE, 130, 114, 0.3), (0, FLOOR_TOP + 3))
    for side in (-1, 1):
        easel.spill((side * 150, 392), 80, "#58f0c0", 0.6, flatten=0.5)
    for place in ((-50, 170), (66, 124), (30, 250)):
        easel.attach("glint", place)
    easel.attach("jets", (0, 386))


def _jets(easel: Easel, progress: float) -> None:
    for side in (-1, 1):
        for reach, height in ((84, 96), (56, 58)):
            share = np.linspace(0, 1, 30)
            arc = np.column_stack((side * (188 - reach * share), -4 * height * share * (1 - share)))
            easel.brush(arc, 5, "#78ffd0", 0.6, ends=(0.6, 0.6))
            for drop in range(int(progress * 6), 28, 6):
                easel.line(arc[drop], arc[drop + 1], 2, "#c8ffe0", 0.85)
            easel.fill(star(side * (188 - reach), 0, 9, 3, 5, progress * 72), "#c8ffe0", 0.7)


def _lift_door(easel: Easel) -> None:
    for step, color in enumerate((BRASS_SHADOW, _STONE, BRASS)):
        half, top = 140 - step * 20, 130 + step * 36
        easel.box(-half, top, 2 * half, FLOOR_TOP + 3 - top, color)
    easel.block(ellipse(0, 128, 58), _STONE)
    easel.stroke(ellipse(0, 128, 55), 5, BRASS)
    for x, y in ellipse(0, 128, 42)[24::3]:
        easel.fill(ellipse(x, y, 3), BRASS_LIGHT)
    easel.brush([(0, 132), (28, 102)], 6, BRASS_LIGHT, ends=(1, 0))
    sky = linear((0, 214), (0, FLOOR_TOP), (0, "#101c60"), (0.6, "#2c4498"), (1, "#885890"))
    with easel.lit():
        easel.box(-44, 214, 88, FLOOR_TOP - 211, sky)
    for x in (-86, 44):
        easel.box(x, 214, 42, FLOOR_TOP - 211, BRASS_SHADOW)
        easel.fill(badge((x + 21, 290), 14, 2), BRASS)
    easel.box(-116, 150, 232, 44, "#0c2830")
    with easel.lit():
        signs.neon(easel, signs.fitted("LIFT: GOTO TOP", (0, 172), 26, 212), "#50d860")
    easel.shine((0, 260), 360, CANDLE, strength=0.6)
    easel.spill((0, 120), 90, CANDLE, 0.5)
    easel.attach(Sheen("#a070e0", 88, 114, 0.45), (0, FLOOR_TOP + 3))


def portraits(workshop: Workshop) -> Layer:
    spots: list[Spot] = []
    for index, (title, expression, ground) in enumerate(_PORTRAITS):
        draw = partial(
            _portrait, title=title, expression=expression, ground=ground, mirrored=bool(index % 2)
        )
        workshop.piece(f"portrait_{index}", draw, Bounds(-81, 84, 81, 315), _VARNISH)
        spots.append((f"portrait_{index}", PIER + index * BAY))
    return layer("portraits", spots, WALL_PARALLAX, period=BAY * len(spots))


def statue(workshop: Workshop) -> Layer:
    glint = animate(skies.twinkle, Bounds(-6, -6, 6, 6), 12)
    workshop.loop("glint", Reel(glint, ticks=110), bright=True)
    workshop.loop("jets", Reel(animate(_jets, Bounds(-198, -102, 198, 9), 6), ticks=18))
    workshop.piece("statue", _statue, Bounds(-210, -6, 210, FLOOR_TOP + 3))
    return layer("statue", [("statue", 1290)], 0.6)


def lift_door(workshop: Workshop) -> Layer:
    workshop.piece("lift_door", _lift_door, Bounds(-144, 66, 144, FLOOR_TOP + 3))
    return layer("lift_door", [("lift_door", 816)], anchor="end")
