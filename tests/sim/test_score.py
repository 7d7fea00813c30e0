"""Points, the multiplier, the bonuses for a win, and ranks."""

import pytest

from scottfu.data.level_format import Enemy
from scottfu.data.rules import load_rules
from scottfu.sim.events import KnockedOut, MultiplierRose, PickedUp
from tests.arena import HERO, START, Arena, dr_x, dummies, pack, story_dummies, thug

PUNCH = "punch wait*19 "
KNOCK_OUT = "kick wait*27 " + PUNCH


def crowd(size):
    """Dummies on one spot, so that each punch is `size` hits."""
    return dummies(*[thug(1050)] * size)


def test_hits_are_worth_nothing_until_the_knock_out_which_is_worth_200():
    arena = crowd(1).play(PUNCH * 2)
    assert arena.score.total == 0
    arena.play(PUNCH)
    assert (arena.score.total, arena.score.knockouts) == (200, 1)
    assert arena.events(KnockedOut) == [KnockedOut(1, 200)]


def test_dr_x_is_worth_2000():
    arena = dummies(dr_x(1050))
    arena[1].health = 1
    assert arena.play(PUNCH).score.total == 2000


def test_a_thug_who_got_up_feeds_neither_score_nor_multiplier():
    arena = crowd(1).play(KNOCK_OUT).wait_for(1, "stand").play(KNOCK_OUT)
    assert arena.events(KnockedOut) == [KnockedOut(1, 200), KnockedOut(1, 0)]
    assert (arena.score.total, arena.score.knockouts, arena.score.streak) == (200, 1, 2)


def test_a_thug_from_an_ambush_is_worth_his_points():
    assert dummies(thug(1050, ambush_at=0)).play("wait*30 " + KNOCK_OUT).score.total == 200


@pytest.mark.parametrize(
    ("hits", "multiplier"), [(7, 1), (8, 2), (15, 2), (16, 3), (24, 4), (31, 4), (32, 5), (48, 5)]
)
def test_every_8_hits_raise_the_multiplier_up_to_5(hits, multiplier):
    arena = crowd(hits).play(PUNCH)
    assert arena.world.multiplier == multiplier
    assert arena.events(MultiplierRose) == [MultiplierRose(n) for n in range(2, multiplier + 1)]


def test_a_knock_out_is_multiplied_and_itemised():
    arena = crowd(4).play(KNOCK_OUT)
    assert [event.points for event in arena.events(KnockedOut)] == [200, 200, 200, 400]
    score = arena.score
    assert (score.knockout_points, score.streak_points, score.total) == (800, 200, 1000)


def test_being_hit_ends_the_streak_but_keeps_the_best():
    arena = crowd(8).play(PUNCH + "wait*10").order(1, "kick").play("wait*30")
    assert (arena.world.multiplier, arena.score.streak, arena.score.damage_taken) == (1, 0, 2)
    for other in range(2, 9):
        arena.put(other, 2000)
    assert (arena.play(PUNCH).score.streak, arena.score.best_streak) == (1, 8)


def test_a_miss_or_a_blocked_blow_leaves_the_streak_as_it_was():
    arena = dummies(dr_x(1050)).play(PUNCH + "wait*20 " + PUNCH + "left+" + PUNCH)
    assert (arena.score.streak, arena[1].health) == (1, 9)


def test_a_pack_is_worth_100():
    arena = Arena(pack(1000), pack(1000))
    arena.hero.health = 6
    assert (arena.step().score.total, arena.score.finds) == (200, 2)
    assert arena.events(PickedUp) == [PickedUp(HERO, 100, "health")] * 2


@pytest.mark.parametrize(("ticks", "points"), [(59, 5000), (60, 4950), (5999, 50), (6100, 0)])
def test_each_second_under_par_is_worth_50_and_par_is_30_units_a_second(ticks, points):
    arena = Arena(start=2974, length=3000).play(f"wait*{ticks - 1} right")
    assert arena.score.time_points == points


def test_an_unhurt_win_adds_500_a_health_point_and_10000():
    score = Arena(start=2974).play("right wait*10").score
    assert (score.health_points, score.no_damage_points, score.total) == (4000, 10_000, 19_000)


@pytest.mark.parametrize(("packs", "health_points"), [(0, 3500), (1, 4000)])
def test_any_damage_forfeits_the_10000_even_if_it_is_healed(packs, health_points):
    arena = dummies(thug(2930), *[pack(2974)] * packs, start=2974)
    score = arena.order(1, "punch").play("wait*20 right").score
    assert arena.world.outcome == "victory"
    assert (score.health_points, score.no_damage_points) == (health_points, 0)


def test_a_defeat_keeps_its_points_and_earns_no_bonus():
    arena = dummies(thug(1050), thug(950)).play(KNOCK_OUT)
    arena.hero.health = 1
    arena.order(2, "punch").play("wait*30")
    assert (arena.world.outcome, arena.score.total) == ("defeat", 200)


def test_ranks_run_from_script_kiddie_to_kernel_master():
    scoring = load_rules("classic").tuning.scoring
    for rank, least in enumerate([5000, 12_000, 22_000, 34_000, 48_000], start=1):
        assert (scoring.rank_of(least - 1), scoring.rank_of(least)) == (rank - 1, rank)
    titles = [scoring.ranks[scoring.rank_of(score)].title for score in (0, 10**9)]
    assert titles == ["Script Kiddie", "Kernel Master"]
    assert len({rank.comment for rank in scoring.ranks}) == 6


def test_each_stage_has_its_own_scale_of_ranks_and_the_whole_game_their_sum():
    tuning = load_rules("story").tuning
    scoring, levels = tuning.scoring, tuning.levels
    assert tuple(scoring.stage_worth) == levels
    best = [scoring.rank_scores(level)[-1] for level in levels]
    assert (scoring.rank_of(best[0], levels[0]), scoring.rank_of(best[0], levels[4])) == (5, 2)
    assert [scoring.rank_of(sum(best) - short, *levels) for short in (0, 1)] == [5, 4]


def test_health_that_an_enemy_wins_back_pays_no_combo_points():
    arena, earned = story_dummies(*[Enemy("thug", START + 50)] * 4, health=3), []
    for _ in range(2):
        for each in range(1, 5):
            arena.put(each, START + 50)[each].health = 3
        earned.append(arena.put(HERO, START).play("kick wait*120").score.combo_points)
    assert [damage for *_, damage in arena.blows()] == [2] * 8
    # Of the second kick's two points of damage, only one is still unpaid.
    assert earned[1] - earned[0] == earned[0] // 2 > 0
