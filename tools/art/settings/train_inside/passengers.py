"""The onlookers' heads, on people who are in bed or at table."""

from tools.art.ink.geometry import Point
from tools.art.ink.pen import Pen
from tools.art.props.fixtures.onlookers.acting import performance
from tools.art.props.fixtures.onlookers.people import PEOPLE

ASLEEP = "blink"


def head(
    pen: Pen, who: str, expression: str, place: Point, scale: float, turn: float = 0, way: int = 1
) -> None:
    character = PEOPLE[who].character
    poses, _ = performance(character.build, 0)["watch"]
    with pen.at(place, turn, scale, (way, 1)):
        character.head(pen, poses[0].but(expression=expression))
