"""Classic's fighters: health, controls, walking and the length of every animation."""

import pytest

from scottfu.data.moves import State
from scottfu.data.rules import load_rules
from scottfu.sim.ai.behaviours.gets_up import full_count
from scottfu.sim.command import Command
from scottfu.sim.events import GotUp, Swung
from tests.arena import HERO, LEFT, RIGHT, SIDES, Arena, bout, dr_x, dummies, thug

BODY_GAP = load_rules("classic").tuning.body_gap
"""A matter of tuning. The rules ask only that it leaves room to strike."""


def frames_at(frames, speed):
    """The frame on each tick: a counter gains `speed` a tick, and every 100 is a frame."""
    return [counter // 100 for counter in range(0, frames * 100, speed)]


def test_everyone_starts_standing_with_full_health():
    arena = Arena(thug(400), dr_x(2000))
    assert [(each.id, each.kind_name, each.state) for each in arena.world.fighters] == [
        (0, "scott", "stand"),
        (1, "thug", "stand"),
        (2, "dr_x", "stand"),
        (3, "malgosia", "stand"),
    ]
    assert [arena[n].health for n in range(3)] == [8, 3, 10]
    assert [arena[n].facing for n in range(3)] == [RIGHT, RIGHT, LEFT]


def test_the_data_holds_exactly_the_designs_frames_and_speeds():
    # Play alone cannot tell: over five frames, speeds 25 and 26 turn on the same ticks.
    table = {
        name: ", ".join(
            f"{state} {each.frames} at {each.speed}{' loops' * each.loops}"
            for state, each in kind.animations.items()
        )
        for name, kind in load_rules("classic").fighters.items()
    }
    assert table == {
        "scott": "stand 1 at 0 loops, walk 9 at 35 loops, punch 5 at 25, kick 7 at 25, "
        "hit 3 at 25, fall 5 at 25",
        "thug": "stand 1 at 0 loops, walk 6 at 20 loops, punch 5 at 70, kick 7 at 25, "
        "hit 3 at 20, fall 5 at 20, rise 5 at 20",
        "dr_x": "stand 1 at 0 loops, punch 5 at 25, hit 7 at 25, fall 5 at 25",
        "malgosia": "stand 1 at 0 loops",
    }


def test_standing_is_one_frame_that_loops():
    arena = Arena(thug(400), dr_x(2000)).play("wait*250")
    for fighter in range(4):
        assert arena.frames(fighter, "stand") == [0] * 250


@pytest.mark.parametrize(("key", "way"), [("left", LEFT), ("right", RIGHT)])
def test_the_hero_walks_two_units_a_tick_and_stops_at_once(key, way):
    arena = Arena().play(f"{key}*30 wait*5")
    assert (arena.x(), arena.hero.facing) == (1000 + 60 * way, way)
    assert arena.spells(HERO) == [("walk", 30), ("stand", 5)]


def test_the_heros_walk_is_9_frames_at_35_and_loops():
    arena = Arena().play("right*200")
    assert arena.frames(HERO, "walk") == [tick * 35 // 100 % 9 for tick in range(200)]


def test_a_thugs_walk_is_6_frames_at_20_and_loops():
    arena = Arena(thug(1300)).play("wait*100")
    assert arena.frames(1, "walk") == [tick * 20 // 100 % 6 for tick in range(100)]


@pytest.mark.parametrize(("attack", "frames", "ticks"), [("punch", 5, 20), ("kick", 7, 28)])
def test_the_heros_attacks_run_at_25_and_root_him(attack, frames, ticks):
    arena = Arena().play(f"{attack} left*{ticks - 1}")
    assert (arena.x(), arena.hero.facing) == (1000, RIGHT)
    assert arena.play("wait").spells(HERO) == [(attack, ticks), ("stand", 1)]
    assert arena.frames(HERO, attack) == frames_at(frames, 25)


@pytest.mark.parametrize(
    ("kind", "attack", "frames", "speed"),
    [("thug", "punch", 5, 70), ("thug", "kick", 7, 25), ("dr_x", "punch", 5, 25)],
)
def test_enemy_attack_animations(kind, attack, frames, speed):
    arena, enemy, _ = bout(kind, 200)
    arena.order(enemy, attack).play("wait*40")
    # The order stands in for the first tick.
    assert arena.frames(enemy, attack) == frames_at(frames, speed)[1:]


@pytest.mark.parametrize(
    ("kind", "state", "frames", "speed", "then"),
    [
        ("scott", "hit", 3, 25, "stand"),
        ("thug", "hit", 3, 20, "stand"),
        ("dr_x", "hit", 7, 25, "stand"),
        ("scott", "fall", 5, 25, "down"),
        ("thug", "fall", 5, 20, "down"),
        ("dr_x", "fall", 5, 25, "down"),
    ],
)
def test_hit_and_fall_animations(kind, state, frames, speed, then):
    arena, attacker, defender = bout("thug" if kind == "scott" else "scott", 50, kind)
    arena[defender].health = 1 if state == "fall" else 2
    arena.order(attacker, "punch").play("wait*60")
    assert arena.frames(defender, state) == frames_at(frames, speed)
    assert [name for name, _ in arena.spells(defender)] == ["stand", state, then]
    assert set(arena.frames(defender, "down")) <= {4}


def test_a_thug_rises_in_5_frames_at_20_with_3_health():
    arena = dummies(thug(1050)).play("kick wait*27 punch").wait_for(1, "rise")
    assert arena[1].health == 3
    assert arena.events(GotUp) == [GotUp(1)]
    assert arena.wait_for(1, "stand").frames(1, "rise") == frames_at(5, 20)


def test_each_thug_lies_down_for_300_ticks_then_200_more_each_time():
    arena = dummies(thug(1050), thug(950))
    for victim, key in [(1, "right")] * 4 + [(2, "left")] * 2:
        arena.play(f"{key}+kick wait*27 punch").wait_for(victim, "rise").wait_for(victim, "stand")
    counts = [[ticks for state, ticks in arena.spells(n) if state == "down"] for n in (1, 2)]
    assert counts == [[300, 500, 700, 900], [300, 500]]


def test_the_count_for_his_ring_shows_the_time_left():
    arena = dummies(thug(1050)).play("kick wait*27 punch").wait_for(1, "down").play("wait*100")
    assert (arena[1].count, full_count(arena[1])) == (200, 300)


@pytest.mark.parametrize("attack", ["punch", "kick"])
def test_one_press_is_one_attack(attack):
    assert Arena().play(f"{attack}*200").ticks_of(Swung) == [1]


@pytest.mark.parametrize("attack", ["punch", "kick"])
def test_a_direction_with_the_press_turns_the_hero_first(attack):
    arena = dummies(thug(950), thug(1050)).play(f"left+{attack} wait*19")
    assert [defender for _, _, defender, _ in arena.blows()] == [1]
    assert arena.x() == 1000


def test_a_command_that_is_no_attack_of_his_does_nothing():
    assert Arena().step(Command(press=State.RISE)).hero.state == "stand"


@pytest.mark.parametrize(("pressed_on", "swings"), [(15, [1]), (16, [1, 21]), (21, [1, 21])])
def test_a_press_waits_6_ticks_for_the_hero_to_be_free(pressed_on, swings):
    arena = Arena().play(f"punch wait*{pressed_on - 2} kick wait*80")
    assert arena.ticks_of(Swung) == swings


def test_the_latest_waiting_press_wins():
    arena = Arena().play("punch wait*16 punch kick wait*60")
    assert arena.spells(HERO)[:2] == [("punch", 20), ("kick", 28)]


@pytest.mark.parametrize("inputs", ["left+kick wait*5", "left+kick right*5", "kick left*5"])
def test_a_waiting_press_keeps_its_direction_or_else_takes_the_one_held(inputs):
    hero = Arena().play(f"punch wait*16 {inputs}").hero
    assert (hero.state, hero.facing) == ("kick", LEFT)


def test_a_press_is_spent_even_if_a_blow_cuts_the_attack_short():
    arena = dummies(thug(1050)).order(1, "punch").play("wait*2 kick wait*60")
    assert arena.ticks_of(Swung) == [3]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("enemy", [thug, dr_x])
def test_an_enemy_on_his_feet_blocks_the_way(enemy, side):
    arena = dummies(enemy(1000 + 101 * side)).play("left*90" if side == LEFT else "right*90")
    assert arena.x() == 1000 + (101 - BODY_GAP) * side
    assert 24 <= abs(arena.x(1) - arena.x()) < 75
    assert arena.hero.state == "stand"


def test_the_nearest_enemy_blocks_whatever_the_order():
    assert dummies(thug(1100), thug(1101)).play("right*90").x() == 1100 - BODY_GAP
    assert dummies(thug(1101), thug(1100)).play("right*90").x() == 1100 - BODY_GAP


@pytest.mark.parametrize("state", ["punch", "kick", "hit"])
def test_a_busy_enemy_still_blocks(state):
    arena = dummies(thug(1000 + BODY_GAP))
    arena[1].enter(state)
    assert arena.play("right*2").x() == 1000


@pytest.mark.parametrize("state", ["fall", "down", "rise"])
def test_a_fallen_enemy_does_not_block(state):
    arena = dummies(thug(1000 + BODY_GAP))
    arena[1].enter(state)
    assert arena.play("right*20").x() == 1040


def test_the_hero_can_leave_an_enemy_he_overlaps_but_is_never_pushed():
    assert dummies(thug(1010)).play("right*5").x() == 1000
    assert dummies(thug(1010)).play("left*5").x() == 990
    assert dummies(thug(1000)).play("right*5").x() == 1010
