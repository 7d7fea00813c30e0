"""The Bug, the Daemon and the twins."""

import pytest

from scottfu.data.level_format import Arrival, Enemy
from scottfu.sim.ai.behaviours.phases import CurrentPhase, phase_of
from scottfu.sim.command import Command
from scottfu.sim.events import Caught, GotUp, Healed, HitWall, Struck, Swung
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

RACE, CONDITION = TWINS = (1, 2)


def only(behaviours, *things):
    """Enemies do nothing of their own accord but these."""
    without = {"without": (*(set(MINDLESS) - set(behaviours)), "retaliates")}
    kinds = ("bug", "mite", "daemon", "race", "condition")
    return story(*things, changes=dict.fromkeys(kinds, without))


def mites(arena):
    return [each for each in arena.world.active if each.kind_name == "mite" and each.health]


def breeding_bug():
    arena = only(["breeds"], Enemy("bug", START + 50))
    arena[1].alert = True
    return arena


def test_a_bug_left_alone_breeds_up_to_three_mites_that_give_no_points():
    arena = breeding_bug()
    assert not mites(arena.play("wait*195"))
    assert len(mites(arena.play("wait*20"))) == 1
    assert len(mites(arena.play("wait*1400"))) == 3
    assert not mites(arena.play("punch wait*20"))
    assert not arena.score.of_stage


def test_a_blow_spoils_a_bugs_egg():
    arena = breeding_bug().wait_for(1, "lay").play("up wait*4 punch wait*200")
    assert arena.blows()
    assert not mites(arena)


@pytest.mark.parametrize(("inputs", "gets_up"), [("wait", True), ("down down+kick", False)])
def test_a_bug_gets_up_unless_it_is_stamped_on(inputs, gets_up):
    arena = story_dummies(fight(START - 320, ["bug", Arrival("thug", "left")])).play("wait*5")
    arena.put(1, START + 40)[1].health = 1
    arena.play("up wait*4 punch").wait_for(1, "down").wait_for(HERO, "stand")
    arena.put(HERO, arena.x(1) - 30).play(f"{inputs} wait*600")
    assert bool(arena.ticks_of(GotUp, fighter=1)) is gets_up


def test_a_daemon_freezes_when_looked_at_until_the_hero_looks_away():
    arena = unbeatable(Enemy("daemon", START + 150)).wait_for(1, "frozen", patience=10)
    assert arena.play("wait*30").x(1) == pytest.approx(START + 150, abs=4)
    assert arena.play("left wait")[1].state != "frozen"


def test_a_daemon_who_is_watched_goes_over_and_strikes_the_heros_back():
    arena = unbeatable(Enemy("daemon", START + 150))
    arena.until(arena.blows, patience=400)
    assert arena.events(Struck)[0].way == RIGHT


@pytest.mark.parametrize(("after", "caught"), [(10, False), (25, True)])
def test_an_early_look_stops_a_daemons_sting_and_a_late_one_catches_it(after, caught):
    arena = unbeatable(Enemy("daemon", START - 150)).wait_for(1, "sting")
    before = arena.blows()
    arena.play(f"wait*{after} left wait*20")
    assert arena.blows() == before
    assert arena[1].state == ("dizzy" if caught else "frozen")
    assert bool(arena.events(Caught)) is caught


def twins(*behaviours, lap=0):
    """One on each side of the hero, in a fight."""
    wave = ["race", Arrival("condition", "left")]
    arena = only(behaviours, fight(START - 320, wave)).play("wait*5")
    for twin, side in zip(TWINS, (RIGHT, LEFT), strict=True):
        arena.put(twin, START + side * 150)[twin].alert = True
        arena[twin].remember(CurrentPhase(lap))
    return arena.play("wait*3")


def test_the_twins_must_be_down_together_three_times():
    arena = twins()
    for lap in (1, 2):
        arena.knock_out(RACE).wait_for(HERO, "stand")
        arena.put(CONDITION, arena.x() + arena.hero.facing * 45)[CONDITION].health = 1
        arena.play("punch").wait_for(RACE, "rage")
        assert [phase_of(arena[each]) for each in TWINS] == [lap, lap]
        assert all(arena[each].health == arena[each].full_health for each in TWINS)
        arena.play("wait*150").put(RACE, START + 150).put(CONDITION, START - 150)
    arena.knock_out(RACE).knock_out(CONDITION)
    assert arena.play("wait*120").world.outcome == "victory"


def test_a_twin_who_is_finished_by_a_wall_ends_only_the_lap():
    arena = twins().knock_out(CONDITION).wait_for(HERO, "stand")
    arena.put(RACE, START + 220).put(HERO, START + 175)[RACE].health = 4
    arena.hero.facing = RIGHT
    arena.play("punch wait*10 kick").until(lambda: arena.events(HitWall), patience=60)
    assert arena.play("wait*200").world.outcome is None
    assert phase_of(arena[RACE]) == 1


def test_a_twin_alone_is_beaten_at_the_first_fall():
    arena = story_dummies(Enemy("race", START + 100)).knock_out(1)
    assert arena.play("wait*120").world.outcome == "victory"


def test_a_twin_gets_up_weaker_each_time():
    arena = twins()
    healths = [arena.knock_out(RACE).wait_for(RACE, "rise")[RACE].health for _ in range(3)]
    assert arena[RACE].full_health > healths[0] > healths[1] > healths[2] == 1


def ticks_down(arena, stands_off):
    arena.knock_out(RACE).wait_for(RACE, "down")
    arena.put(HERO, arena.x(RACE) - stands_off).put(CONDITION, START - 250)
    fell = arena.world.tick
    return arena.wait_for(RACE, "rise").world.tick - fell


def test_a_twin_tags_the_other_up_unless_the_hero_stands_guard():
    assert ticks_down(twins("tags_up"), 200) < ticks_down(twins("tags_up"), 40) * 0.6


def test_a_blow_stops_the_tag():
    arena = twins("tags_up").knock_out(RACE).wait_for(RACE, "down")
    arena.put(HERO, arena.x(RACE) - 250).wait_for(CONDITION, "tag")
    arena.put(HERO, arena.x(CONDITION) - 45).hero.facing = RIGHT
    count = arena.play("punch wait*8")[RACE].count
    assert arena.play("wait*15")[RACE].count == count - 15


def test_the_last_laps_count_is_short():
    assert ticks_down(twins(lap=2), 40) < ticks_down(twins(), 40) * 0.6


def test_on_the_first_lap_the_twins_take_turns():
    arena = unbeatable(fight(START - 320, ["race", Arrival("condition", "left")]))
    for _ in range(1200):
        assert not (arena.step()[RACE].attack and arena[CONDITION].attack)
    assert {each.fighter for each in arena.events(Swung)} == set(TWINS)


@pytest.mark.parametrize("ducks", [True, False])
def test_later_they_charge_together_and_collide_over_a_hero_who_ducks(ducks):
    arena = twins("double_teams", lap=1).order(RACE, "hurdle")
    arena.until(arena.blows, Command(down=ducks), patience=90)
    assert arena.moves(CONDITION) == ["hurdle"]
    assert {blow[2] for blow in arena.blows()} == (set(TWINS) if ducks else {HERO})


@pytest.mark.parametrize(("lap", "parted"), [(0, False), (1, True)])
def test_later_they_get_to_opposite_sides(lap, parted):
    arena = twins("double_teams", lap=lap).put(CONDITION, START + 100).play("wait*90")
    assert ((arena.x(RACE) < START) != (arena.x(CONDITION) < START)) is parted


def test_a_twin_thrown_at_the_other_hurts_more_than_another_body():
    arena = twins("double_teams").put(RACE, START + 45).put(CONDITION, START + 160)
    arena.play("punch wait*10 kick wait*50")
    [damage] = [blow[3] for blow in arena.blows() if blow[2] == CONDITION]
    assert damage > STORY.tuning.bowling.damage


@pytest.mark.parametrize(("lap", "healths"), [(1, [2, 10]), (2, [6, 6])])
def test_on_the_last_lap_they_share_their_health(lap, healths):
    arena = twins(lap=lap)
    arena[RACE].health, arena[CONDITION].health = 2, 10
    arena.play("wait*300")
    assert [arena[each].health for each in TWINS] == healths
    assert len(arena.events(Healed)) == healths[0] - 2
