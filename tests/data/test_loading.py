"""The game's own files load strictly, and a mistake in one is told with its file and cause."""

import msgspec
import pytest

from scottfu.cli.main import main
from scottfu.data.catalog import Content, own_path
from scottfu.data.checks.game_checks import check_game_data, typed_files
from scottfu.data.level_format import Level
from scottfu.data.media.scenery import SceneryLayout
from scottfu.data.media.sheets import SheetIndex
from scottfu.data.reader import documents
from scottfu.data.reader.problems import ContentError
from scottfu.data.rules import load_rules

THUG = (Content.FIGHTER, "story", "thug")


def spoil(root, content, right, wrong):
    file = content[0].path_in(root, *content[1:])
    text = file.read_text("utf-8")
    assert right in text
    file.write_text(text.replace(right, wrong, 1), "utf-8")


def test_the_games_own_files_have_no_mistakes():
    check_game_data()


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"health"', '"helth"', r'line \d+: unknown key "helth"; did you mean "health"'),
        ('"damage"', '"damag"', r'line \d+, attacks\.\w+: unknown key "damag"'),
        ('"health"', '"health" 3', r"line \d+: expected a colon"),
    ],
)
def test_a_slip_in_a_fighters_file_is_told_with_its_line(game_copy, right, wrong, cause):
    spoil(game_copy, THUG, right, wrong)
    with pytest.raises(ContentError, match=rf"thug\.json: {cause}"):
        load_rules("story")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_fighters_file_may_be_saved_by_notepad(game_copy, encoding):
    fighters = Content.FIGHTER.path_in(game_copy, "story", "twin")
    fighters.write_text(own_path(*THUG).read_text("utf-8"), encoding, newline="\r\n")
    assert load_rules("story").fighters["twin"] == load_rules("story").fighters["thug"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("content", "right", "wrong", "cause"),
    [
        (THUG, '"health"', '"health": 1, "health"', '"health" is already given'),
        ((Content.MIX,), '"vital"', '// loud\n"vital"', "line 2: this file must be plain JSON"),
        ((Content.LEVEL, "story_3_train"), '"thug"', '"thgu"', 'did you mean "thug"'),
    ],
)
def test_scottfu_check_checks_the_games_own_files(game_copy, capsys, content, right, wrong, cause):
    spoil(game_copy, content, right, wrong)
    assert main(["check", str(own_path(Content.LEVEL, "story_1_neighborhood"))]) == 1
    assert cause in capsys.readouterr().err


def test_the_reader_goes_by_a_fields_stored_name():
    class Renamed(msgspec.Struct):
        in_code: int = msgspec.field(name="inFile")

    def read(text):
        return documents.build(documents.parse_bytes(text, "it"), Renamed, "it")

    assert read(b'{"inFile": 1}') == read(b'{"INFILE": "1"}') == Renamed(1)
    with pytest.raises(ContentError, match='unknown key "in_code"'):
        read(b'{"in_code": 1}')


def test_every_type_in_the_games_files_refuses_an_unknown_key():
    kinds = list({kind: None for kind, _, _ in typed_files()})
    _, types = msgspec.json.schema_components([*kinds, Level, SceneryLayout, SheetIndex])
    lax = [name for name, it in types.items() if it.get("additionalProperties", "properties" in it)]
    assert not lax, "derive these from Record"
