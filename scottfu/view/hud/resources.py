"""Draws what a hero has: lives, super meter, weapon, power-ups and perks."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import CREAM, CYAN, GOLD, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, fitted
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.ui import plates
from scottfu.ui.text import write
from scottfu.view.hud.bars import condition_color, draw_bar
from scottfu.view.hud.state import HeroResources

_LIVES = Style(26, CREAM, ink=4, fade_to=GOLD)
_READY = Style(17, PAPER, ink=3)
_FILLING = Style(14, PAPER, ink=2)
_METER = Rect(54, 32, 190, 16)
"""From the medallion's centre, like `_FIRST_CHIP`."""
_FIRST_CHIP = Rect(252, 30, 68, 58)
_CHIP_PITCH = 66
_MOST_CHIPS_ACROSS = 3
"""Any more would cover the wave counter."""
_ICON = (50, 36)
_PULSE_TICKS = 20

_PERK_PITCH = 52
_PERK_COUNT = Style(19, PAPER)
_CLEAR_OF_THE_HINTS = 860


def draw_resources(canvas: Canvas, resources: HeroResources, x: int, y: int, tick: int) -> None:
    """Draws lives, meter and held items. `x` and `y` are the centre of the hero's portrait."""
    if resources.meter is not None:
        meter, full = _METER.move(x, y), resources.meter >= 1
        draw_bar(
            canvas, meter, resources.meter, GOLD if full and tick // _PULSE_TICKS % 2 else CYAN
        )
        if full:
            write(canvas, "SUPER READY!", _READY, meter.center, "center")
        else:
            write(canvas, "SUPER", _FILLING, (meter.right - 4, meter.centery), "midright")
    if resources.lives is not None:
        write(canvas, f"×{resources.lives}", _LIVES, (x + 22, y + 46), "center")
    first = _FIRST_CHIP.move(x, y)
    columns = min(_MOST_CHIPS_ACROSS, (WIDTH - first.left) // _CHIP_PITCH)
    for index, held in enumerate(resources.held):
        chip = first.move(index % columns * _CHIP_PITCH, index // columns * first.height)
        plates.draw_plate(canvas, chip, plates.DARK)
        icon = _fitted(held.picture)
        canvas.draw(icon, (chip.centerx + 1, chip.top + 24), "center")
        if held.left is not None:
            bar = Rect(chip.left + 4, chip.bottom - 15, 54, 13)
            draw_bar(canvas, bar, held.left, condition_color(held.left) if held.wears else GOLD)


@lru_cache(maxsize=16)
def _fitted(picture: Drawing) -> Image:
    long = picture.size[0] > 2 * picture.size[1]
    side = 2 * max(picture.size)
    room, turn = new_layer((side, side)), Transform(angle=30 if long else 0)
    room.draw(picture.image, (side // 2, side // 2), "center", turn)
    image = room.cropped(room.bounds())
    return image.resized(fitted(image.size, _ICON))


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
