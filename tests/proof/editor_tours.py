"""The states of the level editor and the pack editor. Their makers write "Arena", or W's."""

import errno
import json
import os

from msgspec.structs import replace

from scottfu.data import level_format as parts
from scottfu.editor.model.field import Aim, Choice, Option
from scottfu.editor.model.titles import title_of
from scottfu.editor.model.trial import Tally, Trial
from scottfu.editor.ui.labels import least_width, tool_text
from scottfu.editor.ui.plot import GRAPH
from scottfu.storage.safe_write import ChangedError
from tests.editor_driver import middle_of, press
from tests.packs import making

_WAVE = parts.Wave(
    (parts.Arrival("thug"), parts.Arrival("root", "above")), parts.Minions(("mite",))
)
_PATH = parts.Motion((parts.Leg(180, 240),))
_WIRED = {
    "fights": (parts.Fight(0, (_WAVE,), sets="flag_1"),),
    "props": (parts.Prop("crate", 200, holds="bat", sets="flag_2"),),
    "enemies": tuple(parts.Enemy("thug", x, only_if="flag_3") for x in (300, 400)),
    "terrain": (parts.Ground("deck", 450, 100, 70, _PATH),),
    "triggers": (
        parts.Trigger(
            100,
            only_if="flag_2",
            unless="flag_1",
            after=90,
            sets="flag_3",
            says=(parts.Line("Arena"),),
            drops="pizza",
            takes="coin",
            wins=True,
        ),
    ),
}
_MISTAKES = {
    "one": {"terrain": (parts.Ground("trench", 60, 100),)},
    "two": {"triggers": (parts.Trigger(100, only_if="flag_1"),) * 2},
    "long": {
        "terrain": (parts.Ground("trench", 500, 900),),
        "fights": (parts.Fight(1200, (_WAVE,)),),
    },
}


def editor(reader):
    """Each page of the palette, the panel of the longest-named of each sort, and links."""
    game = reader.game
    workspace, bench, start = game.scene.workspace, game.scene.bench, game.scene.bench.level
    bar = workspace.palette_bar
    _point_at_each(reader, "")
    for index in range(len(bar._tabs)):
        bar._open(index)
        for page in range(bar._pages):
            reader.look(f"tab {index}.{page}")
            bar.turn(1)
        stamps = sorted(
            bar._tab.stamps,
            key=lambda e: least_width(title_of(e.thing, bench.rules), tool_text(13)),
        )
        for stamp in {type(each.thing): each for each in stamps}.values():
            bench.put_down(stamp, 400, 20)
            bench.change(_named_by_the_tests(bench.level))
            reader.look(f"tab {index} {type(stamp.thing).__name__}")
            bench.selected = None
            bench.change(start)
    reader.look("level")
    _open_lists(reader, workspace.form, workspace.panel._shown, "level")
    bench.change(replace(start, **_WIRED))
    for place in (
        ("props", 0),
        ("terrain", 0),
        ("fights", 0),
        ("fights", 0, "waves", 0, "enemies", 0),
        ("fights", 0, "waves", 0, "minions", "kinds", 0),
        ("triggers", 0),
    ):
        bench.selected = place
        game.point(middle_of(game, *place))
        for page in range(workspace.panel._pages):
            reader.look(f"wired {place} {page}")
            if place[0] == "triggers":
                _open_lists(reader, workspace.form, workspace.panel._shown, "trigger")
            workspace.panel.turn(1)
    when = workspace.panel._shown[0].options()
    workspace.form.take(next(each for each in when if isinstance(each.outcome, Aim)))
    reader.look("aiming")
    bench.select_all()
    workspace.fit()
    reader.look("all")


def troubles(reader):
    """Mistakes, the bot's verdicts, and the questions that saving asks."""
    game = reader.game
    workspace, bench, start = game.scene.workspace, game.scene.bench, game.scene.bench.level
    for name, changes in _MISTAKES.items():
        bench.change(replace(start, **changes))
        assert bench.mistakes
        game.point(next(workspace.verdict.widgets()).area.center)
        reader.look(f"mistake {name}")
    bench.change(start)
    assert not bench.mistakes
    play = workspace.test_play
    play.trial, play._tried, play.plot_is_open = (
        Trial(bench.draft.stage_of(start, "normal")),
        start,
        True,
    )
    report = play.report
    report.tallies |= {cell: Tally(60, 0, 9 * (cell == 22)) for cell in range(24)}
    report.x = report.furthest = 960
    game.point(GRAPH.move(-200, 0).center)
    for ending, running in (
        (None, True),
        (None, False),
        ("won", False),
        ("died", False),
        ("stuck", False),
    ):
        report.ending, play.running, workspace.plot._read = ending, running, ((), [])
        reader.look(f"plot {ending}")
    bench.nudge(1, 0)
    reader.look("plot out of date")
    for error in (
        ChangedError("other"),
        ChangedError(None),
        OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)),
    ):

        def write(levels, error=error):
            raise error

        workspace.saver._write(write, print)
        _look_at_dialog(reader, type(error).__name__)


def your_levels(reader):
    game = reader.game
    for name, text in (("W", "{,"), ("WW", json.dumps(making.level("Arena")))):
        game.scene.refresh(game.services.data.levels.add(name, text.encode()))
        reader.look(name, ticks=20)


def enemy_form(reader):
    _point_at_each(reader, "")
    scene = reader.game.scene
    for like in ("dr_x_pod", "long_john_server"):
        scene._show(parts.Variant("free", like))
        refused = (each for each in scene.widgets() if not each.enabled and each.size == 15)
        reader.game.point(max(refused, key=lambda each: len(each.tip)).area.center)
        reader.look(like)


def pack_editor(reader):
    game, scene = reader.game, reader.game.scene
    desk = scene.desk
    desk.draft.undo()
    _point_at_each(reader, "")
    for page in scene.pages:
        scene._turn_to(page)
        for index in range(len(page.places)):
            page.select(index)
            scene._widgets = None
            reader.look(f"{type(page).__name__} {index}")
    press(game, "STORY")
    scene.page.select(0)
    scene.page.actor, scene._widgets = 1, None
    reader.look("actor")
    _open_lists(reader, desk.form, list(scene.page.rows())[2:3], "poses")
    press(game, "STAGES")
    scene.page.select(0)
    scene._widgets = None
    press(game, "Moves it later.", "Moves it later.")
    desk.judge.finish()
    reader.look("mistakes")
    press(game, "EXPORT")
    _look_at_dialog(reader, "refused")
    desk.draft.change(
        replace(desk.work, manifest=replace(desk.work.manifest, story=(), endings=()))
    )
    for tab in ("STORY", "ENDINGS"):
        press(game, tab)
        reader.look(f"empty {tab}")


def _point_at_each(reader, name):
    game = reader.game
    reader.look(name, ticks=45)
    for widget in {each.tip: each for each in game.scene.widgets() if not each.face}.values():
        game.point(widget.area.center)
        reader.look(f"{name} tip of {widget.label}".strip())


def _open_lists(reader, form, rows, name):
    """Every page of each list of names that those rows drop down."""
    for row in rows:
        if isinstance(row, Choice):
            options = row.options() if row.options else ()
        else:
            names = row.values if row.values and isinstance(row.values[-1], str) else ()
            options = [Option(row.spell(each), print) for each in names]
        if options:
            form.offer(options, GRAPH)
            for page in range(form.chooser._pages):
                reader.look(f"{name} list {row.label} {page}")
                form.chooser.turn(1)
            form.chooser = None


def _look_at_dialog(reader, name):
    reader.look(name, ticks=20)
    reader.game.app.stack.pop()


def _named_by_the_tests(level):
    """The editor's own first words go into the level's file, and so are English."""
    return replace(
        level,
        sections=tuple(replace(each, name="Arena") for each in level.sections),
        checkpoints=tuple(replace(each, name="Arena") for each in level.checkpoints),
        doorways=tuple(replace(each, to="Arena") for each in level.doorways),
        triggers=tuple(replace(each, says=(parts.Line("Arena"),)) for each in level.triggers),
    )
