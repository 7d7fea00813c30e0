"""No pattern of inputs, at any rhythm, holds an enemy for ever or beats a boss unharmed."""

from itertools import cycle, islice
from random import Random

import pytest

from scottfu.bots.script import Script, parse_inputs
from scottfu.data.level_format import Enemy
from scottfu.data.levels import Stage, own_stage
from scottfu.data.moves import State
from scottfu.data.survival import load_perks, survival_rules
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.command import RIGHT, Command, toward
from scottfu.sim.events import GuardRaised, Struck, Unleashed
from scottfu.sim.fighters.fighter import REELING
from scottfu.sim.level import progression
from scottfu.sim.world import World
from tests.arena import STORY, STORY_ENEMIES, stage_of, story, thug

INPUTS = (
    *("punch", "kick", "up", "right", "left", "down", "special", "super"),
    *("down+punch", "down+kick", "right+punch", "right+kick", "left+kick", "right+up"),
    *("right+dodge", "left+dodge"),
)
TOUGH = [name for name in STORY_ENEMIES if not STORY.fighters[name].minion]
"""A minion has too little health to be held."""
MOVES = (
    "punch",
    "kick",
    "down+punch down",
    "down+kick down",
    "up wait*20 punch",
    "up wait*8 kick",
    "right wait right*3 right+punch",
    "right wait right*3 right+kick",
    "punch wait*11 kick",
    "punch wait*11 punch wait*13 punch",
    "down+punch down*24 right*8 punch wait*18 punch",
    "down+punch down*24 right*8 kick",
    "punch wait*14 right*6 left+kick",
)
TOO_MANY_STAGGERS = 10
"""Combos begun on him between two attacks of his own."""
TOO_LONG_A_COMBO = 32
LONGEST_BOSS_FIGHT = 5 * 60 * 60
ENDLESS = 9999


def longest_lock(hero, enemy, inputs, *, difficulty="normal", perks=(), gap=44, ticks=1500):
    """The most combos begun on a cornered enemy before he next attacked. None may be endless."""
    stage = stage_of(
        Enemy(enemy, 612), start=612 - gap, length=640, mode="story", difficulty=difficulty
    )
    if perks:
        stage = Stage(stage.level, survival_rules(1, perks))
    world = World(stage, 1, [hero])
    foe = world.fighters[1]
    for fighter in world.hero, foe:
        fighter.health = fighter.full_health = ENDLESS
    script = Script(tuple(islice(cycle(parse_inputs(inputs)), ticks)))
    longest = run = 0
    for _ in range(ticks):
        was_in_a_combo = bool(foe.combo)
        for event in world.step(script.command(None)):
            if isinstance(event, Unleashed) and event.fighter == foe.id:
                run = 0
            elif isinstance(event, Struck) and event.defender == foe.id and not was_in_a_combo:
                # A giant's dizziness is his own doing, and no blow prolongs it.
                own_doing = Armor.of(foe.kind) and foe.age
                run += (foe.state in REELING or foe.state == State.HELD) and not own_doing
                longest = max(longest, run)
        assert len(foe.combo) < TOO_LONG_A_COMBO, (hero, enemy, inputs)
    return longest


def pattern(random):
    """One to three inputs, each followed by a pause of its own."""
    steps = []
    for _ in range(random.randint(1, 3)):
        pause = random.choice(("wait", "wait", "right", "down"))
        ticks = random.randint(1, random.choice((8, 20, 60)))
        steps.append(f"{random.choice(INPUTS)} {pause}*{ticks}")
    return " ".join(steps)


def beats_unharmed(hero, stage, inputs):
    """Plays a stage's boss fight, with `right` always meaning toward the nearest boss."""
    world = World(own_stage("story", stage), 1, [hero])
    progression.start_at(world, len(world.plan.stops) - 1)
    script = Script(tuple(islice(cycle(parse_inputs(inputs)), LONGEST_BOSS_FIGHT)))
    while not world.arena:
        world.step(Command(RIGHT))
        assert world.tick < LONGEST_BOSS_FIGHT
    for _ in range(LONGEST_BOSS_FIGHT):
        if world.score.damage_taken or world.is_decided:
            break
        up = [e.x - world.hero.x for e in world.active if e.id in world.boss_ids and e.health]
        command = script.command(None)
        world.step(command._replace(move=command.move * toward(min(up, key=abs, default=0))))
    return world.is_decided and not world.score.damage_taken


def easy_wins(seeds):
    for seed in seeds:
        random = Random(seed)
        stage = 1 + seed % len(STORY.tuning.levels)
        case = random.choice(STORY.tuning.heroes), stage, pattern(random)
        if beats_unharmed(*case):
            yield case


def locks(seeds):
    for seed in seeds:
        random = Random(seed)
        move = random.choice(MOVES)
        pause = random.choice(("wait", "right", "down" if move.endswith("down") else "wait"))
        hero, enemy = random.choice(STORY.tuning.heroes), random.choice(TOUGH)
        inputs = f"{move} {pause}*{random.randint(1, random.choice((15, 60, 120)))}"
        inputs = inputs if seed % 2 else pattern(random)
        setting = {
            "difficulty": random.choice(STORY.usual_difficulties),
            "perks": random.choice(((), (), random.sample(sorted(load_perks()), 6))),
            "gap": random.choice((44, 60, 300)),
        }
        if longest_lock(hero, enemy, inputs, **setting) >= TOO_MANY_STAGGERS:
            yield hero, enemy, inputs, setting


def test_a_search_finds_no_lock():
    assert list(locks(range(15))) == []


@pytest.mark.long
def test_a_wide_search_finds_no_lock():
    assert list(locks(range(15, 415))) == []


def test_a_search_finds_no_pattern_that_beats_a_boss_unharmed():
    assert list(easy_wins(range(5))) == []


@pytest.mark.long
@pytest.mark.parametrize("first", range(5, 1015, 101))
def test_a_wide_search_finds_no_pattern_that_beats_a_boss_unharmed(first):
    assert list(easy_wins(range(first, first + 101))) == []


@pytest.mark.parametrize("enemy", ["manager", "race", "gatekeeper"])
@pytest.mark.parametrize("difficulty", ["easy", "normal"])
def test_crouching_punches_in_a_corner_are_no_lock(enemy, difficulty):
    lock = longest_lock("scott", enemy, "down+punch down*35", difficulty=difficulty, ticks=700)
    assert lock < TOO_MANY_STAGGERS


def test_a_move_used_four_times_in_a_combo_lets_him_break_free_and_strike_back():
    arena = story(thug(612), start=568, length=640, changes={"thug": {"health": 60}})
    arena.play("down+punch down*29 " * 5)
    assert arena.ticks_of(GuardRaised)[0] == arena.blows()[4][0]
    arena.play("down+punch down*29 " * 3)
    assert arena.ticks_of(Unleashed, fighter=1)
