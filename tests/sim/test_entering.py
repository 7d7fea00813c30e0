"""Where heroes are put as they start or drop in, and where enemies come down from above."""

import pytest

from scottfu.data.boss_rush import ladder, rush_stage
from scottfu.data.level_format import Ground, Section, Zone
from scottfu.data.levels import own_stage
from scottfu.data.progress import fresh
from scottfu.session.survival_run import Run
from scottfu.sim.command import RIGHT, Command
from scottfu.sim.fighters import spawning
from scottfu.sim.level import arrivals, progression, zones
from scottfu.sim.party import landing
from scottfu.sim.world import World
from tests.arena import START, STORY, stage_of, story_dummies

FOUR = fresh(*STORY.tuning.heroes)
GUSTS = Zone("gust", 0, 3000)


def in_a_gust(*things):
    arena = story_dummies(GUSTS, *things)
    return arena.until(lambda: any(each.phase == "active" for each in zones.about(arena.world)))


def test_a_hero_blown_over_a_wall_as_he_drops_in_lands_on_it_through_a_platform():
    arena = in_a_gust(Ground("hedge", START - 80), Ground("deck", START - 100, 200, 150))
    landing.drop_in(arena.world, arena.hero)
    arena.until(lambda: arena.hero.grounded)
    assert arena.y() == 40


def test_an_enemy_blown_over_a_wall_as_he_comes_from_above_lands_on_it():
    arena = in_a_gust(*(Ground("hedge", START + side * 150 - 80) for side in (-1, 1)))
    arrivals.bring_on(arena.world, spawning.spawn(arena.world, "thug", START), "above")
    assert not arena.world.terrain.walls_off(arena[1].x, arena[1].x, 0)
    arena.until(lambda: arena[1].grounded)
    assert arena.y(1) == 40


def assert_all_stand_apart_in_full_view(world):
    places = sorted(hero.x for hero in world.heroes)
    assert len(set(places)) == 4
    for hero in world.heroes:
        assert world.on_screen(hero.x, world.plan.locked_margin)
        assert world.terrain.holds(hero.x, hero.y)
        assert not world.terrain.walls_off(hero.x, hero.x, hero.y)


@pytest.mark.parametrize("number", range(1, len(STORY.tuning.levels) + 1))
def test_four_heroes_start_apart_and_in_full_view_at_every_checkpoint(number):
    world = World(own_stage("story", number), 1, FOUR)
    for stop in range(len(world.plan.stops)):
        progression.start_at(world, stop)
        assert_all_stand_apart_in_full_view(world)


def test_so_they_do_in_boss_rush_and_survival():
    for rung in range(len(ladder())):
        assert_all_stand_apart_in_full_view(World(rush_stage(rung), 1, FOUR))
    for wave in range(1, 31, 3):
        run = Run(1, FOUR, wave)
        assert_all_stand_apart_in_full_view(run.world(run.stage()))


def test_so_they_do_on_walking_into_a_section():
    stage = stage_of(Section("Next", 1100, "neighborhood"), mode="story")
    world = World(stage, 1, FOUR)
    while not world.progress.section:
        world.step(*[Command(RIGHT)] * 4)
    assert_all_stand_apart_in_full_view(world)
