"""Pots and pans, each about 80 px across and centred on (0, 0)."""

from tools.art.cast.malgosia.hero.pan import BEECH, IRON, Pan
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rounded
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing

COPPER = Tone("#f08a4b", "#a8452f", "#ffd0a0")
ENAMEL = Tone("#2cc4b4", "#13727f", "#a6f5e0")
COBALT = Tone("#3f62d8", "#2a3590", "#9db8ff")
_INK = 1.6


def stockpot(pen: Pen) -> None:
    for side in (-1, 1):
        pen.shape(rounded(side * 37 - 9, -17, 18, 9, 4), IRON, 2, _INK)
    body = pen.shape("M-32,-24 L32,-24 31,20 Q30,30 20,30 L-20,30 Q-30,30 -31,20Z", RED, 9, _INK)
    with pen.inside(body):
        for x, y in ((-22, 0), (0, 0), (22, 0), (-11, 17), (11, 17)):
            pen.fill(ellipse(x, y, 4.6), IVORY.base)
    pen.shape(ellipse(0, -24, 34, 9), IVORY, 2, _INK)
    pen.fill(ellipse(0, -24, 28, 5.5), IRON.shadow)


def kettle(pen: Pen) -> None:
    pen.shape("M-24,-12 C-30,-54 30,-54 24,-12 L18,-14 C22,-44 -22,-44 -18,-14Z", IRON, 2, _INK)
    pen.shape("M24,18 Q42,14 42,-4 L52,-18 40,-18 Q34,-2 22,-2Z", ENAMEL, 4, _INK)
    shine = "M8,-12 Q22,-6 25,12 Q16,-2 8,-12Z"
    pen.shape("M-32,26 C-38,-34 38,-34 32,26 Q0,34 -32,26Z", ENAMEL, 9, _INK, highlights=[shine])
    pen.shape("M-14,-17 Q0,-27 14,-17 Q0,-12 -14,-17Z", STEEL, 2)
    pen.shape(ellipse(0, -25, 4.5), RED, 2)


def saucepan(pen: Pen) -> None:
    pen.shape(rounded(10, -15, 52, 9, 4), IRON, 2, _INK)
    body = "M-40,-14 L16,-14 15,14 Q14,22 6,22 L-30,22 Q-38,22 -39,14Z"
    pen.shape(body, COPPER, 8, _INK, highlights=[rounded(2, -4, 6, 20)])
    pen.shape(ellipse(-12, -14, 30, 8), STEEL, 2, _INK)
    pen.fill(ellipse(-12, -14, 24, 4.6), STEEL.shadow)


def colander(pen: Pen) -> None:
    for side in (-1, 1):
        pen.shape(rounded(side * 41 - 8, -15, 16, 7), STEEL, 2, _INK)
    pen.shape("M-14,18 L14,18 20,30 -20,30Z", GOLD, 4, _INK)
    pen.shape("M-36,-14 C-34,36 34,36 36,-14Z", GOLD, 8, _INK)
    for y, reach in ((1, 24), (12, 12)):
        for x in range(-reach, reach + 1, 12):
            pen.fill(ellipse(x, y, 2.3), IRON.shadow)
    pen.shape(ellipse(0, -14, 38, 8), STEEL, 2, _INK)
    pen.fill(ellipse(0, -14, 32, 4.6), GOLD.shadow)


def rolling_pin(pen: Pen) -> None:
    pen.shape(rounded(-56, -5, 112, 10, 5), RED, 3, _INK)
    pen.shape(rounded(-35, -12, 70, 24, 5), BEECH, 6, _INK, highlights=[rounded(-24, -8, 50, 3)])


def plate(pen: Pen) -> None:
    pen.shape(ellipse(0, 0, 36, 26), IVORY, 4, _INK)
    pen.shape(ellipse(0, 0, 31, 21.5), COBALT, 0, 0)
    pen.shape(ellipse(0, 1, 21, 13), IVORY, 0, 0)
    for x, y in ellipse(0, 0, 26, 17.4)[::4]:
        pen.fill(ellipse(x, y, 2.1), WHITE)
    pen.fill(ellipse(0, 1, 5, 3.4), RED.base)


def frying_pan(pen: Pen) -> None:
    with pen.at((-58, 0), scale=1.25):
        Pan(0, 0.7)(pen)


WARE: tuple[Drawing, ...] = (stockpot, frying_pan, kettle, plate, saucepan, colander, rolling_pin)
