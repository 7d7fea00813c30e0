"""The code review's card, which slides in after a fight with its grade, verdict and marks."""

from collections.abc import Iterator

from scottfu.gfx.canvas import Canvas, PlacedImage, Transform
from scottfu.gfx.colors import CREAM, GOLD, ORANGE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, IntVec, Rect
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheets import Sheet
from scottfu.language import from_data, number, shown
from scottfu.sim.events import Reviewed
from scottfu.ui import plates
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.text import Line, fit_line, render_text, width_of
from scottfu.view.hud.pieces import Kept, Pieces, placed, written

REVIEW_TICKS = 190

_SEAL_X = WIDTH - 236
_ARRIVES_AT = 8
"""By then the wave's banner has passed."""
_SLIDE_TICKS = 12
_SLIDE_DISTANCE = 280
_TICKS_A_MARK = 6
_MARK_TICKS = 12
_STAMPED_AT = 36
"""The `review` sound has its thump here."""
_STAMP_TICKS = 6
_VERDICT_WIDTH = 176
_WIDEST_TAG, _TAG_HEIGHT, _TAG_PADDING = 420, 38, 16
_POINTS = Style(13, GOLD, ink=2, least=13)
_VERDICT = Style(17, CREAM, ink=2, fade_to=GOLD)
_LETTER = Style(37, CREAM, ink=2, fade_to=ORANGE)


class ReviewCard:
    """It keeps to the right edge, over the banners and the fighters' heads."""

    def __init__(self, sheet: Sheet) -> None:
        self._card, self._mark = sheet["review_card"].still, sheet["mark"]
        self._review: Reviewed | None = None
        self._age = self.foot = self._card_foot = 0
        self._place = (0, 0)
        self._pieces: Pieces = []
        self._kept = Kept(self._lay_out)

    @property
    def pieces(self) -> Pieces:
        return self._pieces if self._review else []

    def clear(self) -> None:
        self._review = None

    def take_over_from(self, old: "ReviewCard") -> None:
        self._review, self._age = old._review, old._age - 1
        self.update(None, old._place[1])

    def update(self, review: Reviewed | None, y: int) -> None:
        self._age += 1
        self.foot = self._card_foot = y + self._card.image.height - self._card.origin[1]
        if review:
            self._review, self._age = review, 0
        elif self._age >= REVIEW_TICKS:
            self._review = None
        if self._review:
            arrived = ease_out(
                min(self._age - _ARRIVES_AT, REVIEW_TICKS - self._age) / _SLIDE_TICKS
            )
            self._place = _SEAL_X + round(_SLIDE_DISTANCE * (1 - arrived)), y
            self._pieces = self._kept(self._review, min(self._age, _STAMPED_AT), *self._place)
            if not _verdict_of(self._review, _VERDICT_WIDTH).is_whole:
                self.foot += _TAG_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        if self._review is None:
            return
        canvas.draw_all(self._pieces)
        if self._age >= _STAMPED_AT - _STAMP_TICKS:
            (x, y), (across, down) = self._place, self._card.marks["grade"]
            falling = 1 - clamped(1 + (self._age - _STAMPED_AT) / _STAMP_TICKS)
            stamp = Transform(24 * falling, 1 + 1.2 * falling) if falling else None
            letter = render_text(self._review.grade.letter, _LETTER)
            canvas.draw(letter, (x + across, y + down), "center", stamp)

    def _lay_out(self, review: Reviewed, age: int, x: int, y: int) -> Iterator[PlacedImage]:
        marks = {name: (x + across, y + down) for name, (across, down) in self._card.marks.items()}
        yield placed(lettered(self._card), x, y)
        for row, mark in enumerate((review.variety, review.speed, review.care)):
            filled = mark / 100 * clamped((age - (row + 2) * _TICKS_A_MARK) / _MARK_TICKS)
            yield placed(self._mark.at(filled), *marks[f"mark_{row}"])
        if age >= _STAMPED_AT:
            yield from self._lay_out_verdict(review, marks["verdict"], x)
            if review.grade.points:
                points = f"+{number(review.grade.points)}"
                yield written(points, _POINTS, *marks["points"], "midright")

    def _lay_out_verdict(self, review: Reviewed, place: IntVec, x: int) -> Iterator[PlacedImage]:
        """One that is too long for the card hangs under it, on a tag."""
        verdict = _verdict_of(review, _VERDICT_WIDTH)
        if not verdict.is_whole:
            verdict = _verdict_of(review, _WIDEST_TAG)
            right = x - self._card.origin[0] + self._card.image.width - _TAG_PADDING // 2
            width = width_of(*verdict) + 2 * _TAG_PADDING
            tag = Rect(right - width, self._card_foot - 4, width, _TAG_HEIGHT)
            yield plates.plate_image(tag.size, plates.DARK), tag.topleft
            place = tag.left + _TAG_PADDING, tag.centery
        yield written(*verdict, *place, "midleft")


def _verdict_of(review: Reviewed, width: int) -> Line:
    return fit_line(shown(from_data(review.grade.verdict)).upper(), _VERDICT, width)
