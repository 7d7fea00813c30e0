"""The page of a pack's levels, with the map of their forks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

from scottfu.data.levels import own_stage
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.rules import load_rules
from scottfu.editor.model.field import Edit, Option, Row
from scottfu.editor.model.packs import stages
from scottfu.editor.model.packs.chart import Chart, Road, chart_of
from scottfu.editor.model.titles import spelt
from scottfu.editor.ui.labels import tool_text, write_label
from scottfu.editor.ui.packs.desk import THUMBNAIL, VIEW, Desk
from scottfu.editor.ui.packs.page import ADD, Card, Command, Page
from scottfu.editor.ui.widgets import GO, Widget
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GOLD, INK, LILAC, MAUVE, NIGHT, PAPER, PLUM, RED, mixed
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, Vec
from scottfu.language import N_, _, from_data, pgettext, shown
from scottfu.screens.files import ask_for_a_file
from scottfu.sim.units import clamp
from scottfu.ui import plates
from scottfu.ui.text import shortened, width_of, write
from scottfu.ui.text_size import grown

_ROOM = VIEW.inflate(-56, -40)
_END = (76, 76)
_PITCHES, _ROW_PITCH = (206, 290), 170
_GRID, _GRID_COLOR = 50, mixed(NIGHT, PLUM, 0.45)
_ARC, _CURVE_POINTS, _ARROW = 165, 20, 13
_DOT_TICKS = 90
_NAME, _SIGN = Style(17, PAPER, ink=2), Style(15, INK, ink=0)
_WIDEST_SIGN = 170


class StagePage(Page):
    """Clicking the selected stage opens it in the level editor."""

    title, adding, row = N_("STAGES"), N_("+ STAGE"), ("levels",)
    advice = N_("Each stage leads to the next, unless a fork is open. Drop a level here to add it.")

    def __init__(self, desk: Desk, open_stage: Callable[[int], None]) -> None:
        super().__init__(desk)
        self._open_stage = open_stage
        self._chart: Chart = chart_of(desk.work)

    def catch_up(self) -> bool:
        self._chart = chart_of(self.desk.work)
        return super().catch_up()

    def card(self, index: int) -> Card:
        level = self.desk.work.levels[index]
        return Card(level.name, self.desk.stage_picture(index), _("Stage {stage}", stage=index + 1))

    def add(self) -> None:
        desk, name = self.desk, self.desk.work.rules_name

        def from_a_file(work: PackWork) -> PackWork:
            ask_for_a_file(desk.services, N_("ADD A LEVEL"), [".json"], desk.take_level)
            return work

        def yours(file: Path, work: PackWork) -> PackWork:
            desk.take_level(file)
            return desk.work

        files = desk.services.data.levels.files()
        copies = (own_stage(name, n + 1).level for n in range(len(load_rules(name).tuning.levels)))
        options = [
            Option(N_("A new stage"), stages.with_a_new_stage),
            Option(N_("A level file…"), from_a_file),
            *(
                Option(N_("Yours: {name}", name=spelt(e.stem.replace("-", " "))), partial(yours, e))
                for e in files
            ),
            *(
                Option(
                    N_("Copy of {name}", name=from_data(e.name)),
                    partial(stages.with_stage, level=e),
                )
                for e in copies
            ),
        ]
        desk.form.offer(options, ADD)

    def rows(self) -> Iterable[Row]:
        return stages.stage_rows(self.desk.draft, self.selected)

    def commands(self) -> Sequence[Command]:
        remove = partial(stages.without_stage, index=self.selected) if self.places[1:] else None
        return [
            Command(
                N_("EDIT"),
                partial(self._open_stage, self.selected),
                N_("Opens the level editor."),
                GO,
            ),
            *self.movers(),
            Command(
                N_("TWIN"),
                self.doing(partial(stages.with_stage, level=self.thing)),
                N_("Copies it."),
            ),
            self.deleting(remove, N_("Its forks and panels go with it.")),
        ]

    def reordering(self, way: int) -> Edit | None:
        swap = partial(stages.with_stages_swapped, one=self.selected, other=self.selected + way)
        return swap if super().reordering(way) else None

    def widgets(self) -> Iterator[Widget]:
        for index, area in enumerate(self._areas()[:-1]):
            if VIEW.overlaps(area):
                name, chosen = self.desk.work.levels[index].name, index == self.selected
                run = partial(self._open_stage if chosen else self.select, index)
                tip = (
                    _("{name}: click to open it in the level editor.", name=name)
                    if chosen
                    else _("{name}: click to select it.", name=name)
                )
                face = partial(self._draw_stop, index, area)
                yield Widget(name, area.intersection(VIEW), run, tip, None, face=face)

    def draw(self, canvas: Canvas, tick: float) -> None:
        areas = self._areas()
        canvas.fill(NIGHT, VIEW)
        for x in range(VIEW.left + _GRID, VIEW.right, _GRID):
            canvas.fill(_GRID_COLOR, (x, VIEW.top, 2, VIEW.height))
        for y in range(VIEW.top + _GRID, VIEW.bottom, _GRID):
            canvas.fill(_GRID_COLOR, (VIEW.left, y, VIEW.width, 2))
        roads = [e for e in self._chart.roads if _passes_through_view(areas[e.start], areas[e.end])]
        with canvas.clipped(VIEW):
            curves = [self._curve(each, areas) for each in roads]
            for road, curve in zip(roads, curves, strict=True):
                _draw_road(canvas, road, curve, tick if road.start == self.selected else None)
            for road, curve in zip(roads, curves, strict=True):
                far = self._columns_spanned(road) != 1
                spot = areas[road.end].centerx, areas[road.end].top - 22
                _draw_sign(canvas, road.sign, curve[len(curve) // 2] if far else spot)
            end = areas[-1]
            canvas.circle(INK, end.center, end.width // 2 + 4)
            canvas.circle(GOLD, end.center, end.width // 2)
            write_label(canvas, _("THE END"), tool_text(20, INK, 0), end.inflate(-14, -28))
        canvas.rect(INK, VIEW.inflate(6, 6), 3)

    def _areas(self) -> list[Rect]:
        """A map that is too wide or too high for the view follows the selection."""
        stops = self._chart.stops
        last, chosen = stops[-1].column, stops[self.selected]
        ends = (THUMBNAIL[0] + _END[0]) // 2
        pitch = clamp((_ROOM.width - ends) // last, *_PITCHES)
        spare = _ROOM.width - last * pitch - ends
        wanted = _ROOM.width // 2 - chosen.column * pitch - THUMBNAIL[0] // 2
        left = (
            _ROOM.left + THUMBNAIL[0] // 2 + (spare // 2 if spare > 0 else clamp(wanted, spare, 0))
        )
        middle = VIEW.centery - (chosen.row * _ROW_PITCH if abs(chosen.row) > 0.5 else 0)
        sizes = [*[THUMBNAIL] * (len(stops) - 1), _END]
        return [
            Rect.at((left + e.column * pitch, round(middle + e.row * _ROW_PITCH)), size, "center")
            for e, size in zip(stops, sizes, strict=True)
        ]

    def _columns_spanned(self, road: Road) -> int:
        return self._chart.stops[road.end].column - self._chart.stops[road.start].column

    def _curve(self, road: Road, areas: list[Rect]) -> list[Vec]:
        """One that passes a column arches over it."""
        (x, y), (end_x, end_y) = areas[road.start].midright, areas[road.end].midleft
        end_x -= _ARROW
        lift = _ARC * (self._columns_spanned(road) != 1)
        points: list[Vec] = []
        for step in range(_CURVE_POINTS + 1):
            along = step / _CURVE_POINTS
            eased = along * along * (3 - 2 * along)
            arch = lift * 0.7 * (4 * along * (1 - along)) ** 0.6
            points.append((x + (end_x - x) * along, y + (end_y - y) * eased - arch))
        return points

    def _draw_stop(self, index: int, area: Rect, canvas: Canvas, seen: Rect) -> None:
        card = self.card(index)
        faulty = any(each.place == self.places[index] for each in self.desk.judge.mistakes)
        rim = GOLD if index == self.selected else RED if faulty else MAUVE
        with canvas.clipped(VIEW):
            canvas.rect(INK, area.inflate(14, 14), radius=8)
            canvas.rect(rim, area.inflate(8, 8), radius=5)
            canvas.fill(PLUM, area)
            if card.picture:
                canvas.draw(card.picture, area.topleft)
            name = shortened(card.title.upper(), _NAME, area.width + 40)
            write(canvas, name, _NAME, (area.centerx, area.bottom + 21), "center")
            if index == 0:
                words = pgettext("noun", "START")
                start = Rect(area.left - 14, area.top - 22, width_of(words, _SIGN) + 30, 30)
                plates.draw_plate(canvas, start, GO)
                write(canvas, words, _SIGN, start.center, "center")


def _passes_through_view(start: Rect, end: Rect) -> bool:
    return min(start.left, end.left) < VIEW.right and max(start.right, end.right) > VIEW.left


def _draw_road(canvas: Canvas, road: Road, curve: list[Vec], tick: float | None) -> None:
    """Dots run along those of the selected stage, which have a `tick`."""
    color = RED if road.end <= road.start else CYAN if road.sign else LILAC
    (x, y), half = curve[-1], _ARROW * 0.8
    canvas.line(INK, curve, 10)
    canvas.line(color, curve, 5)
    canvas.polygon(color, [(x - 4, y - half), (x + _ARROW - 5, y), (x - 4, y + half)])
    if tick is not None:
        step, share = divmod(tick / _DOT_TICKS % 1 * _CURVE_POINTS, 1)
        (x, y), (next_x, next_y) = list(pairwise(curve))[int(step)]
        canvas.circle(PAPER, (x + (next_x - x) * share, y + (next_y - y) * share), 6)


def _draw_sign(canvas: Canvas, words: str, middle: Vec) -> None:
    if words := shortened(shown(words).upper(), _SIGN, grown(_WIDEST_SIGN)):
        centre = round(middle[0]), round(middle[1])
        area = Rect.at(centre, (width_of(words, _SIGN) + 30, 30), "center")
        plates.draw_plate(canvas, area, plates.CAPTION)
        write(canvas, words, _SIGN, area.center, "center")
