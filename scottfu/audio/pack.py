"""Many short sounds in one file, written by the baker: all the effects, or one track's layers.

It is a zip of Ogg files, and an effect's are called `EFFECT_TAKE`. Vorbis starts each with the same
3.6 kB of tables, more than the average take's sound, so that start is cut off and stored once.
"""

import io
import zlib
from collections.abc import Collection, Mapping
from zipfile import BadZipFile, ZipFile, ZipInfo

DAMAGE = (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error)
"""What opening a damaged pack, or reading a take from one, may raise."""

_SHARED_START = "start"


class SoundPack:
    """Reads each take's Ogg file out of the pack."""

    def __init__(self, contents: bytes) -> None:
        self._archive = ZipFile(io.BytesIO(contents))
        self._start = self._archive.read(_SHARED_START)
        self.index = self._archive.comment
        """Whatever the baker had to say about the takes."""
        self.takes = [name for name in self._archive.namelist() if name != _SHARED_START]

    def ogg(self, take: str) -> bytes:
        return self._start + self._archive.read(take)


def packed(oggs: Mapping[str, bytes], index: bytes = b"") -> bytes:
    start = _shared_start(oggs.values())
    contents = io.BytesIO()
    with ZipFile(contents, "w") as archive:
        archive.comment = index
        # A bare `ZipInfo` has a fixed date, so bakes repeat.
        archive.writestr(ZipInfo(_SHARED_START), start)
        for take, ogg in sorted(oggs.items()):
            archive.writestr(ZipInfo(take), ogg.removeprefix(start))
    return contents.getvalue()


def _shared_start(files: Collection[bytes]) -> bytes:
    # Whatever the first and last in order agree on, all between them do too.
    first, last = min(files, default=b""), max(files, default=b"")
    differences = (at for at, byte in enumerate(first) if byte != last[at])
    return first[: next(differences, len(first))]


def effect_of(take: str) -> str:
    return take.rpartition("_")[0]
