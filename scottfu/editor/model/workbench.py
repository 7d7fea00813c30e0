"""What the pointer and the editing commands do to a draft. Positions are in world units."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from scottfu.data.level_format import Entrance, Level
from scottfu.data.reader.problems import Place
from scottfu.data.rules import Rules
from scottfu.editor.model import edits
from scottfu.editor.model.clipboard import Clipboard
from scottfu.editor.model.clippings import IN_A_ROW, clipped, with_their_triggers
from scottfu.editor.model.draft import Draft
from scottfu.editor.model.drags import Box, Move
from scottfu.editor.model.groups import Group
from scottfu.editor.model.layout import ACTUAL_SIZE, Extent, Handle, Layout
from scottfu.editor.model.mistakes import Judge, Mistake
from scottfu.editor.model.palette import Stamp
from scottfu.editor.model.pasting import Paste, pasted, suited
from scottfu.editor.model.places import PARTS, START, added, at, exists, is_member, put, removed_all
from scottfu.editor.model.texts import can_be_stored
from scottfu.editor.model.wiring import Wiring
from scottfu.language import N_

_BESIDE = 10


class Addition(NamedTuple):
    """A level with things added, and their places."""

    level: Level
    places: list[Place]


class Workbench:
    """The editor's selection and tool, and the commands that use them. Each is one step to undo."""

    def __init__(
        self,
        draft: Draft,
        clipboard: Clipboard | None = None,
        tell: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`tell` shows the maker a notice."""
        self.draft = draft
        self.clipboard = clipboard or Clipboard()
        self.judge = Judge()
        self.selection: frozenset[Place] = frozenset()
        self.in_hand: Stamp | Paste | None = None
        self.snapping = True
        self.lens = ACTUAL_SIZE
        self._tell = tell
        self._drag: Move | Box | None = None
        self._if_only_clicked: frozenset[Place] | None = None
        self._layout = Layout(draft.level, draft.rules)
        self._wiring = Wiring(draft.level, draft.rules)

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def rules(self) -> Rules:
        return self.layout.rules

    @property
    def layout(self) -> Layout:
        if self._layout.level is not self.level:
            self._layout = self.layout_of(self.level)
        return self._layout

    @property
    def wiring(self) -> Wiring:
        """A drag moves things, and never changes how they are linked."""
        level = self._drag.before.level if self._drag else self.level
        if self._wiring.level is not level:
            self._wiring = Wiring(level, self.rules)
        return self._wiring

    @property
    def selected(self) -> Place | None:
        """The selection, if it is one thing."""
        return next(iter(self.selection)) if len(self.selection) == 1 else None

    @selected.setter
    def selected(self, place: Place | None) -> None:
        self.selection = frozenset([place] if place else ())

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def box(self) -> Extent | None:
        """The one that is being drawn to select with."""
        return self._drag.extent if isinstance(self._drag, Box) and self._drag.begun else None

    @property
    def grid(self) -> int:
        return edits.GRID if self.snapping else 1

    @property
    def mistakes(self) -> list[Mistake]:
        """Of the level as it is now, however long that takes. The `judge` has the latest known."""
        while self.judge.step(self.layout):
            pass
        return self.judge.mistakes

    @property
    def can_remove(self) -> bool:
        return bool(self.selection) and self.selected != START

    def layout_of(self, level: Level) -> Layout:
        """For any version of the level."""
        return Layout(level, self.draft.rules_for(level), self._layout)

    def under(self, x: float, y: float) -> Place | None:
        return self.layout.under(x, y, self.lens)

    def handle_at(self, x: float, y: float) -> Handle | None:
        place = self.selected
        return self.layout.handle_under(place, x, y, self.lens) if place else None

    def preview(self, x: float, y: float) -> Addition | None:
        """What a press here would add, if it would put down what is in hand."""
        if not self.in_hand or self.dragging:
            return None
        under = self.under(x, y)
        if isinstance(self.in_hand, Paste):
            return self._pasting(self.in_hand, x, y)
        if self.handle_at(x, y) or (under and not _leaves_room(under, self.in_hand)):
            return None
        level, place = edits.stamped(self.layout, self.in_hand, x, y, self.grid)
        # A double click would hide a twin exactly behind the first.
        return None if at(level, place) in at(self.level, place[:-1]) else Addition(level, [place])

    def press(self, x: float, y: float, *, adding: bool = False) -> None:
        """Puts down what is in hand, takes hold of what is there, or begins a box.

        When `adding`, as with Shift, a thing or a box adds to the selection.
        """
        self.release()
        handle, under, hand = self.handle_at(x, y), self.under(x, y), self.in_hand
        thing = None if under is None or self.layout.is_slot(under) else under
        if adding or not (under or handle or hand):
            kept = self.selection if adding else frozenset()
            self._if_only_clicked = kept ^ {thing} if thing else kept
            self._drag = Box(self.layout, self.lens, (x, y), kept)
            return
        if isinstance(hand, Paste):
            self.in_hand = None
            self._put_paste(hand, x, y)
            return
        if hand and (addition := self.preview(x, y)):
            self._add(*addition)
            self.in_hand = hand if hand.repeats else None
        elif under and not (handle or thing):
            self._enlist(under, hand)
        elif thing in self.selection and not handle:
            self._if_only_clicked = frozenset([thing] if thing else ())
        elif not handle:
            self.selected = thing
        if self.selection:
            self._drag = Move(self.layout, self.lens, (x, y), self.selection, handle)

    def drag(self, x: float, y: float) -> None:
        if (drag := self._drag) is None or not drag.go_to(x, y):
            return
        if isinstance(drag, Box):
            self.selection = drag.selection
        else:
            self.draft.level = drag.level(self.grid)

    def release(self) -> None:
        if self._drag and not self._drag.begun and self._if_only_clicked is not None:
            self.selection = self._if_only_clicked
        self._drag = self._if_only_clicked = None
        self.draft.settle()

    def select_all(self) -> None:
        self.release()
        rows = ((part, getattr(self.level, part)) for part in PARTS)
        self.selection = frozenset((part, n) for part, row in rows for n in range(len(row)))
        self.in_hand = None

    def put_down(self, stamp: Stamp, x: float, y: float) -> None:
        """Whatever is there already."""
        self.release()
        under = self.under(x, y)
        if under and self.layout.is_slot(under):
            self._enlist(under, stamp)
        else:
            level, place = edits.stamped(self.layout, stamp, x, y, self.grid)
            self._add(level, [place])
        self.release()

    def change(self, level: Level) -> None:
        self.release()
        if self._approve(level):
            self.draft.change(level)
        self._check_the_hand()

    def nudge(self, across: int, up: int) -> None:
        across, up = across * self.grid, up * self.grid
        self.release()
        if self.selected:
            self.draft.change(edits.moved(self.layout, self.selected, across, up, self.grid))
        elif self.selection:
            self.draft.change(Group(self.layout, self.selection).moved(across, up))
        self._check_the_hand()

    def delete(self) -> None:
        if self.can_remove:
            self._remove(self.selection)

    def rub_out(self, x: float, y: float) -> bool:
        """Deletes the one thing that is there, and says whether anything was."""
        self.release()
        under = self.under(x, y)
        if under is None or self.layout.is_slot(under):
            return False
        self.selected = under
        self.delete()
        return True

    def copy(self) -> None:
        if self.can_remove:
            self.release()
            places = with_their_triggers(self.wiring, self.selection)
            self.clipboard.put(clipped(self.layout, places))

    def cut(self) -> None:
        if self.can_remove:
            self.release()
            places = with_their_triggers(self.wiring, self.selection)
            self.clipboard.put(clipped(self.layout, places, cutting=True))
            self._remove(places)

    def take_clipping(self) -> None:
        """Into the hand, to be put down with a click."""
        self.release()
        self.in_hand = self._clipping()

    def paste(self, x: float, y: float) -> None:
        self.release()
        if paste := self._clipping():
            self._put_paste(paste, x, y)

    def duplicate(self) -> None:
        """A face gets a twin in its row, and anything else a copy to its right."""
        if not self.can_remove:
            return
        self.release()
        if all(map(is_member, self.selection)):
            level, twins = self.level, []
            for place in sorted(self.selection):
                level, twin = added(level, place[:-1], at(level, place))
                twins.append(twin)
            self._add(level, twins)
        else:
            places = with_their_triggers(self.wiring, self.selection)
            paste = suited(clipped(self.layout, places), self.layout, self.draft.rules_for)
            self._add(*pasted(self.layout, paste, *self._beside(places), self.grid))
        self.release()

    def undo(self) -> None:
        self._travel(self.draft.undo)

    def redo(self) -> None:
        self._travel(self.draft.redo)

    def _travel(self, step: Callable[[], None]) -> None:
        """The selection stays if no list has changed its length, so that it means the same."""
        self._drag, before = None, self.level
        step()
        same = all(len(getattr(before, e)) == len(getattr(self.level, e)) for e in PARTS)
        if not (same and all(exists(self.level, e) for e in self.selection if is_member(e))):
            self.selected = None
        self._check_the_hand()

    def _check_the_hand(self) -> None:
        """A paste was made to suit the level as it was, and a variant may have gone."""
        hand = self.in_hand
        if isinstance(hand, Paste) or (
            hand and hand.part == "enemies" and hand.thing.kind not in self.rules.fighters
        ):
            self.in_hand = None

    def _beside(self, places: set[Place]) -> tuple[float, float]:
        if len(places) == 1:
            area = self.layout.areas[next(iter(places))]
            return area.middle[0] + area.right - area.left + _BESIDE, area.middle[1]
        group, spans = Group(self.layout, places), self.layout.footing.spans
        ends = (spans[int(each[1])][1] for each in places if each[0] == "terrain")
        right = max([group.right + IN_A_ROW, *ends])
        return right + (group.right - group.left) / 2, group.bottom

    def _clipping(self) -> Paste | None:
        self.clipboard.refresh()
        if self.clipboard.clipping is None:
            return None
        paste = suited(self.clipboard.clipping, self.layout, self.draft.rules_for)
        for note in paste.notes:
            self._tell(note)
        return None if paste.is_empty else paste

    def _pasting(self, paste: Paste, x: float, y: float) -> Addition:
        """On a slot, its enemies join that wave or entrance."""
        slot = self.under(x, y)
        if not (slot and self.layout.is_slot(slot) and paste.things.enemies):
            return Addition(*pasted(self.layout, paste, x, y, self.grid))
        level, places = put(self.level, ("variants",), paste.variants), []
        for enemy in paste.things.enemies:
            level, slot = edits.enlisted(self.layout_of(level), slot, Stamp("enemies", enemy))
            places.append(slot)
        return Addition(level, places)

    def _put_paste(self, paste: Paste, x: float, y: float) -> None:
        self._add(*self._pasting(paste, x, y))
        self.release()

    def _enlist(self, slot: Place, stamp: Stamp | None) -> None:
        level, place = edits.enlisted(self.layout, slot, stamp)
        self._add(level, [place])

    def _remove(self, places: frozenset[Place] | set[Place]) -> None:
        self.change(removed_all(self.level, places))
        self.selected = None

    def _add(self, level: Level, places: Iterable[Place]) -> None:
        if self._approve(level):
            self.draft.level, self.selection = level, frozenset(places)

    def _approve(self, level: Level) -> bool:
        """A level that its format cannot hold would not open again. Only a move need not ask."""
        if can_be_stored(level, self.level):
            return True
        self._tell(N_("There is no room in the level for any more of those."))
        return False


def _leaves_room(under: Place, stamp: Stamp) -> bool:
    """What can stand goes on top of terrain, and other things go in front of an entrance."""
    if under[0] == "entrances":
        return not (is_member(under) or isinstance(stamp.thing, Entrance))
    if under[0] == "set_pieces":
        return stamp.part != "set_pieces"
    return under[0] == "terrain" and hasattr(stamp.thing, "y") and stamp.repeats
