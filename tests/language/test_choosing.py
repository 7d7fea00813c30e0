"""Which language the game starts in, and changing it."""

import json

import pytest

from scottfu.cli.main import main
from scottfu.data.catalog import CATALOG, Content
from scottfu.data.languages import load_language
from scottfu.data.levels import load_stage, own_stage
from scottfu.data.packs.opening import load_pack
from scottfu.data.rules import load_rules
from scottfu.editor.model.titles import thing_title, tip_title
from scottfu.language import current, shown, use
from tests.driver import level_file
from tests.screens.test_options import open_row


def stored(tmp_path):
    return json.loads((tmp_path / "data" / "settings.json").read_bytes())


def store(tmp_path, **settings):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text(json.dumps({"format": 2, **settings}))


def test_a_code_from_a_later_release_is_kept_and_the_system_decides(launch, tmp_path, monkeypatch):
    store(tmp_path, language="tlh", audio={"music": 30})
    monkeypatch.setenv("LANGUAGE", "ja:pt_PT")
    game = launch()
    assert shown(game.labels[0]) == "JOGAR"
    game.services.preferences.change("audio", master=50)
    assert (stored(tmp_path)["language"], stored(tmp_path)["audio"]["music"]) == ("tlh", 30)


def test_the_flag_holds_for_one_run_or_until_the_player_chooses(launch, tmp_path):
    store(tmp_path, language="de")
    game = launch("--language", "PT_br")
    game.services.preferences.change("audio", master=50)
    assert (current().code, stored(tmp_path)["language"]) == ("pt_BR", "de")
    open_row(game, "LANGUAGE", "Polski")
    game.press("return")
    assert [each.label for each in game.scene.section.rows if each.is_in_force()] == ["Polski"]
    assert stored(tmp_path)["language"] == "pl"
    game.press("escape", "escape")
    assert shown(game.labels[0]) == "GRAJ"


def test_the_first_launch_shows_the_systems_language_and_changes_it(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    game = launch(newcomer=True)
    game.press("down")
    assert game.scene.focused.row.value_name == "Français"
    game.press("right", "escape")
    assert (shown(game.labels[0]), stored(tmp_path)["language"]) == ("GRAJ", "pl")


def test_a_change_in_a_paused_game_reaches_the_menu_and_the_hud_and_not_the_world(launch, tmp_path):
    store(tmp_path, language="es")
    game = launch("--mode", "classic")
    game.press("escape")
    before, backdrop = game.world.save(), game.scene.backdrop
    open_row(game, "LANGUAGE", "Français")
    game.press("return", "escape", "escape")
    state = game.app.stack.scenes[0]._view._hud.state
    assert shown(game.labels[0]) == "REPRENDRE" and game.scene.backdrop is not backdrop
    assert (state.stage, state.seats[0].hero.name) == ("Le Quartier", "ÉCOSSAIS")
    assert game.world.save() == before


@pytest.mark.long
def test_a_damaged_catalog_leaves_english(launch, small_catalogs):
    (file := Content.LANGUAGE.path_in(small_catalogs, "it")).write_bytes(b"\xde\x12\x04\x95")
    try:
        game = launch("--language", "it")
    finally:
        file.unlink()
    assert current().code == "en" and "damaged" in game.services.data.notices[0]


def test_an_unknown_code_lists_the_known_ones(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--language", "xx", "check", "a.json"])
    said = capsys.readouterr().err
    assert stop.value.code == 2 and "XA" not in said
    assert all(f'"{code}"' in said for code in ("en", "de", "es", "fr", "pl", "pt_BR"))


@pytest.mark.long
def test_a_command_takes_the_flag_and_prints_english(tmp_path, capsys):
    assert main(["--language", "fr", "check", level_file(tmp_path, [("thugg", 900)])]) == 1
    assert "did you mean" in "".join(capsys.readouterr())


def test_only_the_games_own_levels_and_fighters_are_translated(tmp_path):
    variants = [{"kind": "mine", "like": "thug", "name": "Back"}]
    file = level_file(tmp_path, name="The Neighborhood", rules="story", format=2, variants=variants)
    theirs, own = load_stage(tmp_path / file), own_stage("classic")
    use(load_language("fr"))
    assert shown(own.words(own.level.name)) == "Le Quartier"
    assert shown(theirs.words(theirs.level.name)) == "The Neighborhood"
    assert [shown(theirs.fighter_words(each)) for each in ("Back", "Spike")] == ["Back", "Pointu"]


@pytest.mark.long
def test_ids_of_different_sorts_are_translated_apart():
    titles = thing_title("duck", load_rules("story")), tip_title("duck")
    use(load_language("fr"))
    assert [shown(each) for each in titles] == ["Canard", "Se baisser"]


def test_the_example_pack_is_translated_and_a_players_copy_of_it_is_not(tmp_path):
    shipped = CATALOG.path(Content.PACK, "pier_pressure")
    (copy := tmp_path / shipped.name).write_bytes(shipped.read_bytes())
    packs = load_pack(shipped), load_pack(copy)
    use(load_language("fr"))
    assert [shown(each.words(each.name)) for each in packs] == ["Jetée à l'eau", "Pier Pressure"]
    assert [each.stage(2).has_own_words for each in packs] == [True, False]
