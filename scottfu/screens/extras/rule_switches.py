"""The screen that switches rule changes on and off."""

from msgspec.structs import replace

from scottfu.data.goals import load_goals
from scottfu.data.media.gallery import load_gallery
from scottfu.data.rule_changes import load_rule_changes
from scottfu.data.unlocks import rule_unlock
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, GREEN, INK, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action
from scottfu.language import N_, _, from_data
from scottfu.screens.extras.badges import Badge, draw_progress_of
from scottfu.screens.extras.grid_screen import GridScreen
from scottfu.screens.extras.skits import draw_skit
from scottfu.screens.footnote import draw_footnote
from scottfu.screens.stack import Services
from scottfu.storage.career import Career
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import draw_padlock
from scottfu.ui.showcase import SPOTLIT, UNLIT, showcase
from scottfu.ui.text import (
    Block,
    fit_block,
    line_pitch,
    width_of,
    write,
    write_snugly,
)
from scottfu.ui.text_size import text_is_larger

_BOARD = Rect(30, 100, 590, 550)
_STAGE = Rect(636, 100, 614, 550)
_FLOOR, _WORDS_TOP, _WORDS_WIDTH, _UNDER_THE_WORDS, _BAR_ROOM = 366, 84, 524, 14, 38
_COLUMNS = 3
_ON = plates.PlateStyle(CREAM, GREEN, CREAM)
_NAMES = {True: Style(19, PAPER, ink=2), False: Style(19, LILAC, ink=2)}
_SWITCH = {True: Style(17, INK, ink=0), False: Style(17, LILAC, ink=0)}
_TERMS = N_("For new games, but not Classic. Such a game is marked, and sets no records.")


class RuleSwitches(GridScreen):
    """A switch for each, beside a skit of the one that is selected."""

    hints = (Hint(Action.CONFIRM, N_("On or off")), Hint(Action.BACK, N_("Back")))

    def __init__(self, services: Services) -> None:
        self.names = list(load_rule_changes())
        area = _BOARD.inflate(-44, -24)
        super().__init__(services, N_("RULE CHANGES"), len(self.names), _COLUMNS, area)
        self._badges = [Badge.of(self.sheet_cache, rule_unlock(each)) for each in self.names]
        self.owned = sum(self._career.has(rule_unlock(each)) for each in self.names)
        words = max(map(self._height_of_words, self.names))
        self._floor = min(_FLOOR, _STAGE.height - _WORDS_TOP - words - _UNDER_THE_WORDS)

    @property
    def _career(self) -> Career:
        return self.services.data.career.value

    def choose(self, index: int) -> None:
        name = self.names[index]
        if not self._career.has(rule_unlock(name)):
            self.audio.play("menu_deny")
            return
        added = () if name in self._career.rule_changes else (name,)

        def switched(career: Career) -> Career:
            others = (each for each in career.rule_changes if each != name)
            return replace(career, rule_changes=(*others, *added))

        self.audio.play("power_up" if added else "power_down")
        self.services.data.career.change(switched)

    def draw_collection(self, canvas: Canvas, selected_for: float) -> None:
        plates.draw_plate(canvas, _BOARD, plates.GLASS)
        self.draw_cursor(canvas, self.grid.cells[self.grid.selected], selected_for)
        for name, badge, cell in zip(self.names, self._badges, self.grid.cells, strict=True):
            self._draw_switch(canvas, name, badge, cell)
        self._draw_stage(canvas, self.names[self.grid.selected], selected_for)
        draw_footnote(canvas, self.services, _TERMS, _BOARD.left)

    def _draw_switch(self, canvas: Canvas, name: str, badge: Badge, cell: Rect) -> None:
        is_open, on = self._career.has(rule_unlock(name)), name in self._career.switched_on()
        badge.draw(canvas, (cell.centerx, cell.top + 52), earned=is_open)
        title = from_data(load_goals()[rule_unlock(name)].title).upper()
        place, room = (cell.centerx, cell.top + 116), cell.width - 2
        write_snugly(canvas, title, _NAMES[is_open], place, "center", width=room)
        label = _("ON") if on else _("OFF")
        size = max(78, width_of(label, _SWITCH[on]) + 32), 32
        switch = Rect.at((cell.centerx, cell.top + 153), size, "center")
        if is_open:
            plates.draw_plate(canvas, switch, _ON if on else plates.DARK)
            write(canvas, label, _SWITCH[on], switch.center, "center")
        else:
            draw_padlock(canvas, switch.center, 28)

    def _draw_stage(self, canvas: Canvas, name: str, age: float) -> None:
        career, goal = self._career, load_goals()[rule_unlock(name)]
        is_open, floor = career.has(rule_unlock(name)), (_STAGE.centerx, _STAGE.top + self._floor)
        changes = load_rule_changes()
        big = any(changes[each].big_heads for each in (name, *career.switched_on()))
        with showcase(canvas, _STAGE, self._floor - 30, SPOTLIT if is_open else UNLIT):
            actors = load_gallery().skits.get(name, ())
            draw_skit(canvas, self.sheet_cache, actors, floor, age, big_heads=big, lit=is_open)
        words = Rect(_STAGE.left + 40, floor[1] + _WORDS_TOP, _WORDS_WIDTH, 0)
        title, place = from_data(goal.title).upper(), (words.centerx, floor[1] + 58)
        write(canvas, title, styles.HEADING, place, "center", width=words.width)
        foot = self._words_of(name).draw(canvas, words)
        if not is_open:
            draw_progress_of(canvas, Rect(words.centerx - 170, foot + 12, 340, 24), goal, career)

    def _words_of(self, name: str) -> Block:
        """What it does, or how it opens."""
        goal, is_open = load_goals()[rule_unlock(name)], self._career.has(rule_unlock(name))
        room = _WORDS_WIDTH, 0 if text_is_larger() else 2 * line_pitch(styles.BODY)
        return fit_block(from_data(goal.note if is_open else goal.how), styles.BODY, room)

    def _height_of_words(self, name: str) -> int:
        locked = not self._career.has(rule_unlock(name))
        return self._words_of(name).size[1] + _BAR_ROOM * locked
