"""The steam and noise that come from his head."""

from tools.art.cast.brute_force.physique import Heft, on_head
from tools.art.ink.geometry import rotated
from tools.art.rig.fumes import plume
from tools.art.rig.smears import speed_lines


def steaming(pose: Heft, length: float, phase: float) -> Heft:
    """A jet from each ear."""
    near = plume(on_head(pose, (-30, 4)), -148, length, phase)
    far = plume(on_head(pose, (40, -16)), -34, length, phase)
    return pose.but(in_front=(*pose.in_front, near), behind=(*pose.behind, far))


def snorting(pose: Heft, phase: float) -> Heft:
    return pose.but(in_front=(plume(on_head(pose, (54, 12)), 28, 40, phase),))


def bellowing(pose: Heft, distance: float) -> Heft:
    """Lines of noise, `distance` from his mouth."""
    lips = on_head(pose, (30, 34))
    angles = (pose.head_tilt + angle for angle in (-32, -10, 12, 34))
    rays = ([lips + rotated((distance + end, 0), angle) for end in (0, 24)] for angle in angles)
    return pose.but(in_front=(*pose.in_front, speed_lines(*rays, width=3.4)))
