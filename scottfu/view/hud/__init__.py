"""The heads-up display along the top of the play screen."""

import pygame

from scottfu.ui.sheets import load_sheet
from scottfu.view.hud.counters import HitCount, Score
from scottfu.view.hud.journey import Journey
from scottfu.view.hud.panels import EnemyCorner, Panel
from scottfu.view.hud.readout import Gauge, Readout

__all__ = ["Gauge", "Hud", "Readout"]

_MEDALLION_X, _MEDALLION_Y = 76, 70
"""A medallion's centre, from the nearest top corner."""
_JOURNEY_Y = 54
_HITS_PLACE = (30, 182)


class Hud:
    def __init__(self) -> None:
        self._sheet = load_sheet("hud")
        self._hero: Panel | None = None
        self._enemy = EnemyCorner(self._sheet)
        self._score = Score()
        self._hits = HitCount(self._sheet)
        self._journey = Journey(self._sheet)

    def update(self, readout: Readout) -> None:
        """Call once a tick: every animation advances here, so that drawing changes nothing."""
        if self._hero is None or not self._hero.shows(readout.hero):
            self._hero = Panel(self._sheet, "hero", readout.hero, readout.hero.health)
        self._hero.update(readout.hero)
        self._enemy.update(readout.enemy)
        self._score.update(readout.score)
        self._hits.update(readout.hits, readout.multiplier)
        self._journey.update(readout)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._hero is None:
            return
        self._hero.draw(canvas, _MEDALLION_X, _MEDALLION_Y)
        score_x, score_y = self._hero.plate.marks["score"]
        self._score.draw(canvas, _MEDALLION_X + score_x, _MEDALLION_Y + score_y)
        self._hits.draw(canvas, *_HITS_PLACE)
        self._journey.draw(canvas, canvas.get_width() // 2, _JOURNEY_Y)
        self._enemy.draw(canvas, canvas.get_width() - _MEDALLION_X, _MEDALLION_Y)
