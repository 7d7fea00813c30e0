"""Locked fights: the count, waves, and Brute Force."""

import pytest

from scottfu.data.level_format import Arrival, Enemy, Ground, Hazard
from scottfu.data.levels import own_stage
from scottfu.data.moves import Button
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.ai.turns import Riled
from scottfu.sim.command import Command
from scottfu.sim.events import Blocked, FellIn, GotUp, HitWall, KnockedOut, Swung, WaveCleared
from scottfu.sim.level.terrain import terrain_as_placed
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import HERO, MINDLESS, START, STORY, fight, story, story_dummies, thug, unbeatable

LOCKED = START - 320
"""A fight here locks at once, with the hero in the middle."""


def brawl(*things, thugs=2, waves=1):
    """The first wave's dummies, set out across the screen."""
    arena = story_dummies(*things, fight(LOCKED, *[["thug"] * thugs] * waves)).play("wait*3")
    for number in range(thugs):
        arena.put(1 + number, START - 150 + 300 * number // (thugs - 1))
    return arena


def test_the_count_is_180_then_480_then_780_and_he_gets_up_weaker():
    arena = brawl()
    for _ in range(3):
        arena.put(1, START - 100).knock_out(1).wait_for(1, "stand")
        assert 0 < arena[1].health < arena[1].kind.health
    assert [ticks for state, ticks in arena.spells(1) if state == "down"] == [180, 480, 780]
    assert not arena.events(WaveCleared)


def test_a_wave_ends_when_all_are_down_at_once_and_they_stay_down():
    arena = brawl(thugs=3).knock_out(1).knock_out(2)
    assert not arena.events(WaveCleared)
    arena.knock_out(3).play("wait*800")
    assert arena.events(WaveCleared) == [WaveCleared(3, last=True)]
    assert (arena.events(GotUp), arena.world.arena) == ([], None)


def test_one_who_has_begun_to_rise_is_not_down():
    arena = brawl().knock_out(1).wait_for(1, "rise").knock_out(2)
    assert not arena.events(WaveCleared)
    assert arena.knock_out(1).events(WaveCleared)


def test_the_next_wave_comes_after_the_first():
    arena = brawl(waves=2).knock_out(1)
    assert arena[3].state == "waiting"
    arena.knock_out(2).wait_for(3, "stand")
    assert arena.events(WaveCleared) == [WaveCleared(2, last=False)]


def test_a_latecomer_hurries_on_when_nobody_is_up():
    arena = story_dummies(fight(LOCKED, [Arrival("thug", "above"), Arrival("thug", after=3000)]))
    arena.wait_for(1, "stand").knock_out(1).step()
    assert (arena[2].state, arena.events(WaveCleared)) == ("stand", [])


def test_a_riser_feeds_neither_score_nor_multiplier():
    arena = brawl().knock_out(1)
    first = (arena.score.total, arena.score.streak, arena.score.knockouts)
    assert first == (arena[1].kind.points, 1, 1)
    arena.wait_for(1, "rise").knock_out(1)
    assert (arena.score.total, arena.score.streak, arena.score.knockouts) == first


def test_whoever_falls_in_a_pit_stays_there_and_counts_as_down():
    arena = brawl(Ground("trench", START + 180, 120))
    arena.put(HERO, START + 100).play("punch wait*10 kick wait*500")
    assert (arena.events(FellIn), arena[2].state) == ([FellIn(2)], "gone")
    assert arena.knock_out(1).events(WaveCleared)


def test_a_thug_outside_a_fight_stays_down():
    arena = story_dummies(thug(START + 50)).knock_out(1).play("wait*800")
    assert (arena.events(GotUp), arena[1].state) == ([], "gone")


@pytest.mark.parametrize("enemy", ["thug", "slugger"])
def test_the_last_one_standing_closes_in(enemy):
    changes = {enemy: {"rest": 9999}}
    arena = story(fight(LOCKED, [enemy]), changes=changes)
    arena[1].rest = 9999
    assert abs(arena.play("wait*400").x(1) - arena.x()) < 75


def test_a_second_fight_on_the_same_ground_is_not_skipped_at_the_edge():
    drop = [Arrival("thug", "above")]
    arena = story_dummies(fight(0, drop), fight(0, drop), start=300, length=640)
    arena.wait_for(1, "stand").put(1, 566).put(HERO, 616)[1].health = 1
    assert arena.play("left+punch wait*20").events(WaveCleared)
    assert arena.world.outcome is None


@pytest.mark.parametrize(("way", "side"), [("left", 0), ("right", 640)])
def test_whoever_is_cornered_stays_well_inside_the_screen(way, side):
    arena = story_dummies(fight(LOCKED, [Arrival("thug", "above")])).wait_for(1, "stand")
    toward_side = 1 if side else -1
    arena.put(1, START - toward_side * 100).play(f"{way}*200")
    assert abs(arena.x() - LOCKED - side) == 56
    arena.put(1, arena.x() - toward_side * 20).put(HERO, arena.x() - toward_side * 70)
    assert arena.play("kick wait*60").blows()
    assert abs(arena.x(1) - LOCKED - side) >= 56


@pytest.mark.parametrize("number", range(1, len(STORY.tuning.levels) + 1))
def test_no_shipped_fight_has_its_edge_over_a_pit_but_at_a_tailgate(number):
    """On the Superhighway a strip of road is left at one end, for enemies to be knocked onto."""
    world = World(own_stage("story", number), 1)
    terrain = terrain_as_placed(world.stage)
    roads = [each for each in world.stage.level.terrain if each.kind == "road"]
    for index in range(len(world.plan.arenas)):
        world.progress.fight, world.progress.wave = index, 0
        assert any(terrain.under(edge, 100_000) for edge in world.edges)
        for edge, inward in zip(world.edges, (1, -1), strict=True):
            on_road = any(fixed(each.x) <= edge <= fixed(each.x + each.width) for each in roads)
            assert terrain.under(edge + on_road * inward * fixed(50), 100_000)


def standing(world):
    return sum(e.kind.role.hostile and e.upright and world.on_screen(e.x) for e in world.active)


@pytest.mark.parametrize("difficulty", STORY.usual_difficulties)
@pytest.mark.parametrize("number", range(1, len(STORY.tuning.levels) + 1))
def test_no_shipped_wave_counts_more_than_five(number, difficulty):

    plan = World(own_stage("story", number, difficulty), 1).plan
    assert max(len(wave.arrivals) for each in plan.arenas for wave in each.waves) <= 5


def test_enemies_led_into_a_fight_do_not_make_it_more_than_eight():
    strays = [thug(START - 100), thug(START + 100), thug(LOCKED - 100)]
    arena = unbeatable(*strays, fight(LOCKED, ["thug"] * 8))
    arena[3].alert = True
    assert max(standing(arena.step().world) for _ in range(500)) == 8
    assert [each.state for each in arena.world.fighters].count("waiting") == 2


def test_a_hazard_hurts_enemies_but_adds_nothing_to_the_run_of_hits():
    arena = story_dummies(thug(START + 200), Hazard("sprinkler", START + 200))
    assert arena.until(arena.blows).blows()[0][1:3] == (None, 1)
    assert arena.score.streak == 0


def boss_fight(*minions, side="right"):
    """He brings no men of his own, so that only the hero's own blows hurt him."""
    changes = {"scott": {"health": 999}, "brute_force": {"without": ("whistles",)}}
    return story(fight(LOCKED, [Arrival("brute_force", side), *minions]), changes=changes)


@pytest.mark.parametrize("side", ["left", "right", "above"])
def test_brute_force_makes_his_entrance_before_he_fights(side):
    arena = boss_fight(side=side).wait_for(1, "taunt", patience=300)
    assert arena.world.on_screen(arena[1].x)
    assert not arena.events(Swung)
    arena.until(lambda: arena.events(Swung), patience=400)


def test_he_cannot_be_hurt_during_his_entrance():
    arena = boss_fight().put(HERO, LOCKED + 600)
    while "taunt" not in dict(arena.spells(1)):
        arena.play("kick wait*4")
    assert "side_kick" in arena.moves()
    assert not arena.blows()


def charging(*things):
    arena = story_dummies(*things, fight(LOCKED, [Arrival("brute_force", "above")]))
    arena.wait_for(1, "taunt").wait_for(1, "stand").put(1, START + 250)[1].facing = -1
    return arena.order(1, "charge")


def test_jump_his_charge_and_he_hits_the_wall_and_is_open_to_more_damage():
    arena = charging()
    arena.put(1, START + 100).put(HERO, START - 150)
    arena.until(lambda: arena.x(1) < START - 10).play("up").wait_for(1, "dizzy")
    assert (arena.events(HitWall), arena.blows()) == ([HitWall(1, -1)], [])
    arena.put(HERO, arena.x(1) + 60).play("left+punch wait*10")
    assert arena.blows()[0][3] > 1
    assert arena[1].state == "dizzy"


def test_his_charge_pulls_up_at_a_pit():
    arena = charging(Ground("manhole", START + 40)).wait_for(1, "stand", patience=150)
    assert (arena.events(HitWall), arena.y(1)) == ([], 0)


def test_he_is_never_launched_or_grabbed():
    arena = story_dummies(Enemy("brute_force", START + 58))
    arena.play("down+kick wait*40 down+punch right*40 " + "punch wait*8 " * 6)
    assert {"sweep", "low_punch", "uppercut"} <= set(arena.moves())
    assert len(arena.blows()) >= 2
    assert not dict(arena.spells(1)).keys() & {"fly", "held", "dizzy"}


def struck_down_to(arena, health):
    arena[1].health, arena.hero.safe = health + 1, 9999
    while arena[1].health > health:
        arena.put(HERO, arena.x(1) - 60).step(Command(1, Button.KICK))
    arena.hero.safe = 0
    return arena


def test_at_two_thirds_of_his_health_he_rages_calls_help_and_adds_an_attack():
    arena = boss_fight(Arrival("thug", "left", phase=1))
    while set(arena.moves(1)) != {"clothesline", "charge"}:
        arena.play("wait*100")
        assert arena.world.tick < 6000
    before, rages_at = set(arena.moves(1)), percent(arena[1].kind.health, 67)
    assert (phase_of(struck_down_to(arena, rages_at + 1)[1]), arena[2].state) == (0, "waiting")
    assert phase_of(struck_down_to(arena, rages_at).wait_for(1, "rage", patience=1)[1]) == 1
    arena.until(lambda: set(arena.moves(1)[-1:]) - before, patience=4000)
    assert arena[2].upright


def test_beating_him_wins_though_his_help_still_stands():
    arena = boss_fight("thug").wait_for(1, "taunt")
    arena[2].health = 999
    struck_down_to(arena, 0).until(lambda: arena.world.outcome, patience=200)
    assert (arena.world.outcome, arena[2].health > 0) == ("victory", True)
    assert [event.fighter for event in arena.events(KnockedOut)] == [1]


def test_one_who_retaliates_gets_up_blocking_and_strikes_first():
    arena = unbeatable(Enemy("thug", START + 50)).play("down+kick").wait_for(1, "rise")
    arena.put(HERO, arena.x(1) - 50).until(lambda: arena[1].upright).play("punch wait*120")
    assert arena.events(Blocked)
    assert [blow[1] for blow in arena.blows()[:2]] == [HERO, 1]


def test_one_who_is_bowled_over_by_a_body_gets_up_calm():
    changes = {"thug": {"without": MINDLESS}}
    arena = story(Enemy("thug", START + 45), Enemy("thug", START + 190), changes=changes)
    arena.play("punch wait*10 kick").wait_for(2, "rise").play("wait*90")
    assert [arena[n].remembers(Riled) for n in (1, 2)] == [True, False]
