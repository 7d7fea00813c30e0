"""The catalog finds content by id, in the game's own files and in a pack."""

import io
import shutil
import zipfile

import pytest

from scottfu.data.catalog import CATALOG, GAME_ROOT, Catalog, Content, MissingContentError, own_path
from scottfu.data.media.packing import packed
from scottfu.data.media.sheets import PALETTED_HEADER, boxes_of, load_sheet_index, read_album
from scottfu.data.rules import load_rules


def album_of_one_pixel():
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w") as album:
        album.writestr("palette_0", bytes(32))
        album.writestr("0_0.zst", PALETTED_HEADER.pack(1, 1, 0) + packed(b"\x07"))
    return contents.getvalue()


THUG = own_path(Content.FIGHTER, "story", "thug").read_bytes()
PACKED = {
    "assets/rules/story/fighters/bouncer.json": THUG,
    "assets/sprites/bouncer.json": b'{"stand": {"cells": [{"box": [0,0,1,1], "origin": [0, 0]}]}}',
    "assets/sprites/bouncer.zip": album_of_one_pixel(),
    "assets/sprites/hud.zip": b"",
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
    [(_, drawing)] = read_album("bouncer", boxes_of(load_sheet_index("bouncer")))
    assert drawing.indices == b"\x07"


def test_a_sheets_pixels_come_from_the_root_of_its_index(pack):
    boxes = boxes_of(load_sheet_index("hud"))
    CATALOG.set_roots(pack, GAME_ROOT)
    assert len(dict(read_album("hud", boxes))) == len(boxes)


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
