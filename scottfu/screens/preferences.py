"""Puts the player's settings into effect, and saves each change as it is made."""

from collections.abc import Callable

from msgspec.structs import replace

from scottfu.audio.mixer import Audio
from scottfu.gfx.window import Window
from scottfu.input.controls import Controls
from scottfu.input.pad_signals import PadLayout
from scottfu.screens.language_choice import LanguageChoice
from scottfu.storage.settings import Settings, with_changes
from scottfu.storage.store import Store
from scottfu.ui.text_size import use_larger_text


class Preferences:
    """The settings in force. A change is saved, and passed on to the window, input and sound."""

    def __init__(
        self,
        store: Store[Settings],
        window: Window,
        controls: Controls,
        audio: Audio,
        language: LanguageChoice,
    ) -> None:
        self.language = language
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
        """Only what differs is written: another copy of the game may have changed the rest."""
        seen = getattr(self.now, section)
        self._edit(
            section,
            lambda now: replace(now, **{section: with_changes(getattr(now, section), seen, value)}),
        )

    def choose_language(self, code: str | None) -> None:
        self.language.flag = None
        self._edit("language", lambda now: replace(now, language=code))

    def note_the_welcome(self) -> None:
        self._store.change(lambda now: replace(now, welcomed=True))

    def keep_layout(self, model: str, layout: PadLayout) -> None:
        controls = self.now.controls
        self.set("controls", replace(controls, pad_layouts=controls.pad_layouts | {model: layout}))

    def _edit(self, section: str, edit: Callable[[Settings], Settings]) -> None:
        wanted = edit(self.now)
        self._store.change(edit)
        self._apply(self._store.value)
        if section == "video":
            self._window.apply(wanted.video)

    def _apply(self, settings: Settings) -> None:
        self.language.apply(settings.language)
        self._controls.apply(settings.controls)
        self._audio.apply(settings.audio)
        use_larger_text(settings.video.larger_text)
