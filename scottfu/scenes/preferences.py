"""Puts the player's settings into effect, and saves each change as it is made."""

from collections.abc import Callable

from msgspec.structs import replace

from scottfu.desktop.audio import Audio
from scottfu.desktop.controls import Controls
from scottfu.desktop.window import Window
from scottfu.storage.settings import Settings
from scottfu.storage.store import Store


class Preferences:
    def __init__(
        self, store: Store[Settings], window: Window, controls: Controls, audio: Audio
    ) -> None:
        self._store = store
        self._window = window
        self._controls = controls
        self._audio = audio
        self._apply(store.value)

    @property
    def now(self) -> Settings:
        """A flag, or a failed switch, can leave the window other than the file says."""
        stored = self._store.value
        return replace(stored, video=replace(stored.video, fullscreen=self._window.fullscreen))

    def change(self, section: str, **values: object) -> None:
        self._edit(
            section, lambda now: replace(now, **{section: replace(getattr(now, section), **values)})
        )

    def set(self, section: str, value: object) -> None:
        self._edit(section, lambda now: replace(now, **{section: value}))

    def _edit(self, section: str, edit: Callable[[Settings], Settings]) -> None:
        wanted = edit(self.now)
        self._store.change(edit)
        self._apply(wanted)
        if section == "video":
            self._window.apply(wanted.video)

    def _apply(self, settings: Settings) -> None:
        self._controls.apply(settings.controls)
        self._audio.apply(settings.audio)
