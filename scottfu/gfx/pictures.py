"""Full-screen pictures, and the words and figures that are laid over them."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.downloads import Wanted, albums, downloads
from scottfu.data.media.lettering import words_on_picture
from scottfu.data.media.sheets import load_sheet_index
from scottfu.gfx.backend import graphics, new_layer
from scottfu.gfx.canvas import Canvas, Image, Zoom
from scottfu.gfx.colors import from_hex
from scottfu.gfx.geometry import HEIGHT, WIDTH, IntVec
from scottfu.gfx.lettering import draw_words, draw_words_of
from scottfu.gfx.restyle import AS_DRAWN, Restyle, restyled
from scottfu.gfx.sheets import load_clip, load_sheet
from scottfu.gfx.variants import tinted, variant
from scottfu.sim.command import LEFT, RIGHT

if TYPE_CHECKING:
    from scottfu.data.media.comics import Place


class Cameo(NamedTuple):
    """Someone who has no figure in a picture's own sheet."""

    sheet: str
    style: Restyle
    place: "Place"


def load_picture(
    name: str,
    figures: Collection[str] = (),
    styles: Iterable[tuple[str, Restyle]] = (),
    cameos: Collection[Cameo] = (),
) -> Image:
    """A picture may have a sheet of figures to lay over it, drawn in the order of its clips.

    `styles` recolours some of them.
    """
    downloads().fetch_ahead((Wanted(Content.PICTURE, name), *albums([name] if figures else [])))
    picture = graphics().picture(CATALOG.path(Content.PICTURE, name))
    words, has_figures = words_on_picture(name), figures and CATALOG.has(Content.SHEET, name)
    if not (words or has_figures):
        return picture
    peopled, style_of = new_layer(picture.size, opaque=True), dict(styles)
    peopled.draw(picture)
    draw_words(peopled, words)
    if not has_figures:
        return peopled
    for cameo in (each for each in cameos if not each.place.front):
        _draw_cameo(peopled, *cameo)
    for figure, clip in load_sheet(name).items():
        if figure in figures:
            dressed = restyled({figure: clip}, style_of.get(figure, AS_DRAWN))
            dressed[figure].still.draw(peopled, 0, 0)
            draw_words_of(peopled, clip.still, 0, 0)
    for cameo in (each for each in cameos if each.place.front):
        _draw_cameo(peopled, *cameo)
    return peopled


def load_thumbnail(name: str, size: IntVec) -> Image:
    """A picture with no figures, which is never held at its full size."""
    picture = graphics().thumbnail(CATALOG.path(Content.PICTURE, name), size)
    if not (words := words_on_picture(name)):
        return picture
    layer = new_layer(size, opaque=True)
    layer.draw(picture)
    with layer.zoomed(Zoom(size[1] / HEIGHT)):
        draw_words(layer, words)
    return layer


def _draw_cameo(canvas: Canvas, sheet: str, style: Restyle, place: "Place") -> None:
    name = place.clip if place.clip in load_sheet_index(sheet) else "stand"
    clip = restyled({name: load_clip(sheet, name)}, style._replace(scale=place.scale))[name]
    drawing = tinted(
        variant(clip.at(place.at), LEFT if place.left else RIGHT), from_hex(place.tint)
    )
    with canvas.clipped((0, 0, WIDTH, place.cut_at or HEIGHT)):
        drawing.draw(canvas, *place.feet)
