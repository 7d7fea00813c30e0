"""A panel is a backdrop, and a sheet of the figures that the game may lay over it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from scottfu.data.catalog import Content, own_path
from tools.art.comics.panels.devices import HEIGHT, WIDTH
from tools.art.comics.panels.roles import CAPTIVES, HEROES, Role
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.rig.pose import Drawing
from tools.art.sheet import write_sheet

QUALITY = 80
PAGE = Bounds(0, 0, WIDTH, HEIGHT)

Part = Callable[[Pen, Role], None]
"""Draws a person, and whatever names or shows them, on a clear page."""


@dataclass(frozen=True)
class Panel:
    backdrop: Drawing
    hero: Part | None = None
    captive: Part | None = None
    """Goes over the hero."""
    partner: Part | None = None
    """The second player, who goes under the hero."""
    scale: float = 1
    quality: int = QUALITY

    def bake(self, name: str) -> None:
        image = Image.fromarray(
            render(self.backdrop, PAGE, self.scale, density=BROAD).pixels
        ).convert("RGB")
        image.save(
            own_path(Content.PICTURE, name), quality=self.quality, subsampling=0, optimize=True
        )
        parts = (
            ("partner", self.partner, HEROES),
            ("hero", self.hero, HEROES),
            ("captive", self.captive, CAPTIVES),
        )
        figures = {
            f"{part}_{role.name}": render(
                partial(_play, draw, role), PAGE, self.scale, density=BROAD
            )
            for part, draw, roles in parts
            if draw
            for role in roles
        }
        if figures:
            write_sheet(name, figures)


def _play(part: Part, role: Role, pen: Pen) -> None:
    part(pen, role)


def tuck_behind(pen: Pen, *pieces: Drawing) -> None:
    """Rub out what these pieces of the backdrop cover, so that they seem to be in front."""
    with pen.layer(blend="DstOut"):
        for piece in pieces:
            piece(pen)
