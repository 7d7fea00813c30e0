"""Every screen looks the same through OpenGL as in software, but for the light that a GPU adds."""

import pygame
import pytest

from tests.renderers.likeness import unlike
from tests.ways import WAYS_TO

SETTLED_TICKS = 40
LIT = {"Cabinet", "Demo", "Play", "WavePlay", "RushPlay", "Rehearsal"}
LIT |= {"Hall", "DrillPlay", "PracticePlay", "ReplayViewer", "Takeover"}
"""These show the world in focus, where a GPU adds shading, shadows, bloom and a vignette."""
AIDED = "Demo, with high contrast and captions"


def go_to(game, screen):
    """Leaves it drawn on the canvas."""
    if screen == AIDED:
        game.services.preferences.change("video", high_contrast=True)
        game.services.preferences.change("audio", captions=True)
        go_to(game, "Demo")
        game.scene._view._sounds.play("gantry_warning")
        game.wait(10)
        game.app.paint(0)
        return
    # Only the last frame is looked at, and Mesa is slow to rasterise the others.
    game.app.draw = lambda blend: None
    for step in WAYS_TO[screen]:
        game.wait(SETTLED_TICKS)
        step(game)
    # The bot would soon have finished.
    game.wait(0 if screen == "BotAtWork" else SETTLED_TICKS)
    assert game.screen == screen
    game.services.data.notices.clear()
    game.app.paint(0)


def picture_of(game, screen):
    go_to(game, screen)
    return game.services.window.display.picture().copy()


@pytest.mark.parametrize("screen", [*WAYS_TO, AIDED])
def test_both_renderers_draw_the_same_screen(launch_at, screen, tmp_path):
    game = launch_at("high")
    opengl = picture_of(game, screen)
    game.services.window.show()
    assert game.services.window.canvas.quality == "high"
    assert game.services.window.display.renderer_name.startswith("opengl")
    software = picture_of(launch_at("low"), screen)
    for name, each in (("opengl", opengl), ("software", software)):
        pygame.image.save(each, tmp_path / f"{name}.bmp")
    levels, share = (64, 0.02) if screen in {*LIT, AIDED} else (32, 0.002)
    assert unlike(opengl, software, levels) <= share, f"see the pictures in {tmp_path}"


def test_the_comparison_tells_two_like_screens_apart(launch_at):
    game = launch_at("low")
    heroes = picture_of(game, "HeroSelect")
    game.press("right")
    game.app.paint(0)
    assert unlike(heroes, game.services.window.display.picture(), 64) > 0.02
