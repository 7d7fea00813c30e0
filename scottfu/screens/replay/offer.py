"""The ways into the instant replay: a tab in play, a button when paused, and a hint afterward."""

from collections.abc import Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action
from scottfu.language import N_
from scottfu.screens.replay.viewer import ReplayViewer
from scottfu.screens.stack import Scene, Services
from scottfu.session.episodes import latest_episode
from scottfu.session.session import Session
from scottfu.sim.events import Event, LifeLost, Reviewed
from scottfu.ui import plates
from scottfu.ui.easing import ease_out
from scottfu.ui.glyphs import GAP, action_glyph, draw_glyph
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import width_of, write
from scottfu.view.assets import SceneryFor
from scottfu.view.hud.review_card import REVIEW_TICKS

# Translators: A noun: the last fight, watched again.
_WORD = N_("REPLAY")
_STYLE = Style(20, PAPER, ink=3)
_ARRIVES_AT, _SLIDE_TICKS = 20, 12
_HEIGHT, _PADDING, _MARGIN = 50, 18, 16


class ReplayOffer:
    """Offers a session's latest episode, whenever it has one."""

    def __init__(self, services: Services, session: Session, sceneries: SceneryFor) -> None:
        self._services, self._session, self._sceneries = services, session, sceneries
        self._age = REVIEW_TICKS

    @property
    def stands(self) -> bool:
        return latest_episode(self._session) is not None

    @property
    def is_shown(self) -> bool:
        return self._age < REVIEW_TICKS

    def accept(self) -> None:
        if episode := latest_episode(self._session):
            self._age = REVIEW_TICKS
            viewer = ReplayViewer(self._services, self._session, episode, self._sceneries)
            self._services.stack.push(viewer)

    def buttons(self) -> list[MenuButton]:
        return [MenuButton(_WORD, self.accept)] if self.stands else []

    def add_to(self, scene: Scene) -> Scene:
        """Gives a screen that follows play a hint for it."""
        if self.stands:
            scene.shortcuts[Hint(Action.REPLAY, N_("Replay"))] = self.accept
        return scene

    def update(self, events: Sequence[Event]) -> None:
        """Call on each step of play. The tab comes and goes with the code review."""
        self._age += 1
        if any(isinstance(each, Reviewed | LifeLost) for each in events) and self.stands:
            self._age = 0

    def draw(self, canvas: Canvas, top: int) -> None:
        controls = self._services.controls
        if (
            self.is_shown
            and not controls.touching
            and (key := action_glyph(controls, Action.REPLAY))
        ):
            shown = ease_out(min(self._age - _ARRIVES_AT, REVIEW_TICKS - self._age) / _SLIDE_TICKS)
            width = key.width + GAP + width_of(_WORD, _STYLE) + 2 * _PADDING
            tab = Rect(WIDTH - round((width + _MARGIN) * shown), top, width, _HEIGHT)
            plates.draw_plate(canvas, tab, plates.DARK)
            x = draw_glyph(canvas, key, tab.left + _PADDING, tab.centery)
            write(canvas, _WORD, _STYLE, (x, tab.centery))
