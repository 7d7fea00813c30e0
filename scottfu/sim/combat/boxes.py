"""Hitboxes and hurtboxes placed in the world, and whether they overlap."""

from msgspec import Struct

from scottfu.data.moves import Box
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.units import SUBUNITS


class Area(Struct, frozen=True, gc=False):
    """A rectangle in the world, edges included."""

    left: int
    right: int
    bottom: int
    top: int

    def meets(self, other: "Area") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.bottom <= other.top
            and other.bottom <= self.top
        )


def area_at(box: Box, x: int, y: int, facing: int = 1) -> Area:
    back, front = x + box.back * facing * SUBUNITS, x + box.front * facing * SUBUNITS
    if back > front:
        back, front = front, back
    return Area(back, front, y + box.bottom * SUBUNITS, y + box.top * SUBUNITS)


def area_of(fighter: Fighter, box: Box) -> Area:
    return area_at(box, fighter.x, fighter.y, fighter.facing)
