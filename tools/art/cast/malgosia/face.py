"""Malgosia's face and its expressions, in head space: about 100 units from crown to chin."""

from dataclasses import dataclass

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, points
from tools.art.ink.pen import Pen
from tools.art.rig.face import THROAT

FAIR = Tone("#ffd6b5", "#e9957f", "#fff0dc")
IRIS = Tone("#1f9a68", "#11574c", "#7fe8a0")
LIPSTICK = "#e0304f"
BROW = "#6e3520"
BLUSH = "#ff6f7f"
CREASE = "#a8564a"

_SIDES = (((3, 3), (1, 1)), ((33, 3), (-0.66, 0.96)))
"""The place and stretch of the near eye and brow, then the far: mirrored and foreshortened."""


@dataclass(frozen=True)
class Eye:
    """Drawn about its own centre, from the outer corner toward the nose."""

    lid: str
    lower_lid: str = ""
    """Left out for a closed eye."""


@dataclass(frozen=True)
class Mouth:
    lips: str
    parting: str = ""
    """The line between closed lips. Without it, `lips` is the edge of an open mouth."""
    teeth: str = ""
    tongue: tuple[float, float, float, float] | None = None


@dataclass(frozen=True)
class Expression:
    eyes: tuple[Eye, Eye]
    brows: tuple[str, str]
    mouth: Mouth
    jaw: float = 0
    gaze: Point = (3, 0)


WIDE = Eye("M-12,1 C-9,-14 8,-14 11,2", "M11,2 Q10,10 0,10 Q-9,10 -12,1")
GLARING = Eye("M-12,-3 Q-3,-8 11,0", "M11,0 Q10,9 0,9 Q-10,8 -12,-3")
FIERCE = Eye("M-12,-2 Q-4,-15 11,0", "M11,0 Q10,10 0,10 Q-10,9 -12,-2")
PLEADING = Eye("M-12,4 C-7,-8 9,-16 11,2", "M11,2 Q10,10 0,10 Q-8,10 -12,4")
SMILING = Eye("M-11,5 Q0,-9 11,6")
LOWERED = Eye("M-12,2 Q0,11 11,4")
SQUEEZED = Eye("M-11,-1 Q2,-1 10,5 Q2,4 -6,8")

ARCHED = "M-11,-16 Q-1,-24 11,-18"
FROWNING = "M-12,-17 Q-3,-19 13,-8"
COCKED = "M-12,-17 Q-4,-27 12,-15"
KNITTED = "M-13,-12 Q2,-14 11,-23"

POUT = Mouth(
    "M13,33 Q17,27 21,27 L23,28.5 26,27 Q29,28 30,32 Q27,38 22,38 Q17,37 13,33Z",
    parting="M10,35 Q20,29 30,32",
)
SMILE = Mouth(
    "M9,27 Q17,29 21,27.5 L23.5,29 26,27.5 31,27 Q28,37 21,37 Q13,35 9,27Z",
    parting="M7,25 Q19,36 31,27",
)
GRIN = Mouth(
    "M6,25 Q19,30 32,26 Q29,41 20,41 Q10,39 6,25Z",
    teeth="M4,22 L34,22 32,31 Q20,35 6,30Z",
    tongue=(17, 41, 7, 4),
)
LAUGH = Mouth(
    "M5,24 Q19,29 32,25 Q30,46 19,46 Q7,43 5,24Z",
    teeth="M3,20 L34,20 32,30 Q19,34 5,29Z",
    tongue=(17, 44, 9, 6),
)
YELL = Mouth(
    "M8,30 Q18,23 30,27 Q31,40 26,47 Q15,50 9,44 Q6,37 8,30Z",
    teeth="M5,22 L33,22 31,31 Q19,29 7,33Z",
    tongue=(16, 47, 9, 6),
)
GRIMACE = Mouth(
    "M7,31 Q18,27 30,29 L28,36 Q18,35 8,39 Q5,35 7,31Z", teeth="M0,20 L36,20 36,44 0,44Z"
)
GASP = Mouth("M13,38 Q15,28 22,28 Q28,29 27,38 Q20,35 13,38Z", teeth="M10,24 L30,24 30,31 10,31.5Z")

EXPRESSIONS = {
    "cross": Expression((GLARING, GLARING), (FROWNING, COCKED), POUT, gaze=(4, 0)),
    "eye_roll": Expression((WIDE, WIDE), (COCKED, FROWNING), POUT, gaze=(-1, -5)),
    "huff": Expression((LOWERED, LOWERED), (FROWNING, FROWNING), POUT),
    "shout": Expression((FIERCE, FIERCE), (FROWNING, FROWNING), YELL, jaw=6),
    "hope": Expression((WIDE, WIDE), (ARCHED, ARCHED), GRIN, jaw=1),
    "urging": Expression((WIDE, WIDE), (COCKED, COCKED), LAUGH, jaw=5, gaze=(4, 0)),
    "joy": Expression((SMILING, SMILING), (ARCHED, ARCHED), LAUGH, jaw=5),
    "fond": Expression((WIDE, WIDE), (ARCHED, ARCHED), SMILE),
    "wince": Expression((SQUEEZED, SQUEEZED), (FROWNING, FROWNING), GRIMACE),
    "worried": Expression((PLEADING, PLEADING), (KNITTED, KNITTED), GASP, gaze=(2, 0)),
    "set": Expression((FIERCE, FIERCE), (FROWNING, COCKED), SMILE, gaze=(4, 0)),
    "grit": Expression((FIERCE, FIERCE), (FROWNING, FROWNING), GRIN, jaw=1, gaze=(4, 0)),
    "poised": Expression((LOWERED, LOWERED), (ARCHED, ARCHED), SMILE),
    "wink": Expression((SMILING, WIDE), (ARCHED, COCKED), GRIN, jaw=1),
    "hurt": Expression((SQUEEZED, SQUEEZED), (KNITTED, KNITTED), YELL, jaw=6),
    "shock": Expression((WIDE, WIDE), (KNITTED, KNITTED), YELL, jaw=6, gaze=(0, -1)),
    "ko": Expression((LOWERED, SQUEEZED), (KNITTED, KNITTED), GASP),
}


def draw_face(pen: Pen, expression: Expression) -> None:
    jaw = expression.jaw
    face = pen.shape(
        "M-28,-20 Q0,-58 36,-30 Q42,-16 40,-2 Q43,10 41,18 "
        f"Q36,{36 + jaw} 26,{45 + jaw} Q21,{49 + jaw} 14,{46 + jaw} "
        f"Q-6,{41 + jaw / 2} -18,28 Q-28,14 -28,-20Z",
        FAIR,
        1.2,
        0.85,
        shadows=["M-30,-44 L44,-44 44,-12 26,-30 Q12,-14 -10,-8 L-14,30 -30,30Z"],
    )
    with pen.inside(face):
        pen.fill(ellipse(-2, 19, 9, 5), BLUSH, 0.4)
        pen.fill(ellipse(38, 18, 5, 4), BLUSH, 0.4)
    for x, y in ((2, 17), (7, 19), (10, 16), (34, 17)):
        pen.fill(ellipse(x, y, 0.8), CREASE, 0.7)
    pen.brush("M24,12 Q30,18 28,20 L23,21", 0.8, CREASE)
    _mouth(pen, expression.mouth)
    for eye, (place, stretch) in zip(expression.eyes, _SIDES, strict=True):
        with pen.at(place, stretch=stretch):
            _eye(pen, eye, expression.gaze, facing=1 if stretch[0] > 0 else -1)


def draw_brows(pen: Pen, expression: Expression) -> None:
    """Apart from the face, because they go over the fringe so that her mood always shows."""
    for brow, (place, stretch) in zip(expression.brows, _SIDES, strict=True):
        with pen.at(place, stretch=stretch):
            pen.brush(brow, 1.5, BROW, ends=(0, 0.7))


def _eye(pen: Pen, eye: Eye, gaze: Point, facing: int) -> None:
    if eye.lower_lid:
        white = [*points(eye.lid), *points(eye.lower_lid)]
        pen.fill(white, WHITE)
        with pen.inside(white):
            with pen.at((gaze[0] * facing, gaze[1] + 1), stretch=(facing, 1)):
                pen.fill(ellipse(0, 0, 7, 8.8), IRIS.shadow)
                pen.fill(ellipse(0, 1.6, 5.9, 6.4), IRIS.base)
                pen.fill(ellipse(0, 5, 4, 2.4), IRIS.light)
                pen.fill(ellipse(0.3, -0.4, 3.7, 4.8), INK)
                pen.fill(ellipse(2.8, -2.4, 2.2), WHITE)
            pen.stroke(eye.lid, 7, "#4a3a90", 0.2, closed=False)
        pen.brush(points(eye.lower_lid)[10:], 0.55, CREASE, ends=(0, 0.8))
    pen.brush(eye.lid, 1.7, ends=(0.9, 0.3))
    with pen.at(points(eye.lid)[0]):
        pen.fill("M2,1.5 Q-4,1 -7,-5 Q-2,-2 3,-3Z", INK)


def _mouth(pen: Pen, mouth: Mouth) -> None:
    if mouth.parting:
        pen.fill(mouth.lips, LIPSTICK)
        pen.fill(ellipse(23, 34.6, 2.6, 0.9), "#ffb0b0")
        pen.brush(mouth.parting, 0.9, THROAT.base, ends=(0.4, 0.3))
        return
    pen.stroke(mouth.lips, 4, LIPSTICK)
    pen.fill(mouth.lips, THROAT.base)
    with pen.inside(mouth.lips):
        if mouth.tongue:
            pen.fill(ellipse(*mouth.tongue), "#f47884")
        pen.fill(mouth.teeth, WHITE)
    pen.stroke(mouth.lips, 1, THROAT.base)
