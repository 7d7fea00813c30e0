"""Choosing a quality, and going on when the device does not."""

from contextlib import contextmanager
from itertools import chain, repeat

import pygame
import pytest
from pygame._sdl2.video import Renderer, Texture

from scottfu.data.levels import own_stage
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Transform
from scottfu.gfx.colors import GOLD, RED
from scottfu.gfx.sheets import load_sheet
from scottfu.platform.desktop import display
from scottfu.platform.desktop.gpu import rating, textures, verdict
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


@pytest.fixture
def clock(monkeypatch):
    now = [0]
    monkeypatch.setattr(display, "monotonic", lambda: now[0])
    return now


@pytest.fixture(autouse=True)
def _a_graphics_device(monkeypatch):
    monkeypatch.setattr(verdict, "_devices", lambda: ["renderD128"])


@pytest.fixture
def opened(monkeypatch):
    """Whether each renderer that is asked for is an accelerated one."""
    asked = []

    def noted(window, accelerated=-1, **options):
        asked.append(bool(accelerated))
        return Renderer(window, accelerated=accelerated, **options)

    monkeypatch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
    monkeypatch.setattr(display, "Renderer", noted)
    return asked


@contextmanager
def uploads_failing(game):
    class Broken(Texture):
        def from_surface(*arguments):
            raise pygame.error("the device has gone")

    game.services.window.canvas.textures.drop_all()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(textures, "Texture", Broken)
        yield


def test_an_emulated_gpu_counts_as_none(monkeypatch):
    monkeypatch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
    window = SdlWindow(VideoSettings())
    assert (window.canvas.quality, window.display.renderer_name) == ("low", "software")


def test_no_gpu_is_opened_on_a_machine_that_has_no_device_for_one(monkeypatch, opened):
    monkeypatch.setattr(verdict, "_devices", list)
    assert (SdlWindow(VideoSettings()).canvas.quality, opened) == ("low", [False])


def test_an_emulated_gpu_is_not_opened_again_until_something_changes(monkeypatch, opened, tmp_path):
    def opens_it():
        opened.clear()
        SdlWindow(VideoSettings(), tmp_path / "gpu.json").close()
        return any(opened)

    assert [opens_it(), opens_it()] == [True, False]
    monkeypatch.setattr(verdict, "_devices", lambda: ["renderD128", "nvidia0"])
    assert [opens_it(), opens_it()] == [True, False]
    (tmp_path / "gpu.json").write_bytes(b'["\xff')
    assert [opens_it(), opens_it()] == [True, False]


def test_a_gpu_that_has_been_timed_is_not_timed_again_for_low_quality(monkeypatch, tmp_path):
    monkeypatch.setattr(rating, "is_emulated", lambda window: False)
    monkeypatch.setattr(rating, "fill_rates", lambda renderer: repeat(2e10))
    SdlWindow(VideoSettings(), tmp_path / "gpu.json").close()
    monkeypatch.setattr(rating, "fill_rates", lambda renderer: repeat(2e6))
    window = SdlWindow(VideoSettings(quality="low"), tmp_path / "gpu.json")
    assert window.suited_quality == "high" and window.display.renderer_name.startswith("opengl")
    window.close()
    assert SdlWindow(VideoSettings(), tmp_path / "gpu.json").suited_quality == "low"


@pytest.mark.parametrize(("rate", "quality"), [(2e10, "high"), (1.2e9, "medium"), (2e8, "low")])
def test_a_real_gpu_gets_the_quality_that_its_speed_allows(monkeypatch, rate, quality):
    monkeypatch.setattr(rating, "is_emulated", lambda window: False)
    monkeypatch.setattr(rating, "fill_rates", lambda renderer: repeat(rate))
    monkeypatch.setattr(display.sdl, "display_pixels", lambda window: (3840, 2160))
    window = SdlWindow(VideoSettings())
    window.show()
    assert window.canvas.quality == quality
    assert window.display.renderer_name.startswith("software" if quality == "low" else "opengl")


def test_a_gpu_that_was_idle_is_given_time_to_raise_its_clock(monkeypatch):
    monkeypatch.setattr(rating, "is_emulated", lambda window: False)
    monkeypatch.setattr(rating, "perf_counter", lambda: 0)
    monkeypatch.setattr(rating, "fill_rates", lambda renderer: chain([2e8] * 5, repeat(2e10)))
    assert SdlWindow(VideoSettings()).canvas.quality == "high"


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
    assert told == ["This computer cannot draw at that quality."]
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


def test_nothing_is_drawn_on_a_device_that_was_lost_in_showing_a_frame(fight):
    lost = fight.services.window.canvas
    fight.post(pygame.RENDER_DEVICE_RESET)
    fight.app.draw(0)
    fresh = fight.services.window.canvas
    fight.app.read_input()
    assert fresh is not lost and fight.services.window.canvas is fresh and fresh.quality == "high"


def test_a_failure_that_passes_costs_no_quality(fight, clock, caplog):
    before = picture(fight)
    for _ in range(2):
        with uploads_failing(fight):
            fight.app.draw(0)
        assert fight.services.window.canvas.quality == "high" and "device has gone" in caplog.text
        assert unlike(before, picture(fight), 8) == 0
        clock[0] += 60


def test_a_renderer_that_goes_on_failing_gives_way_until_the_player_comes_back(fight, clock):
    before, window = picture(fight), fight.services.window
    with uploads_failing(fight):
        fight.app.draw(0)
        fight.app.draw(0)
        assert (window.canvas.quality, window.display.renderer_name) == ("low", "software")
        assert unlike(before, picture(fight), 64) < 0.02
        fight.post(pygame.WINDOWFOCUSGAINED)
        fight.wait(40)
        assert (fight.screen, window.canvas.quality) == ("Play", "low")
    clock[0] += 60
    fight.post(pygame.WINDOWFOCUSGAINED)
    fight.wait(40)
    assert (fight.screen, window.canvas.quality) == ("Play", "high")


def test_low_quality_outlives_the_gpu_that_enlarged_it(monkeypatch):
    def software_only(window, accelerated=-1, **options):
        if accelerated:
            raise pygame.error("the device has gone")
        return Renderer(window, accelerated=0)

    monkeypatch.setattr(rating, "is_emulated", lambda window: False)
    monkeypatch.setattr(rating, "fill_rates", lambda renderer: repeat(2e10))
    window = SdlWindow(VideoSettings(quality="low"))
    monkeypatch.setattr(display, "Renderer", software_only)
    window.display.recover(display.DEVICE_RESET)
    window.show()
    assert window.display.renderer_name == "software"


@pytest.mark.parametrize("area", [(50, 50, 0, 20), (1280, 0, 90, 90), (-90, 0, 40, 40)])
def test_no_clip_is_given_to_sdl_that_metal_would_ignore(window, monkeypatch, area):
    clips, set_clip = [], display.sdl.set_clip
    monkeypatch.setattr(
        display.sdl, "set_clip", lambda *how: clips.append(how[1]) or set_clip(*how)
    )
    window.canvas.fill(RED)
    with window.canvas.clipped(area):
        window.canvas.fill(GOLD)
    assert window.canvas.scene.get_rect().clip(clips[0])
    assert pygame.mask.from_threshold(window.display.picture(), GOLD, (1, 1, 1, 255)).count() <= 1


def test_a_snapshot_on_every_frame_uses_one_target_and_spoils_none_that_is_kept(window):
    canvas, targets = window.canvas, set()
    canvas.fill(GOLD)
    kept = canvas.snapshot()
    for _ in range(3):
        window.show()
        canvas.fill(RED)
        targets.add(canvas.snapshot().texture)
    canvas.draw(kept)
    assert len(targets) == 1 and window.display.picture().get_at((5, 5))[:3] == GOLD


def test_a_layer_flashes_in_the_shape_that_it_has_now(window):
    layer = new_layer((200, 100))
    for left in (0, 100):
        layer.fill((0, 0, 0, 0))
        layer.fill((0, 0, 0), (left, 0, 100, 100))
        window.canvas.fill((0, 0, 0))
        window.canvas.draw(layer, transform=Transform(flash=RED))
    picture = window.display.picture()
    assert [picture.get_at((x, 50))[:3] for x in (50, 150)] == [(0, 0, 0), RED]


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
        cache.end_frame()
        for each in (drawings[0], drawing):
            each.draw(window.canvas, -900, 0)
        assert cache.used <= capacity
    assert drawings[0].image.texture is kept
    assert sum(isinstance(each.image.texture, Texture) for each in drawings) < len(drawings) / 2


def test_a_full_cache_frees_no_more_than_each_new_texture_needs(window):
    cache = window.canvas.textures
    cache.capacity = cache.reserved + 40 * 2**20
    images = [each.image for clip in load_sheet("scott").values() for each in clip.drawings]
    for image in images[:200]:
        cache.end_frame()
        cache.hold(image)
        assert images[0].texture or cache.used > cache.capacity - 2 * 2**20
    assert not images[0].texture


def test_a_page_of_scenery_is_used_again_once_its_images_have_gone(window):
    def page_of_a_large_image():
        image = new_layer((4000, 2000), opaque=True)
        window.canvas.textures.add_to_atlas(image)
        return image.texture, image.source

    assert page_of_a_large_image() == page_of_a_large_image()


def test_falls_and_the_heros_plain_attacks_are_uploaded_before_the_fight(launch_at):
    game = launch_at("high", "--mode", "story")
    game.app.flow.play(own_stage("story", 1))
    game.app.finish_loading()
    sheet = game.services.sheet_cache.sheet("thug_byte")
    assert all(each.image.texture for each in sheet["tumble"].drawings)
    hero, cache = game.services.sheet_cache.sheet("scott"), game.services.window.canvas.textures
    assert all(each.image.texture for name in ("jab", "cross") for each in hero[name].drawings)
    assert cache.used < cache.capacity
