"""Messages, phrases, numbers and errors in each language."""

import errno
import pickle
from datetime import date

import pytest

from scottfu.data.languages import load_language
from scottfu.data.reader.problems import ContentError, Problem, unknown
from scottfu.language import (
    N_,
    NP_,
    STRETCHED,
    _,
    all_of,
    any_of,
    cause_of,
    decimal,
    full_date,
    later,
    month_and_year,
    ngettext,
    number,
    percent,
    shown,
    use,
)
from scottfu.language.codes import best_match
from scottfu.ui import styles
from scottfu.ui.text import render_text, shortened, width_of, wrap


def speak(code):
    use(load_language(code))


def test_a_value_is_never_read_as_a_pattern_and_nothing_is_not_the_header():
    speak("fr")
    said = _("{name} scores {points}", name="{points} 5% {", points=12345)
    assert said == "12\u202f345 pour {points} 5% {"
    assert _("") == shown(N_("")) == ""


def test_polish_has_three_plurals():
    lives = [later(lambda n=n: ngettext("{count} life", "{count} lives", n)) for n in (1, 22, 12)]
    speak("pl")
    assert lives == ["1 life", "22 lives", "12 lives"]
    assert [shown(each) for each in lives] == ["życie", "22 życia", "12 żyć"]


def test_a_phrase_is_english_until_it_is_shown_and_follows_a_change():
    speak("fr")
    phrase = N_("{name} scores {points}").format(name=N_("Back"), points=2000).upper()
    assert f"{phrase}" == pickle.loads(pickle.dumps(phrase)) == "BACK SCORES 2,000"
    assert shown(phrase) == "2\u202f000 POUR RETOUR"
    speak("en")
    assert shown(phrase) == "BACK SCORES 2,000"


def test_drawing_tells_a_phrase_from_the_same_text_of_a_players(display):
    width_of(N_("Back"), styles.BODY)
    speak("fr")
    for words, wanted in ((N_("Back"), "Retour"), (NP_("body", "Back"), "Dos"), ("Back", "Back")):
        assert wrap(words, styles.BODY, 500) == (shortened(words, styles.BODY, 500),) == (wanted,)
        assert render_text(words, styles.BODY) is render_text(wanted, styles.BODY)
        assert width_of(words, styles.BODY) == width_of(wanted, styles.BODY)


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("en", "12,345|-1.50|7%|3 Mar 2026|Mar 2026|a, b and c|a or b"),
        ("de", "12.345|-1,50|7\xa0%|03.03.2026|März 2026|a, b und c|a oder b"),
        ("pl", "12\xa0345|-1,50|7%|3 mar 2026|mar 2026|a, b i c|a lub b"),
    ],
)
def test_numbers_dates_and_lists(code, wanted):
    speak(code)
    day = date(2026, 3, 3)
    numbers = number(12345), decimal(-1.5, 2), percent(7)
    others = full_date(day), month_and_year(day), all_of("abc"), any_of("ab")
    assert "|".join((*numbers, *others)) == wanted


def test_an_error_is_printed_in_english_and_shown_translated():
    speak("fr")
    error = ContentError("a.json", Problem(unknown("enemy", "thugg", ["thug"]), ("kind",), 1200))
    assert str(error) == 'a.json: line 1200, kind: unknown enemy "thugg"; did you mean "thug"?'
    assert shown(cause_of(error)).startswith("a.json: ligne 1200, kind:")
    assert shown(cause_of(error)).endswith('plutôt "thug" ?')
    full = OSError(errno.ENOSPC, "No space left on device")
    assert shown(cause_of(full)) == "Le disque est plein"


def test_the_false_language_is_longer_and_keeps_fields_and_marks():
    use(STRETCHED)
    line = "Sweep them off their feet while they look the other way"
    assert 1.35 <= len(_(line)) / len(line) <= 1.4 < len(_("Back")) / len("Back")
    assert _("{punch} on {name}", name="Bob") == "«{punch} ööñ Bob»"


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (["pt_PT"], "pt_BR"),
        (["PT-br"], "pt_BR"),
        (["es_MX"], "es"),
        (["zh-TW"], "zh_TW"),
        (["fr_CA.UTF-8"], "fr"),
        (["ja", "de-AT", "en"], "de"),
        (["en-US", "de"], "en"),
        (["C", "", "frr"], None),
    ],
)
def test_a_preference_finds_its_match(wanted, found):
    assert best_match(wanted, ["en", "de", "es", "fr", "pt_BR", "zh", "zh_TW"]) == found
