"""Opens the built site in Chromium, for the web benchmark and for `tests/web`."""

import io
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from playwright.sync_api import Browser, Page, sync_playwright

from tools.release import product
from tools.release.programs import BuildError
from tools.release.web.server import QuietHandler, open_server

SITE = product.ROOT / "dist" / "web"
PATIENCE_MS = 90_000

_FLAGS = (
    *("--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
    *("--use-angle=swiftshader", "--enable-unsafe-swiftshader"),
)
_PANEL = "document.querySelector('.panel:not([hidden])')?.innerText"
_SHOWN_OR_FAILED = f"{_PANEL} || globalThis.scottfu?.page.renderer.shown"
_IS_WELCOMING = "scottfu.python.runPython(\"type(game.app.stack.top).__name__\") === 'Welcome'"


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's own, with no window. It draws WebGL with the processor."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        raise BuildError("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


@contextmanager
def serving(site: Path, handler: type[QuietHandler] = QuietHandler) -> Iterator[str]:
    """Gives its address, which is under a sub-path."""
    with open_server(site.parent, handler=handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


def open_game(page: Page, address: str, *, newcomer: bool = False) -> None:
    """Returns once the title has been shown or, for a `newcomer`, the first picture."""
    page.set_default_timeout(PATIENCE_MS)
    # With no GPU, the loading page's turning rays would slow the start.
    page.emulate_media(reduced_motion="reduce")
    page.goto(address)
    (_wait_for_a_picture if newcomer else wait_for_the_title)(page)


def wait_for_the_title(page: Page) -> None:
    """Skips the screen of a first visit with Esc, which a browser does not count as a gesture."""
    _wait_for_a_picture(page)
    if page.evaluate(_IS_WELCOMING):
        page.keyboard.press("Escape")
        page.wait_for_function(f"!({_IS_WELCOMING})", polling=20)


def _wait_for_a_picture(page: Page) -> None:
    page.wait_for_function(_SHOWN_OR_FAILED, polling=100)
    if failure := page.evaluate(_PANEL):
        raise BuildError(f"the game did not start: {failure}")
    page.evaluate("scottfu.python.globals.set('game', scottfu.game)")


def in_python(page: Page, code: str) -> Any:
    """Runs it in the page, where `game` is the `PageGame`. Returns its last line's value.

    That must be a number, a string or None. The code may wait, with `pyodide.ffi.run_sync`.
    """
    return page.evaluate("code => scottfu.python.runPythonAsync(code)", code)


def add_sources(page: Page, files: Iterable[Path]) -> None:
    """Lets the page's Python import these files of the repository, which the site leaves out."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as opened:
        for file in files:
            opened.write(file, file.relative_to(product.ROOT))
    in_python(
        page,
        "import io, sys, zipfile\n"
        f"zipfile.ZipFile(io.BytesIO(bytes.fromhex('{archive.getvalue().hex()}')))"
        ".extractall('/game')\n"
        "sys.path_importer_cache.clear()",
    )
