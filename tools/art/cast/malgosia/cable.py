"""The network cable that pins a captive's arms, cut to fit Malgosia."""

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Outline, heading, points, rectangle
from tools.art.ink.palette import GOLD, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.clothes import ribbon
from tools.art.rig.skeleton import Figure

CABLE = Tone("#3d8bff", "#2248b8", "#b4dcff")
THICKNESS = 3.2

_LOOPS = (
    "M-17,-22 Q-20,-19 -15,-17.5 Q1,-13 16,-18.5 Q20,-20 17,-23",
    "M-18,-27 Q-21,-24 -16,-22.5 Q1,-18 17,-23.5 Q21,-25 18,-28",
    "M-18,-32 Q-21,-29 -16,-27.5 Q1,-23 17,-28.5 Q21,-30 18,-33",
    "M-18,-38 Q-21,-35 -16,-33 Q1,-27 17,-33.5 Q21,-35 17,-38",
    "M-18,-37 Q-19,-34 -14,-32 Q2,-22 17,-20",
)


def draw_cable(pen: Pen, line: Outline) -> None:
    spine = points(line)
    pen.stroke(spine, THICKNESS + 1.8, INK, closed=False)
    pen.stroke(spine, THICKNESS, CABLE.shadow, closed=False)
    pen.stroke(spine - (0, 0.5), THICKNESS - 1, CABLE.base, closed=False)
    pen.brush(spine[len(spine) // 2 : -len(spine) // 4] - (0, 0.7), 0.9, CABLE.light)


def draw_bonds(pen: Pen, figure: Figure) -> None:
    for loop in _LOOPS:
        draw_cable(pen, figure.torso(loop))
    trail = figure.pose.trail
    swing = 40 * trail.cloth - 45 * trail.lift
    knot = figure.on_torso(11, -20)
    loose_end = ribbon(knot, (60 + swing / 3, 92 + swing), 22, (0, 0, 0), 18, trail.phase).spine
    draw_cable(pen, loose_end)
    pen.shape(figure.torso("M7,-21 Q9,-26 13,-24 Q17,-21 13,-17 Q8,-16 7,-21Z"), CABLE, 1.4, 0.7)
    with pen.at(loose_end[-1], heading(loose_end[-1] - loose_end[-2])):
        _plug(pen)


def _plug(pen: Pen) -> None:
    pen.shape(rectangle(3, -3.4, 8, 6.8), STEEL, 1, 0.7)
    pen.shape("M-2,-1.8 L4,-3.6 4,3.6 -2,1.8Z", CABLE, 1, 0.7)
    for y in (-2.4, -0.5, 1.4):
        pen.fill(rectangle(7.4, y, 3.4, 1), GOLD.shadow)
