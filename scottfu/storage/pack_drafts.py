"""The packs that the player is making.

Each is one file, so that a crash leaves all of a change or none. Pictures and music lie beside
them, named by their hashes, and are written once.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from scottfu.data.level_format import Level
from scottfu.data.media.lent import digest
from scottfu.data.packs.pack_format import PackManifest
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.reader.documents import LARGEST_FILE
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.language import N_
from scottfu.storage.custom_levels import CustomLevels
from scottfu.storage.safe_write import (
    ChangedError,
    backup_of,
    fingerprint,
    write_if_unchanged,
    write_safely,
)

PACK_DRAFTS = "pack-drafts"

MEDIA = "media"
# Translators: of a file, after its name and a colon.
_DAMAGED = Problem(N_("it is damaged, or is from a newer Scott Fu"))


class _Stored(msgspec.Struct, frozen=True):
    """A draft's file."""

    revision: str
    """Random, and first, since only the start of a large file is compared."""
    manifest: PackManifest
    levels: tuple[Level, ...]
    media: dict[str, str]
    """Each one's hash, by its path in the pack."""
    missing: dict[str, str] = {}
    """The same, of any that had gone already."""


class _Named(msgspec.Struct):
    """As much of a draft's file as gives its name."""

    manifest: PackManifest


def encode_draft(work: PackWork, keep: Callable[[bytes], str]) -> bytes:
    """`keep` stores a picture or a track, and returns its hash."""
    media = {path: keep(data) for path, data in work.used_media.items()}
    missing = {path: work.missing[path] for path in work.files if path not in media}
    stored = _Stored(secrets.token_hex(8), work.manifest, work.levels, media, missing)
    return msgspec.json.encode(stored)


def decode_draft(data: bytes, source: object, fetch: Callable[[str], bytes]) -> PackWork:
    """`fetch` gives a picture or a track by its hash. Raises `ContentError`.

    One that the disk has lost is missing. An archive, whose `fetch` raises `KeyError`, is damaged.
    """
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError, KeyError):
        stored = msgspec.json.decode(data, type=_Stored)
        media, missing = {}, {}
        for path, name in (stored.media | stored.missing).items():
            try:
                media[path] = fetch(name)
            except (OSError, KeyError) as error:
                if isinstance(error, KeyError) and path in stored.media:
                    raise
                missing[path] = name
        work = PackWork(stored.manifest, stored.levels, media, missing)
        if len(work.levels) == len(work.manifest.levels):
            return replace(work, media=work.used_media)
    raise ContentError(source, _DAMAGED)


class DraftFile:
    """Where one draft is kept. It has no `path` until it is first written."""

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self.path, self._folder = path, folder
        self._seen: str | None = None
        self._hashes: dict[bytes, str] = {}

    def read(self) -> PackWork:
        """Or its backup, if it is damaged. Raises `ContentError`."""
        assert self.path
        for file in (self.path, backup_of(self.path)):
            with suppress(OSError, ContentError):
                work = decode_draft(data := file.read_bytes(), file, self._medium)
                self._seen = _fingerprint(data)
                return work
        raise ContentError(self.path, _DAMAGED)

    def write(self, work: PackWork) -> bool:
        """False if the file had changed or gone, so that it took a new one. Raises `OSError`."""
        data, before = encode_draft(work, self._keep), self.path
        try:
            if self.path is None:
                raise ChangedError(None)
            write_if_unchanged(self.path, data, self._seen)
        except ChangedError:
            self.path = CustomLevels(self._folder).add(work.manifest.name, data)
        self._seen = _fingerprint(data)
        return before in (None, self.path)

    def tidy(self) -> None:
        """Deletes what it has held of pictures and music, if no draft or backup names them now."""
        with suppress(OSError):
            drafts = b"".join(each.read_bytes() for each in self._folder.rglob("*.json*"))
            for name in self._hashes.values():
                if name.encode() not in drafts:
                    (self._folder / MEDIA / name).unlink(missing_ok=True)

    def delete(self) -> None:
        if self.path:
            self.path.unlink()
        self.tidy()

    def _medium(self, name: str) -> bytes:
        data = (self._folder / MEDIA / Path(name).name).read_bytes()
        self._hashes[data] = Path(name).name
        return data

    def _keep(self, data: bytes) -> str:
        name = self._hashes[data] = self._hashes.get(data) or digest(data)
        if not (file := self._folder / MEDIA / name).exists():
            write_safely(file, data)
        return name


class PackDrafts:
    """Their folder, which is kept as that of levels is."""

    def __init__(self, data_folder: Path) -> None:
        self._files = CustomLevels(data_folder / PACK_DRAFTS)

    def paths(self) -> list[Path]:
        """The latest to change comes first."""
        return self._files.files()

    def works(self) -> dict[Path, PackWork]:
        """Those that can be read, the latest to change first."""
        found = {}
        for path in self.paths():
            with suppress(ContentError):
                found[path] = self.file(path).read()
        return found

    def name_in(self, path: Path) -> str | None:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(path.read_bytes(), type=_Named).manifest.name
        return None

    def file(self, path: Path | None = None) -> DraftFile:
        return DraftFile(self._files.folder, path)

    def throw_away(self, path: Path, seen: str | None) -> None:
        """Into a folder from which it can be fetched back. Raises `ChangedError` or `OSError`."""
        self._files.throw_away(path, seen)


def _fingerprint(data: bytes) -> str:
    return fingerprint(data[: LARGEST_FILE + 1])
