"""Play from inside the editor. Nothing is scored, and any way out leads straight back."""

from scottfu.desktop.actions import Action, Input, Press
from scottfu.scenes.assistant import Assistant
from scottfu.scenes.herald import Ceremony
from scottfu.scenes.play import Hooks, Play
from scottfu.scenes.stack import Services
from scottfu.sim.world import World
from scottfu.ui.hint_bar import Hint
from scottfu.view.world_view import SceneryFor

_BRISK = Ceremony(ready_ticks=20, victory_ticks=150)


class Rehearsal(Play):
    def __init__(self, services: Services, world: World, sceneries: SceneryFor) -> None:
        back = services.stack.pop
        hooks = Hooks(pause=back, restart=lambda: None, abandon=lambda: None, finish=lambda: back)
        assistant = Assistant(services, world, helped=True)
        super().__init__(services, world, assistant, sceneries, hooks, ceremony=_BRISK)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and Action.PAUSE in event:
            self.leave()
        else:
            super().handle(event)

    def update(self) -> None:
        super().update()
        self.hints = (Hint(Action.PAUSE, "Back to the editor"),)
