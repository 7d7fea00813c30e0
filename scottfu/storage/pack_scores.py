"""The top tens of packs. Each version of a pack has a file, so that none need make room."""

import dataclasses
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from scottfu.storage.scores import SCORES, Scores, Table
from scottfu.storage.store import Store

PACK_SCORES = "pack-scores"
_LONGEST_STEM = 64


class PackScores:
    """Each file is laid out as `scores.json` is, and is read only when it is asked for."""

    def __init__(self, data_folder: Path, tell: Callable[[str], None]) -> None:
        self._folder, self._tell = data_folder / PACK_SCORES, tell
        self._stores: dict[str, Store[Scores]] = {}

    def of(self, board: str) -> Store[Scores]:
        """The one for a `Board.level`."""
        return self._store(file_for(board))

    def stores(self) -> dict[str, Store[Scores]]:
        """By file. The latest to change comes last."""
        changed_at = {}
        with suppress(OSError):
            for file in sorted(self._folder.glob("*.json*"), reverse=True):
                if (name := file.name.removesuffix(".bak")).endswith(".json") and name[0] != ".":
                    # One that has gone since it was listed must not hide the rest.
                    with suppress(OSError):
                        changed_at[name] = file.stat().st_mtime_ns
        names = [*sorted(changed_at, key=changed_at.__getitem__), *self._stores]
        return {name: self._store(name) for name in names}

    def tables(self) -> list[Table]:
        return [table for store in self.stores().values() for table in store.value.tables]

    def reload(self) -> None:
        for store in self._stores.values():
            store.reload()

    def flush(self) -> None:
        for store in self._stores.values():
            store.flush()

    def _store(self, name: str) -> Store[Scores]:
        if name not in self._stores:
            form = dataclasses.replace(SCORES, file_name=name)
            self._stores[name] = Store(self._folder, form, self._tell)
        return self._stores[name]


def file_for(board: str) -> str:
    """A board may have come from an import, so nothing in it is trusted as a name."""
    return f"{re.sub('[^a-z0-9]', '-', board[:_LONGEST_STEM])}.json"
