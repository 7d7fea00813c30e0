"""The browser's language, changing it, and the page's own words."""

from scottfu.data.languages import load_language
from scottfu.language import shown, speaking
from scottfu.platform.web.words import PANELS
from tests.web.test_offline import disconnect, wait_until_kept
from tests.web.visit import Visit

SPOKEN = "__import__('scottfu.language').language"


def catalogs_sent(visit):
    return [file.name.partition(".")[0] for _, file in visit.sent if ".mo-" in file.name]


def wait_until_it_speaks(visit, tag):
    visit.page.wait_for_function("tag => document.documentElement.lang === tag", arg=tag)


def test_an_english_player_fetches_no_catalog(visit):
    assert visit.python(f"{SPOKEN}.number(12345)") == "12,345"
    assert not catalogs_sent(visit)


def test_the_browsers_language_is_used_and_a_change_outlasts_the_connection(chromium, site):
    with Visit(chromium, site, locale="pt-PT", painted=True) as visit:
        assert visit.python(f"{SPOKEN}.current().code") == "pt_BR"
        wait_until_it_speaks(visit, "pt-BR")
        visit.python("game.app.services.preferences.choose_language('fr')")
        wait_until_it_speaks(visit, "fr")
        assert catalogs_sent(visit) == ["pt_BR", "fr"]
        day = "__import__('datetime').date(2026, 3, 3)"
        assert visit.python(f"{SPOKEN}.full_date({day})") == "3 mars 2026"
        visit.wait_until_stored()
        wait_until_kept(visit)

        disconnect(visit)
        visit.reload()
        assert visit.python(f"{SPOKEN}.current().code") == "fr"
        visit.python("game.app.services.preferences.choose_language('pl')")
        visit.wait_for_a_notice("once it has been downloaded")
        visit.wait_until_stored()
        visit.reload()
        assert visit.python(f"{SPOKEN}.current().code") == "en"
        visit.excuse("Failed to load resource")


def test_the_page_speaks_the_browsers_language_without_its_script(chromium, site):
    with speaking(load_language("fr")):
        wanted = shown(PANELS["no-script"].heading)
    with Visit(chromium, site, opened=False, locale="fr-CA") as visit:
        visit.refuses = lambda file: file.name.startswith("main-")
        visit.page.goto(visit.address)
        assert wanted != PANELS["no-script"].heading and wanted in visit.panel("no-script")
        visit.excuse("503")
