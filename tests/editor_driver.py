"""Works the level editor with the mouse."""

import pygame


def press(game, *labels):
    """Clicks buttons, by their English or, for an arrow, by their tip."""
    for label in labels:
        said = (w for w in game.scene.widgets() if label in (w.label, w.tip))
        game.click(next(said).area.center)


def on_screen(game, x, y=20):
    return game.scene.view.on_screen(x, y)


def middle_of(game, *place):
    return on_screen(game, *game.scene.bench.layout.areas[place].middle)


def drag(game, start, end):
    game.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    game.post(pygame.MOUSEMOTION, pos=end, rel=(1, 1), buttons=(1, 0, 0))
    game.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    game.wait()


def settle(game):
    """Lets all that goes on behind the editor finish."""
    game.picture()
    while game.scene.work_step():
        while game.scene.work_step():
            pass
        game.picture()


def add_a_thug(game, x=400):
    press(game, "ENEMIES", "Thug")
    game.click(on_screen(game, x))


def titles(game):
    return [entry.details.title for entry in game.scene.entries]
