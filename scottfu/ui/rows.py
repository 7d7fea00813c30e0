"""The widgets of an options page: labelled rows that hold a choice, a switch or a slider."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scottfu.audio.mixer import Audio
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, GREEN, INK, LILAC, MAUVE, PAPER, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, index_at
from scottfu.input.actions import Action, Click, Input, Point, Press
from scottfu.language import current
from scottfu.ui import plates, styles
from scottfu.ui.indicators import DOT_PITCH, draw_dots
from scottfu.ui.text import fit_block, line_pitch, width_of, wrap, write
from scottfu.ui.text_size import grown, steps_down, text_is_larger

_WIDEST_PITCH = 104
_LEAST_PITCH = 36
_ROOM_FOR_A_NOTE = 76
_INDENT, _INDENT_WITH_NOTES, _VALUE_MARGIN, _CLEARANCE = 28, 36, 34, 8
_MOST_STEPS = 3
"""Of size. Rather than shrink further, labels wrap and notes go under the list."""
_ARROW_WIDTH = 40
_SCROLLBAR_WIDTH, _SCROLLBAR_GAP = 10, 24
_SWITCH = (96, 40)
_VALUE_WIDTH, _DIAL_WIDTH = 380, 190
_TICK = ((-9, 0), (-3, 7), (9, -8))
_SLIDER_STEP = 10
_VALUE = Style(26, PAPER, ink=2)
_ARROW = Style(26, LILAC, ink=2)
_LIT_ARROW = Style(26, GOLD, ink=2)
_SWITCHED_ON = plates.PlateStyle(GREEN, (44, 176, 96))
_SWITCHED_OFF = plates.PlateStyle(MAUVE, PLUM)
_UNTICKED = plates.PlateStyle(INK, INK, LILAC)


@dataclass
class Row:
    """The base of all rows: a label and a note, with input handlers that do nothing."""

    label: str
    note: str

    @property
    def value_width(self) -> int:
        """How much of its right side `draw` uses."""
        return _VALUE_WIDTH

    def step(self, way: int) -> None:
        pass

    def choose(self) -> None:
        pass

    def erase(self) -> None:
        pass

    def point(self, area: Rect, event: Point | Click) -> None:
        if isinstance(event, Click):
            self.choose()

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        pass


@dataclass
class ActionRow(Row):
    """A row that runs a callback when it is chosen."""

    run: Callable[[], None]

    @property
    def value_width(self) -> int:
        return _ARROW_WIDTH

    def choose(self) -> None:
        self.run()

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        write(
            canvas, "→", _LIT_ARROW if selected else _ARROW, _value_area(area).midright, "midright"
        )


@dataclass
class TextRow(ActionRow):
    """A row that shows a text, and runs a callback to change it."""

    read: Callable[[], str]

    @property
    def value_width(self) -> int:
        return _ARROW_WIDTH + min(_VALUE_WIDTH, width_of(self.read(), styles.NOTE))

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        super().draw(canvas, area, selected=selected)
        place = _value_area(area).move(-_ARROW_WIDTH, 0).midright
        write(canvas, self.read(), styles.NOTE, place, "midright", width=_VALUE_WIDTH)


@dataclass
class Choice(Row):
    """A row that cycles through a fixed set of values."""

    names: dict[object, str]
    """Each value that it can take, with its name."""
    read: Callable[[], object]
    write: Callable[[object], None]

    @property
    def value_name(self) -> str:
        return self.names.get(self.read(), str(self.read()))

    def step(self, way: int) -> None:
        values = list(self.names)
        index = values.index(self.read()) if self.read() in values else 0
        self.write(values[(index + way) % len(values)])

    def choose(self) -> None:
        self.step(1)

    def point(self, area: Rect, event: Point | Click) -> None:
        if isinstance(event, Click):
            value = _value_area(area, self.value_width)
            self.step(-1 if abs(event.place[0] - value.left) < value.width // 4 else 1)

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        value, arrow = _value_area(area, self.value_width), _LIT_ARROW if selected else _ARROW
        room = value.width - 2 * width_of("←", arrow) - _CLEARANCE
        write(canvas, self.value_name.upper(), _VALUE, value.center, "center", width=room)
        write(canvas, "←", arrow, value.midleft)
        write(canvas, "→", arrow, value.midright, "midright")


@dataclass
class Switch(Choice):
    """An on/off toggle."""

    @property
    def value_width(self) -> int:
        return _SWITCH[0] + 14 + max(width_of(e.upper(), _VALUE) for e in self.names.values())

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        track, on = Rect.at(_value_area(area).midright, _SWITCH, "midright"), bool(self.read())
        plates.draw_plate(canvas, track, _SWITCHED_ON if on else _SWITCHED_OFF)
        knob = Rect.at(track.topleft, (track.width // 2, track.height))
        knob = knob.move(on * knob.width, 0)
        plates.draw_plate(canvas, knob, plates.SELECTED if selected else plates.KEY)
        write(canvas, self.names[on].upper(), _VALUE, track.move(-14, 0).midleft, "midright")


@dataclass
class Dial(Choice):
    """A choice that only turns one way, for where left and right lead to other rows."""

    @property
    def value_width(self) -> int:
        return _DIAL_WIDTH

    def point(self, area: Rect, event: Point | Click) -> None:
        Row.point(self, area, event)

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        (x, y), value = _value_area(area).midright, self.read()
        write(canvas, self.value_name.upper(), _VALUE, (x, y - 9), "midright", width=_DIAL_WIDTH)
        corner = x - DOT_PITCH * len(self.names), y + 12
        draw_dots(canvas, corner, len(self.names), [list(self.names).index(value)])


@dataclass
class Pick(ActionRow):
    """One of a list of rows, of which one is in force."""

    is_in_force: Callable[[], bool]

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        box = Rect.at(_value_area(area).midright, (_ARROW_WIDTH, _SWITCH[1] - 4), "midright")
        plates.draw_plate(canvas, box, _SWITCHED_ON if self.is_in_force() else _UNTICKED)
        if self.is_in_force():
            canvas.line(INK, [box.move(*each).center for each in _TICK], 5)


@dataclass
class Slider(Row):
    """A row that sets a value from 0 to 100, such as a volume."""

    read: Callable[[], int]
    write: Callable[[int], None]

    def step(self, way: int) -> None:
        self._set(self.read() + way * _SLIDER_STEP)

    def point(self, area: Rect, event: Point | Click) -> None:
        bar = self._bar(area)
        if (isinstance(event, Click) or event.dragging) and event.place[0] > bar.left - 30:
            self._set(100 * (event.place[0] - bar.left) / bar.width + _SLIDER_STEP * 0.3)

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        bar, cells = self._bar(area), 100 // _SLIDER_STEP
        for cell in range(cells):
            height = 14 + 2 * cell
            left = bar.left + cell * bar.width // cells
            notch = Rect(left, bar.centery + 16 - height, bar.width // cells - 7, height)
            lit = GOLD if selected else PAPER
            canvas.rect(INK, notch.inflate(4, 4), radius=4)
            color = lit if cell * _SLIDER_STEP < self.read() else PLUM
            canvas.rect(color, notch, radius=3)
        write(canvas, str(self.read()), _VALUE, _value_area(area).midright, "midright")

    def _set(self, level: float) -> None:
        level = max(0, min(100, round(level / _SLIDER_STEP) * _SLIDER_STEP))
        if level != self.read():
            self.write(level)

    def _bar(self, area: Rect) -> Rect:
        return _value_area(area).with_width(_VALUE_WIDTH - 70)


class RowList:
    """A column of rows, which scrolls if it must. It passes input to the one that is selected."""

    def __init__(self, rows: Sequence[Row], area: Rect, audio: Audio) -> None:
        self.rows = rows
        self.selected = 0
        self._area, self._audio = area, audio
        self._first = 0
        self._look: object = None
        self._lay_out()

    @property
    def row(self) -> Row:
        return self.rows[self.selected]

    @property
    def shows_notes(self) -> bool:
        """Whether each row holds its own note. If not, `draw_note` shows the selected one's."""
        self._lay_out()
        return self._shows_notes

    @property
    def areas(self) -> list[Rect]:
        """Of every row, though it may be scrolled out of sight."""
        self._lay_out()
        row = self._area.with_height(self._height)
        if self._scrolls:
            row = row.with_width(row.width - _SCROLLBAR_GAP)
        return [row.move(0, (n - self._first) * self._pitch) for n in range(len(self.rows))]

    def under(self, place: tuple[int, int]) -> int | None:
        """The scrollbar stands for the row just out of sight at its nearer end."""
        index = index_at(self.areas, place)
        if self._scrolls and self._scrollbar.inflate(_SCROLLBAR_GAP, 0).contains(place):
            up = place[1] < self._scrollbar.centery
            return max(0, self._first - 1) if up else min(len(self.rows) - 1, self._in_sight.stop)
        return index if index in self._in_sight else None

    def handle(self, event: Input) -> None:
        match event:
            case Press() if Action.MENU_UP in event or Action.MENU_DOWN in event:
                way = 1 if Action.MENU_DOWN in event else -1
                self._select((self.selected + way) % len(self.rows))
            case Press() if Action.MENU_LEFT in event or Action.MENU_RIGHT in event:
                self.row.step(1 if Action.MENU_RIGHT in event else -1)
            case Press() if Action.CONFIRM in event:
                self.row.choose()
            case Press() if Action.ERASE in event and not event.repeat:
                self.row.erase()
            case Point(place) | Click(place) if (index := self.under(place)) is not None:
                if self.areas[index].contains(place):
                    self._select(index)
                    self.row.point(self.areas[index], event)
                elif isinstance(event, Click):
                    self._select(index)

    def draw(self, canvas: Canvas, *, active: bool) -> None:
        areas = self.areas
        for index in self._in_sight:
            row, area, selected = self.rows[index], areas[index], active and index == self.selected
            plates.draw_plate(canvas, area, plates.POINTED_AT if selected else plates.DARK)
            if self._shows_notes:
                x, room = area.left + _INDENT_WITH_NOTES, _room(row, area, _INDENT_WITH_NOTES)
                write(canvas, row.label, self._label, (x, area.centery - grown(16)), width=room)
                write(canvas, row.note, self._note, (x, area.centery + grown(17)), width=room)
            else:
                label = fit_block(row.label, self._label, (_room(row, area, _INDENT), area.height))
                corner = area.left + _INDENT, area.centery - label.size[1] // 2
                label.draw(canvas, Rect.at(corner, label.size), centred=False)
            row.draw(canvas, area, selected=selected)
        if self._scrolls:
            bar, count = self._scrollbar, len(self.rows)
            thumb = bar.with_height(bar.height * self._held // count)
            canvas.rect(INK, bar.inflate(4, 4), radius=7)
            canvas.rect(PLUM, bar, radius=5)
            canvas.rect(GOLD, thumb.move(0, bar.height * self._first // count), radius=5)

    def draw_note(self, canvas: Canvas, y: int) -> None:
        """Its last line is centred on `y`, under the list, which leaves room for any others."""
        note = fit_block(self.row.note, styles.NOTE, (self._area.width, 0))
        note.draw(canvas, self._area._replace(top=y + note.pitch // 2 - note.size[1]))

    @property
    def _scrolls(self) -> bool:
        return self._held < len(self.rows)

    @property
    def _in_sight(self) -> range:
        return range(self._first, self._first + self._held)

    @property
    def _scrollbar(self) -> Rect:
        left = self._area.right - _SCROLLBAR_GAP + _CLEARANCE // 2
        return Rect(left, self._area.top + 4, _SCROLLBAR_WIDTH, self._held * self._pitch - 10)

    def _lay_out(self) -> None:
        """Again whenever the language or the size of text has changed."""
        rows, area, look = self.rows, self._area, (current(), text_is_larger(), len(self.rows))
        if look == self._look:
            return
        self._look = look
        pitch = min(_WIDEST_PITCH, area.height // len(rows))
        self._shows_notes = _height_at(pitch) >= _ROOM_FOR_A_NOTE
        rooms = [_room(each, area, _INDENT_WITH_NOTES) for each in rows]
        self._label, labels_fit = _shared([each.label for each in rows], styles.BODY, rooms)
        self._note, notes_fit = _shared([each.note for each in rows], styles.NOTE, rooms)
        self._shows_notes &= labels_fit and notes_fit
        height = area.height
        if not self._shows_notes:
            lines = max(len(wrap(each.note, styles.NOTE, area.width)) for each in rows)
            height -= (lines - 1) * line_pitch(styles.NOTE)
            narrowed = area.with_width(area.width - _SCROLLBAR_GAP)
            lines = max(len(wrap(e.label, self._label, _room(e, narrowed, _INDENT))) for e in rows)
            least = lines * line_pitch(self._label) + 2 * _CLEARANCE * (lines > 1)
            pitch = max(least, grown(_LEAST_PITCH), min(_WIDEST_PITCH, height // len(rows)))
        self._held = max(1, min(len(rows), height // pitch))
        self._pitch = height // self._held if self._scrolls else pitch
        self._height = _height_at(self._pitch)
        self._scroll()

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            self._scroll()
            self._audio.play("menu_move")

    def _scroll(self) -> None:
        first = max(self.selected + 1 - self._held, min(self._first, self.selected))
        self._first = max(0, min(first, len(self.rows) - self._held))


def _height_at(pitch: int) -> int:
    return pitch - max(1, (pitch - 40) // 6)


def _room(row: Row, area: Rect, indent: int) -> int:
    """The width that a row has for its label."""
    return area.width - indent - _VALUE_MARGIN - row.value_width - _CLEARANCE


def _shared(texts: Sequence[str], style: Style, rooms: Sequence[int]) -> tuple[Style, bool]:
    """The style for a column of lines, and whether they fit in it."""
    steps = steps_down(style)[: _MOST_STEPS + 1]
    for each in steps:
        if all(width_of(text, each) <= room for text, room in zip(texts, rooms, strict=True)):
            return each, True
    return steps[-1], False


def _value_area(area: Rect, width: int = _VALUE_WIDTH) -> Rect:
    return Rect(area.right - width - _VALUE_MARGIN, area.top, width, area.height)
