"""The plot of the bot's run, which lies under the minimap and at its scale."""

from collections.abc import Iterator
from functools import partial
from math import ceil, sqrt

from scottfu.data.level_format import end_of_the_way
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.pacing import Stretch, columns_of, stretches_of
from scottfu.editor.model.palette import fighter_title, spelt
from scottfu.editor.model.trial import CELL, TRIES, Report, Trial
from scottfu.editor.ui.kept import KeptPicture
from scottfu.editor.ui.minimap import MAP, Minimap
from scottfu.editor.ui.test_play import TestPlay
from scottfu.editor.ui.viewport import Viewport
from scottfu.editor.ui.widgets import FAINT_TEXT, SMALL_TEXT, Widget
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import (
    CYAN,
    DUSK,
    GOLD,
    GREEN,
    INK,
    LILAC,
    MAUVE,
    NIGHT,
    PAPER,
    PINK,
    RED,
    Color,
)
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates
from scottfu.ui.text import clock_time, width_of, write, write_paragraph

GRAPH = Rect(MAP.left, 574, MAP.width, 116)

_CARD = Rect(GRAPH.right + 10, 570, 1276 - GRAPH.right - 10, 124)
_BUTTON = Rect(_CARD.right - 130, _CARD.top + 12, 112, 34)
_LABELS = 20
_COLUMN_PIXELS = 5
_REDRAWN_EVERY_TICKS = 10
_BUSY = (64, 150, 214)
_MOODS = {"empty": ((58, 56, 84), LILAC, "EMPTY"), "deadly": ((104, 26, 50), PINK, "DEADLY")}
_KEY = (("Time in action", _BUSY), ("Time idle", MAUVE), ("Health lost", RED))
_STUCK = "Is a wall too high, or a pit too wide? Click the flag to go there."
_LOST = "Try narrower pits, fewer enemies, some health or a checkpoint."
_STALE = "The level, the hero or the difficulty has changed since this run."


class Plot:
    """Bars for the time that the bot spent and the health that it lost, along the level."""

    def __init__(self, test_play: TestPlay) -> None:
        self._test_play = test_play
        self._kept = KeptPicture(GRAPH.inflate(6, 6))
        self._read: tuple[tuple[object, ...], list[Stretch]] = (), []

    def stretches(self, tick: float) -> list[Stretch]:
        """While the bot plays, they are brought up to date a few times a second."""
        play = self._test_play
        state = id(play.report), play.trial, play.running and tick // _REDRAWN_EVERY_TICKS + 1
        if state != self._read[0]:
            self._read = state, stretches_of(play.report) if play.report else []
        return self._read[1]

    def widgets(self) -> Iterator[Widget]:
        play = self._test_play
        if play.running:
            yield Widget("STOP", _BUTTON, play.stop_bot, "Stops the bot where it is.", size=15)
        else:
            finish = plates.SELECTED if play.is_out_of_date else plates.DARK
            yield Widget("RUN AGAIN", _BUTTON, play.run_bot, "(B)", finish, size=15)
        tip = "Brings back the pictures. The map keeps the bot's marks. (Esc)"
        yield Widget("CLOSE", _BUTTON.move(-4, 36), play.toggle_plot, tip, size=15)

    def draw(self, canvas: Canvas, layout: Layout, view: Viewport, tick: float) -> None:
        play, trial, report = self._test_play, self._test_play.trial, self._test_play.report
        if not (trial and report):
            return
        ruler, stretches = Minimap(GRAPH, layout), self.stretches(tick)
        paint = partial(_draw_graph, ruler, trial, report, stretches)
        self._kept.draw(canvas, paint, self._read[0], layout.level.length)
        ruler.frame(canvas, view.left, view.left + view.width, 1)
        plates.draw_plate(canvas, _CARD, plates.GLASS)
        heading, color, words = _summary(trial, report, running=play.running)
        if play.is_out_of_date:
            heading, color, words = "OUT OF DATE", GOLD, _STALE
            notice = Rect.at(GRAPH.center, (200, 40), "center")
            plates.draw_plate(canvas, notice, plates.POINTED_AT)
            write(canvas, heading, Style(20, GOLD), notice.center, "center")
        write(canvas, heading, Style(22, color), (_CARD.left + 30, _CARD.top + 25))
        write_paragraph(canvas, words, SMALL_TEXT, Rect(_CARD.left + 28, _CARD.top + 42, 320, 0))
        x, y = _CARD.left + 22, _CARD.bottom - 22
        for name, shade in _KEY:
            canvas.fill(shade, (x, y - 6, 12, 12))
            write(canvas, name, FAINT_TEXT, (x + 18, y))
            x += width_of(name, FAINT_TEXT) + 42

    def advice_at(self, layout: Layout, across: int) -> str:
        ruler, report = Minimap(GRAPH, layout), self._test_play.report
        width = _cells_a_column(ruler)
        first = int(ruler.x_at(across)) // CELL // width * width
        cells = [e for n in range(first, first + width) if report and (e := report.tallies.get(n))]
        if not cells:
            return "The bot did not come here. Click to go there."
        seconds = sum(each.ticks for each in cells) / TICKS_PER_SECOND
        damage = sum(each.damage for each in cells)
        return f"The bot spent {seconds:.1f} sec here, and lost {damage} health. Click to go there."


def mark(canvas: Canvas, ruler: Minimap, report: Report, stretches: list[Stretch]) -> None:
    """What the minimap shows of a run, whether or not the plot is open."""
    for mood, left, right in stretches:
        span = ruler.span(left, right)
        canvas.fill(
            _MOODS[mood][1] if mood == "deadly" else MAUVE,
            (span.left, span.bottom - 4, span.width, 4),
        )
    for x in report.deaths:
        ruler.flag(canvas, x, RED)
    ruler.flag(canvas, report.x, _color_of(report))


def _draw_graph(
    ruler: Minimap, trial: Trial, report: Report, stretches: list[Stretch], canvas: Canvas
) -> None:
    canvas.fill(NIGHT, GRAPH.inflate(6, 6))
    canvas.rect(INK, GRAPH.inflate(6, 6), radius=5)
    with canvas.clipped(GRAPH):
        canvas.fill(NIGHT, ruler.span(0, report.furthest))
        for mood, left, right in stretches:
            canvas.fill(_MOODS[mood][0], ruler.span(left, right))
        _draw_bars(canvas, ruler, report)
        taken_to = -GRAPH.width
        for mood, left, right in sorted(stretches, key=lambda each: each.left):
            _, color, word = _MOODS[mood]
            style, middle = Style(12, color, ink=2), ruler.span(left, right).centerx
            label = Rect.at((middle, GRAPH.top + 10), (width_of(word, style), 12), "center").clamp(
                GRAPH
            )
            if label.left > taken_to:
                write(canvas, word, style, label.center, "center")
                taken_to = label.right
        for x in report.deaths:
            spot = ruler.span(x, x).left, GRAPH.top + _LABELS + 10
            write(canvas, "×", Style(28, RED, ink=3), spot, "center")
        beyond = ruler.span(report.furthest, end_of_the_way(trial.stage.level))
        if report.ending not in (None, "won") and beyond.width > 200:
            write(canvas, "NOT REACHED", Style(14, DUSK, ink=0), beyond.center, "center")
        _draw_ending(canvas, ruler, report)


def _draw_bars(canvas: Canvas, ruler: Minimap, report: Report) -> None:
    """Heights go by the square root, or a long fight would flatten all the rest."""
    width = _cells_a_column(ruler)
    columns, room = columns_of(report, width), GRAPH.height - _LABELS
    longest = max([5 * TICKS_PER_SECOND, *(each.ticks for each in columns.values())])
    for column, tally in columns.items():
        span = ruler.span(column * width * CELL, (column + 1) * width * CELL)
        height = room * sqrt(tally.ticks / longest)
        hurt = room * sqrt(min(1, tally.damage / report.full_health))
        bar = max(1, span.width - 1)
        for color, high, inset in (
            (MAUVE, height * (tally.busy_ticks < tally.ticks), 0),
            (_BUSY, height * tally.busy_ticks / tally.ticks, 0),
            (RED, hurt, bar // 4),
        ):
            if high >= 1:
                canvas.fill(
                    color, (span.left + inset, GRAPH.bottom - int(high), bar - 2 * inset, int(high))
                )


def _draw_ending(canvas: Canvas, ruler: Minimap, report: Report) -> None:
    across, color = min(GRAPH.right - 2, ruler.span(report.x, report.x).left), _color_of(report)
    canvas.fill(color, (across - 1, GRAPH.top + _LABELS, 3, GRAPH.height))
    words = {"won": "WON", "died": "LOST", "stuck": "STUCK", None: "BOT"}[report.ending]
    flag = Rect(across, GRAPH.top + _LABELS + 22, 56, 20)
    flag = flag if flag.right < GRAPH.right else flag.move(-flag.width, 0)
    canvas.fill(color, flag)
    write(canvas, words, Style(14, INK, ink=0), flag.center, "center")


def _cells_a_column(ruler: Minimap) -> int:
    return max(1, ceil(ruler.x_at(GRAPH.left + _COLUMN_PIXELS) / CELL))


def _color_of(report: Report) -> Color:
    return CYAN if report.ending is None else GREEN if report.ending == "won" else PINK


def _summary(trial: Trial, report: Report, *, running: bool) -> tuple[str, Color, str]:
    rules = trial.stage.rules
    who, how = fighter_title(trial.hero, rules), spelt(rules.difficulty)
    if running:
        words = f"Try {trial.tries} of {TRIES}, as {who} on {how}. You can go on working."
        return "THE BOT IS PLAYING", CYAN, words
    if report.ending == "won":
        time, lost = clock_time(report.seconds), len(report.deaths)
        return (
            "IT CAN BE BEATEN!",
            GREEN,
            f"The bot won in {time}, as {who} on {how}. Lives lost: {lost}.",
        )
    if report.ending is None:
        return "THE BOT WAS STOPPED", PAPER, "The plot shows how far it had got."
    stuck = report.ending == "stuck"
    return ("THE BOT GOT STUCK", PINK, _STUCK) if stuck else ("THE BOT LOST", PINK, _LOST)
