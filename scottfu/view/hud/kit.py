"""Under a hero's health: lives, the special's meter, the weapon and power-ups."""

from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import CREAM, CYAN, GOLD, GREEN, INK, NIGHT, ORANGE, PAPER, RED, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, fitted
from scottfu.gfx.sheets import Drawing
from scottfu.ui import plates
from scottfu.ui.text import clock_time, write
from scottfu.view.hud.readout import Deadline, Kit

_LIVES = Style(26, CREAM, ink=4, fade_to=GOLD)
_READY = Style(17, PAPER, ink=3)
_METER = Rect(54, 32, 190, 16)
"""From the medallion's centre, like `_FIRST_CHIP`."""
_FIRST_CHIP = Rect(252, 30, 68, 58)
_CHIP_PITCH = 66
_MOST_CHIPS_ACROSS = 3
"""Any more would cover the count."""
_DEADLINE_WIDTH = 330
_BAR_RIM = 3
_ICON = (50, 36)
_PULSE_TICKS = 20
_CONDITIONS: tuple[tuple[float, Color], ...] = ((0.6, GREEN), (0.3, ORANGE), (0, RED))


def draw_kit(canvas: Canvas, kit: Kit, x: int, y: int, tick: int) -> None:
    if kit.meter is not None:
        meter, full = _METER.move(x, y), kit.meter >= 1
        draw_bar(canvas, meter, kit.meter, GOLD if full and tick // _PULSE_TICKS % 2 else CYAN)
        if full:
            write(canvas, "SPECIAL READY", _READY, meter.center, "center")
    if kit.lives is not None:
        write(canvas, f"×{kit.lives}", _LIVES, (x + 22, y + 46), "center")
    first = _FIRST_CHIP.move(x, y)
    columns = min(_MOST_CHIPS_ACROSS, (WIDTH - first.left) // _CHIP_PITCH)
    for index, held in enumerate(kit.held):
        chip = first.move(index % columns * _CHIP_PITCH, index // columns * first.height)
        plates.draw_plate(canvas, chip, plates.DARK)
        icon = _fitted(held.picture)
        canvas.draw(icon, (chip.centerx + 1, chip.top + 24), "center")
        if held.left is not None:
            bar = Rect(chip.left + 4, chip.bottom - 15, 54, 13)
            draw_bar(canvas, bar, held.left, condition_color(held.left) if held.wears else GOLD)


def draw_bar(canvas: Canvas, area: Rect, filled: float, color: Color) -> None:
    canvas.draw(_bar(area.size, round((area.width - 2 * _BAR_RIM) * filled), color), area.topleft)


@lru_cache(maxsize=16)
def _bar(size: tuple[int, int], filled: int, color: Color) -> Image:
    def slanted(box: Rect) -> list[tuple[float, float]]:
        lean = box.height * plates.SLANT
        return [
            (box.left + lean, box.top),
            (box.right + lean, box.top),
            (box.right, box.bottom),
            (box.left, box.bottom),
        ]

    area = Rect.at((0, 0), size)
    inside = area.inflate(-2 * _BAR_RIM, -2 * _BAR_RIM)
    bar = new_layer((area.width + area.height, area.height + 1))
    bar.polygon(INK, slanted(area))
    bar.polygon(NIGHT, slanted(inside))
    if filled:
        inside = inside.with_width(filled)
        bar.polygon(color, slanted(inside))
    return bar


def condition_color(left: float) -> Color:
    return next(color for least, color in _CONDITIONS if left > least or not least)


def draw_deadline(canvas: Canvas, deadline: Deadline, right: int, y: int) -> None:
    bar = Rect(right - _DEADLINE_WIDTH, y, _DEADLINE_WIDTH, 26)
    draw_bar(canvas, bar, deadline.used, condition_color(1 - deadline.used))
    write(canvas, "VIRUS UPLOADS IN", _READY, (bar.left + 14, bar.centery))
    write(canvas, clock_time(deadline.seconds), _READY, (bar.right - 8, bar.centery), "midright")


@lru_cache(maxsize=16)
def _fitted(picture: Drawing) -> Image:
    long = picture.size[0] > 2 * picture.size[1]
    side = 2 * max(picture.size)
    room, turn = new_layer((side, side)), Transform(angle=30 if long else 0)
    room.draw(picture.image, (side // 2, side // 2), "center", turn)
    image = room.cropped(room.bounds())
    return image.resized(fitted(image.size, _ICON))
