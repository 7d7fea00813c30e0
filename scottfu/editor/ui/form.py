"""A column of labelled rows that edit a document with the mouse."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from scottfu.editor.model.field import Aim, Choice, Edit, Field, Option, Row, options_of
from scottfu.editor.model.titles import labelled
from scottfu.editor.ui.chooser import Chooser
from scottfu.editor.ui.dialogs import Naming
from scottfu.editor.ui.labels import faint_print, fit_label, least_width, write_label
from scottfu.editor.ui.widgets import Widget, has_room
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, _, shown
from scottfu.screens.stack import Services
from scottfu.ui import plates
from scottfu.ui.text import width_of
from scottfu.ui.text_size import FLOOR, at_size

ROW = 36

_ARROW, _NARROW_ARROW, _CROSS = 32, 28, 30
_LEAST_LABEL_WIDTH, _GAP = 78, 4
_LABELS_SHARE = 0.36
_ROOMY = 190
_SIZE = 14
_WORTH_A_LIST = range(3, 250)


class Form:
    """It knows nothing of levels: its owner gives it rows and a document, and applies its edits.

    While a list is open, the owner shows the `chooser`'s widgets in place of all others.
    """

    def __init__(
        self,
        services: Services,
        apply: Callable[[Edit], None],
        aim: Callable[[Aim], None] | None = None,
        retype: Callable[[Field, Any, str], Any] = Field.set,
    ) -> None:
        """It hands `aim` a choice that is made by pointing, and has `retype` set typed text."""
        self._services, self._apply, self._aim, self._retype = services, apply, aim, retype
        self.chooser: Chooser | None = None

    def widgets(self, rows: Sequence[Row], document: object, area: Rect) -> Iterator[Widget]:
        """From the top of the area. They go stale with the document."""
        labels = _label_width(rows, area)
        arrow = _ARROW if area.width - labels >= _ROOMY else _NARROW_ARROW
        for index, row in enumerate(rows):
            room = Rect(area.left + labels, area.top + index * ROW, area.width - labels, ROW - 4)
            if row.remove:
                cross = Rect(room.right - _CROSS, room.top, _CROSS, room.height)
                yield Widget(
                    "×",
                    cross,
                    partial(self._apply, row.remove),
                    _("{label}: take it off.", label=row.label),
                )
                room = room.with_width(room.width - _CROSS + 2)
            if isinstance(row, Choice):
                yield self._choice(row, room)
            elif row.values:
                yield from self._stepper(row, document, room, arrow)
            else:
                text, tip = row.text(document), N_("Click to change it.")
                yield Widget(
                    text, room, partial(self._type, row, text), tip, plates.FIELD, size=_SIZE
                )

    def draw_labels(self, canvas: Canvas, rows: Sequence[Row], area: Rect) -> None:
        room = Rect(area.left, area.top, _label_width(rows, area) - _GAP, ROW - 4)
        sizes = (fit_label(each.label, faint_print(), room.size).style.size for each in rows)
        style = at_size(faint_print(), min(sizes, default=FLOOR))
        for index, row in enumerate(rows):
            write_label(canvas, row.label, style, room.move(0, index * ROW), centred=False)

    def offer(self, options: Sequence[Option], below: Rect) -> None:
        self.chooser = Chooser(options, below, self.take)

    def take(self, option: Option) -> None:
        self.chooser = None
        if isinstance(option.outcome, Aim):
            assert self._aim, "this form has nothing to point at"
            self._aim(option.outcome)
        elif option.outcome:
            self._apply(option.outcome)

    def _choice(self, row: Choice, room: Rect) -> Widget:
        if (options := row.options) is None:
            return Widget(row.words, room, lambda: None, row.words, None, size=_SIZE)
        tip = _("{label}: {value}. Click to choose.", label=row.label, value=row.words)
        return Widget(row.words, room, lambda: self.offer(options(), room), tip, size=_SIZE)

    def _stepper(self, field: Field, document: object, room: Rect, width: int) -> Iterator[Widget]:
        now, text = field.value(document), field.text(document)
        middle = room.inflate(_GAP - 2 * width, 0)
        arrows = [(-1, "←", room.left), (1, "→", room.right - width)]
        if not has_room(text, middle):
            # The list still leads back.
            middle, arrows = room.with_width(middle.right - room.left), arrows[1:]
        for way, arrow, left in arrows:
            area, step = Rect(left, room.top, width, room.height), partial(field.stepped, way=way)
            changes = field.beside(now, way) != now
            yield Widget(
                arrow,
                area,
                partial(self._apply, step),
                f"{shown(field.label)} {arrow}",
                enabled=changes,
            )
        if len(field.values) in _WORTH_A_LIST:
            tip = _("{label}: {value}. Click for the whole list.", label=field.label, value=text)
            yield Widget(
                text,
                middle,
                lambda: self.offer(options_of(field, document), room),
                tip,
                None,
                size=_SIZE,
            )
        else:
            step = partial(field.stepped, way=1)
            yield Widget(
                text,
                middle,
                partial(self._apply, step),
                labelled(field.label, text),
                None,
                size=_SIZE,
            )

    def _type(self, field: Field, text: str) -> None:
        def done(typed: str) -> None:
            self._apply(lambda document: self._retype(field, document, typed))

        heading = field.prompt or (
            N_("TYPE A TITLE") if field.place[-1] == "title" else N_("TYPE A NAME")
        )
        self._services.stack.push(
            Naming(self._services, shown(text), done, heading, field.longest), wipe=False
        )


def _label_width(rows: Sequence[Row], area: Rect) -> int:
    """Room for the labels at their full size, if the values can spare it."""
    style = faint_print()
    needed = max((least_width(each.label, style) for each in rows), default=0) + _GAP
    wanted = max((width_of(each.label, style) for each in rows), default=0) + _GAP
    return max(_LEAST_LABEL_WIDTH, needed, min(wanted, int(area.width * _LABELS_SHARE)))
