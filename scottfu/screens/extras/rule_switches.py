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
from scottfu.screens.extras.badges import Badge, draw_progress_of
from scottfu.screens.extras.grid_screen import GridScreen
from scottfu.screens.extras.skits import draw_skit
from scottfu.screens.stack import Services
from scottfu.storage.career import Career
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import draw_padlock
from scottfu.ui.showcase import SPOTLIT, UNLIT, showcase
from scottfu.ui.text import write, write_centred

_BOARD = Rect(30, 100, 590, 550)
_STAGE = Rect(636, 100, 614, 550)
_FLOOR = 366
_COLUMNS = 3
_ON = plates.PlateStyle(CREAM, GREEN, CREAM)
_NAMES = {True: Style(19, PAPER, ink=2), False: Style(19, LILAC, ink=2)}
_SWITCH = {True: Style(17, INK, ink=0), False: Style(17, LILAC, ink=0)}
_TERMS = "For new games, but not Classic. Such a game is marked, and sets no records."


class RuleSwitches(GridScreen):
    """A switch for each, beside a skit of the one that is selected."""

    hints = (Hint(Action.CONFIRM, "On or off"), Hint(Action.BACK, "Back"))

    def __init__(self, services: Services) -> None:
        self.names = list(load_rule_changes())
        area = _BOARD.inflate(-44, -24)
        super().__init__(services, "RULE CHANGES", len(self.names), _COLUMNS, area)
        self._badges = [Badge.of(self.sheet_cache, rule_unlock(each)) for each in self.names]
        self.owned = sum(self._career.has(rule_unlock(each)) for each in self.names)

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
        write(canvas, _TERMS, styles.NOTE, (_BOARD.left, 688))

    def _draw_switch(self, canvas: Canvas, name: str, badge: Badge, cell: Rect) -> None:
        is_open, on = self._career.has(rule_unlock(name)), name in self._career.switched_on()
        badge.draw(canvas, (cell.centerx, cell.top + 56), earned=is_open)
        title = load_goals()[rule_unlock(name)].title.upper()
        write(canvas, title, _NAMES[is_open], (cell.centerx, cell.top + 116), "center")
        switch = Rect.at((cell.centerx, cell.top + 148), (78, 32), "center")
        if is_open:
            plates.draw_plate(canvas, switch, _ON if on else plates.DARK)
            write(canvas, "ON" if on else "OFF", _SWITCH[on], switch.center, "center")
        else:
            draw_padlock(canvas, switch.center, 28)

    def _draw_stage(self, canvas: Canvas, name: str, age: float) -> None:
        career, goal = self._career, load_goals()[rule_unlock(name)]
        is_open, floor = career.has(rule_unlock(name)), (_STAGE.centerx, _STAGE.top + _FLOOR)
        changes = load_rule_changes()
        big = any(changes[each].big_heads for each in (name, *career.switched_on()))
        with showcase(canvas, _STAGE, _FLOOR - 30, SPOTLIT if is_open else UNLIT):
            actors = load_gallery().skits.get(name, ())
            draw_skit(canvas, self.sheet_cache, actors, floor, age, big_heads=big, lit=is_open)
        words = Rect(_STAGE.left + 40, floor[1] + 84, _STAGE.width - 90, 0)
        write(canvas, goal.title.upper(), styles.HEADING, (words.centerx, floor[1] + 58), "center")
        write_centred(canvas, goal.note if is_open else goal.how, styles.BODY, words)
        if not is_open:
            draw_progress_of(
                canvas, Rect(words.centerx - 170, words.top + 48, 340, 24), goal, career
            )
