"""Feeds the local players' input to a session, with the assists that they have turned on."""

from collections.abc import Mapping, Sequence

from scottfu.data.progress import Loadout
from scottfu.input.actions import Action, Input, Press
from scottfu.screens.play.commands import take_command
from scottfu.screens.stack import Services
from scottfu.session.session import Session, Status
from scottfu.session.stand_ins import with_stand_ins
from scottfu.sim.command import Command
from scottfu.sim.events import Event
from scottfu.sim.world import World
from scottfu.storage.settings import AssistSettings
from scottfu.ui.hint_bar import Hint
from scottfu.view.world_view import WorldView

_REWOUND_A_TICK = 3


class SessionDriver:
    """Steps a session with one command for each seat, or rewinds it while rewind is held or on."""

    hints: Sequence[Hint] = ()
    """For controls of its own."""
    allows_slow_motion = True

    def __init__(self, services: Services, session: Session) -> None:
        self.picks: Mapping[int, Loadout] = {}
        """What each newcomer has chosen, by player."""
        self.view: WorldView | None = None
        """It is told when the world has been put back."""
        self._services = services
        self._session = session
        self._winds_back = False
        """With toggles: since a tap of rewind, nothing has been pressed."""

    @property
    def world(self) -> World:
        """The one to draw."""
        return self._session.world

    @property
    def is_under_way(self) -> bool:
        """Whether nobody else has to be ready for play to begin."""
        return True

    @property
    def settings(self) -> AssistSettings:
        return self._services.data.settings.value.assists

    @property
    def rewinding(self) -> bool:
        controls = self._services.controls
        if controls.toggles().holds:
            asked = self._winds_back
        else:
            asked = any(each.holds(Action.REWIND) for each in controls.command_builders)
        return self.settings.rewind and asked and self._session.status is Status.PLAYING

    def takes(self, event: Input) -> bool:
        """Returns whether it is not for the play screen."""
        if isinstance(event, Press) and not event.repeat:
            self._winds_back = Action.REWIND in event and not self._winds_back
        return False

    def rewind(self) -> None:
        self._session.rewind(_REWOUND_A_TICK)
        self._winds_back &= self._session.history.ticks > 0
        self.forget_presses()
        if self.view:
            self.view.jump()

    def forget_presses(self) -> None:
        for command_builder in self._services.controls.command_builders:
            command_builder.forget_presses()

    def resume(self) -> None:
        """Its screen has come to the top."""
        self._winds_back = False
        self.forget_presses()

    def wait(self) -> None:
        """In place of `step`, while the players get ready."""
        self.forget_presses()

    def step(self) -> list[Event]:
        session, settings = self._session, self.settings
        commands = self._commands()
        helps = (settings.speed < 100, settings.endless_lives, settings.hold_to_repeat)
        if any(helps) and session.status is Status.PLAYING:
            session.mark_helped()
        session.rewindable = settings.rewind
        return session.tick(*commands)

    def _commands(self) -> list[Command]:
        controls, world, settings = self._services.controls, self._session.world, self.settings
        seats, playing = controls.seats, controls.seats.playing
        commands = [Command(seated=False, immortal=settings.endless_lives)] * len(world.players)
        if len(commands) == 1:
            playing = [0]
        for seat, player in enumerate(world.players):
            own = seats.player_at(seat)
            if own is not None and (own in playing or (own in seats.taken and own in self.picks)):
                command = take_command(self._services, own)
                pick = None if player.seated else self.picks.get(own)
                commands[seat] = command._replace(immortal=settings.endless_lives, joins_as=pick)
        return with_stand_ins(world, commands, [seats.place_of(each) for each in playing])
