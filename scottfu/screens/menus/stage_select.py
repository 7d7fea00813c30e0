"""Choosing a stage to play by itself, on the map."""

from collections.abc import Callable
from functools import partial

from scottfu.data.levels import Stage, own_stage
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import DUSK, INK, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.gfx.variants import variant
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, _, from_data, from_id, number
from scottfu.screens.city_map import MapPainter
from scottfu.screens.footnote import room_beside_hints
from scottfu.screens.menu_art import small_medal
from scottfu.screens.menus.difficulty import locked_difficulties
from scottfu.screens.stack import Scene, Services
from scottfu.session.boards import stages_reached, table_for
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import draw_padlock
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import clock_time, width_of, write
from scottfu.ui.text_size import text_is_larger

_MEDAL_SIZE, _PADLOCK, _TAB_PADLOCK = 54, 32, 20
_LANDMARK = Rect(-90, -110, 180, 170)
"""About a stage's spot: where the mouse points at it."""
_DIRECTIONS = {
    Action.MENU_LEFT: (-1, 0),
    Action.MENU_RIGHT: (1, 0),
    Action.MENU_UP: (0, -1),
    Action.MENU_DOWN: (0, 1),
}
_SIDEWAYS_COST = 2
_FIRST_TAB = Rect(36, 92, 132, 40)
_WIDEST_TAB, _TAB_PADDING = 170, 32
_TAB, _OPEN_TAB = Style(21, PAPER, ink=2), Style(21, INK, ink=0)
_LOCKED_TAB = Style(21, DUSK, ink=0)
_FLOPPY, _NO_FLOPPY = Transform(scale=0.62), Transform(scale=0.62, tint=(84, 72, 130))
_SMALL_FLOPPY = Transform(scale=0.45)
_FLOPPY_BESIDE_MEDAL = (40, 22)
_POP_TICKS = 12
_CURSOR_ROOM, _CURSOR_GAP = 64, 22
_HEADLINE_WIDTH = 620
_RECORDS = Rect(822, 602, 440, 66)
_COLUMNS, _COLUMN_WIDTH, _ROW_PITCH = (86, 206, 316), 112, 28
_GRADE_WIDTH = 420
_CAPTION = Style(15, LILAC, ink=2)
_NOTHING = Style(26, DUSK, ink=2)


class StageSelect(Scene):
    """Every stage that any game has reached, with its records at one difficulty."""

    hints = (
        Hint(Action.SUPER, N_("Difficulty")),
        Hint(Action.CONFIRM, N_("Play")),
        Hint(Action.BACK, N_("Back")),
    )

    def __init__(self, services: Services, first: Stage, chosen: Callable[[Stage], None]) -> None:
        """It opens at `first`, and at its difficulty."""
        super().__init__(services)
        self._rules, self._chosen = first.rules, chosen
        self._stages = stages_reached(services.data)
        self._difficulties = first.rules.difficulties
        self._labels = {name: from_id(name).upper() for name in self._difficulties}
        self._locked = locked_difficulties(services.data)
        self.stage = first.number or 1
        levels = [first.rules.tuning.levels[stage - 1] for stage in self._stages]
        self.map = MapPainter(self.sheet_cache, levels, floppies=None)
        self._cursor = self.sheet_cache.sheet("badges")["cursor"]
        self._floppy = self.sheet_cache.clip("items", "floppy").still
        ranks = range(len(first.rules.tuning.scoring.ranks))
        self._medals = [small_medal(self.sheet_cache, rank, _MEDAL_SIZE) for rank in ranks]
        buttons = [
            *(MenuButton(self.map.names[n], partial(self._play, n)) for n in self._stages),
            *(MenuButton(label, partial(self._show, name)) for name, label in self._labels.items()),
        ]
        self.menu = self.make_menu(buttons, _LANDMARK)
        wanted = max(width_of(each, _TAB) for each in self._labels.values()) + _TAB_PADDING
        width = max(_FIRST_TAB.width, min(_WIDEST_TAB, wanted))
        tabs = range(len(self._difficulties))
        self._tabs = [_FIRST_TAB.with_width(width).move(n * width, 0) for n in tabs]
        self.menu.areas = [*(_LANDMARK.move(*self.map.spot(n)) for n in self._stages), *self._tabs]
        self.menu.selected = self._stages.index(self.stage)
        self._show(first.rules.difficulty)

    def resume(self) -> None:
        self.audio.ducked = False

    def leave(self) -> None:
        self.services.controls.seat()
        super().leave()

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        elif way := next((way for each, way in _DIRECTIONS.items() if asks(event, each)), None):
            self.menu.select(self._nearest(way))
        elif asks(event, Action.SUPER) and not asks(event, Action.CONFIRM):
            names = [name for name in self._difficulties if name not in self._locked]
            self.audio.play("page")
            self._show(names[(names.index(self.difficulty) + 1) % len(names)])
        else:
            self.menu.handle(event)
        if self.menu.selected < len(self._stages):
            self.stage = self._stages[self.menu.selected]

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        self.map.draw_city(canvas)
        self.veil_picture(canvas, thin=True)
        for stage in self._stages:
            self._draw_prizes(canvas, stage, overshoot((age - self._shown_at) / _POP_TICKS))
        for stage in self.map.names.keys() - self._stages:
            draw_padlock(canvas, self.map.spot(stage), _PADLOCK)
        self.map.draw_names(canvas, self.stage)
        write(canvas, _("STAGE SELECT"), styles.HEADLINE, (36, 48), width=_HEADLINE_WIDTH)
        tab = self.menu.selected - len(self._stages)
        self._draw_tabs(canvas, tab)
        if tab < 0:
            self._draw_cursor(canvas, self.map.name_area(self.stage), age)
        rank, ranks = self._rank_of(self.stage), self._rules.tuning.scoring.ranks
        note = _("No grade yet.")
        if rank is not None:
            grade = from_data(ranks[rank].title)
            note = _("Best grade: {grade}", grade=grade)
            # Beside its medal, a grade can do without its label.
            note = note if width_of(note, styles.NOTE) <= _GRADE_WIDTH else grade
        hints_left = room_beside_hints(self.services, 0)
        card = self.map.draw_narrow_card(canvas, self.stage, note, age, hints_left)
        if rank is not None:
            canvas.draw(self._medals[rank], (card.right - 50, card.centery), "center")
        self._draw_records(canvas, _RECORDS.move(0, card.top - _RECORDS.top + 6))

    def _show(self, difficulty: str) -> None:
        if difficulty in self._locked:
            self.audio.play("menu_deny")
            return
        self.difficulty, self._shown_at = difficulty, self.age
        self.table = table_for(self.services.data, self._stage_of(1))

    def _play(self, stage: int) -> None:
        self._chosen(self._stage_of(stage))

    def _stage_of(self, stage: int) -> Stage:
        return own_stage(self._rules.name, stage, self.difficulty)

    def _rank_of(self, stage: int) -> int | None:
        level = self.map.levels[stage]
        best = self.table.stage_bests.get(level)
        return None if best is None else self._rules.tuning.scoring.rank_of(best, level)

    def _draw_cursor(self, canvas: Canvas, name: Rect, age: float) -> None:
        """From the right, for a name at the edge of the screen or beside the postcard."""
        on_its_left = name.with_width(_CURSOR_ROOM).move(-_CURSOR_ROOM, 0)
        facing = RIGHT if self.map.is_in_sight(on_its_left) else LEFT
        x = name.centerx - facing * (name.width // 2 + _CURSOR_GAP)
        variant(self._cursor.looped(age), facing).draw(canvas, x, name.centery)

    def _draw_prizes(self, canvas: Canvas, stage: int, grown: float) -> None:
        x, y = self.map.spot(stage)
        if (rank := self._rank_of(stage)) is not None:
            popping = Transform(scale=max(grown, 0.1)) if grown != 1 else None
            canvas.draw(self._medals[rank], (x, y - 4), "center", popping)
        if self.map.levels[stage] in self.table.stage_secrets:
            place = (x + _FLOPPY_BESIDE_MEDAL[0], y + _FLOPPY_BESIDE_MEDAL[1])
            canvas.draw(self._floppy.image, place, self._floppy.origin, _SMALL_FLOPPY)

    def _draw_tabs(self, canvas: Canvas, pointed_at: int) -> None:
        for index, (name, home) in enumerate(zip(self._difficulties, self._tabs, strict=True)):
            is_open = name == self.difficulty
            plate = plates.POINTED_AT if index == pointed_at else plates.DARK
            area = home.move(0, -5 * (index == pointed_at))
            plates.draw_plate(canvas, area, plates.SELECTED if is_open else plate)
            style = _LOCKED_TAB if name in self._locked else _OPEN_TAB if is_open else _TAB
            room = area.width - _TAB_PADDING // 2 - _TAB_PADLOCK * (name in self._locked)
            write(canvas, self._labels[name], style, area.center, "center", width=room)
            if name in self._locked:
                draw_padlock(canvas, (area.right - 8, area.centery + 4), _TAB_PADLOCK)
            if name in self._locked and index == pointed_at:
                how = self._locked[name]
                tag = Rect(_FIRST_TAB.left, home.bottom + 6, width_of(how, _TAB) + 40, home.height)
                plates.draw_plate(canvas, tag, plates.GLASS)
                write(canvas, how, _TAB, tag.center, "center")

    def _draw_records(self, canvas: Canvas, area: Rect) -> None:
        level, table = self.map.levels[self.stage], self.table
        best, ticks = table.stage_bests.get(level), table.stage_ticks.get(level)
        found = level in table.stage_secrets
        records = {
            _("BEST SCORE"): "" if best is None else number(best),
            _("BEST TIME"): "" if ticks is None else clock_time(ticks // TICKS_PER_SECOND),
            # Translators: the floppy disk that is hidden in a stage, and whether it has been found.
            _("SECRET"): _("FOUND") if found else "",
        }
        in_rows = text_is_larger() or any(width_of(e, _CAPTION) > _COLUMN_WIDTH for e in records)
        plates.draw_plate(canvas, area, plates.GLASS)
        # Rows leave the secret to its floppy, here and on the map.
        for index, (caption, figure) in enumerate(list(records.items())[: 2 if in_rows else None]):
            style, figure = styles.FIGURE if figure else _NOTHING, figure or "–"
            if in_rows:
                y = area.centery + (index - 0.5) * _ROW_PITCH
                write(canvas, caption, _CAPTION, (area.left + 26, y), width=196)
                write(canvas, figure, style, (area.right - 80, y), "midright", width=132)
            else:
                x = area.left + _COLUMNS[index]
                write(canvas, caption, _CAPTION, (x, area.top + 19), "center")
                write(canvas, figure, style, (x, area.top + 44), "center", width=_COLUMN_WIDTH)
        look = _FLOPPY if found else _NO_FLOPPY
        canvas.draw(self._floppy.image, (area.right - 44, area.centery), "center", look)

    def _nearest(self, way: IntVec) -> int:
        """The button that lies best in that direction, or the selected one if none does.

        Only up and down lead between the map and the tabs.
        """
        here, costs = self.menu.areas[self.menu.selected], {}
        x, y = here.center
        for index, area in enumerate(self.menu.areas):
            if way[0] and (area in self._tabs) != (here in self._tabs):
                continue
            across, down = area.centerx - x, area.centery - y
            ahead, aside = across * way[0] + down * way[1], abs(across * way[1] - down * way[0])
            if ahead > aside / _SIDEWAYS_COST**2:
                costs[index] = ahead + _SIDEWAYS_COST * aside
        return min(costs, key=costs.__getitem__, default=self.menu.selected)
