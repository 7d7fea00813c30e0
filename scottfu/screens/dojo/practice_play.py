"""Free practice."""

from collections.abc import Callable

from scottfu.gfx.canvas import Canvas
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, _, from_data
from scottfu.screens.dojo.mat import Mat
from scottfu.screens.replay.offer import ReplayOffer
from scottfu.screens.stack import Services
from scottfu.session.dojo.frame_data import FrameData
from scottfu.session.dojo.sparring import Sparring
from scottfu.session.session import Session
from scottfu.ui.hint_bar import Hint
from scottfu.view.assets import SceneryFor
from scottfu.view.dojo.frame_panel import draw_frame_data

_AGAIN_AFTER_TICKS = 70
_RESETS_WITH = {each: Hint(each, N_("Reset")) for each in (Action.RESTART, Action.REWIND)}
_MENU = Hint(Action.PAUSE, N_("Menu"))


class PracticePlay(Mat):
    """A bout that is won or lost starts again by itself."""

    def __init__(
        self,
        services: Services,
        session: Session,
        sceneries: SceneryFor,
        sparring: Sparring,
        pause: Callable[[], None],
    ) -> None:
        super().__init__(services, session, sceneries, pause)
        self.sparring = sparring
        self.frame_data = FrameData(self.world)
        session.replayable = True
        self.replay_offer = ReplayOffer(services, session, sceneries)
        self._over_for = 0
        self._choose_hints()

    @property
    def pace(self) -> int:
        return min(super().pace, self.sparring.speed)

    def update(self) -> None:
        super().update()
        self._choose_hints()

    def _choose_hints(self) -> None:
        """Reset is where a lesson has it, but a pad has no button for that."""
        controls = self.services.controls
        has_one = not controls.touching and controls.for_action(Action.RESTART)
        self.hints = _RESETS_WITH[Action.RESTART if has_one else Action.REWIND], _MENU

    def handle(self, event: Input) -> None:
        if asks(event, Action.REWIND):
            self.reset()
        elif asks(event, Action.REPLAY):
            self.replay_offer.accept()
        else:
            super().handle(event)

    def step(self) -> None:
        self.play(self.players_command())
        self._over_for = self._over_for + 1 if self.world.outcome else 0
        if self._over_for > _AGAIN_AFTER_TICKS:
            self.reset()
        elif self.sparring.frames and not self.world.outcome:
            self.frame_data.see()

    def draw(self, canvas: Canvas, blend: float) -> None:
        sparring = self.sparring
        self.draw_world(canvas, blend, boxes=sparring.boxes)
        if self.world.freeze:
            return
        opponent = self.world.stage.rules.fighters[sparring.kind].looks[0].name
        self.draw_title(canvas, _("PRACTICE"), from_data(opponent))
        if sparring.inputs:
            self.inputs.draw(canvas)
        if sparring.frames:
            draw_frame_data(canvas, self.frame_data, sparring.hero.hero)
