"""The illustrated pages of Help. Distances are pixels."""

from typing import Annotated

from msgspec import Meta

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.reader.conform import Name
from scottfu.data.rewording import Instead
from scottfu.data.words import words


class Figure(Record, frozen=True):
    """An animated sprite on a Help card."""

    sheet: Name
    clip: Name
    x: int = 0
    y: int = 0
    """Above the card's ground."""
    left: bool = False
    """Whether it faces left."""
    ticks: int = 30
    """For a clip that follows the rules: how long to take over it."""
    delay: int = 0
    weapon: Name | None = None
    carries: Name | None = None
    """The sheet of an enemy, who is drawn wherever the clip holds one."""
    scale: float = 1


class HelpCard(Record, frozen=True):
    """One illustrated topic on a page of Help."""

    heading: Annotated[str, words("In Help: a card's heading.")]
    text: Annotated[str, words("In Help: a card's text.")]
    figures: tuple[Figure, ...] = ()
    keys: Annotated[str, words("In Help: the buttons for a move.")] = ""
    """`{punch}` and the like become controls."""
    keys_instead: Instead = {}
    text_instead: Instead = {}
    picture: Name | None = None
    """Shown behind the figures."""


class CardPage(Record, frozen=True):
    """A page of Help: up to four cards under a tab."""

    tab: Annotated[str, words("In Help: a tab. Keep it short.")]
    cards: Annotated[tuple[HelpCard, ...], Meta(min_length=1, max_length=4)]
    secret_until: Name | None = None
    """A stage's level. The page is left out until a save has reached it."""


def load_help() -> list[CardPage]:
    """Pages of one tab come together, and tabs in the order that the files first name them."""
    pages = [
        page
        for name in CATALOG.ids(Content.HELP)
        for page in load_content(tuple[CardPage, ...], Content.HELP, name)
    ]
    tabs = [page.tab for page in pages]
    return sorted(pages, key=lambda page: tabs.index(page.tab))
