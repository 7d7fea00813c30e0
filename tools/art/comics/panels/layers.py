"""A panel is a backdrop, and a sheet of the figures that the game may lay over it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from scottfu.data.catalog import Content, own_path
from tools.art.comics.panels.devices import HEIGHT, WIDTH
from tools.art.comics.panels.roles import CAPTIVES, HEROES, Role
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.inscriptions import record_picture
from tools.art.rig.pose import Drawing
from tools.art.sheet import write_sheet

PAGE = Bounds(0, 0, WIDTH, HEIGHT)
_GLIMPSE_DENSITY, _MARGIN = 0.25, 12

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

    def bake(self, name: str, cat: Mapping[str, Drawing]) -> None:
        self.bake_backdrop(name)
        self.bake_figures(name, cat)

    def bake_backdrop(self, name: str) -> None:
        picture = render(self.backdrop, PAGE, self.scale, density=BROAD)
        picture.save(own_path(Content.PICTURE, name))
        record_picture(name, picture.words)

    def bake_figures(self, name: str, cat: Mapping[str, Drawing]) -> None:
        if figures := self.figures() | dict(cat):
            pictures = {clip: _cut_out(draw) for clip, draw in figures.items()}
            # A palette lets the game dress each player's hero in his colours.
            players = [clip for clip in pictures if clip.startswith(("hero_", "partner_"))]
            write_sheet(name, pictures, paletted=players)

    def figures(self) -> dict[str, Drawing]:
        parts = (
            ("partner", self.partner, HEROES),
            ("hero", self.hero, HEROES),
            ("captive", self.captive, CAPTIVES),
        )
        return dict(self.extras) | {
            f"{part}_{role.name}": partial(_play, draw, role)
            for part, draw, roles in parts
            if draw
            for role in roles
        }


def _cut_out(figure: Drawing) -> Picture:
    """Only the part of the page that it covers, which is far quicker than all of it."""
    glimpse = render(figure, PAGE, oversample=1, density=_GLIMPSE_DENSITY).trimmed()
    (x, y), (width, height) = glimpse.origin, glimpse.size
    left, top = max(0, -x - _MARGIN), max(0, -y - _MARGIN)
    used = Bounds(left, top, min(WIDTH, width - x + _MARGIN), min(HEIGHT, height - y + _MARGIN))
    return render(figure, used, density=BROAD)


def _play(part: Part, role: Role, pen: Pen) -> None:
    part(pen, role)


def tuck_behind(pen: Pen, *pieces: Drawing) -> None:
    """Rub out what these pieces of the backdrop cover, so that they seem to be in front."""
    own_words = len(pen.inscribed)
    with pen.layer(blend="DstOut"):
        for piece in pieces:
            piece(pen)
    del pen.inscribed[own_words:]
