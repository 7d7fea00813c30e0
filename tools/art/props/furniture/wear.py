"""The three states of a breakable thing, and the marks that blows leave on it."""

from collections.abc import Callable

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Point
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import Sketch, grounded

ROOM = Bounds(-84, -144, 84, 20)


def sketches_by_state(
    name: str, whole: Callable[[Pen, bool], None], remains: Sketch
) -> dict[str, Sketch]:
    """`whole` is told whether the thing is damaged."""
    return {
        name: lambda pen: whole(pen, False),
        f"{name}_damaged": lambda pen: whole(pen, True),
        f"{name}_broken": remains,
    }


def states(
    name: str, whole: Callable[[Pen, bool], None], remains: Sketch, half_width: float
) -> dict[str, Picture]:
    """The clips of a thing that stands on the ground."""
    return {
        clip: render(grounded(sketch, -half_width, half_width), ROOM)
        for clip, sketch in sketches_by_state(name, whole, remains).items()
    }


def dent(pen: Pen, place: Point, tone: Tone, size: float = 1) -> None:
    with pen.at(place, scale=size):
        pen.fill("M-12,-4 L-2,-12 11,-7 13,5 2,12 -9,8Z", tone.light)
        pen.fill("M-12,-4 L-2,-12 11,-7 13,5 2,1 -3,3Z", tone.shadow)
        for crease in ("M-15,-7 L-3,2 3,0 16,7", "M-2,-14 L2,0", "M-3,2 L-7,12"):
            pen.brush(crease, 1.7)


def crack(pen: Pen, place: Point, turn: float = 0, size: float = 1) -> None:
    """Runs down from `place`."""
    with pen.at(place, turn, size):
        pen.brush("M0,0 L4,7 -2,12 3,19 0,26", 2, ends=(1, 0))
        pen.brush("M-2,12 L-8,15 -9,20", 1.4, ends=(1, 0))
