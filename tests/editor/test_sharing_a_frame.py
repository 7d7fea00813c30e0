"""The bot and the search for mistakes go on in short steps, behind a picture that is kept."""

from functools import partial
from itertools import count

import pygame
from msgspec.structs import replace

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.levels import load_stage
from scottfu.editor.ui.picture import LevelPicture
from scottfu.editor.ui.viewport import AREA
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.sim.world import World
from tests.editor.test_crowds import SAMPLE
from tests.editor_driver import add_a_thug, press, settle


def test_a_bot_that_pauses_at_every_tick_it_foresees_plays_the_same(monkeypatch):
    step, foreseen, most = Forecast.step, [], 0
    monkeypatch.setattr(Forecast, "step", lambda *given: (foreseen.append(1), step(*given)))
    world = World(load_stage(SAMPLE), 1)
    paused, hurried = make_bot("expert", 1), make_bot("expert", 1)
    while not world.score.total:
        thought = paused.think(look(world))
        try:
            while True:
                foreseen.clear()
                next(thought)
                most = max(most, len(foreseen))
        except StopIteration as end:
            command = end.value
        assert command == hurried.command(look(world)) and world.tick < 2000
        world.step(command)
    assert 1 <= most <= 2


def test_the_bot_waits_for_the_list_of_mistakes_and_heeds_it(launch):
    game = launch("edit")
    bench, play = game.scene.bench, game.scene.workspace.test_play
    bench.change(replace(bench.level, start=9000))
    game.scene.workspace.run_bot()
    assert play.running and not bench.judge.mistakes
    settle(game)
    assert not (play.running or play.trial) and bench.judge.mistakes


def test_the_bot_plays_on_through_frames_that_are_not_drawn(launch, monkeypatch):
    monkeypatch.setattr("scottfu.editor.ui.screen.perf_counter", partial(next, count(step=0.001)))
    game = launch("edit")
    game.scene.workspace.run_bot()
    while not (report := game.scene.workspace.test_play.report) or not report.tallies:
        game.picture()
        game.scene.work_step()
    for _ in range(3):
        game.picture()
    for _ in range(2):
        game.scene.update()
        assert game.scene.load_step() and not game.scene.load_step()


def test_a_still_level_is_painted_once_and_an_edit_shows_at_once(launch, monkeypatch):
    def shown():
        return pygame.image.tobytes(game.picture().subsurface(AREA), "RGB")

    game, draw, painted = launch("edit"), LevelPicture.draw, []
    monkeypatch.setattr(LevelPicture, "draw", lambda *given: (painted.append(1), draw(*given)))
    add_a_thug(game)
    press(game, "LEVEL", "–")
    game.wait(40)
    for _ in range(4):
        settle(game)
    painted.clear()
    before = shown()
    assert not painted
    game.scene.bench.undo()
    assert shown() != before
    game.scene.bench.redo()
    assert shown() == before


def test_a_snapshots_memory_is_used_again_only_once_it_has_been_dropped(display):
    canvas, shots = SoftwareCanvas(pygame.Surface((1280, 720))), []
    for color in ((9, 0, 0), (0, 9, 0), (0, 0, 9)):
        canvas.fill(color)
        shots.append(canvas.snapshot(AREA).surface)
        canvas.snapshot(AREA)
    assert [each.get_at((5, 5))[:3] for each in shots] == [(9, 0, 0), (0, 9, 0), (0, 0, 9)]
    shots.clear()
    first, second = (canvas.snapshot(AREA).surface.get_parent() for _ in range(2))
    assert first is second
