"""The screen flow of boss rush: heroes and difficulty, versus cards, bosses and results."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.app.game_flow import GameFlow
from scottfu.app.run_flow import RunFlow
from scottfu.data.boss_rush import rush_rules
from scottfu.data.progress import Cast
from scottfu.language import N_
from scottfu.screens.play.announcer import IntroOutro
from scottfu.screens.play.play import Play, PlayCallbacks
from scottfu.screens.rush.play import RushPlay
from scottfu.screens.rush.results import RushResults
from scottfu.screens.rush.versus import Versus
from scottfu.screens.stack import Scene, Services
from scottfu.session.boards import best_splits
from scottfu.session.boss_rush import BossRush
from scottfu.session.modes import Mode, first_progress
from scottfu.session.session import Session, Status

FIRST_BOSS = IntroOutro(ready_ticks=60, victory_ticks=130, cleared=N_("BOSS DOWN!"))
LATER_BOSSES = FIRST_BOSS._replace(ready_ticks=45, shows_controls=False)


class RushFlow(RunFlow):
    """Opens each screen of a boss rush in turn."""

    # Translators: under "END THIS RUN?".
    when_ended = N_("It stops here, and is ranked by the bosses beaten.")

    def __init__(self, services: Services, game: GameFlow, title: Callable[[], None]) -> None:
        super().__init__(services, game)
        self._title = title
        self._best: Sequence[int] = ()
        """The splits to beat, as they were when this run began."""

    def choose(self) -> None:
        self._game.choose_cast(
            rush_rules(), lambda heroes, difficulty: self.begin(difficulty, heroes)
        )

    def begin(self, difficulty: str, heroes: Cast = ()) -> None:
        start = first_progress(rush_rules(), heroes)
        session = self._game.open_session(BossRush.begin(self._game.new_seed(), start, difficulty))
        self.introduce(session, self._title)

    def introduce(self, session: Session, back: Callable[[], None]) -> None:
        self._note_best(session)
        self._stack.show(self._versus(session.mode, partial(self._play, session), back))

    def take_up(self, session: Session) -> None:
        if session.status is not Status.OVER:
            self._note_best(session)
        super().take_up(session)

    def _again(self, session: Session) -> None:
        self._note_best(session)
        super()._again(session)

    def _note_best(self, session: Session) -> None:
        self._best = best_splits(self._services.data, session.mode.stage.rules.difficulty)

    def _play_screen(self, session: Session, callbacks: PlayCallbacks) -> Play:
        intro_outro = LATER_BOSSES if _rush_of(session.mode).rung else FIRST_BOSS
        sceneries, driver = self._game.sceneries.get, self._game.driver_for(session)
        play = RushPlay(
            self._services, session, sceneries, callbacks, intro_outro=intro_outro, driver=driver
        )
        play.best = self._best
        return play

    def _between_fights(self, session: Session, end: Callable[[], None]) -> Scene:
        return self._versus(session.next_mode, partial(self._go_on, session), end)

    def _results(self, session: Session, done: Callable[[], None]) -> Scene:
        return RushResults(self._services, _rush_of(session.mode), session.world, self._best, done)

    def _versus(
        self, mode: Mode | None, fight: Callable[[], None], back: Callable[[], None]
    ) -> Scene:
        rush = _rush_of(mode).seating(self._game.players)
        self._game.load_ahead(rush)
        return Versus(self._services, rush, self._best, fight, back)


def _rush_of(mode: Mode | None) -> BossRush:
    assert isinstance(mode, BossRush)
    return mode
