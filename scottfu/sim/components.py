"""Components: the small named parts of the simulation that data can list, each with its settings.

There are two families: fighters' behaviours and attacks' effects. A family is a folder with one
component to a file, and data names a component by its file.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, wraps
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from scottfu.data.loading import Record
from scottfu.data.moves import Listing
from scottfu.data.reader import documents
from scottfu.data.reader.problems import ContentError, Place, Problem, unknown


class Need(NamedTuple):
    """Something that must exist for a component to work."""

    what: str
    """`attack`, `animation` or `behaviour` of the same fighter, or a sort of thing, like `prop`."""
    name: str


class Component(Record, frozen=True):
    """Its fields are its settings in data. All fighters of a kind share one, so it has no state."""

    def needs(self) -> Iterable[Need]:
        return ()


C = TypeVar("C", bound=Component)
Owner = TypeVar("Owner")
Result = TypeVar("Result")


class Family(Generic[C]):
    """The components in one package, found by listing it."""

    def __init__(self, noun: str, base: type[C], package: str) -> None:
        self._noun, self._base, self._package = noun, base, package

    @cached_property
    def classes(self) -> dict[str, type[C]]:
        files = iter_modules(import_module(self._package).__path__)
        return {name: self._class_in(name) for name in sorted(file.name for file in files)}

    def build(self, listing: Listing) -> tuple[C, ...]:
        """Raises `ContentError` if the listing has a mistake."""
        return tuple(self._build(name, settings) for name, settings in listing.items())

    def _build(self, name: str, settings: dict[str, Any]) -> C:
        source = f"{self._noun}s"
        if name not in self.classes:
            raise ContentError(source, Problem(unknown(self._noun, name, self.classes)))
        try:
            return msgspec.convert(settings, self.classes[name])
        except msgspec.ValidationError as error:
            problems = _explained(settings, self.classes[name]) or [Problem(str(error))]
            raise ContentError(source, *within((name,), problems)) from error

    def _class_in(self, name: str) -> type[C]:
        module = import_module(f"{self._package}.{name}")
        own = [each for each in vars(module).values() if isinstance(each, type)]
        found = [c for c in own if issubclass(c, self._base) and c.__module__ == module.__name__]
        if len(found) != 1:
            raise TypeError(f"{module.__name__} must define one {self._base.__name__}")
        return found[0]


def _explained(settings: dict[str, Any], sort: type[Component]) -> Sequence[Problem]:
    """The mistakes in the words of the reader for hand-typed files, which says how to mend each."""
    try:
        documents.build(documents.parse_bytes(msgspec.json.encode(settings), sort), sort, sort)
    except ContentError as error:
        return error.problems
    return ()


def within(place: Place, problems: Iterable[Problem]) -> Iterator[Problem]:
    """The same problems, placed in a larger document."""
    return (replace(each, place=(*place, *each.place), line=None) for each in problems)


def cached_on_argument(make: Callable[[Owner], Result]) -> Callable[[Owner], Result]:
    """Like `functools.cache`, for frozen data that cannot be hashed: the result is kept on it."""
    key = make.__name__

    @wraps(make)
    def cached(owner: Owner) -> Result:
        try:
            result: Result = owner.__dict__[key]
        except KeyError:
            result = owner.__dict__[key] = make(owner)
        return result

    return cached
