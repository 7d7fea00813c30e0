"""Flashing amber beacons, and the beams of tall lamps."""

from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.workshop import Workshop, animate, paint
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks.wet_ground import streak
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
    easel.attach("beacon", (x, BEACON_HEIGHT))


def flasher(easel: Easel, x: float, y: float) -> None:
    """A lamp too far back to be mirrored."""
    easel.block(ellipse(x, y, 4), "#b05c20")
    easel.attach("flasher", (x, y))


def beam(color: Color, drop: float, spread: float) -> Reel:
    """A lamp at the origin, shining down through the rain."""

    def draw(easel: Easel) -> None:
        fade = linear((0, 0), (0, drop), (0, color, 0.3), (0.4, color, 0.11), (1, color, 0))
        for share in (1, 0.55):
            easel.fill([(-16, 0), (16, 0), (spread * share, drop), (-spread * share, drop)], fade)
        easel.glow((0, 0), 54, color, 0.75, blend="SrcOver")

    return Reel([paint(draw, Bounds(-spread, -54, spread, drop), "beam")])


def _flashing(*, mirrored: bool) -> Reel:
    def draw(easel: Easel, progress: float) -> None:
        power, size = progress * 4 / 3, 1 if mirrored else 0.65
        easel.glow((0, 0), 42 * size, AMBER, 0.9 * power, blend="SrcOver")
        easel.fill(ellipse(0, 0, 5.6 * size), mix(AMBER, BULB, power), power)
        easel.stroke(ellipse(0, 0, 6.5 * size), 0.8, NIGHT, 0.4 * (1 - power))
        if mirrored:
            top = FRONTAGE + 16 - BEACON_HEIGHT
            streak(easel, 0, (top, top + 100), 17, AMBER, 0.75 * power)

    off, low, high, full = animate(draw, Bounds(-42, -42, 42, 216), 4)
    return Reel([low, full, full, full, high, low, *[off] * 7], FLASH_TICKS)
