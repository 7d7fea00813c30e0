"""Decodes the game's own JSON straight into its types, which is quick and forgives nothing."""

import json
from typing import TypeVar

import msgspec

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.reader import documents
from scottfu.data.reader.problems import ContentError, Problem

T = TypeVar("T")


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base of every type in a content file, so that a misspelt key is refused."""


def load_content(kind: type[T], sort: Content, *ids: str) -> T:
    """Raises `ContentError`, which names the file and the cause."""
    file = CATALOG.path(sort, *ids)
    text = documents.read_text(file)
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.DecodeError as error:
        # msgspec gives no line and no "did you mean", so the slower readers are asked for them.
        documents.load(file, kind)
        try:
            json.loads(text)
        except json.JSONDecodeError as slip:
            cause = "this file must be plain JSON, with no comments and no comma before } or ]"
            raise ContentError(file, Problem(cause, line=slip.lineno)) from error
        raise ContentError(file, Problem(str(error))) from error
