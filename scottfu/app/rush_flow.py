"""The screen flow of boss rush: heroes and difficulty, versus cards, bosses and results."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.app.game_flow import GameFlow
from scottfu.data.boss_rush import rush_rules
from scottfu.data.progress import Cast
from scottfu.data.tuning import NORMAL
from scottfu.screens.menus.difficulty import DifficultySelect
from scottfu.screens.menus.hero_select import HeroSelect
from scottfu.screens.play.announcer import IntroOutro
from scottfu.screens.play.play import PlayCallbacks
from scottfu.screens.rush.play import RushPlay
from scottfu.screens.rush.results import RushResults
from scottfu.screens.rush.versus import Versus
from scottfu.screens.stack import Services
from scottfu.session.boards import best_splits
from scottfu.session.boss_rush import BossRush
from scottfu.session.modes import Mode, first_progress
from scottfu.session.session import Session
from scottfu.ui.menu import MenuButton

FIRST_BOSS = IntroOutro(ready_ticks=60, victory_ticks=130, cleared="BOSS DOWN!")
LATER_BOSSES = FIRST_BOSS._replace(ready_ticks=45, shows_controls=False)


class RushFlow:
    """Opens each screen of a boss rush in turn."""

    def __init__(self, services: Services, game: GameFlow, title: Callable[[], None]) -> None:
        self._services, self._stack = services, services.stack
        self._game, self._title = game, title
        self._best: Sequence[int] = ()
        """The splits to beat, as they were when this run began."""

    def choose(self) -> None:
        def chosen(heroes: Cast) -> None:
            then = partial(self.begin, heroes=heroes)
            self._stack.push(DifficultySelect(self._services, rush_rules(), then, NORMAL))

        self._stack.push(HeroSelect(self._services, rush_rules(), chosen))

    def begin(self, difficulty: str, heroes: Cast = ()) -> None:
        start = first_progress(rush_rules(), heroes)
        session = self._game.open_session(BossRush.begin(self._game.new_seed(), start, difficulty))
        self._best = best_splits(self._services.data, difficulty)
        self._announce(session.mode, partial(self._play, session), self._title)

    def _again(self, session: Session) -> None:
        session.restart(self._game.new_seed(), self._game.players)
        self._best = best_splits(self._services.data, session.mode.stage.rules.difficulty)
        self._play(session)

    def _announce(self, mode: Mode, fight: Callable[[], None], back: Callable[[], None]) -> None:
        rush = _rush_of(mode.seating(self._game.players))
        self._game.load_ahead(rush)
        self._stack.show(Versus(self._services, rush, self._best, fight, back))

    def _play(self, session: Session) -> None:
        game = self._game
        restart = partial(game.ask_to_start_again, partial(self._again, session))
        leave = MenuButton("END RUN", partial(self._ask_to_end, session))
        callbacks = PlayCallbacks(
            pause=partial(game.pause, session, restart, leave),
            restart=restart,
            finish=partial(self._after_boss, session),
        )
        intro_outro = LATER_BOSSES if _rush_of(session.mode).rung else FIRST_BOSS

        def show() -> None:
            play = RushPlay(
                self._services, session, game.sceneries.get, callbacks, intro_outro=intro_outro
            )
            play.best = self._best
            self._stack.push(play)

        game.load(session, show)

    def _after_boss(self, session: Session) -> None:
        def fight() -> None:
            session.advance(players=self._game.players)
            self._play(session)

        if session.next_mode:
            self._announce(session.next_mode, fight, partial(self._ask_to_end, session))
            self._game.replay_offer(session).add_to(self._stack.top)
        else:
            self._end(session)

    def _ask_to_end(self, session: Session) -> None:
        detail = "It stops here, and is ranked by the bosses beaten."
        self._game.ask("END THIS RUN?", detail, MenuButton("END RUN", partial(self._end, session)))

    def _end(self, session: Session) -> None:
        session.leave()
        again = MenuButton("PLAY AGAIN", partial(self._again, session))
        then = partial(self._game.show_scores, session, again)
        rush = _rush_of(session.mode)
        results = RushResults(self._services, rush, session.world, self._best, then)
        self._stack.show(self._game.replay_offer(session).add_to(results))


def _rush_of(mode: Mode) -> BossRush:
    assert isinstance(mode, BossRush)
    return mode
