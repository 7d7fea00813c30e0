"""Players' names are plain text in any script."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from scottfu.storage.names import LONGEST_NAME, finished_name, letters_of, typed_name
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import SCORES, Board, Entry, Scores

FAMILY = "👩🏽\u200d👩🏽\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        'O\'Neil "Ace" \\n',
        "<b>&amp;</b> %s",
        "{0} // /* # ,]",
        "null",
        "007",
        "Małgosia",
        "李小龍",
        "김철수",
        "مريم علي",
        "שָׂרָה",
        "علی\u200cرضا",
        "श्रीदेवी",
        "လျှော်",
        "x\u0323\u0301",
        f"{FAMILY} 🇵🇱 {SCOTLAND} ❤\ufe0f",
    ],
)
def test_a_name_survives_saving_exactly(tmp_path, name):
    assert finished_name(name) == name
    entry = Entry("Player", 100, "Scott", "2026-12-25", id="a")
    store = PlayerData(tmp_path).scores
    store.change(lambda scores: scores.with_game(Board("classic"), "Classic", entry, 1, 1))
    store.change(lambda scores: scores.with_name("a", name))
    scores = PlayerData(tmp_path).scores.value
    assert scores.tables[0].entries[0].name == scores.last_name == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \t\n Lee ", "Ann Lee"),
        ("A\x00n\x1bn\u202e\ud800", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("", "Player"),
        (" \u200b\u0301\u200d ", "Player"),
    ],
)
def test_a_name_is_tidied(typed, kept):
    assert finished_name(typed) == kept


@pytest.mark.parametrize("letter", ["W", "李", "x\u0301", "👍🏽", "🇵🇱", FAMILY, SCOTLAND])
def test_a_long_name_is_cut_between_letters(letter):
    assert finished_name(letter * 5000) == letter * LONGEST_NAME


def test_a_space_stays_while_the_name_is_being_typed():
    assert typed_name("Ann ") == "Ann "


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    st.text(
        st.characters() | st.sampled_from("e \u0301\u0323\u200b\u200d\ud800\x85👩🇵"), max_size=40
    )
)
@example("e\u200b\u0301")
def test_whatever_is_typed_comes_back_as_it_was_shown(typed):
    name = finished_name(typed)
    assert finished_name(name) == name
    assert 1 <= len(letters_of(name)) <= LONGEST_NAME
    assert SCORES.decode(SCORES.encode(Scores(SCORES.newest, name))).last_name == name


def test_a_bad_byte_is_damage_and_does_not_garble_every_name(tmp_path):
    data = SCORES.encode(Scores(SCORES.newest, "Zoë Müller")).replace(b"ll", b"l\xe9")
    (tmp_path / "scores.json").write_bytes(data)
    assert "was damaged" in PlayerData(tmp_path).notices[0]
