"""A first visit, by real keys, from the loading page to a fight."""

import json

import pytest

from tests.web.visit import PAINT_NOTHING, TOP, Visit

MEGABYTE = 10**6
TITLE_MUSIC = ["assets/music/title.ogg"]
SOUND_BY_THE_FIGHT = [
    *TITLE_MUSIC,
    *(f"assets/music/{each}" for each in ("story.ogg", "neighborhood.ogg", "neighborhood.zip")),
    "assets/sounds.zip",
]
# The moment of the first frame that is shown of each screen, taken before it can send for more.
NOTE_FIRST_FRAMES = """
    globalThis.firstShown = {};
    performance.setResourceTimingBufferSize(100000);
    const ask = requestAnimationFrame;
    globalThis.requestAnimationFrame = (frame) => ask((now) => {
        const shown = globalThis.scottfu?.page.renderer.shown;
        frame(now);
        if (globalThis.scottfu?.page.renderer.shown > shown) {
            firstShown[scottfu.game.app.stack.top.type.split(".").at(-1)] ??= Date.now() / 1000;
        }
    });
"""


@pytest.fixture(scope="module")
def in_a_fight(chromium, site):
    visit = Visit(chromium, site, painted=True, opened=False)
    visit.page.add_init_script(NOTE_FIRST_FRAMES)
    with visit:
        visit.open(visit.address, newcomer=True)
        visit.wait_until(f"{TOP}.preview.is_loaded")
        visit.press("ArrowUp", "Enter", "ArrowDown", "Enter")
        visit.choose("PLAY", "STORY", "SCOTT", "NORMAL")
        # Every page of the comic is seen, with time for whatever is fetched behind it.
        while visit.screen == "Story":
            visit.frames(12)
            visit.press("Enter")
        visit.wait_for("Play")
        visit.frames()
        visit.page.evaluate(PAINT_NOTHING)
        yield visit


def megabytes_before(visit, screen, sound):
    """The sound is counted whether or not it had been sent, and so is the largest catalog."""
    [manifest] = visit.site.glob("files/manifest-*.json")
    listed, moment = json.loads(manifest.read_bytes())["files"], f"firstShown.{screen}"
    until = visit.page.evaluate(moment)
    files = [file for when, file in visit.sent if when <= until]
    files += {visit.site / listed[name][0] for name in sound} - set(files)
    catalog = max((size for name, (_, size) in listed.items() if name.endswith(".mo")), default=0)
    total = (sum(file.stat().st_size for file in files) + catalog) / MEGABYTE
    print(f"{total:.2f} MB in {len(files)} files before {screen}")
    return total


def test_the_first_picture_takes_at_most_12_megabytes_and_the_titles_art_comes_with_it(in_a_fight):
    assert 5 < megabytes_before(in_a_fight, "Welcome", TITLE_MUSIC) <= 12
    first = in_a_fight.page.evaluate("firstShown.Welcome")
    late = [file.name for when, file in in_a_fight.sent if when > first]
    assert not [each for each in late if each.startswith(("title.", "logo")) and ".ogg" not in each]


def test_what_was_chosen_on_the_first_screen_is_kept(in_a_fight):
    settings = "game.app.services.data.settings.value"
    assert in_a_fight.python(f"{settings}.audio.mono and {settings}.welcomed")


def test_the_first_fight_takes_at_most_35_megabytes(in_a_fight):
    assert 20 < megabytes_before(in_a_fight, "Play", SOUND_BY_THE_FIGHT) <= 35


def test_the_rest_of_the_stage_and_the_next_are_fetched_behind_play(in_a_fight):
    in_a_fight.press("Escape")
    in_a_fight.python(
        "from scottfu.data.downloads import albums, downloads, track\n"
        "later = [*albums(['brute_force', 'high_street', 'roadworks']), *track('roadworks')]"
    )
    in_a_fight.wait_until("downloads().has(*later)")


def test_nothing_is_asked_of_another_host_or_from_outside_the_sites_folder(in_a_fight):
    asked = in_a_fight.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assert asked and all(each.startswith((in_a_fight.address, "blob:")) for each in asked)
    assert all(file.is_relative_to(in_a_fight.site) for _, file in in_a_fight.sent)
