"""The catalog finds content by id, in the game's own files and in a pack."""

import lzma
import shutil
import zipfile

import pytest

from scottfu.data.catalog import CATALOG, GAME_ROOT, Catalog, Content, MissingContentError, own_path
from scottfu.data.media.sheets import boxes_of, is_paletted, load_sheet_index, read_paletted
from scottfu.data.rules import load_rules

THUG = own_path(Content.FIGHTER, "story", "thug").read_bytes()
PACKED = {
    "assets/rules/story/fighters/bouncer.json": THUG,
    "assets/sprites/bouncer.json": b'{"stand": {"cells": [{"box": [0,0,1,1], "origin": [0, 0]}]}}',
    "assets/sprites/bouncer.xz": lzma.compress(bytes(1024) + b"\x07"),
    "assets/sprites/hud.xz": b"",
    "assets/music/disco.ogg": b"disco",
    "assets/music/._disco.ogg": b"",
    "assets/music/boss.ogg": b"another boss",
}


@pytest.fixture(params=["folder", "zip"])
def pack(request, tmp_path):
    """A second root, after the game's own."""
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        for name, contents in PACKED.items():
            archive.writestr(name, contents)
    with zipfile.ZipFile(tmp_path / "pack.zip") as archive:
        archive.extractall(tmp_path / "pack")
        root = zipfile.Path(archive) if request.param == "zip" else tmp_path / "pack"
        assert "bouncer" not in load_rules("story").fighters
        CATALOG.set_roots(GAME_ROOT, root)
        yield root
        CATALOG.set_roots(GAME_ROOT)


def test_ids_are_listed_by_sort():
    assert CATALOG.ids(Content.RULES) == ["classic", "story"]
    assert CATALOG.ids(Content.FONT) == ["display", "reading"]
    assert {"scott", "thug"} <= set(CATALOG.ids(Content.FIGHTER, "classic"))
    assert set(CATALOG.ids(Content.LEVEL)) == {
        level for mode in ("classic", "story") for level in load_rules(mode).tuning.levels
    }


def test_a_pack_adds_ids_and_the_earlier_root_wins(pack):
    assert CATALOG.ids(Content.TRACK) == sorted(["disco", *Catalog(GAME_ROOT).ids(Content.TRACK)])
    assert CATALOG.path(Content.TRACK, "disco").read_bytes() == b"disco"
    assert CATALOG.path(Content.TRACK, "boss") == own_path(Content.TRACK, "boss")
    assert Catalog(pack, GAME_ROOT).find(Content.TRACK, "boss").read_bytes() == b"another boss"


def test_a_packs_fighter_and_sheet_load(pack):
    fighters = load_rules("story").fighters
    assert fighters["bouncer"] == fighters["thug"]
    [(_, drawing)] = read_paletted("bouncer", boxes_of(load_sheet_index("bouncer")))
    assert drawing.indices == b"\x07"


def test_a_sheets_pixels_come_from_the_root_of_its_index(pack):
    assert not is_paletted("hud")


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ((Content.TRACK, "bos"), 'unknown track "bos"; did you mean "boss"?'),
        ((Content.FIGHTER, "story", "thgu"), 'unknown fighter "thgu"; did you mean "thug"?'),
        ((Content.FIGHTER, "stroy", "thug"), 'unknown rules "stroy"; did you mean "story"?'),
        ((Content.PAD_DATABASE,), "gamecontrollerdb.txt: it is missing"),
    ],
)
def test_an_unknown_id_is_told_with_the_nearest(asked, told):
    with pytest.raises(MissingContentError) as refusal:
        CATALOG.find(*asked)
    assert told in str(refusal.value)


@pytest.mark.parametrize(
    "name", ["../../outside", "..\\..\\outside", "{0}/outside", "a\0", "", "x" * 999]
)
def test_an_id_cannot_name_a_file_outside_a_root(tmp_path, name):
    (tmp_path / "pack" / "levels").mkdir(parents=True)
    (tmp_path / "outside.json").write_text("{}", "utf-8")
    catalog, name = Catalog(tmp_path / "pack"), name.format(tmp_path)
    with pytest.raises(MissingContentError):
        catalog.find(Content.LEVEL, name)
    with pytest.raises(ValueError, match="is not an id"):
        own_path(Content.LEVEL, name)


def test_a_link_out_of_a_pack_is_not_followed(tmp_path):
    levels = tmp_path / "pack" / "levels"
    levels.mkdir(parents=True)
    (tmp_path / "outside.json").write_text("{}", "utf-8")
    shutil.copy(tmp_path / "outside.json", levels / "inside.json")
    (levels / "linked.json").symlink_to(tmp_path / "outside.json")
    assert Catalog(tmp_path / "pack").ids(Content.LEVEL) == ["inside"]
