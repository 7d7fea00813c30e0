"""Portraits, wind-ups and thoughts that suit any enemy."""

from tools.art.ink.geometry import Point, ellipse
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.rig.character import Character
from tools.art.rig.pose import Drawing, Pose, Spot, blend
from tools.art.rig.sprite import portrait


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


def thinking(place: Point, thought: Drawing, size: float) -> Drawing:
    """A bubble with a picture in it, since words would be mirrored with the figure."""

    def draw(pen: Pen) -> None:
        with pen.at(place, scale=size):
            for bubble in (ellipse(-25, 27, 3), ellipse(-18, 20, 5), ellipse(0, 0, 25, 21)):
                pen.shape(bubble, IVORY, 2)
            thought(pen)

    return draw
