"""The story's comic panels and credits, from `assets/story.json`."""

from functools import cache

from msgspec import Struct

from scottfu.content import documents
from scottfu.content.conform import Name
from scottfu.content.locations import ASSETS


class Panel(Struct, frozen=True):
    picture: Name
    caption: str


class Comics(Struct, frozen=True):
    opening: tuple[Panel, ...]
    after: dict[Name, tuple[Panel, ...]]
    """By the level that they follow."""


@cache
def load_comics() -> Comics:
    return documents.load(ASSETS / "story.json", Comics)
