"""The Gatekeeper's build and uniform: a peaked cap, mirrored glasses and a broom of a moustache."""

from tools.art.cast.gatekeeper.shield import draw_shield
from tools.art.cast.thug import faces
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, star
from tools.art.ink.palette import CHARCOAL, GOLD, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt
from tools.art.rig.face import ear
from tools.art.rig.legs import Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure

SKIN = Tone("#c88a5c", "#8a4c44", "#eab484")
SHIRT = Tone("#58a8ff", "#2c5cc0", "#b4dcff")
NAVY = Tone("#34408c", "#1e2254", "#6c7cc8")
WHISKERS = Tone("#e4e0ec", "#9890b4", "#ffffff")

BUILD = Build(
    torso=62,
    shoulders=((-18, -51), (17, -52)),
    hip_spread=7,
    arm=(33, 32),
    leg=(40, 40),
    neck=(4, -64),
    neck_radius=9,
    head_offset=(5, -20),
    head_scale=0.46,
    chest_radius=22,
    arm_girth=1.12,
    hand_size=1.15,
    foot_size=1.15,
)
_UPSET = ("hurt", "ko", "dizzy", "worried", "winded")


def _head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw, upset = faces.jaw_drop(expression), expression in _UPSET
    skull = (
        f"M-30,-14 C-32,-54 36,-54 38,-18 L41,20 46,{52 + jaw} Q44,{64 + jaw} 24,{63 + jaw}"
        f" L-8,{56 + jaw} Q-36,36 -30,-14Z"
    )
    pen.shape(skull, SKIN, 3.5, highlights=[ellipse(10, -36, 11, 4)])
    pen.brush(f"M31,{53 + jaw} L31,{62 + jaw}", 0.9)
    pen.shape("M-32,-20 L-14,-20 -14,14 -22,12Z", WHISKERS, 1.5, 0.6)
    ear(pen, SKIN)
    if upset:
        faces.draw_eyes(pen, expression)
    faces.draw_mouth(pen, expression, lambda pen: pen.brush("M10,46 Q22,40 35,45", 1.3))
    with pen.at(*(((-2, -24), -14) if upset else ((0, 0), 0))):
        _glasses(pen)
    moustache = "M28,17 Q4,14 -4,38 L8,34 12,38 20,33 27,37 34,32 48,36 Q48,16 28,17Z"
    pen.shape(moustache, WHISKERS, 2, 0.7)
    pen.shape(ellipse(31, 13, 11, 8), SKIN, 1.5, 0.7, joint=ellipse(22, 7, 7))
    with pen.at(*(((-8, -22), -20) if upset else ((0, -3 * pose.trail.lift), 0))):
        _cap(pen)


def _glasses(pen: Pen) -> None:
    pen.brush("M-24,-6 L44,-10", 1.6, GOLD.base, ends=(1, 1))
    for lens in ("M-8,-10 L20,-10 Q20,12 2,11 Q-9,8 -8,-10Z", "M27,-10 L45,-11 Q46,10 29,6Z"):
        with pen.inside(pen.shape(lens, CHARCOAL, 2, 0.6)):
            for x in (4, 36):
                pen.brush([(x + 6, -12), (x - 4, 10)], 2, WHITE, 0.85, ends=(1, 1))


def _cap(pen: Pen) -> None:
    crown = "M-33,-28 L-48,-48 Q0,-60 48,-78 Q56,-68 39,-32Z"
    pen.shape(crown, NAVY, 3, highlights=["M-30,-49 Q10,-58 44,-73 L42,-66 Q6,-53 -30,-47Z"])
    pen.shape("M-34,-32 L40,-36 40,-22 -33,-17Z", GOLD, 1.5, 0.7)
    pen.shape("M0,-21 L40,-26 Q60,-22 66,-10 Q30,-16 0,-21Z", CHARCOAL, 1, 0.8)
    pen.shape(star(26, -50, 12, 6, 4, 45), TOXIC, 1, 0.5)


def _uniform(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    body = "M-19,-2 Q-22,-24 -27,-46 Q-26,-63 -6,-65 L14,-64 Q27,-58 26,-40 Q28,-16 21,-2Z"
    pen.shape(torso(body), SHIRT, 7)
    pen.shape(torso("M6,-60 L13,-60 12,-54 17,-22 11,-15 6,-22 8,-54Z"), NAVY, 1.5, 0.6)
    pen.shape(torso(star(-4, -40, 7, 4, 6)), GOLD, 1, 0.5)
    pen.shape(torso("M-27,-57 L-10,-66 -7,-61 -24,-52Z"), NAVY, 1, 0.6)
    belt(pen, figure, (-20, 22), -3, 10, CHARCOAL)
    pen.stroke(torso(ellipse(-14, 5, 5)), 1.6, GOLD.base)
    for x in (-19, -14, -9):
        pen.shape(torso(rectangle(x - 1.2, 8, 2.6, 10)), GOLD, 0, 0.4)


GATEKEEPER = Character(
    BUILD,
    SKIN,
    arms=RolledSleeve(SKIN, SHIRT),
    legs=Trousers(NAVY, covers_shoe=False),
    shoe=Boot(CHARCOAL),
    head=_head,
    torso=_uniform,
    over_torso=draw_shield,
)
