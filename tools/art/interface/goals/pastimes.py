"""Emblems, about 70 units across, of the achievements for other modes and for company."""

from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, SKIN, STEEL
from tools.art.ink.pen import Pen
from tools.art.interface.badges.fist import fist
from tools.art.interface.badges.mascots import crown
from tools.art.interface.goals.parts import arrow_head, bang, face, line, monitor, tick
from tools.art.props.effects.emblems import arc
from tools.art.props.effects.materials import (
    BLUE,
    COFFEE,
    ORANGE,
    PINK,
    TEAL,
    tube,
)


def backwards_compatible(pen: Pen) -> None:
    tube(pen, [(-4, 12), (4, -14)], 6, STEEL)
    pen.shape(ellipse(6, -21, 13), RED, 3, 1.6, highlights=[ellipse(10, -26, 4, 3)])
    pen.shape(
        "M-27,8 L27,8 32,20 32,30 -32,30 -32,20Z",
        CHARCOAL,
        0,
        1.6,
        highlights=["M-27,8 L27,8 32,20 -32,20Z"],
    )
    pen.shape(ellipse(-4, 13, 9, 3.6), CHARCOAL, 0, 1)
    pen.shape(ellipse(19, 12, 6.5, 4), GOLD, 1.5, 1.1)


def uptime(pen: Pen) -> None:
    glass = "M-19,-26 L19,-26 Q19,-8 3,0 Q19,8 19,26 L-19,26 Q-19,8 -3,0 Q-19,-8 -19,-26Z"
    with pen.at((0, 0), 12):
        with pen.inside(pen.shape(glass, IVORY, 3, 1.6)):
            pen.fill(rectangle(-20, -13, 40, 13), ORANGE.base)
            pen.fill("M-20,27 L0,11 20,27Z", ORANGE.base)
            line(pen, [(0, 0), (0, 14)], 2, ORANGE.base)
        for y in (-33, 25):
            pen.shape(rounded(-25, y, 50, 8, 3), GOLD, 2, 1.5)


def daily_stand_up(pen: Pen) -> None:
    with pen.inside(pen.shape(rounded(-28, -26, 56, 56, 5), IVORY, 3, 1.6)):
        pen.fill(rectangle(-30, -28, 60, 16), RED.base)
    for x in (-14, 14):
        tube(pen, [(x, -32), (x, -22)], 4.5, STEEL)
    pen.shape(star(0, 9, 19, 13, 10), ORANGE, 0, 1.1)
    pen.shape(ellipse(0, 9, 10.5), GOLD, 2, 1)


def works_on_my_machine(pen: Pen) -> None:
    monitor(pen, GOLD, BLUE.light)
    for x, y in ((-25, 5), (-13, 5), (11, 5), (-1, -7), (11, -7)):
        pen.shape(rectangle(x + 1, y - 3, 12, 10), ORANGE, 2, 0.9)
    tick(pen, (19, -22), 0.85)


def undefined_behaviour(pen: Pen) -> None:
    pen.shape(
        "M0,-33 L30,-17 30,17 0,34 -30,17 -30,-17Z",
        IVORY,
        0,
        1.8,
        shadows=["M-30,-17 L0,-1 0,34 -30,17Z"],
    )
    line(pen, "M-30,-17 L0,-1 30,-17", 1.6)
    line(pen, [(0, -1), (0, 34)], 1.6)
    for place, tone, turn in (((-15, 8), BLUE, 14), ((15, 8), RED, -14), ((0, -17), TEAL, 50)):
        with pen.at(place, turn):
            letter(pen, "?", (0, 0), 27, tone.base)


def pair_programming(pen: Pen) -> None:
    bang(pen, (0, -4), 31)
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)), pen.at((-19, 4), -14, 0.92):
            fist(pen)
            pen.shape(rounded(-23, -11, 10, 22, 2), TEAL if side > 0 else RED, 2, 1.2)


def mob_programming(pen: Pen) -> None:
    for x, y, hair in ((-16, -11, COFFEE), (16, -11, GOLD), (-16, 18, CHARCOAL), (16, 18, STEEL)):
        face(pen, (x, y), 0.88, hair)


def read_the_manual(pen: Pen) -> None:
    pen.shape("M-36,-16 L36,-16 36,27 5,27 0,30 -5,27 -36,27Z", RED, 2, 1.6)
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            pen.shape("M0,-16 Q14,-28 32,-22 L32,20 Q14,15 0,25Z", IVORY, 2.5, 1.4)
    for y in (-11, -3, 5):
        line(pen, f"M-26,{y} Q-15,{y - 3} -6,{y + 3}", 2.2, STEEL.shadow)
    with pen.at((17, -2), -60, 0.62):
        fist(pen)


def unit_tested(pen: Pen) -> None:
    pen.shape(
        rounded(-36, -14, 72, 15, 4), CHARCOAL, 0, 1.6, highlights=[rectangle(-34, -12, 68, 3)]
    )
    for side in (-1, 1):
        with pen.at((0, -6), 26 * side):
            pen.shape(
                rounded(-7, 0, 14, 42, 2), CHARCOAL, 0, 1.6, highlights=[rectangle(3, 2, 3, 38)]
            )
            for y in (28, 34):
                pen.fill(rectangle(-7, y, 14, 3.4), GOLD.base)
    pen.shape(rounded(-10, -18, 20, 23, 5), CHARCOAL, 0, 1.6, highlights=[ellipse(3, -13, 5, 2.4)])
    tick(pen, (19, -26), 0.7)


def batch_job(pen: Pen) -> None:
    with pen.at((0, 9)):
        pen.shape(ellipse(0, 0, 26), STEEL, 3, 1.6)
        pen.shape(ellipse(0, 0, 20), IVORY, 0, 1)
        pen.fill([(0, 0), *arc(19, 0, 125)], RED.base)
        line(pen, [(0, -17), (0, 0), (14, 10)], 3)
    with pen.at((0, -22), -6, 0.7):
        crown(pen)


def time_travel(pen: Pen) -> None:
    pen.shape(rounded(-34, -24, 68, 48, 4), CHARCOAL, 0, 1.6)
    for x in range(-29, 30, 11):
        for y in (-21, 16):
            pen.fill(rounded(x, y, 6, 5, 1), IVORY.base)
    pen.fill(rectangle(-30, -13, 60, 26), TEAL.base)
    for x in (-6, 14):
        arrow_head(pen, (x, 0), 180, GOLD, 1.35)


def heavy_lifting(pen: Pen) -> None:
    tube(pen, [(-34, -14), (34, -14)], 4.5, STEEL)
    face(pen, (-23, -12), 0.82, PINK, "out")
    face(pen, (23, -12), 0.82, TEAL, "out")
    pen.shape("M-10,6 L10,6 14,36 -14,36Z", SKIN, 4, 1.6)
    with pen.at((0, -6), -90, 0.95):
        fist(pen)


EMBLEMS = (
    backwards_compatible,
    uptime,
    daily_stand_up,
    works_on_my_machine,
    undefined_behaviour,
    pair_programming,
    mob_programming,
    read_the_manual,
    unit_tested,
    batch_job,
    time_travel,
    heavy_lifting,
)
