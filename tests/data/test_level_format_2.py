"""Entrances, wide fights and minions in level files, and the format number that they need."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from scottfu.data.level_format import Entrance, Minions
from scottfu.data.levels import load_stage
from scottfu.data.reader.problems import ContentError
from scottfu.editor.model.draft import Draft
from scottfu.editor.model.texts import level_text
from scottfu.storage.custom_levels import CustomLevels
from tests.data.test_fingerprint import BARE, FIGHT, PINNED
from tests.data.test_schema import VALIDATOR

SAMPLE = Path(__file__).parents[1] / "samples" / "level-2.json"
WAVE = "fights[0].waves[0]"
THUG = {"kind": "thug"}


@pytest.fixture
def saved(tmp_path):
    def save(level):
        (tmp_path / "level.json").write_text(json.dumps(level), encoding="utf-8")
        return tmp_path / "level.json"

    return save


def changed(place, value):
    level = json.loads(SAMPLE.read_text("utf-8"))
    steps = place.replace("[", ".").replace("]", "").split(".")
    *path, last = (int(step) if step.isdigit() else step for step in steps)
    reduce(getitem, path, level)[last] = value
    return level


def test_the_sample_opens_whole_and_is_written_as_it_is():
    stage, text = load_stage(SAMPLE), SAMPLE.read_text("utf-8")
    (fight,) = stage.level.fights
    assert (fight.width, fight.waves[0].minions) == (960, Minions(("spambot", "popup"), 3, 8))
    assert stage.level.entrances[0] == Entrance("manhole", 450, ("thug", "temp"))
    assert stage.fingerprint == "72f2d830fab546b1"
    assert level_text(Draft.of(SAMPLE).level) == text
    VALIDATOR.validate(json.loads(text))


@pytest.mark.parametrize(
    ("place", "value", "told"),
    [
        ("format", 3, "format 3 needs a newer Scott Fu; this one reads up to 2"),
        ("rules", "classic", "classic has no fights"),
        ("fights[0].width", 639, "fights[0].width: 639 is too small"),
        ("fights[0].width", 1281, "fights[0].width: 1281 is too large"),
        ("fights[0].width", 1280, "needs 1280 units before its section ends; move it left or nar"),
        (f"{WAVE}.enemies[0].kind", "root", "enemies[0].side: a boss cannot come out of an entr"),
        (f"{WAVE}.minions.kinds", [], "minions.kinds: 0 entries"),
        (f"{WAVE}.minions.kinds[1]", "thug", 'kinds[1]: "thug" is not a minion; use "mite" or'),
        (f"{WAVE}.minions.kinds[1]", "root", 'kinds[1]: "root" is not a minion'),
        (f"{WAVE}.minions.kinds[1]", "popop", 'unknown story enemy "popop"; did you mean "popup"'),
        (f"{WAVE}.minions.at_once", 9, "minions.at_once: 9 is too large"),
        ("entrances[1].kind", "vna", 'entrances[1].kind: unknown story entrance "vna"'),
        ("entrances[1].x", 1921, "entrances[1].x: 1921 is past the end"),
        ("entrances[1].x", 1891, "entrances[1].x: it would never open"),
        ("entrances[1].holds", ["thug"] * 9, "entrances[1].holds: 9 entries"),
        ("entrances[0].holds[1]", "root", "holds[1]: a boss cannot come out of an entrance"),
        ("entrances[0].holds[1]", "captive", 'holds[1]: "captive" does not fight'),
        ("entrances[0].holds[1]", "scott", 'holds[1]: unknown story enemy "scott"'),
        ("entrances", [{"kind": "van", "x": 99, "holds": ["temp"] * 8}] * 556, "5,009 things"),
        ("terrain", [{"kind": "manhole", "x": 880}], 'from the "van" would start over a pit'),
        ("terrain", [{"kind": "skip", "x": 911}], '"van" would open inside the "skip" at 911'),
    ],
    ids=lambda each: str(each)[:24],
)
def test_a_mistake_is_named(saved, place, value, told):
    with pytest.raises(ContentError) as caught:
        load_stage(saved(changed(place, value)))
    assert told in str(caught.value).splitlines()[0]


def test_an_entrance_may_be_beside_a_wall_or_under_a_platform(saved):
    terrain = [{"kind": "skip", "x": 912}, {"kind": "deck", "x": 400, "width": 99, "height": 70}]
    assert load_stage(saved(changed("terrain", terrain))).level.entrances


def test_classic_has_no_entrances():
    with pytest.raises(ContentError, match='classic has no entrances, such as "manhole"'):
        load_stage(SAMPLE, "classic")


@pytest.mark.parametrize(("keys", "stored"), PINNED)
def test_format_1_keeps_its_number_and_top_ten_when_saved_unedited(saved, tmp_path, keys, stored):
    draft, levels = Draft.of(saved(BARE | keys)), CustomLevels(tmp_path)
    for save in (draft.save, draft.save_copy):
        save(levels)
        stage = load_stage(draft.file)
        assert (stage.level.format, stage.fingerprint) == (1, stored)


@pytest.mark.parametrize(
    ("keys", "written"),
    [
        ({"format": 2, "fights": [FIGHT | {"width": 640}], "entrances": []}, 1),
        ({"fights": [FIGHT | {"width": 641}]}, 2),
        ({"entrances": [{"kind": "van", "x": 300}]}, 2),
        ({"fights": [FIGHT | {"waves": [{"enemies": [THUG | {"side": "entrance"}]}]}]}, 2),
        *[
            ({"fights": [FIGHT | {"waves": [{"enemies": [THUG], "minions": minions}]}]}, 2)
            for minions in ({"kinds": ["temp"]}, {"kinds": ["temp"], "at_once": 4, "scored": 12})
        ],
    ],
)
def test_format_2_is_written_only_for_a_new_key(saved, tmp_path, keys, written):
    file = saved(BARE | keys)
    before = load_stage(file).fingerprint
    Draft.of(file).save(CustomLevels(tmp_path))
    after = load_stage(file)
    assert (after.level.format, after.fingerprint) == (written, before)


def test_terrain_as_wide_as_the_screen_keeps_its_top_ten(saved):
    trench = {"terrain": [{"kind": "trench", "x": 300, "width": 640}]}
    assert load_stage(saved(BARE | trench)).fingerprint == "73a99ff56e7f6152"
