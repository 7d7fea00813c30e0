"""The screen flow of a game that is played in a room: `GameFlow`, with a vote for each way on."""

from functools import partial
from typing import NamedTuple

from scottfu.app.game_flow import GameFlow, Step
from scottfu.app.run_flow import RunFlow
from scottfu.app.rush_flow import RushFlow
from scottfu.app.survival_flow import SurvivalFlow
from scottfu.language import N_, NP_
from scottfu.net.play.match import Match
from scottfu.net.protocol.messages import Part, RoomPhase
from scottfu.screens.help.help import Help
from scottfu.screens.online.driver import OnlineDriver
from scottfu.screens.online.lobby import PhraseSelect
from scottfu.screens.online.visit import Visit
from scottfu.screens.online.vote import VoteBoard
from scottfu.screens.options.options import Options
from scottfu.screens.play.pause import Pause
from scottfu.screens.play.session_driver import SessionDriver
from scottfu.screens.stack import Services
from scottfu.session.boss_rush import BossRush
from scottfu.session.decisions import Decision, WayOn
from scottfu.session.modes import Campaign, Survival
from scottfu.session.session import Session, Status
from scottfu.ui.menu import MenuButton


class RoomExits(NamedTuple):
    """The ways from a game to what lies around it."""

    look_at_the_room: Step
    lobby: Step
    """For the host, it ends the game. Once the room has gone, it leads to the title."""
    ask_to_leave: Step


class SharedGameFlow(GameFlow):
    """The room owns the session. These screens follow its decisions, whoever asked for them."""

    def __init__(
        self, services: Services, visit: Visit, match: Match, exits: RoomExits, local: GameFlow
    ) -> None:
        super().__init__(services, exits.lobby, exits.lobby, None)
        self.session, self.sceneries = match.session, local.sceneries
        self._visit, self._room, self._match, self._exits = visit, visit.room, match, exits
        self._is_host = visit.door is not None
        self._run: RunFlow | None = None
        if isinstance(self.session.mode, Survival):
            self._run = SurvivalFlow(services, self)
        elif isinstance(self.session.mode, BossRush):
            self._run = RushFlow(services, self, exits.lobby)

    @property
    def players(self) -> list[int]:
        members = (each for each in self._room.members if each.part is not Part.AWAY and each.ready)
        return sorted(seat for each in members for seat in each.picks)

    @property
    def is_a_run(self) -> bool:
        return self._run is not None

    def open(self) -> None:
        """From the opening comic or card, unless the others are already playing."""
        session, start = self.session, self.session.mode.start
        session.replayable = True
        is_new = not (session.ticks or start.ticks or start.score)
        if not is_new or self._room.phase not in (RoomPhase.LOBBY, RoomPhase.LOADING):
            self.follow()
        elif self._run:
            self._run.introduce(session, self._ask_to_go)
        elif isinstance(session.mode, Campaign):
            self.show_opening(session.mode, self.follow)
        else:
            self.follow()

    def follow(self) -> None:
        """Opens the screen for wherever the session now is."""
        if self._run:
            self._run.take_up(self.session)
        elif self.session.status is Status.OVER:
            self._show_results(self.session)
        else:
            self._show_play(self.session)

    def driver_for(self, session: Session) -> SessionDriver:
        return OnlineDriver(self._services, self._visit, self._match)

    def decide(self, session: Session, decision: Decision, then: Step) -> None:
        """`follow` comes in place of `then`, since the decision may be another."""
        if self._room.match is not self._match or self._room.parting:
            self._exits.lobby()
            return
        self._room.requests.vote(decision)
        services, say = self._services, partial(PhraseSelect, self._services, self._visit)
        buttons = [
            MenuButton(N_("SAY"), lambda: self._stack.push(say(), wipe=False)),
            # Translators: a button, which shows who is in the online room.
            MenuButton(N_("ROOM"), self._exits.look_at_the_room),
        ]
        # The map and the versus card go on by themselves, and would only vote again.
        if decision == Decision(WayOn.ADVANCE):
            buttons.append(MenuButton(NP_("an online room", "LEAVE"), self._ask_to_go))
        else:
            buttons.append(MenuButton(NP_("a vote", "CHANGE"), self._take_vote_back))
        self._stack.push(VoteBoard(services, self._visit, buttons), wipe=False)

    def pause(self, session: Session, restart: Step, leave: MenuButton) -> None:
        services = self._services
        buttons = [
            MenuButton(N_("RESUME"), self._stack.pop),
            *self.replay_offer(session).buttons(),
            MenuButton(N_("ROOM"), self._exits.look_at_the_room),
            MenuButton(N_("OPTIONS"), lambda: self._stack.push(Options(services))),
            MenuButton(N_("HELP"), lambda: self._stack.push(Help(services))),
        ]
        if self._is_host:
            buttons += [MenuButton(N_("RESTART"), restart), leave]
        else:
            buttons.append(MenuButton(NP_("an online room", "LEAVE"), self._exits.ask_to_leave))
        self._stack.push(Pause(services, session.world, session.mode.caption, buttons), wipe=False)

    def ask_to_start_again(self, again: Step) -> None:
        if self._may_restart():
            super().ask_to_start_again(again)

    def ask_to_end(self, what_follows: str, end: Step) -> None:
        if self._is_host:
            super().ask_to_end(what_follows, end)
        else:
            self._exits.ask_to_leave()

    def _pause(self, session: Session) -> None:
        # Translators: a button. The lobby is where online players wait between games.
        leave = MenuButton(N_("TO THE LOBBY"), self._ask_to_go)
        self.pause(session, partial(self._ask_to_restart, session), leave)

    def _ask_to_restart(self, session: Session) -> None:
        if self._may_restart():
            super()._ask_to_restart(session)

    def _ways_on(self, again: MenuButton) -> tuple[list[MenuButton], Step]:
        lobby, leave = self._exits.lobby, self._exits.ask_to_leave
        if self._room.parting:
            return [MenuButton(N_("MAIN MENU"), lobby)], lobby
        if self._room.match is not self._match:
            return [
                MenuButton(N_("LOBBY"), lobby),
                MenuButton(NP_("an online room", "LEAVE"), leave),
            ], lobby
        if self._is_host:
            return [
                again,
                MenuButton(N_("LOBBY"), lobby),
                MenuButton(NP_("an online room", "LEAVE"), leave),
            ], lobby
        return [again, MenuButton(NP_("an online room", "LEAVE"), leave)], leave

    def _may_restart(self) -> bool:
        if not self._is_host:
            self._visit.status.tell(N_("Only the host can restart."), sound="menu_deny")
        return self._is_host

    def _ask_to_go(self) -> None:
        if not self._is_host:
            self._exits.ask_to_leave()
            return
        detail = (
            N_("The game ends for everybody.\nIts score is kept.")
            if self._run
            else N_("The game ends for everybody.\nEach of you keeps a save of it.")
        )
        self.ask(N_("BACK TO THE LOBBY?"), detail, MenuButton(N_("END GAME"), self._exits.lobby))

    def _take_vote_back(self) -> None:
        self._room.requests.vote(None)
        self._stack.pop()
