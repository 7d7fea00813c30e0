"""Rewinding a session."""

import pytest

from scottfu.bots.autoplay import new_session
from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.sim.command import WAIT


def rewindable(seed):
    session = new_session("story", seed)
    session.rewindable = True
    return session, session.world


@pytest.mark.parametrize("back", [1, 29, 30, 31, 333, 600])
def test_rewinding_and_repeating_the_commands_is_the_same_as_never_having_rewound(back):
    (session, world), bot = rewindable(3), make_bot("masher", 3)
    commands, checksums = [], {}
    while world.tick < 900:
        checksums[world.tick] = world.tick == 900 - back and world.checksum()
        commands.append(bot.command(look(world)))
        session.tick(commands[-1])
    ending = world.checksum()
    session.rewind(back)
    assert (world.tick, world.checksum()) == (900 - back, checksums[900 - back])
    for command in commands[-back:]:
        session.tick(command)
    assert world.score.knockouts
    assert world.checksum() == ending


def test_it_goes_back_ten_seconds_and_no_more():
    session, world = rewindable(1)
    for _ in range(1000):
        session.tick(WAIT)
    for _ in range(100):
        session.rewind(7)
    assert (world.tick, session.history.ticks) == (400, 0)
