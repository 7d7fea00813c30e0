"""Measures the editor's frames with as many things as a level may hold.

python -m tools.editor_speed [--gpu] [--length UNITS]
"""

import os
import random
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from statistics import median, quantiles
from time import thread_time
from unittest.mock import patch

from msgspec.structs import replace

from scottfu.app.app import App
from scottfu.app.loop import PRELOADING_SECONDS_A_FRAME
from scottfu.cli.bench.frames import game_at, paint_unseen
from scottfu.data import level_format as parts
from scottfu.data.level_format import Level
from scottfu.editor.model.draft import BLANK, Draft
from scottfu.editor.ui.painter import LevelPainter
from scottfu.editor.ui.screen import Editor
from scottfu.editor.ui.viewport import AREA
from scottfu.gfx import garbage
from scottfu.input.actions import Click, Point, Release

_THINGS = 2000
_FRAMES = 70
"""Of each case. An autosave falls in every 60."""
_EDIT_EVERY = 10
_SPARE = 2 * 640
_FRAME_MS = 1000 / 60

_Frames = Iterator[None]
"""It yields when a frame is to be played."""


def crowded_level(length: int) -> Level:
    """A playable one, with every common sort of thing, and room to drag them all."""
    luck, cast = random.Random(1), ("thug", "skater", "slugger", "intern", "bug", "spammer")

    def xs(count: int) -> range:
        step = (length - 2 * _SPARE) // count
        return range(_SPARE, _SPARE + step * count, step)

    waves = (parts.Wave(tuple(parts.Arrival(each) for each in cast[:3])),) * 2
    fights = tuple(parts.Fight(x, waves, sets=f"won_{x}") for x in xs(10))
    line = (parts.Line("Phew."),)
    level = replace(
        BLANK,
        length=length,
        fights=fights,
        triggers=tuple(parts.Trigger(e.x, says=line, only_if=e.sets) for e in fights),
        terrain=tuple(parts.Ground("deck", x, 60, luck.randrange(40, 80, 10)) for x in xs(300)),
        props=tuple(parts.Prop(luck.choice(("bin", "crate", "mailbox")), x) for x in xs(300)),
        hazards=tuple(parts.Hazard("sprinkler", x) for x in xs(40)),
        enemies=tuple(parts.Enemy(luck.choice(cast), x) for x in xs(550)),
    )
    placed = 10 * 9 + 10 * 2 + 300 + 300 + 40 + 550
    coins = (parts.Item("coin", x, luck.randrange(20, 160, 10)) for x in xs(_THINGS - placed))
    return replace(level, items=tuple(coins))


def _scrolling(editor: Editor) -> _Frames:
    for _ in range(_FRAMES):
        editor.view.scroll(8)
        yield


def _dragging_everything(editor: Editor) -> _Frames:
    bench, view = editor.bench, editor.view
    bench.select_all()
    yield
    middle = view.in_world(AREA.center)[0]
    nearest = min(bench.level.enemies, key=lambda each: abs(each.x - middle))
    x, y = view.on_screen(nearest.x, 20)
    editor.handle(Click((x, y)))
    for frame in range(_FRAMES - 10):
        editor.handle(Point((x + (frame % 2 * 2 - 1) * (8 + frame % 5), y), dragging=True))
        yield
    editor.handle(Release((x + 12, y)))
    assert len(bench.selection) > 1, "the drag took hold of nothing"
    yield from [None] * 10


def _editing(editor: Editor) -> _Frames:
    """Every sixth of a second: a nudge of one thing or of all, or an undo."""
    bench = editor.bench
    for turn in range(_FRAMES // _EDIT_EVERY):
        if turn % 3 == 0:
            bench.selected = ("terrain", len(bench.level.terrain) // 2)
        elif turn % 3 == 1:
            bench.select_all()
        yield
        bench.undo() if turn % 3 == 2 else bench.nudge(1, 0)
        yield from [None] * (_EDIT_EVERY - 1)


def _scrolling_with_the_bot(editor: Editor) -> _Frames:
    """It stops and starts, as a maker does."""
    play = editor.workspace.test_play
    editor.workspace.run_bot()
    for frame in range(3 * _FRAMES):
        editor.view.scroll(8 * (frame // _EDIT_EVERY % 6 == 5))
        yield
    assert play.report and play.report.tallies, "the bot never played"
    play.stop_bot()
    play.toggle_plot()


def _with_the_bot(editor: Editor) -> _Frames:
    """Until its plot is finished."""
    play = editor.workspace.test_play
    editor.workspace.run_bot()
    while play.running:
        yield
    assert play.trial and play.trial.result, editor.bench.mistakes


def _costs(app: App, frames: _Frames, paint: Callable[[App], None]) -> list[float]:
    """Of the processor's time, in milliseconds, with the loop's share for loading."""
    costs, start = [], thread_time()
    for _ in frames:
        app.tick()
        until = thread_time() + PRELOADING_SECONDS_A_FRAME
        while app.stack.top.load_step() and thread_time() < until:
            pass
        paint(app)
        costs.append(1000 * (thread_time() - start))
        start = thread_time()
    return costs


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--gpu", action="store_true", help="at High, without the rasterising")
    parser.add_argument("--length", type=int, default=20_000)
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "offscreen" if options.gpu else "dummy"
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    garbage.collect_only_when_asked()
    paint = paint_unseen if options.gpu else lambda app: app.paint(0.5)
    # The editor shares out a frame by the same clock, so that other programs do not flatter it.
    clock = patch("scottfu.editor.ui.screen.perf_counter", thread_time)
    with clock, game_at("high" if options.gpu else "low") as (app, _):
        painter, draft = (
            LevelPainter(app.services.sheet_cache),
            Draft(crowded_level(options.length)),
        )
        app.stack.push(editor := Editor(app.services, draft, painter, lambda: 1), wipe=False)
        editor.view.centre_on(options.length // 2)
        _costs(app, iter([None] * 2 * _FRAMES), paint)
        print("| Zoom | Case | Median ms | 95th percentile | Worst | Frames over 16.7 ms |")
        print("|---" * 6 + "|")
        for steps in (1, -1, -1, -2, -2, -20):
            for _step in range(abs(steps)):
                editor.workspace.zoom(steps // abs(steps))
            cases = [_scrolling, _dragging_everything, _editing]
            cases += [_scrolling_with_the_bot] * (editor.view.zoom == 1)
            cases += [_with_the_bot] * (steps == -20)
            for case in cases:
                costs = _costs(app, case(editor), paint)
                figures = median(costs), quantiles(costs, n=20)[-1], max(costs)
                cells = [f"{editor.view.zoom:.0%}", case.__name__.replace("_", " ").strip()]
                cells += [f"{each:.1f}" for each in figures]
                cells.append(f"{sum(each > _FRAME_MS for each in costs)} of {len(costs)}")
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
