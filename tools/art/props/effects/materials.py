"""What every object on the fighters' plane is made of, and the finish that they share."""

from collections.abc import Callable
from random import Random

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Outline, Region, path, points, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD
from tools.art.ink.pen import Pen
from tools.art.rig.finish import finished

Sketch = Callable[[Pen], None]

WOOD = Tone("#eaa85c", "#b0623c", "#ffdc9c")
TIN = Tone("#a9bcd8", "#62709f", "#eef6ff")
ORANGE = Tone("#ff8a2a", "#d0452a", "#ffc478")
BLUE = Tone("#3590f5", "#2450b8", "#9cdcff")
TEAL = Tone("#22c8b8", "#0f8090", "#a4ffe8")
PINK = Tone("#ff5aa4", "#c02478", "#ffbcdc")
VIOLET = Tone("#a662f5", "#6430b8", "#e0bcff")
LEAF = Tone("#4cc254", "#1f7c58", "#b0f070")
COFFEE = Tone("#6e3a24", "#40201e", "#d89a5c")
SCREEN = "#10243a"
SHADE = "#120a20"


def tube(pen: Pen, line: Outline, width: float, tone: Tone) -> None:
    """A bent rod, hose or wire of even thickness."""
    spine = points(line)
    pen.stroke(spine, width + 2.2, INK, closed=False)
    pen.stroke(spine, width, tone.shadow, closed=False)
    pen.stroke(spine + pen.light * width * 0.17, width * 0.62, tone.base, closed=False)
    pen.stroke(spine + pen.light * width * 0.25, width * 0.2, tone.light, closed=False)


def stripes(pen: Pen, region: Region, tone: Tone, pitch: float, slant: float = 0) -> None:
    """Upright or slanted bands over half of a region."""
    area = path(region).getBounds()
    lean = slant * area.height()
    with pen.inside(region):
        for band in range(int((area.width() + lean) / pitch) + 2):
            x = area.left() - lean + band * pitch
            top, foot = area.top(), area.bottom()
            corners = [
                (x + lean, top),
                (x + lean + pitch / 2, top),
                (x + pitch / 2, foot),
                (x, foot),
            ]
            pen.fill(corners, tone.base)


def inked(sketch: Sketch) -> Sketch:
    """The sketch with a fighter's rim light and outer line."""

    def draw(pen: Pen) -> None:
        with finished(pen):
            sketch(pen)

    return draw


def footprint(pen: Pen, left: float, right: float) -> None:
    """The soft shadow that seats a heavy thing on the ground."""
    pen.fill(rounded(left - 6, -7, right - left + 12, 16, 8), SHADE, 0.55, blur=3.5)


def grounded(sketch: Sketch, left: float, right: float) -> Sketch:
    def draw(pen: Pen) -> None:
        footprint(pen, left, right)
        inked(sketch)(pen)

    return draw


def plank(pen: Pen, x: float, y: float, width: float, height: float, tone: Tone = WOOD) -> None:
    """A level board, with grain."""
    board = pen.shape(rectangle(x, y, width, height), tone, 2.5, 0.9)
    chance = Random(f"{x} {y}")
    with pen.inside(board):
        pen.fill(rectangle(x, y, width, 1.8), tone.light)
        for share in (0.38, 0.68):
            start, level = x + chance.uniform(0, 0.55) * width, y + share * height
            bow, end = start + width * 0.2, start + width * 0.45
            pen.brush(f"M{start},{level} Q{bow},{level - 2} {end},{level}", 1.1, tone.shadow)


def warning_tape(pen: Pen, region: Region, pitch: float = 20) -> None:
    pen.shape(region, GOLD, 0, 0.9)
    stripes(pen, region, CHARCOAL, pitch, 0.7)
