"""The parts of a dial telephone."""

import numpy as np

from tools.art.comics.panels.devices import solid
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Outline, ellipse, points, rotated
from tools.art.ink.palette import IVORY, RED
from tools.art.ink.pen import Pen


def draw_handset(pen: Pen, tone: Tone) -> None:
    """Lying level, 200 long, with its cups below the origin."""
    for x in (-72, 72):
        with pen.at((x, 26), -x / 6):
            solid(pen, "M-32,-6 L32,-6 30,12 Q0,20 -30,12Z", tone.toward(INK, 0.25), 4)
    body = (
        "M-102,18 Q-104,-22 0,-22 Q104,-22 102,18 Q76,34 44,30 L42,10 Q0,2 -42,10 L-44,30"
        " Q-76,34 -102,18Z"
    )
    solid(pen, body, tone, 8)
    pen.brush("M-60,-8 Q0,-20 70,-6", 5, tone.light)


def draw_cradle(pen: Pen) -> None:
    """Origin at its base."""
    for x in (-34, 22):
        solid(pen, [(x, -100), (x + 12, -100), (x + 12, -70), (x, -70)], RED, 4)
    solid(pen, "M-84,0 Q-86,-30 -56,-76 Q0,-92 56,-76 Q86,-30 84,0 Q0,10 -84,0Z", RED, 12)
    solid(pen, ellipse(0, -38, 36, 32), IVORY, 4)
    for hole in range(9):
        x, y = rotated((0, -24), 50 - hole * 33)
        pen.fill(ellipse(x, y * 0.88 - 38, 5), INK)
    pen.shape(ellipse(0, -38, 10), RED, 2, 1)


def draw_cord(pen: Pen, route: Outline, tone: Tone, coils: int) -> None:
    turn = np.linspace(0, coils * 2 * np.pi, coils * 16)
    spine = points(route)
    along = np.linspace(0, len(spine) - 1, len(turn))
    centre = np.column_stack([np.interp(along, range(len(spine)), axis) for axis in spine.T])
    wire = centre + 12 * np.column_stack((np.cos(turn), np.sin(turn)))
    pen.stroke(wire, 10, closed=False)
    pen.stroke(wire, 4.5, tone.base, closed=False)
