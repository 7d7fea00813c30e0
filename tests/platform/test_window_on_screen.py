"""The window's size, picture and mouse on real X displays of several shapes."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pygame
import pytest

from scottfu.platform.desktop.window import MINIMIZED_FRAME_RATE
from tests.desktop import desktop, eventually


class Probe:
    def __init__(self, screen, folder):
        self.screen, self._photo = screen, folder / "screen.ppm"
        screen.environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        self._process = screen.start(
            [sys.executable, "-m", "tests.window_probe"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        screen.wait_for_window("Scott Fu")

    def ask(self, settings=None):
        print(json.dumps(settings), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def becomes(self, size):
        eventually(lambda: self.ask() and self.screen.window_size() == size)

    def shows_the_canvas_in(self, area):
        """`area` is within the window. The picture fills it smoothly, and the mouse agrees."""
        area = pygame.Rect(area)

        def fills_the_area():
            self.ask()
            self.screen.photograph(self._photo, self.screen.xdotool("getactivewindow"))
            photo = pygame.image.load(self._photo)
            lit = pygame.mask.from_threshold(photo, (0, 0, 0), (9, 9, 9, 255))
            lit.invert()
            return lit.get_bounding_rects() == [area] and photo

        photo = eventually(fills_the_area)
        row = [photo.get_at((x, area.centery))[:3] for x in range(area.left, area.right)]
        assert any(red > 9 and blue > 9 for red, _, blue in row), "the edge is not blended"
        for across, down in ((0.25, 0.75), (0.9, 0.1)):
            self._point_at(area, across, down)

    def _point_at(self, area, across, down):
        x, y = area.left + int(area.width * across), area.top + int(area.height * down)
        self.screen.xdotool("getactivewindow", "mousemove", "--window", "%1", x, y)
        eventually(lambda: self.ask()["mouse"] == pytest.approx([1280 * across, 720 * down], abs=3))


@contextmanager
def window_on(size, folder):
    with desktop(size) as screen:
        yield Probe(screen, folder)


@pytest.mark.long
@pytest.mark.parametrize(
    ("display", "at_first", "widest", "picture"),
    [
        ((1920, 1080), (1600, 900), 1600, (0, 0, 1920, 1080)),
        ((1366, 768), (1152, 648), 1280, (0, 0, 1365, 768)),
        ((1024, 768), (960, 540), 960, (0, 96, 1024, 576)),
    ],
)
def test_it_fits_the_desktop_and_fills_it_in_fullscreen(
    display, at_first, widest, picture, tmp_path
):
    with window_on("{}x{}".format(*display), tmp_path) as window:
        window.becomes(at_first)
        assert window.screen.xdotool("search", "--class", "^scottfu$")
        assert window.ask({"fullscreen": True})["fullscreen"]
        window.becomes(display)
        window.shows_the_canvas_in(picture)
        assert not window.ask({})["fullscreen"]
        window.becomes(at_first)
        window.ask({"fullscreen": True})
        window.becomes(display)

        # A size chosen in fullscreen waits for the window, and one too large is cut down.
        assert window.ask({"fullscreen": True, "window_width": 7680})["widths"][-1] == widest
        assert not window.ask({"window_width": 7680})["fullscreen"]
        window.becomes((widest, widest * 9 // 16))


def test_a_window_is_resized_by_a_setting_or_by_dragging_and_rests_when_minimized(tmp_path):
    with window_on("1366x768", tmp_path) as window:
        assert window.ask({"window_width": 800})["vsync"]
        window.becomes((800, 450))
        window.shows_the_canvas_in((0, 0, 800, 450))

        window.screen.xdotool("getactivewindow", "windowsize", 960, 600)
        window.becomes((960, 600))
        assert not window.ask({"window_width": 800, "vsync": False})["vsync"]
        window.shows_the_canvas_in((0, 30, 960, 540))

        window.screen.xdotool("getactivewindow", "windowminimize")
        eventually(lambda: window.ask()["frame_rate"] == MINIMIZED_FRAME_RATE)
