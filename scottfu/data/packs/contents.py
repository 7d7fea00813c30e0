"""The files of a pack, found alike in a zip or a folder, however either was made."""

import io
import os
import stat
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from scottfu.data.packs.pack_format import MANIFEST
from scottfu.data.reader import zips
from scottfu.data.reader.documents import UnreadableError, unreadable
from scottfu.data.reader.problems import ContentError, Problem, nearest, quoted
from scottfu.language import N_, NP_, cause_of, later, ngettext

MOST_FILES = 5000
MOST_BYTES = 500 << 20
"""Unpacked, of all its files together."""

CODE_PAGES = (
    *("cp437", "cp850", "cp852", "cp866", "cp737", "cp857", "cp775", "cp862", "cp720", "cp874"),
    *("cp932", "cp936", "cp949", "cp950", "cp1258", "cp1252", "cp1251", "cp1250"),
)
"""Windows names a zip's files in its own, and does not say which that is."""
# Translators: {file} is a file's name, here and wherever it starts a mistake.
_LINK = N_("{file} is a link, and a pack must hold its own files; put the file itself there")
BROKEN = N_("{file} is damaged or cut short; save it again")
UNDECODABLE = N_("{file} cannot be decoded; save it again")


class FileError(Exception):
    """A file that a pack names cannot be had or used."""

    def __init__(self, cause: str, /, **fields: str | int) -> None:
        """The `cause` is a pattern with the field `{file}`, which is not known yet."""
        self._cause, self._fields = cause, fields
        # Translators: it stands for {file}, as in "it is damaged". "This file" will do.
        super().__init__(self.about(NP_("a file", "it")))

    def about(self, file: str) -> str:
        return self._cause.format(file=file, **self._fields)

    @classmethod
    def too_large(cls, most: int) -> "FileError":
        return cls(N_("{file} is larger than the limit of {most} MB"), most=most >> 20)

    @classmethod
    def unreadable(cls, error: OSError) -> "FileError":
        return cls(N_("{file} cannot be read: {cause}"), cause=cause_of(error))


class _Stored(NamedTuple):
    """One file."""

    name: str | bytes
    """Bytes, if the zip or the system does not say how it is spelt."""
    size: int
    read: Callable[[], bytes]
    """Raises `FileError`."""


_Index = dict[str, list[tuple[str, _Stored]]]
"""By folded path from the pack's folder: each file that has it, with its path as it is."""


def tidy_path(typed: str) -> str:
    parts = unicodedata.normalize("NFC", typed).replace("\\", "/").split("/")
    return "/".join(each for each in map(str.strip, parts) if each not in ("", "."))


def folded_path(typed: str) -> str:
    """The same for any two that Windows or a Mac would take for one file."""
    return " ".join(unicodedata.normalize("NFC", tidy_path(typed).casefold()).split())


# Translators: "it" is a pack, and {file} is the name of a file in it.
class PackContents:
    """A pack's files, each read only when it is asked for. Making one raises `ContentError`."""

    def __init__(self, source: object, files: list[_Stored]) -> None:
        self.source = source
        self.used: dict[str, bytes] = {}
        """What has been read, under the name by which it was first asked for."""
        self._files, self._read = files, dict[_Stored, bytes]()
        if len(files) > MOST_FILES:
            raise ContentError(source, _too_many())
        if sum(each.size for each in files) > MOST_BYTES:
            cause = N_("it holds more than the limit of {most} MB", most=MOST_BYTES >> 20)
            raise ContentError(source, Problem(cause))
        names = [tidy_path(_spelt(each.name, "utf-8")) for each in files]
        found = [each for each in names if PurePosixPath(folded_path(each)).name == MANIFEST]
        if not found:
            raise ContentError(source, Problem(_why_no_manifest(names)))
        self._depth = min(each.count("/") for each in found)
        outermost = sorted(each for each in found if each.count("/") == self._depth)
        if len(outermost) > 1:
            one, other = map(quoted, outermost[:2])
            cause = N_("it holds both {one} and {other}; keep one pack to a file")
            raise ContentError(source, Problem(cause.format(one=one, other=other)))
        self._manifest = files[names.index(outermost[0])]

    @classmethod
    def in_memory(cls, source: object, files: Mapping[str, bytes]) -> "PackContents":
        return cls(
            source, [_Stored(k, len(each), partial(bytes, each)) for k, each in files.items()]
        )

    @property
    def names(self) -> list[str]:
        return sorted(name for each in self._usual.values() for name, _ in each)

    def read(self, typed: str, most: int) -> bytes:
        """Raises `FileError`, before reading anything if it has more than `most` bytes."""
        file = self._find(typed)
        if file.size > most:
            raise FileError.too_large(most)
        if file not in self._read:
            self._read[file] = self.used[tidy_path(typed)] = file.read()
        return self._read[file]

    def _find(self, typed: str) -> _Stored:
        if zips.leads_out(typed.strip().replace("\\", "/")):
            raise FileError(
                N_("{file} is outside the pack; move it in, and give its path from pack.json")
            )
        key = folded_path(typed)
        indexes = (self._usual,) if key in self._usual else self._in_code_pages
        alike = next((each[key] for each in indexes if key in each), [])
        exact = [each for each in alike if each[0] == tidy_path(typed)]
        match exact or alike:
            case [(_, file)]:
                return file
            case [(one, _), (other, _), *_]:
                cause = N_("{file} could be {one} or {other}; rename or remove one")
                raise FileError(cause, one=quoted(one), other=quoted(other))
        same_name = (e for e in self._usual if PurePosixPath(e).name == PurePosixPath(key).name)
        if meant := next(same_name, None) or nearest(key, self._usual):
            cause = N_("{file} is not in the pack; did you mean {name}?")
            raise FileError(cause, name=quoted(self._usual[meant][0][0]))
        raise FileError(N_("{file} is not in the pack; add it"))

    @cached_property
    def _usual(self) -> _Index:
        return self._index("utf-8")

    @cached_property
    def _in_code_pages(self) -> tuple[_Index, ...]:
        unsure = any(isinstance(each.name, bytes) for each in self._files)
        return tuple(map(self._index, CODE_PAGES if unsure else ()))

    def _index(self, encoding: str) -> _Index:
        home = folded_path(_spelt(self._manifest.name, encoding)).split("/")[:-1]
        index: _Index = defaultdict(list)
        for file in self._files:
            name = tidy_path(_spelt(file.name, encoding))
            if folded_path(name).split("/")[: len(home)] == home:
                inside = "/".join(name.split("/")[len(home) :])
                index[folded_path(inside)].append((inside, file))
        return dict(index)


@contextmanager
def open_contents(path: Path) -> Iterator[PackContents]:
    """Of a zip, a folder, or the folder of a `pack.json`. Raises `ContentError`."""
    folder = path.parent if folded_path(path.name) == MANIFEST and path.is_file() else path
    with ExitStack() as opened:
        try:
            files = _in_folder(folder) if folder.is_dir() else _in_zip(path, opened)
        except OSError as error:
            raise UnreadableError(path, unreadable(error)) from error
        except zips.HugeIndexError as error:
            raise ContentError(path, _too_many()) from error
        except zips.DAMAGE as error:
            raise ContentError(path, Problem(N_("it is damaged, or is not a zip file"))) from error
        yield PackContents(folder, files)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """One file to share. The same files always give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(files):
            # A bare `ZipInfo` has a fixed date.
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            is_text = name.lower().endswith((".json", ".wav"))
            method = zipfile.ZIP_DEFLATED if is_text else zipfile.ZIP_STORED
            archive.writestr(member, files[name], method)
    return stream.getvalue()


# Translators: "it" is a pack.
def _too_many() -> Problem:
    return Problem(
        later(
            lambda: ngettext(
                "it holds more than the limit of {count} file",
                "it holds more than the limit of {count} files",
                MOST_FILES,
            )
        )
    )


def _spelt(name: str | bytes, encoding: str) -> str:
    if isinstance(name, str):
        return name
    # A build of Python may lack some code pages.
    with suppress(UnicodeDecodeError, LookupError):
        return name.decode(encoding)
    return name.decode("cp437")


# Translators: "it" is a zip file or a folder.
def _why_no_manifest(names: list[str]) -> str:
    for name in names:
        if PurePosixPath(folded_path(name)).name.startswith(f"{MANIFEST}."):
            return N_("it has {name} but no pack.json; rename that file", name=quoted(name))
    if inner := [name for name in names if name.lower().endswith(".zip")]:
        return N_(
            "it has no pack.json, but holds {name}; unzip it and use that", name=quoted(inner[0])
        )
    return N_("it has no pack.json, so it is not a pack")


def _in_zip(path: Path, opened: ExitStack) -> list[_Stored]:
    archive = opened.enter_context(zipfile.ZipFile(opened.enter_context(zips.BoundedReader(path))))
    files = []
    for member in archive.infolist():
        name = zips.name_of(member)
        plain = _spelt(name, "utf-8").replace("\\", "/")
        if plain.endswith("/") or zips.is_by_product(plain):
            continue
        if zips.leads_out(plain):
            cause = N_("it holds a path that leads out: {path}", path=quoted(plain))
            raise ContentError(path, Problem(cause))
        files.append(_Stored(name, member.file_size, partial(_from_zip, archive, member)))
    return files


def _from_zip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if stat.S_ISLNK(member.external_attr >> 16):
        raise FileError(_LINK)
    if not zips.can_be_unpacked(member):
        raise FileError(
            N_("{file} has a password, or unusual compression; zip the pack again without")
        )
    try:
        return zips.unpacked(archive, member)
    except (OSError, *zips.DAMAGE) as error:
        raise FileError(N_("{file} is damaged in the zip; zip the pack again")) from error


def _in_folder(root: Path) -> list[_Stored]:
    """Links are listed, and never followed. Hidden folders, such as Git's, are passed over."""
    files, waiting, seen = [], [root], 0
    while waiting:
        with os.scandir(waiting.pop()) as entries:
            for entry in entries:
                if (seen := seen + 1) > MOST_FILES:
                    raise ContentError(root, _too_many())
                name = Path(entry.path).relative_to(root).as_posix()
                if zips.is_by_product(name):
                    continue
                if not entry.is_dir(follow_symlinks=False):
                    size = entry.stat(follow_symlinks=False).st_size
                    read = partial(_from_folder, root, name, size)
                    files.append(
                        _Stored(name if name.isprintable() else os.fsencode(name), size, read)
                    )
                elif not entry.name.startswith("."):
                    waiting.append(Path(entry.path))
    return files


def _from_folder(root: Path, name: str, size: int) -> bytes:
    file = root / name
    try:
        # Windows's junctions are not links to `is_symlink`.
        if file.is_symlink() or not file.resolve().is_relative_to(root.resolve()):
            raise FileError(_LINK)
        if not file.is_file():
            raise FileError(N_("{file} is not an ordinary file"))
        with file.open("rb") as stream:
            return stream.read(size)
    except OSError as error:
        raise FileError.unreadable(error) from error
