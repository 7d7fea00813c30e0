"""The window against drivers and displays that cannot be had for real in a test."""

import os
import sys
from pathlib import Path

import pygame
import pytest

from scottfu.gfx.backend import graphics
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.platform.desktop import sdl
from scottfu.platform.desktop.window import SdlWindow
from scottfu.storage.settings import VideoSettings


@pytest.fixture(autouse=True)
def _quit_pygame():
    yield
    pygame.quit()


class RefusesFullscreen:
    def __init__(self, window):
        self._window = window

    def __getattr__(self, name):
        return getattr(self._window, name)

    def set_fullscreen(self, desktop):
        raise pygame.error("refused")


@pytest.mark.parametrize("refused", ["vsync", "fullscreen"])
def test_a_refusal_is_survived_logged_and_not_taken_for_success(refused, monkeypatch, caplog):
    window = SdlWindow(VideoSettings(fullscreen=False, vsync=False))
    wanted = VideoSettings(fullscreen=True, vsync=True)
    with monkeypatch.context() as driver:
        if refused == "vsync":
            driver.setattr(sdl.library(), "SDL_RenderSetVSync", lambda *_: -1)
        else:
            driver.setattr(window, "_frame", RefusesFullscreen(window._frame))
        window.apply(wanted)
    window.show()
    assert (window.vsync, window.fullscreen) == (refused != "vsync", refused != "fullscreen")
    assert "Cannot" in caplog.text
    window.apply(wanted)
    assert window.vsync and window.fullscreen


def test_every_change_keeps_the_same_window_and_picture():
    window = SdlWindow(VideoSettings())
    canvas = window.canvas.surface
    canvas.fill("red")
    for settings in (VideoSettings(True, 960, False), VideoSettings(False, 800, True)):
        window.apply(settings)
        window.show()
        assert (window.fullscreen, window.vsync) == (settings.fullscreen, settings.vsync)
    assert window.size == (800, 450)
    assert window.canvas.surface is canvas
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
    monkeypatch.setattr(sdl, "work_area", lambda display: work_area)
    window = SdlWindow(VideoSettings())
    assert window.size[0] == at_first
    window.apply(VideoSettings(window_width=7680))
    assert window.size[0] == window.widths[-1] == widest


@pytest.mark.parametrize(("reported", "hertz"), [(0, 60), (1, 60), (59, 59), (144, 144)])
def test_the_frame_rate_follows_the_display(reported, hertz, monkeypatch):
    monkeypatch.setattr(sdl, "refresh_rate", lambda window: reported)
    window = SdlWindow(VideoSettings(vsync=False))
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
    SdlWindow(VideoSettings())
    assert asked[0] == "permonitorv2"


@pytest.mark.skipif(sys.platform != "linux", reason="counts open files in /proc")
def test_a_closed_game_leaves_no_font_open(launch):
    def open_fonts():
        return sum(each.resolve().suffix == ".ttf" for each in Path("/proc/self/fd").iterdir())

    game = launch()
    graphics().text_width("Scott", "display", 30)
    while_running = open_fonts()
    game.close()
    assert while_running > 0 and open_fonts() < while_running
