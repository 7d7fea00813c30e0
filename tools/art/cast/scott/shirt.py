"""Scott's shirt, belt and tie from every side, in torso space."""

import math

import numpy as np

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Outline, Points, ellipse, points
from tools.art.ink.palette import LEATHER, RED
from tools.art.ink.pen import Pen
from tools.art.rig.clothes import belt, ribbon
from tools.art.rig.pose import View
from tools.art.rig.skeleton import Figure

SHIRT = Tone("#fbf6ea", "#a9a4d4", "#ffffff")
TIE_STRIPE = "#ffc857"
BIRO = "#2b78c8"

_BUTTON_SHIFT: dict[View, float] = {"front": -6, "quarter": 0, "profile": 6}
"""How far the collar, tie and buckle are from their place in the three-quarter view."""

_SHIRT_FRONT = (
    "M-15,-6 Q-20,-11 -17,-18 Q-24,-34 -24,-47 Q-20,-55 -6,-59 L5,-54 12,-58 Q23,-55 24,-46"
    " Q27,-36 20,-26 L17,-17 Q20,-11 16,-6Z"
)
_SHIRT_SHADOWS = (
    "M-30,-52 L-10,-48 Q-9,-36 -2,-33 Q8,-29 25,-34 L21,-26 Q10,-25 0,-27 Q2,-20 12,-16 L2,-17"
    " 6,-12 20,-14 20,0 -30,0Z",
    "M-8,-60 L16,-60 14,-48 4,-46Z",
)
_SHIRT_CREASES = (
    "M-14,-12 Q-10,-20 -13,-28",
    "M-4,-8 L-7,-16",
    "M13,-8 L15,-17",
    "M8,-48 Q11,-30 7,-8",
    "M-12,-34 Q-4,-29 4,-30",
)
_SHIRT_SIDE = (
    "M-14,-6 Q-18,-11 -14,-19 Q-21,-36 -18,-48 Q-14,-57 -4,-60 L11,-57 Q21,-50 22,-40"
    " Q22,-30 17,-22 Q20,-11 16,-6Z"
)
_SIDE_SHADOW = (
    "M-30,-56 L-10,-50 Q-10,-36 0,-30 L12,-27 -2,-24 Q0,-18 12,-15 L4,-12 20,-11 20,0 -30,0Z"
)
_SIDE_CREASES = ("M0,-34 Q-2,-22 1,-9", "M-10,-12 Q-4,-20 8,-24", "M12,-9 L14,-17")
_SHIRT_BACK = (
    "M-15,-6 Q-20,-11 -17,-18 Q-25,-34 -25,-47 Q-20,-56 -7,-60 L11,-60 Q23,-56 25,-46"
    " Q25,-34 17,-18 Q20,-11 16,-6Z"
)
_BACK_SHADOWS = (
    "M-30,-54 L-15,-48 Q-17,-36 -8,-30 L-12,-27 Q-6,-18 10,-15 L0,-12 20,-12 20,0 -30,0Z",
    "M-2,-47 Q-1,-32 -5,-20 Q3,-30 1,-47Z",
    "M6,-33 Q15,-33 21,-40 Q17,-27 6,-33Z",
)
_BACK_CREASES = (
    "M-21,-48 Q0,-45 21,-49",
    "M-1,-45 Q1,-32 -3,-19",
    "M8,-9 L13,-21",
    "M-9,-9 L-11,-19",
)
_BACK_POCKETS = ("M-14,3 L-4,4 -4,11 -9,13 -14,10Z", "M3,4 L13,3 13,10 8,13 3,11Z")


def shirt(pen: Pen, figure: Figure) -> None:
    match figure.pose.view:
        case "back":
            _from_behind(pen, figure)
        case "profile":
            _from_the_side(pen, figure)
        case _:
            _from_the_front(pen, figure)
    _untucked_tail(pen, figure)


def _from_behind(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    for pocket in _BACK_POCKETS:
        pen.brush(torso(pocket), 0.7, TIE_STRIPE, 0.7, ends=(1, 1))
    pen.shape(torso(_SHIRT_BACK), SHIRT, 0, shadows=map(torso, _BACK_SHADOWS))
    for crease in _BACK_CREASES:
        pen.brush(torso(crease), 0.8)
    pen.shape(torso("M-16,-9 Q0,-6 16.5,-9 L17,-4 Q0,-.5 -16.5,-4Z"), LEATHER, 1.5, 0.8)


def _from_the_side(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    pen.shape(torso(_SHIRT_SIDE), SHIRT, 0, shadows=[torso(_SIDE_SHADOW)])
    for crease in _SIDE_CREASES:
        pen.brush(torso(crease), 0.8)
    belt(pen, figure, (-15, 16.5), -6, 14)


def _from_the_front(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    pen.shape(torso(_SHIRT_FRONT), SHIRT, 0, shadows=map(torso, _SHIRT_SHADOWS))
    for crease in _SHIRT_CREASES:
        pen.brush(torso(crease), 0.8)
    pen.brush(torso("M17,-41 L17,-46"), 1.6, BIRO, ends=(1, 1))
    pen.shape(torso("M14,-42 L22,-43 21,-35 15,-34Z"), SHIRT, 0, 0.45)
    belt(pen, figure, (-16, 16.5), -6, 7 + _BUTTON_SHIFT[figure.pose.view])


def _untucked_tail(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    flutter = math.sin(math.tau * trail.phase) * abs(trail.cloth)
    x, y = -6 - 9 * trail.cloth - 3 * flutter, 5 - 3 * trail.lift
    tail = torso(f"M-1,-9 Q0,-2 {x:.2f},{y:.2f} Q-15,0 -16,-9Z")
    lit = torso(f"M-3,-11 Q-2,-3 {x:.2f},{y - 2:.2f} Q-7,-4 -8,-14Z")
    tone = Tone(SHIRT.shadow, SHIRT.shadow, SHIRT.base)
    pen.shape(tail, tone, 0, 0.7, highlights=[lit], joint=torso(ellipse(-8, -10, 10, 4.5)))


def tie_and_collar(pen: Pen, figure: Figure) -> None:
    if figure.pose.view == "back":
        pen.shape(figure.torso("M-7,-64 Q2,-61 12,-64 L14,-56 Q2,-53 -9,-56Z"), SHIRT, 1.5, 0.7)
        return
    shift = _BUTTON_SHIFT[figure.pose.view]

    def torso(outline: Outline) -> Points:
        return figure.torso(points(outline) + np.array((shift, 0)))

    _tie(pen, figure, figure.on_torso(7.5 + shift, -49))
    pen.shape(torso("M4,-53 L11,-53 10,-47 6,-47Z"), RED, 1.5, 0.7)
    pen.shape(torso("M-7,-62 L7,-53 1,-46 Q-6,-51 -9,-57Z"), SHIRT, 1.5, 0.7)
    pen.shape(torso("M8,-53 L13,-61 16,-55 14,-47Z"), SHIRT, 1.5, 0.7)


def tie_from_behind(pen: Pen, figure: Figure) -> None:
    """With his back turned, the tie shows only where it streams out past him."""
    if figure.pose.view == "back":
        _tie(pen, figure, figure.on_torso(0, -52))


def _tie(pen: Pen, figure: Figure, knot: Points) -> None:
    trail = figure.pose.trail
    root = np.interp(trail.cloth, (-1, 0, 0.4, 1), (25, 90, 102, 190))
    tip = np.interp(trail.cloth, (-1, 0, 0.4, 1), (0, 92, 140, 215))
    # Rising air curls the tip up, on whichever side the tie already streams.
    tip += 35 * trail.lift * trail.cloth
    speed = abs(trail.cloth)
    length = 38 + 16 * speed**2
    tie = ribbon(knot, (root, tip), length, (2, 5, 0), 8 + 16 * speed, trail.phase)
    with pen.inside(pen.shape(tie.outline, RED, 2.2, 0.8)):
        for step in (6, 11, 16):
            start = tie.spine[step] + tie.across[step] * 1.5
            end = tie.spine[step + 2] - tie.across[step + 2] * 1.5
            pen.brush([start, end], 1.5, TIE_STRIPE, ends=(1, 1))
