"""Who is named and shown in the comic panels, for any party."""

import pytest

from scottfu.data.media.comics import load_comics
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.progress import fresh
from scottfu.screens.roster import Roster
from tests.arena import STORY
from tests.driver import level_file

OPENING = load_comics().opening


def roster_of(party):
    return Roster.of(STORY, fresh(*party.split()))


@pytest.mark.parametrize(
    ("party", "said"),
    [
        ("grace", "Grace / Malgosia"),
        ("scott scott", "Scott and Scott Two / Malgosia"),
        ("malgosia scott grace", "Malgosia and the team / Ada"),
        ("ada scott malgosia", "Ada and the team / Tabs"),
    ],
)
def test_the_party_is_named_and_the_cat_is_held_when_no_hero_is_left(party, said):
    assert roster_of(party).fill_in("{heroes} / {captive}") == said


def test_grace_and_the_cat_have_lines_of_their_own():
    parties = ("scott", "grace", "grace scott ada malgosia")
    usual, hers, his = (roster_of(party).caption(OPENING[1]) for party in parties)
    assert ("ticket" in usual, "ticket" in hers, "spaces" in his) == (False, True, True)


def test_a_panel_that_shows_one_hero_or_captive_can_show_any():
    comics, tuning = load_comics(), STORY.tuning
    for picture in (*comics.places, "panel_call", "panel_rescue"):
        figures = load_sheet_index(picture).keys()
        parts = {"hero": tuning.heroes, "partner": tuning.heroes, "captive": tuning.captives}
        for part, cast in parts.items():
            wanted = {f"{part}_{each}" for each in cast}
            assert wanted <= figures or not wanted & figures, picture
    assert {len(each) for each in comics.places.values()} == {tuning.most_players - 2}


def test_each_player_changes_the_picture_and_a_namesake_wears_other_colours(game):
    def picture(roster):
        return bytes(roster.picture(game.services.sheet_cache, "panel_disk").surface.get_buffer())

    parties = [roster_of("grace " * count) for count in range(1, 5)]
    dressed_alike = Roster("grace", "malgosia", "grace")
    assert len({picture(each) for each in (*parties, dressed_alike)}) == 5


def test_a_hero_can_be_asked_for_on_the_command_line(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"), "--hero", "grace")
    game.get_ready()
    assert Roster.playing(game.world) == Roster("grace", "malgosia")
