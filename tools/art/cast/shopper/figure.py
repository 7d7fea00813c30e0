"""The Bargain Hunter's build: a beehive in curlers, a quilted coat, and a bag on each wrist."""

from functools import partial

from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded, star
from tools.art.ink.palette import GOLD, IVORY, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import BLUE, LEAF, ORANGE, PINK, WOOD, stripes, tube
from tools.art.rig.arms import CoatSleeve
from tools.art.rig.character import Character
from tools.art.rig.face import ear, windswept
from tools.art.rig.legs import BareLeg
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Build, Figure

SKIN = Tone("#ffcfb0", "#dc8478", "#ffe8d4")
COAT = Tone("#1cd0b4", "#0c8490", "#a8ffe4")
RINSE = Tone("#d0a4ff", "#8a5cd8", "#f4e4ff")
TIGHTS = Tone("#b4607c", "#74345c", "#e094a4")

BUILD = Build(
    torso=56,
    shoulders=((-19, -44), (18, -45)),
    hip_spread=8,
    arm=(29, 28),
    leg=(31, 31),
    neck=(5, -56),
    neck_radius=9,
    head_offset=(5, -17),
    head_scale=0.46,
    chest_radius=26,
    arm_girth=1.25,
    leg_girth=1.05,
    hand_size=1.05,
    foot_size=1.1,
)
BAG_LENGTH = 62
"""From the wrist to the bottom of a bag."""

_UPSET = ("hurt", "ko", "dizzy", "worried", "winded")
_BEEHIVE = (
    "M-34,6 Q-54,-14 -44,-42 Q-58,-70 -42,-92 Q-44,-128 -8,-136 Q30,-138 32,-102"
    " Q50,-84 42,-58 Q54,-36 38,-24 Q14,-40 -10,-26 Q-16,-8 -22,6Z"
)


def _head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw = faces.jaw_drop(expression)
    skull = (
        f"M-30,-14 C-32,-50 36,-50 39,-18 Q46,16 42,{40 + jaw} Q42,{60 + jaw} 22,{60 + jaw}"
        f" Q-14,{64 + jaw} -28,34Z"
    )
    pen.shape(skull, SKIN, 3.5)
    pen.fill(ellipse(-4, 21, 10, 7), PINK.base, 0.5)
    _hair(pen, pose)
    ear(pen, SKIN)
    pen.stroke(ellipse(-29, 30, 9), 3.6, GOLD.base)
    faces.draw_mouth(pen, expression, _pursed)
    with pen.at(*(((-2, -16), -12) if expression in _UPSET else ((0, 0), 0))):
        _glasses(pen)
    faces.draw_eyes(pen, expression, LEAF.shadow)
    pen.shape("M25,2 Q46,10 44,18 Q36,24 24,19Z", SKIN, 1.5, 0.7, joint=ellipse(20, 8, 8, 13))


def _pursed(pen: Pen) -> None:
    pen.shape("M6,40 Q16,27 24,32 Q31,28 37,38 Q24,48 6,40Z", RED, 1.5, 0.6)
    pen.brush("M5,41 Q22,35 38,39", 1.1)


def _hair(pen: Pen, pose: Pose) -> None:
    blown = partial(windswept, trail=pose.trail, give=0.22)
    shine = blown("M-4,-126 Q22,-126 22,-102 Q12,-114 -12,-114Z")
    pen.shape(blown(_BEEHIVE), RINSE, 6, highlights=[shine])
    for coil in ("M-42,-42 Q0,-66 42,-52", "M-42,-88 Q-4,-106 32,-98", "M-36,-66 Q0,-84 34,-78"):
        pen.brush(blown(coil), 1.1, RINSE.shadow)
    curlers = blown([(20, -44), (-22, -64), (14, -88), (-16, -110)])
    for place, tone, turn in zip(curlers, (PINK, GOLD) * 2, (8, -20, 12, -14), strict=True):
        with pen.at(place, turn):
            pen.shape(rounded(-15, -8, 30, 16, 6), tone, 1.5, 0.6)
            for x in (-7, 0, 7):
                pen.fill(rectangle(x - 1, -7, 2, 14), tone.shadow)


def _glasses(pen: Pen) -> None:
    for wing in (
        "M-22,-26 Q4,-16 24,-10 Q24,16 4,15 Q-14,12 -22,-26Z",
        "M24,-10 L56,-26 Q50,14 27,12Z",
    ):
        pen.shape(wing, RED, 1.5, 0.7)
    for lens in ("M-11,-14 L20,-6 Q18,11 4,10 Q-8,8 -11,-14Z", "M27,-6 L46,-15 Q43,8 29,8Z"):
        pen.fill(lens, "#d8f0ff")


def _coat(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    body = (
        "M-31,20 Q-36,-14 -29,-42 Q-24,-60 -4,-60 L14,-59 Q33,-52 34,-30 Q38,-4 33,20 Q0,28 -31,20Z"
    )
    with pen.inside(pen.shape(torso(body), COAT, 8, highlights=[torso(ellipse(20, -38, 7, 4))])):
        for y in (-42, -26, -10, 6):
            pen.brush(torso(f"M-38,{y} Q0,{y + 8} 40,{y}"), 1.2, COAT.shadow, ends=(1, 1))
            pen.brush(torso(f"M16,{y + 9} Q24,{y + 8} 31,{y + 6}"), 1.8, COAT.light)
        pen.brush(torso("M11,-56 Q17,-20 13,26"), 1.3)
    for x, y in ((-17, -55), (-7, -54), (4, -52), (14, -53), (22, -56)):
        pen.shape(torso(ellipse(x, y, 8, 6.5)), IVORY, 2, 0.6)
    pen.shape(torso(star(23, -28, 8, 3.6, 4, 45)), TOXIC, 1, 0.5)


def _bag(pen: Pen, figure: Figure, *, near: bool) -> None:
    """It flies out along a gripping fist, and otherwise dangles from the wrist."""
    pose = figure.pose
    arm, limb = (pose.near_arm, figure.near_arm) if near else (pose.far_arm, figure.far_arm)
    swung = arm.hand == "grip"
    heading = limb.lower.heading + arm.wrist if swung else 90 + 24 * pose.trail.cloth
    x, y = limb.end
    sunk = max(0, y + rotated((BAG_LENGTH, 0), heading)[1] + (14 if swung else 3))
    with pen.at((x, y - sunk), heading - 90):
        (_sale_bag if near else _grocery_bag)(pen)


def _sale_bag(pen: Pen) -> None:
    pen.shape(rounded(-17, 12, 15, 16, 2), BLUE, 2, 0.7)
    pen.shape(ellipse(10, 21, 8), GOLD, 2, 0.7)
    pen.shape("M-20,23 L20,23 23,62 -23,62Z", ORANGE, 5, highlights=[rectangle(-22, 23, 44, 3)])
    tube(pen, "M-9,28 Q-8,2 0,2 Q8,2 9,28", 2.2, IVORY)
    # A price tag's star, since a per cent sign would be mirrored with her.
    pen.shape(star(0, 44, 14, 9.5, 9), GOLD, 0, 0.5)
    pen.fill("M-3,36 L3,36 3,44 7,44 0,52 -7,44 -3,44Z", RED.base)


def _grocery_bag(pen: Pen) -> None:
    with pen.at((13, 26), 18):
        pen.shape(rounded(-4.5, -30, 9, 36, 4.5), WOOD, 2, 0.7)
    pen.shape(star(-12, 19, 11, 6, 6), LEAF, 2, 0.6)
    bag = pen.shape("M-20,23 L20,23 23,62 -23,62Z", PINK, 5)
    stripes(pen, bag, Tone.flat(PINK.light), 13)
    tube(pen, "M-9,28 Q-8,2 0,2 Q8,2 9,28", 2.2, IVORY)
    pen.fill(ellipse(0, 44, 9), WHITE)
    pen.fill(star(0, 44, 7, 3, 4, 45), INK)


SHOPPER = Character(
    BUILD,
    SKIN,
    arms=CoatSleeve(COAT, IVORY),
    legs=BareLeg(TIGHTS),
    shoe=Sneaker(GOLD),
    head=_head,
    torso=_coat,
    behind_body=partial(_bag, near=False),
    over_torso=partial(_bag, near=True),
)
