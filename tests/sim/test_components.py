"""Behaviours and attack effects: how data lists them, and how their state is saved."""

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Enemy
from scottfu.data.reader.problems import ContentError
from scottfu.data.rules import load_rules, rules_names
from scottfu.sim.ai.behaviour import BEHAVIOURS
from scottfu.sim.ai.behaviours.learns import LastMove
from scottfu.sim.combat.effect import EFFECTS
from scottfu.sim.fighters.fighter import Memory
from tests.arena import START, STORY, story, story_dummies

THUG = STORY.fighters["thug"]
KINDS = [kind for mode in rules_names() for kind in load_rules(mode).fighters.values()]


def behaviours(**listed):
    return {"behaviours": listed}


def effects(**listed):
    haymaker = replace(THUG.attacks["haymaker"], effects=listed)
    return {"attacks": THUG.attacks | {"haymaker": haymaker}}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (behaviours(armour={}), 'behaviours: unknown behaviour "armour"; did you mean "armor"?'),
        (behaviours(armor={"pose": 1}), 'armor: unknown key "pose"; did you mean "poise"?'),
        (behaviours(armor={}), 'behaviours.armor: "poise" is missing'),
        (behaviours(armor={"poise": 0}), "behaviours.armor.poise: 0 is too small"),
        (behaviours(armor={"poise": "9"}), "behaviours.armor: Expected `int`, got `str`"),
        (behaviours(phases={"rages": []}), 'behaviours.phases: this needs the animation "rage"'),
        (
            behaviours(brawler={"sight": 9, "options": [{"attack": "haymakr", "far": 60}]}),
            'behaviours.brawler: unknown attack "haymakr"; did you mean "haymaker"?',
        ),
        (effects(lung={}), 'attacks.haymaker.effects: unknown effect "lung"; did you mean "lunge"'),
        (effects(seize={"becomes": "shin_kik"}), 'effects.seize: unknown attack "shin_kik"'),
        (effects(shoot={"shots": [{"kind": "shokwave"}]}), 'unknown missile "shokwave"'),
    ],
)
def test_a_mistake_is_refused_before_play_with_its_file_place_and_cause(changes, cause):
    with pytest.raises(ContentError, match=r"thug\.json") as refusal:
        story(changes={"thug": changes})
    assert cause in str(refusal.value)


def test_every_behaviour_and_effect_is_used_by_some_fighter_or_missile():
    assert {name for kind in KINDS for name in kind.behaviours} == BEHAVIOURS.classes.keys()
    attacks = [attack for kind in KINDS for attack in kind.attacks.values()]
    attacks += [missile.attack for missile in STORY.things.missiles.values()]
    assert {name for attack in attacks for name in attack.effects} == EFFECTS.classes.keys()


def test_what_a_behaviour_remembers_is_saved_loaded_and_checksummed():
    arena = story_dummies(Enemy("thug", START + 50), health=40).play("punch wait*40")
    world, saved, checksum = arena.world, arena.world.save(), arena.world.checksum()
    learnt = arena[1].recall(LastMove)
    assert learnt.times == 1
    arena[1].forget(LastMove)
    assert world.checksum() != checksum
    world.load(saved)
    assert (arena[1].recall(LastMove), world.checksum()) == (learnt, checksum)


def test_asking_what_a_fighter_remembers_changes_nothing():
    arena = story(Enemy("thug", START + 50))
    checksum = arena.world.checksum()
    assert arena[1].recall(LastMove) == LastMove()
    assert arena.world.checksum() == checksum


def test_two_files_cannot_give_their_state_the_same_name():
    with pytest.raises(TypeError, match="learns already has a LastMove"):

        class LastMove(Memory, frozen=True):
            pass
