"""The line of advice along the foot of both editors."""

from scottfu.editor.ui.labels import fit_label
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.ui.text_size import FLOOR, LARGER_FLOOR, grown, text_is_larger

_LINE, _MARGIN, _MOST_LINES = 24, 12, 4


def advice_text() -> Style:
    """Unlike a tool's label, it never shrinks back from the larger size."""
    least = LARGER_FLOOR if text_is_larger() else FLOOR
    return Style(grown(17), PAPER, "reading", ink=0, least=least)


def draw_status(canvas: Canvas, words: str) -> None:
    """It rises over what is above it for as long as it has more than a line to say."""
    label = fit_label(words, advice_text(), (WIDTH - 2 * _MARGIN, _LINE), _MOST_LINES)
    height = label.height + 6 if label.lines[1:] else _LINE
    bar = Rect(0, HEIGHT - height, WIDTH, height)
    canvas.fill(INK, bar)
    label.draw(canvas, bar.move(0, -1))
