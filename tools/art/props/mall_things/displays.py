"""The shops' breakable displays, and a cardboard Dr. X with something behind him."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, SKIN, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props import weapons_mall
from tools.art.props.effects.materials import (
    BLUE,
    COFFEE,
    LEAF,
    ORANGE,
    PINK,
    VIOLET,
    grounded,
    stripes,
    tube,
)
from tools.art.props.furniture.wear import crack, dent, sketches_by_state, states
from tools.art.props.items.hover import hovering
from tools.art.props.weapons_mall import CUSTARD, PLASTER
from tools.art.sheet import Reel

CARDBOARD = Tone("#d8a468", "#9c6448", "#f4d09c")
_TALL = Bounds(-96, -262, 96, 20)


def _ball_basket(pen: Pen, damaged: bool) -> None:
    with pen.at((-6, -44), -74, 0.8):
        weapons_mall.racket(pen)
    balls = (
        (-18, -20, ORANGE),
        (16, -20, IVORY),
        (0, -46, LEAF),
        (22, -62, ORANGE),
        (-22, -62, RED),
    )
    for x, y, tone in balls[: 3 if damaged else 5]:
        pen.shape(ellipse(x, y, 16), tone, 4, 0.9)
        pen.stroke(ellipse(x, y, 6, 16), 1, tone.shadow)
    for x in range(-36, 37, 12):
        tube(pen, [(x + 9 * damaged, -60), (x * 0.85, -3)], 1.6, STEEL)
    for y in (-60, -3):
        tube(pen, [(-36, y), (38, y + 8 * damaged * (y < -3))], 4, BLUE)


def _spilt_balls(pen: Pen) -> None:
    tube(pen, "M-40,-3 L-30,-24 -10,-8 12,-22 30,-3", 3, BLUE)
    for x, tone in ((-52, ORANGE), (46, IVORY)):
        pen.shape(ellipse(x, -13, 13), tone, 4, 0.9)


def _present(pen: Pen, damaged: bool) -> None:
    paper = pen.shape(rectangle(-38, -72, 76, 72), VIOLET, 7, 1.3)
    with pen.inside(paper):
        for x, y in ((-24, -52), (24, -44), (-20, -18), (22, -14)):
            pen.fill(star(x, y, 8, 3.6, turn=x), GOLD.light)
    pen.shape(rectangle(-7, -72, 14, 72), GOLD, 2, 0.7)
    with pen.at((0, -76 - 6 * damaged), -12 * damaged):
        pen.shape(rectangle(-42, -10, 84, 16), VIOLET, 3, 1.1)
        for side in (-1, 1):
            pen.shape(f"M0,-10 C{side * 14},-44 {side * 44},-22 0,-10Z", GOLD, 3, 0.9)
    if damaged:
        dent(pen, (-20, -34), VIOLET)


def _parcel(pen: Pen, phase: float) -> None:
    with pen.at((0, 24), scale=0.52):
        _present(pen, damaged=False)


def _wrapping(pen: Pen) -> None:
    pen.shape("M-46,0 L-40,-26 -22,-12 -4,-24 14,-10 36,-28 46,0Z", VIOLET, 5, 1.1)
    tube(pen, "M-20,-4 C0,-34 10,6 34,-12", 4, GOLD)


def _cake_stand(pen: Pen, damaged: bool) -> None:
    pen.shape("M-24,0 Q-5,-8 -5,-44 L5,-44 Q5,-8 24,0Z", STEEL, 3)
    with pen.at((0, -46), 8 * damaged):
        pen.shape(rounded(-44, -4, 88, 7), STEEL, 2)
        for y, half, tone in ((-30, 36, COFFEE), (-54, 25, PINK), (-74, 15, CUSTARD))[
            : 3 - damaged
        ]:
            with pen.inside(pen.shape(rounded(-half, y, 2 * half, 26, 5), tone, 5, 1.1)):
                for x in range(-half + 5, half, 10):
                    pen.fill(ellipse(x, y + 2, 6, 7), IVORY.base)
        if not damaged:
            pen.shape(ellipse(0, -80, 6), RED, 2, 0.7)
        letter(pen, "LAYER 1", (0, -13), 12, CUSTARD.base)


def _crumbs(pen: Pen) -> None:
    pen.shape("M-46,0 Q-34,-24 -14,-16 Q0,-34 18,-16 Q38,-20 46,0Z", PINK, 5, 1.1)
    pen.shape("M-20,-15 Q0,-36 20,-15 Q8,-6 0,-14 Q-10,-4 -20,-15Z", IVORY, 2, 0.6)
    pen.shape(ellipse(54, -6, 6), RED, 2, 0.7)


def _mannequin(pen: Pen, damaged: bool) -> None:
    pen.shape(ellipse(0, -4, 28, 6), STEEL, 2)
    for x in (-8, 9):
        pen.shape(f"M{x - 7},-76 L{x + 7},-76 {x + 3},-6 {x - 3},-6Z", PLASTER, 3)
    tube(pen, [(-16, -138), (-34, -116), (-14, -100)], 7, PLASTER)
    if not damaged:
        tube(pen, [(16, -138), (32, -122), (42, -150)], 7, PLASTER)
    frock = "M-18,-144 L18,-144 11,-106 32,-58 Q0,-48 -32,-58 L-11,-106Z"
    stripes(pen, pen.shape(frock, IVORY, 5, 1.1), RED, 16, 0.3)
    pen.shape(rectangle(-12, -110, 24, 7), CHARCOAL, 0, 0.6)
    with pen.at((0, -146), 38 * damaged):
        pen.shape(ellipse(0, -19, 12, 16), PLASTER, 3)
        pen.shape("M-28,-26 Q-14,-28 -11,-42 L11,-42 Q14,-28 28,-26 Q0,-20 -28,-26Z", GOLD, 2)


def _limbs(pen: Pen) -> None:
    pen.shape("M-40,0 L-30,-20 8,-26 30,0Z", RED, 4)
    tube(pen, [(-8, -16), (6, -40), (24, -34)], 7, PLASTER)
    pen.shape(ellipse(48, -12, 16, 12), PLASTER, 3)


def _cutout(pen: Pen, damaged: bool) -> None:
    pen.shape("M30,-120 L74,0 58,0 24,-80Z", CARDBOARD, 3)
    with pen.at((0, 0), -4 * damaged):
        outline = (
            "M-58,0 L-46,-120 -66,-156 -36,-176 -58,-214 -30,-212 -34,-248 -6,-228 14,-254 24,-224"
            " 54,-232 38,-196 40,-174 68,-160 48,-120 60,0Z"
        )
        pen.stroke(outline, 9, CARDBOARD.base)
        pen.shape(outline, Tone("#5c3c98", "#38246c", "#9070d0"), 7, 1)
        pen.shape("M-44,-4 L-32,-160 0,-130 32,-160 46,-4Z", IVORY, 6, 0.8)
        pen.shape("M-22,-212 L22,-212 20,-176 0,-152 -20,-176Z", SKIN, 3, 0.8)
        for side in (-1, 1):
            pen.shape(f"M{side * 2},-192 L{side * 22},-204 {side * 17},-187Z", TOXIC, 0, 0.7)
        pen.shape("M-13,-178 Q0,-172 13,-178 Q0,-160 -13,-178Z", Tone.flat(WHITE), 0, 0.6)
        pen.shape(rounded(-52, -112, 104, 66), GOLD, 3)
        letter(pen, "NOTHING\nBEHIND\nME", (0, -79), 17, INK)
        if damaged:
            crack(pen, (-40, -140), -60, 2.4)


def _flattened(pen: Pen) -> None:
    pen.shape("M-84,0 L-70,-14 -20,-10 -6,-24 20,-8 70,-16 84,0Z", CARDBOARD, 4, 1.1)


def clips() -> dict[str, Reel | Picture]:
    tall = sketches_by_state("mannequin", _mannequin, _limbs)
    tall |= sketches_by_state("cutout", _cutout, _flattened)
    return {
        **states("ball_basket", _ball_basket, _spilt_balls, 34),
        "parcel": hovering(_parcel, VIOLET.base).thinned().thinned(),
        **states("present", _present, _wrapping, 38),
        **states("cake_stand", _cake_stand, _crumbs, 26),
        **{name: render(grounded(sketch, -34, 34), _TALL) for name, sketch in tall.items()},
    }
