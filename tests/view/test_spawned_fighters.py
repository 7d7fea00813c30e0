"""The view of fighters who come and go in play."""

import pytest

from scottfu.data.catalog import Content
from scottfu.data.level_format import Enemy
from scottfu.sim.ai.behaviour import BEHAVIOURS, Behaviour
from scottfu.sim.components import Need
from scottfu.sim.fighters.spawning import REUSE_AFTER_TICKS, remove, spawn
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import FighterSprites, fighter_sheet_names
from scottfu.view.sheet_checks import sheet_problems
from tests.arena import STORY, stage_of
from tests.driver import level_file


class Calls(Behaviour, frozen=True):
    kind: str

    def needs(self):
        return [Need("fighter", self.kind)]


@pytest.fixture
def callers(monkeypatch):
    """A level with one slugger. He calls a skater, who calls a thug, who calls a skater."""
    monkeypatch.setitem(BEHAVIOURS.classes, "calls", Calls)
    changes = {
        name: {"behaviours": {**STORY.fighters[name].behaviours, "calls": {"kind": called}}}
        for name, called in (("slugger", "skater"), ("skater", "thug"), ("thug", "skater"))
    }
    return stage_of(Enemy("slugger", 900), mode="story", changes=changes)


def test_a_stage_loads_the_sheets_of_all_who_may_be_spawned(callers):
    kinds = [STORY.fighters[name] for name in ("scott", "slugger", "skater", "thug")]
    sheets = {look.sheet for kind in kinds for look in kind.looks}
    assert fighter_sheet_names(World(callers, 1)) == sheets


def test_a_missing_sheet_of_one_who_may_be_spawned_is_told(callers, game_copy):
    Content.SHEET.path_in(game_copy, "thug_spike").unlink()
    (problem,) = sheet_problems(callers.level, callers.rules)
    assert '"slugger" cannot be drawn: the sheet "thug_spike" is missing' in str(problem)


def test_each_holder_of_an_id_is_drawn_as_himself_and_only_while_he_is_there(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    world = game.world
    sprites = FighterSprites(world, game.services.sheet_cache)

    def drawn_after(ticks):
        for _ in range(ticks):
            game.wait()
            sprites.update(frozen=False, calm=False)
        game.picture()
        return [(each.fighter.id, each.look) for each in sprites][1:]

    for name in ("thug", "slugger"):
        enemy = spawn(world, name, world.hero.x + fixed(200))
        assert drawn_after(2) == [(len(world.players), enemy.kind.looks[0])]
        remove(world, enemy)
        assert drawn_after(REUSE_AFTER_TICKS) == []
