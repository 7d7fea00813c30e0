"""What each light enemy does of his own accord."""

import pytest

from scottfu.data.level_format import Enemy, Ground, Item
from scottfu.data.moves import State
from scottfu.sim.command import Command
from scottfu.sim.events import Caught
from scottfu.sim.fighters.fighter import Weapon
from scottfu.sim.units import fixed
from tests.arena import HERO, LEFT, RIGHT, START, STORY, story, story_dummies, unbeatable

BAT = STORY.things.weapons["bat"]


def between_turns(kind, x, *things):
    """He has seen the hero, and is given no turn to attack."""
    arena = story(Enemy(kind, START + x), *things)
    arena[1].rest = 9999
    return arena


def throwing(uses=BAT.uses):
    arena = story_dummies(Enemy("temp", START + 160), health=9)
    arena[1].weapon = Weapon("bat", uses)
    return arena.order(1, "hurl")


def weapons_lying(arena):
    arena.until(lambda: not arena.world.missiles and all(e.resting for e in arena.world.pickups))
    return [(each.kind, each.uses) for each in arena.world.pickups]


def test_a_spambot_runs_down_and_winds_himself_up_again():
    arena = between_turns("spambot", 200).wait_for(1, State.DIZZY)
    arena.wait_for(1, State.STAND).wait_for(1, State.DIZZY)


def test_a_spambot_who_has_run_down_can_be_grabbed():
    arena = between_turns("spambot", 200).wait_for(1, State.DIZZY)
    arena.until(lambda: arena[1].state == State.HELD, Command(RIGHT), patience=60)


def test_a_row_of_spambots_do_not_run_down_together():
    arena = unbeatable(*(Enemy("spambot", START + 150 + 40 * n) for n in range(3)))
    arena.until(lambda: any(arena[n].state == State.DIZZY for n in (1, 2, 3)))
    assert [arena[n].state for n in (1, 2, 3)].count(State.DIZZY) == 1


def test_a_popup_hops_behind_the_hero_and_stays_there_until_he_turns():
    arena = between_turns("popup", 120).wait_for(1, State.LAND, patience=300)
    assert arena.x(1) < arena.x()
    assert arena.play("wait*400").x(1) < arena.x()
    assert arena.play("left").wait_for(1, State.LAND, patience=300).x(1) > arena.x()


def test_a_popup_does_not_hop_into_a_pit():
    arena = between_turns("popup", 120, Ground("trench", START - 200, 150)).play("wait*400")
    assert State.JUMP not in dict(arena.spells(1))


def test_a_temp_fetches_a_weapon_and_throws_it():
    arena = unbeatable(Enemy("temp", START + 120), Item("bat", START + 220))
    # He fetches only between turns, and alone he would always have one.
    arena[1].rest = 120
    arena.until(lambda: arena[1].weapon)
    assert arena.world.pickups == []
    arena.until(lambda: arena.world.missiles)
    assert arena[1].weapon is None


def test_a_temp_is_left_empty_handed_if_the_weapon_goes_first():
    arena = between_turns("temp", 120, Item("bat", START + 220)).wait_for(1, State.PICK_UP)
    arena.world.pickups.clear()
    assert arena.play("wait*60")[1].weapon is None


def test_a_blow_makes_a_temp_drop_his_weapon():
    arena = between_turns("temp", 50)
    arena[1].weapon = Weapon("bat", 3)
    assert weapons_lying(arena.play("punch wait*20")) == [("bat", 3)]
    assert arena[1].health


@pytest.mark.parametrize("uses", [1, BAT.uses])
def test_an_enemys_thrown_weapon_does_1_damage_and_lands_unworn(uses):
    arena = throwing(uses)
    arena.until(arena.blows)
    assert [blow[1:] for blow in arena.blows()] == [(1, HERO, 1)]
    assert weapons_lying(arena) == [("bat", uses)]


def test_a_ducked_weapon_lands_behind_the_hero():
    arena = throwing()
    arena.until(lambda: arena.world.pickups, Command(down=True))
    assert weapons_lying(arena) == [("bat", BAT.uses)]
    assert not arena.blows()
    assert arena.world.pickups[0].x < arena.hero.x


def test_a_caught_weapon_flies_back_with_its_whole_damage():
    arena = throwing()
    arena.hero.facing, missiles = LEFT, lambda: arena.world.missiles
    arena.until(lambda: missiles() and missiles()[0].x - arena.hero.x < fixed(55))
    arena.step(Command(RIGHT)).until(arena.blows)
    assert arena.events(Caught)
    assert [blow[1:] for blow in arena.blows()] == [(HERO, 1, BAT.thrown_damage)]
