"""Save, load and the checksum: what rollback and replays rely on."""

import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from scottfu.session.session import Status
from scottfu.sim.combat import damage
from scottfu.sim.events import CameBack, Opened
from scottfu.sim.fighters.spawning import remove
from scottfu.sim.snapshot import Missile, Snapshot
from scottfu.sim.state import WorldState
from tests.sampling import sampled
from tests.session.games import GAMES, new_game, play


@pytest.mark.long
def test_every_game_has_the_same_checksums_in_two_processes():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-m", "tests.session.games"],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        for hash_seed in ("1", "2")
    )
    assert first == second
    sums = [each for game in json.loads(first) for each in game]
    assert len(set(sums)) > 4 * len(GAMES)


def assert_replays(session, other, ticks, seed=0):
    """Plays on, then does so again from the same state in both sessions. Returns the events."""
    saved = session.save()
    ending = play(session, ticks, seed), session.save()
    for each in (session, other):
        each.load(saved)
        assert each.save() == saved
        assert (play(each, ticks, seed), each.save()) == ending
    return [event for events in ending[0] for event in events]


@pytest.mark.parametrize(("mode", "seats"), sampled(GAMES, GAMES[::5]))
@settings(derandomize=True, database=None, deadline=None, max_examples=3, phases=[Phase.generate])
@given(seed=st.integers(-(2**63) + 1, 2**63 - 1), before=st.integers(0, 500))
def test_a_loaded_state_plays_on_alike(mode, seats, seed, before):
    session = new_game(mode, seats, seed)
    play(session, before, seed)
    assert_replays(session, new_game(mode, seats), 120, seed)


def test_loading_shuts_a_door_again_and_keeps_the_world():
    session = new_game("custom", 1)
    world = session.world
    assert Opened(0) in assert_replays(session, new_game("custom", 1), 150)
    assert session.world is world


def test_a_lost_life_is_replayed_too():
    session = new_game("custom", 2)
    play(session, 200, 0)
    for hero in session.world.heroes:
        damage.collapse(session.world, hero)
    assert CameBack(0) in assert_replays(session, new_game("custom", 2), 350)


def win_soon(session):
    world = session.world
    world.progress.fight = len(world.plan.arenas)
    for enemy in world.fighters[len(world.players) :]:
        remove(world, enemy)


@pytest.mark.parametrize("mode", ["story", "survival"])
@pytest.mark.parametrize("before", [0, 1, 2])
def test_loading_crosses_the_end_of_a_stage_either_way(mode, before):
    session = new_game(mode, 2)
    first = session.mode.caption
    win_soon(session)
    play(session, before, 0)
    assert (session.status is Status.STAGE_WON) == (before == 1)
    assert_replays(session, new_game(mode, 2), 60)
    assert session.mode.caption != first


def changes(owner):
    """Changes each value that `owner` holds, however deep, yields its name, and puts it back."""
    for name in getattr(owner, "__struct_fields__", Snapshot.__slots__):
        value = getattr(owner, name)
        setattr(owner, name, "changed")
        yield name
        setattr(owner, name, value)
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, msgspec.Struct) and not part.__struct_config__.frozen:
                yield from changes(part)


def test_changing_any_field_changes_the_checksum():
    session = new_game("custom", 2)
    world = session.world
    world.missiles.append(Missile("x_beam", 2, 0, 0, 0, 0))
    before, names = session.checksum(), set()
    for name in changes(world):
        assert session.checksum() != before, name
        names.add(name)
    assert session.checksum() == before
    assert {"kind_name", "full_health", "at_checkpoint", "meter", "owner", "zones"} <= names


def test_nothing_but_fixed_and_derived_data_is_kept_outside_the_saved_fields():
    session = new_game("custom", 2)
    fixed = {"stage", "tuning", "things", "plan", "captive", "rule_changes"}
    assert not hasattr(session.world, "__dict__")
    assert {*WorldState.__slots__} == fixed | {"terrain", "heroes", "active", "events"}
    assert not hasattr(session.world.hero, "__dict__")
