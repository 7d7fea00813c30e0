"""Levels that players wrote for a released version open whole, and so do copies of its own."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from scottfu.data.checks.level_checks import known_names
from scottfu.data.level_format import Arrival, Enemy
from scottfu.data.levels import level_problems, load_stage
from scottfu.data.moves import State
from scottfu.data.rules import load_rules
from scottfu.editor.model.draft import Draft
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.command import RIGHT, Command
from scottfu.sim.world import World
from scottfu.storage.player_data import PlayerData
from tests.arena import HERO, LEFT, START, fight, stage_of, story_dummies

RELEASED = Path(__file__).parents[1] / "samples" / "0.1.0"
KINDS = json.loads((RELEASED / "kinds.json").read_bytes())
"""By rules: what its levels could name, who could lie in ambush, and how often each boss raged."""
OWN_LEVELS = (
    "neighborhood",
    "story_1_neighborhood",
    "story_2_roadworks",
    "story_3_train",
    "story_4_offices",
    "story_5_tower",
)


@pytest.mark.parametrize("name", ["plain", "commented", "notepad"])
def test_a_level_from_0_1_0_opens_in_the_game_and_the_editor(name):
    file = RELEASED / "levels" / f"{name}.json"
    level = load_stage(file).level
    assert Draft.of(file).level == level
    assert msgspec.json.decode(msgspec.json.encode(level)) == {
        "format": 1,
        "name": "Rue Émile 7",
        "scenery": "neighborhood",
        "length": 907,
        "start": 300,
        "items": [{"kind": "coin", "x": 500}],
        "props": [{"kind": "bin", "x": 200, "holds": "bat"}],
    }


@pytest.mark.parametrize("name", OWN_LEVELS)
def test_a_copy_of_a_level_of_0_1_0_plays_and_is_saved_unchanged(tmp_path, name):
    file = Path(shutil.copy(RELEASED / "own_levels" / f"{name}.json", tmp_path))
    stage = load_stage(file)
    world = World(stage, 1)
    start = world.hero.x
    for _ in range(30):
        world.step(Command(RIGHT))
    assert world.hero.x > start
    Draft.of(file).save(PlayerData(tmp_path / "data").levels)
    saved = load_stage(file)
    assert (saved.level, saved.fingerprint) == (stage.level, stage.fingerprint)


@pytest.mark.parametrize("mode", KINDS)
def test_every_kind_of_0_1_0_can_still_be_named(mode):
    known = known_names(load_rules(mode))
    names = ((sort, name) for sort, names in KINDS[mode]["names"].items() for name in names)
    assert [(sort, name) for sort, name in names if name not in known[sort]] == []


@pytest.mark.parametrize("mode", KINDS)
def test_every_ambush_and_phase_of_0_1_0_is_still_allowed(mode):
    ambushes = (Enemy(kind, 2000, ambush_at=2100) for kind in KINDS[mode]["ambushers"])
    rages = KINDS[mode]["rages"].items()
    fights = (fight(START, [boss, Arrival("thug", phase=last)]) for boss, last in rages)
    stage = stage_of(*ambushes, *fights, mode=mode)
    assert list(level_problems(stage.level, stage.rules)) == []


def fight_with_a_thug_in(phase, *bosses):
    """Returns the arena, once the bosses have made their entrance, and the thug."""
    arena = story_dummies(fight(START - 300, [*bosses, Arrival("thug", phase=phase)]))
    *leaders, thug = arena.world.fighters[1:]
    arena.until(lambda: all(each.upright and each.alert and not each.safe for each in leaders))
    return arena, thug


def test_one_who_waits_for_more_rages_than_there_are_comes_at_the_last():
    arena, thug = fight_with_a_thug_in(9, "brute_force")
    boss = arena[1]
    for phase in range(boss.kind.rages):
        assert (phase_of(boss), thug.state) == (phase, State.WAITING)
        boss.health = boss.full_health // 4
        arena.until(lambda: boss.state == arena.hero.state == State.STAND and not boss.safe)
        arena.put(HERO, arena.x(1) - 60).play("down+kick").wait_for(1, State.RAGE, patience=30)
    arena.until(lambda: thug.upright, patience=5)


def test_a_new_lap_of_the_twins_counts_as_a_rage():
    arena, thug = fight_with_a_thug_in(1, "race", Arrival("condition", "left"))
    arena.knock_out(1)
    assert thug.state == State.WAITING
    arena[2].health = 1
    arena.wait_for(HERO, State.STAND).put(HERO, arena.x(2) + 50).hero.facing = LEFT
    arena.play("down+kick").until(lambda: thug.upright, patience=30)
    assert phase_of(arena[1]) == 1


def test_nobody_waits_for_a_twin_who_is_alone():
    arena, thug = fight_with_a_thug_in(1, "race")
    assert thug.upright and phase_of(arena[1]) == 0


def test_a_twin_from_an_earlier_fight_stays_beaten():
    """The hero may have no way back to him."""
    arena = story_dummies(fight(START - 300, ["race"]), fight(START + 1000, ["condition"]))
    for twin, x in ((1, START), (2, START + 1300)):
        arena.wait_for(HERO, State.STAND).put(HERO, x)
        arena.until(lambda his=arena[twin]: his.upright and his.alert and not his.safe)
        arena.knock_out(twin).wait_for(twin, State.DOWN)
    assert arena.world.bosses_are_beaten
