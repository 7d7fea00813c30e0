"""The icon in each system's own format, and the installer's side picture."""

from PIL import Image

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.sheets import load_sheet_index
from tools.art.interface.icon import render_icon
from tools.art.sheet_pixels import read_drawings
from tools.release import product

_WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 128, 256)
_MAC_SIZES = (32, 64, 128, 256, 512, 1024)
_SIDE_PICTURE = (328, 628)
"""Twice the size that the installer shows at 100% scaling."""
_TITLE_CROP = (1113, 0, 1677, 1080)
"""In the title picture's own pixels."""


def bake() -> None:
    wanted = {*_WINDOWS_SIZES, *_MAC_SIZES, *product.LINUX_ICONS}
    icons = {size: Image.fromarray(render_icon(size).pixels) for size in wanted}
    for size, file in product.LINUX_ICONS.items():
        icons[size].save(file, optimize=True)
    *smaller, largest = (icons[size] for size in _WINDOWS_SIZES)
    sizes = [(size, size) for size in _WINDOWS_SIZES]
    largest.save(product.WINDOWS_ICON, sizes=sizes, append_images=smaller)
    *smaller, largest = (icons[size] for size in _MAC_SIZES)
    largest.save(product.MAC_ICON, append_images=smaller)
    _side_picture().save(product.INSTALLER_PICTURE)


def _side_picture() -> Image.Image:
    picture = Image.open(own_path(Content.PICTURE, "title")).crop(_TITLE_CROP).convert("RGBA")
    picture = picture.resize(_SIDE_PICTURE, Image.Resampling.LANCZOS)
    for sheet, clip, width, bottom in (("title", "hero", 380, 590), ("logo", "logo", 250, 626)):
        box = load_sheet_index(sheet)[clip].cells[0].box
        part = read_drawings(sheet, [box])[box]
        part.thumbnail((width, part.height), Image.Resampling.LANCZOS)
        picture.paste(part, ((picture.width - part.width) // 2, bottom - part.height), part)
    return picture.convert("RGB")
