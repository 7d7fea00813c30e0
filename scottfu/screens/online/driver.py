"""Feeds this computer's players to a room, in place of a session."""

from msgspec.structs import replace

from scottfu.data.progress import Loadout
from scottfu.input.actions import Action, Input, Interrupted, Press
from scottfu.language import N_
from scottfu.net.play.match import Match, Shown
from scottfu.net.protocol.messages import Part, RoomPhase
from scottfu.net.protocol.packets import Presence
from scottfu.screens.online.visit import Visit
from scottfu.screens.play.commands import take_command
from scottfu.screens.play.session_driver import SessionDriver
from scottfu.screens.stack import Services
from scottfu.sim.command import WAIT, Command
from scottfu.sim.events import Event
from scottfu.sim.world import World
from scottfu.storage.settings import AssistSettings
from scottfu.ui.hint_bar import Hint
from scottfu.view.assets import hero_sheets
from scottfu.view.repeats import LONGEST_ROLLBACK_TICKS


class OnlineDriver(SessionDriver):
    """Its world is the guessed one. There is no rewind, so that control says a phrase."""

    # Translators: a hint beside a key, which picks a set phrase to say to the other players.
    hints = (Hint(Action.REWIND, N_("Say")),)
    allows_slow_motion = False

    def __init__(self, services: Services, visit: Visit, match: Match) -> None:
        super().__init__(services, match.session)
        self._visit, self._room, self._match = visit, visit.room, match
        self._world = match.world
        self._seen = self._world.tick, self._world.progress.section
        self._events: list[Event] = []
        self._heroes_loaded: set[int] = set()
        self._picks_asked: dict[int, Loadout] = {}

    @property
    def world(self) -> World:
        return self._world

    @property
    def is_under_way(self) -> bool:
        return self._room.phase is not RoomPhase.LOADING

    @property
    def settings(self) -> AssistSettings:
        return replace(super().settings, rewind=False, speed=self._room.pace)

    def takes(self, event: Input) -> bool:
        if isinstance(event, Press) and Action.REWIND in event:
            self._visit.status.turn_phrase()
            return True
        # A lost pad pauses. A look at another window must not hold the others up.
        return isinstance(event, Interrupted) and not self._services.controls.focused

    def resume(self) -> None:
        super().resume()
        self._follow(self._room.watch())

    def wait(self) -> None:
        super().wait()
        self._look_after_the_party()
        self._room.presence = Presence.ASIDE
        self._follow(self._room.watch())

    def step(self) -> list[Event]:
        room, me = self._room, self._room.me
        self._look_after_the_party()
        room.presence = Presence.PLAYING
        shown = room.step(self._command_for, helped=self.settings.hold_to_repeat)
        self._follow(shown)
        if room.phase is not RoomPhase.PLAYING or not (me and me.part is Part.PLAYING):
            self.forget_presses()
        elif not self._match.has_ended:
            self._visit.status.note_step(stalled=not shown.stepped)
        events, self._events = self._events, []
        return events

    def _command_for(self, seat: int) -> Command:
        player = self._services.controls.seats.player_at(seat)
        return WAIT if player is None else take_command(self._services, player)

    def _follow(self, shown: Shown) -> None:
        (tick, section), world = self._seen, self._world
        self._seen = world.tick, world.progress.section
        # One who is not yet playing skips a tick or two at a time, which need not be a cut.
        is_near = abs(world.tick - tick) <= LONGEST_ROLLBACK_TICKS and section == self._seen[1]
        if self.view and shown.reloaded:
            self.view.correct()
            if shown.jumped and not is_near:
                self._events.clear()
                self.view.jump()
        self._events += shown.events

    def _look_after_the_party(self) -> None:
        room = self._room
        for player, hero in self.picks.items():
            if self._picks_asked.get(player) is not hero:
                self._visit.own_seats.want(player, hero)
        self._picks_asked = dict(self.picks)
        for member in room.members:
            if not self._heroes_loaded.issuperset(member.picks.values()):
                self._heroes_loaded.update(member.picks.values())
                for hero in member.heroes.values():
                    self._services.sheet_cache.load_ahead(
                        hero_sheets(self._world.stage.rules, hero)
                    )
