"""The plot of the bot's run, which lies under the minimap and at its scale."""

from collections.abc import Iterator
from functools import partial
from math import ceil, sqrt

from scottfu.data.level_format import end_of_the_way
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.pacing import Stretch, columns_of, stretches_of
from scottfu.editor.model.titles import fighter_title
from scottfu.editor.model.trial import CELL, TRIES, Report, Trial
from scottfu.editor.ui.kept import KeptPicture
from scottfu.editor.ui.labels import faint_print, small_print, tool_text, write_label
from scottfu.editor.ui.minimap import MAP, Minimap
from scottfu.editor.ui.test_play import TestPlay
from scottfu.editor.ui.viewport import Viewport
from scottfu.editor.ui.widgets import Widget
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
from scottfu.language import N_, NP_, _, decimal, from_id
from scottfu.ui import plates
from scottfu.ui.text import clock_time, width_of, write
from scottfu.ui.text_size import steps_down

GRAPH = Rect(MAP.left, 574, MAP.width, 116)

_CARD = Rect(GRAPH.right + 10, 570, 1276 - GRAPH.right - 10, 124)
_BUTTON = Rect(_CARD.right - 130, _CARD.top + 12, 112, 34)
_HEADING = Rect(_CARD.left + 30, _CARD.top + 11, 326, 28)
_SUMMARY = Rect(_CARD.left + 28, _CARD.top + 42, 324, 48)
_KEY_WIDTH = _CARD.width - 46
_LABELS = 20
_COLUMN_PIXELS = 5
_REDRAWN_EVERY_TICKS = 10
_BUSY = (64, 150, 214)
# Translators: a stretch of a level where nothing happens, and one that kills.
_MOODS = {
    "empty": ((58, 56, 84), LILAC, N_("EMPTY")),
    "deadly": ((104, 26, 50), PINK, N_("DEADLY")),
}
# Translators: the key to a chart of a bot's game. The three share a line of about 55 letters.
_KEY = ((N_("Time in action"), _BUSY), (N_("Time idle"), MAUVE), (N_("Health lost"), RED))
_STUCK = N_("Is a wall too high, or a pit too wide? Click the flag to go there.")
_LOST = N_("Try narrower pits, fewer enemies, some health or a checkpoint.")
_STALE = N_("The level, the hero or the difficulty has changed since this run.")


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
            yield Widget(
                N_("STOP"), _BUTTON, play.stop_bot, N_("Stops the bot where it is."), size=15
            )
        else:
            finish = plates.SELECTED if play.is_out_of_date else plates.DARK
            yield Widget(N_("RUN AGAIN"), _BUTTON, play.run_bot, "(B)", finish, size=15)
        tip = N_("Brings back the pictures. The map keeps the bot's marks. (Esc)")
        yield Widget(N_("CLOSE"), _BUTTON.move(-4, 36), play.toggle_plot, tip, size=15)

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
            heading, color, words = N_("OUT OF DATE"), GOLD, _STALE
            notice = Rect.at((GRAPH.centerx, GRAPH.bottom - 6), (280, 40), "midbottom")
            plates.draw_plate(canvas, notice, plates.POINTED_AT)
            write_label(canvas, heading, tool_text(20, GOLD, 3), notice.inflate(-30, -12))
        write_label(canvas, heading, tool_text(22, color, 3), _HEADING, centred=False)
        write_label(canvas, words, small_print(), _SUMMARY, centred=False)
        for style in steps_down(faint_print()):
            if (spare := _KEY_WIDTH - sum(width_of(name, style) + 18 for name, __ in _KEY)) > 16:
                break
        x, y = _CARD.left + 22, _CARD.bottom - 20
        for name, shade in _KEY:
            canvas.fill(shade, (x, y - 6, 12, 12))
            write(canvas, name, style, (x + 18, y))
            x += width_of(name, style) + 18 + min(24, spare // 2)

    def advice_at(self, layout: Layout, across: int) -> str:
        ruler, report = Minimap(GRAPH, layout), self._test_play.report
        width = _cells_a_column(ruler)
        first = int(ruler.x_at(across)) // CELL // width * width
        cells = [e for n in range(first, first + width) if report and (e := report.tallies.get(n))]
        if not cells:
            return f"{_('The bot did not come here.')} {_('Click to go there.')}"
        seconds = sum(each.ticks for each in cells) / TICKS_PER_SECOND
        damage = sum(each.damage for each in cells)
        words = _(
            "The bot spent {seconds} sec here. Health lost: {health}.",
            seconds=decimal(seconds, 1),
            health=damage,
        )
        return f"{words} {_('Click to go there.')}"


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
            style, middle = Style(13, color, ink=2, least=13), ruler.span(left, right).centerx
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
            write(
                canvas, N_("NOT REACHED"), Style(14, DUSK, ink=0, least=14), beyond.center, "center"
            )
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
    words = {
        "won": NP_("bot", "WON"),
        "died": NP_("bot", "LOST"),
        "stuck": NP_("bot", "STUCK"),
        None: NP_("bot", "BOT"),
    }[report.ending]
    style = Style(14, INK, ink=0, least=14)
    flag = Rect(across, GRAPH.top + _LABELS + 22, max(56, width_of(words, style) + 10), 20)
    flag = flag if flag.right < GRAPH.right else flag.move(-flag.width, 0)
    canvas.fill(color, flag)
    write(canvas, words, style, flag.center, "center")


def _cells_a_column(ruler: Minimap) -> int:
    return max(1, ceil(ruler.x_at(GRAPH.left + _COLUMN_PIXELS) / CELL))


def _color_of(report: Report) -> Color:
    return CYAN if report.ending is None else GREEN if report.ending == "won" else PINK


# Translators: a computer player has tried the level. "Try" is a noun here, and {time} is such as
# 2:30.
def _summary(trial: Trial, report: Report, *, running: bool) -> tuple[str, Color, str]:
    rules = trial.stage.rules
    who, how = fighter_title(trial.hero, rules), from_id(rules.difficulty)
    if running:
        words = _(
            "Try {attempt} of {attempts}, as {hero} on {difficulty}. You can go on working.",
            attempt=trial.tries,
            attempts=TRIES,
            hero=who,
            difficulty=how,
        )
        return N_("THE BOT IS PLAYING"), CYAN, words
    if report.ending == "won":
        time, lost = clock_time(report.seconds), len(report.deaths)
        return (
            N_("IT CAN BE BEATEN!"),
            GREEN,
            _(
                "The bot won in {time}, as {hero} on {difficulty}. Lives lost: {lives}.",
                time=time,
                hero=who,
                difficulty=how,
                lives=lost,
            ),
        )
    if report.ending is None:
        return N_("THE BOT WAS STOPPED"), PAPER, N_("The plot shows how far it had got.")
    stuck = report.ending == "stuck"
    return (N_("THE BOT GOT STUCK"), PINK, _STUCK) if stuck else (N_("THE BOT LOST"), PINK, _LOST)
