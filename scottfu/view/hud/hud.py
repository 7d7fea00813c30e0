"""The heads-up display along the top of the play screen."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheets import Sheet
from scottfu.view.hud.bars import LevelProgressBar, draw_deadline
from scottfu.view.hud.counters import ComboCounter, ScoreCounter
from scottfu.view.hud.panels import EnemyPanelSlot, FighterPanel
from scottfu.view.hud.resources import draw_resources
from scottfu.view.hud.state import (
    FighterStatus,
    HudState,
)
from scottfu.view.hud.wave_counter import draw_wave_counter

_MEDALLION_X, _MEDALLION_Y = 76, 70
"""The centre of a portrait's round frame, from the nearest top corner."""
_PROGRESS_BAR_Y = 54
_PARTNER_X = 866
_UNDER_PARTNER = 146
_COUNT_Y = 116
_DEADLINE_Y = 140
_HITS_PLACE = (30, 196)


class Hud:
    """Lays out and animates the HUD's widgets. It knows only the `HudState` that it is given."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._state: HudState | None = None
        self._tick = 0
        self._hero: FighterPanel | None = None
        self._partner: FighterPanel | None = None
        self._enemy = EnemyPanelSlot(self._sheet)
        self._score = ScoreCounter()
        self._hits = ComboCounter(self._sheet)
        self._progress_bar = LevelProgressBar(self._sheet)

    def update(self, state: HudState) -> None:
        """Call once a tick: every animation advances here, so that drawing changes nothing."""
        self._state, self._tick = state, self._tick + 1
        self._hero = self._updated(self._hero, state.hero)
        self._partner = state.partner and self._updated(self._partner, state.partner[0])
        self._enemy.update(state.enemy)
        self._score.update(state.score)
        self._hits.update(state.hits, state.multiplier)
        self._progress_bar.update(state)

    def draw(self, canvas: Canvas) -> None:
        if self._hero is None or self._state is None:
            return
        self._hero.draw(canvas, _MEDALLION_X, _MEDALLION_Y)
        draw_resources(canvas, self._state.resources, _MEDALLION_X, _MEDALLION_Y, self._tick)
        draw_wave_counter(canvas, self._state.wave, WIDTH // 2, _COUNT_Y, self._tick)
        lowered = _UNDER_PARTNER if self._partner else 0
        if deadline := self._state.deadline:
            draw_deadline(canvas, deadline, WIDTH - 30, _DEADLINE_Y + lowered)
        score_x, score_y = self._hero.plate.marks["score"]
        self._score.draw(canvas, _MEDALLION_X + score_x, _MEDALLION_Y + score_y)
        self._hits.draw(canvas, *_HITS_PLACE)
        self._progress_bar.draw(canvas, WIDTH // 2, _PROGRESS_BAR_Y)
        self._enemy.draw(canvas, WIDTH - _MEDALLION_X, _MEDALLION_Y + lowered)
        if self._partner and self._state.partner:
            self._partner.draw(canvas, _PARTNER_X, _MEDALLION_Y)
            draw_resources(canvas, self._state.partner[1], _PARTNER_X, _MEDALLION_Y, self._tick)

    def _updated(self, panel: FighterPanel | None, status: FighterStatus) -> FighterPanel:
        if panel is None or not panel.shows(status):
            panel = FighterPanel(self._sheet, "hero", status, status.health)
        panel.update(status)
        return panel
