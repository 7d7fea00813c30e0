"""A custom level's top ten is found by what its file says. The hashes are those of 0.1.0."""

import json

import msgspec
import pytest

from scottfu.data import levels
from scottfu.data.level_format import Level
from scottfu.session.boards import stage_board

BARE = {"format": 1, "name": "Rue Émile", "scenery": "park", "length": 2000, "start": 80}
FIGHT = {"x": 300, "waves": [{"enemies": [{"kind": "thug"}]}]}
SPELT_OUT = {
    "music": None,
    "x": "300",
    "Waves": [{"enemies": [{"kind": "Thug", "side": "right", "after": 0, "phase": 0}]}],
}
PINNED = [
    ({}, "cdc0796f2e9045ee"),
    ({"items": [], "rules": None, "$schema": "level.schema.json"}, "cdc0796f2e9045ee"),
    ({"music": "neighborhood"}, "5a5c3d5dcd60adc0"),
    ({"rules": "story"}, "677f333245381755"),
    ({"fights": [FIGHT]}, "6f4b62ac04827872"),
    ({"fights": [SPELT_OUT]}, "6f4b62ac04827872"),
    ({"items": [{"kind": "coin", "x": 0, "y": 0, "returns": False}]}, "1a1cf7e35b973f83"),
    ({"items": [{"kind": "coin", "x": 0, "y": 40.0, "returns": 1}]}, "30aaecfbdcdd1363"),
    ({"enemies": [{"kind": "thug", "x": 900, "ambush_at": 0}]}, "1781cde87c368a81"),
]


@pytest.fixture
def fingerprint(tmp_path):
    def of(keys):
        (tmp_path / "level.json").write_text(json.dumps(BARE | keys), "utf-8")
        return stage_board(levels.load_stage(tmp_path / "level.json"))[0].level

    return of


@pytest.mark.parametrize(("keys", "stored"), PINNED)
def test_a_table_of_0_1_0_is_found(fingerprint, keys, stored):
    assert fingerprint(keys) == stored


def test_a_later_level_type_finds_the_same_tables(fingerprint, monkeypatch):
    class Later(Level, frozen=True, kw_only=True, omit_defaults=False):
        format: int
        rules: str | None = "story"
        wind: tuple[int, ...] = msgspec.field(default=(), name="gusts")

    monkeypatch.setattr(levels, "Level", Later)
    monkeypatch.setattr(levels, "LEVEL_FORMAT", 3)
    for keys, stored in PINNED:
        assert fingerprint(keys | {"format": 3}) == stored
