"""What holds in any level, whatever is pressed."""

import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.ambushes import Ambush
from scottfu.sim.command import Command
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World
from tests.arena import Arena, dr_x, pack, stage_of, thug

FULL_HEALTH = {"scott": 8, "thug": 3, "dr_x": 10}

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)
seeds = st.integers(-(2**63) + 1, 2**63 - 1)


@st.composite
def stages(draw):
    """Short levels, so that fighters meet each other and the edges."""
    length = draw(st.integers(640, 900))
    places = st.integers(0, length) | st.sampled_from([0, length // 2, length])
    thugs = st.lists(st.builds(thug, places, st.none() | places), min_size=1, max_size=5)
    bosses = st.lists(st.builds(dr_x, places), max_size=2)
    packs = st.lists(st.builds(pack, places), max_size=4)
    return stage_of(*draw(thugs), *draw(bosses), *draw(packs), start=draw(places), length=length)


@st.composite
def command_lists(draw):
    attacks = st.sampled_from([None, State.PUNCH, State.KICK])
    spells = st.tuples(st.sampled_from([1, -1, 0]), attacks, st.integers(0, 80))
    commands = []
    for move, attack, held in draw(st.lists(spells, min_size=15, max_size=30)):
        commands += [Command(move, attack), *[Command(move)] * held]
    return commands


def played(world, commands):
    events = [world.step(command) for command in commands]
    return world.checksum(), events


@seeded
@given(stages(), seeds, command_lists())
def test_health_stays_in_range_and_nobody_leaves_the_level(stage, seed, commands):
    world = World(stage, seed)
    for command in commands:
        world.step(command)
        for fighter in world.fighters:
            assert type(fighter.x) is int
            assert 0 <= fighter.x <= stage.level.length * SUBUNITS
            assert 0 <= fighter.frame < fighter.animation.frames
            if fighter.kind_name in FULL_HEALTH and not fighter.remembers(Ambush):
                assert 0 <= fighter.health <= FULL_HEALTH[fighter.kind_name]
                assert (fighter.health == 0) == (fighter.state in ("fall", "down"))


@pytest.mark.long
@seeded
@given(stages(), seeds, command_lists(), st.integers(0, 200))
def test_a_run_repeats_and_a_copy_plays_on_alike_and_leaves_it_alone(stage, seed, commands, split):
    world, again = World(stage, seed), World(stage, seed)
    before, _ = start = played(world, commands[:split])
    assert played(again, commands[:split]) == start
    ending = played(world.copy(), commands[split:])
    assert world.checksum() == before
    assert played(world, commands[split:]) == ending == played(again, commands[split:])


def test_a_copy_has_its_own_packs():
    arena = Arena(pack(1000))
    arena.hero.health = 1
    twin = arena.world.copy()
    assert (len(arena.step().world.pickups), len(twin.pickups)) == (0, 1)


def test_the_checksum_tells_different_runs_apart():
    runs = [(1, "wait*2"), (2, "wait*2"), (1, "wait*3"), (1, "wait right"), (1, "wait punch")]
    assert len({Arena(seed=seed).play(keys).world.checksum() for seed, keys in runs}) == len(runs)


def test_a_run_is_the_same_in_another_process_with_another_hash_seed(tmp_path):
    inputs = "right*40 punch wait*25 left+kick wait*30 right+punch+kick left*10 " * 8
    things = [thug(1200), thug(800), thug(1030, ambush_at=1060), dr_x(1400)]
    level = tmp_path / "level.json"
    level.write_bytes(msgspec.json.encode(stage_of(*things, pack(1080)).level))
    world = Arena(*things, pack(1080), seed=7).play(inputs).world
    assert world.score.damage_taken and world.score.knockouts
    flags = ["--inputs", inputs, "--seed", "7", "--ticks", str(world.tick)]
    for hash_seed in ("1", "2"):
        output = subprocess.check_output(
            [sys.executable, "-m", "scottfu", "simulate", level, *flags],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        assert json.loads(output)["checksum"] == world.checksum()
