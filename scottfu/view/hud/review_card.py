"""The code review's card, which slides in after a fight with its grade, verdict and marks."""

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CREAM, GOLD, LILAC, ORANGE, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.gfx.sheets import Sheet
from scottfu.sim.events import Reviewed
from scottfu.ui import plates
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.text import render_text, shortened, write
from scottfu.view.hud.bars import condition_color, draw_bar

REVIEW_TICKS = 190

_SIZE = (330, 124)
_MARGIN = 14
_ARRIVES_AT = 8
"""By then the wave's banner has passed."""
_SLIDE_TICKS = 12
_SLIDE_DISTANCE = 410
_TICKS_A_MARK = 6
_MARK_TICKS = 12
_STAMPED_AT = 36
"""The `review` sound has its thump here."""
_STAMP_TICKS = 6
_TEXT_INSET = 62
_HEADING = Style(15, LILAC, ink=2)
_POINTS = Style(17, GOLD, ink=2)
_VERDICT = Style(24, CREAM, ink=3, fade_to=GOLD)
_MARK = Style(15, PAPER, ink=2)
_LETTER = Style(62, CREAM, ink=3, fade_to=ORANGE)


class ReviewCard:
    """It keeps to the right edge, under the banners and over the fighters' heads."""

    def __init__(self, sheet: Sheet) -> None:
        self._seal = sheet["grade_seal"].still
        self._review: Reviewed | None = None
        self._age = 0

    def update(self, review: Reviewed | None) -> None:
        self._age += 1
        if review:
            self._review, self._age = review, 0
        elif self._age >= REVIEW_TICKS:
            self._review = None

    def draw(self, canvas: Canvas, top: int) -> None:
        if (review := self._review) is None:
            return
        shown = ease_out(min(self._age - _ARRIVES_AT, REVIEW_TICKS - self._age) / _SLIDE_TICKS)
        left = WIDTH - _MARGIN - _SIZE[0] + round(_SLIDE_DISTANCE * (1 - shown))
        card, grade = Rect.at((left, top), _SIZE), review.grade
        plates.draw_plate(canvas, card, plates.DARK)
        x, right = card.left + _TEXT_INSET, card.right - 26
        write(canvas, "CODE REVIEW", _HEADING, (x, top + 18))
        marks = (("VARIETY", review.variety), ("SPEED", review.speed), ("CARE", review.care))
        for row, (name, mark) in enumerate(marks):
            y = top + 68 + row * 18
            filled = mark / 100 * clamped((self._age - (row + 2) * _TICKS_A_MARK) / _MARK_TICKS)
            write(canvas, name, _MARK, (x, y))
            bar = Rect(x + 72, y - 7, right - x - 74, 15)
            draw_bar(canvas, bar, filled, condition_color(mark / 100))
        seal = (card.left + 2, card.centery - 4)
        self._seal.draw(canvas, *seal)
        if self._age >= _STAMPED_AT - _STAMP_TICKS:
            falling = 1 - clamped(1 + (self._age - _STAMPED_AT) / _STAMP_TICKS)
            stamp = Transform(24 * falling, 1 + 1.2 * falling) if falling else None
            canvas.draw(render_text(grade.letter, _LETTER), seal, "center", stamp)
        if self._age >= _STAMPED_AT:
            verdict = shortened(grade.verdict.upper(), _VERDICT, right - x + 12)
            write(canvas, verdict, _VERDICT, (x, top + 42))
            if grade.points:
                write(canvas, f"{grade.points:+,}", _POINTS, (right + 8, top + 19), "midright")
