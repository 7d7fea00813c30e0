"""The numbers and rules that make Story feel quick and fair."""

from itertools import combinations, pairwise

import pytest

from scottfu.data.level_format import Arrival, Enemy, Ground
from scottfu.data.moves import Button
from scottfu.sim.ai.turns import Turn
from scottfu.sim.command import Command
from scottfu.sim.events import FellIn, FightBegan
from scottfu.sim.state import SCREEN
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import HERO, LEFT, RIGHT, START, fight, stage_of, story_dummies, thug, unbeatable

LOCKED = START - 320
"""A fight here locks at once, with the hero in the middle."""


@pytest.mark.parametrize(
    ("key", "state"),
    [("left", "walk"), ("up", "jump"), ("down", "crouch"), ("punch", "jab"), ("kick", "side_kick")],
)
def test_a_key_is_obeyed_on_the_next_tick(key, state):
    assert story_dummies().play(key).hero.state == state


def test_a_jab_connects_within_5_ticks():
    assert story_dummies(thug(START + 50)).play("punch wait*4").blows()


@pytest.mark.parametrize(("early", "obeyed"), [(7, True), (8, False)])
def test_a_press_waits_8_ticks_with_its_own(early, obeyed):
    (_, busy), _ = story_dummies().play("kick wait*90").spells(HERO)
    arena = story_dummies().play(f"kick wait*{busy - early - 1} punch wait*30")
    assert ("jab" in arena.moves()) == obeyed


def test_a_press_in_hit_stop_is_kept():
    arena = story_dummies(thug(START + 50)).knock_out(1)
    assert arena.hero.stopped > 8
    arena.hero.enter("stand")
    assert arena.play("up wait*12").hero.state == "jump"


@pytest.mark.parametrize(("late", "jumps"), [(6, True), (7, False)])
def test_a_jump_works_6_ticks_after_a_ledge(late, jumps):
    arena = story_dummies(Ground("van", START - 80))
    arena.until(lambda: not arena.hero.grounded, Command(RIGHT)).play(f"right*{late - 1} up")
    assert (arena.hero.vy > 0) == jumps


def test_there_is_no_second_jump_in_the_air():
    heights = [story_dummies().play(f"up wait {key} wait*20").y() for key in ("up", "wait")]
    assert heights[0] == heights[1]


@pytest.mark.parametrize(
    ("key", "health", "ticks"), [("punch", 9, 4), ("kick", 9, 7), ("punch", 1, 12)]
)
def test_hit_stop_is_4_7_and_12(key, health, ticks):
    arena = story_dummies(thug(START + 50), health=health).play(key)
    arena.until(arena.blows)
    x, age = arena.x(1), arena.hero.age
    assert (arena.play(f"wait*{ticks}").x(1), arena.hero.age) == (x, age)
    assert arena.step().x(1) > x


def surrounded(difficulty, ticks, sides="right left right left right"):
    wave = [Arrival("thug", side) for side in sides.split()]
    arena = unbeatable(fight(LOCKED, wave), difficulty=difficulty)
    for _ in range(ticks):
        yield arena.step(), arena.world.fighters[1:]


@pytest.mark.parametrize(("difficulty", "most"), [("easy", 1), ("normal", 2), ("hard", 3)])
def test_1_2_or_3_attack_at_once(difficulty, most):
    attacking = [sum(bool(e.attack) for e in crowd) for _, crowd in surrounded(difficulty, 1500)]
    assert max(attacking) == most


def test_those_who_wait_keep_apart_and_everyone_gets_a_turn():
    pairs = piled = 0
    attackers = set()
    for _, crowd in surrounded("normal", 2500):
        attackers |= {each.id for each in crowd if each.attack}
        waiting = [each.x for each in crowd if not each.remembers(Turn) and each.state == "stand"]
        for one, other in combinations(waiting, 2):
            pairs, piled = pairs + 1, piled + (abs(one - other) < fixed(20))
    assert piled < pairs / 10
    assert attackers == {1, 2, 3, 4, 5}


def test_a_crowd_on_one_side_gets_behind_him_only_by_a_vault():
    ahead, crossings = [True] * 4, []
    for arena, crowd in surrounded("easy", 900, "right right right right"):
        now = [each.x > arena.hero.x or each.state == "waiting" for each in crowd]
        crossings += [e.state for e, a, b in zip(crowd, ahead, now, strict=True) if a != b]
        ahead = now
    assert set(crossings) == {"jump"}


def test_no_blow_or_missile_comes_from_off_screen():
    arena = story_dummies(Enemy("brute_force", START + 400), fight(LOCKED, ["thug"]))
    arena.play("wait*60").put(HERO, LOCKED + 616).put(1, LOCKED + 650)
    for attack in arena[1].kind.attacks.keys() - {"charge", "flop"}:
        arena.order(1, attack).wait_for(1, "stand")
    assert not arena.blows()
    assert arena.put(1, LOCKED + 639).order(1, "pound").wait_for(1, "stand").blows()


def pestered(arena):
    """The thug's fist is on the hero on every tick; returns for how many he acts untouched."""
    arena.wait_for(HERO, "stand")
    health, ticks = arena.hero.health, 0
    while arena.hero.health == health:
        arena.put(1, arena.x() + 44).order(1, "haymaker")
        arena[1].counter = arena[1].attack.contact_frame * 100
        ticks += 1
        arena.step()
    return ticks


@pytest.mark.parametrize("key", ["wait", "up"])
def test_he_is_safe_for_45_ticks_after_getting_up(key):
    arena = story_dummies(thug(START + 44)).order(1, "shin_kick").wait_for(HERO, "crash")
    assert pestered(arena.play(key)) == 45


def test_after_a_hit_there_is_time_to_jab_back():
    arena = story_dummies(thug(START + 44)).order(1, "haymaker").wait_for(HERO, "hit")
    assert pestered(arena) > 15


def on_screen(arena):
    return (arena.hero.x - arena.world.camera.left) / SCREEN


def test_the_camera_eases_and_looks_ahead():
    arena = story_dummies()
    assert on_screen(arena.play("right*100 wait*90")) < 0.5
    lefts = [arena.step(Command(LEFT)).world.camera.left for _ in range(100)]
    assert max(a - b for a, b in pairwise(lefts)) < fixed(5)
    stopped_at = arena.world.camera.left
    assert on_screen(arena.play("wait*90")) > 0.5
    assert arena.world.camera.left < stopped_at


def test_the_camera_rises_with_the_ground_stood_on_and_not_with_a_jump():
    assert story_dummies().play("up wait*20").world.camera.rise == 0
    assert story_dummies(Ground("deck", START - 50, 100, 70)).play("up wait*90").world.camera.rise


def test_the_camera_locks_for_a_fight_and_then_lets_go():
    arena = story_dummies(fight(START, [Arrival("thug", "above")]))
    arena.until(lambda: arena.events(FightBegan), Command(RIGHT)).play("left*300")
    assert (arena.world.camera.left, arena.x()) == (fixed(START), START + 56)
    assert arena.knock_out(1).play("right*400").world.camera.left > fixed(START + 100)


@pytest.mark.parametrize("way", [LEFT, RIGHT])
def test_a_blow_leaves_him_teetering_at_a_pit(way):
    pit = Ground("trench", START + way * 150 - 150, 300)
    arena = story_dummies(thug(START - way * 44), pit).order(1, "haymaker").play("wait*150")
    assert [state for state, _ in arena.spells(HERO)] == ["stand", "hit", "teeter", "stand"]


@pytest.mark.parametrize("key", ["wait", "up"])
@pytest.mark.parametrize("gap", range(0, 150, 10))
def test_neither_a_knock_down_nor_the_roll_from_it_ends_in_a_pit(gap, key):
    arena = story_dummies(thug(START - 44), Ground("trench", START + gap + 1, 300))
    arena.order(1, "shin_kick").wait_for(HERO, "crash").play(f"{key} wait*120")
    assert (arena.hero.state, arena.y()) == ("stand", 0)


@pytest.mark.parametrize("far_side", [[], [Ground("van", START + 130)]])
@pytest.mark.parametrize("width", [120, 2000])
def test_a_blow_over_a_pit_carries_him_back_to_land(far_side, width):
    arena = story_dummies(thug(START - 200), Ground("trench", START + 10, width), *far_side)
    arena.play("right+up*34").put(1, arena.x() - 40).order(1, "haymaker")
    arena[1].facing, arena[1].counter = RIGHT, arena[1].attack.contact_frame * 100
    assert arena.wait_for(HERO, "fly", 5).wait_for(HERO, "stand", 200).x() < START + 30
    assert not arena.ticks_of(FellIn, fighter=HERO)


def test_his_own_attacks_stop_at_the_edge_but_his_feet_do_not():
    pit = Ground("trench", START + 60, 300)
    for attack in ("punch", "kick"):
        assert story_dummies(pit).play(f"right wait right*3 right+{attack} wait*90").y() == 0
    assert story_dummies(pit).play("right*90").events(FellIn)


def test_a_dash_never_outruns_the_camera():
    world = World(stage_of(mode="story"), 1, ["ada"])
    world.players[0].meter = world.tuning.full_meter
    world.step(Command(-1, Button.SPECIAL))
    while not world.hero.vx:
        world.hero.facing = -1
        world.step(Command())
    # As when a fight ends with her at its edge.
    world.camera.left = world.hero.x - 3000
    for _ in range(60):
        world.step(Command())
        assert world.on_screen(world.hero.x, 2400)
    assert world.hero.x < (START - 300) * 100
