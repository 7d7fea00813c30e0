"""Sheets that a menu needs for a while, read in the background before it comes to them."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Sheet, load_sheet


class Loans:
    """They stay out of the library: the whole cast would not fit in memory beside a paused game."""

    def __init__(self, sheet_cache: SheetCache) -> None:
        self._sheet_cache = sheet_cache
        self._reader = ThreadPoolExecutor(1)
        self._loans: dict[str, Future[Sheet]] = {}

    def expect(self, names: Iterable[str]) -> None:
        """Starts on these, in order, and gives up all others."""
        wanted = dict.fromkeys(name for name in names if not self._sheet_cache.has(name))
        for name in self._loans.keys() - wanted.keys():
            self._loans.pop(name).cancel()
        for name in wanted:
            self._loan(name)

    def is_ready(self, name: str) -> bool:
        return self._sheet_cache.has(name) or self._loan(name).done()

    def sheet(self, name: str) -> Sheet:
        """Waits for it if need be."""
        return (
            self._sheet_cache.sheet(name)
            if self._sheet_cache.has(name)
            else self._loan(name).result()
        )

    def close(self) -> None:
        """Waits for the one being read, which must not outlive the display."""
        self._reader.shutdown(cancel_futures=True)
        self._loans.clear()

    def _loan(self, name: str) -> Future[Sheet]:
        if name not in self._loans:
            self._loans[name] = self._reader.submit(load_sheet, name, compact=True)
        return self._loans[name]
