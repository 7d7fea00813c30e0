"""Packs are made through the pack editor, with the mouse."""

import json

import pygame
import pytest

from scottfu.data.packs.opening import load_pack
from scottfu.data.reader.problems import ContentError
from scottfu.editor.model.packs.draft import PackDraft
from scottfu.editor.model.packs.files import work_in
from scottfu.editor.model.packs.stages import new_pack, with_a_new_stage
from scottfu.storage.pack_drafts import PackDrafts
from scottfu.storage.transfer.archive import unpack
from tests.driver import Driver
from tests.editor_driver import drag, on_screen, press, settle
from tests.packs import making
from tests.screens.test_transfer import drop
from tests.storage.test_transfer import exported


def start_a_pack(game):
    game.choose("PLAY", "CUSTOM LEVELS")
    game.press("down")
    game.click_button("MAKE ONE")


def catch_up(game):
    """Lets the pictures and the list of mistakes be finished."""
    game.picture()
    while game.scene.load_step():
        while game.scene.load_step():
            pass
        game.picture()


def type_in(game, text, field=0):
    fields = [each for each in game.scene.widgets() if each.tip == "Click to change it."]
    game.click(fields[field].area.center)
    game.type(text)
    game.press("return")


def pick(game, row, option):
    """From the list that a row of the form drops down."""
    tips = (f"{row}: ", "Click")
    game.click(
        next(
            w for w in game.scene.widgets() if w.tip.startswith(tips[0]) and tips[1] in w.tip
        ).area.center
    )
    press(game, option)


def mistakes(game):
    return [each.text for each in game.scene.desk.judge.finish()]


def file_of(folder, name, data):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(data)
    return folder / name


@pytest.fixture
def night(launch, tmp_path):
    return launch("edit", str(making.as_zip(tmp_path / "night.zip", making.full_files())))


@pytest.mark.long
def test_a_pack_is_made_exported_installed_and_finished(launch, tmp_path, downloads):
    game = launch()
    start_a_pack(game)
    press(game, "COVER")
    type_in(game, "Night Out")
    file_of(downloads, "Beach.JPG", making.jpeg())
    press(game, "BACKDROPS", "+ PICTURE")
    game.press("return")
    pick(game, "Used in", "Stage 1")
    drop(game, file_of(tmp_path, "tune.wav", making.wav()))
    pick(game, "Used in", "Stage 1")
    press(game, "ENEMIES", "+ ENEMY")
    type_in(game, "Big Joe")
    press(game, "Boss →")
    pick(game, "Health", "1")
    game.click_button("OK")
    press(game, "STORY", "+ PANEL", "+ SOMEONE", "Big Joe")
    type_in(game, "This is my beach.")
    press(game, "ENDINGS", "+ ENDING", "STAGES", "+ STAGE", "A new stage", "EDIT")
    pick(game, "Setting", "My Beach")
    press(game, "BOSSES", "Big Joe")
    game.click(on_screen(game, 300))
    press(game, "← BACK")
    assert mistakes(game) == []
    press(game, "EXPORT")
    assert game.scene.heading == "EXPORTED!"

    game.close()
    game.close = lambda: None
    friend = Driver("--data-dir", str(tmp_path / "friend"), "--seed", "1")
    try:
        drop(friend, downloads / "night-out.zip")
        friend.choose("PLAY", "CUSTOM LEVELS")
        friend.press("down", "return")
        friend.choose("PLAY", "SCOTT", "NORMAL")
        assert [each.words for each in friend.scene.tableau.bubbles] == ["This is my beach."]
        friend.press("return")
        for cast in ([], ["Big Joe"]):
            assert friend.world.stage.level.scenery.startswith("PhotoScenery")
            assert [
                each.kind.looks[0].name
                for each in friend.world.fighters[1:]
                if each.kind.role.hostile
            ] == cast
            friend.fight()
            friend.finish()
        assert (friend.screen, friend.scene.title) == ("TheEnd", "Happily Ever After")
    finally:
        friend.close()


def test_a_pack_that_is_opened_and_exported_is_the_same_pack(night, tmp_path, downloads):
    downloads.mkdir()
    press(night, "EXPORT")
    before, after = load_pack(tmp_path / "night.zip"), load_pack(downloads / "night-out.zip")
    assert (after.fingerprint, after.board) == (before.fingerprint, before.board)
    assert not PackDrafts(tmp_path / "data").paths()


@pytest.mark.long
def test_every_page_shows_a_picture_of_what_it_lists(night):
    for page in night.scene.pages[:-1]:
        press(night, page.title)
        catch_up(night)
        assert page.card(0).picture


def test_every_change_is_there_after_a_closed_window(night, launch, tmp_path):
    press(night, "EDIT", "BOSSES", "Big Joe")
    night.click(on_screen(night, 560))
    game = launch("edit", str(tmp_path / "night.zip"))
    game.choose("CARRY ON")
    work = game.scene.desk.work
    assert [each.kind for each in work.levels[0].enemies] == ["my_joe"] * 2
    assert work.used_media == {"art/Café.jpg": making.jpeg(), "tune.wav": making.wav()}


@pytest.mark.long
def test_a_draft_that_has_lost_its_files_opens_names_them_and_takes_them_back(launch, tmp_path):
    drafts = PackDrafts(tmp_path / "data")
    whole = work_in(making.as_zip(tmp_path / "night.zip", making.full_files()))
    drafts.file().write(whole)
    for file in list((tmp_path / "data").rglob("media/*")):
        file.unlink()
    game = launch("edit", str(tmp_path / "night.zip"))
    game.choose("CARRY ON")
    named = [each.partition(" is missing")[0] for each in mistakes(game)]
    assert sorted(named) == ["Café.jpg"] * 3 + ["tune.wav"]
    for page in game.scene.pages:
        press(game, page.title)
        assert all(page.select(index) or list(page.rows()) for index in range(len(page.places)))
        game.picture()
    press(game, "EXPORT")
    assert "Café.jpg is missing" in game.scene.detail
    game.press("return")
    press(game, "STAGES", "One", "EDIT")
    assert game.screen == "Editor"
    press(game, "← BACK", "MUSIC", "DELETE")
    assert game.scene.desk.keep()
    (kept,) = unpack(exported(game.services.data)).drafts
    assert list(kept.missing) == ["art/Café.jpg"]
    press(game, "COVER")
    drop(game, file_of(tmp_path, "found.jpg", making.jpeg()))
    assert mistakes(game) == []
    assert game.scene.desk.draft.build().files["art/Café.jpg"] == making.jpeg()


def test_two_copies_of_the_game_each_keep_their_changes(tmp_path):
    drafts = PackDrafts(tmp_path)
    first = PackDraft(new_pack("Ours"), drafts.file())
    first.change(with_a_new_stage(first.now))
    assert first.keep()
    file = drafts.file(first.file.path)
    second = PackDraft(file.read(), file)
    for draft, more in ((first, 1), (second, 2)):
        for _ in range(more):
            draft.change(with_a_new_stage(draft.now))
    assert (first.keep(), second.keep()) == (True, False)
    assert sorted(len(drafts.file(each).read().levels) for each in drafts.paths()) == [3, 4]


def test_a_stage_is_tried_with_the_packs_enemies_backdrop_and_music(night):
    press(night, "EDIT", "NORMAL", "Hard", "CAN IT BE BEATEN?")
    settle(night)
    play = night.scene.workspace.test_play
    assert (play.report.ending, play.is_out_of_date) == ("won", False)
    press(night, "PLAY")
    stage = night.scene.world.stage
    assert stage.level.scenery.startswith("PhotoScenery")
    assert (stage.level.music[:4], stage.rules.difficulty) == ("Tune", "hard")


def test_deleting_leaves_no_name_behind_and_can_be_undone(night):
    before = night.scene.desk.work
    for tab in ("ENEMIES", "BACKDROPS", "MUSIC"):
        press(night, tab, "DELETE")
    pack = night.scene.desk.draft.build()
    level = pack.levels[0]
    assert (level.enemies[0].kind, level.scenery, level.music) == ("thug", *["neighborhood"] * 2)
    assert "tune.wav" not in pack.files
    press(night, "UNDO", "UNDO", "UNDO")
    assert night.scene.desk.work == before


def test_a_mistake_shows_as_it_is_made_and_stops_an_export(night, downloads):
    press(night, "Moves it later.", "Moves it later.")
    assert "One: it can lead only to a later stage; choose again" in mistakes(night)
    press(night, "EXPORT")
    assert night.scene.heading == "FIX THIS FIRST"
    assert not list(downloads.glob("*"))


def test_a_fork_and_a_secret_need_no_flag_to_be_typed(game):
    start_a_pack(game)
    press(game, "+ STAGE", "A new stage", "+ STAGE", "A new stage", "Stage 1")
    pick(game, "Fork", "The players pick left or right")
    press(game, "EDIT", "SPECIAL", "Trigger")
    game.click(on_screen(game, 300))
    pick(game, "Do", "The pack remembers it")
    press(game, "← BACK", "Stage 2", "EDIT", "ENEMIES", "Thug")
    game.click(on_screen(game, 400))
    pick(game, "Appears", "In another stage: Secret")
    press(game, "← BACK")
    pack = game.scene.desk.draft.build()
    ways = [(each.to, each.flag) for each in pack.course.links_from("stage_1")]
    assert ways == [("stage_2", None), ("stage_3", "went_left")]
    assert {"secret", "went_left"} <= set(pack.stage(2).rules.tuning.lasting_flags)


def test_a_figure_is_dragged_in_one_step(night):
    press(night, "STORY")
    night.picture()
    start = night.scene.page._live.figures[1].center
    drag(night, start, (start[0] + 80, start[1]))
    assert night.scene.desk.work.manifest.story[0].cast[1].x == 60
    night.down("z", pygame.KMOD_CTRL)
    night.wait()
    assert not night.scene.desk.draft.can_undo


@pytest.mark.long
def test_with_toggles_a_figure_is_carried_from_click_to_click(night):
    night.services.preferences.change("controls", toggles=True)
    press(night, "STORY")
    night.picture()
    x, y = night.scene.page._live.figures[1].center
    for across in (0, 0, 80):
        night.click((x + across, y))
    assert night.scene.desk.work.manifest.story[0].cast[1].x == 60


def test_a_loose_level_keeps_its_own_enemy_beside_the_packs(night, tmp_path):
    own = making.JOE | {"name": "Little Joe"}
    level = making.level("Loose", variants=[own], enemies=[{"kind": "my_joe", "x": 100}])
    drop(night, file_of(tmp_path, "loose.json", json.dumps(level).encode()))
    stage = night.scene.desk.draft.build().stage(4)
    assert stage.rules.fighters[stage.level.enemies[0].kind].looks[0].name == "Little Joe"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("a.heic", b"\0\0\0\0ftypheic", "HEIC"), ("a.mp3", b"hello", "not music")],
)
def test_a_file_that_will_not_do_is_refused_with_its_cause(night, tmp_path, name, data, cause):
    drop(night, file_of(tmp_path, name, data))
    assert cause in night.scene.detail
    night.press("return")
    assert not night.scene.desk.draft.can_undo


@pytest.mark.long
def test_playing_from_the_editor_scores_nothing_and_comes_back(night):
    press(night, "Copies it.", "PLAY")
    night.choose("SCOTT", "NORMAL")
    night.press("escape")
    night.get_ready()
    night.press("escape")
    night.choose("MAIN MENU", "MAIN MENU")
    assert night.scene.desk.draft.can_undo
    assert not night.services.data.pack_scores.tables()


def test_the_arrows_work_it_too(night):
    night.press("down", "down", "right", "return")
    assert night.scene.page.title == "STORY"


def test_a_pack_is_opened_however_it_spells_its_files(tmp_path):
    files = making.full_files(forks=[{"after": "ONE.json", "if": "typo", "to": ".\\pier.json"}])
    (fork,) = work_in(making.as_folder(tmp_path / "night", files)).manifest.forks
    assert (fork.after, fork.to, fork.only_if) == ("one.json", "pier.json", "typo")
    del files["tune.wav"]
    with pytest.raises(ContentError, match=r"pack.json: line \d+.*tune.wav.* is not in the pack"):
        work_in(making.as_zip(tmp_path / "night.zip", files))


def test_a_file_that_was_asked_for_and_never_chosen_replaces_nothing(night, tmp_path):
    press(night, "BACKDROPS", "OTHER FILE…")
    night.press("escape")
    press(night, "DELETE")
    drop(night, file_of(tmp_path / "new", "Dunes.png", making.png(b"\0", 8, 0)))
    assert [each.kind for each in night.scene.desk.work.manifest.backdrops] == ["my_dunes"]
