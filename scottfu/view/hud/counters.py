"""The HUD's score, lives and combo counters."""

from collections.abc import Iterator
from math import ceil
from string import digits
from typing import Self

from scottfu.gfx.canvas import PlacedImage
from scottfu.gfx.colors import CREAM, CYAN, GOLD, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheets import Sheet
from scottfu.language import _, ngettext, number, pgettext
from scottfu.ui import plates
from scottfu.ui.text import fit_line, width_of
from scottfu.ui.text_size import at_size
from scottfu.view.hud.pieces import Kept, Pieces, placed, written
from scottfu.view.hud.state import HitCount, HudState

FEWEST_HITS_SHOWN = 2

_SCORE = Style(16, PAPER, ink=0)
_SCORE_PLACES = 6
_DIGIT_PITCH = 10
_SCORE_CATCH_UP = 0.14
"""The share of the gap to the true score that is closed each tick."""
_MULTIPLIER = Style(16, CYAN, ink=2)
_LIVES = Style(17, CREAM, ink=3, fade_to=GOLD)
_LIVES_OFFSET = (13, 22)
_TEAM = Style(14, LILAC, ink=2)
_TEAM_PLATE, _TEAM_INSET, _TEAM_LIVES = (206, 32), 14, 42
_WIDEST_TEAM = 100

_DAMAGE = Style(13, PAPER, ink=2)
_DAMAGE_PITCH = 8
_POINTS = Style(18, CREAM, ink=3, fade_to=GOLD)
_DAMAGE_OFFSET, _POINTS_OFFSET = (-24, 31), (44, 26)
"""Both from the end of the number."""
_LEAVING_TICKS = 12
_FAINT, _SOLID = 96, 255
_FADING_A_TICK, _RETURNING_A_TICK = 45, 15


class Digits:
    """Lays out numbers that do not jitter as they change, from a kept image of each digit."""

    def __init__(self, style: Style, pitch: int) -> None:
        # At a fixed pitch, larger figures would run together.
        style = at_size(style, style.size)
        self._pitch = pitch
        self._glyphs = {glyph: written(glyph, style, pitch // 2, 0) for glyph in f"{digits}:"}

    def ending_at(self, text: str, right: int, y: int) -> Pieces:
        pieces, x = [], right - len(text) * self._pitch
        for glyph in text:
            image, (across, down) = self._glyphs[glyph]
            pieces.append((image, (x + across, y + down)))
            x += self._pitch
        return pieces


class ScoreCounter:
    """A score that counts up to the true one, and ends at a place."""

    def __init__(self, right: int, y: int) -> None:
        self._end = right, y
        self._digits = Digits(_SCORE, _DIGIT_PITCH)
        self._shown = -1
        self._text = ""
        self._number: Pieces = []
        self._multiplier = Kept(self._lay_out_multiplier)

    @classmethod
    def on_a_panel(cls, sheet: Sheet, x: int, y: int) -> Self:
        across, down = sheet["seat_1_plate"].still.marks["score"]
        return cls(x + across, y + down)

    def update(self, score: int, multiplier: int = 1) -> Pieces:
        if self._shown != (score := max(0, score)):
            shown = min(self._shown, score) if self._text else score
            self._shown = shown + ceil((score - shown) * _SCORE_CATCH_UP)
            self._text = f"{self._shown:0{_SCORE_PLACES}}"
            self._number = self._digits.ending_at(self._text, *self._end)
        return self._number + self._multiplier(multiplier, len(self._text))

    def _lay_out_multiplier(self, multiplier: int, places: int) -> Iterator[PlacedImage]:
        if multiplier > 1:
            before = self._end[0] - places * _DIGIT_PITCH - _SCORE.size // 4
            yield written(f"×{multiplier}", _MULTIPLIER, before, self._end[1], "midright")


def lives_tag(lives: int | None, x: int, y: int) -> Iterator[PlacedImage]:
    """On the portrait of a player who is alone."""
    if lives is not None:
        yield written(f"×{lives}", _LIVES, x + _LIVES_OFFSET[0], y + _LIVES_OFFSET[1])


class TeamPlate:
    """What a party shares: its lives, multiplier and total. It is placed by its centre."""

    def __init__(self, x: int, y: int) -> None:
        # Translators: On the HUD, before the lives and score that a party shares. Keep it short.
        self._label = fit_line(_("TEAM"), _TEAM, _WIDEST_TEAM)
        self._extra = max(0, width_of(*self._label) - _TEAM_LIVES)
        self._area = Rect.at((x, y), (_TEAM_PLATE[0] + self._extra, _TEAM_PLATE[1]), "center")
        self._total = ScoreCounter(self._area.right - _TEAM_INSET, y)
        self._kept = Kept(self._lay_out)

    def update(self, state: HudState) -> Pieces:
        return self._kept(state.lives) + self._total.update(state.score, state.multiplier)

    def _lay_out(self, lives: int | None) -> Iterator[PlacedImage]:
        area = self._area
        yield plates.plate_image(area.size, plates.DARK), area.topleft
        left = area.left + _TEAM_INSET
        yield written(*self._label, left, area.centery, "midleft")
        if lives is not None:
            yield written(
                f"♥{lives}", _LIVES, left + _TEAM_LIVES + self._extra, area.centery, "midleft"
            )


class ComboCounter:
    """The ribbon of hits. It pops on each hit and when it pays, and fades at the end."""

    def __init__(self, sheet: Sheet) -> None:
        self.pieces: Pieces = []
        self._digits = {digit: sheet[f"hits_{digit}"] for digit in digits}
        self._ribbon = sheet["hits_ribbon"]
        self._damage = Digits(_DAMAGE, _DAMAGE_PITCH)
        self._count = HitCount()
        self._since_hit = 0
        self._since_ended = _LEAVING_TICKS
        self._clear_of_bodies = _SOLID
        self._kept = Kept(self._lay_out)

    @property
    def alpha(self) -> int:
        return self._clear_of_bodies * (_LEAVING_TICKS - self._since_ended) // _LEAVING_TICKS

    def update(self, count: HitCount, x: int, y: int) -> None:
        """`x` and `y` are where the number ends."""
        self._since_hit += 1
        if count.hits >= FEWEST_HITS_SHOWN:
            if count != self._count or self._since_ended:
                self._since_hit = 0
            self._count, self._since_ended = count, 0
            drawings = len(self._ribbon.drawings)
            punch = min(drawings - 1, self._since_hit * drawings // self._ribbon.ticks)
            self.pieces = self._kept(count, punch, x, y)
        elif self._since_ended < _LEAVING_TICKS:
            self._since_ended += 1
        elif self.pieces:
            self.pieces, self._clear_of_bodies = [], _SOLID

    def fade(self, *, in_the_way: bool) -> None:
        change = -_FADING_A_TICK if in_the_way else _RETURNING_A_TICK
        self._clear_of_bodies = max(_FAINT, min(_SOLID, self._clear_of_bodies + change))

    def _lay_out(self, count: HitCount, punch: int, x: int, y: int) -> Iterator[PlacedImage]:
        # Translators: It follows the number of hits, on a small ribbon.
        label = ngettext("HIT!", "HITS!", count.hits)
        yield placed(lettered(self._ribbon.drawings[punch], label), x, y)
        points_x = x + _POINTS_OFFSET[0]
        if count.damage:
            across, down = _DAMAGE_OFFSET
            yield from self._damage.ending_at(str(count.damage), x + across, y + down)
            # Translators: It follows a combo's damage, whatever the number. It may be shortened.
            label = f" {pgettext('after a number', 'DAMAGE')}"
            yield written(label, _DAMAGE, x + across, y + down, "midleft")
            points_x = max(points_x, x + across + width_of(label, _DAMAGE))
        if count.points:
            points = f"+{number(count.points)}"
            yield written(points, _POINTS, points_x, y + _POINTS_OFFSET[1], "midleft")
        for digit in reversed(str(count.hits)):
            drawing = self._digits[digit].drawings[punch]
            x, y = x - drawing.marks["next"][0], y - drawing.marks["next"][1]
            yield placed(drawing, x, y)
