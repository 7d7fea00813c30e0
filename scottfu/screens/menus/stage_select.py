"""Choosing a stage to play again, on the map."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.data.levels import Stage
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.screens.city_map import MapPainter
from scottfu.screens.menu_art import small_medal
from scottfu.screens.stack import Scene, Services
from scottfu.session.boards import table_for
from scottfu.ui import styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import write

_MEDAL_SIZE = 54
_LANDMARK = Rect(-90, -130, 180, 190)
"""About a stage's spot: where the mouse points at it."""
_DIRECTIONS = {
    Action.MENU_LEFT: (-1, 0),
    Action.MENU_RIGHT: (1, 0),
    Action.MENU_UP: (0, -1),
    Action.MENU_DOWN: (0, 1),
}
_SIDEWAYS_COST = 2


class StageSelect(Scene):
    """The stages that a saved game has reached, each with its best score and medal."""

    hints = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Back"))

    def __init__(
        self,
        services: Services,
        stages: Sequence[Stage],
        floppies: int,
        chosen: Callable[[Stage], None],
    ) -> None:
        """The last of `stages` is selected."""
        super().__init__(services)
        tuning, bests = stages[0].rules.tuning, table_for(services.data, stages[0]).stage_bests
        self._stages = [stage.number or 1 for stage in stages]
        levels = {number: tuning.levels[number - 1] for number in self._stages}
        self.map = MapPainter(self.sheet_cache, levels.values(), floppies)
        self._bests = {number: bests[level] for number, level in levels.items() if bests.get(level)}
        self._medals = {
            number: small_medal(
                self.sheet_cache, tuning.scoring.rank_of(best, levels[number]), _MEDAL_SIZE
            )
            for number, best in self._bests.items()
        }
        self._cursor = self.sheet_cache.sheet("badges")["cursor"]
        buttons = [MenuButton(each.level.name.upper(), partial(chosen, each)) for each in stages]
        self.menu = self.make_menu(buttons, _LANDMARK)
        self.menu.areas = [_LANDMARK.move(*self.map.spot(stage)) for stage in self._stages]
        self.menu.selected = len(stages) - 1

    def resume(self) -> None:
        self.audio.ducked = False

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        elif way := next((way for each, way in _DIRECTIONS.items() if asks(event, each)), None):
            self.menu.select(self._nearest(way))
        else:
            self.menu.handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        age, stage = self.age + blend, self._stages[self.menu.selected]
        self.map.draw_city(canvas)
        for each, medal in self._medals.items():
            canvas.draw(medal, self.map.spot(each), "center")
        self.map.draw_names(canvas, stage)
        name = self.map.name_area(stage)
        self._cursor.looped(age).draw(canvas, name.left - 12, name.centery)
        write(canvas, "PLAY A STAGE AGAIN", styles.HEADLINE, (36, 52))
        best = self._bests.get(stage)
        note = f"Best score: {best:,}" if best else "No best score yet."
        card = self.map.draw_card(canvas, stage, note, age)
        if best:
            canvas.draw(self._medals[stage], (card.right - 56, card.centery), "center")

    def _nearest(self, way: IntVec) -> int:
        """The button that lies best in that direction, or the selected one if none does."""
        x, y = self.menu.areas[self.menu.selected].center
        costs = {}
        for index, area in enumerate(self.menu.areas):
            across, down = area.centerx - x, area.centery - y
            ahead, aside = across * way[0] + down * way[1], abs(across * way[1] - down * way[0])
            if ahead > aside / _SIDEWAYS_COST**2:
                costs[index] = ahead + _SIDEWAYS_COST * aside
        return min(costs, key=costs.__getitem__, default=self.menu.selected)
