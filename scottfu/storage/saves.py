"""A save slot: where a campaign stands, and how far it has ever got."""

from typing import Annotated

from msgspec import Meta, Struct

from scottfu.content.bookmarks import Bookmark
from scottfu.content.conform import Name
from scottfu.content.tuning import NORMAL
from scottfu.storage.formats import Format
from scottfu.storage.scores import Text

SLOTS = 3


class Save(Struct, frozen=True):
    format: int
    difficulty: Name = NORMAL
    stage: Name | None = None
    """Its level's name, which unlike a number outlives the adding of stages."""
    bookmark: Bookmark | None = None
    reached: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    finished: bool = False
    saved_at: Text = ""


def empty_save() -> Save:
    return Save(SAVES[0].newest)


SAVES: list[Format[Save]] = [
    Format(f"slot-{slot}.json", Save, empty_save) for slot in range(1, SLOTS + 1)
]
