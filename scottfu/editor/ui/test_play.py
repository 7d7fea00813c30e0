"""Test play: running the open level from the editor, by hand or with the bot."""

from collections.abc import Callable

from scottfu.data.level_format import Level
from scottfu.data.levels import Stage
from scottfu.data.reader.problems import Place
from scottfu.editor.model.test_play import session_from
from scottfu.editor.model.trial import Report, Trial
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui.dialogs import BotAtWork
from scottfu.editor.ui.painter import LevelPainter
from scottfu.input.actions import Action, Input, Press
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
        self.hints = (Hint(Action.PAUSE, "Back to the editor"),)


class TestPlay:
    """Starts a test play if the level is playable, and keeps the bot's last result."""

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
        self._tried: tuple[Level, Report] | None = None

    @property
    def report(self) -> Report | None:
        """The bot's game, for as long as the level is the one that it played."""
        return self._tried[1] if self._tried and self._tried[0] is self._bench.level else None

    def play_from(self, x: int) -> None:
        if self._is_playable():
            session = session_from(self._bench.layout, x, self._new_seed())
            services, sceneries = self._services, self._painter.sceneries

            def show() -> None:
                services.stack.push(Rehearsal(services, session, sceneries.get))

            load_world(services, session.world, sceneries, show)

    def run_bot(self, then: Callable[[Report], None]) -> None:
        def done(report: Report) -> None:
            self._tried = self._bench.level, report
            self._services.audio.play("wave_clear" if report.ending == "won" else "menu_back")
            then(report)

        if self._is_playable():
            trial = Trial(Stage(self._bench.level, self._bench.rules))
            self._services.stack.push(BotAtWork(self._services, trial, done), wipe=False)

    def _is_playable(self) -> bool:
        """Whether the level can be played. If not, the editor goes to its first mistake."""
        notices = self._services.data.notices
        if mistakes := [each for each in self._bench.mistakes if not each.playable]:
            self._services.audio.play("menu_deny")
            if (notice := f"Fix this first. {mistakes[0].text}.") not in notices:
                notices.append(notice)
            if mistakes[0].place:
                self._go_to(mistakes[0].place)
        return not mistakes
