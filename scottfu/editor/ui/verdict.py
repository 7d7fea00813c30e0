"""The editor's panel for the level's mistakes, and for who tries it out."""

from collections.abc import Callable, Iterator
from functools import partial

from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import Option
from scottfu.editor.model.mistakes import Mistake
from scottfu.editor.model.places import exists
from scottfu.editor.model.titles import fighter_title
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui.chrome import (
    draw_mistake_count,
    holds_mistake,
    mistake_button,
    next_mistake_button,
)
from scottfu.editor.ui.form import Form
from scottfu.editor.ui.labels import small_print, write_label
from scottfu.editor.ui.test_play import TestPlay
from scottfu.editor.ui.widgets import Widget
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, NP_, from_id
from scottfu.ui import plates
from scottfu.ui.text_size import text_is_larger

AREA = Rect(964, 404, 312, 162)

_BODY = Rect(AREA.left + 14, AREA.top + 42, 282, 74)
_TALL_BODY = _BODY.with_height(112)
_COUNT = Rect(AREA.left + 30, AREA.top + 11, 176, 28)
_SETUP = Rect(AREA.left + 14, AREA.bottom - 44, 138, 34)
_CORNER = Rect(AREA.right - 104, AREA.top + 10, 86, 30)
_HOW_TO_PLAY = N_("Press Enter to play from where the mouse is, and Esc to come back.")


class VerdictPanel:
    """Shows one mistake at a time, over the hero and difficulty for a test play or the bot."""

    def __init__(
        self, bench: Workbench, form: Form, test_play: TestPlay, go_to: Callable[[Place], None]
    ) -> None:
        self._bench, self._form, self._test_play, self._go_to = bench, form, test_play, go_to
        self._shown = 0

    def turn(self, way: int) -> None:
        self._shown += way

    # Translators: PLOT opens the chart of a bot's game, and has room for about 10 letters.
    def widgets(self) -> Iterator[Widget]:
        mistakes, rules, setup = (
            self._bench.judge.mistakes,
            self._bench.rules,
            self._test_play.setup,
        )
        body = _BODY
        if mistakes:
            mistake = mistakes[self._shown % len(mistakes)]
            # A level with such a mistake cannot be tried, so it does not matter who would try it.
            if (text_is_larger() and not mistake.playable) or not holds_mistake(body, mistake):
                body = _TALL_BODY
            yield mistake_button(mistake, body, self._visit)
        if len(mistakes) > 1:
            yield next_mistake_button(_CORNER, partial(self.turn, 1))
        elif self._test_play.trial and not self._test_play.plot_is_open:
            yield Widget(
                NP_("chart", "PLOT"),
                _CORNER,
                self._test_play.toggle_plot,
                N_("The bot's last run."),
                size=14,
            )
        if body is _TALL_BODY:
            return
        heroes = {name: fighter_title(name, rules) for name in rules.tuning.heroes}
        difficulties = {
            name: from_id(name) for name in (*rules.usual_difficulties, setup.difficulty)
        }
        for area, key, titles, tip in (
            (_SETUP, "hero", heroes, N_("Who plays when you, or the bot, try the level.")),
            (
                _SETUP.move(138, 0),
                "difficulty",
                difficulties,
                N_("How hard it is when it is tried."),
            ),
        ):
            run, label = partial(self._offer, area, key, titles), titles[getattr(setup, key)]
            yield Widget(label.upper(), area, run, tip, enabled=len(titles) > 1, size=14)

    def draw(self, canvas: Canvas) -> None:
        plates.draw_plate(canvas, AREA, plates.GLASS)
        count = len(self._bench.judge.mistakes)
        draw_mistake_count(canvas, count, _COUNT)
        if not count:
            write_label(canvas, _HOW_TO_PLAY, small_print(), _BODY.inflate(-24, -4), centred=False)

    def _offer(self, area: Rect, key: str, titles: dict[str, str]) -> None:
        def choose(name: str, level: object) -> object:
            self._test_play.setup = self._test_play.setup._replace(**{key: name})
            return level

        now = getattr(self._test_play.setup, key)
        self._form.offer([Option(t, partial(choose, e), e == now) for e, t in titles.items()], area)

    def _visit(self, mistake: Mistake) -> None:
        # The list may be a few frames behind the level, so the thing may have gone.
        if mistake.place and exists(self._bench.level, mistake.place):
            self._go_to(mistake.place)
