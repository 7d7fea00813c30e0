"""What stands behind the rail: the tower's two horns, the lift house, masts and pennants."""

import math
from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle, shifted
from tools.art.ink.picture import Bounds
from tools.art.scenery import signs
from tools.art.scenery.easel import Easel
from tools.art.scenery.workshop import Draw, Workshop, animate, layer
from tools.art.settings.atrium.regalia import BRASS, BRASS_LIGHT, BRASS_SHADOW, VIRUS, badge
from tools.art.settings.summit import dish, light
from tools.art.settings.summit.light import FOOT, GOLD, HULL, HULL_LIGHT, HULL_SHADOW, RIM
from tools.art.sheet import Reel

_HORN = f"M-60,{FOOT} C-110,300 -70,90 84,-70 C14,90 -2,270 92,{FOOT}Z"
_HORN_FACET = f"M84,-70 C-26,90 -48,290 26,{FOOT} L120,{FOOT} 120,-70Z"
_HORN_VEIN = f"M52,-20 C-40,110 -62,290 -2,{FOOT}"
_PENNANT = "#a03890"


def _horn(easel: Easel, side: int) -> None:
    with easel.at((0, 0), stretch=(side, 1)):
        easel.block(_HORN, HULL_SHADOW)
        with easel.inside(_HORN):
            easel.fill(_HORN_FACET, linear((0, 0), (0, FOOT), (0, "#b8709c"), (1, HULL)))
            for y in range(20, 440, 34):
                easel.line((-100, y - 20), (100, y + 14), 1, "#1c1238", 0.5)
            for y in (70, 206, 342):
                band = [(-100, y - 20), (100, y + 14), (100, y + 25), (-100, y - 9)]
                easel.block(band, BRASS_SHADOW)
                with easel.inside(_HORN_FACET):
                    easel.block(band, BRASS)
        with easel.lit():
            easel.rim_light(_HORN, RIM, (-2.6, 0))
            easel.brush(_HORN_VEIN, 9, VIRUS, 0.25, ends=(0, 1))
            easel.brush(_HORN_VEIN, 2.6, VIRUS, ends=(0, 1))
        easel.spill((50, 230), 110, GOLD, 0.7, flatten=2.4)
        easel.shine((-34, 340), 220, VIRUS, strength=0.35)
        easel.attach("warning_lamp", (84, -70))


def _lift_house(easel: Easel) -> None:
    house = f"M-110,{FOOT} L-96,262 -70,240 70,240 96,262 110,{FOOT}Z"
    easel.block(ellipse(0, 232, 44), HULL_SHADOW)
    easel.stroke(ellipse(0, 232, 35), 4, BRASS)
    easel.fill(badge((0, 222), 18), BRASS)
    easel.block(house, HULL)
    with easel.inside(house):
        for y in range(262, 450, 26):
            easel.line((-120, y), (120, y), 1, HULL_SHADOW)
    with easel.lit():
        easel.rim_light(house, RIM, (-2, 0.8))
    easel.box(-56, 304, 112, FOOT - 304, BRASS_SHADOW)
    for x in (-50, 0):
        easel.box(x, 310, 50, FOOT - 310, "#684088")
    easel.fill(badge((0, 350), 26), HULL)
    easel.box(-74, 264, 148, 30, HULL_SHADOW)
    with easel.lit():
        signs.neon(easel, signs.fitted("ROOF ACCESS", (0, 279), 20, 134), "#50d860")
    signs.notice(easel, "TOP OF\nSTACK", (80, 330), (38, 26), "#b8a078")
    easel.shine((0, 284), 260, VIRUS, strength=0.25)
    easel.spill((90, 240), 130, GOLD, 0.6)


def _mast(easel: Easel, top: float) -> None:
    for side in (-1, 1):
        easel.line((0, top + 44), (side * 70, FOOT), 0.7, HULL_SHADOW, 0.7)
    pole = [(-1.2, top), (1.2, top), (3.6, FOOT), (-3.6, FOOT)]
    easel.fill(pole, HULL_SHADOW)
    with easel.lit():
        easel.rim_light(pole, "#c07048", (0.9, 0))
    easel.fill(ellipse(0, top, 3.4), BRASS_LIGHT)
    easel.attach("pennant", (-1, top + 7))


def _aerial(easel: Easel) -> None:
    for step, y in enumerate(range(190, 440, 20)):
        half, lean = 3 + step * 1.1, (-1) ** step
        easel.line((-half * lean, y), ((half + 1.1) * lean, y + 20), 1.4, HULL_SHADOW)
    for side in (-1, 1):
        easel.line((side * 3, 190), (side * 18, FOOT), 2.6, HULL_SHADOW)
        easel.block(ellipse(side * 15, 250 + side * 18, 9, 14), HULL_LIGHT)
    easel.line((0, 192), (0, 130), 2, HULL_SHADOW)
    for y, half in ((150, 10), (162, 15), (174, 20)):
        easel.line((-half, y), (half, y), 1.6, HULL_SHADOW)
    easel.attach("warning_lamp", (0, 129))


def _pennant(easel: Easel, progress: float) -> None:
    along = np.linspace(0, 1, 24)
    ripple = np.sin((along * 1.5 - progress) * math.tau) * 6 * along + along * 8
    spine = np.column_stack((-along * 92, 15 + ripple))
    half = np.column_stack((along * 0, 15 * (1 - along)))
    cloth = np.concatenate((spine - half, (spine + half)[::-1]))
    easel.block(cloth, _PENNANT, 0.8)
    easel.spill(spine[10], 70, GOLD, 0.6)
    with easel.lit():
        easel.rim_light(cloth, RIM, (0, 1.2))
    easel.fill(badge(spine[4], 7.5), VIRUS)


def _warning_lamp(easel: Easel, progress: float) -> None:
    easel.glow((0, 0), 18, "#ff4050", math.sin(progress * math.pi) ** 4)
    easel.fill(ellipse(0, 0, 2.4), "#ff7070")


def _airship(easel: Easel) -> None:
    for side in (-1, 1):
        easel.block([(46, 0), (76, side * 28), (88, side * 28), (80, 0)], _PENNANT, 0.7)
    easel.block("M-24,22 L20,22 14,36 -18,36Z", HULL_SHADOW, 0.7)
    envelope = "M-80,0 C-78,-38 40,-34 84,0 C40,34 -78,38 -80,0Z"
    easel.block(envelope, HULL_LIGHT, 0.7)
    with easel.outside(shifted(envelope, (0, -13))):
        easel.fill(envelope, HULL)
    with easel.lit():
        easel.rim_light(envelope, RIM, (1.6, -1.4))
        easel.fill(signs.fitted("EXIT(1)", (-8, -2), 22, 100), "#c8f8a8")
        for x in range(-14, 14, 7):
            easel.fill(rectangle(x, 29, 4, 3.4), BRASS_LIGHT)


def _far_airship(easel: Easel) -> None:
    with easel.at((0, 0), scale=0.52):
        _airship(easel)


def layers(workshop: Workshop) -> list[Layer]:
    dish.add(workshop)
    workshop.loop("pennant", Reel(animate(_pennant, Bounds(-96, -6, 3, 42), 12), ticks=44))
    lamp = animate(_warning_lamp, Bounds(-18, -18, 18, 18), 12)
    workshop.glow("warning_lamp", Reel(lamp, ticks=96))
    workshop.piece("airship", _far_airship, Bounds(-54, -24, 54, 24), light.FAR_HAZE)
    drawings: dict[str, Draw] = {
        "left_horn": partial(_horn, side=1),
        "right_horn": partial(_horn, side=-1),
        "lift_house": _lift_house,
        "aerial": _aerial,
        "tall_mast": partial(_mast, top=150),
        "short_mast": partial(_mast, top=214),
    }
    for name, draw in drawings.items():
        workshop.piece(name, draw, Bounds(-132, -78, 132, FOOT))
    start = [("lift_house", 90), ("aerial", 262), ("tall_mast", 560), ("short_mast", 640)]
    arena = [("short_mast", 196), ("left_horn", 56), ("right_horn", 924), ("dish", 706)]
    return [
        layer("airship", [("airship", 585, 214)], 0.08),
        layer("approach", start, light.CROWN_PARALLAX),
        layer("crown", arena, light.CROWN_PARALLAX, anchor="end"),
    ]
