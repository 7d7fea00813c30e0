"""The editor's panel for the level's mistakes, and for who tries it out."""

from collections.abc import Callable, Iterator
from functools import partial

from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import Option
from scottfu.editor.model.mistakes import Mistake
from scottfu.editor.model.palette import fighter_title, spelt
from scottfu.editor.model.places import exists
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui.chrome import draw_mistake, draw_mistake_count
from scottfu.editor.ui.form import Form
from scottfu.editor.ui.test_play import TestPlay
from scottfu.editor.ui.widgets import SMALL_TEXT, Widget
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates
from scottfu.ui.text import write_paragraph

AREA = Rect(964, 404, 312, 162)

_BODY = Rect(AREA.left + 14, AREA.top + 42, 282, 74)
_SETUP = Rect(AREA.left + 14, AREA.bottom - 44, 138, 34)
_CORNER = Rect(AREA.right - 104, AREA.top + 10, 86, 30)
_HOW_TO_PLAY = "Press Enter to play from where the mouse is, and Esc to come back."


class VerdictPanel:
    """Shows one mistake at a time, over the hero and difficulty for a test play or the bot."""

    def __init__(
        self, bench: Workbench, form: Form, test_play: TestPlay, go_to: Callable[[Place], None]
    ) -> None:
        self._bench, self._form, self._test_play, self._go_to = bench, form, test_play, go_to
        self._shown = 0

    def turn(self, way: int) -> None:
        self._shown += way

    def widgets(self) -> Iterator[Widget]:
        mistakes, rules, setup = (
            self._bench.judge.mistakes,
            self._bench.rules,
            self._test_play.setup,
        )
        if mistakes:
            mistake = mistakes[self._shown % len(mistakes)]
            run, face = partial(self._visit, mistake), partial(draw_mistake, mistake)
            yield Widget(mistake.text, _BODY, run, f"{mistake.text}. Click to go there.", face=face)
        if len(mistakes) > 1:
            yield Widget("NEXT →", _CORNER, partial(self.turn, 1), "The other mistakes.", size=14)
        elif self._test_play.trial and not self._test_play.plot_is_open:
            yield Widget(
                "PLOT", _CORNER, self._test_play.toggle_plot, "The bot's last run.", size=14
            )
        heroes = {name: fighter_title(name, rules) for name in rules.tuning.heroes}
        difficulties = {name: spelt(name) for name in (*rules.usual_difficulties, setup.difficulty)}
        for area, key, titles, tip in (
            (_SETUP, "hero", heroes, "Who plays when you, or the bot, try the level."),
            (_SETUP.move(138, 0), "difficulty", difficulties, "How hard it is when it is tried."),
        ):
            run, label = partial(self._offer, area, key, titles), titles[getattr(setup, key)]
            yield Widget(label.upper(), area, run, tip, enabled=len(titles) > 1, size=14)

    def draw(self, canvas: Canvas) -> None:
        plates.draw_plate(canvas, AREA, plates.GLASS)
        count = len(self._bench.judge.mistakes)
        draw_mistake_count(canvas, count, (AREA.left + 30, AREA.top + 25))
        if not count:
            write_paragraph(canvas, _HOW_TO_PLAY, SMALL_TEXT, _BODY.inflate(-28, -12))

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
