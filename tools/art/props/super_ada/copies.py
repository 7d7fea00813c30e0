"""The copies of Ada that run her threads."""

from functools import cache

import numpy as np

from tools.art.cast.ada import floorwork, heels, rushes
from tools.art.cast.ada.colors import THREADS
from tools.art.cast.ada.evasions import DARTING
from tools.art.cast.ada.figure import ADA, BUILD
from tools.art.ink.color import INK, WHITE, Color, channels, mix
from tools.art.ink.geometry import Outline, Point
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import paint

_SHADES = (0.08, 0.26, 0.55, 1)
"""The brightnesses that become ink, the colour's shadow, the colour and white."""


def _contact(poses: list[Pose]) -> Pose:
    return next(pose for pose in poses if pose.strike).but(behind=())


POSES = {
    "slide": _contact(rushes.slide()),
    "dart": DARTING,
    "splits": _contact(rushes.flying_kick()),
    "flare": _contact(floorwork.roundhouse()),
    "heel": _contact(heels.heel_drop()),
}


def color_of(index: int) -> Color:
    return THREADS[index % len(THREADS)]


@cache
def _tinted(move: str, color: Color) -> Picture:
    """Its origin is at her hip."""
    x, y = POSES[move].hip

    def draw(pen: Pen) -> None:
        paint(pen, ADA, POSES[move], (-x * BUILD.scale, -y * BUILD.scale), rim=WHITE)

    picture = render(draw, Bounds(-160, -160, 160, 160)).trimmed()
    brightness = picture.pixels[..., :3].mean(axis=2) / 255
    ramp = np.array([channels(each) for each in (INK, mix(color, INK, 0.4), color, WHITE)])
    for channel in range(3):
        picture.pixels[..., channel] = np.interp(brightness, _SHADES, ramp[:, channel])
    return picture


def copy(pen: Pen, move: str, color: Color, place: Point, turn: float, scale: float) -> None:
    with pen.at(place, turn):
        _tinted(move, color).paste(pen, scale=scale)


def thread(pen: Pen, line: Outline, width: float, color: Color) -> None:
    """A bright strand that is widest toward its end."""
    pen.brush(line, width, color, 0.8, ends=(0, 0.8))
    pen.brush(line, width * 0.3, WHITE, ends=(0, 0.8))
