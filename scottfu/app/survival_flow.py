"""The screen flow of Survival: the choice of a run, waves, perks and results."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from scottfu.app.run_flow import RunFlow
from scottfu.data.progress import Cast
from scottfu.data.survival import survival_rules
from scottfu.gfx.canvas import Canvas
from scottfu.language import N_
from scottfu.screens.menus.hero_select import HeroSelect
from scottfu.screens.menus.survival import PerkSelect, RunResults, RunSelect
from scottfu.screens.play.announcer import IntroOutro
from scottfu.screens.play.play import Play, PlayCallbacks
from scottfu.screens.stack import Scene
from scottfu.session.modes import Mode, Survival, first_progress
from scottfu.session.session import Session
from scottfu.session.survival_run import Run
from scottfu.view.hud.perks import draw_perks

FIRST_WAVE = IntroOutro(ready_ticks=60, victory_ticks=100, cleared=N_("WAVE CLEAR!"))
LATER_WAVES = FIRST_WAVE._replace(ready_ticks=45, shows_controls=False)
_PERKS_RISE = 32


class WavePlay(Play):
    """The play screen for one wave, with the run's perks shown at the bottom."""

    perks: Sequence[str] = ()

    def draw_corner(self, canvas: Canvas, foot: int) -> int:
        if not self.perks:
            return foot
        middle = foot - _PERKS_RISE
        draw_perks(canvas, self.sheet_cache.sheet("perks"), self.perks, (16, middle))
        return middle - _PERKS_RISE


class SurvivalFlow(RunFlow):
    """Opens each screen of a Survival run in turn."""

    # Translators: under "END THIS RUN?".
    when_ended = N_("It stops here, and its score is kept.")

    def choose(self) -> None:
        def chosen(day: date | None) -> None:
            self._stack.push(HeroSelect(self._services, survival_rules(), partial(self.begin, day)))

        self._stack.push(RunSelect(self._services, date.today(), chosen))

    def begin(self, day: date | None = None, heroes: Cast = ()) -> None:
        start = first_progress(survival_rules(), heroes)
        self._play(self._game.open_session(Survival.begin(self._game.new_seed(), start, day)))

    def _play_screen(self, session: Session, callbacks: PlayCallbacks) -> Play:
        run, sceneries = _run_of(session.mode), self._game.sceneries.get
        intro_outro = LATER_WAVES if run.survived else FIRST_WAVE
        driver = self._game.driver_for(session)
        play = WavePlay(
            self._services, session, sceneries, callbacks, intro_outro=intro_outro, driver=driver
        )
        play.perks = run.perks
        return play

    def _between_fights(self, session: Session, end: Callable[[], None]) -> Scene:
        run, chosen = _run_of(session.next_mode), partial(self._go_on, session)
        return PerkSelect(self._services, run, session.world, chosen, end)

    def _results(self, session: Session, done: Callable[[], None]) -> Scene:
        return RunResults(self._services, _run_of(session.mode), session.world, done)


def _run_of(mode: Mode | None) -> Run:
    assert isinstance(mode, Survival)
    return mode.run
