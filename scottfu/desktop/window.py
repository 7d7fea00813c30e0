"""The window: a 1280×720 canvas that SDL scales to fit."""

import logging
import os
import warnings
from contextlib import suppress

import pygame
from pygame._sdl2 import sdl2, video

from scottfu.content.locations import ICON
from scottfu.storage.settings import VideoSettings

CANVAS_SIZE = WIDTH, HEIGHT = 1280, 720
TITLE = "Scott Fu"
WIDTHS = (960, 1152, 1280, 1600, 1920, 2560, 3200)

_SHARE_OF_DESKTOP = 0.86
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_SDL_SETTINGS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_RENDER_SCALE_QUALITY": "linear",
    # pygame reads this one, misnamed as it is, to allow scales that are not whole numbers.
    "SDL_HINT_RENDER_SCALE_QUALITY": "1",
    "SDL_VIDEO_X11_WMCLASS": "scottfu",
    "SDL_VIDEO_WAYLAND_WMCLASS": "scottfu",
}

_log = logging.getLogger(__name__)


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self, settings: VideoSettings) -> None:
        for name, value in _SDL_SETTINGS.items():
            os.environ.setdefault(name, value)
        _start_video()
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(pygame.image.load(ICON))
        self.fullscreen = False
        with warnings.catch_warnings():
            # pygame warns of a slow renderer where there is no GPU, and pygame-ce of the one way
            # to reach the window that both libraries have. A player can do nothing about either.
            warnings.simplefilter("ignore")
            self.canvas = _open()
            self._frame = video.Window.from_display_module()
        self._resize(comfortable_width(pygame.display.get_desktop_sizes()[0]))
        self._frame.show()
        self.apply(settings)

    def apply(self, settings: VideoSettings) -> None:
        if settings.fullscreen != self.fullscreen:
            self._toggle_fullscreen()

    def handle(self, event: pygame.event.Event) -> None:
        pass

    def close(self) -> None:
        pass

    @property
    def widths(self) -> list[int]:
        """The window sizes that fit this desktop."""
        return list(WIDTHS)

    @property
    def frame_rate(self) -> float:
        """The most frames a second worth drawing."""
        return 150 if self.visible else 15

    @property
    def visible(self) -> bool:
        return pygame.display.get_active()

    def _toggle_fullscreen(self) -> None:
        try:
            if self.fullscreen:
                self._frame.set_windowed()
            else:
                self._frame.set_fullscreen(desktop=True)
        except (pygame.error, sdl2.error) as error:
            _log.warning("Cannot switch to or from fullscreen: %s", error)
        else:
            self.fullscreen = not self.fullscreen

    def show(self) -> None:
        pygame.display.flip()

    def _resize(self, width: int) -> None:
        # pygame holds a scaled window to the canvas's size or more; only pygame-ce can undo that.
        with suppress(AttributeError):
            self._frame.minimum_size = _size(WIDTHS[0] // 2)
        self._frame.size = _size(width)
        self._frame.position = video.WINDOWPOS_CENTERED


def comfortable_width(desktop: tuple[int, int]) -> int:
    """The largest window that leaves room for a title bar and a task bar."""
    room = min(desktop[0], desktop[1] * WIDTH / HEIGHT) * _SHARE_OF_DESKTOP
    return max((width for width in WIDTHS if width <= room), default=WIDTHS[0])


def _size(width: int) -> tuple[int, int]:
    return width, width * HEIGHT // WIDTH


def _start_video() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(error) from error
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no desktop was found")


def _open() -> pygame.Surface:
    flags = pygame.SCALED | pygame.RESIZABLE | pygame.HIDDEN
    try:
        return pygame.display.set_mode(CANVAS_SIZE, flags, vsync=1)
    except pygame.error as error:
        _log.warning("No vsync: %s", error)
    try:
        return pygame.display.set_mode(CANVAS_SIZE, flags)
    except pygame.error as error:
        raise NoDisplayError(error) from error
