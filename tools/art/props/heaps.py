"""What Core Dump raises out of the road: the `heaps` sheet.

Each is drawn down from its top left corner, taller than it ever rises. Its foot is drawn apart.
"""

from functools import partial
from random import Random

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import Points, ellipse, points, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, NIGHT, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import BLUE, ORANGE, Sketch, grounded, inked, tube
from tools.art.props.effects.timing import film_cycle
from tools.art.props.missiles_roadworks import TARMAC
from tools.art.rig.cycles import wave
from tools.art.sheet import Reel, write_sheet

CLAY = Tone("#b8683c", "#7c3c34", "#e09c60")
SAND = Tone("#d8a060", "#9c6040", "#f8d498")
SHALE = Tone("#6c5478", "#443458", "#9c84a8")
CONCRETE = Tone("#a8a8c4", "#686890", "#dcdcf0")
CORE, HEAP, STACK = 380, 220, 140
"""Their widths."""
DEPTH = 340
FRAME = 44
CALLS = ("panic()", "drill()", "dig()", "dig()", "dig()", "dig()", "main()")


def _stone(pen: Pen, chance: Random, x: float, y: float, size: float, tone: Tone) -> None:
    pen.shape(star(x, y, size, size * 0.8, 3, chance.uniform(0, 120)), tone, size / 3, 0.8)


def _road(pen: Pen, width: int) -> None:
    """The top, which is the brightest part, so that it reads as somewhere to stand."""
    chance = Random(width)
    broken = [(x, 20 + chance.uniform(0, 9)) for x in range(width - 4, 0, -18)]
    slab = pen.shape([(0, 1), (width, 1), *broken, (0, 19)], TARMAC, 4, 1.3)
    with pen.inside(slab):
        pen.fill(rectangle(0, 0, width, 5), TARMAC.light)
        for x in range(12, width, 68):
            pen.fill(rectangle(x, 8, 42, 6), GOLD.base)


def _shaded(pen: Pen, body: Points) -> None:
    """Darker than the fighters who stand in front of it."""
    pen.fill(body, NIGHT, 0.3)
    with pen.inside(body):
        pen.fill(rectangle(-60, 0, 500, 40), linear((0, 0), (0, 40), (0, INK), (1, NIGHT)), 0.35)


def _core(pen: Pen) -> None:
    """A core sample of the street, and of all that was ever buried under it."""
    chance = Random("core")
    rows = range(10, DEPTH + 1, 22)
    left = [(4 + chance.uniform(0, 11), y) for y in rows]
    right = [(CORE - 4 - chance.uniform(0, 11), y) for y in rows]
    body = points([*left, *reversed(right)])
    pen.fill(body, CLAY.base)
    with pen.inside(body):
        for top, tone in ((10, SHALE), (58, CLAY), (140, SAND), (200, CLAY), (268, SHALE)):
            edge = [(x, top + chance.uniform(-7, 7)) for x in range(-20, CORE + 40, 35)]
            pen.shape([*edge, (CORE + 40, DEPTH + 20), (-20, DEPTH + 20)], tone, 0, 0.7)
            for _ in range(13):
                x, y = chance.uniform(10, CORE - 10), top + chance.uniform(16, 60)
                _stone(pen, chance, x, y, chance.uniform(3, 9), tone.toward(tone.light, 0.5))
        _buried(pen)
        pen.fill(rectangle(0, 0, 40, DEPTH), NIGHT, 0.3)
    _shaded(pen, body)
    pen.contour(body, 1.4)
    _road(pen, CORE)


def _buried(pen: Pen) -> None:
    tube(pen, "M-10,84 L90,84 Q112,84 112,106 L112,122", 15, BLUE)
    pen.shape(rounded(99, 118, 26, 9, 2), STEEL, 2, 0.8)
    tube(pen, "M390,236 Q330,212 300,240 Q270,266 236,236", 5, ORANGE)
    with pen.at((262, 104), -6):
        pen.shape(rounded(-74, -24, 148, 48, 6), IVORY, 4)
        pen.shape(rounded(-66, -17, 132, 34, 4), CHARCOAL, 0, 0.7)
        letter(pen, "0xDEADBEEF", (0, 0), 19, TOXIC.base)
    with pen.at((150, 176), 18):
        pen.shape(rounded(-19, -19, 38, 38, 3), BLUE, 3)
        pen.shape(rectangle(-10, -19, 20, 13), STEEL, 0, 0.6)
        pen.shape(rectangle(-13, 2, 26, 17), IVORY, 0, 0.6)
    with pen.at((84, 238), -12):
        pen.brush([(-34, 0), (30, 0)], 5, IVORY.base)
        for x in (-18, -6, 6, 18):
            pen.brush(f"M{x - 5},-14 Q{x + 4},0 {x - 5},14", 4, IVORY.base)
        pen.shape([(26, -14), (50, 0), (26, 14)], IVORY, 2, 0.7)
        pen.fill(ellipse(34, -2, 2.5), INK)


def _heap(pen: Pen) -> None:
    """Spoil, in no order at all."""
    chance = Random("heap")
    body = points([(6, 10), (HEAP - 6, 10), (HEAP + 30, 130), (-30, 130)])
    pen.shape(body, CLAY.toward(INK, 0.3), 0, 1.4)
    for y in range(122, 20, -19):
        spread = (y - 10) * 0.3
        for x in range(int(18 - spread), int(HEAP - 8 + spread), 27):
            tone = chance.choice((CLAY, CLAY, SAND, SHALE)).toward(NIGHT, 0.25)
            _stone(pen, chance, x, y + chance.uniform(-5, 5), chance.uniform(13, 20), tone)
    with pen.at((HEAP / 2, 56), 5):
        pen.shape(rounded(-44, -14, 88, 28), GOLD, 3)
        letter(pen, "malloc()", (0, 0), 18, INK)
    _road(pen, HEAP)


def _stack(pen: Pen) -> None:
    """Frames of concrete, with the latest call on top."""
    chance = Random("stack")
    for row, call in reversed(list(enumerate(CALLS))):
        x, y = 6 + chance.uniform(-5, 5), 14 + row * FRAME
        tone = CONCRETE.toward(NIGHT, 0.2 + 0.12 * (row % 2))
        pen.shape(rounded(x, y, STACK - 12, FRAME, 4), tone, 6, 1.2)
        pen.brush([(x + 14, y + FRAME), (x + 20, y + 32), (x + 14, y + 25)], 1.8, INK, 0.7)
        letter(pen, call, (x + STACK / 2 - 6, y + FRAME / 2 + 3), 19, CHARCOAL.shadow)
    _road(pen, STACK)


def _foot(width: int, spread: int, pen: Pen) -> None:
    """The broken road through which it has come."""
    chance = Random(width)
    for x in range(-spread, width + spread + 1, 17):
        _stone(
            pen, chance, x, chance.uniform(-5, 1), chance.uniform(7, 13), TARMAC.toward(NIGHT, 0.3)
        )


def _hit_here(pen: Pen, phase: float) -> None:
    """An arrow on either side of the hat, which stabs down at it."""
    for side in (-1, 1):
        with pen.at((side * 44, 10), side * 68), pen.at((0, -14 - 8 * wave(phase))):
            arrow = "M0,0 L-21,-25 -9,-24 -9,-48 9,-48 9,-24 21,-25Z"
            pen.stroke(points(arrow), 8, WHITE)
            pen.shape(arrow, GOLD, 4, 1.5)


def _pieces(name: str, sketch: Sketch, width: int, spread: int) -> dict[str, Picture]:
    foot = grounded(partial(_foot, width, spread), -spread, width + spread)
    return {
        name: render(inked(sketch), Bounds(-56, -4, width + 56, DEPTH)),
        f"{name}_foot": render(foot, Bounds(-56, -24, width + 56, 22)),
    }


def bake() -> None:
    clips: dict[str, Reel | Picture] = {
        **_pieces("core", _core, CORE, 4),
        **_pieces("heap", _heap, HEAP, 26),
        **_pieces("stack", _stack, STACK, 4),
        "hit_here": film_cycle(_hit_here, Bounds(-130, -50, 130, 30), 36, 3),
    }
    write_sheet("heaps", clips)
