"""Between Story's stages: the comics, the map and the endings."""

from itertools import pairwise

import pytest

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.levels import own_stage
from scottfu.data.media.city_map import load_city_map
from scottfu.data.media.comics import load_comics
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.routes import all_routes, levels_on
from scottfu.screens.play import journey
from scottfu.sim.level import flags
from scottfu.sim.snapshot import Outcome
from tests.arena import STORY

TUNING, COMICS = STORY.tuning, load_comics()
LINKS = {link for route in all_routes(TUNING) for link in pairwise(levels_on(TUNING, route))}
WAYS_IN = {
    2: "panel_cookies", 6: "panel_mall", 3: "panel_train", 7: "panel_highway",
    8: "panel_docks", 4: "panel_offices", 5: "panel_tower", 9: "panel_disk",
}  # fmt: skip
ENDINGS = {
    "It Was a Feature": ["panel_loop", "panel_found", "panel_sunrise"],
    "Open Source": ["panel_encore", "panel_public", "panel_party"],
    "A Clean Install": ["panel_patch", "panel_eject", "panel_spotless"],
}


def win(game, *deeds, floppy=False):
    """Up to the comic. Returns its pictures."""
    game.get_ready()
    flags.take_as_set(game.world, *deeds)
    game.world.score.secrets, game.world.outcome = int(floppy), Outcome.VICTORY
    game.finish()
    return [panel.picture for panel in game.scene.panels]


@pytest.mark.long
@pytest.mark.parametrize(
    ("route", "deeds", "floppies", "ending"),
    [
        ((1, 2, 3, 8, 4, 5), {}, (1, 5), "It Was a Feature"),
        ((1, 2, 7, 8, 4, 5), {2: "to_highway", 8: "freed_ten_x"}, (), "Open Source"),
        ((1, 6, 3, 8, 4, 5, 9), {1: "to_mall", 8: "freed_ten_x"}, (1, 3, 5), "A Clean Install"),
        ((1, 6, 7, 8, 4, 5), {1: "to_mall", 6: "to_highway"}, (), "It Was a Feature"),
    ],
)
def test_a_game_gets_the_panels_map_and_ending_of_its_route(
    game, misfits, route, deeds, floppies, ending
):
    game.choose("PLAY", "STORY", "ADA", "EASY")
    game.press("escape")
    for played, (here, onward) in enumerate(pairwise(route), 2):
        pictures = win(game, *filter(None, [deeds.get(here)]), floppy=here in floppies)
        assert pictures == [f"clear_{here}", WAYS_IN[onward]]
        game.press("return", "return")
        assert game.scene.route == route[:played]
        assert (9 in game.scene.map.names) == (onward == 9)
        assert misfits(game, journey.ARRIVES) == []
        game.press("return")
    assert win(game) == [f"clear_{route[-1]}", *ENDINGS[ending]]
    game.press(*["return"] * 4)
    assert (game.scene.ending.title, misfits(game, 40)) == (ending, [])
    game.wait_for("Credits", patience=800)


@pytest.mark.long
def test_the_map_shows_the_road_not_taken_and_goes_on_by_itself(game):
    game.app.flow.play(own_stage("story"))
    game.wait()
    assert win(game, "to_mall") == ["clear_1", "panel_mall"]
    game.press("escape")
    assert (game.scene.route, game.scene.passed_by) == ((1, 6), [2])
    game.wait_for("Play", patience=journey.GOES_ON)
    assert game.world.stage.number == 6


@pytest.mark.parametrize("deeds", [(), ("freed_ten_x",)])
def test_every_link_has_one_panel_with_a_caption_of_its_own(deeds):
    shown = {link: COMICS.panels(*link, deeds) for link in LINKS}
    for (_, onward), (_, way_in) in shown.items():
        assert way_in.picture == WAYS_IN[TUNING.levels.index(onward) + 1]
    assert len({panels[-1].caption for panels in shown.values()}) == len(LINKS) == 11


def test_the_map_has_every_stage_and_a_road_for_every_link():
    places = load_city_map().places
    assert places.keys() == set(TUNING.levels)
    assert {(start, end) for start, place in places.items() for end in place.roads} == LINKS


def test_every_panel_has_its_picture_and_names_only_flags_that_last():
    after = (panel for panels in COMICS.after.values() for panel in panels)
    panels = [*after, *(panel for ending in COMICS.endings for panel in ending.panels)]
    assert all(CATALOG.has(Content.PICTURE, panel.picture) for panel in panels)
    named = {flag for each in (*panels, *COMICS.endings) for flag in (each.flag, each.unless)}
    assert {*named, *load_sheet_index("panel_encore")} <= {None, *TUNING.lasting_flags}
