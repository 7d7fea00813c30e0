"""The lift's lamps and indicator, the landing that it calls at, and its sparks as it falls."""

from dataclasses import replace
from functools import partial
from math import cos, radians, sin
from random import Random

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import CHARCOAL, GOLD, NIGHT, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, Picture, render
from tools.art.props.effects.materials import ORANGE, PINK, tube, warning_tape
from tools.art.props.effects.timing import film_cycle
from tools.art.props.entrances.parts import UPRIGHT, box, entrance, gloom, x_mark
from tools.art.sheet import Reel

BRASS = Tone("#b88838", "#6c4428", "#f0cc70")
_IRON = Tone("#484070", "#241c44", "#8880b8")
_GREEN = Tone("#1c5c58", "#10303c", "#38907c")
_WARM = "#ffc060"
_MOUTH = Bounds(-62, -214, 62, -4)
_DOORS = (-180, 180)
_ABOVE_THE_SCREEN = 140
"""Added to the greatest height at which a level may put the landing."""
_REACH = 470
_READINGS = {
    "going_up": ("GOING UP", TOXIC, -1),
    "boarding": ("ALL ABOARD", GOLD, 0),
    "overflow": ("256 ABOARD!", RED, 0),
    "falling": ("ROLLBACK!", RED, 1),
    "broken": ("NOT RESPONDING", ORANGE, 0),
    "music": ("NOW PLAYING", PINK, -1),
    "arrived": ("LABORATORY", TOXIC, 0),
}


def _arch(x: float) -> float:
    return 118 * float((abs(x) / _REACH) ** 2.6)


def _gantry(pen: Pen) -> None:
    """A lattice arch from winch to winch, hung with bulbs. Its crown is on the origin."""
    xs = range(-_REACH, _REACH + 1, 47)
    tube(pen, [(x, _arch(x) + 24 * (n % 2)) for n, x in enumerate(xs)], 3.5, _IRON)
    for drop in (0, 24):
        tube(pen, [(x, _arch(x) + drop) for x in range(-_REACH, _REACH + 1, 10)], 6, BRASS)
    for side in (-1, 1):
        tube(pen, [(side * _REACH, 112), (side * _REACH, 206)], 12, _IRON)
        for x in (side * each for each in (175, 250, 325, 395)):
            y = _arch(x) + 50
            pen.stroke([(x, y - 24), (x, y - 8)], 2.4, closed=False)
            pen.glow((x, y), 40, _WARM, 0.75, blend="SrcOver")
            pen.shape(rounded(x - 4, y - 14, 8, 8, 2), _IRON, 0, 0.7)
            pen.fill(ellipse(x, y, 7, 8.5), "#fff6d0")


def _indicator(pen: Pen, phase: float, words: str, tone: Tone, way: int) -> None:
    """With a `way`, its arrows run up or down. Without, its lamps blink."""
    pen.shape(rounded(-134, -28, 268, 56, 9), BRASS, 4, 1.3)
    pen.shape(rounded(-126, -21, 252, 42, 5), Tone.flat("#100c20"), 0, 0.7)
    pen.glow((0, 0), 120, tone.base, 0.35, flatten=0.17)
    inscribe(pen, words, (0, 0), 27, tone.light, room=(188, 30))
    for x in (-108, 108):
        if not way:
            pen.fill(ellipse(x, 0, 8), tone.base if phase else tone.shadow)
            continue
        for row in (-1, 1):
            with pen.at((x, 8 * row), stretch=(1, way)):
                lit = (row > 0) == bool(phase)
                pen.fill("M-11,-6 L11,-6 0,7Z", tone.base, 1 if lit else 0.3)


def _frame(pen: Pen) -> None:
    pen.shape(box(_MOUTH, 9, 4), BRASS, 4, 1.2)
    gloom(pen, box(_MOUTH), _WARM)


def _doors(pen: Pen, amount: float) -> None:
    with pen.inside(box(_MOUTH)):
        for side in (-1, 1):
            with pen.at((side * 58 * amount, 0), stretch=(side, 1)):
                pen.shape(rectangle(0, -216, 64, 214), _IRON, 5, 1)
                pen.shape(rounded(12, -192, 36, 74, 17), Tone.flat("#d89848"), 0, 0.8)
                pen.fill("M18,-120 Q18,-150 30,-150 Q42,-150 42,-120Z", NIGHT, 0.8)
                pen.fill(ellipse(30, -160, 10), NIGHT, 0.8)
                warning_tape(pen, rectangle(0, -30, 64, 14))


def _landing(pen: Pen) -> None:
    """A porch that juts from the tower. Its doors are drawn shut, under the real ones."""
    wall = pen.shape(rectangle(-290, -252, 580, 250), _GREEN, 0, 1.4)
    with pen.inside(wall):
        for x in range(-290, 290, 29):
            pen.fill(rectangle(x, -252, 3, 250), _GREEN.shadow, 0.6)
        pen.fill(wall, linear((0, -190), (0, 0), (0, NIGHT, 0), (1, NIGHT, 0.7)))
        pen.glow((0, -230), 240, _WARM, 0.6)
    pen.shape("M-310,-246 L-298,-276 298,-276 310,-246Z", BRASS, 6, 1.3)
    letter(pen, "FLOOR 255: THE WAITING QUEUE", (0, -261), 21, INK)
    x_mark(pen, (0, -196), 24)
    pen.shape(rounded(-66, -152, 132, 58, 4), CHARCOAL, 3)
    letter(pen, "FIRST IN,\nFIRST OUT COLD", (0, -123), 15, BRASS.light)
    warning_tape(pen, rectangle(-300, -8, 600, 12), 24)
    for x in _DOORS:
        with pen.at((x, 0)):
            _frame(pen)
            _doors(pen, 0)


def _sparks(pen: Pen, phase: float) -> None:
    """They stream up and inward from a cog that is slipping."""
    chance = Random("sparks")
    pen.glow((0, 0), 90, ORANGE.base, 0.9, blend="SrcOver")
    for number in range(26):
        age, turn = (phase + number / 26) % 1, radians(chance.uniform(-112, -52))
        far = chance.uniform(170, 330) * age
        line = [(cos(turn) * each, sin(turn) * each) for each in (far, far + 56 * (1.1 - age))]
        pen.brush(line, 9 * (1.1 - age), ORANGE.base)
        pen.brush(line, 4.5 * (1.1 - age), GOLD.light)
    pen.fill(star(0, 0, 40, 10, 7, phase * 200), WHITE)


def _streak(pen: Pen) -> None:
    pen.brush([(0, -110), (0, 110)], 5, "#d8ecff", 0.55)
    pen.brush([(46, -170), (46, -50)], 3, "#d8ecff", 0.4)


def clips() -> dict[str, Reel | Picture]:
    landing = render(_landing, Bounds(-316, -282, 316, 10), density=BROAD)
    x, y = landing.origin
    readings = {
        f"lift_{name}": film_cycle(
            partial(_indicator, words=words, tone=tone, way=way), Bounds(-140, -34, 140, 34), 48, 24
        )
        for name, (words, tone, way) in _READINGS.items()
    }
    return {
        **readings,
        **entrance("landing_door", _frame, _doors, Bounds(-76, -228, 76, 10), _MOUTH),
        "lift_gantry": render(_gantry, Bounds(-486, -10, 486, 216), density=BROAD),
        "landing": replace(landing, origin=(x, y + UPRIGHT)),
        "landing_above": replace(landing, origin=(x, y + UPRIGHT + _ABOVE_THE_SCREEN)),
        "lift_sparks": film_cycle(_sparks, Bounds(-150, -350, 220, 92), 12, 3, PLAIN),
        "free_fall": render(_streak, Bounds(-6, -174, 52, 114), density=PLAIN),
    }
