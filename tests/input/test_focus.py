"""What the game does while the player is elsewhere."""

import pygame

from scottfu.screens.menus.demo import start_demo
from tests.driver import level_file
from tests.virtual_pad import VirtualPad


def test_a_stage_that_starts_without_the_focus_waits(street):
    street.press("z")
    street.post(pygame.WINDOWFOCUSLOST)
    street.wait()
    street.scene.menu.buttons[1].choose()
    street.wait(2)
    assert street.screen == "Pause"
    assert street.world.tick == 0


def test_a_mouse_that_crosses_the_window_selects_only_once_it_has_the_focus(game):
    def cross(button):
        game.wait(30)
        place = game.scene.menu.areas[button].center
        game.post(pygame.MOUSEMOTION, pos=place, rel=(9, 9), buttons=(0, 0, 0))
        game.wait()
        return game.scene.menu.selected

    game.post(pygame.WINDOWFOCUSLOST)
    assert cross(2) == 0
    game.post(pygame.WINDOWFOCUSGAINED)
    assert cross(3) == 3


def test_the_shortcut_that_brings_the_window_back_does_not_resume(street):
    street.post(pygame.WINDOWFOCUSLOST)
    street.wait()
    street.post(pygame.WINDOWFOCUSGAINED)
    street.press("lshift")
    assert street.screen == "Pause"
    street.press("lshift")
    assert street.screen == "Play"


def test_a_pad_that_comes_back_does_not_resume_without_the_focus(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    pad = VirtualPad(game)
    game.press("escape")
    game.choose("ADD PLAYER 2")
    pad.press("south")
    game.wait_for("Play")
    pad.unplug()
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait()
    VirtualPad(game)
    game.wait(5)
    assert not game.services.controls.seats.waiting
    assert game.screen == "Pause"


def test_the_screen_may_sleep_except_in_play(street):
    may_sleep = [pygame.display.get_allow_screensaver()]
    street.press("escape")
    may_sleep.append(pygame.display.get_allow_screensaver())
    start_demo(street.services, 0)
    street.wait()
    may_sleep.append(pygame.display.get_allow_screensaver())
    assert may_sleep == [False, True, True]
