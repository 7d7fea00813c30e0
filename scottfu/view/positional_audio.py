"""Positional audio: pans and fades a sound by where its source is on screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from scottfu.audio.mixer import Audio
from scottfu.gfx.geometry import WIDTH
from scottfu.view.camera import ViewCamera
from scottfu.view.captions.heard import Warnings
from scottfu.view.repeats import RepeatFilter

_WIDEST_PAN = 0.7


class PositionalAudio:
    """Plays sounds at level positions, each at most once a tick, and has warnings captioned."""

    def __init__(self, audio: Audio, camera: ViewCamera, warnings: Warnings) -> None:
        self.warnings = warnings
        self._audio = audio
        self._camera = camera
        self._heard: set[str] = set()
        self._silent = False
        self._repeats: RepeatFilter | None = None

    @contextmanager
    def filtered(self, repeats: RepeatFilter) -> Iterator[None]:
        """For sounds that follow from the world's state, and from no event."""
        self._repeats = repeats
        yield
        self._repeats = None

    def begin_tick(self, *, silent: bool = False) -> None:
        self._heard.clear()
        self._silent = silent

    def is_first(self, name: str) -> bool:
        """True once a tick for each name, so that hitting a crowd does not stack one effect."""
        first = name not in self._heard
        self._heard.add(name)
        return first

    def sting(self, name: str) -> None:
        """The playing track's own sting, or else this effect."""
        if self.is_first(name) and not self._silent:
            self._audio.play(name, sting=True)

    def play(
        self,
        name: str | None,
        x: float | None = None,
        gain: float = 1,
        *,
        vital: bool = False,
        y: int | None = None,
    ) -> None:
        """`x` is in level pixels. Without it, the sound is centred and does not fade.

        `y` is its height in the simulation, for a caption's arrow.
        """
        half = WIDTH / 2
        across = 0 if x is None else (x - self._camera.left - half) / half
        heard = min(1, 2 - abs(across))
        if self.warnings.wanted and name and heard > 0:
            # Before the checks below, since the same sound may come from both sides at once.
            self.warnings.hear(name, x, y)
        if not (name and heard > 0 and self.is_first(name)) or self._silent:
            return
        if self._repeats is None or self._repeats.is_new(name):
            pan = max(-1, min(1, across)) * _WIDEST_PAN
            self._audio.play(name, pan=pan, gain=gain * heard, vital=vital)
