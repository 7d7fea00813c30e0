"""The small icons of the perks that have been taken."""

from collections import Counter
from collections.abc import Sequence

import pygame

from scottfu.ui.colors import PAPER
from scottfu.ui.sheets import Sheet
from scottfu.ui.text import Style, write

PITCH = 52

_TIMES = Style(19, PAPER)
_WIDEST_ROW = 860
"""Clear of the hints along the foot of the screen."""


def draw_perks(
    canvas: pygame.Surface,
    icons: Sheet,
    perks: Sequence[str],
    first: tuple[int, int],
    a_row: int | None = None,
) -> None:
    """Each once, with how often it was taken. Without `a_row`, they close up into one row."""
    taken = Counter(perks)
    for index, (name, times) in enumerate(taken.items()):
        row, column = divmod(index, a_row or len(taken))
        x = first[0] + column * (PITCH if a_row else min(PITCH, _WIDEST_ROW // len(taken)))
        y = first[1] + row * PITCH
        icons[f"{name}_small"].still.draw(canvas, x, y)
        if times > 1:
            write(canvas, f"×{times}", _TIMES, (x, y + 18), "center")
