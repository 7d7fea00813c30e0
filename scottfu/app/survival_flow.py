"""The screen flow of Survival: the choice of a run, waves, perks and results."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from scottfu.app.game_flow import GameFlow
from scottfu.data.progress import Cast
from scottfu.data.survival import survival_rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import HEIGHT
from scottfu.screens.menus.hero_select import HeroSelect
from scottfu.screens.menus.survival import PerkSelect, RunResults, RunSelect
from scottfu.screens.play.announcer import IntroOutro
from scottfu.screens.play.play import Play, PlayCallbacks
from scottfu.screens.stack import Services
from scottfu.session.modes import Mode, Survival, first_progress
from scottfu.session.session import Session
from scottfu.session.survival_run import Run
from scottfu.ui.menu import MenuButton
from scottfu.view.hud.perks import draw_perks

FIRST_WAVE = IntroOutro(ready_ticks=60, victory_ticks=100, cleared="WAVE CLEAR!")
LATER_WAVES = FIRST_WAVE._replace(ready_ticks=45, shows_controls=False)


class WavePlay(Play):
    """The play screen for one wave, with the run's perks shown at the bottom."""

    perks: Sequence[str] = ()

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        if self.perks:
            draw_perks(canvas, self.sheet_cache.sheet("perks"), self.perks, (16, HEIGHT - 32))


class SurvivalFlow:
    """Opens each screen of a Survival run in turn."""

    def __init__(self, services: Services, game: GameFlow) -> None:
        self._services, self._stack, self._game = services, services.stack, game

    def choose(self) -> None:
        def chosen(day: date | None) -> None:
            self._stack.push(HeroSelect(self._services, survival_rules(), partial(self.begin, day)))

        self._stack.push(RunSelect(self._services, date.today(), chosen))

    def begin(self, day: date | None = None, heroes: Cast = ()) -> None:
        start = first_progress(survival_rules(), heroes)
        self._play(self._game.open_session(Survival.begin(self._game.new_seed(), start, day)))

    def _again(self, session: Session) -> None:
        session.restart(self._game.new_seed(), self._game.players)
        self._play(session)

    def _play(self, session: Session) -> None:
        game, run = self._game, _run_of(session.mode)
        restart = partial(game.ask_to_start_again, partial(self._again, session))
        leave = MenuButton("END RUN", partial(self._ask_to_end, session))
        callbacks = PlayCallbacks(
            pause=partial(game.pause, session, restart, leave),
            restart=restart,
            finish=partial(self._after_wave, session),
        )
        intro_outro = LATER_WAVES if run.survived else FIRST_WAVE

        def show() -> None:
            play = WavePlay(
                self._services, session, game.sceneries.get, callbacks, intro_outro=intro_outro
            )
            play.perks = run.perks
            self._stack.push(play)

        game.load(session, show)

    def _after_wave(self, session: Session) -> None:
        def chosen(perk: str) -> None:
            session.advance(perk, self._game.players)
            self._play(session)

        if session.next_mode is None:
            self._end(session)
            return
        run, back = _run_of(session.next_mode), partial(self._ask_to_end, session)
        perks = PerkSelect(self._services, run, session.world, chosen, back)
        self._stack.show(self._game.replay_offer(session).add_to(perks))

    def _ask_to_end(self, session: Session) -> None:
        detail = "It stops here, and its score is kept."
        self._game.ask("END THIS RUN?", detail, MenuButton("END RUN", partial(self._end, session)))

    def _end(self, session: Session) -> None:
        session.leave()
        again = MenuButton("PLAY AGAIN", partial(self._again, session))
        then = partial(self._game.show_scores, session, again)
        results = RunResults(self._services, _run_of(session.mode), session.world, then)
        self._stack.show(self._game.replay_offer(session).add_to(results))


def _run_of(mode: Mode) -> Run:
    assert isinstance(mode, Survival)
    return mode.run
