"""The game's two TrueType fonts, grown from one set of stroke skeletons."""

from scottfu.data.catalog import Content, own_path
from tools.art.interface.fonts.faces import DISPLAY, READING
from tools.art.interface.fonts.truetype import build_font


def bake() -> None:
    for face in (DISPLAY, READING):
        build_font(face).save(own_path(Content.FONT, face.name))
