"""The screen of all the achievements, or of all the unlocks."""

from datetime import date

from scottfu.data.goals import ACHIEVEMENT, Goal, goals_named
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GREEN, LILAC, PAPER, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, _, from_data, pgettext, shown
from scottfu.screens.extras.badges import Badge, draw_progress_of, draw_share
from scottfu.screens.extras.grid_screen import GridScreen
from scottfu.screens.scores.wording import date_of
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.text import (
    Block,
    Broken,
    fit_block,
    fit_snugly,
    line_pitch,
    width_of,
    write,
    write_centred,
)

_BOARD = Rect(30, 94, 1220, 412)
_DETAIL = Rect(30, 516, 1220, 146)
_ACHIEVEMENT_ROWS, _UNLOCK_ROWS = 4, 2
_CAPTIONS = {True: Style(16, PAPER, "reading", ink=0), False: Style(16, LILAC, "reading", ink=0)}
_EARNED = Style(26, GREEN, ink=3)
_NEW = Style(15, PAPER, ink=3, fade_to=PINK)
_UNAIDED = Style(17, CYAN, "reading", ink=0)
_POP_TICKS = 12
_BADGE_ROOM, _CAPTION_TOP = 97, 112
_WORDS_LEFT, _WORDS_TOP, _UNDER_THE_WORDS = 182, 61, 14
_WORDS_WIDTH, _STATUS_WIDTH = 1000, 290
# Translators: a goal must be met in such a game.
_ONLY_UNAIDED = N_("With no assists or rule changes")


class GoalBoard(GridScreen):
    """Every badge of one sort, over the details of the one that is selected."""

    def __init__(self, services: Services, heading: str, sort: str) -> None:
        self._goals = goals_named(sort)
        self.names = list(self._goals)
        height = max(_DETAIL.height, *map(_detail_height, self._goals.values()))
        self._detail = _DETAIL._replace(top=_DETAIL.bottom - height, height=height)
        self._board = _BOARD.with_height(_BOARD.height + _DETAIL.height - height)
        columns = -(
            -len(self.names) // (_ACHIEVEMENT_ROWS if sort == ACHIEVEMENT else _UNLOCK_ROWS)
        )
        super().__init__(services, heading, len(self.names), columns, self._board.inflate(-56, -24))
        cell = self.grid.cells[0]
        self._captioned = all(_holds(cell, from_data(each.title)) for each in self._goals.values())
        """Only if all have room. The selected one's name is in its details anyway."""
        self._career = career = services.data.career.value
        self._badges = [Badge.of(self.sheet_cache, name) for name in self.names]
        self._shares = [career.progress(goal) / goal.target for goal in self._goals.values()]
        self._today = date.today().isoformat()
        self.owned = sum(map(career.has, self.names))
        if (nearest := career.next_goal()) in self._goals:
            self.grid.selected = self.names.index(nearest)

    def draw_collection(self, canvas: Canvas, selected_for: float) -> None:
        plates.draw_plate(canvas, self._board, plates.GLASS)
        chosen = self.grid.cells[self.grid.selected]
        if not self._captioned:
            chosen = chosen.inflate(0, min(0, chosen.width - chosen.height))
        self.draw_cursor(canvas, chosen, selected_for)
        for index, cell in enumerate(self.grid.cells):
            self._draw_cell(canvas, index, cell)
        self._draw_detail(canvas, self.grid.selected, selected_for)

    def _draw_cell(self, canvas: Canvas, index: int, cell: Rect) -> None:
        name, share = self.names[index], self._shares[index]
        earned = self._career.has(name)
        x, y = cell.centerx, cell.top + 58 if self._captioned else cell.centery
        scale = min(1, cell.height / _BADGE_ROOM)
        self._badges[index].draw(canvas, (x, y), scale, earned=earned)
        if not earned and share:
            draw_share(canvas, Rect(x - 30, y + round(34 * scale), 60, 6), share)
        elif self._career.done.get(name) == self._today:
            # Translators: on a badge that was earned today. Keep it short.
            new = pgettext("badge", "NEW")
            place = x + max(0, min(24, (cell.width - width_of(new, _NEW)) // 2)), y - 34 * scale
            write(canvas, new, _NEW, place, "center")
        if self._captioned:
            title = from_data(self._goals[name].title)
            write_centred(canvas, title, _CAPTIONS[earned], _caption_area(cell))

    def _draw_detail(self, canvas: Canvas, index: int, age: float) -> None:
        name, area = self.names[index], self._detail
        goal, day = self._goals[name], self._career.done.get(name)
        plates.draw_plate(canvas, area, plates.DARK if day is None else plates.POINTED_AT)
        size = 1 + 0.36 * overshoot(age / _POP_TICKS)
        self._badges[index].draw(canvas, (area.left + 96, area.centery), size)
        words = Rect(area.left + _WORDS_LEFT, area.top + _WORDS_TOP, _WORDS_WIDTH, 0)
        title, room = from_data(goal.title).upper(), words.width - _STATUS_WIDTH
        write(canvas, title, styles.HEADING, (words.left - 2, area.top + 36), width=room)
        how, unaided, note = _words_of(goal)
        how.draw(canvas, words, centred=False)
        note.draw(canvas, words.move(0, max(how.size[1], unaided.size[1])), centred=False)
        status = Rect(area.right - 310, area.top + 24, 270, 24)
        if day is not None:
            earned = f"★ {shown(date_of(day))}"
            write(canvas, earned, _EARNED, status.midright, "midright", width=status.width)
            return
        if goal.target > 1:
            draw_progress_of(canvas, status, goal, self._career)
        else:
            # Translators: this achievement has not been earned.
            write(canvas, _("NOT YET"), styles.SMALL_LABEL, status.midright, "midright")
        unaided.draw(canvas, Rect.at((status.right, words.top + 4), unaided.size, "topright"))


def _words_of(goal: Goal) -> tuple[Block, Block, Block]:
    """How it is met, beside that any condition, and under them its note."""
    room = _WORDS_WIDTH - _STATUS_WIDTH * goal.unaided
    return (
        fit_snugly(from_data(goal.how), styles.BODY, room),
        fit_snugly(_ONLY_UNAIDED if goal.unaided else "", _UNAIDED, _STATUS_WIDTH - 20),
        fit_snugly(from_data(goal.note), styles.NOTE, _WORDS_WIDTH),
    )


def _detail_height(goal: Goal) -> int:
    how, unaided, note = (each.size[1] for each in _words_of(goal))
    return _WORDS_TOP + max(how, unaided) + note * bool(goal.note) + _UNDER_THE_WORDS


def _caption_area(cell: Rect) -> Rect:
    return Rect(cell.left + 6, cell.top + _CAPTION_TOP, cell.width - 12, cell.height - _CAPTION_TOP)


def _holds(cell: Rect, caption: str) -> bool:
    area = _caption_area(cell)
    if area.height < line_pitch(_CAPTIONS[True]):
        return False
    block = fit_block(caption, _CAPTIONS[True], area.size)
    return block.is_whole and not any(isinstance(each, Broken) for each in block.lines)
