"""What `pack.json` holds. The docstrings and descriptions here go into its JSON Schema."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from scottfu.data.level_format import (
    LONGEST_LEVEL,
    MusicName,
    NewName,
    ReadFlag,
    SceneryName,
    ShownName,
    Speech,
    Variants,
    one_of,
)
from scottfu.data.reader.conform import Name
from scottfu.data.words import verbatim, words

MANIFEST = "pack.json"
PACK_FORMAT = 1
MOST_LEVELS, MOST_PANELS, MOST_FIGURES, MOST_MEDIA = 100, 500, 6, 100
LONGEST_CAPTION, LONGEST_TITLE, LONGEST_AUTHOR, LONGEST_BLURB = 160, 40, 80, 200
NO_FLOOR = "none"
HERO, PARTNER = "hero", "partner"
"""In a panel: the first player's hero, and the second's if there is one."""

_IN_THE_PACK = "A path from the folder of pack.json."
LevelFile = Annotated[str, Meta(min_length=1, description=_IN_THE_PACK)]
PictureFile = Annotated[str, Meta(min_length=1, description=_IN_THE_PACK, extra={"file": "photo"})]
TrackFile = Annotated[str, Meta(min_length=1, description=_IN_THE_PACK, extra={"file": "track"})]
Percent = Annotated[int, Meta(ge=0, le=100)]


class _Part(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The base of a pack's types. Keys at their defaults are not written."""


class Branch(_Part, frozen=True):
    """Where a level leads, in place of the next in the list. The first that is open is taken."""

    after: LevelFile
    to: Annotated[LevelFile | None, Meta(description="Without it, the pack ends there.")] = None
    only_if: ReadFlag | None = field(default=None, name="if")


class Actor(_Part, frozen=True):
    """Someone in a panel, and what he says."""

    who: Annotated[Name, one_of("actor")]
    pose: Name = "stand"
    says: Annotated[Speech | None, words("A speech bubble in a comic.")] = None
    x: Annotated[Percent | None, Meta(description="Across. Without it, they spread out.")] = None
    y: Annotated[Percent, Meta(description="Up from the ground.")] = 0
    facing: Literal["left", "right"] | None = None
    size: Annotated[int, Meta(ge=50, le=200, description="In percent.")] = 100
    moment: Annotated[Percent, Meta(description="How far through the pose's movement.")] = 50


class StoryPanel(_Part, frozen=True):
    """One picture of the story. With neither `before` nor `after`, it opens the pack."""

    before: LevelFile | None = None
    after: LevelFile | None = None
    only_if: ReadFlag | None = field(default=None, name="if")
    unless: ReadFlag | None = None
    scenery: SceneryName | None = None
    x: Annotated[int, Meta(ge=0, le=LONGEST_LEVEL, description="How far along the scenery.")] = 0
    picture: PictureFile | None = None
    cast: Annotated[tuple[Actor, ...], Meta(max_length=MOST_FIGURES)] = ()
    caption: Annotated[str, words("A comic's caption."), Meta(max_length=LONGEST_CAPTION)] = ""
    music: Annotated[MusicName | None, Meta(description="It plays from here on.")] = None


Panels = Annotated[tuple[StoryPanel, ...], Meta(max_length=MOST_PANELS)]


class PackEnding(_Part, frozen=True):
    """What follows the last level. The first that fits is shown."""

    title: Annotated[
        str, words("The title of an ending."), Meta(min_length=1, max_length=LONGEST_TITLE)
    ]
    panels: Panels = ()
    after: LevelFile | None = None
    only_if: ReadFlag | None = field(default=None, name="if")
    unless: ReadFlag | None = None


class PackBackdrop(_Part, frozen=True):
    """Scenery made from a PNG or JPEG file."""

    kind: NewName
    picture: PictureFile
    floor: Annotated[Name, one_of("floor")] = "suburb"
    repeats: Annotated[bool, Meta(description="It is tiled. Otherwise it pans once.")] = False


class PackTrack(_Part, frozen=True):
    """Music from an Ogg, MP3, WAV, FLAC or Opus file."""

    kind: NewName
    file: TrackFile


class PackManifest(_Part, frozen=True):
    """A Scott Fu pack. Its levels are played in the order listed, unless it has forks."""

    format: Annotated[int, Meta(ge=1, le=PACK_FORMAT)]
    name: Annotated[ShownName, words("A pack's name.")]
    levels: Annotated[tuple[LevelFile, ...], Meta(min_length=1, max_length=MOST_LEVELS)]
    author: Annotated[str, verbatim(), Meta(max_length=LONGEST_AUTHOR)] = ""
    about: Annotated[
        str,
        words("About a pack, on the shelf."),
        Meta(max_length=LONGEST_BLURB, description="A line or two for the shelf."),
    ] = ""
    cover: PictureFile | None = None
    forks: Annotated[tuple[Branch, ...], Meta(max_length=3 * MOST_LEVELS)] = ()
    variants: Variants = ()
    backdrops: Annotated[tuple[PackBackdrop, ...], Meta(max_length=MOST_MEDIA)] = ()
    music: Annotated[tuple[PackTrack, ...], Meta(max_length=MOST_MEDIA)] = ()
    story: Panels = ()
    endings: Annotated[tuple[PackEnding, ...], Meta(max_length=20)] = ()
