"""Sweat, stars, shudders and puffs of breath."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Point, ellipse, rotated, union
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Body
from tools.art.rig.pose import Drawing, Pose
from tools.art.rig.smears import dizzy_stars, speed_lines, sweat

BREATH = Tone("#ffffff", "#c4c8ec", "#ffffff")
HALO = 112
"""From the middle of a head to just clear of its hair, in head space."""
MOUTH = (38, 38)


def sweating(body: Body, pose: Pose, age: float = 0) -> Pose:
    """Drops fly off the head, farther and smaller as `age` goes from 0 to 1."""
    angles = tuple(pose.head_tilt * 0.6 + angle for angle in (-150, -62, -28))
    distance = HALO * body.build.head_scale * (1 + 0.4 * age)
    drops = sweat(body.figure(pose).head, distance, angles, 1.1 - 0.5 * age)
    return pose.but(in_front=(*pose.in_front, drops))


def quiver(centre: Point, radius: float, headings: tuple[float, ...]) -> Drawing:
    """Short arcs round something that shakes."""
    arcs = (
        [rotated((radius, 0), heading + turn) + centre for turn in range(-24, 25, 6)]
        for heading in headings
    )
    return speed_lines(*arcs)


def starry(body: Body, pose: Pose, phase: float) -> Pose:
    x, y = body.figure(pose).head
    stars = dizzy_stars((x, y - HALO * body.build.head_scale), phase)
    return pose.but(in_front=(*pose.in_front, stars))


def wheezing(body: Body, pose: Pose, age: float = 0) -> Pose:
    """The breath is knocked out in a cloud, which drifts off as `age` goes from 0 to 1."""
    lips = body.figure(pose).head + rotated(MOUTH, pose.head_tilt) * body.build.head_scale
    puffs = (ellipse(0, 0, 4), ellipse(7, -3, 6), ellipse(8, 4, 5), ellipse(14, 1, 6))

    def draw(pen: Pen) -> None:
        place = lips + rotated((13 + 16 * age, 0), pose.head_tilt)
        with pen.at(place, pose.head_tilt, 1 - 0.45 * age):
            pen.shape(union(*puffs), BREATH, 2.5, 0.5)

    return pose.but(in_front=(*pose.in_front, draw))
