"""A cut-in with a close-up on the left, and room for the game to write the move's name."""

from tools.art.ink.color import INK, Tone, linear
from tools.art.ink.geometry import rotated, shifted
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.rig.actor import Actor
from tools.art.rig.pose import Drawing

_BAND = "M-20,40 L1300,8 1300,200 -20,232Z"
_ABOVE_ITS_FOOT = "M-20,0 L1300,0 1300,200 -20,232Z"


def panel(star: Actor, backdrop: Tone, clutter: Drawing) -> Picture:
    def draw(pen: Pen) -> None:
        with pen.inside(_BAND):
            pen.fill(_BAND, linear((0, 0), (1280, 0), (0.2, backdrop.base), (1, backdrop.shadow)))
            for angle in range(0, 360, 15):
                ray = [star.head, *(rotated((1100, 0), angle + e) + star.head for e in (0, 6))]
                pen.fill(ray, backdrop.light, 0.22)
            clutter(pen)
        pen.stroke(_BAND, 14, INK)
        pen.stroke(_BAND, 5, IVORY.base)
        with pen.inside(shifted(_ABOVE_ITS_FOOT, (0, -6))):
            star.draw(pen)

    return render(draw, Bounds(0, 0, 1280, 240), density=BROAD)
