"""Monkeys on both sides of a room at once, and every boss's fight drawn under rollback."""

from contextlib import closing
from random import Random
from unittest.mock import Mock

import pytest

from scottfu.data.boss_rush import ladder
from scottfu.net.protocol.partings import Parting
from scottfu.session.boss_rush import BossRush
from scottfu.sim.level import progression
from tests.monkey import act
from tests.online import Net, brawler, stale_parts
from tests.online_ways import ONLINE_WAYS_TO, hosts
from tests.virtual_pad import VirtualPad

MONKEYS, FRAMES = 3, 500
BOSS_TICKS, WORN_DOWN_EVERY = 1100, 24


@pytest.fixture
def net(tmp_path):
    with closing(Net(tmp_path, ping=0.12, jitter=0.01, loss=0.08)) as made:
        yield made


@pytest.mark.parametrize("screen", ONLINE_WAYS_TO)
@pytest.mark.parametrize("seed", range(MONKEYS))
def test_monkeys_on_both_sides_raise_nothing(net, screen, seed, caplog):
    game, other = net.computer(), net.computer()
    for step in ONLINE_WAYS_TO[screen]:
        step(net, game, other)
    game.wait_for(screen)
    # SDL gives a pad's events to only one of them.
    luck, pads = Random(f"{screen} {seed}"), {game: VirtualPad(game), other: Mock()}
    net.draws_every = 23
    for _ in range(FRAMES):
        for each, pad in pads.items():
            if luck.random() < 0.4:
                act(each, pad, luck)
        game.wait()
    assert all(each.app.stack.scenes for each in pads)
    assert "desync" not in caplog.text
    assert Parting.UNPLAYABLE.what not in [getattr(each.scene, "what", "") for each in pads]


@pytest.mark.parametrize("rung", range(len(ladder())))
def test_a_boss_is_fought_and_drawn_on_a_bad_line(net, monkeypatch, rung, caplog):
    """He is worn down, alike in every copy of the world, so that each of his phases is seen."""
    update = progression.update

    def wearing(world):
        update(world)
        if world.arena and world.clock % WORN_DOWN_EVERY == 0:
            for each in (e for e in world.active if e.kind.role.leads and e.health):
                each.health = max(1, each.health - max(1, each.full_health // 32))

    begin = BossRush.begin
    monkeypatch.setattr(progression, "update", wearing)
    monkeypatch.setattr(BossRush, "begin", lambda *given: begin(*given)._at((1,) * rung))
    host, guest = net.computer(), net.computer()
    host.services.preferences.change("assists", endless_lives=True)
    hosts(net, host, guest)
    net.start(host, guest, game=["BOSS RUSH", "NORMAL"])
    net.players = {each: brawler(each, Random(seed)) for seed, each in enumerate((host, guest))}
    play = guest.scene
    for tick in range(BOSS_TICKS):
        net.run()
        if guest.scene is not play:
            break
        if tick % 9 == 0:
            guest.app.paint(0.5)
        if tick % 150 == 0:
            assert stale_parts(play) == []
    assert guest.room.match.rollbacks > 40
    assert guest.room.match.checksums.confirmed > 400
    assert "desync" not in caplog.text
