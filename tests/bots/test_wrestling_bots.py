"""The bots wrestle, when they play someone who can."""

import pytest

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Item
from scottfu.sim.world import World
from tests.arena import START, fight, stage_of


def states_of(hero, stage, seed, ticks):
    world, bot = World(stage, seed, [hero]), make_bot("expert", seed)
    while not world.outcome and world.tick < ticks and not world.progress.fight:
        world.step(bot.command(look(world)))
        yield world.hero.state


@pytest.mark.long
def test_the_expert_carries_swings_and_throws_from_the_air():
    crowd = ["thug", "thug", "intern", "manager", "intern"]
    stage = stage_of(fight(START + 100, crowd, crowd), mode="story")
    used = {state for seed in (1, 2, 3) for state in states_of("grace", stage, seed, 3000)}
    assert {"carry", "piledriver", "air_throw"} <= used
    assert used & {"club", "whirl"}


@pytest.mark.parametrize(("hero", "armed"), [("scott", True), ("grace", False)])
def test_a_wrestler_keeps_her_hands_free(hero, armed):
    stage = stage_of(Item("bat", START + 60), mode="story")
    assert ("pick_up" in states_of(hero, stage, 1, 90)) == armed
