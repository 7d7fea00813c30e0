"""What tells the two faces apart. Lengths are in font units, and y runs up."""

from collections.abc import Mapping
from dataclasses import dataclass

from tools.art.interface.fonts import skeletons

EM = 1000
CAP_HEIGHT = 700
# As much room above the capitals as below them, so that a centred line looks centred.
DESCENT = 280
ASCENT = CAP_HEIGHT + DESCENT


@dataclass(frozen=True)
class Face:
    name: str
    skeletons: Mapping[str, str]
    stem: float
    """Thickness of an upright stroke."""
    bar: float
    """Thickness of a level stroke."""
    column: float
    """Width of one step of the skeletons' grid."""
    chamfered: bool
    """Whether bends are cut straight and strokes end square, or both are round."""
    bend: float
    """How far from its corner a bend begins."""
    slant: float
    bearing: float
    """The space beside an upright stroke."""
    word_space: int

    @property
    def row(self) -> float:
        """Height of one step of the skeletons' grid."""
        return (CAP_HEIGHT - self.bar) / skeletons.CAP_LINE

    @property
    def x_height(self) -> float:
        return skeletons.X_LINE * self.row + self.bar


DISPLAY = Face(
    name="display",
    skeletons=skeletons.SHARED | skeletons.CHAMFERED,
    stem=156,
    bar=132,
    column=50,
    chamfered=True,
    bend=66,
    slant=0.2,
    bearing=42,
    word_space=260,
)
READING = Face(
    name="reading",
    skeletons=skeletons.SHARED,
    stem=98,
    bar=86,
    column=60,
    chamfered=False,
    bend=250,
    slant=0,
    bearing=66,
    word_space=290,
)
