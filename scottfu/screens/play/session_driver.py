"""Feeds the local players' input to a session, with the assists that they have turned on."""

from scottfu.input.actions import Action
from scottfu.screens.stack import Services
from scottfu.session.session import Session, Status
from scottfu.sim.command import WAIT
from scottfu.sim.events import Event
from scottfu.storage.settings import AssistSettings

_REWOUND_A_TICK = 3


class SessionDriver:
    """Steps a session with one command for each seat, or rewinds it while rewind is held."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services = services
        self._session = session

    @property
    def settings(self) -> AssistSettings:
        return self._services.data.settings.value.assists

    @property
    def rewinding(self) -> bool:
        held = any(each.holds(Action.REWIND) for each in self._services.controls.command_builders)
        return self.settings.rewind and held and self._session.status is Status.PLAYING

    def rewind(self) -> None:
        self._session.rewind(_REWOUND_A_TICK)
        for command_builder in self._services.controls.command_builders:
            command_builder.forget_presses()

    def step(self) -> list[Event]:
        session, controls, settings = self._session, self._services.controls, self.settings
        world = session.world
        builders = controls.command_builders[: len(world.players)]
        commands = [each.take(repeating=settings.hold_to_repeat) for each in builders]
        commands += [WAIT] * (len(world.players) - len(builders))
        commands = [
            command._replace(seated=number < len(builders), immortal=settings.endless_lives)
            for number, command in enumerate(commands)
        ]
        if not controls.seats.taken and len(world.heroes) > 1 and not world.hero.health:
            # The second hero cannot leave while the first is down, so whoever stayed plays him.
            commands[1] = commands[0]._replace(seated=False)
        helps = (settings.speed < 100, settings.endless_lives, settings.hold_to_repeat)
        if any(helps) and session.status is Status.PLAYING:
            session.mark_helped()
        session.rewindable = settings.rewind
        return session.tick(*commands)
