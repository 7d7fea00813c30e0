"""What rolls, slides, swings and breaks: kegs, crates, ducks, a buoy, and Ten-X's crate."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.docks_things.tackle import frozen_cod
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    ORANGE,
    PINK,
    TIN,
    VIOLET,
    WOOD,
    grounded,
    inked,
    plank,
    tube,
    warning_tape,
)
from tools.art.props.effects.timing import around, film_cycle
from tools.art.props.furniture.wear import crack, sketches_by_state, states
from tools.art.sheet import Reel

KEG_RADIUS = 36
_TALL = Bounds(-104, -250, 104, 20)
_CANVAS = LEAF.toward(CHARCOAL.base, 0.45)


def _keg(pen: Pen, damaged: bool) -> None:
    """End on, about its hub."""
    pen.shape(ellipse(0, 0, KEG_RADIUS), TIN, 0, 1.3)
    with pen.inside(pen.shape(ellipse(0, 0, KEG_RADIUS - 6), WOOD, 0, 0.8)):
        for y in (-15, 15):
            pen.brush([(-34, y), (34, y)], 1.2, WOOD.shadow, ends=(1, 1))
    letter(pen, "JAVA", (0, 0), 21, RED.shadow)
    pen.shape(ellipse(0, 22, 4), CHARCOAL, 0, 0.5)
    if damaged:
        crack(pen, (10, -32), 14, 1.3)


def _planks(pen: Pen, spread: float = 1) -> None:
    for x, y, turn in ((-34, -8, -12), (6, -6, 8), (-10, -15, -26), (26, -10, 18)):
        with pen.at((x * spread, y), turn):
            plank(pen, -22, -4, 46, 9)


def _crate(pen: Pen, half: int, height: int, tone: Tone = WOOD) -> None:
    boards = round(height / 20)
    for number in range(boards):
        plank(pen, -half, -height + number * height / boards, 2 * half, height / boards, tone)
    for x in (-half, half - 12):
        pen.shape(rectangle(x, -height, 12, height), tone, 3, 1)
        for y in (7 - height, -7):
            pen.fill(ellipse(x + 6, y, 1.6), INK)


def _tea_chest(pen: Pen, damaged: bool) -> None:
    _crate(pen, 38, 76)
    letter(pen, "418", (0, -46), 26, RED.shadow)
    letter(pen, "TEAPOTS", (0, -24), 11, INK)
    if damaged:
        crack(pen, (14, -76), 10, 1.6)


def _fish_box(pen: Pen, damaged: bool) -> None:
    for x, turn in ((-22, -112), (2, -84), (20, -58))[damaged:]:
        with pen.at((x, -28), turn, 0.55):
            frozen_cod(pen)
    pen.shape("M-42,-52 L42,-52 37,-1 -37,-1Z", BLUE, 6, 1.2)
    pen.shape(rounded(-45, -56, 90, 9), BLUE, 3, 1)
    letter(pen, "SOURCE\nCOD", (0, -25), 16, WHITE)
    if damaged:
        crack(pen, (28, -48), 10, 1.2)


def _spilt_ice(pen: Pen) -> None:
    pen.shape("M-40,0 L-44,-20 -20,-10 -6,-22 8,-10 38,-16 36,0Z", BLUE, 4, 1.1)
    for x in (-52, -14, 22, 50):
        pen.shape(star(x, -5, 8, 6, 2, x), STEEL, 2, 0.6)


def _bulk_data(pen: Pen) -> None:
    """The Captain's. It is low enough to jump, and looks too heavy to argue with."""
    for x in (-42, 42):
        pen.shape(ellipse(x, -9, 9), CHARCOAL, 2, 1)
        pen.fill(ellipse(x, -9, 3), STEEL.base)
    pen.shape(rounded(-60, -88, 120, 74, 5), TOXIC, 8, 1.5)
    for x in (-60, 44):
        warning_tape(pen, rectangle(x, -88, 16, 74), 18)
    letter(pen, "BIG\nDATA", (0, -52), 28, WHITE, ink=2)
    pen.stroke(ellipse(0, -93, 9, 7), 6, INK)
    pen.stroke(ellipse(0, -93, 9, 7), 3.4, STEEL.base)


def _duck(pen: Pen, size: float) -> None:
    with pen.at((0, 0), scale=size):
        pen.shape("M12,-26 Q26,-27 24,-21 Q18,-17 11,-20Z", ORANGE, 1, 0.8)
        body = "M-19,-21 Q-10,-14 -3,-17 C-10,-38 19,-39 13,-18 Q24,-2 4,0 Q-20,1 -19,-21Z"
        pen.shape(body, GOLD, 3.5, 1.1)
        pen.brush("M-10,-11 Q-2,-2 6,-10", 1.3, GOLD.shadow)
        pen.fill(ellipse(8, -27, 1.9), INK)


def _buoy(pen: Pen) -> None:
    """Its origin is its foot."""
    with pen.inside(pen.shape(ellipse(0, -34, 34), ORANGE, 9, 1.4)):
        pen.shape("M-40,-46 Q0,-36 40,-46 L40,-24 Q0,-14 -40,-24Z", IVORY, 3, 0.6)
        pen.fill(ellipse(14, -56, 9, 4), ORANGE.light)
    letter(pen, "PING", (0, -30), 16, INK)
    pen.shape(rounded(-8, -76, 16, 11), STEEL, 2, 0.9)


def _link(pen: Pen) -> None:
    pen.stroke(ellipse(0, 0, 4, 8), 5, INK)
    pen.stroke(ellipse(0, 0, 4, 8), 2.4, STEEL.base)


def _outsourced(pen: Pen, phase: float, damaged: bool) -> None:
    """Two mirrored lenses look out of the air hole, and a tune leaks out with them."""
    sway = sin(phase * tau)
    _crate(pen, 62, 190)
    pen.shape(rounded(-40, -164, 80, 26), Tone.flat(INK), 0, 0.8)
    for x in (-15, 15):
        with pen.at((x + 7 * sway, -151)):
            pen.shape("M-13,-7 L13,-7 Q13,9 0,9 Q-13,9 -13,-7Z", PINK, 2, 0.5)
            pen.brush([(4, -6), (-3, 7)], 3, WHITE, ends=(1, 1))
    with pen.at((0, -98), -7):
        pen.shape(rounded(-56, -26, 112, 52), IVORY, 2, 0.9)
        letter(pen, "OUTSOURCE", (0, -11), 17, RED.base)
        letter(pen, "Ten-X (qty: 1)", (0, 11), 14, INK, face="reading")
    letter(pen, "FRAGILE EGO", (0, -40), 14, RED.shadow)
    with pen.at((74, -196 - 8 * sway), 12 * sway):
        pen.shape("M0,0 L0,-24 16,-18 16,-11 4,-15 4,2 Q-2,12 -10,6 Q-12,-3 0,0Z", GOLD, 1.5, 0.7)
    if damaged:
        crack(pen, (-30, -190), -8, 2)
        crack(pen, (36, -66), 10, 2)


def _tarpaulin(pen: Pen, damaged: bool) -> None:
    """Something as tall as a door is under it, and pink light gets out at the hem."""
    sheet = (
        "M-68,-232 L68,-232 Q80,-110 86,-2 L50,-8 20,-1 -20,-14 -50,-2 -86,-2 Q-80,-110 -68,-232Z"
    )
    pen.fill("M-56,0 L-20,-20 26,0Z", PINK.light)
    folds = ("M-50,-228 L-62,-4 -40,-6Z", "M10,-228 L2,-8 24,-2Z", "M52,-228 L56,-6 70,-4Z")
    pen.shape(sheet, _CANVAS, 10, 1.3, shadows=folds)
    for y in (-180, -70):
        tube(pen, f"M-78,{y} Q0,{y + 18} 78,{y}", 3, WOOD)
    letter(pen, "NOTHING\nTO SEE", (0, -124), 22, _CANVAS.light)
    if damaged:
        pen.shape("M-20,-214 L10,-196 0,-184 24,-150 -16,-176Z", VIOLET, 0, 0.9)


def _rags(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at((66 * side, 0), stretch=(side, 1)):
            pen.shape("M-20,0 Q-14,-20 2,-16 Q14,-30 30,0Z", _CANVAS, 4, 1.1)


def clips() -> dict[str, Reel | Picture]:
    covered = sketches_by_state("tarpaulin", _tarpaulin, _rags)

    def shut_in(pen: Pen, phase: float, damaged: bool) -> None:
        inked(partial(_outsourced, phase=phase, damaged=damaged))(pen)

    return {
        "keg": render(inked(partial(_keg, damaged=False)), around(42)),
        "keg_damaged": render(inked(partial(_keg, damaged=True)), around(42)),
        "keg_broken": render(grounded(_planks, -40, 40), _TALL),
        **states("tea_chest", _tea_chest, _planks, 38),
        **states("fish_box", _fish_box, _spilt_ice, 40),
        "big_data": render(inked(_bulk_data), Bounds(-68, -108, 68, 6)),
        "duck": render(inked(partial(_duck, size=1.15)), around(46)),
        "duckling": render(inked(partial(_duck, size=0.8)), around(46)),
        "buoy": render(inked(_buoy), Bounds(-42, -82, 42, 6)),
        "buoy_chain": render(_link, around(12)),
        "outsourcing_crate": film_cycle(partial(shut_in, damaged=False), _TALL, 64, 16),
        "outsourcing_crate_damaged": render(partial(shut_in, phase=0, damaged=True), _TALL),
        "outsourcing_crate_broken": render(inked(partial(_planks, spread=1.8)), _TALL),
        **{name: render(inked(sketch), _TALL) for name, sketch in covered.items()},
    }
