"""Lives, checkpoints and sections."""

import pytest

from scottfu.data.level_format import Arrival, Checkpoint, Ground, Item, Section
from scottfu.data.reader.problems import ContentError
from scottfu.data.rules import load_rules
from scottfu.sim.combat import damage
from scottfu.sim.command import Command
from scottfu.sim.events import CameBack, CheckpointReached, FellIn, LifeLost, SectionEntered
from scottfu.sim.units import fixed
from tests.arena import HERO, RIGHT, START, fight, story_dummies, thug

PARK = Section("Park", 1400, "neighborhood")


def walk_until(arena, event):
    seen = len(arena.events(event))
    return arena.until(lambda: len(arena.events(event)) > seen, Command(RIGHT))


def test_the_third_life_lost_is_defeat():
    arena = story_dummies(Ground("manhole", START + 30))
    for lives in (2, 1):
        walk_until(arena, CameBack)
        assert (arena.world.lives, arena.x(), arena.hero.health) == (lives, START + 16, 8)
    assert walk_until(arena, LifeLost).world.outcome == "defeat"


def test_on_easy_a_pit_costs_only_health():
    arena = story_dummies(Ground("manhole", START + 30), difficulty="easy")
    walk_until(arena, FellIn).play("wait*80")
    assert (arena.world.lives, arena.hero.health, arena.hero.state, arena.y()) == (3, 6, "stand", 0)


def test_zero_health_costs_a_life_and_he_comes_back_into_the_fight_with_a_blast():
    arena = story_dummies(fight(START - 200, [Arrival("thug", "above")])).play("right*40 wait*90")
    arena.hero.health, arena[1].health = 1, 4
    arena.put(1, arena.x() + 50).order(1, "haymaker")[1].facing = -1
    arena.until(lambda: arena.events(CameBack))
    assert (arena.world.lives, arena.hero.health, arena.world.progress.wave) == (2, 8, 0)
    assert (arena[1].state, arena[1].health) == ("fly", 3)


@pytest.mark.parametrize("height", [0, 70])
def test_he_comes_back_on_the_level_that_he_fell_on(height):
    arena = story_dummies(Ground("deck", START - 100, 200, 70))
    arena.hero.y = arena.hero.footing = fixed(height)
    damage.collapse(arena.world, arena.hero)
    assert arena.until(lambda: arena.events(CameBack)).y() == height


def test_a_checkpoint_refills_health_once():
    arena = story_dummies(Checkpoint("Gate", START + 50))
    arena.hero.health = 2
    assert arena.play("right*40").hero.health == 8
    arena.hero.health = 2
    assert arena.play("left*40 right*40").hero.health == 2
    assert arena.events(CheckpointReached) == [CheckpointReached("Gate")]


def test_a_lost_life_leaves_enemies_items_and_score_as_they_are():
    things = [thug(START + 50), Item("coin", START + 80), Ground("manhole", 1600)]
    arena = walk_until(story_dummies(*things).knock_out(1), LifeLost)
    total = arena.score.total
    arena.until(lambda: arena.events(CameBack))
    assert (arena.score.total, arena[1].health, arena.world.pickups) == (total, 0, [])
    assert 1560 < arena.x() < 1600


def test_a_section_is_a_checkpoint_with_no_way_back():
    arena = story_dummies(PARK, thug(START - 60))
    arena.hero.health = 2
    walk_until(arena, SectionEntered)
    assert (arena.hero.health, arena.events(CheckpointReached)) == (8, [CheckpointReached("Park")])
    assert arena.play("left*200").x() > PARK.x
    assert (arena.world.camera.left, arena.world.awake) == (PARK.x * 100, (HERO,))


@pytest.mark.parametrize("health", [1, 8])
def test_being_knocked_to_a_sections_end_does_not_leave_it(health):
    arena = story_dummies(PARK, thug(1320), start=1370)
    arena.hero.health = health
    arena.order(1, "shin_kick").wait_for(HERO, "down")
    assert (arena.x(), arena.events(SectionEntered)) == (1376, [])


def test_a_hero_knocked_out_at_the_end_of_the_level_has_not_won():
    arena = story_dummies(thug(2920), start=2970)
    arena.hero.health = 1
    arena.order(1, "shin_kick").until(lambda: arena.events(LifeLost))
    assert not arena.world.outcome
    assert arena.until(lambda: arena.hero.health).play("right*60").world.outcome == "victory"


def test_an_unknown_difficulty_is_named_and_classic_has_none():
    with pytest.raises(ContentError, match='unknown difficulty "hrad"; did you mean "hard"'):
        load_rules("story", "hrad")
    assert load_rules("classic", "hard") == load_rules("classic")
