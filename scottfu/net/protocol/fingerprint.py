"""All that two computers must have alike to play the same game."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Annotated

from msgspec import Meta, Struct, json

from scottfu import __version__
from scottfu.data.catalog import CATALOG, Content
from scottfu.data.reader import documents
from scottfu.data.rules import load_rules
from scottfu.session.modes import STORY

PROTOCOL = 2
"""Raise it with any change to a packet, a message or a code."""

Label = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_.+/-]{1,64}\Z")]

_File = tuple[Content, tuple[str, ...]]


class Fingerprint(Struct, frozen=True, array_like=True):
    """Every version must be able to read it, so add fields only at its end."""

    protocol: int
    version: Label
    content: Annotated[dict[Label, Label], Meta(max_length=16)]
    """A hash for each named part."""


@CATALOG.cached
def own_fingerprint() -> Fingerprint:
    levels = [(Content.LEVEL, (name,)) for name in load_rules(STORY).tuning.levels]
    content = {"rules": _hash(_rule_files()), "levels": _hash(levels)}
    return Fingerprint(PROTOCOL, __version__, content)


def _rule_files() -> Iterator[_File]:
    yield Content.RULES, (STORY,)
    for sort in (Content.FIGHTER, Content.THINGS, Content.REMIX):
        yield from ((sort, (STORY, name)) for name in CATALOG.ids(sort, STORY))
    for sort in (Content.WAVES, Content.PERKS, Content.RUSH, Content.RULE_CHANGES):
        yield sort, ()


def _hash(files: Iterable[_File]) -> str:
    """Of what they say, whatever their line endings, spacing or encoding."""
    digest = blake2b(digest_size=8)
    for sort, ids in files:
        said = json.format(documents.read_text(CATALOG.path(sort, *ids)), indent=-1)
        digest.update(f"{sort.value.format(*ids)}\n{said}\n".encode())
    return digest.hexdigest()
