"""The Offices' staff and their boss, whose attacks come in two parts."""

import pytest

from scottfu.content.level_format import Enemy
from scottfu.content.moves import Button, State
from scottfu.sim.command import WAIT, Command
from tests.arena import START, STORY, story_dummies

ZOMBIES = ("intern", "manager")


def seized_by(zombie, distance):
    arena = story_dummies(Enemy(zombie, START + distance)).order(1, "lunge")
    return arena.until(lambda: arena.hero.state == State.SEIZED, patience=60)


@pytest.mark.parametrize("zombie", ZOMBIES)
def test_a_squeeze_hurts_a_hero_who_does_not_struggle_wherever_he_was_caught(zombie):
    kind = STORY.fighters[zombie]
    [play] = [each for each in kind.mind.plays if each.attack == "lunge"]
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
