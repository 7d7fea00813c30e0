"""The expert bot, playing through the real scene stack with no clock."""

from collections.abc import Callable, Iterator
from itertools import count

from scottfu.app.app import App
from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.input.actions import Action, Press
from scottfu.input.command_builder import CommandBuilder
from scottfu.screens.play.play import Play
from scottfu.screens.stack import Stack
from scottfu.sim.command import Command

TICKS_A_FRAME = 3
"""No drawing is shown for fewer, so the caches fill as they would at 60 frames a second."""
_TICKS_A_PRESS = 30


class _BotsHands(CommandBuilder):
    def __init__(self, stack: Stack) -> None:
        super().__init__()
        self._stack = stack
        self._bot = make_bot("expert", 1)

    def take(self, *, repeating: bool = False) -> Command:
        scene = self._stack.top
        assert isinstance(scene, Play)
        if not scene.world.tick:
            self._bot = make_bot("expert", 1)
        return self._bot.command(look(scene.world))


def fly(app: App, paint: Callable[[App], None] = lambda app: app.paint(0)) -> Iterator[None]:
    """Yields after each tick. Outside play it takes whatever is offered first."""
    controls, stack = app.services.controls, app.stack
    controls.command_builders[0] = _BotsHands(stack)
    for tick in count(1):
        if not stack.top.playing and tick % _TICKS_A_PRESS == 0:
            stack.handle(Press(frozenset({Action.CONFIRM})))
        # As for a slow reader, behind whose comic the next stage's sheets all load.
        while app.load_step():
            pass
        app.tick()
        if tick % TICKS_A_FRAME == 0:
            paint(app)
            app.services.audio.decode_ahead()
        yield
