"""The row of shops, and what is parked in front of them."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.signs import notice
from tools.art.scenery.workshop import Draw, Props, Spot, Workshop, layer
from tools.art.settings.high_street import fronts
from tools.art.settings.high_street.light import CARD, NEAR
from tools.art.settings.high_street.paving import reflect
from tools.art.settings.neighborhood import furniture
from tools.art.settings.neighborhood.shopfront import WIDTH

PERIOD = len(fronts.FRONTS) * WIDTH
POST_SPACING = 330


def frontage(workshop: Workshop) -> list[Layer]:
    """It stops short of the last screen, and the yard's wall fills what is left."""
    fronts.add_loops(workshop)
    row: list[Spot] = []
    for index, (name, front) in enumerate(fronts.FRONTS.items()):
        draw = partial(_mirrored, draw=front.draw, name=name)
        painting = workshop.piece(name, draw, Bounds(-180, 66, 180, 393), NEAR)
        reflect(workshop, f"{name}_mirrored", painting, (-180, 180), [(0, front.light)])
        row.append((name, (index + 0.5) * WIDTH))
    parked = workshop.props(PARKED, Bounds(-120, 180, 120, 426), NEAR)
    return [layer("shops", [*row, *parked], period=PERIOD, margins=(-WIDTH, SCREEN_WIDTH - 40))]


def chains(workshop: Workshop) -> Layer:
    """The tops of bollards, along the bottom of the screen."""
    return workshop.strip("chains", _chains, Bounds(0, 510, POST_SPACING, SCREEN_HEIGHT), 1.35)


def _mirrored(easel: Easel, draw: Draw, name: str) -> None:
    draw(easel)
    easel.attach(f"{name}_mirrored", (0, 0))


def _chains(easel: Easel) -> None:
    iron = "#0c1028"
    with easel.wrapped(POST_SPACING):
        for x in range(8, POST_SPACING, 9):
            y = 529 + 70 * x / POST_SPACING * (1 - x / POST_SPACING)
            easel.stroke(ellipse(x, y, 5.5, 2.8), 2, iron)
        for part in (ellipse(0, 522, 9), "M-13,528 L13,528 10,535 11,544 -11,544 -10,535Z"):
            easel.fill(part, iron)
            with easel.lit():
                easel.rim_light(part, "#483868", (-1.6, 1.2))


def _bikes(easel: Easel, paints: tuple[Color, ...], rule: str = "") -> None:
    if rule:
        furniture.post(easel, 286, 392)
        notice(easel, rule, (0, 290), (84, 30), CARD)
    easel.spill((0, 320), 130, CARD, 0.3)
    for index, color in enumerate(paints):
        with easel.at(((index - (len(paints) - 1) / 2) * 52, index * 2 - 3)):
            furniture.bicycle(easel, color)


PARKED: Props = {
    "bikes": (partial(_bikes, paints=("#ff9c50", "#58d8c0")), (130, 2240)),
    "bike_shed": (
        partial(
            _bikes, paints=("#ff7090", "#e8d060"), rule="Bike shed: colour\nstill under review"
        ),
        (985,),
    ),
    "bike": (partial(_bikes, paints=("#ff7090",)), (1900, 2900)),
}
