"""The Spammer, the Skater, Core Dump, and the ground that he raises."""

import pytest

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Enemy, Ground
from scottfu.data.moves import Button, State
from scottfu.sim.ai.behaviours.perches import Perched
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.events import Blocked, Caught, Toppled
from scottfu.sim.snapshot import Pickup
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import (
    HERO,
    LEFT,
    RIGHT,
    START,
    STORY,
    Arena,
    story,
    story_dummies,
    thug,
    unbeatable,
)

BOSS = 1
HEIGHTS = (110, 135, 160)
"""Of his perch, by phase."""


def lost(arena, fighter):
    return arena[fighter].full_health - arena[fighter].health


@pytest.mark.parametrize(("friends", "runs"), [([], False), ([260], True), ([60], False)])
def test_the_spammer_runs_only_when_there_is_a_friend_to_get_behind(friends, runs):
    others = [thug(START + x) for x in friends]
    arena = story(Enemy("spammer", START + 110), *others).play("wait*20")
    assert (arena[1].facing == RIGHT and arena.x(1) > START + 140) == runs


def test_the_spammer_cannot_run_for_ever():
    arena = unbeatable(Enemy("spammer", START + 110), thug(START - 200)).play("wait*5")
    assert arena[1].facing == RIGHT
    arena.until(lambda: arena[1].facing == LEFT, Command(RIGHT), patience=60)


def test_returned_post_goes_through_his_cover_and_leaves_the_spammer_dizzy():
    arena = story_dummies(Enemy("spammer", START + 250), thug(START + 120)).order(1, "air_mail")
    missiles = arena.world.missiles
    arena.until(lambda: missiles and missiles[0].x < fixed(START + 50)).play("right")
    arena.until(lambda: lost(arena, 1), patience=80)
    assert (lost(arena, 1), lost(arena, 2), arena[1].state) == (3, 1, State.DIZZY)


def test_the_skater_makes_a_pass_each_way_at_each_height_and_then_shows_off():
    arena = unbeatable(Enemy("skater", START + 200))
    arena.hero.safe = 1000
    arena.until(lambda: arena[1].state == State.TAUNT, patience=400)
    assert sorted(arena.moves(1)) == ["high_dash", "low_dash"]
    assert arena.x(1) > START


def test_the_skater_flattens_his_own_crowd():
    arena = story_dummies(Enemy("skater", START + 280), Enemy("temp", START + 150))
    assert lost(arena.order(1, "low_dash").play("wait*70"), 2)


@pytest.mark.parametrize(("answer", "gap", "damage"), [("right", 95, 2), ("down+kick", 140, 3)])
def test_caught_or_tripped_the_skater_flies_on_into_those_behind(answer, gap, damage):
    arena = story_dummies(Enemy("skater", START + 200), thug(START - 70)).order(1, "high_dash")
    arena.until(lambda: arena.x(1) < START + gap).play(f"{answer} wait*70")
    assert bool(arena.events(Caught)) == (answer == "right")
    assert (lost(arena, HERO), lost(arena, 1), lost(arena, 2)) == (0, damage, 2)


def perched(*things, phase=0, hero="scott"):
    """He has just gone up, in that phase. The hero cannot be hit."""
    arena = Arena(Enemy("core_dump", START + 100), *things, mode="story")
    arena.world = World(arena.world.stage, 1, [hero])
    arena.hero.safe, boss = 100_000, arena[BOSS]
    arena.until(lambda: boss.remembers(Perched), patience=200)
    while phase_of(boss) < phase:
        boss.health = boss.full_health * (2 - phase_of(boss)) // 3
        stand_by_him(arena).play("down+kick").wait_for(BOSS, State.RAGE, patience=30)
        arena.until(lambda: not arena.world.heaps).until(lambda: boss.remembers(Perched))
    return arena


def stand_by_him(arena):
    arena.hero.y = arena.hero.footing = arena[BOSS].y
    arena.hero.facing = RIGHT
    return arena.put(HERO, arena.x(BOSS) - 60)


def hop_to(arena, heap):
    """A jump from where he stands, steered toward the near end of the heap."""
    hero, x = arena.hero, heap.left + fixed(10)
    arena.until(lambda: hero.x > x - fixed(70), Command(RIGHT)).step(Command(RIGHT, Button.JUMP))
    while not hero.grounded:
        arena.step(Command(toward(x - hero.x)))
    arena.play("wait*8")


@pytest.mark.parametrize("hero", STORY.tuning.heroes)
@pytest.mark.parametrize("phase", range(3))
def test_every_hero_can_climb_each_pile_and_topple_him(phase, hero):
    arena = perched(phase=phase, hero=hero)
    boss = arena[BOSS]
    assert arena.y(BOSS) == HEIGHTS[phase]
    arena.put(HERO, arena.x(BOSS) - 330).until(lambda: arena.hero.grounded)
    for heap in sorted((e for e in arena.world.heaps if e.left < boss.x), key=lambda e: e.top):
        hop_to(arena, heap)
        assert arena.hero.y == heap.top
    health = boss.health
    arena.play("right*20 up wait*9 kick").until(lambda: arena.events(Toppled), patience=20)
    assert (health - boss.health, arena.world.heaps) == (12, ())
    assert arena.wait_for(BOSS, State.DIZZY, patience=80).y(BOSS) == 0


@pytest.mark.parametrize("hero", STORY.tuning.heroes)
def test_nobody_can_jump_from_the_floor_to_his_perch(hero):
    assert perched(hero=hero).put(HERO, START + 100).play("up wait*60").y() == 0


def test_on_top_a_light_blow_glances_off_and_a_heavy_one_chips():
    arena = stand_by_him(perched()).play("punch wait*30")
    assert arena.events(Blocked) and not lost(arena, BOSS)
    assert lost(arena.play("kick wait*30"), BOSS) == 1
    assert arena.world.heaps


def test_a_boulder_rolls_down_the_steps_to_a_hero_on_the_floor():
    arena = perched().put(HERO, START - 180)
    arena.until(lambda: any(each.kind == "boulder" for each in arena.world.missiles))
    boulder, rolled_on = arena.world.missiles[-1], set()
    while boulder in arena.world.missiles:
        rolled_on |= set() if boulder.vy else {boulder.y}
        arena.step()
    assert rolled_on == {fixed(110), fixed(55), 0}


def test_a_hero_under_the_perch_is_not_safe():
    arena = perched().put(HERO, START + 100)
    arena.hero.safe = 0
    arena.until(lambda: lost(arena, HERO), patience=800)
    assert arena[BOSS].remembers(Perched)


def test_he_comes_down_to_a_hero_who_will_not_climb():
    arena = perched().wait_for(BOSS, State.DIZZY, patience=1200)
    assert (arena.moves(BOSS)[-1], arena.y(BOSS), arena.world.heaps) == ("pogo", 0, ())


def test_his_heaps_and_what_lies_on_them_fall_with_him():
    arena = stand_by_him(perched())
    bat = Pickup("bat", arena[BOSS].x + fixed(80), arena[BOSS].y, uses=1)
    arena.world.pickups.append(bat)
    arena[BOSS].health = 1
    assert not arena.play("kick").until(lambda: not arena.world.heaps).hero.grounded
    arena.until(lambda: arena.world.outcome, patience=300)
    assert (arena.world.heaps, arena.y(), bat.y) == ((), 0, 0)


def test_no_heap_rises_over_a_pit():
    heaps = perched(Ground("trench", START + 230, 60)).world.heaps
    assert len(heaps) == 2
    assert all(each.right < fixed(START + 230) for each in heaps)


def test_heaps_are_saved_rolled_back_and_seen_by_bots():
    world = story(Enemy("core_dump", START + 100)).world
    before, x, sky = world.save(), fixed(START + 100), fixed(300)
    while not world.heaps:
        world.step(WAIT)
    after = world.save()
    assert look(world).world.copy().terrain.under(x, sky).top == fixed(110)
    world.load(before)
    assert world.terrain.under(x, sky).top == 0
    world.load(after)
    assert world.terrain.under(x, sky).top == fixed(110)


@pytest.mark.parametrize("hero", STORY.tuning.heroes)
def test_a_bot_finds_the_way_up_and_the_hat(hero):
    arena, bot = perched(hero=hero), make_bot("expert", 1)
    arena.hero.safe = 0
    while not arena.events(Toppled):
        assert arena.step(bot.command(look(arena.world))).world.tick < 700
