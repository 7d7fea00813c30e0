"""A fighter's file that is `like` another."""

import json
import re

import pytest

from scottfu.data.catalog import CATALOG, GAME_ROOT, Content
from scottfu.data.checks.game_checks import check_game_data
from scottfu.data.fighters import Role
from scottfu.data.reader.problems import ContentError
from scottfu.data.rules import load_rules
from scottfu.sim.kind_checks import check_kinds
from tests.arena import STORY

SLUGGER = STORY.fighters["slugger"]


@pytest.fixture
def add(tmp_path):
    """Adds fighters' files to Story, and returns its fighters."""
    roots = CATALOG.roots

    def add(**files):
        for name, written in files.items():
            file = Content.FIGHTER.path_in(tmp_path, "story", name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(written))
        CATALOG.set_roots(tmp_path, *roots)
        check_kinds(load_rules("story"))
        return load_rules("story").fighters

    yield add
    CATALOG.set_roots(*roots)


def test_he_has_all_that_his_file_leaves_out(add):
    attack = next(iter(SLUGGER.attacks))
    coach = {"like": "slugger", "health": 40, "weapon": None, "attacks": {attack: {"damage": 7}}}
    kinds = add(coach=coach, elder={"like": "coach", "walk_speed": 0.5})
    elder = kinds["elder"]
    assert (elder.health, elder.walk_speed, elder.weapon) == (40, 0.5, None)
    assert elder.attacks[attack].damage == 7
    assert elder.attacks[attack].hitbox == SLUGGER.attacks[attack].hitbox
    assert (elder.behaviours, kinds["slugger"]) == (SLUGGER.behaviours, SLUGGER)


def test_a_new_behaviour_follows_the_one_before_it_or_comes_first(add):
    behaviours = {"taunts": None, "flees": {}, "brawler": {"sight": 9}, "armor": {"poise": 9}}
    coach = add(coach={"like": "slugger", "behaviours": behaviours})["coach"]
    order = ["flees", *(name for name in SLUGGER.behaviours if name != "taunts")]
    order.insert(order.index("brawler") + 1, "armor")
    assert list(coach.behaviours) == order
    assert coach.behaviours["brawler"] == SLUGGER.behaviours["brawler"] | {"sight": 9}


def test_his_boxes_follow_his_scale_once(add):
    kinds = add(coach={"like": "slugger", "scale": 120}, elder={"like": "coach"})
    assert kinds["elder"].hurtbox.top == round(SLUGGER.hurtbox.top * 1.2)
    for name, attack in SLUGGER.attacks.items():
        assert kinds["elder"].attacks[name].hitbox.front == round(attack.hitbox.front * 1.2)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"like": "sluger"}, 'did you mean "slugger"'),
        ({"like": "coach"}, "would be like himself"),
        ({"like": "slugger", "helth": 3}, 'did you mean "health"'),
        ({"like": "slugger", "behaviours": {"get_up": None}}, 'did you mean "gets_up"'),
        ({"like": "slugger", "scale": 50}, "the least is 100"),
        ({"like": "slugger", "role": "rival"}, "a rival stays down"),
        ({"like": "temp", "role": "rival"}, "not one of a crowd"),
    ],
)
def test_a_mistake_is_told_with_his_file(add, written, cause):
    with pytest.raises(ContentError, match=rf"(?s)coach\.json.*{cause}"):
        add(coach=written)


def test_the_rival_in_the_manual_passes_the_checks(add):
    manual = (GAME_ROOT / "docs/adding-a-fighter.md").read_text(encoding="utf-8")
    written = json.loads(re.search(r"(?s)## Rivals.*?```json(.*?)```", manual)[1])
    assert add(head_coach=written)["head_coach"].role is Role.RIVAL
    check_game_data()
