"""The HUD's account of the stage: its name, the progress through it, the clock and a time limit."""

from collections.abc import Iterator

from scottfu.gfx.canvas import PlacedImage
from scottfu.gfx.colors import CREAM, GOLD, PAPER, PINK, RED
from scottfu.gfx.fonts import Style
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.language import _
from scottfu.ui.text import clock_time, fit_line, line_pitch, width_of
from scottfu.view.hud.counters import Digits
from scottfu.view.hud.pieces import Kept, Pieces, placed, written
from scottfu.view.hud.state import Deadline, HudState

_NAME = Style(14, PAPER, ink=2)
_NAME_WIDTH, _CROWDED_NAME_WIDTH, _NAME_RISE = 440, 184, 16
_CLOCK = Style(15, PAPER, ink=0)
_CLOCK_PITCH = 9
_DEADLINE = Style(13, PAPER, ink=2)
_DEADLINE_INSET, _LONGEST_TIME = 6, "0:00"
_PRESSING, _DESPERATE = Style(36, CREAM, ink=3, fade_to=GOLD), Style(36, PINK, ink=3, fade_to=RED)
_PRESSING_SECONDS, _DESPERATE_SECONDS = 120, 20
_COUNTDOWN_PITCH, _COUNTDOWN_GAP, _COUNTDOWN_DROP = 22, 8, 12


class Journey:
    """Placed by the middle of its track."""

    def __init__(self, sheet: Sheet) -> None:
        self._clock, self._track, self._heart = sheet["clock"].still, sheet["track"], sheet["heart"]
        self._digits = Digits(_CLOCK, _CLOCK_PITCH)
        self._heartbeat = 0.0
        self._kept = Kept(self._lay_out)

    def update(self, state: HudState, x: int, y: int, *, crowded: bool) -> Pieces:
        """It is `crowded` when there is a panel next to it."""
        # The nearer the goal, the faster the heart beats.
        self._heartbeat += 1 + state.progress
        heart = placed(self._heart.looped(self._heartbeat), x + self._clock.marks["heart"][0], y)
        return [
            *self._kept(state.stage, self._track.at(state.progress), state.seconds, crowded, x, y),
            heart,
        ]

    def _lay_out(
        self, stage: str, track: Drawing, seconds: int, crowded: bool, x: int, y: int
    ) -> Iterator[PlacedImage]:
        yield placed(self._clock, x, y)
        yield placed(track, x, y)
        line = "".join(glyph if glyph.isprintable() else " " for glyph in stage)
        name = fit_line(
            line.strip().upper(), _NAME, _CROWDED_NAME_WIDTH if crowded else _NAME_WIDTH
        )
        # Between panels, too little is left of a long name to be worth showing.
        if name.text and (name.is_whole or not crowded):
            yield written(*name, x, y - _NAME_RISE)
        time, down = clock_time(seconds), self._clock.marks["time"][1]
        yield from self._digits.ending_at(time, x + len(time) * _CLOCK_PITCH // 2, y + down)


class DeadlineBar:
    """Placed by its top right corner. When time is short, it is shown large beside the bar."""

    def __init__(self, sheet: Sheet) -> None:
        self._bar = sheet["deadline"]
        self._pressing = Digits(_PRESSING, _COUNTDOWN_PITCH)
        self._desperate = Digits(_DESPERATE, _COUNTDOWN_PITCH)
        self._kept = Kept(self._lay_out)

    def update(self, deadline: Deadline, right: int, y: int) -> Pieces:
        return self._kept(self._bar.at(deadline.used), deadline.seconds, right, y)

    def _lay_out(self, bar: Drawing, seconds: int, right: int, y: int) -> Iterator[PlacedImage]:
        left, middle = right - bar.size[0], y + bar.size[1] // 2
        yield bar.image, (left, y)
        time = clock_time(seconds)
        # Translators: On a small bar, before the time that is left.
        label = _("VIRUS UPLOADS IN")
        room = bar.size[0] - 3 * _DEADLINE_INSET - width_of(_LONGEST_TIME, _DEADLINE)
        if width_of(label, _DEADLINE) <= room:
            yield written(label, _DEADLINE, left + _DEADLINE_INSET, middle, "midleft")
        else:
            under = y + bar.size[1] + line_pitch(_DEADLINE) // 2
            yield written(label, _DEADLINE, right - _DEADLINE_INSET, under, "midright")
            left = min(left, right - _DEADLINE_INSET - width_of(label, _DEADLINE))
        yield written(time, _DEADLINE, right - _DEADLINE_INSET, middle, "midright")
        if seconds <= _PRESSING_SECONDS:
            digits = self._desperate if seconds <= _DESPERATE_SECONDS else self._pressing
            yield from digits.ending_at(time, left - _COUNTDOWN_GAP, middle + _COUNTDOWN_DROP)
