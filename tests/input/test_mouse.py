"""A mouse points while a hand moves it, and never by itself."""

import pygame
import pytest


def report(game, place, rel=(1, 0), held=0):
    game.post(pygame.MOUSEMOTION, pos=place, rel=rel, buttons=(held, 0, 0))
    game.wait()


@pytest.fixture
def paused(street):
    """The pause menu has opened under a mouse that lies on its third button."""
    street.press("escape")
    place = street.scene.menu.areas[2].center
    street.press("escape")
    report(street, place)
    street.press("escape")
    return street, place


def test_a_mouse_that_lies_still_or_trembles_leaves_the_selection(paused):
    game, (x, y) = paused
    report(game, (x, y), rel=(0, 0))
    for shift in (1, -1, 2, 0, -2) * 3:
        report(game, (x + shift, y - shift))
    assert game.scene.menu.selected == 0


def test_a_slow_hand_selects(paused):
    game, (x, y) = paused
    for shift in range(1, 8):
        report(game, (x + shift, y))
    assert game.scene.menu.selected == 2


def test_a_key_takes_the_selection_from_the_mouse_for_good(paused):
    game, (x, y) = paused
    report(game, (x + 20, y))
    game.press("up")
    report(game, (x + 21, y))
    assert game.scene.menu.selected == 1


def test_the_first_report_of_where_the_mouse_lies_selects_nothing(game):
    game.wait(30)
    x, y = game.scene.menu.areas[2].center
    report(game, (x, y), rel=(0, 0))
    report(game, (x + 1, y))
    assert game.scene.menu.selected == 0


@pytest.mark.parametrize("change", [pygame.WINDOWMOVED, pygame.WINDOWENTER])
def test_a_window_that_comes_under_the_mouse_keeps_its_selection(paused, change):
    game, _ = paused
    game.post(change)
    report(game, game.scene.menu.areas[3].center, rel=(0, 60))
    assert game.scene.menu.selected == 0


def test_a_click_that_opens_a_screen_does_not_drag_in_it(paused):
    game, _ = paused
    x, y = game.scene.menu.areas[game.labels.index("OPTIONS")].center
    game.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    game.wait()
    assert game.scene.section.under((x, y)) is not None
    report(game, (x + 1, y), held=1)
    assert not game.scene.inside
