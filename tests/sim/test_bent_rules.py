"""Zones that bend the rules: low gravity, joined ends and loops."""

import pytest
from msgspec.structs import replace

from scottfu.bots.agile.fighter_facts import FactsCache
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.sight import look
from scottfu.data.level_format import Entrance, Ground, Prop, Zone
from scottfu.sim.command import LEFT, RIGHT, Command
from scottfu.sim.events import HitWall, Looped, Wrapped
from tests.arena import HERO, START, STORY, fight, story, story_dummies

LOW_GRAVITY = Zone("low_gravity", START - 100, START + 100)
GROUND = START - 320
WRAPAROUND = Zone("wraparound", GROUND, GROUND + 1280)
LOOP = Zone("boot_loop", START - 50, START + 150)


def height_of_a_jump(arena):
    arena.play("wait up").until(lambda: arena.hero.vy <= 0)
    height = arena.y()
    arena.until(lambda: arena.hero.grounded)
    return height


def test_a_jump_is_higher_in_low_gravity_until_he_leaves_it():
    arena = story(LOW_GRAVITY)
    inside = height_of_a_jump(arena)
    outside = height_of_a_jump(arena.put(HERO, START + 300))
    assert outside == height_of_a_jump(story())
    assert inside > 1.7 * outside


def test_gravity_is_loaded_with_the_world():
    world = story(LOW_GRAVITY).world
    before = world.save()
    world.step(Command())
    light, twin = world.tuning.physics.gravity, world.copy()
    world.load(before)
    assert twin.tuning.physics.gravity == light < world.tuning.physics.gravity


def joined(*things, width=640):
    arena = story_dummies(replace(fight(GROUND, ["thug"]), width=width), *things)
    arena.put(HERO, GROUND + width / 2).until(lambda: arena[1].state != "waiting")
    return arena.put(1, GROUND + width / 2 + 100).play("wait*40")


@pytest.mark.parametrize(("way", "end"), [(LEFT, GROUND + 56), (RIGHT, GROUND + 584)])
def test_a_hero_who_walks_out_at_one_end_comes_in_at_the_other(way, end):
    arena = joined(WRAPAROUND).put(HERO, end - way * 10)
    arena.until(lambda: arena.events(Wrapped), Command(way), patience=10)
    assert abs(arena.x() - (end - way * 528)) <= 2


@pytest.mark.parametrize("wraps", [False, True])
def test_a_body_that_is_sent_flying_goes_round_in_place_of_bouncing(wraps):
    arena = joined(*[WRAPAROUND] * wraps).put(HERO, GROUND + 480).put(1, GROUND + 530)
    arena.play("punch wait*10 kick wait*60")
    assert (bool(arena.events(Wrapped)), bool(arena.events(HitWall))) == (wraps, not wraps)
    assert (arena.x(1) < START) == wraps


@pytest.mark.parametrize("ground", [Ground("trench", GROUND + 20, 90), Ground("van", GROUND + 20)])
def test_nobody_is_carried_round_into_a_pit_or_a_wall(ground):
    arena = joined(WRAPAROUND, ground).put(HERO, GROUND + 570).play("right*20")
    assert arena.x() == GROUND + 584


def test_on_a_wide_ground_he_comes_in_at_the_other_side_of_the_screen():
    arena = joined(WRAPAROUND, width=1280).put(HERO, GROUND + 1200).play("wait*90")
    arena.until(lambda: arena.events(Wrapped), Command(RIGHT), patience=30)
    assert abs(arena.x() - (GROUND + 640 + 56)) <= 4


def test_the_ends_are_joined_only_in_a_fight():
    arena = story(Zone("wraparound", 0, 700), start=50).play("left*30")
    assert not arena.events(Wrapped)


def test_a_bot_foresees_going_round_in_low_gravity():
    arena = joined(WRAPAROUND, Zone("low_gravity", GROUND, GROUND + 640))
    arena.put(HERO, GROUND + 540).play("right+up")
    forecast = Forecast(look(arena.world), FactsCache(STORY))
    for _ in range(50):
        forecast.step(Command(RIGHT))
        arena.step(Command(RIGHT))
    assert arena.events(Wrapped) and arena.y() > 84
    assert (forecast.hero.x, forecast.hero.y) == (arena.hero.x, arena.hero.y)


def test_a_loop_sends_him_back_with_its_entrances_full_until_its_laps_run_out():
    loop = replace(LOOP, until=START + 20)
    arena = story_dummies(loop, Entrance("van", START - 45, holds=("spambot",)))
    arena.until(lambda: arena.events(Looped), Command(RIGHT), patience=20)
    assert (arena.x(), arena.world.progress.let_out) == (loop.x, {})
    arena.until(lambda: arena.x() > loop.until + 60, Command(RIGHT), patience=400)
    assert arena.events(Looped) == [
        Looped(n + 1) for n in range(STORY.things.zones[LOOP.kind].laps)
    ]


def test_a_flag_breaks_a_loop():
    arena = story(replace(LOOP, unless="out"), Prop("break_key", START + 60, sets="out"))
    arena.play("kick wait*40 right*110")
    assert arena.x() > LOOP.until and not arena.events(Looped)
