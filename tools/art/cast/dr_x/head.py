"""Dr. X's head in three-quarter view, about 100 units from brow to chin, centred on the origin."""

from dataclasses import dataclass

import numpy as np

from tools.art.cast.dr_x.colors import HAIR, PALLOR, STREAK
from tools.art.cast.dr_x.visor import Eyes, draw_visor
from tools.art.ink.color import INK, mix
from tools.art.ink.geometry import Points, ellipse, points
from tools.art.ink.pen import Pen
from tools.art.rig.face import mouth

CREASE = mix(PALLOR.shadow, INK, 0.6)


@dataclass(frozen=True)
class Face:
    eyes: Eyes
    lips: str
    teeth: tuple[str, ...] = ()
    tooth_lines: tuple[str, ...] = ()
    tongue: tuple[float, float, float, float] | None = None
    jaw_drop: float = 0


CLENCHED = ("M-20,10 L50,10 50,60 -20,60Z",)
FACES = {
    "grin": Face(
        "glare",
        "M-9,22 Q12,38 38,29 Q35,44 23,48 Q0,45 -9,22Z",
        CLENCHED,
        ("M-3,31 L4,38 9,36 15,42 21,38 26,42 30,37 34,38",),
    ),
    "laugh": Face(
        "glee",
        "M-9,21 Q12,35 39,27 Q36,52 24,62 Q-2,54 -9,21Z",
        ("M-12,14 L44,14 44,33 Q14,44 -8,29Z", "M6,54 Q20,58 34,51 L30,70 6,70Z"),
        tongue=(13, 52, 12, 7),
        jaw_drop=14,
    ),
    "chuckle": Face(
        "glee",
        "M-9,21 Q12,36 39,28 Q36,46 24,52 Q-1,47 -9,21Z",
        ("M-12,14 L44,14 44,33 Q14,44 -8,29Z", "M4,44 Q20,49 34,43 L30,70 4,70Z"),
        jaw_drop=4,
    ),
    "shout": Face(
        "glare",
        "M-2,29 Q16,31 37,28 Q34,44 32,57 Q14,60 0,52 Q-6,40 -2,29Z",
        ("M-8,20 L44,20 44,35 Q16,39 0,35Z", "M4,53 Q20,55 36,51 L36,70 4,70Z"),
        tongue=(11, 51, 12, 7),
        jaw_drop=12,
    ),
    "grit": Face(
        "glare",
        "M-4,29 Q16,34 36,30 L34,42 Q14,41 -5,44 Q-9,36 -4,29Z",
        CLENCHED,
        ("M-6,36 L3,39 9,35 15,39 21,35 27,39 35,35",),
    ),
    "hurt": Face(
        "wince",
        "M-3,35 Q6,26 18,33 L36,30 Q36,44 30,53 Q14,45 0,52 Q-7,44 -3,35Z",
        ("M-8,20 L44,20 44,36 18,39 0,36Z",),
        tongue=(12, 51, 12, 7),
        jaw_drop=8,
    ),
    "shock": Face(
        "wide",
        "M10,33 Q20,27 30,32 Q35,48 28,61 Q16,66 7,58 Q3,44 10,33Z",
        ("M0,20 L44,20 44,35 0,36Z",),
        tongue=(16, 60, 10, 7),
        jaw_drop=16,
    ),
    "ko": Face(
        "out",
        "M4,38 Q12,31 19,36 Q26,31 33,35 Q32,47 22,48 Q8,50 4,38Z",
        tongue=(18, 47, 10, 7),
        jaw_drop=4,
    ),
}


def draw_head(pen: Pen, expression: str, wind: float = 0) -> None:
    """A positive `wind` flattens his hair backward; a negative one throws it up and forward."""
    face = FACES[expression]
    _skull(pen, face.jaw_drop)
    _hair(pen, wind)
    _ear(pen)
    _goatee(pen, face.jaw_drop)
    _mouth(pen, face)
    draw_visor(pen, face.eyes)
    _nose(pen)


def _skull(pen: Pen, drop: float) -> None:
    pen.shape(
        "M-32,-20 Q-20,-62 26,-54 Q42,-44 41,-16 L39,2 44,14 39,28"
        f" L35,{50 + drop} 25,{60 + drop} Q4,{52 + drop} -18,{32 + drop / 2} Q-30,16 -32,-20Z",
        PALLOR,
        depth=0,
        shadows=[
            f"M-40,-50 L-6,-40 Q-18,-10 -14,12 L-6,17 -12,28 Q0,{46 + drop} 22,{55 + drop}"
            f" L38,{50 + drop} 30,90 -50,50Z"
        ],
    )


def _blown(outline: str, wind: float) -> Points:
    """Swing the hair about the brow, the more the farther it lies from the scalp."""
    strand = points(outline)
    reach = np.clip(np.linalg.norm(strand - (0, -14), axis=1) - 42, 0, None)
    return strand + np.outer(reach * wind, (-0.2, 0.22))


def _hair(pen: Pen, wind: float) -> None:
    crest = _blown(
        "M24,-27 Q34,-42 42,-40 C54,-62 40,-88 4,-100 Q12,-90 12,-82 Q-24,-98 -76,-98"
        " Q-54,-86 -46,-72 Q-66,-70 -94,-58 Q-64,-52 -52,-40 Q-62,-30 -76,-16"
        " Q-54,-20 -42,-12 Q-40,8 -26,22 L-20,-4 Q-20,-26 -8,-42 Q12,-44 24,-27Z",
        wind,
    )
    gloss = (
        "M36,-48 Q44,-68 24,-86 Q34,-68 30,-54Z",
        "M-16,-48 Q-40,-64 -70,-61 Q-44,-56 -28,-44Z",
    )
    pen.shape(crest, HAIR, depth=4, highlights=[_blown(each, wind) for each in gloss])
    streak = "M23,-29 Q30,-58 4,-74 Q-26,-92 -76,-98 Q-34,-82 -12,-66 L-22,-66 Q10,-52 23,-29Z"
    with pen.inside(crest):
        pen.shape(_blown(streak, wind), STREAK, depth=1.6, weight=0)
    for parting in ("M12,-82 Q28,-72 31,-56", "M-46,-72 Q-26,-66 -10,-52", "M-52,-40 L-26,-32"):
        pen.brush(_blown(parting, wind), 1, ends=(0.8, 0))


def _ear(pen: Pen) -> None:
    pen.shape(
        "M-20,-2 Q-28,-12 -39,-12 Q-38,12 -22,20 Q-18,10 -20,-2Z",
        PALLOR,
        depth=1.2,
        weight=0.8,
        joint=ellipse(-16, 10, 7, 13),
    )
    pen.brush("M-25,0 L-33,-5 Q-31,6 -25,11", 0.9, CREASE)


def _goatee(pen: Pen, drop: float) -> None:
    with pen.at((0, drop)):
        pen.shape(
            "M13,52 L22,55 25,51 28,54 36,49 Q36,68 48,80 Q22,78 13,52Z",
            HAIR,
            depth=1.5,
            weight=0.8,
            highlights=["M28,57 L32,56 Q33,66 39,73 Q30,68 28,57Z"],
        )


def _mouth(pen: Pen, face: Face) -> None:
    mouth(pen, face.lips, face.teeth, ellipse(*face.tongue) if face.tongue else None)
    with pen.inside(face.lips):
        for line in face.tooth_lines:
            pen.brush(line, 0.8, ends=(0.8, 0.8))


def _nose(pen: Pen) -> None:
    pen.shape(
        "M23,7 Q34,10 44,27 Q32,27 20,23Z",
        PALLOR,
        depth=1.6,
        weight=0.7,
        joint=ellipse(17, 15, 7, 9),
    )
