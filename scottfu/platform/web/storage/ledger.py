"""The folder as the database has it: an index of files, and a journal of changes to them.

A closing page has no time to read, so a tab only ever adds its change to the journal. Any tab may
then settle the journal into the index, and of two that try at once, one succeeds.

| Key | Value |
|---|---|
| `ledger/index` | an `Index` |
| `ledger/journal/TIME-RANDOM` | a `Change` |
| `contents/RANDOM` | a file's bytes, which are never rewritten |
"""

import json
import re
import secrets
from contextlib import suppress
from itertools import chain, count
from pathlib import PurePosixPath

import msgspec
from msgspec import Struct

from scottfu.data.reader.problems import ContentError
from scottfu.platform.web.page import Outcome, PageDatabase
from scottfu.platform.web.storage.rebasing import can_be_rebased, rebased

Values = dict[str, str | bytes | None]
"""For one write, by key. None deletes."""

_LEDGER = "ledger/"
_INDEX, _JOURNAL = f"{_LEDGER}index", f"{_LEDGER}journal/"


class OvertakenError(Exception):
    """Another tab has settled the journal since it was read."""


class Version(Struct, frozen=True):
    """A file as it once was."""

    key: str
    modified: int
    """In nanoseconds. Levels and packs are listed by it."""


class Change(Struct, frozen=True):
    """A file that a tab has written or deleted."""

    path: str
    parent: str | None
    """The key of the version that the tab had."""
    version: Version | None
    seen: str | None = None
    """The key of a copy of the parent, for a file that can be rebased."""


class Index(Struct):
    """The settled files, by path."""

    name: str
    """Random. Another one means that the browser has cleared its storage."""
    revision: int = 0
    files: dict[str, Version] = {}


def new_key() -> str:
    return f"contents/{secrets.token_hex(12)}"


def journal_entry(change: Change, time: int) -> Values:
    return {f"{_JOURNAL}{time:020}-{secrets.token_hex(4)}": _text(change)}


def flattened(values: Values) -> list[str | bytes | None]:
    return list(chain.from_iterable(values.items()))


class Ledger:
    """One reading of the database's index and journal."""

    def __init__(self, database: PageDatabase, texts: dict[str, str]) -> None:
        self._database = database
        self._as_read = texts.get(_INDEX, "")
        self._journal = {key: texts[key] for key in sorted(texts) if key.startswith(_JOURNAL)}
        self._values: Values = {}
        self.index = Index(secrets.token_hex(8))
        if self._as_read:
            self.index = msgspec.convert(json.loads(self._as_read), Index)

    @classmethod
    async def read(cls, database: PageDatabase) -> "Ledger | None":
        """None if the browser refuses."""
        texts = await database.texts(_LEDGER)
        return None if texts is None else cls(database, json.loads(texts))

    async def settle(self) -> Outcome:
        """`index` has the journal's changes afterwards, even if they could not be written."""
        if self._as_read and not self._journal:
            return "done"
        for key, text in self._journal.items():
            change = msgspec.convert(json.loads(text), Change)
            await self._apply(change)
            self._drop(key, change.seen)
        self.index.revision += 1
        values = flattened(self._values | {_INDEX: _text(self.index)})
        outcome = await self._database.swap(_INDEX, self._as_read, *values)
        if outcome == "stale":
            raise OvertakenError
        return outcome

    async def contents(self, key: str) -> bytes | None:
        """None if another tab has dropped them since, or the browser has lost them."""
        if isinstance(made := self._values.get(key), bytes):
            return made
        stored = await self._database.read(key)
        return None if stored is None else stored.to_bytes()

    async def _apply(self, change: Change) -> None:
        files, path, version = self.index.files, change.path, change.version
        stored = files.get(path)
        if stored and stored.key != change.parent:
            # What another tab has written is never deleted or replaced unseen.
            if version:
                await self._reconcile(change, stored, version)
            return
        if stored:
            self._drop(files.pop(path).key)
        if version:
            files[path] = version

    async def _reconcile(self, change: Change, stored: Version, version: Version) -> None:
        files, path = self.index.files, change.path
        if can_be_rebased(path):
            seen = await self.contents(change.seen) if change.seen else None
            theirs, ours = await self.contents(stored.key), await self.contents(version.key)
            if theirs is None:
                # The browser has lost it, or else this settling is stale and will not be written.
                files[path], version = version, stored
            elif ours is not None:
                with suppress(ContentError):
                    key = new_key()
                    self._values[key] = rebased(path, theirs, seen, ours)
                    files[path] = Version(key, version.modified)
                    self._drop(stored.key, version.key)
                    return
        files[self._free_path_like(path)] = version

    def _free_path_like(self, path: str) -> str:
        """Another slot for a save, and a numbered name for anything else."""
        taken = PurePosixPath(path)
        stem = re.sub(r"-\d+$", "", taken.stem)
        paths = (str(taken.with_stem(f"{stem}-{number}")) for number in count(2))
        return next(each for each in paths if each not in self.index.files)

    def _drop(self, *keys: str | None) -> None:
        self._values |= dict.fromkeys(filter(None, keys))


def _text(value: Struct) -> str:
    # Unlike msgspec, `json` can write a file's name that is not valid Unicode.
    return json.dumps(msgspec.to_builtins(value))
