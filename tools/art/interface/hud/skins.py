"""The colours and measures of the three kinds of fighter panel."""

from dataclasses import dataclass

from tools.art.ink.color import Tone
from tools.art.ink.palette import GOLD, RED, TOXIC

SLOT = Tone("#43305e", "#2e2048", "#5c4680")
ALARM = RED
PUNK = Tone("#ff4f7a", "#c0205c", "#ffb0c0")
FLASH = Tone("#ffffff", "#ffe8e0", "#ffffff")


@dataclass(frozen=True)
class Skin:
    metal: Tone
    backdrop: tuple[str, str]
    """Behind the portrait, from the centre outward."""
    low_pip: Tone
    side: int
    """1 if the plate runs right from the medallion, -1 if it runs left."""
    length: int
    """From the medallion's centre to the end of the pips."""
    name_length: int
    horned: bool = False


SKINS = {
    "hero": Skin(
        metal=Tone(GOLD.base, "#ff8a30", "#fff6b0"),
        backdrop=("#5fe6ff", "#2650a8"),
        low_pip=ALARM,
        side=1,
        length=380,
        name_length=245,
    ),
    "enemy": Skin(
        metal=PUNK,
        backdrop=("#9a5cc8", "#3a2456"),
        low_pip=PUNK,
        side=-1,
        length=270,
        name_length=240,
    ),
    "boss": Skin(
        metal=TOXIC,
        backdrop=("#2fbf5a", "#0c2430"),
        low_pip=ALARM,
        side=-1,
        length=380,
        name_length=330,
        horned=True,
    ),
}
