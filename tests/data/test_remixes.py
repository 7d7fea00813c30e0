"""Legacy Code: what its remix changes in each stage, and what it must not."""

import json

import pytest

from scottfu.data.fighters import Role
from scottfu.data.levels import level_problems, own_stage
from scottfu.data.reader.problems import ContentError
from scottfu.data.remixes import load_remixes
from scottfu.data.rules import load_rules
from scottfu.sim.world import World
from scottfu.view.assets import sheet_names
from tests.arena import STORY

MOST_NEW_FIGHTERS = 3


def kinds_in(*fights):
    return [each.kind for fight in fights for wave in fight.waves for each in wave.enemies]


def with_role(role, kinds):
    return [kind for kind in kinds if STORY.fighters[kind].role is role]


@pytest.mark.parametrize(("number", "name"), list(enumerate(STORY.tuning.levels, 1)))
def test_a_stage_has_new_kinds_and_a_rival_back_but_the_same_boss(number, name):
    hard, legacy = own_stage("story", number, "hard"), own_stage("story", number).at("legacy")
    before, after = (kinds_in(*each.level.fights) for each in (hard, legacy))
    remix = load_remixes("story", "legacy")[name]
    assert list(level_problems(legacy.level, legacy.rules)) == []
    assert {*remix.swaps, *remix.company} <= set(before)
    assert len(set(after) - set(before)) >= 2
    assert len(with_role(Role.RIVAL, after)) == len(with_role(Role.RIVAL, before)) + (number > 1)
    [fight] = (each for each in hard.level.fights if with_role(Role.BOSS, kinds_in(each)))
    assert fight in legacy.level.fights
    assert legacy.at("hard") == hard
    assert {STORY.fighters[kind].secret_until for kind in after} <= {None, name}
    more = sheet_names(World(legacy, 1)) - sheet_names(World(hard, 1))
    figures = {look.sheet for kind in STORY.fighters.values() for look in kind.looks}
    assert len(more & figures) <= MOST_NEW_FIGHTERS


def test_every_attack_is_as_on_hard_so_the_fairness_of_hard_holds():
    hard, legacy = (load_rules("story", name) for name in ("hard", "legacy"))
    assert legacy.pressure.attackers == hard.pressure.attackers
    for name, kind in legacy.fighters.items():
        assert kind.attacks == hard.fighters[name].attacks


def test_a_pizza_heals_half_as_much_and_a_pack_still_heals():
    items = load_rules("story", "legacy").things.items
    assert [items[name].heals for name in ("pizza", "health", "coin")] == [2, 1, 0]


@pytest.mark.parametrize(
    ("remix", "cause"),
    [
        ({"swaps": {"thug": ["deamon"]}}, 'did you mean "daemon"'),
        ({"comebacks": [{"section": "Moon", "wave": {"enemies": [{"kind": "ten_x"}]}}]}, "Moon"),
    ],
)
def test_a_mistake_in_a_remix_is_named(game_copy, remix, cause):
    file = game_copy / "assets/rules/story/remixes/legacy.json"
    file.write_text(json.dumps({STORY.tuning.levels[0]: remix}), "utf-8")
    with pytest.raises(ContentError, match=cause):
        own_stage("story", 1, "legacy")
