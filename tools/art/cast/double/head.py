"""A diskette in a mane of spikes. His eyes are on its label, and its shutter is his grin."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded
from tools.art.ink.palette import GOLD, IVORY, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Pose

MAGENTA = Tone("#ff3cc0", "#b01488", "#ffb4ec")
CYAN = Tone("#48f4ff", "#1890c8", "#e0ffff")
SHELL = Tone("#8c48f8", "#5020b0", "#d0a8ff")
GLASS = Tone("#2c1858", "#180c38", "#7448d0")

_CASE = (
    "M-42,-50 L52,-50 Q56,-50 56,-46 L56,40 44,52 -42,52 Q-46,52 -46,48 L-46,-46 Q-46,-50 -42,-50Z"
)
_GAPES = {"shout": 20, "laugh": 16, "hurt": 14, "winded": 10, "ko": 8, "dizzy": 6}
_FAULTS = ("hurt", "winded", "worried", "dizzy", "ko")


def draw_mane(pen: Pen, pose: Pose) -> None:
    wilt = 0.8 if pose.expression in _FAULTS else 1 + 0.2 * pose.trail.lift
    for index, turn in enumerate(range(-205, -20, 26)):
        x, y = rotated(((76 + index % 2 * 16) * wilt, 0), turn - 10 * pose.trail.hair)
        side = rotated((0, 11), turn)
        pen.shape([side, (x, y), -side], MAGENTA, 2, 0.8)
        pen.shape(ellipse(x, y, 8.5), TOXIC if index % 2 else MAGENTA, 2, 0.8)


def draw_head(pen: Pen, pose: Pose) -> None:
    with pen.at((-9, 1)):
        pen.shape(_CASE, Tone.flat(SHELL.shadow), 0, 1.1)
    pen.shape(_CASE, SHELL, 2, 0.8, highlights=[rectangle(-44, -50, 98, 4)])
    pen.fill(rectangle(-42, -42, 7, 8), INK)
    faulty = pose.expression in _FAULTS
    label = rounded(-30, -44, 80, 54, 4)
    with pen.inside(pen.shape(label, Tone.flat("#2858e8" if faulty else GLASS.shadow), 0, 0.7)):
        pen.fill(rectangle(-30, -44, 80, 8), IVORY.base if faulty else MAGENTA.base)
        for x, way in ((-9, 1), (30, -1)):
            with pen.at((x, -13), stretch=(way, 1)):
                _eye(pen, pose.expression)
    _grin(pen, _GAPES.get(pose.expression, 0), glum=faulty)


def _eye(pen: Pen, expression: str) -> None:
    if expression == "ko":
        for stroke in ("M-10,-11 L10,11", "M10,-11 L-10,11"):
            pen.stroke(stroke, 6, WHITE, closed=False)
    elif expression == "dizzy":
        turns = [rotated((step * 0.62, 0), step * 34) for step in range(24)]
        pen.stroke(turns, 3.6, WHITE, closed=False)
    elif expression in _FAULTS:
        pen.stroke("M-10,-11 L9,0 -10,11", 6, WHITE, closed=False)
    elif expression == "laugh":
        pen.stroke("M-12,8 L0,-8 12,8", 6.5, TOXIC.base, closed=False)
    else:
        pen.fill("M-16,-17 L-7,-17 -7,-12 2,-12 2,-6 15,-6 15,13 -9,13 -9,7 -16,7Z", TOXIC.base)
        pen.fill(rectangle(-1, -3, 9, 13), GOLD.light if expression == "shout" else INK)


def _grin(pen: Pen, gape: float, *, glum: bool) -> None:
    pen.shape(rectangle(-24, 17, 66, 30 + gape), Tone.flat(MAGENTA.shadow), 0, 0.7)
    curl = -5 if glum else 6
    bite = [(-24 + n * 66 / 8, 33 + n % 2 * 10 - curl * ((n - 4) / 3) ** 2) for n in range(9)]
    pen.shape([(-24, 17), *bite, (42, 17)], STEEL, 0, 0.7)
    with pen.at((0, gape)):
        pen.shape([(-24, 53), *bite, (42, 53)], STEEL, 2.5, 0.7)
