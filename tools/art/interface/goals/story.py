"""Emblems, about 70 units across, of the achievements for getting through Story."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.interface.badges.mascots import crown
from tools.art.interface.badges.mounts import gem
from tools.art.interface.goals.parts import face, floppy, line, monitor, tick
from tools.art.props.effects.emblems import twinkle
from tools.art.props.effects.materials import (
    COFFEE,
    LEAF,
    ORANGE,
    PINK,
    TEAL,
    VIOLET,
    WOOD,
    plank,
    tube,
)

_SEA = Tone("#70d8ff", "#3890e0", WHITE)


def hello_world(pen: Pen) -> None:
    with pen.inside(pen.shape(ellipse(0, -1, 31), _SEA, 5, 1.8)):
        pen.shape("M-34,-18 Q-16,-36 -6,-28 Q-4,-18 -16,-16 Q-20,-4 -34,-4Z", LEAF, 2, 0.8)
        pen.shape("M12,-34 Q34,-26 34,-4 Q22,-8 21,-16 Q8,-20 12,-34Z", LEAF, 2, 0.8)
        pen.shape("M-22,22 Q-8,18 2,24 Q14,20 20,30 L-10,36Z", LEAF, 2, 0.8)
    for x in (-9, 9):
        pen.fill(ellipse(x, -5, 3.2, 4.8), INK)
        pen.fill(ellipse(x + 1, -7, 1.2), WHITE)
    pen.shape("M-13,4 Q0,8 13,4 Q10,18 0,18 Q-10,18 -13,4Z", Tone.flat(WHITE), 0, 1.1)
    twinkle(pen, (29, -27), 9)


def it_was_a_feature(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            for leg in ("M14,2 L27,-3 30,-11", "M16,12 L31,12", "M14,22 L22,26 23,32"):
                line(pen, leg, 3.6)
    with pen.inside(pen.shape(ellipse(0, 13, 20, 22), TOXIC, 5, 1.6)):
        line(pen, [(0, -8), (0, 36)], 1.8)
    pen.shape(ellipse(0, -9, 14, 11), IVORY, 2, 1.6)
    for x in (-5, 5):
        pen.fill(ellipse(x, -10, 2.2, 3), INK)
    pen.shape("M0,4 L-13,-2 -13,12 0,6 13,12 13,-2Z", RED, 1.5, 1.2)
    with pen.at((2, -19), 10):
        pen.shape("M-10,-20 L10,-20 8,0 -8,0Z", CHARCOAL, 2, 1.5)
        pen.fill(rectangle(-8.5, -7, 17, 4), RED.base)
        pen.shape(rounded(-16, -2, 32, 5, 2), CHARCOAL, 0, 1.4)


def open_source(pen: Pen) -> None:
    pen.glow((0, -8), 40, GOLD.light, 0.9)
    for x, y, tone in ((-12, -10, PINK), (12, -18, GOLD)):
        pen.shape(
            union(
                ellipse(x - 4, y, 7, 5.5),
                rectangle(x, y - 19, 3.4, 19),
                rectangle(x, y - 20, 11, 6),
            ),
            tone,
            1.5,
            1.4,
        )
    for side in (-1, 1):
        with pen.at((24 * side, 2), -42 * side):
            pen.shape(rectangle(-8 + 8 * side, -3, 16, 6), WOOD, 1.5, 1.3)
    for y in (3, 12, 21):
        plank(pen, -25, y, 50, 9)
    tube(pen, [(-21, 27), (21, 6)], 5, WOOD)


def clean_install(pen: Pen) -> None:
    with pen.at((0, 1), scale=0.95):
        monitor(pen, IVORY, _SEA.base)
        with pen.inside(rounded(-26, -25, 52, 38, 4)):
            pen.fill("M-8,-26 L6,-26 -12,14 -26,14Z", WHITE, 0.7)
            pen.fill("M11,-26 L16,-26 -2,14 -7,14Z", WHITE, 0.7)
    for x, y, radius in ((22, 14, 9), (30, 3, 6), (12, 21, 5.5)):
        pen.shape(ellipse(x, y, radius), IVORY, 2, 1.1)
    twinkle(pen, (-25, -25), 14)
    twinkle(pen, (24, -24), 8, GOLD.light)


def full_coverage(pen: Pen) -> None:
    pen.shape(
        "M-33,-24 L-11,-31 11,-24 33,-31 33,20 11,27 -11,20 -33,27Z",
        GOLD,
        0,
        1.7,
        shadows=["M-11,-31 L11,-24 11,27 -11,20Z"],
    )
    for road in ("M-25,12 Q-14,-18 0,-12 Q14,-8 23,-16", "M-25,12 Q0,22 8,6 Q12,-6 23,-16"):
        line(pen, road, 6)
        line(pen, road, 3, WHITE)
    for x, y in ((-25, 12), (-9, -12), (3, 13)):
        pen.shape(ellipse(x, y, 5), RED, 1, 1.1)
    line(pen, [(23, -14), (23, -38)], 3)
    pen.shape("M23,-38 L6,-32 23,-25Z", RED, 1.5, 1.3)


def sneakernet(pen: Pen) -> None:
    for x, turn in ((-12, 28), (10, -30)):
        with pen.at((x, 6), turn):
            line(pen, [(0, 0), (0, 20)], 4.5)
            pen.shape("M-6,17 L4,17 Q15,20 16,28 L-6,28Z", RED, 2, 1.4)
            pen.shape(rounded(-7, 26, 24, 4.5, 2), IVORY, 0, 1.1)
    floppy(pen, (2, -12), 10, 0.78, GOLD)
    for y in (-22, -12, -2):
        pen.brush([(-38, y), (-25, y)], 3, WHITE)


def disk_9_of_9(pen: Pen) -> None:
    for x, y, turn, tone in ((-17, -10, -22, TEAL), (17, -10, 22, PINK), (0, 4, 0, GOLD)):
        floppy(pen, (x, y), turn, 0.62 if x else 0.86, tone)
    pen.fill(rectangle(-15, 4, 30, 21), IVORY.base)
    letter(pen, "9", (0, 14), 27, RED.base)


def free_software(pen: Pen) -> None:
    tube(pen, "M-1,0 L-1,-16 C-1,-38 -29,-38 -29,-16 L-29,-12", 7, STEEL)
    pen.shape(rounded(-12, -3, 42, 34, 6), GOLD, 4, 1.7)
    pen.fill(union(ellipse(9, 10, 5), "M7,10 L11,10 13,23 5,23Z"), INK)
    wing = "M10,-22 Q16,-32 22,-21 Q28,-34 36,-27 Q27,-26 23,-14 Q18,-24 10,-22Z"
    pen.shape(wing, IVORY, 0, 1.2)
    twinkle(pen, (-24, 6), 9)


def know_your_users(pen: Pen) -> None:
    face(pen, (-19, -14), 0.8, TEAL)
    face(pen, (19, -14), 0.8, ORANGE)
    tube(pen, [(12, 20), (22, 33)], 7, COFFEE)
    pen.shape(ellipse(-1, 5, 22), _SEA, 0, 1.6)
    with pen.inside(ellipse(-1, 5, 21)):
        face(pen, (-1, 11), 1.1, PINK)
    pen.stroke(ellipse(-1, 5, 22), 7.5)
    pen.stroke(ellipse(-1, 5, 22), 4.2, GOLD.base)


def cross_platform(pen: Pen) -> None:
    for quarter, tone in enumerate((RED, TEAL, ORANGE, VIOLET)):
        with pen.at((0, -3), 90 * quarter + 8):
            pen.shape(rectangle(-27, -27, 27, 27), tone, 3, 1.5)
    for quarter, tone in enumerate((RED, TEAL, ORANGE, VIOLET)):
        with pen.at((0, -3), 90 * quarter + 8):
            knob = union(ellipse(7, -14, 6), rectangle(-3, -17, 8, 6))
            pen.shape(knob, tone, 0, 1.2, joint=rectangle(-12, -26, 11, 24))


def zero_defects(pen: Pen) -> None:
    pen.shape(
        "M-18,-26 L18,-26 33,-8 0,33 -33,-8Z",
        _SEA,
        0,
        1.8,
        shadows=["M-33,-8 L-12,-8 0,33Z"],
        highlights=["M0,-26 L12,-8 -12,-8Z", "M18,-26 L33,-8 12,-8Z"],
    )
    for facet in ("M-33,-8 L33,-8", "M-18,-26 L-12,-8 0,33 12,-8 18,-26", "M-12,-8 L0,-26 12,-8"):
        line(pen, facet, 1.4)
    twinkle(pen, (24, -26), 12)
    tick(pen, (18, 16), 0.7)


def no_warranty(pen: Pen) -> None:
    flames = (
        "M-26,24 Q-42,0 -28,-20 Q-24,-8 -18,-8 Q-18,-30 0,-40 Q2,-22 14,-14 Q22,-16 24,-28 "
        "Q44,-2 26,24 Q0,42 -26,24Z"
    )
    pen.shape(flames, ORANGE, 0, 1.6, highlights=[star(0, 8, 27, 17, 7)])
    with pen.at((0, 12), scale=0.98):
        crown(pen)
    gem(pen, 0, 31, 6, RED)


EMBLEMS = (
    hello_world,
    it_was_a_feature,
    open_source,
    clean_install,
    full_coverage,
    sneakernet,
    disk_9_of_9,
    free_software,
    know_your_users,
    cross_platform,
    zero_defects,
    no_warranty,
)
