"""Play itself: "Ready?", the fight, and the last few seconds after it."""

from collections.abc import Callable

import pygame

from scottfu.desktop.actions import Action, Input, Interrupted, asks
from scottfu.scenes.records import record_unfinished
from scottfu.scenes.stack import Scene, Services
from scottfu.sim.state import Outcome
from scottfu.sim.world import World
from scottfu.ui import plates
from scottfu.ui.banner import Banner
from scottfu.ui.prompts import Hint
from scottfu.view.scenery import Scenery
from scottfu.view.world_view import WorldView

READY_TICKS = 90
AFTERMATH_TICKS = {Outcome.VICTORY: 270, Outcome.DEFEAT: 170}

_FIGHT_BANNER_TICKS = 44
_CONTROLS_SHOWN_TICKS = 8 * 60
_SKIPPABLE_AFTER_TICKS = 100
"""Longer than anyone goes on hammering the attack keys once the fight is over."""
_CONTROLS = (
    Hint(Action.LEFT, ""),
    Hint(Action.RIGHT, "Walk"),
    Hint(Action.PUNCH, "Punch"),
    Hint(Action.KICK, "Kick"),
    Hint(Action.PAUSE, "Pause"),
)


class Play(Scene):
    playing = True

    def __init__(
        self,
        services: Services,
        world: World,
        scenery: Scenery,
        *,
        pause: Callable[[], None],
        restart: Callable[[], None],
        finish: Callable[[], Callable[[], None]],
    ) -> None:
        """`finish` is called as soon as there is an outcome, and returns the way to the results."""
        super().__init__(services)
        self.world = world
        self.hints = _CONTROLS
        self._view = WorldView(world, scenery, self.library, self.audio, services.controls.rumble)
        self._commander = services.controls.commander
        self._pause, self._restart, self._finish = pause, restart, finish
        self._show_results: Callable[[], None] | None = None
        self._ended_at = 0
        self._banner = Banner("READY?", READY_TICKS, plates.DARK, world.stage.level.name)
        self.audio.play("ready")

    def resume(self) -> None:
        self._commander.forget_presses()
        self.audio.ducked = False
        self.audio.music(self.world.stage.level.scenery if self.world.tick else None)

    def close(self) -> None:
        if self.world.tick and not self.world.outcome:
            record_unfinished(self.services.data, self.world)

    def handle(self, event: Input) -> None:
        if self._show_results:
            if asks(event, Action.CONFIRM) and self.age - self._ended_at > _SKIPPABLE_AFTER_TICKS:
                self._show_results()
        elif asks(event, Action.PAUSE) or isinstance(event, Interrupted):
            self._pause()
        elif asks(event, Action.RESTART):
            self._restart()

    def update(self) -> None:
        self._banner.update()
        command = self._commander.take()
        self._view.update(self.world.step(command) if self.age > READY_TICKS else ())
        if self.age == READY_TICKS:
            self._banner = Banner("FIGHT!", _FIGHT_BANNER_TICKS, plates.HOT)
            self.audio.play("fight")
            self.audio.music(self.world.stage.level.scenery)
        if self.age == _CONTROLS_SHOWN_TICKS:
            self.hints = ()
        if self.world.outcome:
            self._aftermath(self.world.outcome)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self._view.draw(canvas, blend, inspecting=self.services.inspecting)
        self._banner.draw(canvas, blend)

    def _aftermath(self, outcome: Outcome) -> None:
        if self._show_results is None:
            self._show_results, self._ended_at, self.hints = self._finish(), self.age, ()
            won = outcome is Outcome.VICTORY
            text, finish = ("VICTORY!", plates.HOT) if won else ("K.O.", plates.DARK)
            self._banner = Banner(text, AFTERMATH_TICKS[outcome], finish)
            self.audio.music(outcome, loop=False)
        elif self.age - self._ended_at >= AFTERMATH_TICKS[outcome]:
            self._show_results()
