"""What the flows of Survival and boss rush share: a run of single fights, which is never saved."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from scottfu.app.game_flow import GameFlow
from scottfu.language import N_
from scottfu.screens.play.play import Play, PlayCallbacks
from scottfu.screens.stack import Scene, Services
from scottfu.session.decisions import Decision, WayOn
from scottfu.session.session import Session, Status
from scottfu.ui.menu import MenuButton


class RunFlow(ABC):
    """Plays, restarts and ends a run. A subclass makes its screens."""

    when_ended: str
    """Tells a player who asks to end the run what becomes of it."""

    def __init__(self, services: Services, game: GameFlow) -> None:
        self._services, self._stack, self._game = services, services.stack, game

    @abstractmethod
    def _play_screen(self, session: Session, callbacks: PlayCallbacks) -> Play: ...

    @abstractmethod
    def _between_fights(self, session: Session, end: Callable[[], None]) -> Scene:
        """It leads on to `_go_on`."""

    @abstractmethod
    def _results(self, session: Session, done: Callable[[], None]) -> Scene: ...

    def introduce(self, session: Session, back: Callable[[], None]) -> None:
        """Opens a run that has yet to be played."""
        self._play(session)

    def take_up(self, session: Session) -> None:
        """Opens a run whose course has been set from outside these screens."""
        if session.status is Status.OVER:
            self._show_results(session)
        else:
            self._play(session)

    def _play(self, session: Session) -> None:
        game = self._game
        restart = partial(game.ask_to_start_again, partial(self._again, session))
        leave = MenuButton(N_("END RUN"), partial(self._ask_to_end, session))
        callbacks = PlayCallbacks(
            pause=partial(game.pause, session, restart, leave),
            restart=restart,
            finish=partial(self._after_a_fight, session),
        )
        game.load(session, lambda: self._stack.push(self._play_screen(session, callbacks)))

    def _go_on(self, session: Session, choice: str | None = None) -> None:
        self._game.decide(session, Decision(WayOn.ADVANCE, choice), partial(self._play, session))

    def _again(self, session: Session) -> None:
        self._game.decide(session, Decision(WayOn.RESTART), partial(self._play, session))

    def _after_a_fight(self, session: Session) -> None:
        if session.next_mode:
            self._show(session, self._between_fights(session, partial(self._ask_to_end, session)))
        else:
            self._show_results(session)

    def _ask_to_end(self, session: Session) -> None:
        self._game.ask_to_end(self.when_ended, partial(self._end, session))

    def _end(self, session: Session) -> None:
        self._game.decide(session, Decision(WayOn.STOP), partial(self._show_results, session))

    def _show_results(self, session: Session) -> None:
        again = MenuButton(N_("PLAY AGAIN"), partial(self._again, session))
        self._show(session, self._results(session, partial(self._game.show_scores, session, again)))

    def _show(self, session: Session, scene: Scene) -> None:
        self._stack.show(self._game.replay_offer(session).add_to(scene))
