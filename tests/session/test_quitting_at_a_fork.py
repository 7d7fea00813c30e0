"""A game that is left at a fork asks again, and loses and gains nothing by it."""

import pytest

from scottfu.data.levels import own_stage
from scottfu.session.modes import Campaign
from scottfu.session.records import Recorder
from scottfu.session.session import Session
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command
from scottfu.sim.level import progression
from scottfu.storage.player_data import PlayerData


def walk_off(session, way):
    while not session.next_mode:
        session.tick(Command(way))
    return session.next_mode.level, session.world.score.total


@pytest.mark.parametrize("stage", [1, 2, 6])
def test_either_way_can_still_be_taken_for_the_same_score(tmp_path, stage):
    data, mode = PlayerData(tmp_path), Campaign.of(own_stage("story", stage), 1)
    session = Session(mode, Recorder(data, data.saves.claim(data.saves[0], anew=True)))
    world = session.world
    progression.start_at(world, len(world.plan.stops) - 1, won=True)
    world.tick, world.hero.health, world.score.knockout_points = 5000, 3, 777
    for _ in range(100):
        session.tick(WAIT)
    at_the_fork, onward = session.save(), set()
    session.leave()
    for way in (LEFT, RIGHT):
        continued, stayed = Session(Campaign.saved(data.saves[0].value, 2)), Session(mode)
        stayed.load(at_the_fork)
        continued.tick(WAIT)
        assert continued.world.progress.fork
        left, right = continued.world.edges
        assert not [e for e in continued.world.props if e.health and left < e.x < right]
        ending = walk_off(continued, way)
        assert ending == walk_off(stayed, way)
        onward.add(ending[0])
    assert len(onward) == 2
