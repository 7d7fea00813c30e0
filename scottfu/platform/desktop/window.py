"""The window: a 1280×720 canvas that SDL scales to fit."""

import io
import logging
import os
import warnings

import pygame

from scottfu.data.catalog import CATALOG, Content
from scottfu.gfx.backend import install
from scottfu.gfx.geometry import CANVAS_SIZE, HEIGHT, WIDTH
from scottfu.platform.desktop import sdl, sticky_keys
from scottfu.platform.desktop.software.backend import SoftwareBackend
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.storage.settings import VideoSettings

TITLE = "Scott Fu"
WIDTHS = (800, 960, 1152, 1280, 1600, 1920, 2560, 3200)
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
MINIMIZED_FRAME_RATE = 15
USUAL_REFRESH_RATE = 60

_SMALLEST_WIDTH = 480
_TITLE_BAR = 40
_SHARE_OF_DESKTOP = 0.95
VSYNC_HEADROOM = 1.05
"""Lets vsync set the pace, as a limit at the same rate would beat against it. The limit still
holds where a driver promises vsync and does not wait."""
_SDL_SETTINGS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_RENDER_SCALE_QUALITY": "linear",
    # pygame reads this one, misnamed as it is, to allow scales that are not whole numbers.
    "SDL_HINT_RENDER_SCALE_QUALITY": "1",
    # Or an input method's list of candidates is hidden.
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_WAYLAND_WMCLASS": "scottfu",
}

_log = logging.getLogger(__name__)


class NoDisplayError(Exception):
    """There is no desktop to open a window on."""


class SdlWindow:
    """The desktop's `Window`."""

    def __init__(self, settings: VideoSettings) -> None:
        for name, value in _SDL_SETTINGS.items():
            os.environ.setdefault(name, value)
        # This ties the window to its launcher. pygame has already set it, to the script's name.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "scottfu"
        _start_video()
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(pygame.image.load(CATALOG.path(Content.ICON)))
        # pygame's events point at `_frame` without owning it, so it must outlive them.
        surface, self._frame = _open()
        self.canvas = SoftwareCanvas(surface)
        install(SoftwareBackend())
        self.vsync = False
        self._shortcuts = sticky_keys.AccessibilityShortcuts(sticky_keys.this_system())
        self._frame.minimum_size = _size(_SMALLEST_WIDTH)
        self._resize(settings.window_width)
        self._frame.show()
        self.apply(settings)
        _log.info(
            "pygame-ce %s, SDL %d.%d.%d, %s video, desktops %s, %d Hz",
            pygame.version.ver,
            *pygame.get_sdl_version(),
            pygame.display.get_driver(),
            pygame.display.get_desktop_sizes(),
            _refresh_rate(),
        )

    def apply(self, settings: VideoSettings) -> None:
        if self.fullscreen and not settings.fullscreen:
            self._set_fullscreen(False)
        # Only a new choice of size undoes the player's own dragging of the window's edges.
        if not self.fullscreen and settings.window_width != self._chosen_width:
            self._resize(settings.window_width)
        if settings.fullscreen and not self.fullscreen:
            self._set_fullscreen(True)
        if settings.vsync != self.vsync:
            self._set_vsync(settings.vsync)

    def focus_changed(self, gained: bool) -> None:
        if gained:
            self._shortcuts.suspend()
        else:
            self._shortcuts.restore()

    def keep_screen_awake(self, wanted: bool) -> None:
        if wanted == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not wanted)

    def show_pointer(self, wanted: bool) -> None:
        if wanted != pygame.mouse.get_visible():
            pygame.mouse.set_visible(wanted)

    def show(self) -> None:
        pygame.display.flip()

    def screenshot(self) -> bytes:
        png = io.BytesIO()
        pygame.image.save(self.canvas.surface, png, "screenshot.png")
        return png.getvalue()

    def close(self) -> None:
        """Safe to call twice, and after `pygame.quit`."""
        self._shortcuts.restore()

    @property
    def fullscreen(self) -> bool:
        return pygame.display.is_fullscreen()

    @property
    def visible(self) -> bool:
        return pygame.display.get_active()

    @property
    def widths(self) -> list[int]:
        """The window sizes that fit this desktop, smallest first. There is always one."""
        return _widths_within(self._room)

    @property
    def frame_rate(self) -> float:
        """The most frames a second worth drawing."""
        if not self.visible:
            return MINIMIZED_FRAME_RATE
        refresh_rate = _refresh_rate()
        # Some drivers say 0 or 1 for "whatever the hardware does".
        if refresh_rate < MINIMIZED_FRAME_RATE:
            refresh_rate = USUAL_REFRESH_RATE
        return refresh_rate * (VSYNC_HEADROOM if self.vsync else 1)

    @property
    def _room(self) -> int:
        """The width of the largest window that would be wholly in view."""
        width, height = sdl.work_area(sdl.display_of(self._frame))
        return min(width, (height - _TITLE_BAR) * WIDTH // HEIGHT)

    def _resize(self, width: int | None) -> None:
        self._chosen_width = width
        if width is None:
            width = _widths_within(int(self._room * _SHARE_OF_DESKTOP))[-1]
        elif width > self._room:
            width = self.widths[-1]
        centre = pygame.WINDOWPOS_CENTERED | sdl.display_of(self._frame)
        # A maximized window would keep its size.
        self._frame.restore()
        self._frame.size, self._frame.position = _size(width), (centre, centre)

    def _set_fullscreen(self, wanted: bool) -> None:
        try:
            if wanted:
                self._frame.set_fullscreen(desktop=True)
            else:
                self._frame.set_windowed()
        except pygame.error as error:
            _log.warning("Cannot switch to or from fullscreen: %s", error)

    def _set_vsync(self, wanted: bool) -> None:
        try:
            sdl.set_vsync(self._frame, wanted)
        except pygame.error as error:
            _log.warning("Cannot change vsync: %s", error)
        else:
            self.vsync = wanted


def _refresh_rate() -> int:
    """Of the display that the window is on, or 0 if it does not say."""
    try:
        return pygame.display.get_current_refresh_rate()
    except pygame.error:
        return 0


def _widths_within(room: int) -> list[int]:
    return [width for width in WIDTHS if width <= room] or [room]


def _size(width: int) -> tuple[int, int]:
    return width, width * HEIGHT // WIDTH


def _start_video() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(error) from error
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no desktop was found")


def _open() -> tuple[pygame.Surface, pygame.Window]:
    with warnings.catch_warnings():
        # pygame warns of a slow renderer where there is no GPU, and of the only way to reach
        # the window that `set_mode` opens. A player can do nothing about either.
        warnings.simplefilter("ignore")
        try:
            canvas = pygame.display.set_mode(
                CANVAS_SIZE, pygame.SCALED | pygame.RESIZABLE | pygame.HIDDEN
            )
        except pygame.error as error:
            raise NoDisplayError(error) from error
        return canvas, pygame.Window.from_display_module()
