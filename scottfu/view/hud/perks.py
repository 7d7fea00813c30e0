"""Draws the perks that have been taken in a Survival run."""

from collections import Counter
from collections.abc import Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.sheets import Sheet
from scottfu.ui.text import write

_PERK_PITCH = 52
_PERK_COUNT = Style(19, PAPER)
_CLEAR_OF_THE_HINTS = 860


def draw_perks(
    canvas: Canvas,
    icons: Sheet,
    perks: Sequence[str],
    midleft: tuple[int, int],
    width: int = _CLEAR_OF_THE_HINTS,
) -> None:
    """Draws each perk's icon once, with how often it was taken. A long row is squeezed to fit."""
    taken, (left, y) = Counter(perks), midleft
    for index, (name, times) in enumerate(taken.items()):
        x = left + _PERK_PITCH // 2 + index * min(_PERK_PITCH, width // len(taken))
        icons[f"{name}_small"].still.draw(canvas, x, y)
        if times > 1:
            write(canvas, f"×{times}", _PERK_COUNT, (x + 8, y - 18), "center")
