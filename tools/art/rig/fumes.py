"""Steam and dust, for `Pose.behind` and `Pose.in_front`."""

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rotated, star, union
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing

STEAM = Tone(WHITE, "#c3cdf0", WHITE)
DUST = Tone("#e6d2c0", "#a88ca0", WHITE)
PUFFS = 3


def plume(source: Point, angle: float, length: float, phase: float, tone: Tone = STEAM) -> Drawing:
    """Clouds that grow as they leave `source`. Over one `phase` each takes the next one's place."""

    def draw(pen: Pen) -> None:
        for index in range(PUFFS):
            travel = (index + 0.3 + phase % 1 * 0.7) / PUFFS
            size = length * (0.04 + 0.17 * travel)
            with pen.at(rotated((length * travel, 0), angle) + source, 140 * travel):
                lobes = (rotated((size * 0.62, 0), turn) for turn in range(0, 360, 72))
                cloud = union(
                    ellipse(0, 0, size / 2), *(ellipse(x, y, size * 0.58) for x, y in lobes)
                )
                pen.shape(cloud, tone, size * 0.3, 0.55)

    return draw


def thump(place: Point, size: float) -> Drawing:
    burst = star(place[0], place[1], size, size * 0.5, tips=7, turn=size)
    return lambda pen: pen.shape(burst, Tone(GOLD.light, GOLD.base, WHITE), 2, 0.6)
