"""Test play: running the open level from the editor, by hand or with the bot."""

from collections.abc import Callable

from scottfu.data.reader.problems import Place
from scottfu.editor.model.test_play import Setup, session_from
from scottfu.editor.model.trial import Report, Trial
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui.painter import LevelPainter
from scottfu.input.actions import Action, Input, Press
from scottfu.language import N_, joined
from scottfu.screens.loading import load_world
from scottfu.screens.play.announcer import IntroOutro
from scottfu.screens.play.play import Play, PlayCallbacks
from scottfu.screens.stack import Services
from scottfu.session.session import Session
from scottfu.ui.hint_bar import Hint
from scottfu.view.assets import SceneryFor

_SHORT_INTRO = IntroOutro(ready_ticks=20, victory_ticks=150)


class Rehearsal(Play):
    """The play scene in a test play. Nothing is scored, and every way out returns to the editor."""

    def __init__(self, services: Services, session: Session, sceneries: SceneryFor) -> None:
        back = services.stack.pop
        callbacks = PlayCallbacks(pause=back, restart=lambda: None, finish=back)
        super().__init__(services, session, sceneries, callbacks, intro_outro=_SHORT_INTRO)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and Action.PAUSE in event:
            self.leave()
        else:
            super().handle(event)

    def update(self) -> None:
        super().update()
        self.hints = (Hint(Action.PAUSE, N_("Back to the editor")),)


class TestPlay:
    """Starts a test play if the level is playable, and runs the bot behind the editor."""

    def __init__(
        self,
        services: Services,
        bench: Workbench,
        painter: LevelPainter,
        new_seed: Callable[[], int],
        go_to: Callable[[Place], None],
    ) -> None:
        self._services, self._bench, self._painter = services, bench, painter
        self._new_seed, self._go_to = new_seed, go_to
        self.setup = Setup.usual(bench.rules)
        self.trial: Trial | None = None
        """The bot's latest, which may still be going on."""
        self._tried = bench.level
        self.running = self.plot_is_open = False
        self._is_due = False
        """The bot has been asked for, and waits for the list of mistakes and for a quiet frame."""

    @property
    def is_setting_up(self) -> bool:
        """Whether the next `step` is a long one."""
        return self._is_due or bool(self.trial and self.trial.is_setting_up)

    @property
    def report(self) -> Report | None:
        """The game that the bot is playing, or the one that came of its tries."""
        return (self.trial.result or self.trial.game) if self.trial else None

    @property
    def is_out_of_date(self) -> bool:
        """Whether the level, the hero or the difficulty is not what the bot played."""
        if (trial := self.trial) is None:
            return False
        played = Setup(trial.hero, trial.stage.rules.difficulty)
        return played != self.setup or self._tried != self._bench.level

    def play_from(self, x: int) -> None:
        if self._is_playable():
            bench, seed = self._bench, self._new_seed()
            session = session_from(bench.layout, x, seed, self.setup, bench.draft.stage_of)
            services, sceneries = self._services, self._painter.sceneries

            def show() -> None:
                services.stack.push(Rehearsal(services, session, sceneries.get))

            load_world(services, session.world, sceneries, show)

    def run_bot(self) -> None:
        self.running = self._is_due = True

    def stop_bot(self) -> None:
        self.running = self._is_due = False

    def toggle_plot(self) -> None:
        self.plot_is_open = not self.plot_is_open

    def step(self) -> bool:
        """A little of the bot's game. False if it is not playing."""
        if self._is_due:
            self._start_bot()
            return True
        if not (self.trial and self.running):
            return False
        self.trial.step()
        if result := self.trial.result:
            self.running = False
            self._services.audio.play("wave_clear" if result.ending == "won" else "menu_back")
        return True

    def _start_bot(self) -> None:
        self._is_due, self.running = False, self._is_playable()
        if self.running:
            self._tried = self._bench.level
            stage = self._bench.draft.stage_of(self._tried, self.setup.difficulty)
            self.trial, self.plot_is_open = Trial(stage, self.setup.hero), True

    def _is_playable(self) -> bool:
        """Whether the level can be played. If not, the editor goes to its first mistake."""
        notices = self._services.data.notices
        if mistakes := [each for each in self._bench.mistakes if not each.playable]:
            self._services.audio.play("menu_deny")
            if (notice := joined(" ", N_("Fix this first."), mistakes[0].sentence)) not in notices:
                notices.append(notice)
            if mistakes[0].place:
                self._go_to(mistakes[0].place)
        return not mistakes
