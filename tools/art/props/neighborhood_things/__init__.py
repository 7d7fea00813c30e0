"""What is in and around Number 404, and Dr. X's getaway: the `things_neighborhood` sheet."""

from tools.art.props.neighborhood_things import (
    doors,
    family,
    furniture,
    getaway,
    hamster,
    house_front,
    toys,
    wall_burst,
    walls,
)
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    house = (walls, house_front, wall_burst, doors, furniture, toys, family, hamster)
    write_sheet("things_neighborhood", gathered(*house, getaway))
