"""Finds the game's content by id. No other module knows where content is or how it is laid out."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from enum import Enum
from functools import cache
from importlib.resources import as_file
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import ParamSpec, TypeVar, cast
from weakref import finalize

from scottfu.data.reader.problems import ContentError, Problem, quoted, unknown
from scottfu.language import N_

T = TypeVar("T")
P = ParamSpec("P")

_PACKAGE = Path(__file__).resolve().parent.parent
# Wheels and frozen builds carry the data inside the package; a checkout keeps it alongside.
GAME_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

_ID = r"[\w-]{1,60}"
"""It has no dot, slash or colon, so it cannot lead out of its folder."""


class Content(Enum):
    """Each sort of content, and its path within a root. Each `{}` stands for an id."""

    RULES = "assets/rules/{}/rules.json"
    FIGHTER = "assets/rules/{}/fighters/{}.json"
    THINGS = "assets/rules/{}/things/{}.json"
    REMIX = "assets/rules/{}/remixes/{}.json"
    WAVES = "assets/rules/survival/waves.json"
    PERKS = "assets/rules/survival/perks.json"
    DOJO = "assets/dojo/dojo.json"
    COURSE = "assets/dojo/courses/{}.json"
    RUSH = "assets/rules/boss_rush/rush.json"
    LEVEL = "levels/{}.json"
    LEVEL_SCHEMA = "levels/level.schema.json"
    PACK = "levels/packs/{}.zip"
    PACK_SCHEMA = "levels/pack.schema.json"
    SCENERY = "assets/scenery/{}.json"
    FIXTURES = "assets/fixtures.json"
    SHEET = "assets/sprites/{}.json"
    ALBUM = "assets/sprites/{}.zip"
    PICTURE = "assets/pictures/{}.webp"
    LETTERING = "assets/lettering.json"
    FONT = "assets/fonts/scottfu-{}.ttf"
    LANGUAGE = "assets/locale/{}.mo"
    ICON = "assets/icon.png"
    HELP = "assets/help/{}.json"
    COMICS = "assets/story.json"
    GOALS = "assets/goals.json"
    RULE_CHANGES = "assets/rule_changes.json"
    VARIANTS = "assets/variants.json"
    GALLERY = "assets/gallery.json"
    CITY_MAP = "assets/map.json"
    TRACK = "assets/music/{}.ogg"
    LAYERS = "assets/music/{}.zip"
    AMBIENCE = "assets/ambience/ambience_{}.ogg"
    SOUNDS = "assets/sounds.zip"
    MIX = "assets/mix.json"
    CAPTIONS = "assets/captions.json"
    SERVERS = "assets/servers.json"
    PAD_DATABASE = "assets/gamecontrollerdb.txt"

    @property
    def noun(self) -> str:
        return self.name.lower().replace("_", " ")

    def path_in(self, root: Path, *ids: str) -> Path:
        """Where it is, or would be written, in a root that is a folder."""
        for bad in (each for each in ids if not re.fullmatch(_ID, each)):
            raise ValueError(f"{quoted(bad)} is not an id; use letters, digits, _ and -")
        return root / self.value.format(*ids)


class MissingContentError(ContentError):
    """No root has content of that sort with that id."""


class Catalog:
    """The content of an ordered list of roots. Where two have the same id, the first is used.

    A root is a folder (`pathlib.Path`) or a zip (`zipfile.Path`), laid out as `Content` says.
    """

    def __init__(self, *roots: Traversable) -> None:
        self.roots = roots
        self._unzipped: dict[str, Path] = {}
        self._temporary_files = ExitStack()
        finalize(self, self._temporary_files.close)
        self._cache_clearers: list[Callable[[], None]] = [self._unzipped.clear]

    def set_roots(self, *roots: Traversable) -> None:
        self.roots = roots
        for clear in self._cache_clearers:
            clear()

    def cached(self, load: Callable[P, T]) -> Callable[P, T]:
        """A decorator that remembers what a loader returns until the roots change."""
        remembering = cache(load)
        self._cache_clearers.append(remembering.cache_clear)
        return cast("Callable[P, T]", remembering)

    def ids(self, sort: Content, *within: str) -> list[str]:
        """In alphabetical order. Fighters and things are `within` a set of rules."""
        before, _, after = sort.value.rpartition("{}")
        if not all(re.fullmatch(_ID, each) for each in within):
            return []
        folder, _, prefix = before.format(*within).rpartition("/")
        name = re.compile(f"{re.escape(prefix)}({_ID}){re.escape(after.partition('/')[0])}")
        folders = (root / folder for root in self.roots)
        entries = (entry for each in folders if each.is_dir() for entry in each.iterdir())
        named = {found[1] for entry in entries if (found := name.fullmatch(entry.name))}
        return sorted(each for each in named if self.has(sort, *within, each))

    def has(self, sort: Content, *ids: str) -> bool:
        return any(True for _ in self._roots_with(sort, ids))

    def find(self, sort: Content, *ids: str) -> Traversable:
        """Raises `MissingContentError`, as do `root_of` and `path`."""
        return self.root_of(sort, *ids).joinpath(sort.value.format(*ids))

    def root_of(self, sort: Content, *ids: str) -> Traversable:
        for root in self._roots_with(sort, ids):
            return root
        if len(ids) > 1:
            self.root_of(Content.RULES, ids[0])
        if ids and (known := self.ids(sort, *ids[:-1])):
            cause = unknown(sort.noun, ids[-1], known)
        else:
            cause = N_("it is missing; install the game again")
        raise MissingContentError(sort.value.format(*map(_printable, ids)), Problem(cause))

    def path(self, sort: Content, *ids: str) -> Path:
        """For a library that must have a real file. One in a zip is copied out, once."""
        file = self.find(sort, *ids)
        if isinstance(file, Path):
            return file
        if str(file) not in self._unzipped:
            self._unzipped[str(file)] = self._temporary_files.enter_context(as_file(file))
        return self._unzipped[str(file)]

    def _roots_with(self, sort: Content, ids: Sequence[str]) -> Iterator[Traversable]:
        if all(re.fullmatch(_ID, each) for each in ids):
            for root in self.roots:
                file = root.joinpath(sort.value.format(*ids))
                if file.is_file() and not _links_out(root, file):
                    yield root


CATALOG = Catalog(GAME_ROOT)


def own_path(sort: Content, *ids: str) -> Path:
    """Its place among the game's own files, there or not. For the tools that write them."""
    return sort.path_in(GAME_ROOT, *ids)


def is_own_level(file: Path) -> bool:
    return own_path(Content.LEVEL_SCHEMA).parent.resolve() in file.resolve().parents


def _links_out(root: Traversable, file: Traversable) -> bool:
    # The game's own files are trusted, since some installers and app bundles link to them.
    if root is GAME_ROOT or not (isinstance(root, Path) and isinstance(file, Path)):
        return False
    return not file.resolve().is_relative_to(root.resolve())


def _printable(name: str) -> str:
    return name if re.fullmatch(_ID, name) else "*"
