"""Steps a world with the players' commands, and whatever assists they have turned on."""

from scottfu.desktop.actions import Action
from scottfu.scenes.stack import Services
from scottfu.sim.events import Event
from scottfu.sim.history import History
from scottfu.sim.world import World
from scottfu.storage.settings import AssistSettings

_REWOUND_A_TICK = 3


class Assistant:
    def __init__(self, services: Services, world: World, *, helped: bool) -> None:
        self.helped = helped
        """Whether any help has been had in play, which marks the score."""
        self.history = History(world)
        self._services = services
        self._world = world

    @property
    def settings(self) -> AssistSettings:
        return self._services.data.settings.value.assists

    @property
    def rewinding(self) -> bool:
        held = any(each.holds(Action.REWIND) for each in self._services.controls.commanders)
        return self.settings.rewind and held and not self._world.outcome

    def rewind(self) -> None:
        self.helped = self.helped or self.history.ticks > 0
        self.history.rewind(_REWOUND_A_TICK)
        for commander in self._services.controls.commanders:
            commander.forget_presses()

    def step(self) -> list[Event]:
        world, controls, settings = self._world, self._services.controls, self.settings
        commands = [
            commander.take(repeating=settings.hold_to_repeat)._replace(
                seated=number == 0 or bool(controls.seats.taken), immortal=settings.endless_lives
            )
            for number, commander in enumerate(controls.commanders[: len(world.players)])
        ]
        if not controls.seats.taken and len(world.heroes) > 1 and not world.hero.health:
            # The second hero cannot leave while the first is down, so whoever stayed plays him.
            commands[1] = commands[0]._replace(seated=False)
        if not world.outcome:
            helps = (settings.speed < 100, settings.endless_lives, settings.hold_to_repeat)
            self.helped = self.helped or any(helps)
        return self.history.step(*commands) if settings.rewind else world.step(*commands)
