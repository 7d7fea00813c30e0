"""The Daemon's build: a big hood on a slight body, and a power cable for a tail."""

from dataclasses import dataclass

import numpy as np

from tools.art.cast.daemon.head import HOODIE, SKIN, draw_head
from tools.art.cast.thug.wardrobe import Sleeve, gang_mark
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Points, heading, points, rectangle, rotated, vector
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.pose import Pair, Pose
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Build, Figure, Limb

TIGHTS = Tone("#4a4478", "#2c2650", "#8a84c0")
CABLE = Tone("#ffb830", "#c4661c", "#fff3b0")
Curve = tuple[Pair, Pair, Pair]
"""A Bezier curve's two handles and its end."""

BUILD = Build(
    torso=44,
    shoulders=((-10, -36), (10, -37)),
    hip_spread=4.5,
    arm=(27, 27),
    leg=(39, 39),
    neck=(2, -47),
    neck_radius=5,
    head_offset=(5, -19),
    head_scale=0.48,
    chest_radius=15,
    arm_girth=0.8,
    leg_girth=0.85,
    hand_size=0.88,
    foot_size=0.92,
)


@dataclass(frozen=True)
class Imp(Pose):
    tail: Curve = ((-62, 34), (-84, -14), (-62, -40))
    """From the hip, and turned with the torso's lean."""


def lashing(pose: Pose, *curve: Pair) -> Pose:
    """The pose with its tail laid along a curve in pose space."""
    turned = (rotated(vector(*point) - pose.hip, -pose.lean) for point in curve)
    return pose.but(tail=tuple((float(x), float(y)) for x, y in turned))


def _cable(figure: Figure) -> Points:
    pose = figure.pose
    assert isinstance(pose, Imp)
    sway = vector(-8 * pose.trail.cloth, -10 * pose.trail.lift)
    handles = [rotated(point, pose.lean) + pose.hip for point in pose.tail]
    root, first, second, end = figure.on_torso(-10, 2), *handles[:2], handles[2] + sway
    along = np.linspace(0, 1, 40)[:, None]
    rest = 1 - along
    curve = rest**3 * root + 3 * rest * along * (rest * first + along * second) + along**3 * end
    # What would go through the ground lies along it.
    return points(np.minimum(curve, (np.inf, -8)))


def _tail(pen: Pen, figure: Figure) -> None:
    cable = _cable(figure)
    pen.stroke(cable, 6.6, INK, closed=False)
    pen.stroke(cable, 4.2, CABLE.shadow, closed=False)
    pen.stroke(cable + vector(0.6, -0.7), 2.4, CABLE.base, closed=False)
    with pen.at(cable[-1], heading(cable[-1] - cable[-3])):
        for y in (-5.4, 2):
            pen.shape(rectangle(10, y, 12, 3.4), GOLD, 0, 0.7)
        pen.shape("M-7,-3 L-1,-4 Q2,-9 12,-9 L12,9 Q2,9 -1,4 L-7,3Z", IVORY, 3)
        pen.brush("M8,-8 L8,8", 0.8)


def _hoodie(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    pen.shape(torso("M-15,-5 L15,-5 15,3 Q0,7 -15,3Z"), CHARCOAL, 2)
    body = (
        "M-16,-2 Q-20,-12 -17,-24 Q-20,-44 -6,-47 L8,-47 Q19,-42 17,-24 Q21,-10 16,-2 Q0,2 -16,-2Z"
    )
    pen.shape(torso(body), HOODIE, 6, shadows=[torso("M-18,-48 L20,-48 16,-37 Q0,-31 -18,-40Z")])
    pen.brush(torso("M-6,-4 L-2,-14 12,-14 16,-5"), 1, ends=(0.6, 0.6))
    gang_mark(pen, figure, (5, -24), 6, TOXIC.base)
    for x in (-2, 13):
        top = figure.on_torso(x, -40)
        pen.brush([top, top + rotated((0, 13), 30 * trail.cloth)], 1.8, IVORY.base, ends=(1, 1))


def _wraps(pen: Pen, limb: Limb) -> None:
    shin = limb.lower
    pen.shape(shin("M48,7 L90,5.5 90,-5.5 48,-8Z"), IVORY, 2.5, 0.7)
    for x in (56, 68, 80):
        pen.brush(shin([(x - 4, 6), (x + 4, -6)]), 0.7, ends=(1, 1))


DAEMON = Character(
    BUILD,
    SKIN,
    arms=Sleeve(HOODIE, CHARCOAL),
    legs=Trousers(TIGHTS, SLIM),
    shoe=Sneaker(HOODIE),
    head=draw_head,
    torso=_hoodie,
    behind_body=_tail,
    leg_trim=_wraps,
)
