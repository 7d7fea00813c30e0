"""What a back end provides for showing the picture."""

from typing import Protocol

from scottfu.gfx.canvas import Canvas
from scottfu.storage.settings import Quality, VideoSettings


class Window(Protocol):
    """The window or page that shows the canvas."""

    @property
    def canvas(self) -> Canvas:
        """It may be another one after `apply` or `show`, so do not keep it."""

    @property
    def suited_quality(self) -> Quality:
        """What is drawn at unless the player chooses otherwise."""

    @property
    def fullscreen(self) -> bool: ...

    @property
    def visible(self) -> bool: ...

    @property
    def widths(self) -> list[int]:
        """The window sizes that a player can choose from, smallest first."""

    @property
    def frame_rate(self) -> float:
        """The most frames a second worth drawing."""

    def apply(self, settings: VideoSettings) -> None: ...

    def keep_screen_awake(self, wanted: bool) -> None: ...

    def show_pointer(self, wanted: bool) -> None: ...

    def show(self) -> None:
        """Presents what has been drawn on the canvas."""

    def screenshot(self) -> bytes:
        """What is on the canvas, as a PNG file."""
