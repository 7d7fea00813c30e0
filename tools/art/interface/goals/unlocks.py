"""Emblems, about 70 units across, of the rule changes and the other unlocks."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.interface.goals.parts import bang, face, line, monitor
from tools.art.props.effects.emblems import arc, faceted_star, twinkle
from tools.art.props.effects.materials import (
    BLUE,
    COFFEE,
    LEAF,
    ORANGE,
    PINK,
    TEAL,
    VIOLET,
    tube,
)
from tools.art.props.weapons_mall import pie

_BEIGE = Tone("#e8d8b0", "#a89070", "#fff4d8")
_BOLT = "M8,-20 L-10,3 -1,3 -6,20 12,-4 2,-4Z"


def big_heads(pen: Pen) -> None:
    for x in (-4, 4):
        line(pen, [(x, 28), (x * 2, 38)], 4.5)
    pen.shape(rounded(-8, 19, 16, 12, 3), IVORY, 2, 1.4)
    face(pen, (0, -1), 1.55, COFFEE)


def low_gravity(pen: Pen) -> None:
    pen.shape(
        "M-30,41 Q-41,41 -41,30 Q0,12 41,30 Q41,41 30,41Z",
        STEEL,
        0,
        1.4,
        shadows=[ellipse(-16, 32, 8, 3), ellipse(18, 31, 5, 2)],
    )
    with pen.at((2, -12), 20):
        pen.shape(ellipse(0, 0, 24), IVORY, 3, 1.6)
        face(pen, (0, 1), 1.08)
        pen.brush(arc(20, 20, 70), 3, BLUE.light)
    twinkle(pen, (-29, -26), 8, GOLD.light)
    twinkle(pen, (-28, 6), 5)


def pinball(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)), pen.at((-29, 22), 18 if side > 0 else -18):
            pen.shape("M0,-7 L24,-3 Q28,0 24,3 L0,7 Q-9,0 0,-7Z", RED, 2, 1.5)
    pen.shape(ellipse(-21, -21, 13), GOLD, 2, 1.5)
    pen.fill(star(-21, -21, 8, 3.6), RED.base)
    bang(pen, (-7, -11), 11)
    with pen.at((12, -8), 35):
        face(pen, (0, 0), 1.05, PINK, "out")


def pie_fight(pen: Pen) -> None:
    for y in (-4, 10, 24):
        pen.brush([(-36, y + 4), (-18, y - 4)], 3.4, WHITE)
    with pen.at((-18, 10), -28, 1.15):
        pie(pen)


def merge_conflict(pen: Pen) -> None:
    bang(pen, (0, -18), 20)
    for side, hair in ((-1, PINK), (1, TOXIC)):
        with pen.at((17 * side, 10), -24 * side):
            face(pen, (0, 0), 1.08, hair, "out")


def overclocked(pen: Pen) -> None:
    tube(pen, "M16,2 C38,-2 36,22 12,20", 5, IVORY)
    pen.shape(ellipse(-3, 30, 30, 6), IVORY, 2, 1.5)
    pen.shape("M-27,-6 L21,-6 Q21,29 -3,29 Q-27,29 -27,-6Z", IVORY, 4, 1.6)
    pen.shape(ellipse(-3, -6, 24, 6), COFFEE, 0, 1.4)
    with pen.at((-3, -20), 8, 1.05):
        pen.shape(_BOLT, GOLD, 2, 1.5)


def flash_mob(pen: Pen) -> None:
    hairs = (TEAL, PINK, GOLD, TOXIC, ORANGE, VIOLET, RED, COFFEE)
    places = ((-24, -20), (0, -22), (24, -20), (-13, 1), (13, 1), (-24, 24), (0, 25), (24, 24))
    for place, hair in zip(places, hairs, strict=True):
        face(pen, place, 0.68, hair)


def unlimited_plan(pen: Pen) -> None:
    pen.shape(rounded(28, -8, 8, 16, 2), STEEL, 2, 1.5)
    pen.shape(rounded(-35, -22, 65, 44, 6), STEEL, 2, 1.6)
    pen.shape(rounded(-30, -17, 55, 34, 3), GOLD, 4, 1)
    eight = "M-2,0 C-12,-16 -24,-8 -24,0 C-24,8 -12,16 -2,0 C8,-16 20,-8 20,0 C20,8 8,16 -2,0Z"
    pen.stroke(eight, 5, RED.base)


def nine_lives(pen: Pen) -> None:
    ears = ("M-29,-6 L-28,-34 -6,-20Z", "M29,-6 L28,-34 6,-20Z")
    pen.shape(union(ellipse(0, 4, 32, 27), *ears), ORANGE, 4, 1.7)
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            pen.fill("M24,-14 L24,-27 14,-20Z", PINK.light)
            pen.shape(ellipse(14, 4, 6.5, 7), TOXIC, 0, 1.1)
            pen.fill(ellipse(14, 4, 2, 5.6), INK)
            line(pen, "M0,16 Q4,24 10,19", 1.8)
            line(pen, [(19, 16), (38, 13)], 1.4, WHITE)
            line(pen, [(19, 20), (37, 23)], 1.4, WHITE)
    pen.shape("M-4,11 L4,11 0,16Z", PINK, 0, 0.9)
    letter(pen, "9", (0, -11), 21, WHITE, ink=1.6)


def gallery(pen: Pen) -> None:
    line(pen, "M-16,-22 L0,-36 16,-22", 2.4)
    pen.shape(rounded(-35, -24, 70, 56, 3), GOLD, 3, 1.6)
    with pen.inside(pen.shape(rectangle(-27, -16, 54, 40), Tone.flat(BLUE.light), 0, 1.2)):
        pen.shape("M-30,26 L-30,12 Q-10,-2 30,14 L30,26Z", LEAF, 0, 1)
        face(pen, (0, 10), 0.85, PINK)


def jukebox(pen: Pen) -> None:
    for inset, tone in ((0, RED), (6, GOLD), (12, CHARCOAL)):
        x, top = 28 - inset, inset * 1.35 - 45
        pen.shape(
            f"M{-x},36 L{-x},-8 C{-x},{top} {x},{top} {x},-8 L{x},36Z",
            tone,
            2,
            1 if inset else 1.7,
        )
    with pen.at((0, -6), scale=0.25):
        record(pen)
    pen.shape(rectangle(-16, 10, 32, 26), TEAL, 0, 1)
    for x in (-9, -3, 3, 9):
        line(pen, [(x, 14), (x, 32)], 2)


def legacy(pen: Pen) -> None:
    monitor(pen, _BEIGE)
    pen.shape(union(ellipse(0, -9, 14, 12), rounded(-8, -3, 16, 12, 2)), TOXIC, 0, 0)
    for x in (-6, 6):
        pen.fill(ellipse(x, -8, 4), INK)
        line(pen, [(x / 2, 3), (x / 2, 9)], 1.6)
    with pen.at((-38, -38)):
        for turn in (100, 135, 170):
            line(pen, [(0, 0), arc(30, turn, turn + 1)[0]], 1.3, WHITE)
        for radius in (12, 20, 28):
            line(pen, [arc(radius, turn, turn + 1)[0] for turn in (100, 135, 170)], 1.3, WHITE)


def second_special(pen: Pen) -> None:
    pen.shape(star(27, 27, 26, 17, 9), RED, 2, 1.7)
    with pen.at((26, 27), scale=0.95):
        pen.shape(_BOLT, GOLD, 2, 1.4)


def colors(pen: Pen) -> None:
    with pen.at((25, 29), -14):
        pen.shape(
            "M-26,2 C-26,-24 26,-26 26,-2 C26,8 12,4 12,11 C12,24 -26,24 -26,2Z", IVORY, 3, 1.8
        )
        for x, y, tone in ((-15, 0, RED), (-4, -9, GOLD), (11, -8, TEAL), (-4, 10, VIOLET)):
            pen.shape(ellipse(x, y, 5.4), tone, 1, 0.8)


def hero(pen: Pen) -> None:
    with pen.at((29, 29), 10):
        faceted_star(pen, 24)


def record(pen: Pen) -> None:
    pen.shape(ellipse(0, 0, 52), CHARCOAL, 0, 2)
    for radius in (28, 34, 40, 46):
        pen.stroke(ellipse(0, 0, radius), 1, INK, 0.7)
        for start in (20, 200):
            pen.brush(arc(radius + 3, start, start + 50), 2.6, WHITE, 0.55)
    pen.shape(ellipse(0, 0, 21), RED, 0, 1.2)
    pen.fill(star(0, 0, 16, 7), GOLD.base)
    pen.fill(ellipse(0, 0, 3), INK)


EMBLEMS = (
    big_heads,
    low_gravity,
    pinball,
    pie_fight,
    merge_conflict,
    overclocked,
    flash_mob,
    unlimited_plan,
    nine_lives,
    gallery,
    jukebox,
    legacy,
)
FRAMES = (second_special, colors, hero)
"""Each goes in a corner, over a fighter's portrait."""
