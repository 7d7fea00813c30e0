"""Levels that players wrote for a released version open whole."""

from pathlib import Path

import msgspec
import pytest

from scottfu.data.levels import load_stage
from scottfu.editor.model.draft import Draft

SAMPLES = Path(__file__).parents[1] / "samples" / "0.1.0" / "levels"


@pytest.mark.parametrize("name", ["plain", "commented", "notepad"])
def test_a_level_from_0_1_0_opens_in_the_game_and_the_editor(name):
    file = SAMPLES / f"{name}.json"
    level = load_stage(file).level
    assert Draft.of(file).level == level
    assert msgspec.json.decode(msgspec.json.encode(level)) == {
        "format": 1,
        "name": "Rue Émile 7",
        "scenery": "neighborhood",
        "length": 907,
        "start": 300,
        "items": [{"kind": "coin", "x": 500}],
        "props": [{"kind": "bin", "x": 200, "holds": "bat"}],
    }
