"""The screen of all the achievements, or of all the unlocks."""

from datetime import date

from scottfu.data.goals import ACHIEVEMENT, goals_named
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GREEN, LILAC, PAPER, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.screens.extras.badges import Badge, draw_progress_of, draw_share
from scottfu.screens.extras.grid_screen import GridScreen
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.text import write, write_centred

_BOARD = Rect(30, 94, 1220, 412)
_DETAIL = Rect(30, 516, 1220, 146)
_ACHIEVEMENT_ROWS, _UNLOCK_ROWS = 4, 2
_CAPTIONS = {True: Style(16, PAPER, "reading", ink=0), False: Style(16, LILAC, "reading", ink=0)}
_EARNED = Style(26, GREEN, ink=3)
_NEW = Style(15, PAPER, ink=3, fade_to=PINK)
_UNAIDED = Style(17, CYAN, "reading", ink=0)
_POP_TICKS = 12


class GoalBoard(GridScreen):
    """Every badge of one sort, over the details of the one that is selected."""

    def __init__(self, services: Services, heading: str, sort: str) -> None:
        self._goals = goals_named(sort)
        self.names = list(self._goals)
        self._captioned = sort != ACHIEVEMENT
        columns = -(-len(self.names) // (_UNLOCK_ROWS if self._captioned else _ACHIEVEMENT_ROWS))
        super().__init__(services, heading, len(self.names), columns, _BOARD.inflate(-56, -24))
        self._career = career = services.data.career.value
        self._badges = [Badge.of(self.sheet_cache, name) for name in self.names]
        self._shares = [career.progress(goal) / goal.target for goal in self._goals.values()]
        self._today = date.today().isoformat()
        self.owned = sum(map(career.has, self.names))
        if (nearest := career.next_goal()) in self._goals:
            self.grid.selected = self.names.index(nearest)

    def draw_collection(self, canvas: Canvas, selected_for: float) -> None:
        plates.draw_plate(canvas, _BOARD, plates.GLASS)
        self.draw_cursor(canvas, self.grid.cells[self.grid.selected], selected_for)
        for index, cell in enumerate(self.grid.cells):
            self._draw_cell(canvas, index, cell)
        self._draw_detail(canvas, self.grid.selected, selected_for)

    def _draw_cell(self, canvas: Canvas, index: int, cell: Rect) -> None:
        name, share = self.names[index], self._shares[index]
        earned = self._career.has(name)
        x, y = cell.centerx, cell.top + 58 if self._captioned else cell.centery
        self._badges[index].draw(canvas, (x, y), earned=earned)
        if not earned and share:
            draw_share(canvas, Rect(x - 30, y + 34, 60, 6), share)
        elif self._career.done.get(name) == self._today:
            write(canvas, "NEW", _NEW, (x + 24, y - 34), "center")
        if self._captioned:
            words = Rect(cell.left + 6, y + 54, cell.width - 12, 0)
            write_centred(canvas, self._goals[name].title, _CAPTIONS[earned], words)

    def _draw_detail(self, canvas: Canvas, index: int, age: float) -> None:
        name, area = self.names[index], _DETAIL
        goal, day, left = self._goals[name], self._career.done.get(name), area.left + 180
        plates.draw_plate(canvas, area, plates.DARK if day is None else plates.POINTED_AT)
        size = 1 + 0.36 * overshoot(age / _POP_TICKS)
        self._badges[index].draw(canvas, (area.left + 96, area.centery), size)
        write(canvas, goal.title.upper(), styles.HEADING, (left, area.top + 36))
        write(canvas, goal.how, styles.BODY, (left + 2, area.top + 78))
        write(canvas, goal.note, styles.NOTE, (left + 2, area.top + 112))
        status = Rect(area.right - 310, area.top + 24, 270, 24)
        if day is not None:
            write(canvas, f"★ {day[:10]}", _EARNED, status.midright, "midright")
            return
        if goal.target > 1:
            draw_progress_of(canvas, status, goal, self._career)
        else:
            write(canvas, "NOT YET", styles.SMALL_LABEL, status.midright, "midright")
        if goal.unaided:
            place = status.right, area.top + 78
            write(canvas, "With no assists or rule changes", _UNAIDED, place, "midright")
