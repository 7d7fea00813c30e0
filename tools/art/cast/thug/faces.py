"""The expressions that Dr. X's gang share, in head space. Each head brings its own sneer."""

import numpy as np

from tools.art.ink.color import INK, Color, Tone
from tools.art.ink.geometry import Points, ellipse, rectangle
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.face import eye, mouth
from tools.art.rig.pose import Drawing

LOLLING_TONGUE = Tone("#f4707e", "#c23a62", "#ffa8a8")
JAW_DROP = {"shout": 9, "hurt": 12, "laugh": 10, "ko": 2, "winded": 3, "worried": 4, "jeer": 6}


def jaw_drop(expression: str) -> int:
    return JAW_DROP.get(expression, 0)


def draw_eyes(pen: Pen, expression: str, iris: Color = INK) -> None:
    match expression:
        case "hurt":
            for x, y, width, height in ((38, -6, 9, 12), (9, -5, 13, 14)):
                pen.shape(ellipse(x, y, width, height), IVORY, 0.8, 0.7)
                pen.fill(ellipse(x + 2, y - 1, 2.5), INK)
        case "ko":
            for x, width in ((35, 5), (8, 7)):
                pen.shape(ellipse(x, -3, width + 4, 11), IVORY, 0, 0.4)
                pen.brush([(x - width, -10), (x + width, 4)], 1.5, ends=(0.6, 0.6))
                pen.brush([(x + width, -10), (x - width, 4)], 1.5, ends=(0.6, 0.6))
        case "dizzy":
            for x, width, height in ((36, 8, 10), (8, 12, 12)):
                pen.shape(ellipse(x, -3, width, height), IVORY, 0, 0.6)
                pen.brush(_spiral() * (width, height) + (x, -3), 0.9, ends=(0.9, 0.7))
        case "worried":
            for x, width, height in ((36, 8, 10), (8, 12, 12)):
                pen.shape(ellipse(x, -4, width, height), IVORY, 0.6, 0.6)
                pen.fill(ellipse(x + width * 0.35, -1, 3.2, 4), INK)
        case "laugh" | "winded":
            pen.brush("M-4,-8 L17,-1 Q6,-2 -4,4", 1.8, ends=(0.4, 0.4))
            pen.brush("M40,-9 L28,-1 39,2", 1.7, ends=(0.4, 0.4))
        case _:
            eye(pen, "M-5,-9 L19,-1 Q12,10 -1,6Z", "M-7,-10 L20,-1", (11, 0), 3.6, iris)
            eye(pen, "M27,-1 L39,-8 38,5 29,5Z", "M26,-1 L41,-9", (35, 0), 2.8, iris)


def draw_brows(pen: Pen, expression: str, color: Color = INK, weight: float = 3.2) -> None:
    match expression:
        case "hurt" | "worried":
            near, far = "M-8,-20 Q2,-31 18,-30", "M43,-23 Q38,-28 29,-29"
        case "ko" | "dizzy" | "winded":
            near, far = "M-7,-15 Q6,-18 16,-26", "M42,-16 Q34,-19 29,-25"
        case "laugh" | "jeer":
            near, far = "M-8,-19 Q4,-25 19,-12", "M43,-22 Q35,-22 28,-12"
        case "sneer":
            near, far = "M-9,-21 L21,-7", "M44,-21 L27,-7"
        case _:
            near, far = "M-8,-25 Q8,-14 22,-5", "M44,-23 L26,-5"
    pen.brush(near, weight, color, ends=(0.3, 0.9))
    pen.brush(far, weight * 0.85, color, ends=(0.3, 0.9))


def draw_mouth(pen: Pen, expression: str, sneer: Drawing) -> None:
    match expression:
        case "shout":
            gape = "M3,26 Q18,29 35,25 Q31,40 32,52 Q16,55 4,48 Q-2,36 3,26Z"
            teeth = ("M-2,20 L40,20 40,32 6,34Z", "M10,49 L40,47 40,60 10,60Z")
            mouth(pen, gape, teeth, ellipse(11, 48, 11, 8))
        case "hurt":
            gape = "M-1,31 Q14,22 35,28 Q29,42 33,56 Q16,50 1,50 Q-5,42 -1,31Z"
            gap_teeth = (rectangle(4, 20, 12, 13), rectangle(22, 20, 18, 13))
            mouth(pen, gape, gap_teeth, ellipse(15, 52, 13, 9))
        case "laugh":
            gape = "M-5,18 Q14,30 36,25 Q33,42 29,54 Q2,56 -5,18Z"
            mouth(pen, gape, ("M-9,10 L40,10 40,33 Q14,38 -9,25Z",), ellipse(15, 52, 12, 9))
            pen.brush("M-11,22 Q-8,15 -1,13", 0.9)
        case "grit":
            bared_teeth(pen, "M-1,25 Q16,30 35,27 L33,40 Q16,39 0,43 Q-6,34 -1,25Z")
            pen.brush("M-3,34 L34,33.5", 0.6, ends=(1, 1))
            for x in (7, 16, 25):
                pen.brush([(x, 27), (x, 41)], 0.5)
        case "ko":
            mouth(pen, "M4,32 Q16,25 32,30 Q30,42 18,42 Q6,42 4,32Z", (rectangle(18, 22, 8, 11),))
            pen.shape("M7,36 Q14,33 21,37 Q19,54 8,54 Q0,50 7,36Z", LOLLING_TONGUE, 1.2, 0.6)
            pen.brush("M14,37 L10,47", 0.7, LOLLING_TONGUE.shadow)
        case "dizzy":
            wobble = "M1,32 Q7,26 14,31 Q22,36 32,29 Q33,39 25,41 Q14,36 7,41 Q1,40 1,32Z"
            mouth(pen, wobble, (rectangle(15, 26, 9, 10),))
        case "winded":
            mouth(pen, ellipse(25, 38, 8, 10), tongue=ellipse(23, 47, 7, 5))
            pen.brush("M8,22 Q-4,34 9,46", 1)
        case "worried":
            bared_teeth(pen, "M-2,38 Q4,25 18,28 L35,29 34,41 Q16,37 3,47 Q-3,45 -2,38Z")
            pen.brush("M0,40 L7,33 13,37 20,31 26,37 34,33", 0.6, ends=(1, 1))
        case "jeer":
            mouth(
                pen, "M-3,21 Q14,31 36,26 Q34,42 24,45 Q4,44 -3,21Z", ("M0,18 L40,20 40,32 4,31Z",)
            )
            tongue = "M11,36 Q22,32 33,35 Q50,42 47,60 Q36,70 27,57 Q22,45 11,36Z"
            pen.shape(tongue, LOLLING_TONGUE, 1.5, 0.6)
            pen.brush("M25,38 Q35,44 37,55", 0.7, LOLLING_TONGUE.shadow)
        case _:
            sneer(pen)


def bared_teeth(pen: Pen, opening: str) -> None:
    mouth(pen, opening, [opening])


def _spiral() -> Points:
    radius = np.linspace(0.05, 0.85, 48)
    return np.column_stack((radius * np.cos(radius * 13), radius * np.sin(radius * 13)))
