"""Brute Force's face, in head space: all jaw, with very little going on above it."""

import math
from typing import NamedTuple

import numpy as np

from tools.art.cast.brute_force.colors import BRISTLE, STUBBLE
from tools.art.ink.color import INK, WHITE, Tone, mix
from tools.art.ink.geometry import Points, ellipse, points, rectangle
from tools.art.ink.palette import GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.face import TONGUE, mouth

PLASTER = Tone("#fff0cf", "#e0b48c", WHITE)
WET_TONGUE = Tone(TONGUE, "#c23a62", "#ffa8a8")
EYES = ((37, -10, 9.0), (15, -9, 11.5))
"""The far eye and the near one: x, y and radius."""


class Look(NamedTuple):
    eyes: str
    brow: str
    mouth: str
    jaw_drop: float = 0


RAISED = "M1,-22 Q12,-31 26,-24 Q37,-30 47,-23"
SCOWL = "M0,-25 Q14,-22 27,-12 Q37,-20 48,-23"
WORRIED = "M0,-19 Q15,-22 26,-30 Q36,-22 48,-19"
COCKED = "M1,-24 Q12,-33 26,-21 Q37,-16 48,-19"

LOOKS = {
    "set": Look("vacant", COCKED, "grin"),
    "blink": Look("happy", COCKED, "grin"),
    "keen": Look("fierce", SCOWL, "grin"),
    "grit": Look("fierce", SCOWL, "gritted"),
    "strain": Look("screwed", SCOWL, "gritted"),
    "roar": Look("fierce", SCOWL, "wide", 17),
    "laugh": Look("happy", RAISED, "wide", 11),
    "whee": Look("vacant", RAISED, "wide", 13),
    "puff": Look("crossed", SCOWL, "pursed", 2),
    "huh": Look("crossed", RAISED, "pursed", 4),
    "hurt": Look("bulging", WORRIED, "wailing", 12),
    "dizzy": Look("spiral", WORRIED, "lolling", 4),
    "out": Look("out", WORRIED, "lolling", 4),
}


def draw_face(pen: Pen, look: Look, skin: Tone, phase: float) -> None:
    def dropped(outline: str) -> Points:
        flat = points(outline)
        return points(flat + np.clip((flat[:, 1:] - 22) / 20, 0, 1) * (0, look.jaw_drop))

    skull = dropped(
        "M-28,-10 C-30,-52 40,-54 44,-16 L47,6 Q60,14 60,32 C66,56 48,62 34,60"
        " Q4,63 -14,52 Q-30,40 -28,-10Z"
    )
    form = pen.shape(skull, skin, 5, 1.15, highlights=["M8,-36 Q24,-38 32,-28 Q20,-32 8,-31Z"])
    with pen.inside(form):
        pen.fill(dropped("M-30,14 Q-8,24 4,12 Q30,18 50,8 L70,8 70,70 -30,70Z"), STUBBLE, 0.26)
    pen.brush("M6,-42 C0,-58 18,-62 16,-52 Q13,-48 10,-53", 1.6, BRISTLE, ends=(1, 0.3))
    pen.brush(dropped("M43,51 Q45,55 42,60"), 1.2)
    for x, y in ((8, 50), (16, 54), (25, 51), (33, 55), (52, 50), (-2, 44)):
        pen.fill(ellipse(x, y + look.jaw_drop, 0.9), BRISTLE, 0.7)
    pen.brush("M4,6 Q12,8 21,6", 3.2, ends=(0.9, 0.9))
    _mouth(pen, look, skin)
    for side, eye in zip((-1, 1), EYES, strict=True):
        with pen.at(eye[:2]):
            _eye(pen, look.eyes, eye[2], side, phase)
    pen.brush(look.brow, 5.6, BRISTLE, ends=(0.55, 0.55))
    _nose(pen, skin)


def _eye(pen: Pen, style: str, radius: float, inward: int, phase: float) -> None:
    """Draw about the eye's centre. `inward` is the way to the nose."""
    if style == "happy":
        pen.brush(points("M-.9,.3 Q0,-1.1 .9,.3") * radius, 2.4, ends=(0.5, 0.5))
        return
    if style == "screwed":
        wedge = points("M-.8,-.5 L.7,.2 -.8,.6") * (radius * inward, radius)
        pen.brush(wedge, 2.3, ends=(0.5, 0.5))
        return
    size = radius * {"bulging": 1.3, "fierce": 0.9}.get(style, 1)
    pen.shape(ellipse(0, 0, size, size * 1.08), IVORY, 1, 0.7)
    if style == "spiral":
        turns = np.linspace(0.1, 1, 40)
        angles = (turns * 2 + phase) * math.tau * inward
        coil = np.column_stack((np.cos(angles), np.sin(angles))) * turns[:, None]
        pen.brush(coil * size * 0.9, 1.2, ends=(0.9, 0.7))
    elif style == "out":
        for slope in (-1, 1):
            pen.brush(points([(-0.6, -0.6 * slope), (0.6, 0.6 * slope)]) * size, 1.9, ends=(1, 1))
    else:
        gazes = {"vacant": (3, 1.6 * inward), "crossed": (4.5 * inward, 1), "fierce": (3.5, 1.5)}
        x, y = gazes.get(style, (1, -1))
        pupil = 2.2 if style == "bulging" else 3.7
        pen.fill(ellipse(x, y, pupil, pupil * 1.15), INK)
        pen.fill(ellipse(x + 1.2, y - 1.4, pupil * 0.3), WHITE)


def _nose(pen: Pen, skin: Tone) -> None:
    ruddy = skin.toward("#ff6a66", 0.3)
    bulb = "M27,-3 Q36,-5 44,-2 C58,0 58,16 45,16 Q38,19 32,15 C21,16 21,6 27,3Z"
    pen.shape(bulb, ruddy, 2.5, 0.85, highlights=[ellipse(47, 4, 4, 2.4)])
    pen.brush("M31,12 Q35,10 38,14", 1.4)
    with pen.at((34, 1), -14):
        pen.shape(rectangle(-10, -3, 19, 6), PLASTER, 1, 0.45)


def _mouth(pen: Pen, look: Look, skin: Tone) -> None:
    floor = 42 + look.jaw_drop
    crease = mix(skin.shadow, INK, 0.6)
    match look.mouth:
        case "grin" | "wide":
            opening = f"M-2,15 Q26,27 56,18 C55,{floor + 6} 4,{floor + 12} -2,15Z"
            mouth(pen, opening, tongue=ellipse(24, floor + 1, 17, 7 + look.jaw_drop / 3))
            with pen.inside(opening):
                _teeth(pen, 32)
            pen.brush("M-7,19 Q-5,12 2,11", 1.3, crease)
            _tusk(pen, 46, floor - 4)
        case "gritted":
            opening = "M0,24 Q2,18 12,21 Q34,26 54,20 Q59,30 54,39 Q30,40 8,44 Q-3,42 0,24Z"
            mouth(pen, opening, [opening])
            with pen.inside(opening):
                pen.fill(rectangle(31, 18, 9, 14), INK)
                pen.fill(rectangle(12, 18, 9, 14), GOLD.base)
                pen.brush("M-2,32 Q28,33 58,30", 1.1, ends=(1, 1))
                for x in (12, 21, 31, 40, 48):
                    pen.brush([(x, 18), (x, 45)], 0.8, ends=(1, 1))
        case "wailing":
            opening = f"M6,{floor} C0,16 54,10 54,{floor - 6} Q32,{floor - 8} 6,{floor}Z"
            mouth(pen, opening, tongue=ellipse(28, floor - 3, 14, 9))
            with pen.inside(opening):
                _teeth(pen, 30)
        case "pursed":
            pen.shape(ellipse(40, 30, 10, 9), skin.toward(TONGUE, 0.35), 2, 0.7)
            mouth(pen, ellipse(41, 30, 4, 4.5))
            pen.brush("M16,17 Q30,28 17,42", 1.3, crease)
        case "lolling":
            opening = "M2,22 Q12,30 24,25 Q40,20 55,26 Q50,42 32,38 Q8,46 2,22Z"
            mouth(pen, opening)
            with pen.inside(opening):
                _teeth(pen, 30)
            pen.shape("M14,35 Q24,30 34,35 C38,58 12,60 14,35Z", WET_TONGUE, 2, 0.7)
            pen.brush("M24,35 L24,46", 1, WET_TONGUE.shadow)


def _teeth(pen: Pen, edge: float) -> None:
    """The upper row, with one gold and one gone."""
    for x, tone in ((1, IVORY), (11, GOLD), (21, IVORY), (40, IVORY), (49, IVORY)):
        pen.shape(rectangle(x, 10, 10, edge - 10 - abs(x - 26) * 0.16), tone, 0, 0.45)


def _tusk(pen: Pen, x: float, y: float) -> None:
    with pen.at((x, y), -16):
        pen.shape("M-4,2 L-4,-5 Q0,-8 4,-5 L4,0Z", IVORY, 0, 0.5)
