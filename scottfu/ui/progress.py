"""A bar that fills or drains."""

import pygame

from scottfu.ui import plates, styles
from scottfu.ui.text import write

_HEIGHT = 42


def draw_progress(
    canvas: pygame.Surface, area: pygame.Rect, share: float, finish: plates.Finish, label: str
) -> None:
    bar = area.inflate(0, _HEIGHT - area.height)
    plates.draw_plate(canvas, bar, plates.FIELD)
    # Cut and not resized, since each size of plate is drawn and kept.
    canvas.set_clip((*bar.topleft, round(bar.width * share), bar.height))
    plates.draw_plate(canvas, bar, finish)
    canvas.set_clip(None)
    write(canvas, label, styles.LABEL, bar.center, "center")
