"""Play from inside the editor. Nothing is scored, and any way out leads straight back."""

from scottfu.input.actions import Action, Input, Press
from scottfu.screens.play.announcer import Ceremony
from scottfu.screens.play.play import Hooks, Play
from scottfu.screens.stack import Services
from scottfu.session.session import Session
from scottfu.ui.hint_bar import Hint
from scottfu.view.world_view import SceneryFor

_BRISK = Ceremony(ready_ticks=20, victory_ticks=150)


class Rehearsal(Play):
    def __init__(self, services: Services, session: Session, sceneries: SceneryFor) -> None:
        back = services.stack.pop
        hooks = Hooks(pause=back, restart=lambda: None, finish=back)
        super().__init__(services, session, sceneries, hooks, ceremony=_BRISK)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and Action.PAUSE in event:
            self.leave()
        else:
            super().handle(event)

    def update(self) -> None:
        super().update()
        self.hints = (Hint(Action.PAUSE, "Back to the editor"),)
