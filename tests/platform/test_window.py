"""The window against drivers and displays that cannot be had for real in a test."""

import os

import pygame
import pytest

from scottfu.platform.desktop import sdl
from scottfu.platform.desktop.window import CANVAS_SIZE, Window
from scottfu.storage.settings import VideoSettings


@pytest.fixture(autouse=True)
def _quit_pygame():
    yield
    pygame.quit()


@pytest.mark.parametrize("call", ["SDL_RenderSetVSync", "SDL_SetWindowFullscreen"])
def test_a_refusal_is_survived_logged_and_not_taken_for_success(call, monkeypatch, caplog):
    wanted = VideoSettings(fullscreen=True, vsync=True)
    with monkeypatch.context() as driver:
        driver.setattr(sdl.library(), call, lambda *_: -1)
        window = Window(wanted)
    window.show()
    assert (window.vsync, window.fullscreen) == ("VSync" not in call, "VSync" in call)
    assert "Cannot" in caplog.text
    window.apply(wanted)
    assert window.vsync and window.fullscreen


def test_every_change_keeps_the_same_window_and_picture():
    window = Window(VideoSettings())
    canvas = window.canvas
    canvas.fill("red")
    for settings in (VideoSettings(True, 960, False), VideoSettings(False, 800, True)):
        window.apply(settings)
        window.show()
        assert (window.fullscreen, window.vsync) == (settings.fullscreen, settings.vsync)
    assert pygame.display.get_window_size() == (800, 450)
    assert window.canvas is canvas is pygame.display.get_surface()
    assert (canvas.get_size(), canvas.get_at((5, 5))) == (CANVAS_SIZE, pygame.Color("red"))


@pytest.mark.parametrize(
    ("work_area", "at_first", "widest"),
    [
        ((640, 480), 608, 640),
        ((1366, 728), 1152, 1152),
        ((1920, 1032), 1600, 1600),
        ((1080, 1880), 960, 960),
        ((3840, 2100), 3200, 3200),
    ],
)
def test_the_window_leaves_room_for_its_title_and_the_task_bar(
    work_area, at_first, widest, monkeypatch
):
    monkeypatch.setattr(sdl.NativeWindow, "work_area", work_area)
    window = Window(VideoSettings())
    assert pygame.display.get_window_size()[0] == at_first
    window.apply(VideoSettings(window_width=7680))
    assert pygame.display.get_window_size()[0] == window.widths[-1] == widest


@pytest.mark.parametrize(("reported", "hertz"), [(0, 60), (1, 60), (59, 59), (144, 144)])
def test_the_frame_rate_follows_the_display(reported, hertz, monkeypatch):
    monkeypatch.setattr(sdl.NativeWindow, "refresh_rate", reported)
    window = Window(VideoSettings(vsync=False))
    assert window.frame_rate == hertz
    window.apply(VideoSettings(vsync=True))
    # SDL rounds 59.94 down, so the limit must clear the next whole number.
    assert hertz + 1 < window.frame_rate < hertz * 1.1


def test_dpi_awareness_is_asked_for_before_video_starts(monkeypatch):
    asked, start_video = [], pygame.display.init
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)

    def init():
        asked.append(os.environ.get("SDL_WINDOWS_DPI_AWARENESS"))
        start_video()

    monkeypatch.setattr(pygame.display, "init", init)
    Window(VideoSettings())
    assert asked[0] == "permonitorv2"
