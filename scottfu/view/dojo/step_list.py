"""A drill's steps down the left of the screen, ticked off as they are done."""

from scottfu.data.dojo import Drill, name_of
from scottfu.data.fighters import FighterKind
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import GOLD, GREEN, LILAC, NIGHT, PAPER, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheets import Sheet
from scottfu.input.controls import Controls
from scottfu.language import ngettext
from scottfu.sim.command import RIGHT
from scottfu.ui import plates
from scottfu.ui.easing import clamped
from scottfu.ui.text import width_of, write
from scottfu.view.dojo.prompts import draw_in_a_row, keys_for, pictures_of

MARKS_SHEET = "dojo_marks"

_FIRST = Rect(12, 168, 300, 37)
_WIDEST, _NAME_X, _KEYS_INSET, _GAP = 420, 48, 14, 4
_SHOWN = 7
_KEPT_ABOVE = 2
"""Steps that are done, once the list scrolls."""
_SCROLL_A_TICK = 0.25
_NUDGE = 14
_POP_TICKS = 8
_TO_COME = plates.PlateStyle(PLUM, NIGHT, alpha=215)
_DONE = plates.PlateStyle((36, 84, 72), (24, 52, 56), alpha=215)
_DUE = plates.PlateStyle((112, 74, 158), PLUM, GOLD)
_NAME = Style(19, PAPER, ink=2)
_NAMES = {_DONE: _NAME._replace(color=GREEN), _TO_COME: _NAME._replace(color=LILAC)}
_MORE = Style(16, LILAC, ink=2)


class StepList:
    """It scrolls to keep the step that is due in view."""

    def __init__(self, drill: Drill, hero: FighterKind, controls: Controls, marks: Sheet) -> None:
        self._steps = [
            (step, before)
            for each in drill.exercises
            for step, before in zip(each.steps, ("", *each.steps), strict=False)
        ]
        self._names = [name_of(drill.hero, step).upper() for step, _ in self._steps]
        self._hero, self._controls, self._marks = hero, controls, marks
        self._done: int | None = None
        self._failed = False
        self._since_tick = _POP_TICKS
        self._top = 0.0
        self.fit()

    @property
    def right(self) -> int:
        return self._first.right + _NUDGE

    def fit(self) -> None:
        """It widens for a long name. Call it when the words or the controls may have changed."""
        needs = (
            width_of(name, _NAME) + sum(each.width for each in self._keys(index, RIGHT))
            for index, name in enumerate(self._names)
        )
        width = _NAME_X + max(needs) + _GAP + _KEYS_INSET
        self._first = _FIRST.with_width(max(_FIRST.width, min(_WIDEST, width)))

    def update(self, done: int, *, failed: bool) -> None:
        self._since_tick = (
            0 if self._done is not None and done > self._done else self._since_tick + 1
        )
        wanted = max(0, min(done - _KEPT_ABOVE, len(self._steps) - _SHOWN))
        near = self._done is None or abs(wanted - self._top) < 0.02
        self._top = wanted if near else self._top + (wanted - self._top) * _SCROLL_A_TICK
        self._done, self._failed = done, failed

    def draw(self, canvas: Canvas, way: int) -> None:
        """`way` is where the opponent is."""
        room = Rect(0, _FIRST.top, self._first.right + 2 * _NUDGE, _SHOWN * _FIRST.height + 2)
        first = int(self._top)
        with canvas.clipped(room):
            for index in range(first, min(len(self._steps), int(self._top + _SHOWN + 0.9))):
                area = self._first.move(0, round((index - self._top) * _FIRST.height))
                self._draw_step(canvas, index, area, way)
        if (more := len(self._steps) - round(self._top) - _SHOWN) > 0:
            # Translators: Under a list: so many further steps are out of sight.
            words = ngettext("{count} MORE", "{count} MORE", more)
            write(canvas, f"↓ {words}", _MORE, (_FIRST.left + 12, room.bottom + 14))

    def _draw_step(self, canvas: Canvas, index: int, area: Rect, way: int) -> None:
        done = self._done or 0
        plate = _DONE if index < done else _TO_COME
        if index == done:
            plate, area = plates.HOT if self._failed else _DUE, area.move(_NUDGE, 0)
        plates.draw_plate(canvas, area, plate)
        place = (area.left + 28, area.centery)
        self._marks["cross" if plate is plates.HOT else "box"].still.draw(canvas, *place)
        if index < done:
            swell = 1 - clamped(self._since_tick / _POP_TICKS) if index == done - 1 else 0
            tick = self._marks["tick"].still
            canvas.draw(tick.image, place, tick.origin, Transform(0, 1 + swell) if swell else None)
        pictures = self._keys(index, way)
        left, start = area.right - _KEYS_INSET - sum(e.width for e in pictures), area.left + _NAME_X
        style = _NAMES.get(plate, _NAME)
        write(canvas, self._names[index], style, (start, area.centery), width=left - start - _GAP)
        draw_in_a_row(canvas, pictures, left, area.centery)

    def _keys(self, index: int, way: int) -> list[Image]:
        keys = keys_for(self._controls, self._hero, *self._steps[index])
        return pictures_of(self._controls, keys, _NAME, way)
