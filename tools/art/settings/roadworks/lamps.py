"""Flashing amber beacons."""

from tools.art.ink.color import mix
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Halo, streak
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

AMBER = "#ffa428"
BULB = "#fff4c8"
BEACON_HEIGHT = 290
FLASH_TICKS = 66
"""Under one flash a second, far below the rate that troubles photosensitive players."""


def add_loops(workshop: Workshop) -> None:
    workshop.glow("beacon", _flashing(mirrored=True))
    workshop.glow("flasher", _flashing(mirrored=False))


def beacon(easel: Easel, x: float) -> None:
    """A lamp on the frontage, whose reflection flashes with it."""
    easel.box(x - 4, BEACON_HEIGHT + 5, 8, 11, "#c89c38")
    easel.block(ellipse(x, BEACON_HEIGHT, 6.5), "#b05c20")
    easel.spill((x, BEACON_HEIGHT + 20), 75, AMBER, 0.6)
    easel.attach("beacon", (x, BEACON_HEIGHT))


def flasher(easel: Easel, x: float, y: float) -> None:
    """A lamp too far back to be mirrored."""
    easel.block(ellipse(x, y, 4), "#b05c20")
    easel.attach("flasher", (x, y))


def _flashing(*, mirrored: bool) -> Reel:
    def draw(easel: Easel, progress: float) -> None:
        power, size = 0.4 + progress * 0.8, 1 if mirrored else 0.65
        Halo(AMBER, 39 * size, power).draw(easel)
        easel.fill(ellipse(0, 0, 5.8 * size), mix(AMBER, BULB, power), power)
        if mirrored:
            top = FRONTAGE + 12 - BEACON_HEIGHT
            streak(easel, 0, (top, top + 126), 11, AMBER, 0.7 * power)

    dim, low, high, full = animate(draw, Bounds(-39, -39, 39, 234), 4, density=PLAIN)
    return Reel([low, high, *[full] * 4, high, low, *[dim] * 5], FLASH_TICKS)
