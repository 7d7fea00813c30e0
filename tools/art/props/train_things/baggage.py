"""What can be broken: a pile of luggage, a sack of mail and a hanging lantern."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import BLUE, PINK, TEAL, Sketch, inked, tube
from tools.art.props.effects.timing import film
from tools.art.props.furniture.hanging import HOOK, STRING
from tools.art.props.furniture.wear import crack, dent, states
from tools.art.sheet import Reel

_HIDE = Tone("#d88848", "#98482c", "#ffc080")
_CANVAS = Tone("#ecd4a0", "#b08868", "#fff4d0")
_ROCK_TICKS = 48


def _sock(pen: Pen, place: Point, turn: float) -> None:
    with pen.at(place, turn):
        pen.shape("M-4,0 L5,0 5,14 12,17 Q14,24 6,23 L-4,19Z", IVORY, 2, 0.8)
        pen.fill(rectangle(-4, 3, 9, 3), RED.base)


def _luggage(pen: Pen, damaged: bool) -> None:
    pen.shape(rounded(-43, -44, 86, 43, 6), _HIDE, 6, 1.3)
    pen.stroke([(-43, -32), (43, -32)], 1.4, closed=False)
    for x in (-31, 23):
        pen.shape(rectangle(x, -44, 8, 43), LEATHER, 2, 0.7)
        pen.shape(rounded(x - 1.5, -36, 11, 9, 2), GOLD, 2, 0.7)
    with pen.at((0, -17), -7):
        pen.shape(rounded(-19, -8, 38, 16, 2), IVORY, 0, 0.7)
        letter(pen, "LEGACY", (0, 0), 10.5, RED.shadow)
    with pen.at((-2, -45), -9 if damaged else 0):
        tube(pen, "M-10,-26 L-8,-33 8,-33 10,-26", 3, LEATHER)
        pen.shape(rounded(-32, -27, 64, 27, 6), BLUE, 5, 1.2)
        pen.shape(ellipse(-15, -13, 8), PINK, 0, 0.7)
        pen.shape(star(14, -13, 9, 4.5), GOLD, 0, 0.7)
    if damaged:
        dent(pen, (-22, -15), _HIDE, 0.8)
        _sock(pen, (33, -47), -24)
        crack(pen, (0, -72), 10, 0.9)


def _luggage_remains(pen: Pen) -> None:
    with pen.at((-22, -8), -16):
        pen.shape(rounded(-26, -16, 50, 18, 4), BLUE, 4, 1.1)
    pen.shape("M-24,-12 Q-14,-28 0,-19 Q14,-30 30,-12Z", PINK, 3)
    pen.shape("M4,-12 Q20,-26 38,-12Z", TEAL, 3)
    pen.shape(rounded(-32, -14, 76, 14, 4), _HIDE, 4, 1.2)
    _sock(pen, (14, -17), -12)
    _sock(pen, (-42, -2), 80)


def _envelope(pen: Pen, place: Point, turn: float) -> None:
    with pen.at(place, turn):
        pen.shape(rectangle(-12, -8, 24, 16), IVORY, 1.5, 0.8)
        pen.stroke("M-12,-8 L0,2 12,-8", 1, closed=False)
        pen.fill(ellipse(0, 2, 2.2), RED.base)


def _mail_sack(pen: Pen, damaged: bool) -> None:
    _envelope(pen, (7, -83), -24)
    pen.shape("M-9,-68 L-21,-86 -9,-82 -2,-88 6,-79 20,-83 10,-68Z", _CANVAS, 3, 1.1)
    sack = "M-10,-70 Q-34,-58 -36,-28 Q-44,-2 -28,-1 L28,-1 Q44,-3 37,-28 Q34,-58 10,-70Z"
    with pen.inside(pen.shape(sack, _CANVAS, 9, 1.4)):
        for y, tone in ((-20, RED), (-13, BLUE)):
            pen.stroke(f"M-44,{y} Q0,{y + 8} 44,{y}", 4.5, tone.base, closed=False)
    for fold in ("M-6,-68 Q-16,-60 -19,-52", "M5,-68 Q13,-62 16,-54", "M0,-68 L-1,-57"):
        pen.brush(fold, 1.5)
    letter(pen, "INBOX", (1, -44), 18, CHARCOAL.base)
    letter(pen, "9,999+", (1, -29), 13, RED.shadow)
    tube(pen, "M-12,-70 Q0,-65 12,-70 Q22,-68 24,-58", 3, LEATHER)
    if damaged:
        pen.shape("M-31,-34 L-18,-30 -10,-38 -4,-25 6,-19 -8,-11 -18,-7 -24,-17Z", CHARCOAL, 0)
        _envelope(pen, (-16, -19), 32)
        _envelope(pen, (-30, -7), -14)


def _mail_remains(pen: Pen) -> None:
    pen.shape("M-38,0 Q-40,-16 -22,-18 L-12,-27 -2,-17 12,-22 Q34,-16 34,0Z", _CANVAS, 5, 1.2)
    for x, y, turn in ((-40, -5, -16), (4, -15, 22), (24, -8, -28), (-12, -4, 8), (45, -3, 10)):
        _envelope(pen, (x, y), turn)


def _lantern_cap(pen: Pen) -> None:
    pen.stroke(ellipse(0, HOOK + 4, 5), 2.4, GOLD.shadow)
    pen.shape("M-22,-46 Q-16,-55 -7,-56 L-6,-60 6,-60 7,-56 Q16,-55 22,-46Z", RED, 3, 1.2)


def _lantern(pen: Pen, damaged: bool) -> None:
    for side in (-1, 1):
        tube(pen, f"M{side * 18},-47 Q{side * 31},-30 {side * 18},-9", 3, RED)
    pen.shape("M-13,-46 Q-25,-28 -13,-11 L13,-11 Q25,-28 13,-46Z", GOLD, 3, 1.1)
    pen.fill(ellipse(0, -28, 11, 13), GOLD.light)
    pen.fill("M-3,-40 Q10,-26 4,-18 Q0,-15 -5,-19 Q-8,-26 -3,-40Z", WHITE)
    pen.stroke("M-17,-38 Q0,-30 17,-38", 1.2, INK, 0.7, closed=False)
    pen.shape(rounded(-21, -12, 42, 12, 4), RED, 3, 1.2)
    _lantern_cap(pen)
    if damaged:
        crack(pen, (7, -45), 12, 1.2)
        dent(pen, (-9, -6), RED, 0.45)


def _lantern_remains(pen: Pen) -> None:
    pen.shape("M-14,-46 L-16,-33 -8,-40 -2,-30 4,-41 14,-35 13,-46Z", STEEL, 2, 0.8)
    _lantern_cap(pen)


def _rocking(load: Sketch, glow: float) -> Reel:
    """Leans back in the wind, on a chain from out of sight."""

    def draw(pen: Pen, tick: float) -> None:
        for y in range(HOOK - STRING, HOOK, 10):
            pen.stroke(ellipse(0, y + 5, 1 if y % 20 == HOOK % 20 else 3, 6), 3.4)
            pen.stroke(ellipse(0, y + 5, 1 if y % 20 == HOOK % 20 else 3, 6), 1.4, STEEL.base)
        with pen.at((0, HOOK), 6 + 7 * sin(tick / _ROCK_TICKS * tau)), pen.at((0, -HOOK)):
            pen.glow((0, -28), 50, GOLD.base, glow)
            inked(load)(pen)

    return film(draw, Bounds(-64, HOOK - STRING, 56, 26), _ROCK_TICKS, hold=4)


def clips() -> dict[str, Reel | Picture]:
    return {
        **states("luggage", _luggage, _luggage_remains, 42),
        **states("mail_sack", _mail_sack, _mail_remains, 36),
        "lantern": _rocking(partial(_lantern, damaged=False), 0.8),
        "lantern_damaged": _rocking(partial(_lantern, damaged=True), 0.5),
        "lantern_broken": _rocking(_lantern_remains, 0),
    }
