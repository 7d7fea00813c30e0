"""The `panel`: the cut-in that names the move while the world is held."""

from tools.art.cast.malgosia.hero.figure import HEROINE
from tools.art.cast.malgosia.hero.keys import STANCE, flash, hand, pan, reaching
from tools.art.cast.malgosia.hero.pan import bowl_at, gripped
from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import rotated
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.super_malgosia.kitchenware import ENAMEL, colander, plate, saucepan, stockpot
from tools.art.rig.actor import Actor
from tools.art.rig.pose import Trail

_BAND = "M-20,46 L1300,8 1300,194 -20,232Z"
_FACE = (236, 122)
_FLYING = (
    (plate, (580, 56), -20, 0.9),
    (colander, (1010, 188), 24, 0.8),
    (saucepan, (1196, 66), -22, 1.2),
    (stockpot, (1206, 146), -24, 1.1),
)


def clips() -> dict[str, Picture]:
    return {"panel": render(_panel, Bounds(0, 0, 1280, 240), density=BROAD)}


def _panel(pen: Pen) -> None:
    heroine = _close_up()
    pen.fill(_BAND, linear((0, 0), (1280, 0), (0.25, ENAMEL.base), (1, "#0f5468")))
    with pen.inside(_BAND):
        for angle in range(0, 360, 12):
            ray = [_FACE, *(rotated((1100, 0), angle + edge) + _FACE for edge in (0, 5))]
            pen.fill(ray, ENAMEL.light, 0.22)
        for draw, place, turn, scale in _FLYING:
            with pen.at(place, turn, scale):
                draw(pen)
        flash(heroine.locate(bowl_at(heroine.pose)), 116, 8)(pen)
        heroine.draw(pen)
    pen.stroke(_BAND, 14, INK)
    pen.stroke(_BAND, 5, IVORY.base)
    with pen.at((838, 118), -3):
        inscribe(
            pen, "KITCHEN SINK!", (0, 0), 92, GOLD.light,
            room=(640, 130), ink=5, fade_to="#ff9a3c", shadow=RED.base,
        )  # fmt: skip


def _close_up() -> Actor:
    pose = reaching(STANCE, pan(30, -108, -72, 0.9, 0.8), hand(20, -90))
    pose = pose.but(expression="grit", head_tilt=4, trail=Trail(0.6, 0, 0, 0.2))
    return Actor(HEROINE, gripped(pose), _FACE, 3.7)
