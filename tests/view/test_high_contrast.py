"""High contrast, in play and in the menus."""

import pygame
import pytest

from scottfu.data.level_format import Ground, Hazard, Item
from scottfu.ui.aids import VEIL, ViewAids
from scottfu.view import high_contrast, outlines
from scottfu.view.viewport import GROUND
from tests.arena import START, story_dummies, thug
from tests.driver import level_file
from tests.view.staged import Staged, brightness

pytestmark = pytest.mark.usefixtures("display")

SKY = (0, 170, 1280, 180)


def in_high_contrast(*things):
    return Staged(story_dummies(*things), lambda: ViewAids(high_contrast=True)).step()


def count(picture, color):
    return pygame.mask.from_threshold(picture, color, (2, 2, 2, 255)).count()


def on_screen(game, x):
    return round(game.view._camera.on_screen((2 * x, 0))[0])


def test_each_sort_of_thing_has_an_outline_of_its_own():
    places = {
        outlines.HERO: START,
        outlines.ENEMY: START + 110,
        outlines.PICKUP: START - 110,
        outlines.DANGER: START + 220,
    }
    game = in_high_contrast(
        thug(START + 110), Item("health", START - 110), Hazard("sprinkler", START + 220)
    )
    picture = game.picture()
    columns = {
        e: picture.subsurface(on_screen(game, x) - 90, 400, 180, 260) for e, x in places.items()
    }
    for outline in places:
        assert max(columns, key=lambda each: count(columns[each], outline[0][0])) == outline
        assert count(columns[outline], outline[0][0]) > 100
    game.order(1, "haymaker")
    attacking = game.step().picture((on_screen(game, START + 110) - 90, 400, 180, 260))
    assert count(attacking, outlines.DANGER[0][0]) > 500


def test_floors_and_ledges_have_a_bright_edge_which_stops_at_a_pit():
    game = in_high_contrast(Ground("trench", START + 80, 100), Ground("deck", START - 200, 100, 60))
    picture = game.picture()

    def edges_at(x):
        column = (picture.get_at((on_screen(game, x), y))[:3] for y in range(720))
        return [y for y, color in enumerate(column) if color == high_contrast.EDGE]

    assert min(edges_at(START + 260)) > GROUND
    assert not edges_at(START + 130)
    assert min(edges_at(START - 150)) == pytest.approx(GROUND - 120, abs=1)


@pytest.mark.long
def test_it_applies_at_once_and_leaves_play_as_it_was(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story", scenery="suburb"))
    game.wait(200)
    usual, checksum = game.picture().subsurface(SKY), game.world.checksum()
    game.services.preferences.change("video", high_contrast=True)
    assert brightness(game.picture().subsurface(SKY)) < brightness(usual) / 2
    assert game.world.checksum() == checksum
    game.services.preferences.change("video", high_contrast=False)
    assert brightness(game.picture().subsurface(SKY)) == brightness(usual)


@pytest.mark.long
def test_a_menu_has_a_plain_background(launch):
    game = launch()
    game.choose("HELP")
    game.wait(30)
    edge = (0, 0, 8, 720)
    assert count(game.picture().subsurface(edge), VEIL) < 1000
    game.services.preferences.change("video", high_contrast=True)
    assert count(game.picture().subsurface(edge), VEIL) == 8 * 720
