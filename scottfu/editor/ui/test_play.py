"""Trying a level out from the editor, by hand or by the bot."""

from collections.abc import Callable

from scottfu.data.level_format import Level
from scottfu.data.levels import Stage
from scottfu.data.reader.problems import Place
from scottfu.editor.model.test_play import session_from
from scottfu.editor.model.trial import Report, Trial
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui.dialogs import BotAtWork
from scottfu.editor.ui.painter import Painter
from scottfu.editor.ui.rehearsal import Rehearsal
from scottfu.screens.stack import Services


class TestPlay:
    def __init__(
        self,
        services: Services,
        bench: Workbench,
        painter: Painter,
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
            self._services.stack.push(Rehearsal(self._services, session, self._painter.scenery))

    def send_bot(self, then: Callable[[Report], None]) -> None:
        def done(report: Report) -> None:
            self._tried = self._bench.level, report
            self._services.audio.play("wave_clear" if report.ending == "won" else "menu_back")
            then(report)

        if self._is_playable():
            trial = Trial(Stage(self._bench.level, self._bench.rules))
            self._services.stack.push(BotAtWork(self._services, trial, done), wipe=False)

    def _is_playable(self) -> bool:
        """If not, it goes to the first mistake."""
        notices = self._services.data.notices
        if mistakes := [each for each in self._bench.mistakes if not each.playable]:
            self._services.audio.play("menu_deny")
            if (notice := f"Fix this first. {mistakes[0].text}.") not in notices:
                notices.append(notice)
            if mistakes[0].place:
                self._go_to(mistakes[0].place)
        return not mistakes
