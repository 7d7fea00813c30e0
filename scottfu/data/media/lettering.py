"""The words that the game writes on baked art, and where they go. The baker writes the file."""

from collections.abc import Mapping
from typing import Annotated, Literal

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.words import words

LINE_PITCH, CAP_HEIGHT = 1.15, 0.7
"""As shares of the letters' size."""


class Inscription(Record, frozen=True, omit_defaults=True):
    """Some words, and the room that the art has left for them, in the canvas's units."""

    text: Annotated[str, words("Written on a picture. It shrinks to fit, so keep it as short.")]
    """In English. If it is empty, whoever draws it has the words."""
    at: tuple[int, int]
    """The middle of the room, from the image's top left."""
    room: tuple[int, int]
    """Its width, and its height from the top of the first capitals to the foot of the last."""
    size: int
    """The letters shrink from this to fit."""
    color: str
    face: Literal["display", "reading"] = "display"
    align: Literal["left", "center", "right"] = "center"
    angle: float = 0
    """Degrees anticlockwise."""
    ink: int = 0
    fade_to: str = ""
    shadow: str = ""
    """The colour of a copy that lies behind, to the lower right."""
    halo: str = ""
    """The colour of a second outline, round the ink."""


Words = tuple[Inscription, ...]
SheetWords = Mapping[str, tuple[Words, ...]]
"""By clip, and then for each of its drawings."""


class Lettering(Record, frozen=True):
    """Only what has words is listed."""

    pictures: dict[str, Words] = {}
    sheets: dict[str, dict[str, tuple[Words, ...]]] = {}


@CATALOG.cached
def load_lettering() -> Lettering:
    return load_content(Lettering, Content.LETTERING)


def words_on_picture(name: str) -> Words:
    found = load_lettering().pictures.get(name, ())
    return found if found and _baked_together(Content.PICTURE, name) else ()


def words_on_sheet(name: str) -> SheetWords:
    found = load_lettering().sheets.get(name, {})
    return found if found and _baked_together(Content.SHEET, name) else {}


def _baked_together(sort: Content, name: str) -> bool:
    """Another root's art of the same name has no room for these words."""
    return CATALOG.root_of(sort, name) is CATALOG.root_of(Content.LETTERING)
