"""Exporting the player's data, and importing it."""

import io
import random
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from scottfu.data.progress import fresh
from scottfu.editor.model.packs.stages import new_pack
from scottfu.storage.career import Feat, Tally
from scottfu.storage.custom_levels import CustomLevels
from scottfu.storage.pack_drafts import PackDrafts
from scottfu.storage.player_data import PlayerData
from scottfu.storage.saves import empty_save
from scottfu.storage.scores import Board, Entry, Statistics
from scottfu.storage.settings import OnlineSettings, VideoSettings
from scottfu.storage.transfer import moving
from scottfu.storage.transfer.archive import RefusedError, pack, unpack

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "export-1.zip"
STORY = Board("story")


@pytest.fixture
def home(tmp_path):
    return PlayerData(tmp_path / "home")


@pytest.fixture
def away(tmp_path):
    return PlayerData(tmp_path / "away")


def play(data, name, score):
    entry = Entry(name, score, "Scott", "2001-12-28", True, name)
    data.scores.change(
        lambda now: now.with_game(STORY, "Story", entry, 3, score).with_statistics(Statistics(1))
    )
    data.career.change(lambda now: now.with_deeds([Tally("knockouts", 10), Feat(f"met/{name}")]))


def save(game, stages=1):
    reached = tuple(f"stage_{n}" for n in range(stages))
    return replace(empty_save(), progress=fresh("scott"), game_id=game, reached=reached)


def exported(data):
    file = data.folder.with_suffix(".zip")
    file.write_bytes(pack(moving.export(data)[0]))
    return file


def send(source, target):
    moving.take_in(unpack(exported(source)), target)


def zipped(folder, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(folder / "made.zip", "w", method) as made:
        for name, data in files.items():
            made.writestr(name, data)
    return folder / "made.zip"


def files_in(data):
    return {file: file.read_bytes() for file in data.folder.rglob("*.json")}


def test_totals_add_up_and_no_trip_counts_twice(home, away):
    play(home, "ann", 500)
    play(away, "bob", 900)
    send(home, away)
    send(home, away)
    play(away, "cy", 100)
    play(home, "di", 700)
    for source, target in ((away, home), (home, away), (home, home)):
        send(source, target)
    for data in (PlayerData(home.folder), PlayerData(away.folder)):
        table = data.scores.value.table(STORY, "")
        assert [each.name for each in table.entries] == ["bob", "di", "ann", "cy"]
        assert (table.fastest_ticks, data.scores.value.statistics.games) == (100, 4)
        assert data.career.value.tallies["knockouts"] == 40
        assert all(data.career.value.has(f"met/{each.name}") for each in table.entries)
    assert not any(moving.news_in(unpack(exported(away)), home))


def test_saves_and_levels_go_beside_those_that_are_there(home, away):
    for game in (save("a", 3), save("b"), save("c")):
        home.saves.add(game)
    for game in (save("b"), save("d"), save("a", 2)):
        away.saves.add(game)
    for data in (home, away):
        data.levels.add("same", b"{}")
        data.levels.add("street", data.folder.name.encode())
    before = files_in(home)
    send(away, home)
    send(away, home)
    assert before.items() <= files_in(home).items()
    assert sorted(slot.value.game_id for slot in home.saves) == ["a", "a", "b", "c", "d"]
    assert home.saves.latest_first()[0].value.game_id == "d"
    assert sorted(file.read_bytes() for file in home.levels.files()) == [b"away", b"home", b"{}"]


def test_what_belongs_to_a_machine_stays_there(home, away):
    video = VideoSettings(fullscreen=True, quality="high")
    home.settings.change(lambda now: replace(now, video=video, audio=replace(now.audio, music=5)))
    assert unpack(exported(home)).settings.video == VideoSettings()
    settings = moving.settings_here(away.settings.value, home.settings.value)
    assert (settings.video, settings.audio.music) == (VideoSettings(), 5)


def test_a_players_servers_and_passwords_neither_leave_nor_arrive(home, away):
    online = OnlineSettings(broker="mqtt://mine.invalid", turn_password="secret")
    home.settings.change(lambda now: replace(now, online=online))
    assert unpack(exported(home)).settings.online == OnlineSettings()
    assert moving.settings_here(away.settings.value, home.settings.value).online == OnlineSettings()


def test_the_sample_still_loads(home):
    archive = unpack(SAMPLE)
    assert archive.settings and archive.scores.tables and archive.career.tallies
    moving.take_in(archive, home)
    assert home.scores.value.statistics == archive.scores.statistics
    assert (len(archive.saves), len(home.levels.files())) == (2, 1)


@pytest.mark.parametrize("folder", ["Scott Fu/", "Desktop\\Scott Fu (2)\\"])
def test_it_can_be_unzipped_and_zipped_again(tmp_path, folder):
    with zipfile.ZipFile(SAMPLE) as sample:
        names = {name: name.replace("/", folder[-1]) for name in sample.namelist()}
        files = {folder + new: sample.read(old) for old, new in names.items()}
    litter = (folder, f"{folder}.DS_Store", f"__MACOSX/{folder}saves/._slot-1.json")
    files |= dict.fromkeys((*litter, f"{folder}levels/._x.json", f"{folder}Thumbs.db"), b"")
    assert unpack(zipped(tmp_path, files)) == unpack(SAMPLE)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"export.json": '{"format": 2, "pets": 1}', "scores.json": "?"}, "newer Scott Fu"),
        ({"saves/slot-1.json": '{"format": 9}'}, "newer Scott Fu"),
        (
            {"scores.json": '{"format": 2, "tables": [', "levels/a.json": "{}"},
            "scores.json.* damaged",
        ),
        ({"levels/../../evil.json": "{}"}, "outside its own folder"),
        ({"/levels/evil.json": "{}"}, "outside its own folder"),
        ({"C:\\levels\\evil.json": "{}"}, "outside its own folder"),
        ({"levels/bomb.json": bytes(3 << 20)}, "too large"),
        ({f"levels/{n}.json": bytes(2 << 20) for n in range(17)}, "too large"),
        ({f"{n}{'x' * 60_000}": "" for n in range(80)}, "too large"),
        ({f"saves/{n}.json": "" for n in range(100)}, "too large"),
        ({"cat.png": "x"}, "no Scott Fu data"),
        ({"a/scores.json": "", "b/scores.json": ""}, "more than one"),
    ],
)
def test_a_bad_file_is_refused_with_its_reason(tmp_path, files, reason):
    with pytest.raises(RefusedError, match=reason):
        unpack(zipped(tmp_path, files))


def test_compression_that_cannot_be_bounded_is_refused(tmp_path):
    with pytest.raises(RefusedError, match="unusual compression"):
        unpack(zipped(tmp_path, {"levels/a.json": "{}"}, zipfile.ZIP_BZIP2))


def test_damage_anywhere_is_refused_or_harmless(tmp_path):
    stream, luck, file = io.BytesIO(), random.Random(1), tmp_path / "damaged.zip"
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as made:
        made.writestr(zipfile.ZipInfo("levels/a.json"), "{} " * 20, zipfile.ZIP_DEFLATED)
    whole, refused = stream.getvalue(), 0
    for place in range(len(whole)):
        for rest in (b"", bytes([luck.randrange(256)]) + whole[place + 1 :]):
            file.write_bytes(whole[:place] + rest)
            try:
                assert [data for _, data in unpack(file).levels] == [b"{} " * 20]
            except RefusedError:
                refused += 1
    assert refused > len(whole)


def test_a_disk_that_fills_up_leaves_everything_as_it_was(home, away, monkeypatch):
    play(away, "bob", 900)
    for name in "ab":
        away.levels.add(name, name.encode())
    archive, add = unpack(exported(away)), CustomLevels.add

    def add_only_one(levels, name, data):
        if levels.files():
            raise OSError(28, "No space left on device")
        return add(levels, name, data)

    monkeypatch.setattr(CustomLevels, "add", add_only_one)
    with pytest.raises(RefusedError, match="No space left"):
        moving.take_in(archive, home)
    assert files_in(home) == {}


def test_a_newer_file_in_the_folder_is_neither_exported_nor_changed(home):
    home.folder.mkdir()
    (home.folder / "career.json").write_text('{"format": 9}')
    assert moving.export(home)[1] == ["career.json"]
    with pytest.raises(RefusedError, match="cannot change"):
        moving.take_in(unpack(SAMPLE), home)


def with_a_cover(name):
    work = new_pack(name)
    return replace(work, manifest=replace(work.manifest, cover="a.png"), media={"a.png": b"art"})


def test_packs_being_made_go_beside_those_that_are_there_and_only_once(home, away):
    mine, theirs = new_pack("Night Out"), with_a_cover("Night Out")
    PackDrafts(home.folder).file().write(mine)
    PackDrafts(away.folder).file().write(theirs)
    (away.folder / "pack-drafts" / "spoilt.json").write_text("{")
    assert moving.export(away)[1] == ["spoilt.json"]
    for _ in range(2):
        send(away, home)
    works = PackDrafts(home.folder).works().values()
    assert len(works) == 2 and mine in works and theirs in works


def test_a_draft_is_read_from_a_zipped_folder_and_refused_without_its_picture(home, tmp_path):
    PackDrafts(home.folder).file().write(work := with_a_cover("Night Out"))
    paths = (each for each in home.folder.rglob("*") if each.is_file())
    files = {str(each.relative_to(tmp_path)): each.read_bytes() for each in paths}
    assert unpack(zipped(tmp_path, files)).drafts == (work,)
    with pytest.raises(RefusedError, match=r"night-out.*damaged"):
        unpack(zipped(tmp_path, {name: data for name, data in files.items() if data != b"art"}))


def test_an_import_that_fails_takes_its_drafts_back_out(home, away, monkeypatch):
    for name in ("One", "Two"):
        PackDrafts(away.folder).file().write(with_a_cover(name))
    archive, add = unpack(exported(away)), CustomLevels.add

    def add_only_one(folder, name, data):
        if folder.files():
            raise OSError(28, "No space left on device")
        return add(folder, name, data)

    monkeypatch.setattr(CustomLevels, "add", add_only_one)
    with pytest.raises(RefusedError, match="No space left"):
        moving.take_in(archive, home)
    assert not any(each.is_file() for each in home.folder.rglob("*"))


def test_a_packs_top_tens_are_merged(home, away):
    board = Board("story", level="pack/abc")
    for data, name, score in ((home, "ann", 5), (away, "bob", 9)):
        entry = Entry(name, score, "Scott", "2001-12-28", True, name)
        data.scores_for(board.level).change(lambda e, n=entry: e.with_game(board, "A", n, 3, 9))
    assert moving.news_in(unpack(exported(away)), home).scores == 1
    send(away, home)
    (table,) = PlayerData(home.folder).pack_scores.tables()
    assert [each.name for each in table.entries] == ["bob", "ann"]
    assert not any(moving.news_in(unpack(exported(away)), home))
