"""Page dots, progress bars and padlocks for menus."""

from collections.abc import Container
from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import CREAM, GOLD, INK, LILAC, ORANGE, PLUM
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.ui import plates, styles
from scottfu.ui.text import write

DOT_PITCH = 28
_DOT = (22, 12)

_BAR_HEIGHT = 42


def draw_dots(canvas: Canvas, corner: tuple[int, int], count: int, lit: Container[int]) -> None:
    """A row of page dots, with those in `lit` highlighted."""
    for index in range(count):
        dot = Rect.at(corner, _DOT).move(DOT_PITCH * index, 0)
        canvas.rect(INK, dot.inflate(6, 6), radius=4)
        canvas.rect(GOLD if index in lit else PLUM, dot, radius=2)


def draw_progress(
    canvas: Canvas, area: Rect, share: float, plate_style: plates.PlateStyle, label: str
) -> None:
    """A labelled progress bar, filled to `share` (0 to 1)."""
    bar = area.inflate(0, _BAR_HEIGHT - area.height)
    plates.draw_plate(canvas, bar, plates.FIELD)
    # Cut and not resized, since each size of plate is drawn and kept.
    with canvas.clipped(bar.with_width(round(bar.width * share))):
        plates.draw_plate(canvas, bar, plate_style)
    write(canvas, label, styles.LABEL, bar.center, "center", width=bar.width - _BAR_HEIGHT)


def draw_padlock(canvas: Canvas, middle: IntVec, height: int) -> None:
    canvas.draw(padlock(height), middle, "center")


@lru_cache(maxsize=12)
def padlock(height: int) -> Image:
    lock = new_layer((160, 200))
    lock.fill((*INK, 0))
    lock.rect(INK, (22, 0, 116, 170), width=38, radius=58)
    lock.rect(LILAC, (33, 11, 94, 148), width=16, radius=47)
    lock.rect(INK, (0, 78, 160, 122), radius=26)
    lock.rect(ORANGE, (11, 89, 138, 100), radius=16)
    lock.rect(GOLD, (11, 89, 122, 84), radius=16)
    lock.rect(CREAM, (22, 98, 60, 10), radius=5)
    lock.circle(INK, (80, 130), 16)
    lock.rect(INK, (72, 134, 16, 34), radius=6)
    return lock.resized((height * 4 // 5, height))
