"""A panel is a backdrop, and a sheet of the figures that the game may lay over it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from scottfu.data.catalog import Content, own_path
from tools.art.comics.panels.devices import HEIGHT, WIDTH
from tools.art.comics.panels.roles import CAPTIVES, HEROES, Role
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.rig.pose import Drawing
from tools.art.sheet import write_sheet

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
    extras: Mapping[str, Drawing] = field(default_factory=dict)
    """Each is shown, under everyone else, in a game that has set the flag of that name."""
    scale: float = 1

    def bake(self, name: str) -> None:
        self._page(self.backdrop).save(own_path(Content.PICTURE, name))
        parts = (
            ("partner", self.partner, HEROES),
            ("hero", self.hero, HEROES),
            ("captive", self.captive, CAPTIVES),
        )
        figures = dict(self.extras) | {
            f"{part}_{role.name}": partial(_play, draw, role)
            for part, draw, roles in parts
            if draw
            for role in roles
        }
        if figures:
            write_sheet(name, {clip: self._page(draw) for clip, draw in figures.items()})

    def _page(self, draw: Drawing) -> Picture:
        return render(draw, PAGE, self.scale, density=BROAD)


def _play(part: Part, role: Role, pen: Pen) -> None:
    part(pen, role)


def tuck_behind(pen: Pen, *pieces: Drawing) -> None:
    """Rub out what these pieces of the backdrop cover, so that they seem to be in front."""
    with pen.layer(blend="DstOut"):
        for piece in pieces:
            piece(pen)
