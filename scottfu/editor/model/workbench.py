"""What the pointer and the editing commands do to a draft. Positions are in world units."""

from dataclasses import dataclass

import msgspec

from scottfu.data.level_format import Enemy, Entrance, Level
from scottfu.data.reader.problems import Place
from scottfu.editor.model import edits
from scottfu.editor.model.draft import Draft
from scottfu.editor.model.layout import Handle, Layout
from scottfu.editor.model.mistakes import Mistake, mistakes_in
from scottfu.editor.model.palette import Stamp, kind_of
from scottfu.editor.model.places import START, added, at, is_member, removed

_SLACK = 4
"""A hand that shakes this much during a click is not dragging."""
_BESIDE = 10


@dataclass(slots=True)
class _Drag:
    """A drag in progress: what is held, where it began, and the level before it."""

    before: Layout
    place: Place
    x: float
    y: float
    handle: Handle | None
    begun: bool = False


class Workbench:
    """The editor's selection, tool and clipboard, and the commands that use them."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.rules = draft.rules
        self.selected: Place | None = None
        self.in_hand: Stamp | None = None
        self.snapping = True
        self.clipboard: Stamp | None = None
        self._drag: _Drag | None = None
        self._layout = Layout(draft.level, draft.rules)
        self._judged: tuple[Level, list[Mistake]] | None = None

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def layout(self) -> Layout:
        if self._layout.level is not self.level:
            self._layout = Layout(self.level, self.rules)
        return self._layout

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def grid(self) -> int:
        return edits.GRID if self.snapping else 1

    @property
    def mistakes(self) -> list[Mistake]:
        """They are not looked for in the middle of a drag."""
        if self._judged is None or (self._judged[0] is not self.level and not self.dragging):
            self._judged = self.level, mistakes_in(self.layout)
        return self._judged[1]

    def preview(self, x: float, y: float) -> tuple[Level, Place] | None:
        """What a press here would add, if it would put down what is in hand."""
        if not self.in_hand or self.dragging or self.handle_at(x, y):
            return None
        under = self.layout.under(x, y)
        if under and not _leaves_room(under, self.in_hand):
            return None
        level, place = edits.stamped(self.layout, self.in_hand, x, y, self.grid)
        # A double click would hide a twin exactly behind the first.
        return None if at(level, place) in at(self.level, place[:-1]) else (level, place)

    def handle_at(self, x: float, y: float) -> Handle | None:
        return self.layout.handle_under(self.selected, x, y) if self.selected else None

    def press(self, x: float, y: float) -> None:
        """Takes hold of what is there or, with nothing there, puts down what is in hand."""
        self.release()
        handle, under = self.handle_at(x, y), self.layout.under(x, y)
        if self.in_hand and (addition := self.preview(x, y)):
            self._add(*addition)
            self.in_hand = self.in_hand if self.in_hand.repeats else None
        elif under and not handle and self.layout.is_slot(under):
            self._add(*edits.enlisted(self.layout, under, self.in_hand))
        elif not handle:
            self.selected = under
        if self.selected:
            self._drag = _Drag(self.layout, self.selected, x, y, handle)

    def drag(self, x: float, y: float) -> None:
        if (drag := self._drag) is None:
            return
        across, up = x - drag.x, y - drag.y
        drag.begun = drag.begun or max(abs(across), abs(up)) > _SLACK
        if drag.begun and drag.handle:
            edge = edits.snapped(drag.handle.x + across, self.grid)
            self.draft.level = edits.stretched(drag.before, drag.place, drag.handle.key, edge)
        elif drag.begun:
            self.draft.level = edits.moved(drag.before, drag.place, across, up, self.grid)

    def release(self) -> None:
        self._drag = None
        self.draft.settle()

    def put_down(self, stamp: Stamp, x: float, y: float) -> None:
        """Whatever is there already."""
        self.release()
        under = self.layout.under(x, y)
        if under and self.layout.is_slot(under):
            self._add(*edits.enlisted(self.layout, under, stamp))
        else:
            self._add(*edits.stamped(self.layout, stamp, x, y, self.grid))
        self.release()

    def change(self, level: Level) -> None:
        self.release()
        self.draft.change(level)

    def nudge(self, across: int, up: int) -> None:
        if self.selected:
            grid = self.grid
            self.change(edits.moved(self.layout, self.selected, across * grid, up * grid, grid))

    @property
    def can_remove(self) -> bool:
        return self.selected not in (None, START)

    def delete(self) -> None:
        if self.selected and self.can_remove:
            self.change(removed(self.level, self.selected))
            self.selected = None

    def rub_out(self, x: float, y: float) -> bool:
        """Deletes what is there, and says whether anything was."""
        self.release()
        under = self.layout.under(x, y)
        if under is None or self.layout.is_slot(under):
            return False
        self.selected = under
        self.delete()
        return True

    def cut(self) -> None:
        self.copy()
        self.delete()

    def copy(self) -> None:
        if self.selected and self.can_remove:
            thing = at(self.level, self.selected)
            self.clipboard = (
                Stamp("enemies", Enemy(kind_of(thing), 0))
                if is_member(self.selected)
                else Stamp(str(self.selected[0]), thing)
            )

    def duplicate(self) -> None:
        if self.selected and self.can_remove:
            self.release()
            self._add_twin(self.selected)
            self.release()

    def undo(self) -> None:
        self._drag = self.selected = None
        self.draft.undo()

    def redo(self) -> None:
        self._drag = self.selected = None
        self.draft.redo()

    def _add_twin(self, place: Place) -> None:
        thing = at(self.level, place)
        if is_member(place):
            self._add(*added(self.level, place[:-1], thing))
            return
        area = self.layout.areas[place]
        x, y = area.middle
        x += area.right - area.left + _BESIDE
        self._add(*edits.stamped(self.layout, Stamp(str(place[0]), thing), x, y, self.grid))

    def _add(self, level: Level, place: Place) -> None:
        """A list that is as long as the format allows takes no more."""
        try:
            msgspec.convert(msgspec.to_builtins(level), Level)
        except msgspec.ValidationError:
            return
        self.draft.level, self.selected = level, place


def _leaves_room(under: Place, stamp: Stamp) -> bool:
    """What can stand goes on top of terrain, and other things go in front of an entrance."""
    if under[0] == "entrances":
        return not (is_member(under) or isinstance(stamp.thing, Entrance))
    return under[0] == "terrain" and hasattr(stamp.thing, "y") and stamp.repeats
