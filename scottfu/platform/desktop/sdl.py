"""The few SDL calls that pygame and pygame-ce do not both offer.

Without them, changing vsync means a second `set_mode`, which crashes some drivers, and pygame
holds a scaled window to the size of its canvas or more, which is too tall for a small laptop.
"""

import ctypes
import sys
from ctypes import byref, c_char_p, c_int, c_int16, c_uint32, c_void_p
from functools import cache

import pygame

FULL_TILT = 32767
"""The furthest that an axis reads."""

_FULLSCREEN = 0x1
_FULLSCREEN_DESKTOP = 0x1001
_MAXIMIZED = 0x80
_CENTERED_ON_DISPLAY = 0x2FFF0000
_ERROR_BOX = 0x10


class _DisplayMode(ctypes.Structure):
    _fields_ = (
        ("format", c_uint32),
        ("width", c_int),
        ("height", c_int),
        ("refresh_rate", c_int),
        ("driver_data", c_void_p),
    )


@cache
def library() -> ctypes.CDLL:
    """The very copy of SDL that pygame has loaded. Another would know nothing of its window."""
    if sys.platform == "win32":
        name, find_loaded = "SDL2.dll", ctypes.WinDLL("kernel32").GetModuleHandleW
        find_loaded.restype = c_void_p
        sdl = ctypes.CDLL(name, handle=find_loaded(name))
    else:
        # Here a symbol is also looked for in the libraries that a module links to.
        sdl = ctypes.CDLL(pygame.display.__file__)
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetRenderer.restype = c_void_p
    sdl.SDL_JoystickFromInstanceID.restype = c_void_p
    sdl.SDL_GetError.restype = sdl.SDL_GetPlatform.restype = c_char_p
    return sdl


class NativeWindow:
    """The window that `set_mode` opened. What the system refuses raises `pygame.error`."""

    def __init__(self, window_id: int) -> None:
        self._id = window_id
        self._sdl = library()

    @property
    def fullscreen(self) -> bool:
        return bool(self._sdl.SDL_GetWindowFlags(self._pointer) & _FULLSCREEN)

    @property
    def refresh_rate(self) -> int:
        """Of the display that the window is on, or 0 if it does not say."""
        mode = _DisplayMode()
        self._sdl.SDL_GetCurrentDisplayMode(self._display, byref(mode))
        return int(mode.refresh_rate)

    @property
    def work_area(self) -> tuple[int, int]:
        """The size of that display, less any task bar, dock or panel."""
        area = (c_int * 4)()
        if self._sdl.SDL_GetDisplayUsableBounds(self._display, area) < 0:
            return pygame.display.get_desktop_sizes()[0]
        return area[2], area[3]

    def set_fullscreen(self, wanted: bool) -> None:
        flags = _FULLSCREEN_DESKTOP if wanted else 0
        self._check(self._sdl.SDL_SetWindowFullscreen(self._pointer, flags))

    def set_vsync(self, wanted: bool) -> None:
        renderer = c_void_p(self._sdl.SDL_GetRenderer(self._pointer))
        self._check(self._sdl.SDL_RenderSetVSync(renderer, wanted))

    def set_minimum_size(self, size: tuple[int, int]) -> None:
        self._sdl.SDL_SetWindowMinimumSize(self._pointer, *size)

    def resize_and_center(self, size: tuple[int, int]) -> None:
        center = _CENTERED_ON_DISPLAY | self._display
        if self._sdl.SDL_GetWindowFlags(self._pointer) & _MAXIMIZED:
            self._sdl.SDL_RestoreWindow(self._pointer)
        self._sdl.SDL_SetWindowSize(self._pointer, *size)
        self._sdl.SDL_SetWindowPosition(self._pointer, center, center)

    def reveal(self) -> None:
        self._sdl.SDL_ShowWindow(self._pointer)

    @property
    def _pointer(self) -> c_void_p:
        # Looked up each time: once the window is gone this is null, which SDL refuses safely.
        return c_void_p(self._sdl.SDL_GetWindowFromID(self._id))

    @property
    def _display(self) -> int:
        return max(0, int(self._sdl.SDL_GetWindowDisplayIndex(self._pointer)))

    def _check(self, status: int) -> None:
        if status < 0:
            raise pygame.error(self._sdl.SDL_GetError().decode(errors="replace"))


def platform() -> str:
    """As lists of pad layouts spell it."""
    return str(library().SDL_GetPlatform().decode())


def set_hint(name: str, *, on: bool) -> None:
    """An environment variable of the same name overrules it."""
    library().SDL_SetHint(name.encode(), b"1" if on else b"0")


def add_mapping(line: str) -> bool:
    """Teaches SDL the layout of a kind of pad, and returns whether it was understood."""
    return bool(library().SDL_GameControllerAddMapping(line.encode()) >= 0)


def pad_type(index: int) -> int:
    """An `SDL_GameControllerType`."""
    return int(library().SDL_GameControllerTypeForIndex(index))


def first_reading(pad: int, axis: int) -> float:
    """Where an axis was when its pad was opened, from -1 to 1."""
    joystick, reading = c_void_p(library().SDL_JoystickFromInstanceID(pad)), c_int16()
    library().SDL_JoystickGetAxisInitialState(joystick, axis, byref(reading))
    return reading.value / FULL_TILT


def show_error_box(title: str, text: str) -> None:
    """Needs no window, and does nothing where there is no desktop."""
    library().SDL_ShowSimpleMessageBox(_ERROR_BOX, title.encode(), text.encode(), None)
