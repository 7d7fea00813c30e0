"""Bots use and answer moves that are new to the rules, with no code of their own for them."""

import pytest
from msgspec.structs import replace

from scottfu.data.moves import Animation, Attack, Box, Button, Stance, State
from scottfu.sim.combat import damage
from scottfu.sim.combat.effect import EFFECTS, AttackEffect
from scottfu.sim.combat.hits import Blow
from scottfu.sim.events import Struck, Unleashed
from tests.bots.test_story_bots import RULES, brawl, play, with_fighter

SCOTT, THUG = RULES.fighters["scott"], RULES.fighters["thug"]


class Quake(AttackEffect, frozen=True):
    """Fells everyone on the other side who is on the ground, however far off."""

    def start(self, world, me, attack):
        for other in world.active:
            opposed = other.kind.role.hostile != me.kind.role.hostile
            if opposed and other.grounded and damage.can_be_hit(world, other):
                damage.land(world, Blow(me, other, attack, me.facing))


@pytest.fixture(autouse=True)
def _quake_is_an_effect(monkeypatch):
    monkeypatch.setitem(EFFECTS.classes, "quake", Quake)


def learning(kind, name, attack, **others):
    return {
        "attacks": kind.attacks | {name: attack} | others,
        "animations": kind.animations | {name: Animation(attack.recovery_frame + attack.recovery)},
    }


def blows_with(attack, rules, *enemies):
    world, events = play(brawl(*enemies, rules=rules), "expert")
    assert world.outcome == "victory"
    return [each for each in events if isinstance(each, Struck) and each.attack is attack]


def test_the_expert_uses_a_move_with_a_new_effect():
    stamp = Attack(3, None, 8, 1, 12, reaction=State.FLY, effects={"quake": {}})
    moves = SCOTT.moves | {Stance.CROUCH: {Button.KICK: "stamp"}}
    rules = with_fighter("scott", moves=moves, **learning(SCOTT, "stamp", stamp))
    assert len(blows_with(stamp, rules, "thug", "thug")) >= 2


def test_the_expert_uses_a_new_follow_up():
    finisher = Attack(9, Box(0, 90, 20, 80), 3, 3, 8, reaction=State.FLY)
    opener = replace(SCOTT.attacks["side_kick"], follow_ups={Button.PUNCH: "finisher"})
    rules = with_fighter("scott", **learning(SCOTT, "finisher", finisher, side_kick=opener))
    assert blows_with(finisher, rules, "thug", "thug")


def test_the_expert_jumps_an_enemys_attack_with_a_new_effect():
    stamp = Attack(1, None, 34, 1, 20, effects={"quake": {}})
    brawler = {"sight": 400, "options": [{"attack": "stamp", "far": 400}]}
    behaviours = THUG.behaviours | {"brawler": brawler}
    rules = with_fighter("thug", behaviours=behaviours, **learning(THUG, "stamp", stamp))
    world, events = play(brawl("thug", "thug", rules=rules), "expert")
    assert any(isinstance(each, Unleashed) and each.attack is stamp for each in events)
    assert (world.outcome, world.score.damage_taken) == ("victory", 0)
