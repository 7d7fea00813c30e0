"""A stage's sheets load behind the title and the comics, and none is loaded twice."""

import pytest

from scottfu.data.levels import own_stage
from scottfu.gfx import sheet_cache
from scottfu.sim.world import World
from scottfu.view.assets import sheet_names
from scottfu.view.sheet_checks import STAGE_SHEETS


@pytest.fixture
def begun(monkeypatch):
    """The sheets whose loading in steps has begun, in order."""
    names, load = [], sheet_cache.load_sheet_in_steps

    def listed(name, **how):
        names.append(name)
        yield 0.0
        return (yield from load(name, **how))

    monkeypatch.setattr(sheet_cache, "load_sheet_in_steps", listed)
    return names


def idle(game):
    while game.app.load_step():
        pass


def test_the_sheets_of_every_stage_load_behind_the_title(game):
    idle(game)
    assert game.screen == "Title"
    assert all(map(game.services.sheet_cache.has, STAGE_SHEETS))


def test_the_first_stage_loads_behind_the_opening_comic(game, begun):
    game.choose("PLAY", "STORY", "SCOTT", "NORMAL")
    idle(game)
    assert game.screen == "Story"
    assert all(map(game.services.sheet_cache.has, sheet_names(World(own_stage("story", 1), 1))))
    begun.clear()
    game.press("escape")
    assert game.screen == "Play" and not begun


def test_a_sheet_begun_ahead_is_carried_on_and_one_not_wanted_is_dropped(display, begun):
    cache = sheet_cache.SheetCache()
    cache.load_ahead(["badges", "weapons"])
    cache.preload_step()
    list(cache.load_only(["badges", "hud"]))
    assert begun == ["badges", "hud"]
    assert cache.has("badges") and not cache.preload_step()
