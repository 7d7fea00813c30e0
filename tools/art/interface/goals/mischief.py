"""Emblems, about 70 units across, of the achievements for habits, mishaps and silly weapons."""

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.interface.badges.fist import fist
from tools.art.interface.goals.parts import bang, face, line, loop, page, tick
from tools.art.interface.perks.blows import rubber_duck
from tools.art.props.docks_things.tackle import frozen_cod
from tools.art.props.effects.emblems import arc, heart, twinkle
from tools.art.props.effects.materials import BLUE, ORANGE, PINK, WOOD, tube
from tools.art.props.weapons.street import bat, broom


def continuous_integration(pen: Pen) -> None:
    for turn in (0, 180):
        with pen.at((0, 0), turn):
            loop(pen, arc(28, -70, 55), GOLD, (23, -16), 55)
    tick(pen, (0, 0), 0.9, IVORY)


def ship_it(pen: Pen) -> None:
    line(pen, [(-2, 12), (-2, -36)], 3.4)
    pen.shape("M2,-34 Q30,-16 27,6 L2,6Z", IVORY, 3, 1.5)
    pen.shape("M-6,-26 Q-24,-10 -26,6 L-6,6Z", GOLD, 2, 1.5)
    pen.fill(star(12, -6, 8, 3.6), RED.base)
    pen.shape("M-33,10 L33,10 22,27 -22,27Z", RED, 4, 1.6)
    pen.shape(
        "M-31,24 Q-21,17 -15,24 Q-7,17 0,24 Q8,17 15,24 Q22,17 31,24 Q20,40 0,40 Q-20,40 -31,24Z",
        BLUE,
        3,
        1.3,
    )


def please_rewrite(pen: Pen) -> None:
    with pen.at((-4, 0), -10):
        page(pen)
        for y in (-20, -11, -2, 7, 16, 24):
            line(pen, [(-17, y), (4 if y < -15 else 16, y)], 2.2, STEEL.shadow)
        line(pen, "M-18,-16 L16,-8 -18,0 17,7 -16,15 14,23", 3.6, RED.base)
    with pen.at((15, 22), -58):
        pen.shape("M0,0 L11,-5 44,-5 44,5 11,5Z", RED, 2, 1.4)
        pen.shape("M0,0 L11,-5 11,5Z", WOOD, 0, 1)


def off_by_one(pen: Pen) -> None:
    with pen.at((0, 1), scale=1.8):
        heart(pen)
    with pen.at((-13, -9), -35):
        pen.shape(rounded(-17, -6, 34, 12, 5), WOOD, 1.5, 1.2)
        pen.fill(rectangle(-5, -5, 10, 10), WOOD.light)
    letter(pen, "1", (12, 5), 44, WHITE, ink=2.6)


def ping(pen: Pen) -> None:
    for row in range(5):
        pen.shape(rectangle(17, row * 12 - 30, 17, 12), ORANGE if row % 2 else RED, 2, 1.2)
    line(pen, "M-30,26 L14,4", 3.4, WHITE)
    line(pen, "M14,4 L-6,-8", 3.4, WHITE)
    bang(pen, (15, 4), 15)
    with pen.at((-16, -12), -50):
        face(pen, (0, 0), 0.95, PINK, "out")


def dev_null(pen: Pen) -> None:
    pen.shape(ellipse(0, 19, 33, 14), STEEL, 2, 1.6)
    pen.fill(ellipse(0, 19, 27, 10), INK)
    with pen.inside(union(rectangle(-40, -45, 80, 64), ellipse(0, 19, 27, 10))):
        for side in (-1, 1):
            with pen.at((5 * side, 26), 17 * side, stretch=(side, 1)):
                pen.shape(rectangle(-6, -42, 12, 48), BLUE, 3, 1.5)
                pen.shape("M-7,-41 L7,-41 Q19,-44 19,-53 L-7,-53Z", RED, 2, 1.5)
                pen.shape(rounded(-8, -56, 28, 5, 2), IVORY, 0, 1.2)


def breaking_changes(pen: Pen) -> None:
    bang(pen, (0, 0), 27)
    left = "M0,-30 L-13,-30 -9,-20 C-30,-8 -26,16 -12,30 L0,30 -5,16 3,6 -5,-6 3,-16Z"
    right = "M0,-30 L13,-30 9,-20 C30,-8 26,16 12,30 L0,30 -5,16 3,6 -5,-6 3,-16Z"
    for half, side in ((left, -1), (right, 1)):
        with pen.at((9 * side, 1), 15 * side), pen.inside(pen.shape(half, IVORY, 3, 1.6)):
            line(pen, "M-30,-2 Q0,6 30,-2", 6, BLUE.base)
            line(pen, "M-30,12 Q0,20 30,12", 2.4, BLUE.base)


def rubber_duck_debugging(pen: Pen) -> None:
    with pen.at((-5, 10), scale=0.82):
        rubber_duck(pen)
    pen.shape(union(ellipse(-18, -22, 15, 12), "M-14,-14 L-5,-9 -6,-18Z"), IVORY, 1.5, 1.3)
    letter(pen, "?!", (-18, -22), 18, RED.base)


def legacy_cod(pen: Pen) -> None:
    with pen.at((-23, 17), -32, 0.7):
        frozen_cod(pen)
    twinkle(pen, (-18, -20), 10)
    twinkle(pen, (22, 22), 7)


def toolchain(pen: Pen) -> None:
    with pen.at((-12, 14), -118, 0.48):
        bat(pen)
    with pen.at((6, 18), -66, 0.37):
        broom(pen)
    tube(pen, [(-2, 10), (-2, -22)], 5, WOOD)
    pen.shape(rounded(-13, -34, 24, 13, 2), STEEL, 2, 1.5)
    pen.shape("M-29,4 L29,4 26,29 -26,29Z", RED, 4, 1.6)
    pen.shape(rounded(-6, 9, 12, 9, 2), GOLD, 1.5, 1.1)


def microtransaction(pen: Pen) -> None:
    for y in (26, 19, 12):
        pen.shape(union(ellipse(-15, y, 17, 6), ellipse(-15, y - 3, 17, 6)), GOLD, 3, 1.3)
    pen.shape(ellipse(9, -7, 25), GOLD, 4, 1.7)
    pen.stroke(ellipse(9, -7, 19), 1.6, GOLD.shadow)
    with pen.at((9, -7), scale=0.8):
        heart(pen)


def kilobash(pen: Pen) -> None:
    bang(pen, (4, -10), 30, ORANGE)
    with pen.at((0, -10), -20, 1.1):
        fist(pen)
    pen.shape(rounded(-31, 10, 62, 22, 4), CHARCOAL, 0, 1.5)
    letter(pen, "1024", (0, 21), 21, TOXIC.base)


EMBLEMS = (
    continuous_integration,
    ship_it,
    please_rewrite,
    off_by_one,
    ping,
    dev_null,
    breaking_changes,
    rubber_duck_debugging,
    legacy_cod,
    toolchain,
    microtransaction,
    kilobash,
)
