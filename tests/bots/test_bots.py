"""Classic's bots play every level to an end, and the best of them wins."""

import pytest

from scottfu.bots.registry import BOTS
from scottfu.bots.sight import look
from scottfu.data.levels import load_stage
from scottfu.sim.units import SUBUNITS
from tests.arena import Arena, bot_run, dr_x, pack, stage_of, thug
from tests.sampling import sampled

MINUTE = 3600
ACTIVE_BOTS = [name for name in BOTS if name != "idle"]
ODD_LEVELS = {
    "empty": stage_of(start=80, length=640),
    "no boss": stage_of(thug(500), thug(1000), start=80, length=1000),
    "boss behind the start": stage_of(dr_x(200), thug(600), start=900, length=1000),
    "boss on the start": stage_of(dr_x(320), start=320, length=640),
    "a boss on each edge": stage_of(dr_x(0), dr_x(700), start=300, length=700),
    "two bosses on one spot": stage_of(dr_x(400), dr_x(400), start=80, length=640),
    "a crowd on one spot": stage_of(*[thug(400)] * 12, dr_x(900), start=80, length=1000),
    "a crowd on the start": stage_of(*[thug(80)] * 12, start=80, length=640),
    "a pack on the edge": stage_of(dr_x(560), *[thug(80)] * 3, pack(0), start=80, length=640),
    "a pack behind the boss": stage_of(dr_x(300), pack(400), start=290, length=640),
}


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("bot", ["masher", "kicker", "novice"])
def test_a_bot_plays_the_neighborhood_to_an_end(bot, seed):
    world = bot_run(load_stage(mode="classic"), bot, seed, 6 * MINUTE)
    assert world.outcome in ("victory", "defeat")
    assert world.score.knockouts > 0


@pytest.mark.long
@pytest.mark.parametrize("seed", sampled([1, 2, 3], [1]))
def test_the_expert_wins_the_neighborhood(seed):
    assert bot_run(load_stage(mode="classic"), "expert", seed, 4 * MINUTE).outcome == "victory"


def test_the_idle_bot_stands_and_takes_it():
    world = bot_run(stage_of(thug(1200)), "idle", 1, MINUTE)
    assert (world.outcome, world.hero.x, world.fighters[1].health) == ("defeat", 100_000, 3)


@pytest.mark.long
@pytest.mark.parametrize("bot", ACTIVE_BOTS)
@pytest.mark.parametrize("level", ODD_LEVELS)
@pytest.mark.parametrize("seed", [1, 2])
def test_an_odd_level_never_times_out(level, bot, seed):
    assert bot_run(ODD_LEVELS[level], bot, seed, 3 * MINUTE).outcome


@pytest.mark.parametrize("level", ["empty", "no boss", "boss behind the start"])
def test_the_expert_finds_the_goal_wherever_it_is(level):
    assert bot_run(ODD_LEVELS[level], "expert", 1, MINUTE).outcome == "victory"


@pytest.mark.parametrize("bot", ACTIVE_BOTS)
def test_a_bot_run_repeats_exactly(bot):
    stage = ODD_LEVELS["a crowd on one spot"]
    assert bot_run(stage, bot, 5, 400).checksum() == bot_run(stage, bot, 5, 400).checksum()


def test_a_bot_sees_only_what_is_on_screen():
    sight = look(Arena(thug(679), thug(680), thug(1320), thug(1321), pack(900), pack(1400)).world)
    assert [each.x // SUBUNITS for each in (*sight.enemies, *sight.pickups)] == [680, 1320, 900]
