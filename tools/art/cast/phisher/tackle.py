"""What is on the end of the Phisher's line, and the cod that he hits people with."""

from tools.art.cast.phisher.figure import rod_tip
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Point, ellipse
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import WOOD, tube
from tools.art.rig.pose import Drawing, Pose

COD = Tone("#68c8e0", "#3870b0", "#e0fcff")


def lined(pose: Pose, end: Point, load: Drawing, sag: float = 0, turn: float = 0) -> Pose:
    """The pose with a line from the rod to `end`, where `load` hangs."""
    (x, y), (end_x, end_y) = rod_tip(pose), end
    bend = f"{(x + end_x) / 2:.1f},{(y + end_y) / 2 + sag:.1f}"
    line = f"M{x:.1f},{y:.1f} Q{bend} {end_x:.1f},{end_y:.1f}"

    def draw(pen: Pen) -> None:
        pen.stroke(line, 2.8, INK, closed=False)
        pen.stroke(line, 1.3, IVORY.light, closed=False)
        with pen.at(end, turn):
            load(pen)

    return pose.but(in_front=(*pose.in_front, draw))


def hook(pen: Pen) -> None:
    """A float, and a blunt hook that hangs from it."""
    tube(pen, "M0,4 L0,19 C0,31 -14,31 -14,19", 3, STEEL)
    with pen.inside(pen.shape(ellipse(0, 2, 6.5), IVORY, 1.5, 0.9)):
        pen.fill(ellipse(0, -5, 10, 7), RED.base)


def false_pizza(pen: Pen) -> None:
    """Cardboard, with the hook showing."""
    pen.glow((0, 26), 40, GOLD.base, 0.55, blend="SrcOver")
    pen.shape("M-24,10 Q0,0 24,10 L2,52Z", GOLD, 3, 1.2)
    pen.shape("M-27,11 Q0,-8 27,11 L24,17 Q0,4 -23,17Z", WOOD, 2, 1)
    for x, y in ((-8, 22), (9, 23), (1, 36)):
        pen.shape(ellipse(x, y, 4.6), RED, 1, 0.5)
    tube(pen, "M2,48 L2,56 C2,66 -10,66 -10,56", 2.4, STEEL)


def cod(pen: Pen) -> None:
    """Held by the tail, and pointing along +x."""
    pen.shape("M14,0 L-4,-11 1,0 -4,11Z", COD, 2, 0.9)
    pen.shape("M30,-9 L40,-19 52,-11Z", COD, 1, 0.8)
    with pen.inside(pen.shape("M10,0 Q48,-26 74,-2 L66,2 73,6 Q46,22 10,0Z", COD, 3, 1.1)):
        pen.fill("M10,2 Q46,10 76,4 L70,24 20,20Z", COD.light)
    pen.brush("M54,-10 Q49,0 54,10", 1.1)
    pen.shape(ellipse(61, -4, 3.8), IVORY, 0, 0.5)
    pen.fill(ellipse(62, -4, 1.5), INK)
