"""What can be climbed: a marble plinth, a specimen tank and a glass walkway of any length."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rotated, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import VIOLET, tube, warning_tape
from tools.art.props.terrain.platforms import TILE, span_pieces
from tools.art.props.terrain.walls import wall
from tools.art.rig.cycles import phases
from tools.art.sheet import Reel

MARBLE = Tone("#f0e8e4", "#a89cc0", "#ffffff")
_GLASS = Tone("#8cf0f0", "#38a8c8", "#f0ffff")
_TANK_DRAWINGS = 10


def virus(pen: Pen, place: Point, scale: float, turn: float, tone: Tone = VIOLET) -> None:
    """A spiked, scowling ball, 30 in radius before `scale`."""
    with pen.at(place, turn, scale):
        for spike in range(9):
            x, y = rotated((0, 27), spike * 40)
            tube(pen, [(0, 0), (x, y)], 3, tone)
            pen.shape(ellipse(x, y, 4), tone, 1.5, 0.7)
        pen.shape(ellipse(0, 0, 20), tone, 5)
        for side in (-1, 1):
            with pen.at((0, 0), stretch=(side, 1)):
                pen.shape("M2,-3 L14,-10 Q15,2 7,2Z", IVORY, 0, 0.6)
                pen.fill(ellipse(7, -2, 2), INK)
        pen.shape("M-11,6 Q0,10 11,6 Q0,21 -11,6Z", IVORY, 0, 0.6)
        pen.stroke("M-7,8 L-4,12 -1,8 2,13 5,8", 0.9, closed=False)


def _plinth(pen: Pen) -> None:
    with pen.inside(pen.shape(rectangle(8, -96, 124, 84), MARBLE, 8, 1.4)):
        for vein in ("M8,-70 Q30,-76 40,-96", "M96,-12 Q104,-40 132,-46", "M14,-14 Q30,-30 24,-48"):
            pen.brush(vein, 1.8, MARBLE.shadow)
        pen.fill(rectangle(8, -96, 124, 7), MARBLE.shadow)
    for y in (-109, -14):
        pen.shape(rounded(1, y, 138, 14, 2), MARBLE, 3.5, 1.2)
    for y in (-95, -19):
        pen.shape(rounded(5, y, 130, 5, 2), GOLD, 1.5, 0.8)
    pen.shape(rounded(24, -76, 92, 44, 4), GOLD, 3, 0.9)
    letter(pen, "RESERVED", (70, -62), 17, INK)
    letter(pen, "for future use", (70, -45), 12, INK, face="reading")


def _tank(pen: Pen, phase: float) -> None:
    with pen.inside(pen.shape(rectangle(8, -178, 144, 148), TOXIC, 22, 1.4)):
        pen.fill(ellipse(84, -100, 44, 56), TOXIC.light, 0.7, blur=12)
        for index, x in enumerate((28, 46, 116, 134, 70, 100)):
            y = -30 - 148 * ((phase + index * 0.37) % 1)
            pen.stroke(ellipse(x, y, 2.5 + index % 3), 1.4, WHITE, 0.9)
        virus(pen, (80, -104 + 5 * sin(phase * tau)), 1.5, 7 * sin(phase * tau + 1))
        pen.fill(rectangle(128, -170, 8, 132), WHITE, 0.55)
        pen.fill(rectangle(120, -170, 3, 132), WHITE, 0.55)
    for x in (3, 147):
        pen.shape(rectangle(x, -178, 10, 148), STEEL, 3)
    pen.shape(rounded(1, -199, 158, 24), STEEL, 5, 1.3)
    letter(pen, "DO NOT FEED INPUT", (80, -187), 14, CHARCOAL.base)
    pen.shape(rounded(1, -34, 158, 34), STEEL, 6, 1.3)
    warning_tape(pen, rectangle(8, -25, 144, 14))


def _glass_walk(pen: Pen, left: float, right: float) -> None:
    tube(pen, [(max(left + 8, -TILE), 20), (min(right - 8, 2 * TILE), 20)], 5, GOLD)
    with pen.inside(pen.shape(rounded(left, 1.5, right - left, 15, 3), _GLASS, 4, 1.2)):
        pen.fill(rectangle(left, 1.5, right - left, 2.5), WHITE)
        pen.fill("M14,2 L22,2 14,16 6,16Z", WHITE, 0.6)
        pen.fill("M26,2 L28,2 20,16 18,16Z", WHITE, 0.6)
    for end in (left, right - 9):
        pen.shape(rounded(end, 1.5, 9, 22, 2), GOLD, 2.5)


def _post(pen: Pen) -> None:
    pen.shape(rectangle(-8, -TILE, 16, 3 * TILE), MARBLE, 4)
    for x in (-3, 3):
        pen.stroke([(x, -TILE), (x, 2 * TILE)], 1.2, MARBLE.shadow, closed=False)


def clips() -> dict[str, Reel | Picture]:
    tank = [wall(partial(_tank, phase=phase), 160, 200) for phase in phases(_TANK_DRAWINGS)]
    return {
        "plinth": wall(_plinth, 140, 110),
        "tank": Reel(tank, ticks=70),
        **span_pieces("glass_walk", _glass_walk, _post, foot=30),
    }
