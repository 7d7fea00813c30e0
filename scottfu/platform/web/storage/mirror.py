"""Sends this tab's changes of the data folder to the database, and brings in other tabs'.

To the game, those look like the writes of another copy on the same disk, which it is ready for.
"""

import os
import time
from asyncio import Future, Task, ensure_future
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scottfu.platform.web.page import Outcome, PageDatabase
from scottfu.platform.web.storage.ledger import (
    Change,
    Ledger,
    OvertakenError,
    Version,
    flattened,
    journal_entry,
    new_key,
)
from scottfu.platform.web.storage.rebasing import can_be_rebased
from scottfu.platform.web.storage.watching import FolderWatcher, Stamp, stamp_of
from scottfu.storage.packs import PACKS
from scottfu.storage.safe_write import backup_of, write_safely

_MOST_ROUNDS = 20
"""Of one sync. Each after the first means that some tab has got something done."""


class _Shared(NamedTuple):
    """A file as this tab last sent or received it."""

    key: str
    stamp: Stamp | None
    contents: bytes | None
    """Only if it can be rebased."""


class Mirror:
    """Trouble is passed to `tell`, once, and the files stay in memory meanwhile."""

    def __init__(
        self, folder: Path, database: PageDatabase, tell: Callable[[Outcome], None]
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._database, self._tell = folder, database, tell
        self._watcher = FolderWatcher(folder)
        self._shared: dict[str, _Shared] = {}
        self._sending: Counter[str] = Counter()
        self._refused: dict[str, Stamp | None] = {}
        self._told: set[Outcome] = set()
        self._index_name: str | None = None
        self._time = 0
        self._syncing: Task[None] | None = None
        self._is_behind = False

    @property
    def busy(self) -> bool:
        return bool(+self._sending or (self._syncing and not self._syncing.done()))

    def save(self) -> None:
        """Call once a frame."""
        if self._watcher.stirred:
            self._send_changes(last_chance=False)

    def save_now(self) -> None:
        """For a page that may not run again. It waits for no earlier write, and retries any."""
        self._send_changes(last_chance=True)

    def sync(self) -> Task[None]:
        """Settles the journal, and takes in what other tabs have written."""
        self._is_behind = True
        if not self._syncing or self._syncing.done():
            self._syncing = ensure_future(self._catch_up())
        return self._syncing

    def _send_changes(self, *, last_chance: bool) -> None:
        stamps = self._watcher.scan()
        for gone in self._refused.keys() - stamps.keys() - self._shared.keys():
            del self._refused[gone]
        # What a change depends on goes before it.
        deepest_first = sorted(stamps, key=lambda path: -path.count("/"))
        for path in (*deepest_first, *(self._shared.keys() - stamps.keys())):
            if (stamp := stamps.get(path)) == self._shared_stamp(path):
                continue
            unstored = stamps.keys() & (*self._refused, *(() if last_chance else +self._sending))
            if any(_depends_on(path, each, is_deleted=not stamp) for each in unstored):
                continue
            if last_chance or not (self._sending[path] or (path, stamp) in self._refused.items()):
                self._send(path, stamp)

    def _shared_stamp(self, path: str) -> Stamp | None:
        return self._shared[path].stamp if path in self._shared else None

    def _send(self, path: str, stamp: Stamp | None) -> None:
        """Each in a write of its own, so that a pack which does not fit costs no score."""
        before, version, seen = self._shared.pop(path, None), None, None
        values: dict[str, str | bytes | None] = {}
        if stamp:
            contents = (self._folder / path).read_bytes()
            version = Version(new_key(), stamp.modified)
            values[version.key] = contents
            self._share(path, version, stamp, contents)
        if before and before.contents is not None:
            values[seen := new_key()] = before.contents
        self._time = max(time.time_ns(), self._time + 1)
        change = Change(path, before.key if before else None, version, seen)
        values |= journal_entry(change, self._time)
        self._sending[path] += 1
        writing = ensure_future(self._database.write(*flattened(values)))
        writing.add_done_callback(partial(self._sent, path, before, self._shared.get(path)))

    def _share(self, path: str, version: Version, stamp: Stamp | None, contents: bytes) -> None:
        self._shared[path] = _Shared(version.key, stamp, contents if can_be_rebased(path) else None)

    def _sent(
        self, path: str, before: _Shared | None, sent: _Shared | None, writing: Future[Outcome]
    ) -> None:
        self._sending[path] -= 1
        if (outcome := writing.result()) == "done":
            self._refused.pop(path, None)
            if not self._refused:
                self._told.clear()
            self.sync()
        else:
            self._refused[path] = sent.stamp if sent else None
            if self._shared.get(path) is sent:
                self._shared.pop(path, None)
                self._shared |= {path: before} if before else {}
            self._report(outcome)
        self._send_changes(last_chance=False)

    async def _catch_up(self) -> None:
        for _ in range(_MOST_ROUNDS):
            self._is_behind = False
            try:
                await self._take_in()
            except OvertakenError:
                self._is_behind = True
            if not self._is_behind:
                return
        if self._index_name is None:
            self._report("refused")

    async def _take_in(self) -> None:
        had = dict(self._shared)
        if not (ledger := await Ledger.read(self._database)):
            self._report("refused")
            return
        is_stored = await ledger.settle() == "done"
        if self._index_name not in (None, ledger.index.name):
            # The storage has been cleared, and what this tab has is the best there is.
            files = ledger.index.files
            self._shared = {path: each for path, each in self._shared.items() if path in files}
            had = {path: each for path, each in had.items() if path in files}
            self._send_changes(last_chance=False)
        if is_stored:
            self._index_name = ledger.index.name
        for path in ledger.index.files.keys() | had.keys():
            version = ledger.index.files.get(path)
            if version and path in had and had[path].key == version.key:
                continue
            contents = await ledger.contents(version.key) if version else b""
            # A change of this tab's own goes first, and comes back settled.
            is_unsent = stamp_of(self._folder / path) != self._shared_stamp(path)
            if contents is None:
                self._is_behind = True
            elif not is_unsent and self._shared.get(path) is had.get(path):
                self._receive(path, version, contents)

    def _receive(self, path: str, version: Version | None, contents: bytes) -> None:
        file = self._folder / path
        if version:
            write_safely(file, contents)
            os.utime(file, ns=(version.modified, version.modified))
            self._share(path, version, stamp_of(file), contents)
            return
        self._shared.pop(path, None)
        for each in (file, backup_of(file)):
            with suppress(FileNotFoundError):
                each.unlink()

    def _report(self, outcome: Outcome) -> None:
        if outcome not in self._told:
            self._told.add(outcome)
            self._tell(outcome)


def _depends_on(path: str, other: str, *, is_deleted: bool) -> bool:
    """Whether to store this change without the other file could lose what is stored already."""
    if is_deleted:
        # An autosave gives way to a newer file, but a pack may be removed to make room for one.
        top = path.partition("/")[0]
        return top != PACKS and other.startswith(f"{top}/")
    # A pack's draft cannot be read without its media, which are in a folder beside it.
    folder = path.rpartition("/")[0]
    return other.startswith(f"{folder}/") and other.count("/") > path.count("/")
