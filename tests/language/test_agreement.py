"""A translation of a caption or a speech can agree with any hero, party and captive."""

from gettext import NullTranslations

import pytest

from scottfu.data.catalog import Content
from scottfu.data.people import person_of
from scottfu.language import Language, naming, speaking
from scottfu.screens.roster import Roster
from tools.translate import catalogs
from tools.translate.checks import faults_of
from tools.translate.found import Found

ENGLISH = "{heroes} [finds|find] {captive}."
POLISH = (
    "{heroes} [[hero she=znalazła|znalazł]|[heroes he=znaleźli|team=znaleźli|znalazły]] "
    "[captive scott=Scotta|ada=Adę|tabs=Tabsa|Małgosię]."
)


class _Catalog(NullTranslations):
    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        known = {ENGLISH: POLISH, "Malgosia": "Małgosia", "the team": "zespół"}
        return known.get(message, message.replace(" and ", " i "))


@pytest.mark.parametrize(
    ("roster", "english", "polish"),
    [
        (Roster("scott", "ada"), "Scott finds Ada.", "Scott znalazł Adę."),
        (Roster("malgosia", "scott"), "Malgosia finds Scott.", "Małgosia znalazła Scotta."),
        (Roster("ada", "tabs", "grace"), "Ada and Grace find Tabs.", "Ada i Grace znalazły Tabsa."),
        (
            Roster("ada", "malgosia", "scott"),
            "Ada and Scott find Malgosia.",
            "Ada i Scott znaleźli Małgosię.",
        ),
        (
            Roster("ada", "scott", "ada", others=("grace",)),
            "Ada and the team find Scott.",
            "Ada i zespół znaleźli Scotta.",
        ),
    ],
)
def test_a_caption_agrees_in_number_gender_and_case(roster, english, polish):
    caption = roster.fill_in(ENGLISH)
    with speaking(Language("pl", _Catalog())):
        assert (caption, caption.translated()) == (english, polish)


def test_a_players_speech_gets_the_names_and_nothing_else():
    said = naming("[hero she=a|b] {hero} {x} {", {"hero": person_of("ada")})
    assert said == "[hero she=a|b] Ada {x} {"


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        (POLISH, None),
        ("{hero}[| i {partner}]: {captive}", None),
        ("{heroes} [a|b]", "must name {captive}"),
        ("{heroes} {captive} [hero her=a|b]", "must start with"),
        ("{heroes} {captive} [hero he=a|she=b]", "last option"),
        ("{heroes} {captive} [boss he=a|b]", "can name only"),
        ("{heroes} {captive} [she=a|b]", "whom it is about"),
        ("{heroes} {captive} [hero she=a]", "{ }"),
        ("{hero} i {partner}: {captive}", "second half"),
    ],
)
def test_a_choice_that_would_not_work_is_found(form, cause):
    found = Found(ENGLISH, None, Content.COMICS.value, "A comic's caption.")
    faults = list(faults_of(catalogs.template_of([found]).get(ENGLISH), (form,), 3))
    assert [cause in each for each in faults] == [True] * bool(cause)
