"""What tells the twins apart, and the baton that they share."""

from dataclasses import dataclass

from tools.art.ink.color import Tone
from tools.art.ink.geometry import rectangle
from tools.art.ink.palette import GOLD, RED
from tools.art.ink.pen import Pen

SKIN = Tone("#ffcfae", "#d47c74", "#fff0dc")
CYAN = Tone("#28dcf4", "#1880c4", "#d0fcff")
MAGENTA = Tone("#ff48a8", "#b01c80", "#ffc0e4")


@dataclass(frozen=True)
class Kit:
    main: Tone
    trim: Tone
    hair: str
    """In head space."""
    number: str
    """A stroke on the bib, in torso space, that reads the same in a mirror."""


RACE = Kit(
    CYAN,
    MAGENTA,
    hair="M38,-30 Q46,-70 4,-78 L-50,-92 -30,-70 -92,-70 -54,-48 -100,-34 -52,-22 -72,2 -26,4Z",
    number="M6,-35 C12,-35 12,-21 6,-21 C0,-21 0,-35 6,-35",
)
CONDITION = Kit(
    MAGENTA,
    CYAN,
    hair=(
        "M38,-30 Q36,-66 -8,-62 Q-14,-100 -52,-96 Q-96,-88 -112,-30 L-92,-46 -92,-8"
        " Q-70,-30 -62,-56 Q-48,-70 -34,-52 Q-48,-26 -28,6Z"
    ),
    number="M6,-35 L6,-21",
)


def baton(pen: Pen) -> None:
    """Lying along x, about its middle."""
    tube = "M-24,-5 L24,-5 Q28,0 24,5 L-24,5 Q-28,0 -24,-5Z"
    with pen.inside(pen.shape(tube, GOLD, 3, highlights=[rectangle(-22, -4, 44, 2)])):
        for x in (-20, 14):
            pen.shape(rectangle(x, -6, 6, 12), RED, 0, 0.5)
