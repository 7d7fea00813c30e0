"""Copies of Ada in one colour: her after-images, and the threads of her super."""

from tools.art.cast.ada.colors import HOODIE, MINT
from tools.art.cast.ada.figure import ADA
from tools.art.ink.color import Color
from tools.art.ink.pen import Pen
from tools.art.rig.body import draw_body
from tools.art.rig.pose import Drawing, Pair, Pose

# How far behind her each after-image is, its colour and its opacity.
_GHOSTS = ((-116, MINT.base, 0.25), (-78, HOODIE.base, 0.4), (-40, HOODIE.light, 0.6))


def echo(pose: Pose, place: Pair, color: Color, alpha: float, tint: float = 1) -> Drawing:
    """With a `tint` below 1, her features show through the colour."""

    def draw(pen: Pen) -> None:
        with pen.layer(alpha), pen.at(place, stretch=(-1 if pose.mirrored else 1, 1)):
            draw_body(pen, ADA, pose)
            pen.wash(color, tint)

    return draw


def after_images(pose: Pose, stagger: float = 0, spread: float = 1) -> tuple[Drawing, ...]:
    return tuple(echo(pose, (x * spread + stagger, 0), color, alpha) for x, color, alpha in _GHOSTS)
