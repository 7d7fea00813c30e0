"""Walks a loaded document, so that a check is written once for a type and not for each field."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect as shapes

from scottfu.data.reader.problems import Place

shape_of: Callable[[Any], shapes.Type] = cache(shapes.type_info)
"""Working one out takes longer than loading most files."""
PARTS_A_STEP = 200
"""A long check pauses after so many."""


class Part(NamedTuple):
    """A value in a document, with its path and its type's annotations."""

    place: Place
    value: Any
    marks: dict[str, Any]
    """The `extra` of the `Meta` on the value's type."""


def parts_of(document: object, kind: Any = None) -> Iterator[Part]:
    """Every value in it that is not None, at any depth. A dict or a tuple needs its `kind`."""
    return _walk(document, shape_of(kind or type(document)), (), {})


def _walk(value: Any, shape: shapes.Type, place: Place, marks: dict[str, Any]) -> Iterator[Part]:
    if value is None:
        return
    match shape:
        case shapes.Metadata(type=inner, extra=extra):
            yield from _walk(value, inner, place, marks | (extra or {}))
        case shapes.UnionType(types=(inner, shapes.NoneType())):
            yield from _walk(value, inner, place, marks)
        case _:
            yield Part(place, value, marks)
            for step, child, inner in _children(value, shape):
                yield from _walk(child, inner, (*place, step), {})


def _children(value: Any, shape: shapes.Type) -> Iterator[tuple[str | int, Any, shapes.Type]]:
    match shape:
        case shapes.StructType(fields=fields):
            yield from ((f.encode_name, getattr(value, f.name), f.type) for f in fields)
        case shapes.CollectionType(item_type=inner):
            yield from ((index, each, inner) for index, each in enumerate(value))
        case shapes.TupleType(item_types=inners):
            yield from ((index, each, inners[index]) for index, each in enumerate(value))
        case shapes.DictType(key_type=key_type, value_type=inner):
            for key, each in value.items():
                yield from ((key, key, key_type), (key, each, inner))
