"""The oil drum, the toolbox, and the hard hat that hangs overhead."""

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import BLUE, ORANGE, VIOLET, WOOD, tube
from tools.art.props.furniture.hanging import HOOK, swinging_states
from tools.art.props.furniture.wear import crack, dent, states
from tools.art.sheet import Reel


def _barrel(pen: Pen, damaged: bool) -> None:
    waist = "L34,-70 24,-56 34,-42" if damaged else ""
    drum = f"M-34,-102 L34,-102 {waist} L34,-4 Q0,6 -34,-4Z"
    pen.shape(drum, ORANGE, 14, 1.4, highlights=[rectangle(17, -102, 7, 108)])
    with pen.inside(drum):
        pen.shape("M-36,-72 Q0,-62 36,-72 L36,-38 Q0,-28 -36,-38Z", IVORY, 0, 0)
        pen.fill(rectangle(-36, -70, 14, 36), IVORY.shadow)
        letter(pen, "CRUDE\nHACKS", (1, -50), 13, INK)
        pen.brush([(-12, -100), (-12, -76)], 6, CHARCOAL.shadow, ends=(1, 0.3))
    for y in (-73, -37, -5):
        tube(pen, f"M-34,{y} Q0,{y + 10} 34,{y}", 3.6, ORANGE)
    with pen.at((0, -102), -7 if damaged else 0):
        pen.shape(ellipse(0, 0, 35, 6.5), ORANGE, 0, 1.2)
        pen.shape(ellipse(0, 0, 29, 3.8), CHARCOAL if damaged else BLUE, 0, 0.6)
        pen.brush([(2, -0.5), (20, -0.5)], 1.6, BLUE.light)
    if damaged:
        dent(pen, (8, -20), ORANGE)
        crack(pen, (16, -96), 10)


def _barrel_remains(pen: Pen) -> None:
    pen.shape(ellipse(10, 0, 54, 7), CHARCOAL, 0, 0.6)
    pen.brush([(34, 1), (58, 0)], 2.4, VIOLET.base)
    shell = "M-34,-4 L-39,-28 -24,-19 -14,-33 -2,-20 14,-29 22,-17 38,-25 33,-4 Q0,6 -34,-4Z"
    pen.shape(shell, ORANGE, 7, 1.2)
    tube(pen, "M-34,-5 Q0,5 34,-5", 3.6, ORANGE)
    with pen.at((-46, -9), 24):
        pen.shape(ellipse(0, 0, 24, 6), ORANGE, 3)


def _spanner(pen: Pen, place: Point, turn: float) -> None:
    with pen.at(place, turn):
        jaw = "M-20,-3 L8,-3 Q12,-11 22,-7 L15,-3 15,3 22,7 Q12,11 8,3 L-20,3Z"
        pen.shape(jaw, STEEL, 2, 0.9)


def _mallet(pen: Pen, place: Point, turn: float) -> None:
    with pen.at(place, turn):
        tube(pen, [(-20, 0), (12, 0)], 4, WOOD)
        pen.shape(rounded(10, -9, 10, 18, 2), STEEL, 3)


def _lid(pen: Pen) -> None:
    """Hinged at the origin."""
    tube(pen, "M24,-13 L27,-21 51,-21 54,-13", 3.6, STEEL)
    pen.shape(
        "M0,0 L0,-6 8,-14 70,-14 78,-6 78,0Z",
        RED,
        3,
        1.2,
        highlights=["M9,-14 L70,-14 72,-10 7,-10Z"],
    )


def _toolbox(pen: Pen, damaged: bool) -> None:
    if damaged:
        _spanner(pen, (26, -42), -50)
    pen.shape(rounded(-38, -38, 76, 38), RED, 7, 1.3)
    pen.shape(rounded(-30, -24, 60, 16, 2), CHARCOAL, 0, 0.7)
    letter(pen, "DEV TOOLS", (0, -16), 10.5, WHITE)
    with pen.at((-39, -37), -14 if damaged else 0):
        _lid(pen)
    for x in (-26, 18):
        pen.shape(rounded(x, -35 if damaged else -41, 8, 10, 2), STEEL, 2, 0.8)
    if damaged:
        dent(pen, (27, -11), RED, 0.7)


def _toolbox_remains(pen: Pen) -> None:
    _mallet(pen, (4, -20), -28)
    pen.shape("M-36,0 L-41,-20 -20,-14 -4,-21 14,-12 36,-18 34,0Z", RED, 5, 1.2)
    dent(pen, (-14, -8), RED, 0.5)
    _spanner(pen, (46, -2), 6)
    _spanner(pen, (-50, 0), 190)


def _hook(pen: Pen) -> None:
    tube(pen, f"M0,{HOOK} L0,-58 C12,-54 8,-40 -1,-41 Q-8,-42 -7,-49", 3.6, STEEL)


def _hard_hat(pen: Pen, damaged: bool) -> None:
    _hook(pen)
    tube(pen, "M-22,-14 Q0,12 22,-14", 2.4, CHARCOAL)
    dome = "M-32,-16 C-34,-66 34,-66 32,-16Z"
    pen.shape(dome, GOLD, 7, 1.4, highlights=["M14,-48 Q26,-42 27,-26 L22,-27 Q21,-38 12,-44Z"])
    pen.shape("M-7,-18 L-6,-57 6,-57 7,-18Z", GOLD, 2.5, 0.9)
    pen.shape("M-42,-13 Q-36,-22 0,-21 Q36,-22 42,-13 Q0,-3 -42,-13Z", GOLD, 3, 1.3)
    pen.shape(ellipse(0, -31, 10), CHARCOAL, 0)
    pen.shape(ellipse(0, -31, 6.5), CHARCOAL if damaged else IVORY, 2, 0.5)
    if damaged:
        crack(pen, (-18, -48), -8)
        dent(pen, (20, -32), GOLD, 0.6)


def clips() -> dict[str, Reel | Picture]:
    return {
        **states("barrel", _barrel, _barrel_remains, 34),
        **states("toolbox", _toolbox, _toolbox_remains, 38),
        **swinging_states("hard_hat", _hard_hat, _hook),
    }
