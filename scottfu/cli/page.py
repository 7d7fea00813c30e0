"""Starts the game in a web page, whose script then calls it for each frame."""

import json
from pathlib import Path

from scottfu.app.app import App
from scottfu.app.loop import Loop
from scottfu.data.catalog import Content
from scottfu.data.languages import code_for
from scottfu.gfx import garbage
from scottfu.language import current
from scottfu.platform.web.page import Page
from scottfu.platform.web.platform import WebPlatform
from scottfu.platform.web.storage.mirror import Mirror
from scottfu.platform.web.words import NOTICES
from scottfu.storage.player_data import PlayerData

DATA_FOLDER = Path("/player")

_NANOSECONDS_A_MILLISECOND = 10**6


async def start(page: Page) -> "PageGame":
    mirror = Mirror(DATA_FOLDER, page.database, page.notify)
    await mirror.sync()
    data = PlayerData(DATA_FOLDER)
    # So that the title is never seen in English first. If this fails, the game tries again later.
    code = code_for([data.settings.value.language, *json.loads(page.languages())])
    await page.downloads.attempt(Content.LANGUAGE.value.format(code))
    return PageGame(page, mirror, data)


class PageGame:
    """`Game` in `web/src/python.ts`."""

    def __init__(self, page: Page, mirror: Mirror, data: PlayerData) -> None:
        garbage.collect_only_when_asked()
        now = page.now
        self._page, self._spoken = page, ""
        self.mirror = mirror
        self.platform = WebPlatform(page, data)
        self.app = App(self.platform, data, seed=None)
        self.app.title_flow.begin()
        self._loop = Loop(self.app, lambda: _nanoseconds(now()), _nanoseconds(now()))

    def frame(self, milliseconds: float, was_held: bool) -> None:
        """`was_held` is whether the page has kept the game waiting since its last frame."""
        now = _nanoseconds(milliseconds)
        if was_held:
            self._loop.skip_to(now)
        self._loop.frame(now)
        if self._spoken != current().code:
            self._spoken = current().code
            self._page.speak(self._spoken)
        self.platform.window.flush()
        self.mirror.save()

    def tell(self, name: str) -> None:
        notices = self.app.services.data.notices
        if NOTICES[name] not in notices:
            notices.append(NOTICES[name])

    def sync(self) -> None:
        """Another tab may have written."""
        self.mirror.sync()

    def hide(self) -> None:
        """The page may be shown again, or be dropped with no more warning."""
        self.app.read_input()
        self.app.title_flow.keep_any_game()
        self.mirror.save_now()

    def close(self) -> None:
        try:
            self.app.close()
        finally:
            self.mirror.save_now()


def _nanoseconds(milliseconds: float) -> int:
    return round(milliseconds * _NANOSECONDS_A_MILLISECOND)
