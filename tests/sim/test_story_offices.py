"""The Offices' staff and their boss, whose attacks come in two parts."""

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Enemy, Ground
from scottfu.data.moves import Button, State
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import WAIT, Command
from tests.arena import START, STORY, story_dummies

ZOMBIES = ("intern", "manager")


def seized_by(zombie, distance):
    arena = story_dummies(Enemy(zombie, START + distance)).order(1, "lunge")
    return arena.until(lambda: arena.hero.state == State.SEIZED, patience=60)


@pytest.mark.parametrize("zombie", ZOMBIES)
def test_a_squeeze_hurts_a_hero_who_does_not_struggle_wherever_he_was_caught(zombie):
    kind = STORY.fighters[zombie]
    [play] = [each for each in Brawler.of(kind).options if each.attack == "lunge"]
    for distance in range(play.near, play.far + 1, 8):
        arena = seized_by(zombie, distance)
        while arena.hero.state == State.SEIZED:
            arena.step()
        assert arena.hero.kind.health - arena.hero.health == kind.attacks["squeeze"].damage


@pytest.mark.parametrize("zombie", ZOMBIES)
def test_six_presses_a_second_escape_a_squeeze_and_leave_the_zombie_dizzy(zombie):
    arena = seized_by(zombie, 60)
    while arena.hero.state == State.SEIZED:
        arena.step(WAIT if arena.world.tick % 10 else Command(press=Button.PUNCH))
    assert (arena.hero.health, arena[1].state) == (arena.hero.kind.health, State.DIZZY)


def test_root_blinks_behind_the_hero_and_lashes_him_from_there():
    arena = story_dummies(Enemy("root", START + 250)).order(1, "blink")
    arena.until(arena.blows)
    assert arena[1].state == "lash"
    assert arena.x(1) < START


@pytest.mark.parametrize("spell", ["roots", "root_tree"])
def test_root_is_left_open_after_raising_roots(spell):
    arena = story_dummies(Enemy("root", START + 200)).order(1, spell)
    arena.until(lambda: arena[1].state != spell)
    assert arena[1].state == State.DIZZY


@pytest.mark.parametrize("zombie", ZOMBIES)
def test_a_hero_who_is_seized_on_a_brink_is_not_pulled_off_it(zombie):
    decks = Ground("scaffold", START - 100, 100, 60), Ground("scaffold", START + 80, 100, 60)
    arena = story_dummies(Enemy(zombie, START + 85, y=60), *decks).put(0, START + 11)
    arena.hero.y = arena.hero.footing = arena[1].y
    arena[1].kind = replace(arena[1].kind, attacks=arena[1].kind.attacks | standing_lunge(zombie))
    arena.order(1, "lunge").until(lambda: arena.hero.state == State.SEIZED, patience=60)
    assert (arena.x(), arena.y()) == (START + 11, 60)


def standing_lunge(zombie):
    lunge = STORY.fighters[zombie].attacks["lunge"]
    effects = {"seize": lunge.effects["seize"]}
    return {"lunge": replace(lunge, effects=effects, hitbox=replace(lunge.hitbox, front=80))}


@pytest.mark.parametrize(("blow", "health"), [("jab", 1), ("uppercut", 9), (None, 9)])
def test_a_zombie_seizes_only_if_no_blow_fells_him_on_the_same_tick(blow, health):
    arena = story_dummies(Enemy("intern", START + 50)).order(1, "lunge")
    hero, zombie = arena.hero, arena[1]
    zombie.health = health
    if blow:
        damage.land(arena.world, Blow(hero, zombie, hero.kind.attacks[blow], 1))
    damage.land(arena.world, Blow(zombie, hero, zombie.kind.attacks["lunge"], -1, "lunge"))
    assert (hero.state == State.SEIZED) == (blow is None)
    assert arena.play("wait*90")[1].is_out == (health == 1)
