"""The colours and measures of each kind of fighter panel."""

from dataclasses import dataclass

from tools.art.ink.color import Tone
from tools.art.ink.palette import GOLD, STEEL, TOXIC

SLOT = Tone("#43305e", "#2e2048", "#5c4680")
SUNNY = Tone(GOLD.base, "#ff8a30", "#fff6b0")
SKY = Tone("#5fe6ff", "#2f8fe0", "#d8faff")
PUNK = Tone("#ff4f7a", "#c0205c", "#ffb0c0")
FLASH = Tone("#ffffff", "#ffe8e0", "#ffffff")

_BLUE = ("#5fe6ff", "#2650a8")
_PURPLE = ("#9a5cc8", "#3a2456")


@dataclass(frozen=True)
class Skin:
    metal: Tone
    backdrop: tuple[str, str]
    """Behind the portrait, from the centre outward."""
    side: int = 1
    """1 if the plate runs right from the medallion, -1 if it runs left."""
    length: int = 226
    """From the medallion's centre to the end of the health bar."""
    horned: bool = False


SKINS = {
    "seat_1": Skin(SUNNY, _BLUE),
    "seat_2": Skin(SKY, _BLUE),
    "seat_3": Skin(Tone("#ff7fb0", "#d0408a", "#ffd0e4"), _BLUE),
    "seat_4": Skin(TOXIC, _BLUE),
    "enemy": Skin(PUNK, _PURPLE, side=-1, length=176),
    "twin": Skin(STEEL, _PURPLE, side=-1),
    "boss": Skin(TOXIC, ("#2fbf5a", "#0c2430"), side=-1, length=400, horned=True),
}
