"""The heads-up display along the top of the play screen."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheets import Sheet
from scottfu.view.hud.count import draw_count
from scottfu.view.hud.counters import HitCount, ScoreCounter
from scottfu.view.hud.kit import draw_deadline, draw_kit
from scottfu.view.hud.panels import EnemyCorner, FighterPanel
from scottfu.view.hud.progress_bar import LevelProgressBar
from scottfu.view.hud.readout import Deadline, Gauge, Held, Kit, Readout, Tally

__all__ = ["Deadline", "Gauge", "Held", "Hud", "Kit", "Readout", "Tally"]

_MEDALLION_X, _MEDALLION_Y = 76, 70
"""A medallion's centre, from the nearest top corner."""
_JOURNEY_Y = 54
_PARTNER_X = 866
_UNDER_PARTNER = 146
_COUNT_Y = 116
_DEADLINE_Y = 140
_HITS_PLACE = (30, 196)


class Hud:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._readout: Readout | None = None
        self._tick = 0
        self._hero: FighterPanel | None = None
        self._partner: FighterPanel | None = None
        self._enemy = EnemyCorner(self._sheet)
        self._score = ScoreCounter()
        self._hits = HitCount(self._sheet)
        self._journey = LevelProgressBar(self._sheet)

    def update(self, readout: Readout) -> None:
        """Call once a tick: every animation advances here, so that drawing changes nothing."""
        self._readout, self._tick = readout, self._tick + 1
        self._hero = self._updated(self._hero, readout.hero)
        self._partner = readout.partner and self._updated(self._partner, readout.partner[0])
        self._enemy.update(readout.enemy)
        self._score.update(readout.score)
        self._hits.update(readout.hits, readout.multiplier)
        self._journey.update(readout)

    def draw(self, canvas: Canvas) -> None:
        if self._hero is None or self._readout is None:
            return
        self._hero.draw(canvas, _MEDALLION_X, _MEDALLION_Y)
        draw_kit(canvas, self._readout.kit, _MEDALLION_X, _MEDALLION_Y, self._tick)
        draw_count(canvas, self._readout.wave, WIDTH // 2, _COUNT_Y, self._tick)
        lowered = _UNDER_PARTNER if self._partner else 0
        if deadline := self._readout.deadline:
            draw_deadline(canvas, deadline, WIDTH - 30, _DEADLINE_Y + lowered)
        score_x, score_y = self._hero.plate.marks["score"]
        self._score.draw(canvas, _MEDALLION_X + score_x, _MEDALLION_Y + score_y)
        self._hits.draw(canvas, *_HITS_PLACE)
        self._journey.draw(canvas, WIDTH // 2, _JOURNEY_Y)
        self._enemy.draw(canvas, WIDTH - _MEDALLION_X, _MEDALLION_Y + lowered)
        if self._partner and self._readout.partner:
            self._partner.draw(canvas, _PARTNER_X, _MEDALLION_Y)
            draw_kit(canvas, self._readout.partner[1], _PARTNER_X, _MEDALLION_Y, self._tick)

    def _updated(self, panel: FighterPanel | None, gauge: Gauge) -> FighterPanel:
        if panel is None or not panel.shows(gauge):
            panel = FighterPanel(self._sheet, "hero", gauge, gauge.health)
        panel.update(gauge)
        return panel
