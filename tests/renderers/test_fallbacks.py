"""Choosing a quality, and going on when the device does not."""

import pygame
import pytest
from pygame._sdl2.video import Texture

from scottfu.gfx.backend import new_layer
from scottfu.gfx.colors import GOLD, RED
from scottfu.gfx.sheets import load_sheet
from scottfu.platform.desktop import display
from scottfu.platform.desktop.gpu import rating, textures
from scottfu.platform.desktop.window import SdlWindow
from scottfu.storage.settings import VideoSettings
from tests.renderers.likeness import unlike
from tests.screens.test_options import open_row


def picture(game):
    game.app.paint(0)
    return game.services.window.display.picture().copy()


@pytest.fixture
def fight(launch_at):
    game = launch_at("high", "--mode", "classic")
    game.get_ready()
    return game


def test_an_emulated_gpu_counts_as_none(monkeypatch):
    monkeypatch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
    window = SdlWindow(VideoSettings())
    assert (window.canvas.quality, window.display.renderer_name) == ("low", "software")


@pytest.mark.parametrize(("rate", "quality"), [(2e10, "high"), (1.2e9, "medium"), (2e8, "low")])
def test_a_real_gpu_gets_the_quality_that_its_speed_allows(monkeypatch, rate, quality):
    monkeypatch.setattr(rating, "is_emulated", lambda window: False)
    monkeypatch.setattr(rating, "fill_rate", lambda renderer: rate)
    monkeypatch.setattr(display.sdl, "display_pixels", lambda window: (3840, 2160))
    window = SdlWindow(VideoSettings())
    window.show()
    assert window.canvas.quality == quality
    assert window.display.renderer_name.startswith("opengl")


def test_the_timing_of_a_gpu_runs_and_leaves_it_fit_to_draw(monkeypatch):
    monkeypatch.setattr(rating, "is_emulated", lambda window: False)
    window = SdlWindow(VideoSettings(quality="high"))
    window.canvas.fill(GOLD)
    window.show()
    assert window.display.picture().get_at((5, 5))[:3] == GOLD


def test_a_renderer_without_the_blends_gives_low_quality_and_says_so(launch_at, monkeypatch):
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    game = launch_at("low")
    open_row(game, "VIDEO", "Quality")
    game.services.data.notices = told = []
    game.press("right")
    assert told == ["This machine cannot draw at medium quality."]
    assert game.services.window.canvas.quality == "low"


def test_quality_changes_in_mid_fight_and_the_picture_goes_on(fight):
    first = picture(fight)
    for quality in ("low", "medium", "low", "high"):
        fight.services.preferences.change("video", quality=quality)
        assert fight.services.window.canvas.quality == quality
        assert unlike(first, picture(fight), 64) < 0.02
        fight.services.window.show()
    fight.wait(40)
    assert (fight.screen, fight.services.window.canvas.quality) == ("Play", "high")


def test_a_lost_device_is_replaced_and_its_textures_are_made_again(fight):
    before, lost = picture(fight), fight.services.window.canvas
    fight.post(pygame.RENDER_DEVICE_RESET)
    fight.app.read_input()
    assert fight.services.window.canvas is not lost
    assert fight.services.window.canvas.quality == "high"
    assert unlike(before, picture(fight), 8) == 0


def test_a_renderer_that_fails_in_play_gives_way_to_software(fight, monkeypatch, caplog):
    class Broken:
        def from_surface(*arguments):
            raise pygame.error("the device has gone")

    before = picture(fight)
    fight.services.window.canvas.textures.drop_all()
    monkeypatch.setattr(textures, "Texture", Broken)
    fight.app.draw(0)
    assert fight.services.window.canvas.quality == "low" and "device has gone" in caplog.text
    assert unlike(before, picture(fight), 64) < 0.02
    fight.wait(40)
    assert fight.screen == "Play"


def test_a_texture_too_large_for_the_device_is_drawn_smaller(window):
    wide = new_layer((40_000, 64), opaque=True)
    wide.fill(RED)
    wide.fill(GOLD, (600, 0, 40_000, 64))
    window.canvas.draw(wide)
    window.show()
    picture = window.display.picture()
    assert [picture.get_at((x, 30))[:3] for x in (500, 700)] == [RED, GOLD]
    assert window.canvas.quality == "high" and wide.texture.width < 40_000


def test_the_texture_cache_stays_within_its_bound_and_keeps_what_is_in_use(window):
    cache, capacity = window.canvas.textures, 24 * 2**20
    cache.capacity = capacity
    drawings = [each for clip in load_sheet("scott").values() for each in clip.drawings]
    drawings[0].draw(window.canvas, 0, 0)
    kept = drawings[0].image.texture
    for drawing in drawings:
        cache.frame += 1
        for each in (drawings[0], drawing):
            each.draw(window.canvas, -900, 0)
        assert cache.used <= capacity
    assert drawings[0].image.texture is kept
    assert sum(isinstance(each.image.texture, Texture) for each in drawings) < len(drawings) / 2
