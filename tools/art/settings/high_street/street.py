"""The wet paving, the row of shops mirrored in it, and what is parked in front of them."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, water
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.signs import notice
from tools.art.scenery.workshop import Draw, Props, Spot, Workshop, layer
from tools.art.settings.high_street import fronts
from tools.art.settings.high_street.light import CARD, NEAR
from tools.art.settings.neighborhood import furniture
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.neighborhood.shopfront import WIDTH
from tools.art.sheet import Reel

PAVING = Bounds(0, FRONTAGE, 1200, SCREEN_HEIGHT)
COURSES = (FRONTAGE, 395, 408, 423, 441, 462, 486, 513, 544)
PERIOD = len(fronts.FRONTS) * WIDTH
SHINE = "#78b8f0"
POST_SPACING = 330


def paving(workshop: Workshop) -> Layer:
    return workshop.strip("paving", _paving, PAVING, 1)


def frontage(workshop: Workshop) -> list[Layer]:
    """It stops short of the last screen, and the yard's wall fills what is left."""
    fronts.add_loops(workshop)
    row: list[Spot] = []
    for index, (name, draw) in enumerate(fronts.FRONTS.items()):
        picture = workshop.piece(
            name, partial(_mirrored, draw=draw, name=name), Bounds(-180, 66, 180, 393), NEAR
        )
        workshop.veil(
            f"{name}_mirrored", Reel([water.reflection(picture, FRONTAGE + 2, 132, 0.55, 0.6)])
        )
        row.append((name, (index + 0.5) * WIDTH))
    parked = workshop.props(PARKED, Bounds(-120, 180, 120, 426), NEAR)
    return [layer("shops", [*row, *parked], period=PERIOD, margins=(-WIDTH, SCREEN_WIDTH - 40))]


def chains(workshop: Workshop) -> Layer:
    """The tops of bollards, along the bottom of the screen."""
    return workshop.strip("chains", _chains, Bounds(0, 501, POST_SPACING, SCREEN_HEIGHT), 1.35)


def _mirrored(easel: Easel, draw: Draw, name: str) -> None:
    draw(easel)
    easel.attach(f"{name}_mirrored", (0, 0))


def _paving(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#28386c", "#2c4480")
    with easel.wrapped(PAVING.right):
        ground.flagstones(easel, PAVING.right, COURSES, 16, SHINE)
        ground.grit(easel, PAVING, 2200, (SHINE, NIGHT))
        for x, y in ground.scatter(easel, PAVING._replace(top=410), 90):
            half = easel.between(8, 40)
            easel.brush([(x - half, y), (x + half, y)], easel.between(1, 3), SHINE, 0.2)
    easel.wash(linear((0, FRONTAGE), (0, FRONTAGE + 12), (0, NIGHT, 0.6), (1, NIGHT, 0)))
    ground.vignette(easel)


def _chains(easel: Easel) -> None:
    iron = "#0c1028"
    with easel.wrapped(POST_SPACING):
        for x in range(8, POST_SPACING, 9):
            y = 522 + 100 * x / POST_SPACING * (1 - x / POST_SPACING)
            easel.stroke(ellipse(x, y, 5.5, 2.8), 2, iron)
        for part in (ellipse(0, 513, 9), "M-13,519 L13,519 10,526 11,544 -11,544 -10,526Z"):
            easel.fill(part, iron)
            easel.rim_light(part, "#3868a8", (-1.6, 1.2))


def _bikes(easel: Easel, paints: tuple[Color, ...], rule: str = "") -> None:
    if rule:
        furniture.post(easel, 286, 392)
        with easel.lit():
            notice(easel, rule, (0, 290), (84, 30), CARD)
    for index, paint in enumerate(paints):
        with easel.at(((index - (len(paints) - 1) / 2) * 52, index * 2 - 3)):
            furniture.bicycle(easel, paint)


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
