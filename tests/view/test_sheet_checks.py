"""`scottfu check` finds a sheet that a level needs and the game lacks."""

import shutil

import msgspec
import pytest

from scottfu.cli.main import main
from scottfu.data.catalog import Content
from scottfu.data.checks.level_checks import known_names
from scottfu.data.level_format import Enemy, Entrance, Ground, Hazard, Item, Prop, Section, Zone
from scottfu.view.sheet_checks import sheet_problems
from tests.arena import STORY, fight, stage_of

THINGS = (
    Enemy("thug", 200),
    Ground("desk", 400),
    Section("Park", 1500, "park"),
    fight(1500, ["dr_x_mech"]),
    Zone("gust", 0, 100),
    Entrance("van", 900, ("skater",)),
)


@pytest.fixture
def sprites(game_copy):
    return Content.SHEET.path_in(game_copy, "any").parent


@pytest.fixture
def refusal(tmp_path, capsys):
    def check():
        file = tmp_path / "level.json"
        file.write_bytes(msgspec.json.encode(stage_of(*THINGS, mode="story", start=80).level))
        assert main(["check", str(file)]) == 1
        return capsys.readouterr().err

    return check


@pytest.mark.long
@pytest.mark.parametrize(
    ("lost", "told"),
    [
        ("thug_byte.json", 'enemies[0].kind: "thug" cannot be drawn: the sheet "thug_byte" is'),
        ("thug_byte.zip", 'the sheet "thug_byte" is missing its pictures'),
        ("things_offices.zip", "terrain[0].kind: "),
        ("things_train.json", "zones[0].kind: "),
        ("neighborhood-glow.zip", 'scenery: "neighborhood" cannot be drawn'),
        ("entrances.zip", 'entrances[0].kind: "van" cannot be drawn'),
        ("skater.zip", "entrances[0].holds[0]: "),
        ("park.json", "sections[0].scenery: "),
        ("missiles_tower.json", "fights[0].waves[0].enemies[0].kind: "),
        ("ada_captive.zip", "fights[0].waves[0].enemies[0].kind: "),
        ("ada.json", '"ada" cannot be drawn'),
        ("super_malgosia.zip", '"malgosia" cannot be drawn: the sheet "super_malgosia"'),
        ("hud.zip", 'no level can be drawn: the sheet "hud"'),
    ],
)
def test_a_missing_sheet_is_told_once_at_what_needs_it(sprites, refusal, monkeypatch, lost, told):
    # Going over the game's other files is nearly all of the time. The next tests leave it in.
    monkeypatch.setattr("scottfu.cli.check.check_game_data", lambda: None)
    (sprites / lost).unlink()
    (line,) = refusal().splitlines()
    assert told in line


@pytest.mark.long
def test_a_broken_index_is_told(sprites, refusal):
    (sprites / "park.json").write_text("{", encoding="utf-8")
    assert 'the sheet "park" cannot be read' in refusal()


@pytest.mark.long
def test_a_sheet_without_the_things_clip_is_told(sprites, refusal):
    shutil.copy(sprites / "hud.json", sprites / "things_offices.json")
    assert 'the sheet "things_offices" has no clip "desk"' in refusal()


def test_the_game_has_a_picture_of_everything_that_a_level_may_name():
    names = known_names(STORY)
    makers = {"enemy": Enemy, "item": Item, "prop": Prop, "terrain": Ground, "hazard": Hazard}
    things = [make(name, 0) for sort, make in makers.items() for name in names[sort]]
    things += [Entrance(name, 0) for name in names["entrance"]]
    things += [Zone(name, 0, 1) for name in names["zone"]]
    things += [Section(name, 0, name) for name in names["scenery"]]
    assert not list(sheet_problems(stage_of(*things, mode="story").level, STORY))
