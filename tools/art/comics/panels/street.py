"""The Neighborhood, built from the game's own houses and trees."""

from collections.abc import Callable
from functools import partial
from random import Random

from tools.art.comics.panels.devices import HEIGHT, WIDTH
from tools.art.ink.color import linear, mix
from tools.art.ink.geometry import Point, Points, ellipse, rectangle, vector
from tools.art.ink.palette import NIGHT
from tools.art.ink.pen import Pen
from tools.art.scenery import foliage, landmarks, skies
from tools.art.scenery.easel import Easel
from tools.art.settings.neighborhood import fences, houses
from tools.art.settings.neighborhood.plan import FRONTAGE

HAZE = "#b8507c"
ASPHALT = "#3c2c58"
PAVEMENT = "#6c5480"
LAWN = "#2c2a52"

HOMES = (
    partial(houses.farmhouse, paint=houses.Paintwork("#5a6aa8", "#3c3466", "#b83c50")),
    partial(houses.victorian, paint=houses.Paintwork("#9a6a9c", "#3a3868", "#3c8c88")),
    partial(houses.colonial, paint=houses.Paintwork("#a8707c", "#443060", "#3c5c9c")),
    partial(houses.dutch, paint=houses.Paintwork("#5c8494", "#483058", "#c8783c")),
)
TREES = (foliage.AUTUMN, foliage.EVERGREEN, foliage.AMBER)


def draw_sunset(pen: Pen, sun: Point) -> None:
    dusk = ((0, "#2a1d60"), (0.3, "#6a3488"), (0.58, "#d0528a"), (0.8, "#ff8c62"), (1, "#ffd27e"))
    pen.wash(linear((0, -40), (0, sun[1] + 60), *dusk), blend="SrcOver")
    pen.glow(sun, 620, "#ffb060", 0.7, flatten=0.7)
    pen.fill(ellipse(sun[0], sun[1], 125), "#fff0b4")
    pen.glow(sun, 240, "#fff0b4", 0.6)
    easel = Easel(pen.canvas, "clouds")
    for x, y, reach in ((-560, -230, 260), (260, -250, 230), (-200, -130, 170), (330, -110, 150)):
        with easel.at((sun[0] + x, sun[1] + y)):
            skies.cloud(easel, reach, mix("#c04c80", "#4a2872", -y / 250), "#ff9c86")


def draw_avenue(pen: Pen, vanishing: Point) -> None:
    """Looking down the middle of the road, which ends at `vanishing`."""
    horizon = vector(*vanishing)

    def ground(across: float, nearness: float) -> Points:
        return horizon + vector(across, 190) * nearness

    with pen.at((horizon[0] - 520, 0)):
        skies.skyline(Easel(pen.canvas, "city"), 1040, horizon[1], horizon[1] + 9, "#c9607e")
    land = rectangle(-300, horizon[1], WIDTH + 600, HEIGHT)
    pen.fill(land, linear(horizon, ground(0, 0.5), (0, HAZE), (1, LAWN)))
    for half, color in ((450, PAVEMENT), (330, NIGHT), (316, ASPHALT)):
        glare = linear(
            horizon, ground(0, 1.6), (0, "#ffb878"), (0.3, mix(color, HAZE, 0.6)), (1, color)
        )
        pen.fill([horizon, ground(-half, 4), ground(half, 4)], glare)
    for joint in range(24):
        near = 0.16 * 1.14**joint
        for side in (-1, 1):
            pen.stroke([ground(side * 330, near), ground(side * 450, near)], 1.6 * near, NIGHT, 0.6)
        if joint % 3 == 0:
            corners = ((-6, near), (6, near), (6, near * 1.24), (-6, near * 1.24))
            pen.fill([ground(*corner) for corner in corners], "#f0c078", 0.7)
    pen.glow(ground(0, 0.5), 520, "#ff9848", 0.5, flatten=0.4)
    _grit(pen, horizon[1] + 50)
    for index, near in enumerate((0.2, 0.28, 0.4, 0.58, 0.85, 1.3)):
        for side in (-1, 1):
            home, haze = HOMES[(index + side) % len(HOMES)], max(0, 0.85 - near)
            tree = partial(_tree, leaves=TREES[(index - side) % len(TREES)])
            _stand(pen, tree, ground(side * 560, near * 0.9), near * 1.3, haze)
            _stand(pen, home, ground(side * 760, near), near * 1.7, haze)
            if near < 1:
                _lamp(pen, ground(side * 360, near * 1.1), near * 1.5)


def draw_frontage(pen: Pen, kerb: float) -> None:
    """Looking across the road at the houses."""
    pen.fill(rectangle(-300, kerb - 150, WIDTH + 600, 150), LAWN)
    for x, leaves in zip((380, 900, 1400), TREES, strict=True):
        _stand(pen, partial(_tree, leaves=leaves), (x, kerb - 90), 1.2, 0.25)
    for x, home in zip((110, 650, 1180), HOMES, strict=False):
        _stand(pen, home, (x, kerb - 80), 1.25, 0.1)
    with pen.at((-200, kerb - 52 - FRONTAGE * 1.3), stretch=(1.3, 1.3)):
        fences.pickets(Easel(pen.canvas, "pickets"), length=1300)
    pen.fill(rectangle(-300, kerb - 52, WIDTH + 600, 52), PAVEMENT)
    for x in range(-300, WIDTH + 300, 110):
        pen.stroke([(x, kerb - 52), (x - 40, kerb)], 2, NIGHT, 0.6)
    pen.fill(rectangle(-300, kerb, WIDTH + 600, HEIGHT), ASPHALT)
    pen.fill(rectangle(-300, kerb, WIDTH + 600, 14), NIGHT)
    pen.glow((WIDTH / 2, kerb + 60), 800, "#ff8a60", 0.5, flatten=0.2)
    _grit(pen, kerb - 40)


def _tree(easel: Easel, leaves: foliage.Leaves) -> None:
    foliage.broadleaf(easel, houses.GROUND, 200, 104, leaves)


def _stand(
    pen: Pen, draw: Callable[[Easel], object], foot: Point, scale: float, haze: float
) -> None:
    tint = mix(NIGHT, HAZE, min(1, haze * 1.6))
    with pen.layer(), pen.at(foot, stretch=(scale, scale)), pen.at((0, -houses.GROUND)):
        easel = Easel(pen.canvas, f"{foot[0]:.0f}")
        draw(easel)
        easel.wash(tint, 0.3 + haze * 0.7)
        easel.nightfall(None)


def _lamp(pen: Pen, foot: Point, scale: float) -> None:
    with pen.at(foot, stretch=(scale, scale)):
        pen.fill(landmarks.LAMP_POST, NIGHT)
        pen.fill(landmarks.LAMP_GLASS, landmarks.LAMPLIGHT)
        pen.fill(landmarks.LAMP_CAP, NIGHT)
        pen.glow((0, -272), 80, "#ffa850", 0.7)


def _grit(pen: Pen, top: float) -> None:
    chance = Random(7)
    for _ in range(420):
        x, y = chance.uniform(-100, WIDTH + 100), chance.uniform(top, HEIGHT + 80)
        size = (y - top + 60) / 110 * chance.uniform(0.5, 1.6)
        pen.fill(ellipse(x, y, size * 1.8, size / 2), chance.choice((NIGHT, *foliage.FALLEN)), 0.5)
