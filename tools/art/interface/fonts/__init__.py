"""The game's two TrueType fonts, grown from one set of stroke skeletons."""

from scottfu.data.locations import FONTS
from tools.art.interface.fonts.faces import DISPLAY, READING
from tools.art.interface.fonts.truetype import build_font


def bake() -> None:
    FONTS.mkdir(parents=True, exist_ok=True)
    for face in (DISPLAY, READING):
        build_font(face).save(FONTS / f"scottfu-{face.name}.ttf")
