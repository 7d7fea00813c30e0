"""What the menus make of stored English, and what they add, in another language."""

import pytest

from scottfu.language import STRETCHED, shown, speaking
from scottfu.language.stretched import stretch
from scottfu.screens.menus.about import MACHINE_TRANSLATION
from scottfu.screens.scores.wording import date_of, title_of
from scottfu.storage.scores import Board, Table
from tests.proof.reader import Reader


@pytest.mark.parametrize("code", ["en", STRETCHED.code])
def test_about_owns_up_to_a_machine_translation(launch, monkeypatch, code):
    reader = Reader(monkeypatch)
    reader.begin(launch("--mute", "--language", code), larger=False)
    reader.game.choose("EXTRAS", "ABOUT")
    reader.look()
    assert (shown(MACHINE_TRANSLATION) in reader.words) == (code != "en")


@pytest.mark.parametrize(
    ("board", "stored", "name"),
    [
        (Board("story", "hard"), "Story: Hard", stretch("Story")),
        (Board("story", "hard", "pack/0"), "Pier Pressure: Hard", stretch("Pier Pressure")),
        (Board("story", "hard", "pack/1"), "Story: Hard", "Story"),
        (Board("story", "hard", "0123"), "{name}: Easy: Hard", "{name}: Easy"),
    ],
)
def test_a_tables_title_is_translated_but_for_a_players_own_name(board, stored, name):
    title = title_of(Table(board, stored))
    assert title == stored
    with speaking(STRETCHED):
        assert shown(title) == f"«{name}: {stretch('Hard')}»"


def test_a_stored_date_is_worded_unless_it_is_no_date():
    assert date_of("2001-12-28T10:00:00+01:00") == "28 Dec 2001"
    assert date_of("{soon}") == "{soon}"
