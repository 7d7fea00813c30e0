"""Versioned file formats, and the migrations between their versions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from scottfu.data.reader import documents
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.language import N_

T = TypeVar("T", bound=msgspec.Struct)


class Migration(NamedTuple):
    """The step from one version of a format to the next."""

    kind: type[msgspec.Struct]
    """The type as it was. A file is checked against it, so `upgrade` never meets damage."""
    upgrade: Callable[[Any], msgspec.Struct]


@dataclass(frozen=True)
class Format(Generic[T]):
    """A player file's name, current type and migrations."""

    file_name: str
    kind: type[T]
    empty: Callable[[], T]
    migrations: Sequence[Migration] = ()
    """Append only: the first turns format 1 into format 2, and so on."""

    @property
    def newest(self) -> int:
        return len(self.migrations) + 1

    def encode(self, value: T) -> bytes:
        """Indented, unless that would pass the limit, as a full file of an older format may."""
        compact = msgspec.json.encode(value)
        indented = msgspec.json.format(compact) + b"\n"
        return indented if len(indented) <= documents.LARGEST_FILE else compact

    def decode(self, data: bytes) -> T:
        """Raises `ContentError`."""
        root, number = documents.parse_versioned(data, self.file_name, self.newest)
        if number is None:
            # Translators: "format" is a key in the file, and stays as it is.
            cause = N_('"format" is missing or not a whole number')
            raise ContentError(self.file_name, Problem(cause))
        steps = self.migrations[number - 1 :]
        value: Any = documents.build(root, steps[0].kind if steps else self.kind, self.file_name)
        for step in steps:
            value = step.upgrade(value)
        upgraded: T = msgspec.structs.replace(value, format=self.newest)
        return upgraded
