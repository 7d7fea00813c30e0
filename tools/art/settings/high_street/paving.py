"""The wet paving, and the neon that runs down it."""

from collections.abc import Sequence

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground, water
from tools.art.scenery.easel import SCALE, SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import FEET, streak
from tools.art.scenery.painting import PLAIN, Painting
from tools.art.scenery.workshop import Workshop, paint
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

PAVING = Bounds(0, FRONTAGE, 1200, SCREEN_HEIGHT)
COURSES = (FRONTAGE, 395, 408, 423, 441, 462, 486, 513, 544)
SHINE = "#88b0e8"


def flags(workshop: Workshop) -> Layer:
    return workshop.strip("paving", _flags, PAVING, 1)


def reflect(
    workshop: Workshop,
    name: str,
    front: Painting,
    span: tuple[float, float],
    lights: Sequence[tuple[float, Color]],
) -> None:
    """Add the glow `name`: a front that stands across `span`, mirrored, and its lights' streaks."""
    mirrored = water.reflection(front, FRONTAGE + 2, 138, 0.6, 0.6).under(workshop.mood, 1)

    def draw(easel: Easel) -> None:
        mirrored.paste(easel, scale=1 / SCALE)
        for x, color in lights:
            easel.glow((x, FEET - 16), 186, color, 0.36, flatten=0.36, blend="SrcOver")
            streak(easel, x, (FRONTAGE + 16, SCREEN_HEIGHT + 24), 42, color, 0.55)

    bounds = Bounds(span[0] - 12, FRONTAGE, span[1] + 12, SCREEN_HEIGHT)
    workshop.glow(name, Reel([paint(draw, bounds, name, density=PLAIN)]))


def _flags(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#34304c", "#443c58")
    with easel.wrapped(PAVING.right):
        ground.flagstones(easel, PAVING.right, COURSES, 16, SHINE)
        ground.grit(easel, PAVING, 2200, (SHINE, NIGHT))
        for x, y in ground.scatter(easel, PAVING._replace(top=410), 90):
            half = easel.between(8, 40)
            easel.brush([(x - half, y), (x + half, y)], easel.between(1, 3), SHINE, 0.25)
    easel.wash(linear((0, FRONTAGE), (0, FRONTAGE + 12), (0, NIGHT, 0.6), (1, NIGHT, 0)))
    ground.vignette(easel)
