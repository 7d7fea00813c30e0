"""A character posed and placed in a larger picture."""

from dataclasses import dataclass, replace
from typing import Self

from tools.art.ink.color import Color
from tools.art.ink.geometry import Point, Points, vector
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.finish import RIM
from tools.art.rig.pose import Layer, Pose
from tools.art.rig.skeleton import Figure
from tools.art.rig.sprite import paint


@dataclass(frozen=True)
class Actor:
    """A character placed by the head, since that is what a composition is built around."""

    character: Character
    pose: Pose
    head: tuple[float, float]
    scale: float
    mirrored: bool = False

    @property
    def figure(self) -> Figure:
        return Figure(self.character.build, self.pose)

    def locate(self, point: Point) -> Points:
        """Where a point of the pose falls in the picture."""
        zoom = self.scale * self.character.build.scale
        from_head = (vector(*point) - self.figure.head) * (-zoom if self.mirrored else zoom, zoom)
        return from_head + vector(*self.head)

    def only(self, *layers: Layer) -> Self:
        """Just these parts, to go in front of or behind something that the rest does not."""
        bare = replace(self.character, hair_behind=None, behind_body=None)
        return replace(self, character=bare, pose=self.pose.but(order=layers))

    def draw(self, pen: Pen, rim: Color = RIM) -> None:
        ground = self.locate((0, 0))
        paint(pen, self.character, self.pose, ground, self.scale, mirrored=self.mirrored, rim=rim)
