"""The HUD's score and combo counters, built from pre-rendered digits."""

from math import ceil
from string import digits

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import CREAM, GOLD, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.sheets import Sheet
from scottfu.ui.text import render_text, write
from scottfu.view.hud.state import HitCount

FEWEST_HITS_SHOWN = 2

_SCORE_PLACES = 6
_SCORE_INK = 2
_SCORE_CATCH_UP = 0.14
"""The share of the gap to the true score that is closed each tick."""

_MULTIPLIER_STYLE = Style(26, ink=2)
_MULTIPLIER_OFFSET = (-28, 42)
"""From the end of the word "HITS!"."""
_DAMAGE_STYLE = Style(21, PAPER, ink=3)
_POINTS_STYLE = Style(32, CREAM, ink=4, fade_to=GOLD)
_DAMAGE_OFFSET = (2, 54)
_POINTS_OFFSET = (134, 44)
"""Both from the start of the number."""
_LEAVING_TICKS = 12
_LEAVING_DISTANCE = 320
_FAINT, _SOLID = 96, 255
_FADING_A_TICK, _RETURNING_A_TICK = 45, 15


class Digits:
    """Renders numbers in fixed-width digits, so that they do not jitter as they change."""

    def __init__(self, style: Style) -> None:
        self._glyphs = {glyph: render_text(glyph, style) for glyph in f"{digits}:"}
        widest = max(self._glyphs[digit].width for digit in digits)
        self._pitch = dict.fromkeys(digits, widest - 2 * style.ink)
        self._pitch[":"] = self._glyphs[":"].width - 2 * style.ink
        self._ink = style.ink
        self._text, self._picture = "", new_layer((0, 0))

    def picture(self, text: str) -> Image:
        if text != self._text:
            width = sum(self._pitch[glyph] for glyph in text) + 2 * self._ink
            height = max(image.height for image in self._glyphs.values())
            self._text, self._picture = text, new_layer((width, height))
            left = self._ink
            for glyph in text:
                image, pitch = self._glyphs[glyph], self._pitch[glyph]
                self._picture.draw(image, (left + pitch // 2, height // 2), "center")
                left += pitch
        return self._picture


class ScoreCounter:
    """The score display. It counts up to the true score, glowing while it does."""

    def __init__(self) -> None:
        self._resting = Digits(Style(25, ink=_SCORE_INK))
        self._rolling = Digits(Style(25, CREAM, ink=_SCORE_INK, fade_to=GOLD))
        self._shown: int | None = None
        self._moving = False

    def update(self, score: int) -> None:
        shown = score if self._shown is None else min(self._shown, score)
        self._moving = shown < score
        self._shown = shown + ceil((score - shown) * _SCORE_CATCH_UP)

    def draw(self, canvas: Canvas, right: int, middle: int) -> None:
        text = f"{max(0, self._shown or 0):0{_SCORE_PLACES}}"
        picture = (self._rolling if self._moving else self._resting).picture(text)
        canvas.draw(picture, (right + _SCORE_INK, middle), "midright")


class ComboCounter:
    """The ribbon of hits. It pops on each hit and when it pays, and slides away at the end."""

    def __init__(self, sheet: Sheet) -> None:
        self._digits = {digit: sheet[f"hits_{digit}"] for digit in digits}
        self._label, self._splash = sheet["hits_label"], sheet["hits_splash"]
        self._tag = sheet["multiplier_tag"].still
        self._count = HitCount()
        self._since_hit = 0
        self._since_ended = _LEAVING_TICKS
        self._alpha = _SOLID

    @property
    def is_shown(self) -> bool:
        return self._since_ended < _LEAVING_TICKS

    def update(self, count: HitCount) -> None:
        self._since_hit += 1
        if count.hits < FEWEST_HITS_SHOWN:
            self._since_ended += 1
            return
        if count != self._count or self._since_ended:
            self._since_hit = 0
        self._count, self._since_ended = count, 0

    def fade(self, *, in_the_way: bool) -> None:
        change = -_FADING_A_TICK if in_the_way else _RETURNING_A_TICK
        self._alpha = max(_FAINT, min(_SOLID, self._alpha + change))

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        if not self.is_shown:
            return
        hits, damage, points, multiplier = self._count
        x -= round(_LEAVING_DISTANCE * (self._since_ended / _LEAVING_TICKS) ** 2)
        punch = self._since_hit / self._label.ticks
        alpha = self._alpha
        self._splash.at(punch).draw(canvas, x, y, alpha)
        if damage:
            place = (x + _DAMAGE_OFFSET[0], y + _DAMAGE_OFFSET[1])
            canvas.draw(
                render_text(f"{damage} DAMAGE", _DAMAGE_STYLE), place, "midleft", alpha=alpha
            )
        if points:
            place = (x + _POINTS_OFFSET[0], y + _POINTS_OFFSET[1])
            canvas.draw(render_text(f"{points:+,}", _POINTS_STYLE), place, "midleft", alpha=alpha)
        for clip in (*(self._digits[digit] for digit in str(hits)), self._label):
            drawing = clip.at(punch)
            drawing.draw(canvas, x, y, alpha)
            step_x, step_y = drawing.marks["next"]
            x, y = x + step_x, y + step_y
        if multiplier > 1:
            x, y = x + _MULTIPLIER_OFFSET[0], y + _MULTIPLIER_OFFSET[1]
            self._tag.draw(canvas, x, y)
            write(canvas, f"×{multiplier}", _MULTIPLIER_STYLE, (x, y), "center")
