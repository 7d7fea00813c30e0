"""Emblems, about 70 units across, of the achievements that teach a way to fight."""

from tools.art.ink.color import WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, SKIN, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.interface.badges.fist import fist
from tools.art.interface.goals.parts import bang, face, line, loop, pin, tick
from tools.art.props.effects.emblems import arc, exclamation, heart, twinkle
from tools.art.props.effects.materials import BLUE, ORANGE, PINK, SCREEN, TEAL, WOOD, tube


def try_catch(pen: Pen) -> None:
    bang(pen, (2, -2), 33)
    with pen.at((-17, 0), scale=0.92):
        fist(pen)
    palm = union(rounded(5, -26, 12, 46, 6), rounded(10, -30, 10, 44, 5), rounded(-3, 8, 20, 10, 5))
    pen.shape(palm, SKIN, 3, 1.6)
    pen.shape(rounded(5, 19, 18, 10, 2), TEAL, 2, 1.4)


def exception_handler(pen: Pen) -> None:
    fingers = (rounded(x, y, 13, 44, 6.5) for x, y in ((-19, -28), (-8, -34), (3, -33), (14, -26)))
    mitt = union(ellipse(2, 8, 27, 24), ellipse(-25, 3, 9, 15), *fingers)
    pen.shape(mitt, WOOD, 4, 1.7)
    for x in (-7, 4, 15):
        pen.brush([(x, -28), (x, -12)], 2)
    pen.shape(ellipse(2, 8, 16), IVORY, 3, 1.5)
    with pen.at((2, 8), scale=0.52):
        exclamation(pen, RED)


def return_to_sender(pen: Pen) -> None:
    with pen.at((-2, 13), -8):
        pen.shape(rounded(-27, -17, 54, 34, 2), IVORY, 3, 1.6)
        line(pen, "M-26,-16 L0,4 26,-16", 2)
        pen.shape(ellipse(0, 4, 5), RED, 1, 1)
    loop(pen, "M20,2 C40,-12 28,-27 10,-26 L-10,-25", GOLD, (-12, -25), 178)


def rollback(pen: Pen) -> None:
    loop(pen, arc(28, -60, 215), TEAL, (-24, -14), 120)
    with pen.at((0, 1), 150):
        face(pen, (0, 2), 0.9, WOOD)


def method_chaining(pen: Pen) -> None:
    with pen.at((0, 0), -40):
        for x in (-21, 21):
            link = rounded(x - 15, -10, 30, 20, 10)
            pen.stroke(link, 10.5)
            pen.stroke(link, 6.5, GOLD.base)
        tube(pen, [(-13, 0), (13, 0)], 7, STEEL)
    bang(pen, (-19, -20), 12)
    bang(pen, (20, 20), 12)


def stack_trace(pen: Pen) -> None:
    for x, y, turn, hair in ((-15, 19, -25, TEAL), (16, 19, 25, PINK), (0, -6, 8, ORANGE)):
        with pen.at((x, y), turn):
            face(pen, (0, 0), 0.95, hair, "out")
    bang(pen, (-25, -17), 11)
    bang(pen, (25, -19), 9)


def high_availability(pen: Pen) -> None:
    for bar, tone in enumerate((TEAL, TEAL, TOXIC, TOXIC, GOLD)):
        height = 14 + 11 * bar
        pen.shape(rounded(-31 + 12.5 * bar, 27 - height, 11, height, 2), tone, 2, 1.4)
    letter(pen, "×5", (-12, -19), 29, GOLD.light, ink=2.4)


def cascade_delete(pen: Pen) -> None:
    for x, y, turn in ((-4, -15, -22), (17, -10, 24), (23, 15, 72)):
        pin(pen, (x, y), turn, 0.86)
    bang(pen, (2, 8), 15)
    with pen.at((-17, 15), -35):
        face(pen, (0, 0), 1, PINK, "out")


def garbage_collection(pen: Pen) -> None:
    face(pen, (-9, -11), 0.7, TEAL, "out")
    face(pen, (10, -9), 0.66, PINK, "out")
    pen.shape("M-22,-2 L22,-2 18,34 -18,34Z", STEEL, 4, 1.6)
    for x in (-11, 0, 11):
        line(pen, [(x, 7), (x * 0.85, 28)], 2.4, STEEL.shadow)
    pen.shape(rounded(-25, -5, 50, 7, 3), STEEL, 1.5, 1.3)
    with pen.at((11, -29), 22):
        pen.shape(union("M-22,3 Q0,-11 22,3Z", rounded(-5, -9, 10, 8)), STEEL, 2, 1.5)


def debt_free(pen: Pen) -> None:
    with pen.at((0, -1), scale=1.85):
        heart(pen)
        with pen.inside(rectangle(0, -30, 30, 60)), pen.layer():
            heart(pen)
            pen.wash(TOXIC.base, 0.72)
    tick(pen, (0, -2), 0.95, IVORY)


def snooze_button(pen: Pen) -> None:
    for side in (-1, 1):
        line(pen, [(12 * side - 4, 22), (19 * side - 4, 33)], 5)
        with pen.at((17 * side - 4, -16), 36 * side):
            pen.shape("M-11,3 Q0,-16 11,3Z", GOLD, 2, 1.5)
    pen.shape(ellipse(-4, 6, 26), BLUE, 3, 1.6)
    face(pen, (-4, 6), 1.22, None, "asleep")
    letter(pen, "z", (24, -8), 20, ink=2)
    letter(pen, "Z", (29, -24), 24, ink=2)


def works_first_time(pen: Pen) -> None:
    pen.shape(rounded(-33, -26, 66, 52, 5), CHARCOAL, 2, 1.6)
    pen.fill(rounded(-29, -15, 58, 37, 2), SCREEN)
    for x, tone in ((-25, RED), (-18, GOLD), (-11, TOXIC)):
        pen.fill(ellipse(x, -20.5, 2.4), tone.base)
    tick(pen, (2, 1), 1.35)
    twinkle(pen, (29, -25), 11, WHITE)


EMBLEMS = (
    try_catch,
    exception_handler,
    return_to_sender,
    rollback,
    method_chaining,
    stack_trace,
    high_availability,
    cascade_delete,
    garbage_collection,
    debt_free,
    snooze_button,
    works_first_time,
)
