"""The heads-up display along the top of the play screen."""

from collections.abc import Iterable, Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Vec
from scottfu.gfx.sheets import Sheet
from scottfu.ui.text import write
from scottfu.view.fighters.signs import PLAYER_TAGS
from scottfu.view.hud.bars import LevelProgressBar, draw_deadline
from scottfu.view.hud.counters import ComboCounter, ScoreCounter
from scottfu.view.hud.panels import EnemyPanelSlot, FighterPanel
from scottfu.view.hud.resources import draw_resources
from scottfu.view.hud.review_card import ReviewCard
from scottfu.view.hud.state import (
    FighterStatus,
    HitCount,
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
_HITS_X, _HITS_Y = 30, 196
_HITS_PITCH = 126
"""From one player's ribbon down to the next."""
_HITS_RIGHT, _HITS_REACH = 290, 96
"""A ribbon hides a body whose head is left of the first, and within the second of its line."""
_TAG_ABOVE_HITS = 44
_MULTIPLIER = Style(20, ink=2)
_MULTIPLIER_BEFORE_SCORE = 122
_BADGES = {True: "build_clean", False: "build_broken"}
_REVIEW_Y = 264
_REVIEW_UNDER_PARTNER = 54
_PANELS_FOOT = 166
_HIDDEN_ABOVE = 130
"""The panels hide the face of a hero whose head is higher than this."""
_MOST_FADED = 160
_FADING_A_TICK, _RETURNING_A_TICK = 20, 8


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
        self._ribbons: list[ComboCounter] = []
        self._review = ReviewCard(self._sheet)
        self._progress_bar = LevelProgressBar(self._sheet)
        self._faded = 0

    def update(self, state: HudState) -> None:
        """Call once a tick: every animation advances here, so that drawing changes nothing."""
        self._state, self._tick = state, self._tick + 1
        self._hero = self._updated(self._hero, state.hero)
        self._partner = state.partner and self._updated(self._partner, state.partner[0])
        self._enemy.update(state.enemy)
        self._score.update(state.score)
        self._update_ribbons(state.combos or (HitCount(state.hits, multiplier=state.multiplier),))
        self._review.update(state.review)
        self._progress_bar.update(state)

    def give_way_to(self, places: Iterable[Vec], heroes: Iterable[Vec]) -> None:
        """Call once a tick. A ribbon fades for any of the places, and the panels for a hero."""
        if not (self._state and self._state.combos):
            return
        hidden = any(y < _HIDDEN_ABOVE for _, y in heroes)
        change = _FADING_A_TICK if hidden else -_RETURNING_A_TICK
        self._faded = max(0, min(_MOST_FADED, self._faded + change))
        heights = [y for x, y in places if 0 < x < _HITS_RIGHT]
        for player, ribbon in enumerate(self._ribbons):
            line = _HITS_Y + player * _HITS_PITCH
            ribbon.fade(in_the_way=any(abs(y - line) < _HITS_REACH for y in heights))

    def draw(self, canvas: Canvas) -> None:
        if self._hero is None or self._state is None:
            return
        lowered = _UNDER_PARTNER if self._partner else 0
        # The panels are many pieces, so they fade by having the scene laid back over them.
        behind = canvas.snapshot((0, 0, WIDTH, _PANELS_FOOT)) if self._faded else None
        self._hero.draw(canvas, _MEDALLION_X, _MEDALLION_Y)
        draw_resources(canvas, self._state.resources, _MEDALLION_X, _MEDALLION_Y, self._tick)
        clean = self._state.clean
        badge = None if clean is None else self._sheet[_BADGES[clean]].still
        draw_wave_counter(canvas, self._state.wave, badge, WIDTH // 2, _COUNT_Y, self._tick)
        if deadline := self._state.deadline:
            draw_deadline(canvas, deadline, WIDTH - 30, _DEADLINE_Y + lowered)
        score_x, score_y = self._hero.plate.marks["score"]
        score_x, score_y = _MEDALLION_X + score_x, _MEDALLION_Y + score_y
        self._score.draw(canvas, score_x, score_y)
        if self._state.combos and self._state.multiplier > 1:
            place = (score_x - _MULTIPLIER_BEFORE_SCORE, score_y)
            self._sheet["multiplier_tag_small"].still.draw(canvas, *place)
            write(canvas, f"×{self._state.multiplier}", _MULTIPLIER, place, "center")
        self._progress_bar.draw(canvas, WIDTH // 2, _PROGRESS_BAR_Y)
        self._enemy.draw(canvas, WIDTH - _MEDALLION_X, _MEDALLION_Y + lowered)
        if self._partner and self._state.partner:
            self._partner.draw(canvas, _PARTNER_X, _MEDALLION_Y)
            draw_resources(canvas, self._state.partner[1], _PARTNER_X, _MEDALLION_Y, self._tick)
        if behind:
            canvas.draw(behind, alpha=self._faded)
        self._draw_ribbons(canvas)
        self._review.draw(canvas, _REVIEW_Y + (_REVIEW_UNDER_PARTNER if self._partner else 0))

    def _update_ribbons(self, counts: Sequence[HitCount]) -> None:
        if len(counts) != len(self._ribbons):
            self._ribbons = [ComboCounter(self._sheet) for _ in counts]
        for ribbon, count in zip(self._ribbons, counts, strict=True):
            ribbon.update(count)

    def _draw_ribbons(self, canvas: Canvas) -> None:
        for player, ribbon in enumerate(self._ribbons):
            y = _HITS_Y + player * _HITS_PITCH
            ribbon.draw(canvas, _HITS_X, y)
            if ribbon.is_shown and len(self._ribbons) > 1:
                style = PLAYER_TAGS[player % len(PLAYER_TAGS)]
                write(canvas, f"{player + 1}P", style, (4, y - _TAG_ABOVE_HITS))

    def _updated(self, panel: FighterPanel | None, status: FighterStatus) -> FighterPanel:
        if panel is None or not panel.shows(status):
            panel = FighterPanel(self._sheet, "hero", status, status.health)
        panel.update(status)
        return panel
