"""The game does no more work than it must."""

import pytest


@pytest.fixture
def frames_in(monkeypatch):
    def count(game, ticks):
        shown = []
        monkeypatch.setattr(game.services.window, "show", lambda: shown.append(True))
        monkeypatch.setattr(game.app, "paint", lambda blend: None)
        for _ in range(ticks):
            game.app.read_input()
            game.app.tick()
            game.app.draw(0)
        return len(shown)

    return count


def test_a_pause_that_is_left_alone_is_seldom_drawn_and_wakes_at_a_key(street, frames_in):
    street.press("escape")
    assert frames_in(street, 100) == 100
    street.wait(30)
    assert 5 <= frames_in(street, 80) <= 10
    street.down("down")
    assert frames_in(street, 1) == 1
    assert street.scene.menu.selected == 1


def test_any_other_menu_dozes_after_half_a_minute(game, frames_in):
    game.choose("OPTIONS")
    assert frames_in(game, 1700) == 1700
    game.wait(120)
    assert 5 <= frames_in(game, 80) <= 10


def test_play_and_the_title_are_always_drawn(street, frames_in):
    street.world.hero.safe = 2000
    assert frames_in(street, 1900) == 1900
    street.app.flow.title()
    street.scene.age = 5000
    assert frames_in(street, 150) == 150
