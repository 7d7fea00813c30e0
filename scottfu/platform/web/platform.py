"""Opens the web back end as a whole."""

import json
from collections.abc import Callable, Sequence

from scottfu.data import downloads
from scottfu.data.capabilities import IN_A_BROWSER
from scottfu.platform.web.audio import WebAudioDevice
from scottfu.platform.web.downloads import WebDownloads
from scottfu.platform.web.input_devices import WebInputDevices
from scottfu.platform.web.page import Page, PageFiles
from scottfu.platform.web.window import WebWindow
from scottfu.storage.player_data import PlayerData


class BrowserExchange:
    """The page's `FileExchange`."""

    def __init__(self, page: PageFiles) -> None:
        self._page = page

    def give(self, name: str, data: bytes) -> None:
        self._page.give(name, data)

    def ask(self, endings: Sequence[str]) -> None:
        self._page.ask(",".join(endings))

    def trial(self, contents: bytes, *, is_picture: bool) -> Callable[[], bool | None]:
        trial = self._page.trial(contents, is_picture)
        return lambda: trial.worked if trial.ended else None


class WebPlatform:
    """The `Platform` for a web page. A page has one, for as long as it is open."""

    capabilities = IN_A_BROWSER
    network = clipboard = None

    def __init__(self, page: Page, data: PlayerData) -> None:
        downloads.install(WebDownloads(page.downloads))
        self.window = WebWindow(page, data.settings.value.video)
        self.input_devices = WebInputDevices(page.input)
        self.audio_device = WebAudioDevice(page.audio) if page.audio else None
        self.languages: list[str] = json.loads(page.languages())
        self.files = BrowserExchange(page.files)
        if not page.display.has_fullscreen:
            options = IN_A_BROWSER.video_options - {"fullscreen"}
            self.capabilities = IN_A_BROWSER._replace(video_options=options)

    def close(self) -> None:
        """The browser takes everything back with the page."""
