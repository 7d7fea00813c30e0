"""The small icons of the perks that have been taken."""

from collections import Counter
from collections.abc import Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.sheets import Sheet
from scottfu.ui.text import write

_PITCH = 52
_TIMES = Style(19, PAPER)
_CLEAR_OF_THE_HINTS = 860


def draw_perks(
    canvas: Canvas,
    icons: Sheet,
    perks: Sequence[str],
    midleft: tuple[int, int],
    width: int = _CLEAR_OF_THE_HINTS,
) -> None:
    """Each once, with how often it was taken. A long row closes up."""
    taken, (left, y) = Counter(perks), midleft
    for index, (name, times) in enumerate(taken.items()):
        x = left + _PITCH // 2 + index * min(_PITCH, width // len(taken))
        icons[f"{name}_small"].still.draw(canvas, x, y)
        if times > 1:
            write(canvas, f"×{times}", _TIMES, (x + 8, y - 18), "center")
