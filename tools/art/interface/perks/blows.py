"""Emblems, about 70 units across, of the perks that change how a hero hits."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.interface.badges.fist import fist
from tools.art.props.effects.emblems import arc, twinkle
from tools.art.props.effects.materials import BLUE, ORANGE, SCREEN, TEAL, tube


def _arrow(pen: Pen, tone: Tone) -> None:
    """Pointing right, 56 units long."""
    pen.shape("M-28,-6 L8,-6 8,-15 28,0 8,15 8,6 -28,6Z", tone, 3, 1.6)


def ripple_effect(pen: Pen) -> None:
    for x, size in ((22, 1.15), (1, 0.8)):
        with pen.at((x, 24), scale=size):
            pen.shape("M-14,0 Q0,-12 -6,-38 Q18,-26 13,0Z", TEAL, 4, 1.6)
    with pen.at((-20, -4), -90, 0.95):
        fist(pen)
    tube(pen, [(-30, 25), (33, 25)], 4, IVORY)


def broadcast(pen: Pen) -> None:
    pen.shape("M0,-8 L14,34 6,34 0,16 -6,34 -14,34Z", STEEL, 3, 1.6)
    with pen.at((0, -8)):
        for radius in (19, 32):
            for start in (52, 232):
                tube(pen, arc(radius, start, start + 76), 5, TOXIC)
    pen.shape(ellipse(0, -8, 9), GOLD, 3, 1.6)


def full_duplex(pen: Pen) -> None:
    for y, turn, tone in ((-14, 0, GOLD), (14, 180, TEAL)):
        with pen.at((-y / 3, y), turn, 1.1):
            _arrow(pen, tone)


def sudo(pen: Pen) -> None:
    window = rounded(-33, -25, 66, 50, 5)
    pen.shape(window, STEEL, 2, 1.6)
    pen.fill(rounded(-29, -14, 58, 35, 2), SCREEN)
    for x, tone in ((-25, RED), (-18, GOLD), (-11, TOXIC)):
        pen.fill(ellipse(x, -19.5, 2.4), tone.shadow)
    for line in ("M-16,-8 L-20,15", "M-7,-8 L-11,15", "M-23,-1 L-2,-1", "M-25,8 L-4,8"):
        pen.stroke(line, 3.4, TOXIC.base, closed=False)
    pen.fill(rounded(5, 10, 17, 5, 1), WHITE)


def chain_reaction(pen: Pen) -> None:
    for x, turn in ((25, 0), (-1, 16), (-29, 36)):
        with pen.at((x, 23), turn):
            pen.shape(rounded(-10, -46, 20, 46), IVORY, 3, 1.6)
            pen.stroke([(-6, -23), (6, -23)], 1.6, closed=False)
            for across, down in ((0, -35), (-3.5, -15), (3.5, -8)):
                pen.fill(ellipse(across, down, 2.7), INK)


def pipeline(pen: Pen) -> None:
    with pen.at((11, -19), -90, 0.95):
        fist(pen)
    tube(pen, "M-28,20 L-4,20 Q11,20 11,4", 19, TEAL)
    pen.shape(rounded(-3, -3, 28, 8, 2), TEAL, 2, 1.4)
    pen.shape(rounded(-37, 6, 9, 28, 2), TEAL, 2, 1.4)


def drag_and_drop(pen: Pen) -> None:
    pen.shape("M-30,-26 L-14,-26 -10,-20 14,-20 14,12 -30,12Z", GOLD, 3, 1.6)
    pen.shape("M-26,-12 L19,-12 14,12 -30,12Z", GOLD, 0, 1.2, highlights=[ellipse(8, -9, 14, 4)])
    pen.shape("M0,-6 L31,19 18,21 24,34 16,37 10,24 0,32Z", IVORY, 2.4, 1.8)


def rubber_duck(pen: Pen) -> None:
    body = "M-33,-4 Q-20,6 -6,0 L18,0 C34,10 28,29 4,29 C-22,29 -33,18 -33,-4Z"
    pen.shape("M20,-17 Q30,-15 37,-17 Q35,-5 20,-6Z", ORANGE, 2, 1.5)
    pen.shape(union(body, ellipse(9, -14, 16)), GOLD, 5, 1.6, highlights=[ellipse(11, -24, 6, 3)])
    pen.brush("M-17,10 Q-8,25 8,12", 2.6)
    pen.fill(ellipse(14, -17, 2.8, 3.6), INK)


def the_cloud(pen: Pen) -> None:
    pen.shape("M-3,2 L-12,22 -2,22 -6,39 14,15 4,15 10,2Z", GOLD, 2, 1.5)
    puffs = ((-21, -3, 13), (-5, -15, 17), (13, -11, 13), (24, -1, 11))
    cloud = union(rounded(-21, -6, 45, 16), *(ellipse(*puff) for puff in puffs))
    pen.shape(cloud, IVORY, 5, 1.6)


def nightly_build(pen: Pen) -> None:
    tube(pen, "M9,-15 Q13,-30 23,-24", 3, IVORY)
    with pen.at((-4, 8), 30):
        pen.shape(rounded(-8, -30, 16, 10, 2), STEEL, 2, 1.5)
    pen.shape(ellipse(-4, 8, 25), CHARCOAL, 5, 1.6)
    pen.fill("M-4,-8 C-26,-4 -22,27 2,24 Q9,22 11,16 C-4,22 -13,4 -4,-8Z", GOLD.light)
    twinkle(pen, (6, 3), 6)
    pen.shape(star(26, -24, 11, 5, 7), GOLD, 0, 1.2)


def sleep_mode(pen: Pen) -> None:
    pillow = "M-31,3 Q0,9 29,3 Q25,16 29,30 Q0,25 -31,30 Q-27,16 -31,3Z"
    pen.shape(pillow, BLUE, 4, 1.6, highlights=[ellipse(6, 11, 14, 2.4)])
    for place, size in (((-19, -3), 22), ((-2, -12), 30), ((19, -19), 38)):
        letter(pen, "Z", place, size, ink=2)


def cache_hit(pen: Pen) -> None:
    for radius, tone in ((32, IVORY), (23, BLUE), (14, IVORY)):
        pen.shape(ellipse(0, 0, radius), tone, 3, 1.6 if radius > 30 else 0.6)
    pen.shape("M14,-36 L-16,5 -2,5 -11,36 19,-7 4,-7Z", GOLD, 3, 1.6)


EMBLEMS = (
    ripple_effect,
    broadcast,
    full_duplex,
    sudo,
    chain_reaction,
    pipeline,
    drag_and_drop,
    rubber_duck,
    the_cloud,
    nightly_build,
    sleep_mode,
    cache_hit,
)
