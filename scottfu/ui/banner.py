"""The animated banner for announcements such as "K.O." and "VICTORY!"."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, ORANGE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.ui import plates, styles
from scottfu.ui.easing import clamped, ease_out, overshoot
from scottfu.ui.text import Line, fit_line, width_of, write

_CENTRE_Y = 196
_ARRIVE_TICKS = 12
_LEAVE_TICKS = 9
_CAPTION_ROOM = 58


class Banner:
    """A large word on a plate that slides in, holds, and slides out after `ticks`."""

    def __init__(
        self,
        word: str,
        ticks: int,
        plate_style: plates.PlateStyle,
        caption: str = "",
        size: int = 124,
    ) -> None:
        self._text, self._style = word, Style(size, CREAM, ink=size // 15, fade_to=ORANGE)
        self._ticks = ticks
        self._plate_style = plate_style
        self._caption = caption.upper()
        self._age = 0

    @property
    def areas(self) -> list[Rect]:
        """What it covers once it has arrived, and until it has gone."""
        plate = self._plate_at(WIDTH // 2)
        whole = plate.with_height(plate.height + _CAPTION_ROOM * bool(self._caption))
        return [whole] if self._age < self._ticks else []

    def update(self) -> None:
        self._age += 1

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self._age + blend
        if age >= self._ticks:
            return
        gone = WIDTH * clamped(1 - (self._ticks - age) / _LEAVE_TICKS) ** 2
        plate_x = WIDTH / 2 + WIDTH * (1 - ease_out(age / _ARRIVE_TICKS)) - gone
        plate = self._plate_at(round(plate_x))
        plates.draw_plate(canvas, plate, self._plate_style)
        word_x = WIDTH / 2 - WIDTH * (1 - overshoot(age / _ARRIVE_TICKS)) + gone
        write(canvas, *self._word, (round(word_x), _CENTRE_Y), "center")
        if self._caption:
            caption = fit_line(self._caption, styles.LABEL_ON_GOLD, WIDTH - 200)
            tag = Rect.at(
                (plate.centerx, plate.bottom + 8), (width_of(*caption) + 70, 50), "midtop"
            )
            plates.draw_plate(canvas, tag, plates.SELECTED)
            write(canvas, *caption, tag.center, "center")

    @property
    def _word(self) -> Line:
        return fit_line(self._text, self._style, WIDTH - 240)

    def _plate_at(self, x: int) -> Rect:
        word = self._word
        height = word.style.size * 7 // 9
        return Rect.at((x, _CENTRE_Y + 10), (width_of(*word) + 2 * height, height), "center")
