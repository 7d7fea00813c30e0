"""Acting that everyone in the offices shares."""

from collections.abc import Callable

from tools.art.ink.geometry import Point, ellipse
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.reactions import LOOP_TICKS, reaction_poses
from tools.art.reactions.body import Body
from tools.art.rig.character import Character
from tools.art.rig.pose import Drawing, Pose, Spot, blend
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import Reel

_KEPT = {
    "hit": (0, 1, 3, 4, 5),
    "hit_hard": (0, 1, 3, 5, 7),
    "dizzy": (0, 2, 4, 6, 8, 10),
    "fly": (0, 2, 3, 4, 6),
    "tumble": (0, 2, 4, 6, 8),
    "crash": (0, 1, 2, 4, 6),
    "down": (0, 2, 4, 6),
    "rise": (0, 2, 3, 4, 5, 6),
    "vault": (0, 3, 6),
    "land": (1, 2),
    "held": (0, 2, 4, 6),
}
"""The drawings that carry each reaction. The rest are left out to keep the sheets small."""


def key_reactions(body: Body) -> dict[str, list[Pose]]:
    return {
        name: [poses[index] for index in _KEPT[name]] if name in _KEPT else poses
        for name, poses in reaction_poses(body).items()
    }


def spare_reactions(
    character: Character, body: Body, dress: Callable[[Pose], Pose] = lambda pose: pose
) -> dict[str, Reel]:
    return {
        name: reel(character, [dress(pose) for pose in poses], ticks=LOOP_TICKS.get(name, 0))
        for name, poses in key_reactions(body).items()
    }


def portraits(character: Character, stance: Pose, scale: float, at: Point) -> dict[str, Picture]:
    sitter = stance.but(lean=0, bend=0, head_tilt=0)
    sitter = sitter.near_hand(-30, stance.hip[1]).far_hand(26, stance.hip[1])
    smarting = sitter.but(expression="hurt", head_tilt=-10)
    return {
        "portrait": portrait(character, sitter, scale, at),
        "portrait_hurt": portrait(character, smarting, scale, at),
    }


def winding_up(start: Pose, coiled: Pose, glint: Spot) -> list[Pose]:
    """He snaps into `coiled` and trembles there."""
    strained = blend(start, coiled, 1.09)
    poses = [blend(start, coiled, 0.55), strained, coiled, coiled, *(strained, coiled) * 2]
    return [pose.marked(glint=glint) for pose in poses]


def settling(spent: Pose, stance: Pose) -> list[Pose]:
    return [spent, spent, blend(spent, stance, 0.45), blend(spent, stance, 0.85)]


def thinking(place: Point, thought: Drawing, size: float = 1) -> Drawing:
    """A bubble with a picture in it, since words would be mirrored with the figure."""

    def draw(pen: Pen) -> None:
        with pen.at(place, scale=size):
            for bubble in (ellipse(-25, 27, 3), ellipse(-18, 20, 5), ellipse(0, 0, 25, 21)):
                pen.shape(bubble, IVORY, 2)
            thought(pen)

    return draw
