"""Tabs that share one database, played by data folders that share a dictionary."""

import asyncio
import json
from types import SimpleNamespace

import pytest
from msgspec import convert
from msgspec.structs import replace

from scottfu.data.packs.pack_format import PackManifest
from scottfu.data.packs.pack_work import PackWork
from scottfu.editor.model.draft import BLANK
from scottfu.platform.web.storage.mirror import Mirror
from scottfu.storage.career import Tally
from scottfu.storage.pack_drafts import PackDrafts
from scottfu.storage.player_data import PlayerData
from scottfu.storage.saves import empty_save
from scottfu.storage.scores import Board, Entry, Statistics

BOARD = Board("classic")


class Database:
    def __init__(self):
        self.values, self.room = {}, 10**6

    async def texts(self, prefix):
        return json.dumps({key: e for key, e in self.values.items() if key.startswith(prefix)})

    async def read(self, key):
        await asyncio.sleep(0)
        value = self.values.get(key)
        return None if value is None else SimpleNamespace(to_bytes=lambda: value)

    def write(self, *pairs):
        after = self.values | dict(zip(pairs[::2], pairs[1::2], strict=True))
        after = {key: each for key, each in after.items() if each is not None}
        fits = sum(map(len, after.values())) <= self.room
        self.values = after if fits else self.values
        return asyncio.sleep(0, "done" if fits else "full")

    async def swap(self, key, text, *pairs):
        return await self.write(*pairs) if self.values.get(key, "") == text else "stale"


class Browser:
    def __init__(self, folder):
        self.database, self.told, self._folder, self._mirrors = Database(), [], folder, []

    async def open(self):
        folder = self._folder / str(len(self._mirrors))
        self._mirrors.append(mirror := Mirror(folder, self.database, self.told.append))
        await mirror.sync()
        return PlayerData(folder)

    async def frame(self):
        """In every tab at once."""
        for mirror in self._mirrors:
            mirror.save()
        while any(each.busy for each in self._mirrors):
            await asyncio.sleep(0)
        for mirror in self._mirrors:
            await mirror.sync()


@pytest.fixture
def run(tmp_path):
    return lambda story: asyncio.run(story(Browser(tmp_path)))


def finish_a_game(data, name):
    entry = Entry(name, 100, "Scott", "2001-01-01", id=name)
    data.scores.change(
        lambda now: now.with_game(BOARD, "Classic", entry, 1, None).with_statistics(Statistics(1))
    )
    data.career.change(lambda now: now.with_deeds([Tally("score", 100)]))


def turn_down(data, **volumes):
    data.settings.change(lambda now: replace(now, audio=replace(now.audio, **volumes)))


def test_tabs_that_write_at_once_lose_nothing_and_count_nothing_twice(run):
    async def story(browser):
        one, two = await browser.open(), await browser.open()
        turn_down(one, music=10)
        turn_down(two, effects=20)
        for names in ("AB", "CD"):
            for tab, name in zip((one, two), names, strict=True):
                finish_a_game(tab, name)
            await browser.frame()
        later = await browser.open()
        assert sorted(each.id for each in later.scores.value.tables[0].entries) == list("ABCD")
        assert later.scores.value.statistics.games == 4
        assert later.career.value.tallies == {"score": 400}
        assert (later.settings.value.audio.music, later.settings.value.audio.effects) == (10, 20)
        assert len(browser.database.values) == 4, "the index and three files"

    run(story)


def test_tabs_that_finish_one_pack_at_once_share_its_top_ten(run):
    board = replace(BOARD, level="pack/abc")

    async def story(browser):
        for tab, name in ((await browser.open(), "A"), (await browser.open(), "B")):
            entry = Entry(name, 100, "Scott", "2001-01-01", id=name)
            tab.scores_for(board.level).change(lambda e, n=entry: e.with_game(board, "", n, 1, 1))
        await browser.frame()
        (table,) = (await browser.open()).pack_scores.tables()
        assert sorted(each.id for each in table.entries) == ["A", "B"]

    run(story)


def test_two_saves_in_one_slot_and_two_levels_of_one_name_are_all_kept(run):
    async def story(browser):
        for tab, name in ((await browser.open(), "A"), (await browser.open(), "B")):
            tab.saves[0].change(lambda _, name=name: replace(empty_save(), game_id=name))
            tab.levels.add("street", name.encode())
        await browser.frame()
        later = await browser.open()
        assert sorted(each.value.game_id for each in later.saves) == ["", "A", "B"]
        assert sorted(each.read_bytes() for each in later.levels.files()) == [b"A", b"B"]

    run(story)


def test_a_deleted_level_goes_from_every_tab_and_frees_its_room(run):
    async def story(browser):
        one, two = await browser.open(), await browser.open()
        file = one.levels.add("street", b"{}")
        await browser.frame()
        assert two.levels.files()
        one.levels.rescue(file)
        file.unlink()
        await browser.frame()
        assert not two.levels.files() and list(browser.database.values) == ["ledger/index"]

    run(story)


def test_what_does_not_fit_is_told_once_and_costs_no_score(run):
    async def story(browser):
        tab = await browser.open()
        tab.packs.add("big", bytes(browser.database.room))
        finish_a_game(tab, "A")
        for _ in range(2):
            await browser.frame()
        later = await browser.open()
        assert browser.told == ["full"] and tab.packs.installed()
        assert later.scores.value.tables and not later.packs.installed()

    run(story)


def test_an_open_tab_puts_back_what_the_browser_has_cleared(run):
    async def story(browser):
        finish_a_game(await browser.open(), "A")
        await browser.frame()
        browser.database.values.clear()
        for _ in range(2):
            await browser.frame()
        assert (await browser.open()).scores.value.statistics.games == 1

    run(story)


def test_a_level_outlasts_the_copies_that_were_to_replace_it_but_did_not_fit(run):
    async def story(browser):
        tab = await browser.open()
        file = tab.levels.add("kept", b"{}")
        await browser.frame()
        for name in ("second", "third"):
            old, file = file, tab.levels.add(name, bytes(browser.database.room))
            old.unlink()
            await browser.frame()
        assert [each.stem for each in (await browser.open()).levels.files()] == ["kept"]
        tab.levels.add("small", b"{}")
        file.unlink()
        await browser.frame()
        assert [each.stem for each in (await browser.open()).levels.files()] == ["small"]

    run(story)


def test_a_packs_draft_still_opens_after_it_was_given_a_track_that_did_not_fit(run):
    async def story(browser):
        draft = PackDrafts((await browser.open()).folder).file()
        manifest = {"format": 1, "name": "Pier", "levels": ["one.json"]}
        manifest["music"] = [{"kind": "my_tune", "file": "tune.wav"}]
        for tune in (b"short", *[bytes(browser.database.room)] * 2):
            draft.write(PackWork(convert(manifest, PackManifest), (BLANK,), {"tune.wav": tune}))
            draft.tidy()
            await browser.frame()
        later = PackDrafts((await browser.open()).folder)
        assert later.file(*later.paths()).read().media == {"tune.wav": b"short"}

    run(story)


def test_a_pack_can_be_removed_to_make_room_for_another(run):
    async def story(browser):
        tab = await browser.open()
        for name in ("old", "new"):
            tab.packs.add(name, bytes(browser.database.room * 2 // 3))
            await browser.frame()
        tab.packs.remove(tab.packs.installed()["old"])
        await browser.frame()
        assert browser.told == ["full"] and not (await browser.open()).packs.installed()

    run(story)


def test_a_file_that_the_browser_has_lost_costs_no_other(run):
    async def story(browser):
        tab, values = await browser.open(), lambda: browser.database.values
        finish_a_game(tab, "A")
        for name in "abcdefgh":
            tab.levels.add(name, b"{}")
        await browser.frame()
        del values()[json.loads(values()["ledger/index"])["files"]["scores.json"]["key"]]
        finish_a_game(await browser.open(), "B")
        await browser.frame()
        later = await browser.open()
        assert [each.id for each in later.scores.value.tables[0].entries] == ["B"]
        assert len(later.levels.files()) == 8 and later.career.value.tallies == {"score": 200}

    run(story)
