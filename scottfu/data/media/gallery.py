"""The words and pictures of the screens under Extras: `assets/gallery.json`."""

from typing import Annotated

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.moves import Count, Positive
from scottfu.data.reader.conform import Name
from scottfu.data.words import words


class Track(Record, frozen=True):
    """What the jukebox says and shows for a piece of music."""

    title: Annotated[str, words("In the jukebox: a tune's title, often a pun.")]
    note: Annotated[str, words("In the jukebox: about a tune.")] = ""
    tempo: Positive = 120
    """Beats a minute."""
    star: Name = "scott"
    """The fighter who dances to it."""
    seconds: Positive | None = None
    """The length of one that does not loop."""


class Actor(Record, frozen=True):
    """A figure in the skit that shows a rule change. Places are pixels from the floor's middle."""

    sheet: Name
    clip: Name
    x: int = 0
    y: int = 0
    facing_left: bool = False
    ticks: Positive = 60
    """He repeats himself after so many."""
    late: Count = 0
    hops: Count = 0
    travels: int = 0
    returns: bool = False
    """He comes back from his travels, and turns round to do so."""


class Gallery(Record, frozen=True):
    """The contents of the file."""

    lore: dict[Name, Annotated[str, words("In the gallery: a joke about this fighter.")]]
    """A line for each fighter, in the order in which they are shown."""
    tracks: dict[Name, Track]
    skits: dict[Name, tuple[Actor, ...]]
    """By rule change."""


@CATALOG.cached
def load_gallery() -> Gallery:
    return load_content(Gallery, Content.GALLERY)


def playlist() -> dict[str, Track]:
    """Every track. One that the file leaves out comes last, under its own name."""
    listed = load_gallery().tracks
    others = (each for each in CATALOG.ids(Content.TRACK) if each not in listed)
    return listed | {name: Track(name.replace("_", " ").title()) for name in others}
