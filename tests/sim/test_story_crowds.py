"""Minions, wide grounds, entrances, and the rewards for a wave and a fight."""

import pytest

from scottfu.data.level_format import Arrival, Entrance, Fight, Minions, Wave
from scottfu.sim.combat import damage
from scottfu.sim.command import Command
from scottfu.sim.events import (
    CleanBuild,
    CountLengthened,
    EntranceOpened,
    GotUp,
    KnockedOut,
    Reviewed,
    WaveCleared,
)
from scottfu.sim.state import SCREEN
from scottfu.sim.units import SUBUNITS
from tests.arena import HERO, LEFT, RIGHT, START, STORY, fight, story_dummies, thug, unbeatable

GROUND = START - 640
COUNT = STORY.tuning.count


def wide(thugs=1, at_once=4, scored=12, side="right"):
    minions = Minions(("spambot", "temp"), at_once, scored)
    return Fight(GROUND, (Wave((Arrival("thug", side),) * thugs, minions),), width=1280)


def minions(arena):
    return [each for each in arena.world.active if each.kind.minion and each.health]


def two_thugs():
    arena = story_dummies(fight(START - 320, ["thug", "thug"])).play("wait*3")
    return arena.put(1, START - 150).put(2, START + 150)


def test_minions_keep_coming_to_both_sides():
    arena = unbeatable(wide()).play("wait*400")
    assert len(minions(arena)) == 4
    assert {each.x > arena.hero.x for each in minions(arena)} == {True, False}
    for each in minions(arena):
        damage.collapse(arena.world, each)
    assert len(minions(arena.play("wait*250"))) == 4


def test_no_more_than_eight_are_on_their_feet():
    arena = unbeatable(wide(thugs=4, at_once=8))
    up = [sum(e.health > 0 for e in arena.step().world.active) - 1 for _ in range(600)]
    assert max(up) == 8


def test_a_wave_does_not_wait_for_minions_and_they_fall_with_it():
    arena = story_dummies(wide()).play("wait*300")
    damage.collapse(arena.world, arena[1])
    assert arena.step().events(WaveCleared)
    assert minions(arena.play("wait*200")) == []


def test_minions_who_fall_with_their_wave_add_nothing_to_the_run_of_hits():
    arena = story_dummies(wide()).play("wait*300")
    assert minions(arena)
    arena.knock_out(1).step()
    assert (minions(arena), arena.score.streak) == ([], len(arena.blows()))


def test_late_minions_give_no_points():
    arena = story_dummies(wide(scored=2)).play("wait*300")
    arena.world.events = []
    for each in minions(arena):
        damage.collapse(arena.world, each)
    paid = [each.points > 0 for each in arena.world.events if isinstance(each, KnockedOut)]
    assert paid == [True, True, False, False]


def test_one_roundhouse_moves_five_bodies():
    queue = [thug(START + 46 + 32 * place) for place in range(5)]
    arena = story_dummies(*queue).play("punch wait*10 kick wait*90")
    assert {blow[2] for blow in arena.blows()} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("way", [LEFT, RIGHT])
def test_on_a_wide_ground_the_camera_keeps_the_hero_near_the_middle(way):
    arena = story_dummies(wide(at_once=1, side="above"))
    arena.play("wait*3").put(1, START - way * 500)
    for _ in range(120):
        world = arena.step(Command(way)).world
    assert abs(arena.x() - START) > 200
    assert abs(arena.hero.x - world.camera.left - SCREEN // 2) < 70 * SUBUNITS


def test_an_arrival_comes_out_of_an_entrance_and_cannot_be_hit_until_he_is_out():
    arena = story_dummies(
        Entrance("van", START + 60), fight(START - 320, [Arrival("thug", "entrance")])
    )
    arena.play("wait*3 kick wait*40")
    assert (arena.events(EntranceOpened), arena.blows()) == ([EntranceOpened(0, 1)], [])
    assert arena.play("wait*15 kick wait*20").blows()


def test_with_no_entrance_on_screen_he_walks_in():
    arena = unbeatable(Entrance("van", START + 900), wide(side="entrance"))
    arena.until(lambda: arena[1].upright and arena.world.on_screen(arena[1].x))
    assert arena.events(EntranceOpened) == []


def test_an_entrance_lets_out_what_it_holds_once_as_the_hero_nears():
    arena = story_dummies(Entrance("bush", START + 600, ("temp", "popup"))).play("wait*100")
    assert minions(arena) == []
    arena.play("right*170 wait*300")
    assert [each.kind_name for each in minions(arena)] == ["temp", "popup"]


def test_a_clean_build_pays_score_meter_and_health():
    arena = two_thugs().knock_out(1)
    arena.hero.health = 5
    arena.knock_out(2)
    assert arena.events(CleanBuild) == [CleanBuild(2 * COUNT.clean_points)]
    assert arena.hero.health == 5 + COUNT.clean_health
    assert arena.world.players[0].meter == 2 + COUNT.clean_meter


def test_it_is_no_clean_build_once_anyone_has_got_up():
    arena = two_thugs().knock_out(1)
    arena.until(lambda: arena.events(GotUp)).knock_out(1).knock_out(2)
    assert (len(arena.events(WaveCleared)), arena.events(CleanBuild)) == (1, [])


def test_a_stamp_lengthens_a_count_but_not_for_ever():
    plain = two_thugs().knock_out(1)
    plain.until(lambda: plain.events(GotUp))
    arena = two_thugs().knock_out(1).wait_for(1, "down")
    arena.put(HERO, arena.x(1) + 30)
    while not arena.events(GotUp):
        arena.play("down+kick wait")
    assert len(arena.events(CountLengthened)) == COUNT.most_lengthenings
    added = arena.ticks_of(GotUp)[0] - plain.ticks_of(GotUp)[0]
    assert added == COUNT.most_lengthenings * COUNT.lengthened_by


def test_a_thrown_body_lengthens_a_count():
    arena = two_thugs().knock_out(1).wait_for(1, "down")
    arena.put(HERO, START).put(2, START + 46).put(1, START + 170).hero.facing = RIGHT
    arena.play("punch wait*10 kick wait*70")
    assert arena.events(CountLengthened) == [CountLengthened(1)]


def review_after(inputs="wait", harm=False):
    arena = story_dummies(fight(START - 320, ["thug"]), health=30).play("wait*3").put(1, START + 46)
    if harm:
        arena.order(1, "haymaker").until(arena.blows).wait_for(HERO, "stand")
    [review] = arena.play(inputs).knock_out(1).events(Reviewed)
    assert arena.score.review_points == review.grade.points
    return review


def test_the_review_marks_variety_speed_and_care():
    chain = "punch wait*10 punch wait*14 punch wait*30"
    varied, slow = review_after(chain), review_after(f"wait*600 {chain}")
    assert varied.variety > review_after().variety
    assert varied.speed > slow.speed == 0
    assert review_after(harm=True).care < varied.care == 100
    assert varied.grade.mark > slow.grade.mark
