"""Scott's moves in Story, from the inputs that make them."""

import pytest

from scottfu.data.level_format import Enemy, Ground, Item
from scottfu.data.moves import Button
from scottfu.sim.ai.behaviours.learns import Learns
from scottfu.sim.command import Command
from scottfu.sim.events import Blocked, HitWall, MeterFilled
from tests.arena import HERO, RIGHT, START, STORY, story_dummies, thug

SCOTT = STORY.fighters["scott"]
RUN = "right wait right*3"


def facing(*things, away=44, **layout):
    """A tough thug stands just ahead."""
    return story_dummies(thug(START + away), *things, health=40, **layout)


def chain(arena, *presses):
    """Makes each press as the blow before it lands."""
    for press in presses:
        landed = len(arena.blows())
        arena.play(press).until(lambda landed=landed: len(arena.blows()) > landed, patience=60)
    return arena


def holding(*things):
    arena = chain(facing(*things), "down+punch")
    return arena.until(lambda: arena.hero.state == "hold", Command(RIGHT), patience=60)


def charged(arena):
    arena.world.players[0].meter = STORY.tuning.full_meter
    return arena


@pytest.mark.parametrize(
    ("inputs", "move", "away"),
    [
        ("punch", "jab", 50),
        ("kick", "side_kick", 70),
        ("down+punch", "low_punch", 50),
        ("down+kick", "sweep", 70),
        ("up wait*24 punch", "jump_punch", 50),
        ("up wait*18 kick", "flying_kick", 90),
        (f"{RUN} right+punch", "shoulder", 100),
        (f"{RUN} right+kick", "slide", 130),
    ],
)
@pytest.mark.parametrize("side", ["right", "left"])
def test_a_move_comes_from_its_input_and_lands_once(inputs, move, away, side):
    arena = facing(away=away if side == "right" else -away)
    arena.play(f"{side} wait*20 {inputs.replace('right', side)} wait*90")
    assert arena.moves() == [move]
    assert [blow[1:] for blow in arena.blows()] == [(HERO, 1, SCOTT.attacks[move].damage)]
    assert arena.hero.state == "stand"


def test_story_keeps_classics_scale():
    assert (SCOTT.health, STORY.things.items["health"].heals) == (8, 1)
    assert [chain(facing(), press).blows()[0][3] for press in ("punch", "kick")] == [1, 2]


@pytest.mark.parametrize(
    ("presses", "moves"),
    [
        ("punch punch punch", ["jab", "cross", "uppercut"]),
        ("punch kick", ["jab", "roundhouse"]),
        ("punch punch kick", ["jab", "cross", "roundhouse"]),
    ],
)
def test_a_chain_ends_by_launching_him(presses, moves):
    arena = chain(facing(), *presses.split())
    assert (arena.moves(), arena[1].state) == (moves, "fly")


def test_a_punch_that_misses_does_not_chain():
    assert set(story_dummies().play("punch wait*5 " * 10).moves()) == {"jab"}


def test_one_move_over_and_over_is_blocked_until_another_lands():
    arena = facing()
    for press in ["punch"] * (Learns.of(arena[1].kind).after + 1) + ["down+punch", "punch"]:
        arena.put(1, START + 44).play(f"{press} wait*100")
    assert (len(arena.events(Blocked)), len(arena.blows())) == (
        1,
        Learns.of(arena[1].kind).after + 2,
    )


@pytest.mark.parametrize(
    ("inputs", "state"),
    [
        ("right*30", "walk"),
        ("right*3 wait*3 right*30", "run"),
        ("left*3 wait*3 left*30", "run"),
        ("right*3 wait*40 right*30", "walk"),
        ("left*3 wait*3 right*30", "walk"),
        (f"{RUN} wait", "skid"),
    ],
)
def test_two_quick_taps_one_way_run(inputs, state):
    assert story_dummies().play(inputs).hero.state == state


def test_a_running_jump_goes_farther():
    def jump(run_up):
        arena = story_dummies().play(f"{run_up} right+up")
        took_off = arena.x()
        return arena.until(lambda: arena.hero.grounded, Command(RIGHT)).x() - took_off

    assert jump(RUN) > jump("right*4") > 0


@pytest.mark.parametrize(
    ("inputs", "passes"),
    [("right*100", False), ("right*8 right+up*90", True), (f"{RUN} right+kick wait*60", True)],
)
def test_a_standing_enemy_blocks_all_but_a_jump_or_a_slide(inputs, passes):
    arena = facing(away=64).play(inputs)
    assert (arena.x() > arena.x(1), arena.hero.health) == (passes, 8)


def test_only_a_stunned_enemy_is_grabbed_and_only_with_empty_hands():
    assert holding()[1].state == "held"
    assert facing().play("right*60").hero.state == "stand"
    armed = chain(facing(Item("bat", START)).play("use wait*20"), "down+punch").play("right*50")
    assert "hold" not in dict(armed.spells(HERO))


def test_a_knee_keeps_hold():
    arena = chain(holding(), "punch").wait_for(HERO, "hold", patience=40)
    assert (arena.moves()[-1], arena[1].state) == ("knee", "held")


@pytest.mark.parametrize("inputs", ["wait*2", "punch wait"])
def test_he_struggles_free_however_fast_the_knees_come(inputs):
    arena = holding().play(f"{inputs} " * STORY.tuning.physics.holding)
    held_for = sum(ticks for state, ticks in arena.spells(1) if state == "held")
    assert (arena.hero.partner, arena[1].partner) == (None, None)
    assert held_for < 2 * STORY.tuning.physics.holding


def test_nobody_is_thrown_once_a_knee_has_finished_him():
    arena = holding()
    arena[1].health = 1
    assert "throw" not in chain(arena, "punch").play("kick wait " * 30).moves()


@pytest.mark.parametrize(
    ("press", "move", "way"),
    [("kick", "throw", 1), ("right+kick", "throw", 1), ("left+kick", "back_throw", -1)],
)
def test_a_throw_goes_either_way_and_bowls_others_over(press, move, way):
    arena = holding(thug(START + way * 140), thug(START + way * 180)).play(f"{press} wait*100")
    assert arena.moves()[-1] == move
    assert (arena.x(1) - arena.x()) * way > 100
    assert arena.hero.facing == way
    assert [blow[1:3] for blow in arena.blows()[1:]] == [(HERO, 1), (HERO, 2), (HERO, 3)]
    assert all("fly" in dict(arena.spells(bowled)) for bowled in (2, 3))


def test_a_roundhouse_bowls_and_an_uppercut_does_not():
    for presses, struck in (("punch kick", {1, 2}), ("punch punch punch", {1})):
        arena = chain(facing(thug(START + 130)), *presses.split()).play("wait*90")
        assert {blow[2] for blow in arena.blows()} == struck


def test_a_thrown_body_bounces_off_a_wall_and_is_hurt_by_it():
    arena = chain(holding(Ground("van", START + 150)), "kick")
    health = arena[1].health
    arena.until(lambda: arena.events(HitWall), patience=60)
    at_wall = arena.x(1)
    assert arena.wait_for(1, "crash").x(1) < at_wall < START + 150
    assert arena[1].health < health


def test_a_launched_enemy_can_be_juggled_but_not_for_ever():
    arena = chain(facing(), "punch", "punch", "punch")
    for tick in range(600):
        arena.put(1, START + 44).step(Command(press=Button.PUNCH if tick % 2 else None))
        if arena[1].state == "crash":
            break
    assert arena[1].state == "crash"
    assert 0 < len(arena.blows()) - 3 <= STORY.tuning.combos.most_hits - 3


@pytest.mark.parametrize("walled", [False, True])
def test_no_blow_goes_through_a_wall(walled):
    wall = [Ground("hedge", START + 13)] * walled
    arena = story_dummies(Enemy("slugger", START + 86), *wall).order(1, "low_swing")
    assert bool(arena.play("wait*60").blows()) != walled


@pytest.mark.parametrize(("press", "way_up"), [("wait", "rise"), ("up", "roll")])
def test_jump_on_landing_rolls_away(press, way_up):
    arena = facing().order(1, "shin_kick").wait_for(HERO, "crash").play(press)
    landed = arena.x()
    states = dict(arena.wait_for(HERO, "stand").spells(HERO))
    assert states.keys() & {"rise", "roll"} == {way_up}
    assert (landed - arena.x() > 30) == (way_up == "roll")


def test_hitting_fills_the_meter_and_says_so_once():
    arena = charged(facing())
    arena.world.players[0].meter -= 2
    chain(arena, "punch", "punch", "punch")
    assert arena.world.players[0].meter == STORY.tuning.full_meter
    assert arena.ticks_of(MeterFilled) == [arena.blows()[1][0]]
