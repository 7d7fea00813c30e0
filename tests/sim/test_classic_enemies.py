"""What thugs, Dr. X and Malgosia do in Classic."""

from collections import Counter

import pytest

from scottfu.data.level_format import Enemy
from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.counters import Guarding
from scottfu.sim.command import Command
from scottfu.sim.events import Blocked, GotUp, GuardRaised, Swung
from scottfu.sim.rng import Rng
from tests.arena import HERO, LEFT, RIGHT, SIDES, Arena, dr_x, dummies, thug


@pytest.fixture
def rig_draws(monkeypatch):
    """Makes every draw give one number, and returns a log of (tick, how many numbers)."""

    def rig(arena, number):
        log = []

        def below(_, limit):
            log.append((arena.world.tick, limit))
            return number

        monkeypatch.setattr(Rng, "below", below)
        return log

    return rig


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(
    ("distance", "walks"),
    [(900, False), (320, False), (319.99, True), (75.01, True), (75, False), (10, False)],
)
def test_a_thug_walks_toward_the_hero_only_between_75_and_320(distance, walks, side, rig_draws):
    arena = Arena(thug(2000)).put(1, 1000 + distance * side)
    rig_draws(arena, 19)
    assert arena.step()[1].state == ("walk" if walks else "stand")
    assert arena.x(1) == pytest.approx(1000 + (distance - 1.5 * walks) * side)


@pytest.mark.parametrize("side", SIDES)
def test_a_thug_in_range_turns_to_face_the_hero(side, rig_draws):
    arena = Arena(thug(1000 + 50 * side))
    rig_draws(arena, 19)
    arena[1].facing = side
    assert arena.step()[1].facing == -side


@pytest.mark.parametrize("enemy", [thug, dr_x])
@pytest.mark.parametrize("facing", SIDES)
def test_an_enemy_on_the_heros_spot_does_not_spin(enemy, facing):
    arena = Arena(enemy(1000))
    arena[1].facing = facing
    assert arena.step()[1].facing == facing


def test_a_thug_gives_up_once_the_hero_is_320_away():
    arena = Arena(thug(700)).play("right*100")
    assert arena.spells(1) == [("walk", 36), ("stand", 64)]


@pytest.mark.parametrize("side", SIDES)
def test_a_thug_in_range_draws_one_of_20_numbers_every_8_ticks(side, rig_draws):
    arena = Arena(thug(1000 + 75 * side))
    log = rig_draws(arena, 19)
    arena.play("wait*80")
    assert log == [(tick, 20) for tick in range(7, 80, 8)]


@pytest.mark.parametrize("number", range(20))
def test_drawing_0_punches_and_1_kicks(number, rig_draws):
    arena = Arena(thug(1075))
    rig_draws(arena, number)
    assert arena.play("wait*8")[1].state == {0: "punch", 1: "kick"}.get(number, "stand")
    assert arena.x(1) == 1075


def test_a_thug_draws_nothing_out_of_range_or_while_busy(rig_draws):
    arena = Arena(thug(1300))
    log = rig_draws(arena, 1)
    arena.play("wait*200")
    assert [tick for tick, _ in log] == [151, 183] == arena.ticks_of(Swung)


def test_a_thug_needs_no_rest_between_attacks(rig_draws):
    arena = Arena(thug(1075))
    rig_draws(arena, 0)
    assert arena.play("wait*24").ticks_of(Swung) == [7, 15, 23]


def test_thugs_side_by_side_draw_on_different_ticks(rig_draws):
    arena = Arena(thug(1075), thug(1075))
    log = rig_draws(arena, 19)
    arena.play("wait*8")
    assert [tick for tick, _ in log] == [6, 7]


def test_the_20_numbers_are_equally_likely():
    rng = Rng(1)
    counts = Counter(rng.below(20) for _ in range(10_000))
    assert sorted(counts) == list(range(20))
    assert all(420 < count < 580 for count in counts.values())


def test_the_rng_give_the_published_splitmix64_sequence():
    rng = Rng(0)
    assert [rng.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_enemies_pass_each_other():
    arena = Arena(thug(1300), dr_x(1200)).play("wait*150")
    assert (arena.x(1), arena.x(2)) == (1075, 1200)


def test_a_thug_in_ambush_plays_dead_until_the_hero_gets_that_far():
    arena = Arena(thug(1050, ambush_at=1100)).play("kick wait*999 right*49")
    assert arena.spells(1) == [("down", 1049)]
    assert (arena.blows(), arena[1].count, arena[1].frame) == ([], 0, 4)
    arena.play("right wait*25")
    assert arena.ticks_of(GotUp) == [1050]
    assert arena.spells(1)[1] == ("rise", 25)


def test_an_ambush_springs_once_and_does_not_lengthen_his_first_count():
    arena = dummies(thug(1050, ambush_at=0)).play("wait*30 kick wait*27 punch")
    assert arena.wait_for(1, "rise").spells(1)[-2] == ("down", 300)


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("distance", "punches"), [(1, True), (75, True), (75.01, False)])
def test_dr_x_turns_to_the_hero_and_punches_within_75(distance, punches, side):
    arena = Arena(dr_x(2000)).put(1, 1000 + distance * side)
    arena[1].facing = side
    arena.step()
    assert (arena[1].state, arena[1].facing) == ("punch" if punches else "stand", -side)


def test_dr_x_holds_his_ground():
    arena = Arena(dr_x(1100)).play("wait*100 left*100")
    assert (arena.x(1), arena.spells(1)) == (1100, [("stand", 200)])


def test_dr_x_only_punches_and_rests_30_ticks_between():
    arena = Arena(dr_x(1075)).play("wait*150")
    assert arena.spells(1) == [("punch", 20), ("stand", 30)] * 3
    assert arena.hero.health == 2


def struck_dr_x():
    """Draws his punch, steps in behind it and kicks. Returns on the tick that the kick lands."""
    return Arena(dr_x(1077)).play("right left wait*16 right kick").wait_for(1, "hit")


def test_dr_x_counters_straight_after_a_hit_even_if_he_was_resting():
    arena = struck_dr_x()
    landed = arena.world.tick
    arena.play("wait*50")
    assert arena.spells(1)[-3:] == [("hit", 28), ("punch", 20), ("stand", 3)]
    assert arena.ticks_of(GuardRaised) == [landed + 28]


def test_a_hit_cancels_whatever_rest_he_had_left():
    arena = Arena(dr_x(1075)).play("wait*21")
    arena[1].rest = 200
    arena.hero.enter(State.STAND)
    arena.play("punch").wait_for(1, "hit").play("wait*28")
    assert arena[1].state == "punch"


def test_his_counter_waits_for_the_hero_to_come_back_in_range():
    arena = struck_dr_x().play("wait*15 left wait*200")
    assert (arena[1].state, arena[1].remembers(Guarding)) == ("stand", True)
    assert arena.play("right")[1].state == "punch"


@pytest.mark.parametrize("tick_of_punch", range(1, 22))
def test_he_guards_through_the_whole_counter_and_no_longer(tick_of_punch):
    arena = struck_dr_x().play(f"wait*{26 + tick_of_punch}")
    # A kick that is about to make contact, whatever the counter did to the hero.
    arena.order(HERO, "kick").hero.counter = 275
    arena.step()
    guarded = tick_of_punch <= 20
    assert arena[1].health == (8 if guarded else 6)
    assert arena.events(Blocked) == [Blocked(HERO, 1)] * guarded


def test_a_blocked_swing_is_spent():
    arena = struck_dr_x().play("wait*15 kick wait*27")
    assert (len(arena.events(Blocked)), arena[1].health) == (1, 8)


def test_an_ordinary_punch_of_his_has_no_guard():
    arena = Arena(dr_x(1075)).play("punch wait*20")
    assert arena.blows() == [(9, HERO, 1, 1)]


def test_only_dr_x_guards():
    arena = dummies(thug(1050)).order(1, "punch").play("wait*20 punch wait*40")
    assert len(arena.blows()) == 2
    assert not arena.events(GuardRaised)


def test_kicks_alone_lose_to_dr_x():
    arena = Arena(dr_x(1075))
    for _ in range(500):
        arena.step(Command(RIGHT, State.KICK))
    assert arena.world.outcome == "defeat"


def test_striking_stepping_out_and_stepping_in_beats_him_unhurt():
    arena = Arena(dr_x(1077)).play("right left wait*16 right kick wait*27 left wait*20 " * 5)
    assert (arena.world.outcome, arena.hero.health) == ("victory", 8)


@pytest.mark.parametrize("side", SIDES)
def test_malgosia_stands_behind_dr_x(side):
    arena = Arena(dr_x(1000 + 200 * side)).play("wait*50")
    assert (arena.x(2), arena[2].facing) == (1000 + 295 * side, -side)


@pytest.mark.parametrize(("x", "hers"), [(10, 0), (2990, 3000)])
def test_malgosia_stays_inside_the_level(x, hers):
    assert Arena(dr_x(x)).x(2) == hers


@pytest.mark.parametrize(
    ("things", "count"),
    [
        ([thug(2000)], 0),
        ([dr_x(2000), dr_x(2500)], 1),
        ([dr_x(2000), Enemy("malgosia", 2500)], 1),
    ],
)
def test_there_is_at_most_one_malgosia(things, count):
    assert sum(each.kind_name == "malgosia" for each in Arena(*things).world.fighters) == count


def test_malgosia_cannot_be_hit_and_does_not_block():
    arena = dummies(Enemy("malgosia", 1050), thug(1100))
    arena.order(2, "kick").play("punch wait*19 kick wait*27").put(2, 2000).play("right*30")
    assert (arena.blows(), arena.x()) == ([], 1060)
    assert (arena.spells(1), arena[1].facing) == ([("stand", 78)], LEFT)
