"""Things to swing or throw: the `weapons` sheet. Each points right, with its origin at the grip."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from tools.art.ink.color import channels
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import Sketch, inked
from tools.art.props.weapons import office, street
from tools.art.sheet import write_sheet

ROOM = Bounds(-70, -80, 190, 80)
HALO = "#ffd04e"


class Weapon(NamedTuple):
    sketch: Sketch
    tip: tuple[int, int]
    centre: tuple[int, int]


WEAPONS = {
    "bat": Weapon(street.bat, (110, 0), (48, 0)),
    "bin_lid": Weapon(street.bin_lid, (70, 0), (33, 0)),
    "cone": Weapon(street.cone, (80, 0), (42, 0)),
    "broom": Weapon(street.broom, (160, 0), (68, 0)),
    "mug": Weapon(office.mug, (35, 0), (19, 0)),
    "keyboard": Weapon(office.keyboard, (85, 0), (40, 0)),
    "laptop": Weapon(office.laptop, (70, 0), (33, -10)),
    "chair": Weapon(office.chair, (105, 0), (50, 8)),
    "extinguisher": Weapon(office.extinguisher, (75, 0), (38, 0)),
}


def _halo(picture: Picture) -> Picture:
    """A bright edge close to the outline, within a wide soft glow."""
    spread, blurs = round(2 * picture.density), [by * picture.density for by in (1.2, 6)]
    cover = Image.fromarray(picture.pixels[..., 3]).filter(ImageFilter.MaxFilter(2 * spread + 1))
    edge, haze = (np.asarray(cover.filter(ImageFilter.GaussianBlur(by))) for by in blurs)
    pixels = np.empty_like(picture.pixels)
    pixels[..., :3] = channels(HALO)
    pixels[..., 3] = np.clip(np.maximum(edge, haze * 1.3), 0, 255)
    return replace(picture, pixels=pixels)


def clips(weapons: dict[str, Weapon] = WEAPONS) -> dict[str, Picture]:
    """A stage that keeps its own on another sheet passes them in."""
    pictures = {
        name: replace(render(inked(sketch), ROOM), marks={"tip": tip, "centre": centre})
        for name, (sketch, tip, centre) in weapons.items()
    }
    return pictures | {f"{name}_glow": _halo(picture) for name, picture in pictures.items()}


def bake() -> None:
    write_sheet("weapons", clips())
