"""Health packs, the level's edges, the camera, and how a game of Classic ends."""

import pytest

from scottfu.data.levels import load_stage
from scottfu.sim.events import PickedUp
from scottfu.sim.units import SUBUNITS
from tests.arena import HERO, SIDES, Arena, dr_x, dummies, pack, thug


def hurt(arena, health):
    arena.hero.health = health
    return arena


def test_a_pack_gives_1_health_once():
    arena = hurt(Arena(pack(1100)), 3).play("right*100 left*100")
    assert (arena.hero.health, arena.world.pickups) == (4, [])
    assert arena.ticks_of(PickedUp, fighter=HERO) == [40]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("distance", "health"), [(20, 2), (21, 1)])
def test_a_pack_is_touched_from_20_away(distance, health, side):
    assert hurt(Arena(pack(1000 + distance * side)), 1).step().hero.health == health


def test_at_full_health_a_pack_stays_until_it_is_needed():
    arena = Arena(pack(1000)).play("wait*20")
    assert (arena.hero.health, len(arena.world.pickups)) == (8, 1)
    assert hurt(arena, 7).step().hero.health == 8


@pytest.mark.parametrize(("health", "left"), [(7, 2), (6, 1), (5, 0)])
def test_only_as_many_packs_are_taken_as_are_needed(health, left):
    arena = hurt(Arena(pack(1000), pack(1000), pack(1000)), health).step()
    assert (arena.hero.health, len(arena.world.pickups)) == (8, left)


@pytest.mark.parametrize(("x", "inputs"), [(0, "left*200"), (640, "right*200")])
def test_a_pack_at_the_very_edge_can_be_reached(x, inputs):
    arena = hurt(Arena(pack(x), start=320, length=640), 3)
    assert arena.play(inputs).hero.health == 4


def test_a_pack_does_not_save_a_falling_hero():
    arena = hurt(dummies(thug(1050), pack(1100)), 1).order(1, "punch").play("wait*3")
    arena.put(HERO, 1100).play("wait*30")
    assert (arena.world.outcome, len(arena.world.pickups)) == ("defeat", 1)


def test_enemies_leave_packs_alone():
    arena = Arena(thug(1300), pack(1200))
    arena[1].health = 1
    arena.play("wait*100")
    assert (arena[1].health, len(arena.world.pickups)) == (1, 1)


def test_the_hero_stops_24_short_of_either_edge():
    assert Arena(start=101).play("left*100").x() == 24
    assert Arena(dr_x(100), start=2901).play("right*100").x() == 2976


def test_without_a_boss_the_goal_is_the_right_edge():
    arena = Arena(thug(100), start=2900).play("right*37")
    assert arena.world.outcome is None
    assert arena.play("right").world.outcome == "victory"


def test_with_a_boss_the_right_edge_is_no_goal():
    assert Arena(dr_x(100), start=2900).play("right*100").world.outcome is None


def test_knocking_out_every_thug_is_no_victory():
    assert dummies(thug(1050)).play("kick wait*27 punch wait*100").world.outcome is None


def test_victory_comes_when_dr_xs_fall_ends():
    arena = dummies(dr_x(1050), thug(2000))
    arena[1].health = 1
    assert arena.play("punch wait*27").world.outcome is None
    assert (arena.step().world.outcome, arena.world.tick) == ("victory", 29)


def test_defeat_comes_when_the_heros_fall_ends_for_he_has_one_life():
    arena = hurt(Arena(dr_x(1050)), 2)
    assert arena.play("wait*32").world.outcome is None
    assert (arena.step().world.outcome, arena.world.tick) == ("defeat", 33)


def test_a_double_knock_out_with_dr_x_is_a_victory():
    arena = hurt(Arena(dr_x(1050)), 2)
    arena[1].health = 2
    arena.play("kick wait*40")
    assert (arena.hero.health, arena[1].health, arena.world.outcome) == (0, 0, "victory")


def test_a_double_knock_out_with_a_thug_is_a_defeat():
    arena = hurt(dummies(thug(1050)), 2).order(HERO, "kick").order(1, "kick")
    arena[1].health = 2
    assert arena.play("wait*40").world.outcome == "defeat"


def test_every_boss_must_fall_and_a_fallen_one_stays_down():
    arena = dummies(dr_x(1050), dr_x(950))
    arena[1].health = arena[2].health = 1
    arena.play("punch wait*1000")
    assert (arena.world.outcome, arena[1].state) == (None, "down")
    assert arena.play("left+punch wait*30").world.outcome == "victory"


@pytest.mark.parametrize(("loser", "outcome"), [(HERO, "defeat"), (1, "victory")])
def test_all_action_stops_at_the_end(loser, outcome):
    arena = Arena(dr_x(1050), thug(700))
    arena[loser].health = 2
    arena.play("kick").wait_for(loser, "down")
    before = (arena.world.checksum(), arena.x(2), arena.events(object))
    arena.play("left*20 punch wait*100")
    assert (arena.world.checksum(), arena.x(2), arena.events(object)) == before
    assert (arena.world.outcome, arena[2].state) == (outcome, "walk")


@pytest.mark.parametrize(
    ("hero_x", "left"),
    [(0, 0), (320, 0), (321, 1), (1000, 680), (2679, 2359), (2680, 2360), (3000, 2360)],
)
def test_the_camera_is_centred_on_the_hero_and_held_inside_the_level(hero_x, left):
    arena = Arena(start=hero_x, length=3000)
    assert arena.world.camera.left == left * SUBUNITS


def test_the_neighborhood_has_thugs_from_both_sides_packs_and_dr_x_at_the_far_end():
    level = load_stage(mode="classic").level
    *thugs, boss = sorted(level.enemies, key=lambda enemy: enemy.x)
    assert (level.name, boss.kind) == ("The Neighborhood", "dr_x")
    assert level.length - boss.x < 320
    assert {enemy.kind for enemy in thugs} == {"thug"}
    assert any((enemy.ambush_at or level.start) > enemy.x for enemy in thugs)
    assert {item.kind for item in level.items} == {"health"}
