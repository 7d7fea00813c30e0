"""The story's comic panels and credits, from `assets/story.json`."""

from msgspec import Struct

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.reader import documents
from scottfu.data.reader.conform import Name


class ComicPanel(Struct, frozen=True):
    picture: Name
    caption: str


class Comics(Struct, frozen=True):
    opening: tuple[ComicPanel, ...]
    after: dict[Name, tuple[ComicPanel, ...]]
    """By the level that they follow."""


@CATALOG.cached
def load_comics() -> Comics:
    return documents.load(CATALOG.path(Content.COMICS), Comics)
