"""The SCOTT FU logo: block letters with Scott's tie knotted to the O, and a passing glint."""

from functools import partial

import numpy as np
import skia

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import (
    Path,
    Point,
    Points,
    ellipse,
    path,
    points,
    shifted,
    star,
    union,
    vector,
)
from tools.art.ink.palette import GOLD, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.sheet import Reel, write_sheet

BOUNDS = Bounds(-330, -170, 330, 170)
GLINT_DRAWINGS, RESTING_DRAWINGS, TICKS_A_DRAWING = 8, 72, 3

# Each letter is 100 tall: its outside, then any hole.
LETTERS = {
    "S": [
        "M94 -3 L80 28 L40 28 Q34 28 34 32 Q34 36 40 37 L62 40 Q84 44 84 66 L84 76 Q84 100 58 100"
        " L-20 103 L0 72 L44 72 Q50 72 50 68 Q50 64 44 63 L22 60 Q0 56 0 34 L0 24 Q0 0 26 0"
    ],
    "C": [
        "M76 0 L68 29 L41 29 Q32 29 32 38 L32 62 Q32 71 41 71 L72 71 L66 100 L26 100"
        " Q0 100 0 74 L0 26 Q0 0 26 0"
    ],
    "O": [
        "M26 0 L58 0 Q84 0 84 26 L84 74 Q84 100 58 100 L26 100 Q0 100 0 74 L0 26 Q0 0 26 0",
        "M38 28 L46 28 Q53 28 53 35 L53 65 Q53 72 46 72 L38 72 Q31 72 31 65 L31 35 Q31 28 38 28",
    ],
    "T": ["M-4 0 L80 0 L76 29 L55 29 L55 100 L22 100 L22 29 L2 29"],
    "last T": ["M2 0 L112 -3 L88 29 L54 29 L54 100 L21 100 L21 29 L-2 29"],
    "F": ["M-6 0 L84 0 L74 28 L34 28 L34 42 L69 42 L61 68 L34 68 L34 96 L0 116 L0 16"],
    "U": [
        "M4 0 L33 0 L33 64 Q33 72 41 72 L45 72 Q53 72 53 64 L53 0 L86 0 L86 72 Q86 100 58 100"
        " L28 100 Q0 100 0 72 L0 14"
    ],
}
# Letter, top left corner and scale, before the whole is slanted.
LAYOUT = (
    ("S", (-276, -114), 1.3),
    ("C", (-152, -108), 1.08),
    ("O", (-64, -108), 1.08),
    ("T", (34, -108), 1.08),
    ("last T", (126, -108), 1.08),
    ("F", (8, 16), 1.04),
    ("U", (100, 16), 1.04),
)
CURSOR = "M202 94 L262 94 L262 120 L202 120"
SLANT, TILT = 0.2, -5
EXTRUSION = vector(7, 13)

# Fills the gaps between letters, so that the white edge runs round the outside only.
SLAB = "M-230 -90 L200 -90 L180 20 L164 96 L10 96 L10 -4 L-250 -4"

TIE = (
    "M-34 38 C-50 70 -84 74 -120 58 C-156 42 -196 44 -236 62 L-272 112 L-212 114"
    " C-184 96 -160 92 -128 98 C-76 108 -36 86 -20 44"
)
TIE_FOLD = "M-272 112 C-210 98 -180 74 -130 84 C-80 94 -44 80 -36 40 L0 40 L-60 120 L-240 130"
TIE_SHEEN = "M-84 75 C-120 72 -150 40 -232 68"
KNOT = "M-46 2 Q-24 -4 0 2 Q-4 26 -16 46 Q-28 50 -38 44 Q-48 24 -46 2"

SPIKES = (
    "M-250 -60 L-318 -104 L-222 -100 L-222 -152 L-150 -116 L-104 -160 L-66 -120 L-10 -162"
    " L24 -120 L96 -150 L110 -100 L220 -70 L326 -74 L256 -24 L332 16 L254 36 L312 92 L226 96"
    " L226 166 L156 126 L116 170 L60 120 L-56 156 L-72 118 L-150 146 L-156 100 L-220 60"
    " L-330 64 L-270 10 L-336 -36"
)

BURST = Tone("#2f62e0", "#2a2f9c", "#5fe6ff")
CURSOR_TONE = Tone("#5fe6ff", "#2a9ce0", "#ffffff")
SIDE = Tone("#b0203e", "#5a1238", "#e8502e")


def bake() -> None:
    still = render(draw_logo, BOUNDS, density=BROAD)
    sweep = np.linspace(-250, 250, GLINT_DRAWINGS)
    glints = [render(partial(draw_logo, glint=float(x)), BOUNDS, density=BROAD) for x in sweep]
    rest = [still] * (RESTING_DRAWINGS // 2)
    loop = [*rest, *glints, *rest]
    write_sheet("logo", {"logo": Reel(loop, ticks=len(loop) * TICKS_A_DRAWING)})


def draw_logo(pen: Pen, glint: float | None = None) -> None:
    """`glint` is how far across the letters the streak of light has come."""
    faces = [_letter(*entry) for entry in LAYOUT]
    cursor = path(_slanted(points(CURSOR)))
    with pen.at((0, -2), turn=TILT, scale=0.92):
        _burst(pen)
        _blocks(pen, [*faces, cursor])
        for face in faces:
            _gilded(pen, face)
        pen.shape(cursor, CURSOR_TONE, depth=7, weight=2.5)
        _tie(pen)
        if glint is not None:
            _glint(pen, union(*faces), glint)


def _slanted(outline: Points) -> Points:
    return outline - np.outer(outline[:, 1], (SLANT, 0))


def _letter(name: str, corner: Point, scale: float) -> Path:
    face = skia.Path()
    face.setFillType(skia.PathFillType.kEvenOdd)
    for contour in LETTERS[name]:
        face.addPath(path(_slanted(points(contour) * scale + corner)))
    return face


def _burst(pen: Pen) -> None:
    burst = points(SPIKES)
    pen.stroke(burst, 9)
    pen.fill(burst, BURST.base)
    with pen.inside(burst):
        for row, y in enumerate(range(-160, 170, 6)):
            for x in range(-330 + row % 2 * 6, 330, 12):
                radius = 9 * (1 - float(np.hypot(x / 330, y / 170)))
                pen.fill(ellipse(x, y, max(radius, 0) * 1.3), BURST.shadow)
        pen.stroke(burst, 7, BURST.light)


def _blocks(pen: Pen, faces: list[Path]) -> None:
    """The letters' depth: each face dragged backward, on a slab of ink with a white edge."""
    steps = np.linspace(1, 0, 27)
    for width, color in ((23, INK), (17, WHITE), (11, INK)):
        for face in (*faces, path(SLAB)):
            for step in steps[::2]:
                pen.stroke(shifted(face, EXTRUSION * step), width, color)
    pen.fill(shifted(SLAB, EXTRUSION), INK)
    for step in steps:
        for face in faces:
            pen.fill(shifted(face, EXTRUSION * step), SIDE.shadow if step > 0.75 else SIDE.base)


def _gilded(pen: Pen, face: Path) -> None:
    box = face.getBounds()
    gold = linear(
        (0, box.top()),
        (0, box.bottom()),
        (0, "#fff8c4"),
        (0.2, "#ffe668"),
        (0.52, "#ffc83a"),
        (0.53, "#ffa726"),
        (1, "#ff6a24"),
    )
    pen.stroke(face, 7)
    pen.fill(face, gold)
    with pen.inside(face):
        with pen.outside(shifted(face, (-3, -4))):
            pen.fill(face, SIDE.light, 0.8)
        with pen.outside(shifted(face, (2.5, 3.5))):
            pen.fill(face, WHITE, 0.85)


def _tie(pen: Pen) -> None:
    pen.stroke(TIE, 10)
    pen.fill(TIE, RED.base)
    with pen.inside(TIE):
        pen.fill(TIE_FOLD, RED.shadow)
        for x in range(-236, -40, 40):
            pen.brush([(x + 30, 40), (x - 16, 124)], 7, GOLD.base, ends=(1, 1))
        pen.fill(TIE_FOLD, RED.shadow, 0.35)
        pen.brush(TIE_SHEEN, 4, WHITE, 0.55)
    pen.stroke(KNOT, 10)
    pen.shape(KNOT, RED, depth=9, weight=0)
    pen.brush("M-36 8 Q-22 4 -8 8", 5, RED.light)
    pen.brush("M-44 12 Q-26 22 -12 36", 3)


def _glint(pen: Pen, letters: Path, x: float) -> None:
    with pen.inside(letters), pen.outside(KNOT):
        for offset, width in ((0, 40), (-40, 10)):
            streak = [(x + offset + 70, -140), (x + offset - 70, 150)]
            pen.stroke(streak, width, WHITE, 0.85, closed=False)
    twinkle = 26 * (1 - abs(x) / 420)
    pen.fill(star(min(x + 56, 262), -108, twinkle, twinkle / 5, tips=4, turn=x / 8), WHITE)
