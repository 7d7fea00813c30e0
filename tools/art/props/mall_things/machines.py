"""The arcade's cabinet, and its claw machine with a clerk shut inside."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, SKIN, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    ORANGE,
    PINK,
    SCREEN,
    TEAL,
    VIOLET,
    footprint,
    inked,
    tube,
)
from tools.art.props.effects.timing import film_cycle
from tools.art.props.furniture.wear import crack
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

_CLAW_ROOM = Bounds(-86, -262, 86, 20)
_PLUSH = ((-48, GOLD), (-24, TEAL), (26, ORANGE), (48, VIOLET), (2, LEAF))


def _cabinet(pen: Pen, phase: float) -> None:
    footprint(pen, -52, 52)
    with finished(pen):
        pen.shape(rounded(-54, -236, 108, 236, 5), BLUE, 8, 1.4)
        pen.shape(rounded(-58, -242, 116, 42, 5), GOLD, 3, 1.2)
        letter(pen, "SCOTT FU", (0, -226), 22, RED.base, ink=1.4)
        letter(pen, "2001", (0, -208), 12, INK)
        with pen.inside(pen.shape(rounded(-44, -192, 88, 70, 8), Tone.flat(SCREEN), 0, 1.2)):
            pen.fill(rectangle(-44, -136, 88, 14), VIOLET.shadow)
            _little_fighter(pen, -14, 1, WHITE, punching=phase > 0.4)
            _little_fighter(pen, 14 + 6 * (phase > 0.4), -1, RED.base, punching=False)
            if phase > 0.4:
                letter(pen, "FREE PLAY", (0, -181), 13, GOLD.base)
        pen.shape("M-54,-116 L54,-116 64,-92 -64,-92Z", RED, 3, 1.2)
        tube(pen, [(-28, -102), (-30, -120)], 3, STEEL)
        pen.shape(ellipse(-30, -123, 6.5), GOLD, 2, 0.7)
        for x, tone in ((14, GOLD), (34, TEAL)):
            pen.shape(ellipse(x, -104, 7, 4), tone, 1, 0.6)
        pen.shape(rounded(-22, -72, 44, 50), CHARCOAL, 2)
        for x in (-14, 4):
            pen.fill(rectangle(x, -64, 10, 14), ORANGE.base)


def _little_fighter(pen: Pen, x: float, way: int, shirt: str, *, punching: bool) -> None:
    with pen.at((x, -136), stretch=(way, 1)):
        for left, top, width, height, color in (
            (-7, -12, 5, 12, BLUE.base), (2, -12, 5, 12, BLUE.base), (-5, -24, 10, 13, shirt),
            (-4, -33, 9, 9, ORANGE.light), (4, -22, 16 if punching else 5, 4, ORANGE.light),
        ):  # fmt: skip
            pen.fill(rectangle(left, top, width, height), color)


def _clerk(pen: Pen, phase: float, *, glad: bool) -> None:
    """From the front: she drums on the glass, or jumps for joy."""
    beat = sin(phase * tau + tau / 4)
    with pen.at((0, -10 * max(0, beat) * glad)):
        for side in (-1, 1):
            tube(pen, [(side * 8, -62), (side * 13, -9)], 13, CHARCOAL)
            pen.shape(ellipse(side * 16, -6, 12, 6), IVORY, 2)
            hand = (side * 36, -142 - 12 * beat * (1 if glad else side))
            tube(pen, [(side * 16, -104), (side * 36, -110), hand], 9, SKIN)
            pen.shape(ellipse(*hand, 7.5), SKIN, 2)
        pen.shape("M-19,-112 Q0,-120 19,-112 L20,-56 Q0,-50 -20,-56Z", IVORY, 6, 1.1)
        pen.shape("M-12,-104 L12,-104 19,-50 Q0,-44 -19,-50Z", TEAL, 4, 0.8)
        pen.shape(rounded(-8, -96, 16, 8, 2), GOLD, 0, 0.5)
        for x in (-22, 22):
            pen.shape(ellipse(x, -158, 13), ORANGE, 3)
        pen.shape(ellipse(0, -136, 21, 23), SKIN, 4, 1.1)
        pen.shape("M-24,-142 Q-20,-166 0,-164 Q20,-166 24,-142 Q0,-152 -24,-142Z", RED, 3, 0.9)
        for x in (-8, 8):
            if glad:
                pen.brush(f"M{x - 5},-134 Q{x},-143 {x + 5},-134", 2.6)
            else:
                pen.shape(ellipse(x, -137, 5.5, 6.5), IVORY, 0, 0.5)
                pen.fill(ellipse(x, -137, 2), INK)
        lips = "M-10,-127 L10,-127 Q0,-108 -10,-127Z" if glad else ellipse(0, -122, 5, 6)
        pen.shape(lips, Tone.flat(RED.shadow), 0, 0.7)


def _claw_base(pen: Pen) -> None:
    for x, tone in _PLUSH:
        for ear in (-8, 8):
            pen.shape(ellipse(x + ear, -98, 5), tone, 1, 0.6)
        pen.shape(ellipse(x, -86, 13), tone, 3, 0.7)
        for eye in (-4, 4):
            pen.fill(ellipse(x + eye, -89, 1.5), INK)
    pen.shape(rounded(-70, -78, 140, 78, 5), PINK, 8, 1.4)
    pen.shape(rounded(-58, -54, 44, 40), CHARCOAL, 0)
    pen.shape(star(28, -38, 27, 19, 10), GOLD, 2, 0.7)
    letter(pen, "WIN!", (28, -38), 15, RED.shadow)


def _claw_machine(pen: Pen, phase: float, *, damaged: bool) -> None:
    footprint(pen, -68, 68)
    with finished(pen):
        glass = pen.shape(rectangle(-64, -214, 128, 140), Tone.flat(VIOLET.shadow), 0, 1.2)
        with pen.inside(glass), pen.at((0, -22), scale=0.95):
            _clerk(pen, phase, glad=False)
        tube(pen, "M-14,-182 L-20,-196 0,-206 20,-196 14,-182", 3, STEEL)
        pen.fill([(10, -214), (40, -214), (-20, -76), (-50, -76)], WHITE, 0.16)
        _claw_base(pen)
        for x in (-68, 60):
            pen.shape(rectangle(x, -214, 8, 138), PINK, 2)
        pen.shape(rounded(-74, -250, 148, 40, 8), PINK, 4, 1.3)
        letter(pen, "GRAB & FETCH", (0, -230), 20, GOLD.light, ink=1.5)
        if damaged:
            crack(pen, (-44, -210), -20, 2.6)
            crack(pen, (52, -170), 40, 2)


def _smashed(pen: Pen) -> None:
    for x, top in ((-68, -150), (60, -118)):
        pen.shape(rectangle(x, top, 8, -76 - top), PINK, 2)
    _claw_base(pen)


def clips() -> dict[str, Reel | Picture]:
    def freed(pen: Pen, phase: float) -> None:
        inked(lambda pen: _clerk(pen, phase, glad=True))(pen)

    return {
        "arcade_cabinet": film_cycle(_cabinet, Bounds(-76, -252, 76, 20), 80, 40),
        "claw_machine": film_cycle(partial(_claw_machine, damaged=False), _CLAW_ROOM, 24, 12),
        "claw_machine_damaged": film_cycle(
            partial(_claw_machine, damaged=True), _CLAW_ROOM, 24, 12
        ),
        "claw_machine_broken": render(inked(_smashed), _CLAW_ROOM),
        "freed_clerk": film_cycle(freed, Bounds(-56, -196, 56, 10), 32, 16),
    }
