"""A riot shield made like a login box. It hangs on the far fist, and tips with that wrist."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import tube
from tools.art.rig.pose import Layer, Pose
from tools.art.rig.skeleton import Figure

ASIDE: tuple[Layer, ...] = (
    "over_torso", "far_arm", "far_leg", "near_leg", "torso", "near_arm", "head",
)  # fmt: skip
HALF_WIDTH, HALF_HEIGHT = 31, 72
TITLE_BAR = Tone("#2c58e0", "#1c2c94", "#78a4ff")
_EDGE_ON = 0.6
_PANEL = (
    "M-25,-72 L25,-72 Q31,-72 31,-66 L31,66 Q31,72 25,72 L-25,72 Q-31,72 -31,66 L-31,-66"
    " Q-31,-72 -25,-72Z"
)


def flung_aside(pose: Pose) -> Pose:
    """The shield goes behind him and turns away, so that he is plainly open."""
    return pose.but(order=ASIDE)


def draw_shield(pen: Pen, figure: Figure) -> None:
    pose = figure.pose
    aside = pose.order == ASIDE
    tilt, width = (pose.lean, _EDGE_ON) if aside else (pose.far_arm.wrist, 1)
    x, y = figure.far_arm.end
    corners = (rotated((side * HALF_WIDTH * width, HALF_HEIGHT), tilt) for side in (-1, 1))
    lowest = max(abs(corner[1]) for corner in corners)
    with pen.at((x, min(y, -lowest - 1)), tilt, stretch=(width, 1)):
        with pen.at((-4, 1)):
            pen.shape(_PANEL, Tone.flat(STEEL.shadow), 0)
        with pen.inside(pen.shape(_PANEL, IVORY, 4)):
            _login_box(pen)


def _login_box(pen: Pen) -> None:
    pen.shape(rectangle(-34, -75, 68, 17), TITLE_BAR, 2, 0.6)
    for x, tone in ((-22, RED), (-13, IVORY), (-4, IVORY)):
        pen.shape(ellipse(x, -65, 3), tone, 0, 0.4)
    # No words: the game mirrors him.
    pen.shape(ellipse(0, -32, 21), RED, 3, 0.8)
    pen.fill(rectangle(-15, -36.5, 30, 9), WHITE)
    pen.shape(rectangle(-24, -3, 48, 15), Tone.flat(WHITE), 0, 0.6)
    for x in range(-16, 17, 8):
        pen.fill(ellipse(x, 4.5, 2.6), INK)
    tube(pen, "M-9,40 L-9,30 C-9,17 9,17 9,30 L9,40", 4, STEEL)
    pen.shape(rounded(-16, 36, 32, 26, 4), GOLD, 3, 0.8)
    pen.fill(ellipse(0, 46, 4), INK)
    pen.fill("M-1.5,46 L1.5,46 3,57 -3,57Z", INK)
