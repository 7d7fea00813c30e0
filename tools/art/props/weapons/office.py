"""Weapons from the office."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import BLUE, COFFEE, TEAL, TIN, tube

BEIGE = Tone("#e6d6b4", "#a88c84", "#fff6dc")


def mug(pen: Pen) -> None:
    tube(pen, "M9,-9 C-6,-12 -6,11 9,8", 4, IVORY)
    body = "M8,-15 L35,-15 34,11 Q33,16 21.5,16 Q10,16 9,11Z"
    pen.shape(body, IVORY, 4, 1.1)
    with pen.inside(body):
        pen.shape("M6,-7 Q21,-3 37,-7 L37,8 Q21,13 6,8Z", RED, 0, 0)
    letter(pen, "#1", (21.5, 2.6), 14, WHITE)
    pen.shape(ellipse(21.5, -15, 13.5, 4), IVORY, 0, 0.9)
    pen.fill(ellipse(21.5, -14.6, 11, 2.6), COFFEE.base)


def keyboard(pen: Pen) -> None:
    tube(pen, "M20,-15 C20,-29 8,-27 10,-21 C13,-16 19,-30 1,-28", 1.6, TIN)
    pen.shape(rounded(-5, -13, 90, 31), Tone.flat(BEIGE.shadow), 0, 1.2)
    pen.shape(rounded(-5, -16, 90, 30), BEIGE, 1.5, 1)
    pen.fill(rounded(-1.5, -12.8, 83, 24.6, 1.5), CHARCOAL.base)
    accents = {(0, 0): RED, (1, 10): BLUE, (2, 10): BLUE}
    for row in range(3):
        for column in range(11):
            key = rounded(-0.5 + column * 7.45, -12 + row * 5.9, 6.4, 5, 1.2)
            pen.shape(key, accents.get((row, column), IVORY), 1.1, 0)
    for x, width in ((0, 9), (10, 8), (19, 40), (60, 9), (70, 10.5)):
        pen.shape(rounded(x - 0.5, 5.8, width, 5, 1.2), IVORY, 1.1, 0)


def laptop(pen: Pen) -> None:
    pen.shape("M12,-40 L68,-40 Q70,-40 70,-37 L66,-3 7,-3 10,-37Z", STEEL, 2, 1.2)
    screen = "M14,-36 L66,-36 63,-7 11.5,-7Z"
    pen.shape(screen, BLUE, 0, 0.6)
    pen.fill("M48,-36 L60,-36 42,-7 30,-7Z", BLUE.light, 0.35)
    letter(pen, ":(", (24, -26), 17, WHITE)
    for y, width in ((-15, 38), (-11, 24)):
        pen.fill(rectangle(16, y, width, 1.7), WHITE)
    pen.shape("M-6,8 L60,8 66,-3 66,1 60,13 -4,13Z", Tone.flat(STEEL.shadow), 0, 1.2)
    pen.shape("M7,-3 L66,-3 60,9 -6,9Z", STEEL, 0, 0.8)
    for row in range(2):
        for column in range(9):
            x = 8 + column * 6 - row * 2.6
            pen.fill(rectangle(x, -1.4 + row * 3.2, 4.8, 2.2), CHARCOAL.base)
    pen.fill(rectangle(21, 5.4, 15, 2.4), STEEL.shadow)


def chair(pen: Pen) -> None:
    """An office chair held by the top of its back, castors foremost."""
    for y in (-14, 14, 42):
        tube(pen, [(88, 14), (95, y)], 5, STEEL)
        pen.shape(ellipse(100, y, 5.2), CHARCOAL, 2, 1)
        pen.fill(ellipse(100, y, 1.7), STEEL.base)
    tube(pen, [(62, 14), (88, 14)], 5, STEEL)
    pen.shape(rounded(76, 9.5, 14, 9, 2), CHARCOAL, 2)
    tube(pen, "M24,-9 L60,-11 Q67,-10 67,0 L67,14", 4.4, CHARCOAL)
    back = "M-7,-4 C-7,-13 10,-11 22,-10 C36,-13 44,-9 43,0 C43,12 30,11 20,8 C8,10 -7,9 -7,-4Z"
    pen.shape(back, TEAL, 5, 1.2)
    pen.brush("M2,-6 Q20,-5 37,-7", 2.4, TEAL.light)
    for x in (10, 20, 30):
        pen.brush(f"M{x},-2 Q{x + 2},3 {x},8", 1.1)
    pen.shape(rounded(50, -8, 15, 51, 7), TEAL, 4.5, 1.2)
    pen.brush([(61, -2), (61, 36)], 2, TEAL.light)
    tube(pen, "M32,4 L33,26 Q34,30 40,30 L57,28", 3.6, CHARCOAL)


def extinguisher(pen: Pen) -> None:
    tube(pen, [(6, -2), (-7, -9)], 3.4, CHARCOAL)
    tube(pen, [(5, 1), (-8, 2)], 3.4, CHARCOAL)
    pen.shape(rounded(2, -5, 14, 10, 2), GOLD, 2.5)
    tank = "M13,-5 Q15,-14 28,-14 L71,-14 Q75,-14 75,-10 L75,10 Q75,14 71,14 L28,14 Q15,14 13,5Z"
    pen.shape(tank, RED, 7, 1.2)
    with pen.inside(tank):
        pen.shape(rectangle(36, -16, 23, 32), IVORY, 0, 0.6, shadows=[rectangle(30, 8, 40, 9)])
        pen.shape(rectangle(69, -16, 8, 32), CHARCOAL, 0, 0.6)
    pen.fill("M39,1 Q46,0 46,-6 Q56,-7 56,0 Q56,7 48,6 L43,6 46,3Z", RED.base)
    pen.fill(ellipse(52, 0, 2.8, 2.4), GOLD.base)
    pen.brush([(22, -9), (67, -10)], 2.8, WHITE, 0.75)
    tube(pen, "M9,5 C8,20 20,20 36,19", 3, CHARCOAL)
    pen.shape("M34,17 L53,14.5 53,25 34,21Z", CHARCOAL, 2)
    pen.shape(ellipse(9, -6, 4.4), IVORY, 0, 0.9)
    pen.stroke([(9, -6), (11, -8.4)], 1, INK, closed=False)
