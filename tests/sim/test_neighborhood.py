"""What the thug, the Slugger and Brute Force do that nobody else does."""

import pytest

from scottfu.data.level_format import Arrival, Enemy, Ground, Item
from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.paunch import Paunch
from scottfu.sim.ai.behaviours.phases import CurrentPhase, phase_of
from scottfu.sim.command import Command
from scottfu.sim.events import Blocked, GotUp, KnockedOut
from scottfu.sim.fighters.fighter import Weapon
from tests.arena import (
    HERO,
    LEFT,
    MINDLESS,
    RIGHT,
    START,
    STORY,
    fight,
    story,
    story_dummies,
    unbeatable,
)

LOCKED = START - 320
BOWL = "punch wait*8 kick wait*45"
PAUNCH = Paunch.of(STORY.fighters["brute_force"])


def only(kind, behaviour, *things):
    """That kind does nothing of his own accord but this."""
    return story(*things, changes={kind: {"without": set(MINDLESS) - {behaviour}}})


def one_thug_down(*things, friend_at=150):
    wave = [Arrival("thug", "above"), Arrival("thug", "above")]
    arena = only("thug", "rouses", fight(LOCKED, wave), *things).play("wait*90")
    arena.put(1, START - 100).put(2, START - 100 + friend_at)
    return arena.knock_out(1).wait_for(1, State.DOWN)


def ticks_down(arena):
    began = arena.world.tick
    return arena.wait_for(1, State.RISE).world.tick - began


def test_a_thug_shakes_a_friend_out_of_his_count_once():
    helped, alone = one_thug_down(friend_at=60), one_thug_down(friend_at=340)
    assert ticks_down(helped) < ticks_down(alone) * 2 / 3
    assert [state for state, _ in helped.spells(2)].count("rouse") == 1


def test_a_blow_stops_the_shaking():
    arena = one_thug_down(friend_at=60).wait_for(2, "rouse")
    arena.put(HERO, arena.x(2) + 45).play("left+punch wait*60")
    assert dict(arena.spells(2))["rouse"] < 20
    assert not arena.events(GotUp)


def test_a_thug_does_not_try_to_reach_a_friend_through_a_wall():
    arena = one_thug_down(Ground("hedge", START - 40), friend_at=140)
    arena.put(1, START - 80)
    assert "walk" not in dict(arena.play("wait*200").spells(2)[-2:])


def pitch(kind, man="thug", distance=190):
    """The hero, a man to bowl, and beyond him the kind to bowl him at."""
    return story_dummies(Enemy(kind, START + distance), Enemy(man, START + 46))


def was_hurt(arena, fighter=1):
    return arena[fighter].health < arena[fighter].full_health


def test_a_slugger_bats_a_body_back_and_it_hurts_nobody():
    arena = pitch("slugger").play(BOWL).wait_for(2, State.DOWN)
    assert "bat_back" in dict(arena.spells(1))
    assert arena.x(2) < START + 46
    assert not was_hurt(arena)
    assert not was_hurt(arena, HERO)


@pytest.mark.parametrize("excuse", ["unarmed", "turned", "busy"])
def test_a_slugger_who_is_not_ready_is_bowled_over(excuse):
    arena = pitch("slugger")
    if excuse == "unarmed":
        arena[1].weapon = None
    elif excuse == "turned":
        arena[1].facing = RIGHT
    else:
        arena[1].enter(State.TAUNT)
    assert was_hurt(arena.play(BOWL))


def hurl_at_a_slugger(distance):
    arena = story_dummies(Enemy("slugger", START + distance))
    arena.hero.weapon = Weapon("cone", 5)
    return arena.play("kick wait*22")


@pytest.mark.parametrize(("ducks", "hurt"), [(False, True), (True, False)])
def test_a_weapon_that_he_bats_back_can_be_ducked(ducks, hurt):
    arena = hurl_at_a_slugger(260)
    arena.until(lambda: not arena.world.missiles, Command(down=ducks))
    assert (was_hurt(arena), was_hurt(arena, HERO)) == (False, hurt)


def test_a_weapon_thrown_from_close_by_hits_him():
    assert was_hurt(hurl_at_a_slugger(130))


def test_a_slugger_keeps_his_bat_until_he_is_sent_flying_and_then_fetches_it():
    arena = only("slugger", "fetches", Enemy("slugger", START + 50), Item("cone", START + 150))
    assert arena.play("punch wait*60")[1].weapon
    assert arena.play("down+kick wait*20")[1].weapon is None
    assert arena.until(lambda: arena[1].weapon, patience=400)[1].weapon.kind == "bat"


def test_a_sluggers_swing_flattens_his_own_side():
    arena = story_dummies(Enemy("slugger", START + 200), Enemy("temp", START + 140))
    assert was_hurt(arena.order(1, "high_swing").play("wait*50"), 2)


def test_brute_forces_gut_stops_a_light_blow_and_cushions_a_heavy_one():
    arena = story_dummies(Enemy("brute_force", START + 58)).play("punch wait*30 kick wait*30")
    assert arena.events(Blocked) == [Blocked(HERO, 1)]
    assert [blow[3] for blow in arena.blows()] == [PAUNCH.chip]


@pytest.mark.parametrize("hero", STORY.tuning.heroes)
def test_any_hero_can_daze_him_with_one_of_his_men(hero):
    arena = pitch("brute_force", "temp", 130)
    arena.world = type(arena.world)(arena.world.stage, 1, [hero])
    for _ in range(2):
        arena.play("punch wait*3").until(lambda: arena.hero.can_cancel, patience=30)
    arena.play("kick").wait_for(1, State.DIZZY, patience=120)
    assert arena[1].full_health - arena[1].health == PAUNCH.body_damage


def test_a_man_who_is_merely_knocked_out_into_him_dazes_him_and_then_fists_tell():
    arena = pitch("brute_force", "spambot", 130).play("punch").wait_for(1, State.DIZZY, 90)
    arena.put(HERO, arena.x(1) - 58).play("punch wait*10")
    assert [blow[3] for blow in arena.blows() if blow[2] == 1] == [PAUNCH.body_damage, 2]


def test_a_second_body_does_not_lengthen_his_daze():
    once, twice = pitch("brute_force").play(BOWL), pitch("brute_force").play(BOWL)
    twice.wait_for(2, State.STAND).put(2, twice.x() + 46).play(BOWL)
    assert twice[1].health < once[1].health
    for arena in (once, twice):
        arena.wait_for(1, State.STAND)
    assert [state for state, _ in twice.spells(1)] == [state for state, _ in once.spells(1)]


@pytest.mark.parametrize(("phase", "dazed"), [(0, True), (1, False), (2, True)])
def test_only_in_his_second_phase_does_his_belly_bounce_a_body_back(phase, dazed):
    arena = pitch("brute_force")
    arena[1].remember(CurrentPhase(phase))
    assert ("winded" in dict(arena.play(BOWL).spells(1))) == dazed


def test_a_body_gets_past_his_belly_while_he_attacks():
    arena = pitch("brute_force")
    arena[1].remember(CurrentPhase(1))
    arena.play("punch wait*8").order(1, "pound").play("kick").wait_for(1, "winded", 40)


def men(arena):
    return [each for each in arena.world.active if each.kind.minion and each.health]


@pytest.mark.parametrize("placed", [fight(LOCKED, ["brute_force"]), Enemy("brute_force", 1250)])
def test_he_whistles_up_men_on_any_ground_and_replaces_them_for_no_points(placed):
    arena = unbeatable(placed).wait_for(1, "whistle")
    gang = men(arena)
    assert len(gang) == 3
    arena.hero.safe = 9999
    arena.until(lambda: arena.world.on_screen(gang[0].x, 9999) and gang[0].state == State.STAND)
    arena.knock_out(gang[0].id)
    assert {event.points for event in arena.events(KnockedOut)} == {0}
    arena.until(lambda: len(men(arena)) == 3)


def test_he_waits_behind_his_men():
    arena = story(Enemy("brute_force", START + 100), Enemy("spambot", START + 220))
    arena[1].rest = arena[2].rest = arena.hero.safe = 9999
    assert START < arena.play("wait*400").x(2) < arena.x(1)


def test_he_rages_twice_and_at_the_last_bursts_a_main_that_stays_a_while():
    arena = unbeatable(fight(LOCKED, ["brute_force"])).wait_for(1, "whistle")
    arena.hero.safe, arena[1].health = 99999, arena[1].full_health // 4
    while phase_of(arena[1]) < 2:
        assert "burst_main" not in arena.moves(1)
        arena.put(HERO, arena.x(1) + 60).play("left+kick wait*6")
        arena.hero.facing = LEFT
    arena.wait_for(1, "burst_main", patience=4000).play("wait*300")
    assert "burst_main" in {each.kind for each in arena.world.missiles}
