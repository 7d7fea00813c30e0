"""A character posed and placed on the poster."""

from dataclasses import dataclass

from tools.art.ink.color import Color
from tools.art.ink.geometry import Point, Points, vector
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.pose import Pose
from tools.art.rig.skeleton import Figure
from tools.art.rig.sprite import paint


@dataclass(frozen=True)
class Actor:
    character: Character
    pose: Pose
    hip_at: Point
    """Where the hip is on the screen."""
    scale: float
    mirrored: bool = False

    @property
    def figure(self) -> Figure:
        return Figure(self.character.build, self.pose)

    def on_screen(self, point: Point) -> Points:
        """Carry a point from pose space to the screen."""
        zoom = self.scale * self.character.build.scale
        offset = vector(*point) - self.pose.hip
        return vector(*self.hip_at) + offset * (-zoom if self.mirrored else zoom, zoom)

    def draw(self, pen: Pen, rim: Color) -> None:
        place = self.on_screen((0, 0))
        paint(pen, self.character, self.pose, place, self.scale, mirrored=self.mirrored, rim=rim)
