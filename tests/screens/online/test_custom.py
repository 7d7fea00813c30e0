"""Packs and custom levels in a room."""

import json
from dataclasses import replace

import pytest

from scottfu.data.packs.opening import load_pack
from scottfu.net.play.saves import online_recorder
from scottfu.session.modes import Campaign
from scottfu.session.session import Session
from scottfu.sim.snapshot import Outcome
from scottfu.storage.player_data import PlayerData
from tests.packs import making


def room_with(net, file):
    """Only the host has it."""
    host, guest = net.room()
    host.app.flow.take_in(file)
    return host, guest


@pytest.mark.long
def test_a_pack_is_played_through_once_all_have_it(net, tmp_path):
    files = making.full_files(forks=[], story=[], endings=[])
    files["one.json"] = making.level(scenery="my_beach", length=1280, start=80)
    host, guest = room_with(net, file := making.as_zip(tmp_path / "night.zip", files))
    guest.app.flow.take_in(making.as_zip(tmp_path / "old.zip", making.plain_files()))
    host.choose("GAME", "CUSTOM", "NEW GAME", "HARD")
    net.until(lambda: "pack “Night Out”" in guest.visit.want_words)
    guest.choose("READY")
    net.run(20)
    assert not host.room.can_start
    guest.app.flow.take_in(file)
    guest.choose("REPLACE")
    net.start(host, guest)
    net.assert_in_step(host, guest)
    net.end_stage(Outcome.VICTORY, host, guest)
    for each in (host, guest):
        each.press("return", "return")
    net.until_playing(host, guest)
    net.assert_in_step(host, guest)
    for each in (host, guest):
        data = each.services.data
        assert data.packs.saves_of("night-out").latest_first()[0].value.stage == "more/two"
        assert not any(slot.value.progress for slot in data.saves)


def test_a_further_save_in_a_pack_is_kept_beside_the_online_game(tmp_path):
    data = PlayerData(tmp_path / "data")
    pack = load_pack(making.as_zip(tmp_path / "night.zip", making.plain_files()))
    key = data.packs.add("Night Out", pack.zipped())

    def save_in(stage):
        game = Session(replace(Campaign.of(pack.stage(stage, "normal"), 1), game_id="ours"))
        online_recorder(data, game).save(game.mode, game.world)
        return sorted(each.value.stage for each in data.packs.saves_of(key) if each.value.progress)

    assert save_in(2) == ["more/two"]
    assert save_in(1) == ["more/two", "one"]


@pytest.mark.long
def test_one_who_lacks_a_level_is_told_which_and_joins_in_once_he_has_it(net, tmp_path):
    level = making.level("Rough Street", start=80, length=1280, variants=[making.JOE])
    (file := tmp_path / "street.json").write_text(json.dumps(level), encoding="utf-8")
    host, guest = room_with(net, file)
    guest.choose("READY")
    host.choose("GAME", "CUSTOM")
    host.press("left")
    host.choose("PLAY", "NORMAL")
    net.until(lambda: "level “Rough Street”" in guest.visit.want_words and not host.room.can_start)
    guest.picture()
    host.choose("START", "START")
    guest.app.flow.take_in(file)
    net.run(10)
    guest.choose("JOIN IN")
    net.until_playing(host, guest)
    net.assert_in_step(host, guest)
