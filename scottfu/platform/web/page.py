"""What the page's script provides: `web/src/page.ts`, as Python sees it.

Lists cross as JSON, which is quicker than Pyodide's conversions and leaves nothing to be freed.
"""

from array import array
from collections.abc import Awaitable
from typing import Literal, Protocol

Outcome = Literal["done", "stale", "full", "refused"]


class JsBytes(Protocol):
    """A `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class PageDownloads(Protocol):
    """Fetches the site's files, which go by their names in its manifest."""

    def sizes(self) -> str:
        """The bytes in each file."""

    def bytes_left(self, names: str) -> int: ...

    def fetch_now(self, names: str) -> None: ...

    def fetch_ahead(self, names: str) -> None: ...

    def attempt(self, name: str) -> Awaitable[None]:
        """Ends when it has arrived, or has failed once. The player is told nothing."""

    def read(self, name: str, start: int = ..., length: int = ...) -> JsBytes | None:
        """None if it has not arrived."""

    def keep_everything(self) -> None:
        """Fetches the whole site into the browser's cache, and tells the player how that went."""


class PageRenderer(Protocol):
    """Keeps the images, and draws with WebGL."""

    def define(self, definitions: str) -> None: ...

    def submit(self, ops: "array[float]", overlay: "array[float] | None", freed: str) -> None:
        """Queues drawing, and then the freeing of images. With an `overlay`, it is also shown."""

    def decoding(self) -> int:
        """How many prepared images it has yet to finish."""

    def bounds(self, image: float, least_alpha: int) -> str: ...

    def text_width(self, text: str, face: str, size: int) -> int: ...

    def text_height(self, face: str, size: int) -> int: ...

    def device_name(self) -> str: ...

    def time_layers(self, count: int) -> float: ...

    def screenshot(self) -> JsBytes: ...

    def configure(self, look: str, recolor: object) -> None:
        """`recolor` is given a palette and a JSON list of `Swaps`, and returns another palette."""


class PageDisplay(Protocol):
    """The browser's window, and the canvas that fills it."""

    @property
    def fullscreen(self) -> bool: ...

    @property
    def has_fullscreen(self) -> bool:
        """An iPhone has none."""

    @property
    def visible(self) -> bool: ...

    def screen_pixels(self) -> str: ...

    def glass(self) -> str: ...

    def limit_picture(self, width: int) -> None: ...

    def set_fullscreen(self, wanted: bool) -> None: ...

    def set_playing(self, playing: bool) -> None:
        """In play the screen stays awake, and the browser asks before the page is left."""

    def show_pointer(self, wanted: bool) -> None: ...


class PageInput(Protocol):
    """The browser's events, and the devices that they come from."""

    def take(self) -> str:
        """Those since the last call, each a list that starts with its kind."""

    def switch_text(self, on: bool) -> None: ...

    def place_text(self, left: int, top: int, width: int, height: int) -> None: ...

    def rumble(self, pad: int, strength: float, milliseconds: int) -> None: ...


class PageTrial(Protocol):
    """An attempt to decode a player's picture or track."""

    ended: bool
    worked: bool


class PageFiles(Protocol):
    """The browser's downloads and its file picker."""

    def give(self, name: str, data: bytes) -> None: ...

    def ask(self, endings: str) -> None: ...

    def trial(self, contents: bytes, is_picture: bool) -> PageTrial: ...


class PageSound(Protocol):
    """An effect, a loop or a cell, decoded or on its way to that."""

    def fade(self, volume: float) -> None: ...

    def peaks(self, stretch: int) -> str: ...


class PageChannel(Protocol):
    """Plays one sound at a time."""

    busy: bool

    def play(self, sound: PageSound, left: float, right: float, loop: bool) -> None: ...

    def stop(self) -> None: ...


class PageLane(Protocol):
    """Plays sounds at a track's frames."""

    def put(self, sound: PageSound | None, start: int, frames: int) -> None: ...

    def close(self) -> None: ...


class PageTrack(Protocol):
    """One playing of a piece of music."""

    busy: bool
    position: int

    def fade(self, volume: float) -> None: ...

    def lane(self, blend_frames: int) -> PageLane: ...

    def stop(self) -> None: ...


class PageAudio(Protocol):
    """Web Audio, in `web/src/audio/`."""

    def decode(self, file: bytes) -> PageSound: ...

    def mono(self, wanted: bool) -> None: ...

    def channel(self) -> PageChannel: ...

    def track(self, volume: float) -> PageTrack: ...

    def play(self, track: PageTrack, file: bytes, loop: bool, frames: int) -> None: ...

    def stream(self, track: PageTrack, file: bytes, loop: bool) -> None: ...


class PageDatabase(Protocol):
    """Texts and bytes by key, which last, and which every tab shares."""

    def texts(self, prefix: str) -> Awaitable[str | None]:
        """All whose keys start so, as they were at one moment. None if the browser refuses."""

    def read(self, key: str) -> Awaitable[JsBytes | None]: ...

    def write(self, *keys_and_values: str | bytes | None) -> Awaitable[Outcome]:
        """All or nothing, and under way by the time that it returns. None deletes."""

    def swap(self, key: str, text: str, *keys_and_values: str | bytes | None) -> Awaitable[Outcome]:
        """The same, but "stale" unless `key` still has that text, or has none and it is empty."""


class Page(Protocol):
    """All of it."""

    downloads: PageDownloads
    renderer: PageRenderer
    display: PageDisplay
    input: PageInput
    files: PageFiles
    audio: PageAudio | None
    database: PageDatabase

    def languages(self) -> str:
        """Those that the browser says the player reads, the best first."""

    def speak(self, code: str) -> None:
        """Sets the language of the page and of its own words, for this visit and the next."""

    def notify(self, name: str) -> None:
        """Has one of the `NOTICES` shown, once the game is running."""

    def now(self) -> float:
        """In milliseconds, by the clock that frames are timed with."""
