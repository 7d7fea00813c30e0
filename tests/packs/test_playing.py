"""Installing, playing, saving and removing packs, through the real screens."""

import pygame
import pytest
from msgspec.structs import replace

from scottfu.data.progress import fresh
from scottfu.screens.play.results import ranking_of
from scottfu.screens.scores.high_scores import HighScores
from scottfu.session.boards import stages_reached
from scottfu.sim.snapshot import Outcome
from scottfu.storage.player_data import PlayerData
from scottfu.storage.saves import empty_save
from scottfu.storage.transfer import archive, moving
from tests.driver import level_file
from tests.packs.making import PLAIN, as_folder, as_zip, full_files, level, plain_files
from tests.screens.test_options import open_row

pytestmark = pytest.mark.usefixtures("no_shipped_packs")


@pytest.fixture
def no_shipped_packs(monkeypatch):
    monkeypatch.setattr("scottfu.storage.packs.InstalledPacks.shipped", lambda _: {})


def open_shelf(game):
    game.choose("PLAY", "CUSTOM LEVELS")
    game.press("down", "return")
    return game


@pytest.fixture
def shelf(game):
    return open_shelf(game)


def drop(game, path):
    game.post(pygame.DROPFILE, file=str(path))
    game.wait()


def walk_off(game, key, screen="Results"):
    game.down(key)
    game.wait_for(screen, 1500)
    game.up(key)


def win_the_first_stage(game):
    game.choose("PLAY", "SCOTT", "EASY")
    walk_off(game, "right")
    game.press("return", "return")
    game.wait_for("Play")
    game.app.flow.title()
    open_shelf(game)


def test_installing_never_replaces_unasked(shelf, tmp_path):
    packs = shelf.services.data.packs
    drop(shelf, as_folder(tmp_path / "night", plain_files()))
    drop(shelf, as_zip(tmp_path / "same.zip", plain_files()))
    assert (list(packs.installed()), shelf.scene.box.title) == (["night-out"], "Night Out")
    first = packs.installed()["night-out"].read_bytes()
    for author, answer, count in (("A", "CANCEL", 1), ("B", "KEEP BOTH", 2), ("", "REPLACE", 2)):
        assert packs.installed()["night-out"].read_bytes() == first
        drop(shelf, as_zip(tmp_path / "other.zip", plain_files(author=author, about="New")))
        shelf.choose(answer)
        assert len(packs.installed()) == count
    assert (shelf.scene.box.author, shelf.scene.box.about) == ("", "New")
    assert (packs.folder / "deleted/night-out.zip").read_bytes() == first
    drop(shelf, as_zip(tmp_path / "bad.zip", plain_files(cover="gone.png")))
    assert 'pack.json: line 8, cover: "gone.png" is not in the pack' in shelf.scene.detail
    assert len(packs.installed()) == 2


@pytest.mark.long
def test_a_pack_is_played_by_its_fork_to_its_own_ending_and_top_ten(shelf, tmp_path):
    game, data = shelf, shelf.services.data
    drop(game, as_zip(tmp_path / "night.zip", full_files()))
    game.choose("PLAY", "ADA", "HARD")
    assert game.scene.tableau.caption == "Friday night. Ada wants {braces}."
    assert [each.words for each in game.scene.tableau.bubbles][::2] == ["This is my bus stop, Ada."]
    game.press("return")
    assert (game.world.hero.kind_name, game.world.stage.rules.difficulty) == ("ada", "hard")
    game.fight(until=lambda world: world.progress.fork)
    walk_off(game, "left")
    game.press("return", "return")
    assert [each.caption for each in game.scene.panels] == ["The pier."]
    game.press("return")
    assert game.world.stage.level.name == "The Pier"
    walk_off(game, "right")
    assert game.scene.ranking.scope == "GAME RANK"
    game.press("return", "return", "return")
    game.picture()
    assert (game.screen, game.scene.title) == ("TheEnd", "All at Sea")
    game.press("return", "escape")
    assert game.scene.table.title == "Night Out: Hard"
    assert not any(slot.value.progress for slot in data.saves)
    assert not data.scores.value.reached and not data.career.value.has("won/hard")
    game.choose("MAIN MENU")
    box = open_shelf(game).scene.box
    assert (box.ribbon, len(box.best)) == ("FINISHED", 1)
    assert box.stages == [("One", True), ("Two", False), ("The Pier", True)]
    game.choose("REMOVE", "REMOVE")
    assert data.pack_scores.tables()[-1].entries and not data.packs.installed()
    assert "Night Out: Hard" in [page.tab for page in HighScores(game.services).pages]


@pytest.mark.long
def test_a_save_outlives_edits_and_says_when_its_level_or_pack_has_gone(shelf, tmp_path):
    drop(shelf, as_zip(tmp_path / "a.zip", plain_files()))
    win_the_first_stage(shelf)
    assert shelf.scene.box.status.startswith("Saved in Two")
    drop(shelf, as_zip(tmp_path / "a.zip", plain_files(levels=["one.json"])))
    shelf.choose("REPLACE", "CONTINUE")
    assert "saved in Two, which is no longer in this pack" in shelf.scene.detail
    shelf.choose("OK", "REMOVE", "REMOVE")
    assert (shelf.scene.box.title, shelf.scene.box.ribbon) == ("Night Out", "PACK GONE")
    drop(shelf, as_zip(tmp_path / "a.zip", plain_files(levels=["more/two.json", "one.json"])))
    shelf.choose("CONTINUE")
    assert (shelf.world.stage.level.name, shelf.world.stage.rules.difficulty) == ("Two", "easy")
    assert shelf.world.score.carried


@pytest.mark.long
def test_a_pack_and_its_save_travel_in_an_export_and_open_none_of_story(shelf, tmp_path):
    files = plain_files(levels=["story_5_tower.json", "more/two.json"])
    drop(shelf, as_zip(tmp_path / "a.zip", files | {"story_5_tower.json": level()}))
    win_the_first_stage(shelf)
    assert stages_reached(shelf.services.data) == [1]
    file = tmp_path / "export.zip"
    file.write_bytes(archive.pack(moving.export(shelf.services.data)[0]))
    other = PlayerData(tmp_path / "other")
    other.packs.add("Night Out", b"somebody else's")
    for _ in range(2):
        moving.take_in(archive.unpack(file), other)
    assert sorted(other.packs.installed()) == ["night-out", "night-out-2"]
    assert [each.value.stage for each in other.packs.saves_of("night-out-2")] == [
        "more/two",
        None,
        None,
    ]
    drop(shelf, file)
    assert shelf.scene.heading == "NOTHING NEW"


def saved(stage="more/two", **changes):
    return replace(empty_save(), stage=stage, progress=fresh("scott"), pack="Night Out", **changes)


def test_a_save_goes_back_to_its_own_pack_and_to_no_other(shelf, tmp_path):
    packs = shelf.services.data.packs
    packs.saves_of("night-out").add(saved("pier"))
    packs.saves_of("Put Here By Hand").add(saved())
    drop(shelf, as_zip(tmp_path / "a.zip", plain_files(name="Night Out!")))
    assert shelf.scene.box.ribbon == "NEW"
    drop(shelf, as_zip(tmp_path / "a.zip", plain_files()))
    shelf.choose("CONTINUE")
    assert shelf.world.stage.level.name == "Two"


def test_an_import_hides_no_game_that_is_under_way(shelf, tmp_path):
    data = shelf.services.data
    data.packs.saves_of("night-out").add(saved(game_id="mine", difficulty="hard"))
    drop(shelf, as_zip(tmp_path / "a.zip", plain_files()))
    won = saved("one", game_id="won", finished=True, reached=("one", "more/two"))
    others = [saved("one", game_id=each, reached=("one",)) for each in "ab"]
    for theirs, screen in (([won], "Play"), (others, "Dialog")):
        moving.take_in(archive.Archive(pack_saves=tuple(("night-out", e) for e in theirs)), data)
        shelf.app.flow.title()
        open_shelf(shelf).choose("CONTINUE")
        assert shelf.screen == screen
    assert "3. Saved in Two" in shelf.scene.detail
    shelf.choose("GAME 3")
    assert (shelf.world.stage.level.name, shelf.world.stage.rules.difficulty) == ("Two", "hard")


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"pack.json.txt": PLAIN, "levels/one.json": level()}, "rename that file"),
        ({"Download/night.zip": b""}, "unzip it"),
    ],
)
def test_a_dropped_zip_that_is_nearly_a_pack_says_what_to_do(game, tmp_path, files, told):
    drop(game, as_zip(tmp_path / "a.zip", files))
    assert told in game.scene.detail


def test_a_pack_is_not_taken_for_a_players_data(game, downloads):
    downloads.mkdir()
    files = {"pack.json": PLAIN | {"levels": ["levels/one.json"]}, "levels/one.json": level()}
    as_zip(downloads / "night.zip", files)
    open_row(game, "YOUR DATA", "Import")
    game.press("return", "return")
    assert "Custom levels, Packs" in game.scene.detail


def test_a_custom_level_takes_any_hero_and_difficulty_and_is_ranked_by_itself(game, tmp_path):
    game.choose("PLAY", "CUSTOM LEVELS")
    drop(game, level_file(tmp_path, rules="story", **level()))
    game.choose("PLAY", "ADA", "HARD")
    world = game.world
    assert (world.hero.kind_name, world.stage.rules.difficulty) == ("ada", "hard")
    walk_off(game, "right")
    assert world.outcome is Outcome.VICTORY and world.score.total < 20_000
    assert ranking_of(world, whole_game=False).next_at is None
