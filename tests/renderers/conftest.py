"""These need an X display with OpenGL: `xvfb-run -a -s -noreset pytest tests/renderers`."""

import json

import pygame
import pytest

from scottfu.platform.desktop.window import SdlWindow
from scottfu.storage.settings import VideoSettings
from tests.driver import Driver


@pytest.fixture(autouse=True)
def _real_renderers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.delenv("SDL_RENDER_DRIVER")
    yield
    pygame.quit()


@pytest.fixture
def window():
    window = SdlWindow(VideoSettings(vsync=False, quality="high"))
    assert window.display.renderer_name.startswith("opengl") and window.canvas.quality == "high"
    window.size = (1280, 720)
    window.show()
    return window


@pytest.fixture
def launch_at(tmp_path):
    """Starts the game at a quality, with a data folder of its own."""
    running = []

    def start(quality, *flags):
        while running:
            running.pop().close()
        folder = tmp_path / str(quality)
        folder.mkdir()
        video = {"quality": quality, "vsync": False, "window_width": 1280}
        (folder / "settings.json").write_text(json.dumps({"format": 2, "video": video}))
        running.append(Driver("--data-dir", str(folder), "--seed", "1", *flags))
        return running[-1]

    yield start
    while running:
        running.pop().close()
