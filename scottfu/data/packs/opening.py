"""Reads a pack, and tells each mistake by pack, file, line and cause."""

import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath

from scottfu.data.catalog import is_own_level
from scottfu.data.checks.variant_checks import variant_problems
from scottfu.data.fingerprint import level_fingerprint
from scottfu.data.level_format import LEVEL_FORMAT, Level
from scottfu.data.levels import Stage, level_problems, load_stage
from scottfu.data.packs.contents import FileError, PackContents, open_contents, tidy_path
from scottfu.data.packs.course import Course
from scottfu.data.packs.media import CanDecode, PackMedia
from scottfu.data.packs.pack import Pack
from scottfu.data.packs.pack_format import MANIFEST, PACK_FORMAT, PackManifest
from scottfu.data.packs.story_checks import story_problems
from scottfu.data.reader import documents, zips
from scottfu.data.reader.conform import plain_name
from scottfu.data.reader.documents import LARGEST_FILE
from scottfu.data.reader.lenient_json import Members, Node
from scottfu.data.reader.problems import ContentError, Problem, quoted, unknown
from scottfu.data.rules import DEFAULT_RULES, rules_names
from scottfu.language import N_, cause_of, later, shown

Inspect = Callable[[Stage], Iterable[Problem]]

_PLAYER_DATA = ("export.json", "scores.json", "settings.json", "career.json")


class PackError(ContentError):
    """The mistakes in a pack. `source` and `problems` are those of the first file with any."""

    def __init__(self, pack: str, errors: list[ContentError]) -> None:
        super().__init__(errors[0].source, *errors[0].problems)
        self.errors = errors
        """One for each file, whose `source` is its path in the pack."""
        told = [cause_of(ContentError(f"{pack}, {each.source}", *each.problems)) for each in errors]
        self.args = (later(lambda: "\n".join(map(shown, told))),)


def load_pack(
    path: Path,
    mode: str | None = None,
    inspect: Inspect = lambda _: (),
    can_decode: CanDecode = lambda _: True,
) -> Pack:
    """`mode` and `inspect` are as for `load_stage`. Raises `ContentError`."""
    with open_contents(path) as contents:
        return _PackReader(contents, mode, inspect, can_decode).read(is_own=is_own_level(path))


def build_pack(
    files: Mapping[str, bytes], source: str, can_decode: CanDecode = lambda _: True
) -> Pack:
    """From files in memory, by path. `source` is what its mistakes call it."""
    return _PackReader(PackContents.in_memory(source, files), None, lambda _: (), can_decode).read()


def load_playable(
    path: Path | None, mode: str | None = None, can_decode: CanDecode = lambda _: True
) -> Stage:
    """As `load_stage`, but a pack gives its first stage."""
    if path and is_pack(path):
        return load_pack(path, mode, can_decode=can_decode).stage()
    return load_stage(path, mode)


def is_pack(path: Path) -> bool:
    """Whether it is meant as one, and not as a level. It may still have mistakes."""
    with suppress(OSError, ContentError):
        if path.is_dir() or path.suffix.lower() == ".zip":
            return True
        if not path.is_file():
            return False
        data = documents.read_bytes(path)
        if path.name.lower() == MANIFEST:
            # A level may have been given that name.
            return _typed(documents.parse_bytes(data, path), "length") is None
        return data.startswith(b"PK\3\4")
    return path.name.lower() == MANIFEST


def holds_a_pack(path: Path) -> bool:
    """Whether a zip is meant as a pack, and not a player's data, which may have packs inside."""
    with (
        suppress(OSError, zips.HugeIndexError, *zips.DAMAGE),
        zips.BoundedReader(path) as stream,
        zipfile.ZipFile(stream) as archive,
    ):
        paths = [PurePosixPath(tidy_path(each).lower()) for each in archive.namelist()]
        marks = [each for each in paths if each.name in (MANIFEST, *_PLAYER_DATA)]
        if not marks:
            # Its manifest may be misnamed, or it may have been zipped twice.
            inner = (e for e in paths if e.suffix == ".zip" and "packs" not in e.parts)
            return any(each.stem == MANIFEST for each in paths) or any(inner)
        outermost = min(marks, key=lambda each: (len(each.parts), each.name != MANIFEST))
        return outermost.name == MANIFEST
    return False


class _PackReader:
    """Each step may take those before it for granted, but tells of every file."""

    def __init__(
        self, contents: PackContents, mode: str | None, inspect: Inspect, can_decode: CanDecode
    ) -> None:
        self._contents, self._mode = contents, mode
        self._inspect, self._can_decode = inspect, can_decode
        self._title = str(contents.source)
        self._errors: list[ContentError] = []

    def read(self, *, is_own: bool = False) -> Pack:
        with self._noting():
            root = self._manifest_root()
            manifest = documents.build(root, PackManifest, MANIFEST)
        self._stop_at_any_mistake()
        tell = partial(self._tell, root, PackManifest, MANIFEST)
        found, absent = [], []
        for index, file in enumerate(manifest.levels):
            try:
                with self._noting():
                    found.append(self._level_in(file))
            except FileError as error:
                absent.append(Problem(error.about(quoted(file)), ("levels", index)))
        media = PackMedia(manifest, self._contents, self._can_decode)
        tell([*absent, *media.problems, *Course(manifest).problems()])
        self._stop_at_any_mistake()
        roots, levels, fingerprints = zip(*found, strict=True)
        rules_name = self._mode or levels[0].rules or DEFAULT_RULES
        files = [tidy_path(each) for each in manifest.levels]
        for node, file, level in zip(roots, files, levels, strict=True):
            self._tell(node, Level, file, () if self._mode else _rules_problems(level, rules_name))
        self._stop_at_any_mistake()
        tell(variant_problems(manifest.variants, rules_name))
        self._stop_at_any_mistake()
        used = self._contents.used
        pack = Pack(manifest, levels, fingerprints, rules_name, media, used, is_own=is_own)
        tell(story_problems(manifest, pack.rules_for(), pack.flags))
        for number, (node, file) in enumerate(zip(roots, files, strict=True), 1):
            if file not in files[: number - 1]:
                self._tell(node, Level, file, self._level_problems(pack, number))
        self._stop_at_any_mistake()
        return pack

    def _manifest_root(self) -> Node:
        try:
            data = self._contents.read(MANIFEST, LARGEST_FILE)
        except FileError as error:
            raise ContentError(MANIFEST, Problem(cause_of(error))) from error
        root, _ = documents.parse_versioned(data, MANIFEST, PACK_FORMAT)
        if isinstance(name := _typed(root, "name"), str):
            self._title += f" ({quoted(name)})"
        return root

    def _level_in(self, file: str) -> tuple[Node, Level, str]:
        source = tidy_path(file)
        data = self._contents.read(file, LARGEST_FILE)
        root, _ = documents.parse_versioned(data, source, LEVEL_FORMAT)
        level, tidied = documents.build_and_tidy(root, Level, source, lambda _: ())
        return root, level, level_fingerprint(tidied)

    def _level_problems(self, pack: Pack, number: int) -> Iterable[Problem]:
        level, shared = pack.levels[number - 1], {each.kind for each in pack.manifest.variants}
        return (
            list(variant_problems(level.variants, pack.rules_name, shared))
            or list(level_problems(level, pack.rules_for(level)))
            or self._inspect(pack.stage(number))
        )

    def _tell(self, root: Node, kind: type[object], file: str, problems: Iterable[Problem]) -> None:
        """Finds their lines."""
        if found := list(problems):
            with self._noting():
                documents.build(root, kind, file, lambda _: found)

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self._errors.append(error)

    def _stop_at_any_mistake(self) -> None:
        if self._errors:
            raise PackError(self._title, self._errors)


def _rules_problems(level: Level, wanted: str) -> Iterator[Problem]:
    own = level.rules or DEFAULT_RULES
    if own not in rules_names():
        yield Problem(unknown("rules", own, rules_names()), ("rules",))
    elif own != wanted and wanted in rules_names():
        cause = N_(
            "a pack has one set of rules, and its first level's are {rules}", rules=quoted(wanted)
        )
        yield Problem(cause, ("rules",))


def _typed(root: Node, key: str) -> object:
    pairs = root.value.pairs if isinstance(root.value, Members) else []
    return next((node.value for name, node in pairs if plain_name(name) == key), None)
