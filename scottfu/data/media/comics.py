"""The story's comic panels."""

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.reader.conform import Name


class ComicPanel(Record, frozen=True):
    """One picture of a cutscene, with its caption."""

    picture: Name
    caption: str


class Comics(Record, frozen=True):
    """Story's cutscenes: the opening, and one after each level."""

    opening: tuple[ComicPanel, ...]
    after: dict[Name, tuple[ComicPanel, ...]]
    """By the level that they follow."""


@CATALOG.cached
def load_comics() -> Comics:
    return load_content(Comics, Content.COMICS)
