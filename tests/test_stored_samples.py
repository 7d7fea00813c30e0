"""Files written by each released format version open whole."""

import shutil
from pathlib import Path

from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board, Entry, Statistics
from scottfu.storage.settings import AudioSettings, ControlSettings, VideoSettings

SAMPLES = Path(__file__).parent / "samples"


def test_scores_format_1(tmp_path):
    shutil.copy(SAMPLES / "scores-1.json", tmp_path / "scores.json")
    data = PlayerData(tmp_path)
    scores = data.scores.value
    [table] = scores.tables
    assert not data.notices
    assert (table.board, table.most_health, table.fastest_ticks) == (Board("classic"), 8, 7389)
    assert table.entries == (
        Entry("Zoë 李", 49700, "Scott", "2026-12-25", True, "f3c71a49f61e9872"),
    )
    assert scores.statistics == Statistics(1, 1, 7389, 40, 1, 1, 45)
    assert scores.last_name == "Zoë 李"


def test_settings_format_2(tmp_path):
    shutil.copy(SAMPLES / "settings-2.json", tmp_path / "settings.json")
    data = PlayerData(tmp_path)
    assert not data.notices
    assert data.settings.value.controls == ControlSettings(
        {"punch": ("j", "z")},
        {"right": ("axis_3_plus",)},
        pad_pictures="nintendo",
        pad_layouts={
            "03000000790000001100000010010000": {"dpad_up": "-a4", "south": "b2", "east": "h0.2"},
            "030000006d04000015c2000010010000": {},
        },
    )


def test_settings_format_1(tmp_path):
    shutil.copy(SAMPLES / "settings-1.json", tmp_path / "settings.json")
    data = PlayerData(tmp_path)
    settings = data.settings.value
    assert not data.notices
    assert settings.audio == AudioSettings(master=80, music=35, effects=90)
    assert settings.video == VideoSettings(True, 1600, vsync=False, frame_counter=True)
    assert settings.controls == ControlSettings(
        {"punch": ("j", "z")}, {"kick": ("y",)}, swap_attacks=True, rumble=False
    )
