"""What comes out of Dr. X's machines when they go wrong."""

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rotated, star, union
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing

SMOKE = Tone("#8a80a8", "#554a78", "#b8b0d0")
FIRE = Tone("#ff8a34", "#e03c3c", "#ffd04e")


def blast(place: Point, size: float, age: float = 0) -> Drawing:
    """A fireball that turns to smoke as `age` goes from 0 to 1."""

    def draw(pen: Pen) -> None:
        with pen.at(place, size * 7):
            radius = size * (0.4 - 0.24 * age)
            lobes = [rotated((size * (0.55 + 0.4 * age), 0), turn) for turn in range(0, 360, 45)]
            puffs = [ellipse(x, y, radius * (1 - n % 3 / 6)) for n, (x, y) in enumerate(lobes)]
            if age > 0.5:
                pen.shape(union(*puffs), SMOKE, size / 10, 0.8)
                return
            pen.shape(union(ellipse(0, 0, size * 0.7), *puffs), FIRE, size / 8)
            pen.fill(star(0, 0, size * 0.86, size * 0.46, 9), GOLD.base)
            pen.fill(star(0, 0, size * 0.56, size * 0.3, 9, 20), WHITE)

    return draw
