"""No move, repeated at any rhythm, keeps an enemy from fighting back."""

from itertools import cycle, islice
from random import Random

import pytest

from scottfu.bots.script import Script, parse_inputs
from scottfu.data.level_format import Enemy
from scottfu.data.levels import Stage
from scottfu.data.moves import State
from scottfu.data.survival import load_perks, survival_rules
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.events import GuardRaised, Struck, Unleashed
from scottfu.sim.fighters.fighter import REELING
from scottfu.sim.world import World
from tests.arena import STORY, STORY_ENEMIES, stage_of, story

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
"""Between two attacks of his own."""
ENDLESS = 9999


def longest_lock(hero, enemy, inputs, *, difficulty="normal", perks=(), gap=44, ticks=1500):
    """The most times that a cornered enemy was left helpless by a blow before he next attacked."""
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
        for event in world.step(script.command(None)):
            if isinstance(event, Unleashed) and event.fighter == foe.id:
                run = 0
            elif isinstance(event, Struck) and event.defender == foe.id:
                # A giant's dizziness is his own doing, and no blow prolongs it.
                own_doing = Armor.of(foe.kind) and foe.age
                run += (foe.state in REELING or foe.state == State.HELD) and not own_doing
                longest = max(longest, run)
    return longest


def locks(seeds):
    for seed in seeds:
        random = Random(seed)
        move = random.choice(MOVES)
        pause = random.choice(("wait", "right", "down" if move.endswith("down") else "wait"))
        hero, enemy = random.choice(STORY.tuning.heroes), random.choice(STORY_ENEMIES)
        inputs = f"{move} {pause}*{random.randint(1, random.choice((15, 60, 120)))}"
        setting = {
            "difficulty": random.choice(STORY.difficulties),
            "perks": random.choice(((), (), random.sample(sorted(load_perks()), 6))),
            "gap": random.choice((44, 60, 300)),
        }
        if longest_lock(hero, enemy, inputs, **setting) >= TOO_MANY_STAGGERS:
            yield hero, enemy, inputs, setting


def test_a_search_finds_no_lock():
    assert list(locks(range(15))) == []


@pytest.mark.long
def test_a_wide_search_finds_no_lock():
    assert list(locks(range(15, 315))) == []


@pytest.mark.parametrize("enemy", ["manager", "race", "gatekeeper"])
@pytest.mark.parametrize("difficulty", ["easy", "normal"])
def test_crouching_punches_in_a_corner_are_no_lock(enemy, difficulty):
    lock = longest_lock("scott", enemy, "down+punch down*35", difficulty=difficulty, ticks=700)
    assert lock < TOO_MANY_STAGGERS


def test_the_eighth_blow_running_riles_him_and_he_strikes_back():
    arena = story(Enemy("race", 612), start=568, length=640).play("down+punch down*35 " * 8)
    assert arena.ticks_of(GuardRaised) == [arena.blows()[7][0]]
    arena.play("down+punch down*35 " * 3)
    assert arena.ticks_of(Unleashed, fighter=1)
