"""The Courier's build and kit: a crash helmet on a beanpole, under a delivery box."""

from tools.art.cast.thug import faces
from tools.art.cast.thug.wardrobe import HighTop, Sleeve, gang_mark, side_stripe
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import ORANGE, tube
from tools.art.rig.character import Character
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.skeleton import Build, Figure

SKIN = Tone("#f0b888", "#c07058", "#ffdcb4")
JACKET = Tone("#1cc8b4", "#0c7c8c", "#a4ffe8")
LEGGINGS = Tone("#4a4470", "#2a2448", "#8078b0")
VISOR = Tone("#ffb43c", "#e0602c", "#fff0b0")
BOX_HALF = 35

BUILD = Build(
    torso=54,
    shoulders=((-13, -45), (13, -46)),
    hip_spread=6,
    arm=(32, 31),
    leg=(42, 42),
    neck=(4, -56),
    neck_radius=6,
    head_offset=(5, -21),
    head_scale=0.47,
    chest_radius=17,
    arm_girth=0.85,
    leg_girth=0.85,
    hand_size=1.1,
    foot_size=1.2,
)
_UPSET = ("hurt", "ko", "dizzy", "worried", "winded")
_SHELL = "M-52,6 C-60,-76 52,-84 56,-16 L56,40 Q50,68 10,68 L-30,58 Q-50,40 -52,6Z"


def _head(pen: Pen, pose: Pose) -> None:
    expression, whip = pose.expression, 16 * pose.trail.hair
    tube(pen, f"M-26,-50 Q-30,-74 {-38 - whip},-90", 3.5, STEEL)
    pen.shape(ellipse(-39 - whip, -94, 8), RED, 1.5, 0.8)
    with pen.inside(pen.shape(_SHELL, IVORY, 6, 1.2)):
        pen.stroke("M-58,-4 C-52,-50 -10,-66 30,-62", 15, JACKET.base, closed=False)
        pen.shape("M-56,34 Q-20,58 60,52 L60,80 -56,80Z", JACKET, 3, 0.6)
    jaw = faces.jaw_drop(expression)
    face = f"M-14,-26 L55,-28 Q57,10 50,{44 + jaw} Q30,{62 + jaw} 0,{54 + jaw} Q-22,20 -14,-26Z"
    pen.stroke(face, 9, CHARCOAL.base)
    pen.shape(face, SKIN, 3, 0.7, shadows=["M-20,-30 L60,-30 60,-20 -20,-16Z"])
    with pen.at((5, 1)):
        faces.draw_eyes(pen, expression)
        faces.draw_brows(pen, expression, weight=2.6)
        faces.draw_mouth(pen, expression, _buck_teeth)
    pen.shape("M28,2 Q44,6 66,18 Q60,27 30,23Z", SKIN, 1.6, 0.7, joint=ellipse(26, 12, 7, 13))
    with pen.at((-26, -8), -32 if expression in _UPSET else -4 * pose.trail.lift):
        visor = "M-4,-4 Q22,-46 74,-52 Q92,-40 94,-24 Q44,-26 4,6Z"
        pen.shape(visor, VISOR, 2.5, highlights=["M34,-34 Q54,-46 72,-47 L76,-41 Q54,-40 34,-34Z"])
        pen.shape(ellipse(0, 0, 9), STEEL, 1.5, 0.7)


def _buck_teeth(pen: Pen) -> None:
    pen.shape("M14,32 L32,33 31,44 15,44Z", Tone.flat(WHITE), 0, 0.5)
    pen.brush("M23,33 L23,44", 0.6)
    pen.brush("M-2,25 Q14,36 38,31", 1.4)


def _jacket(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    body = "M-15,0 Q-17,-24 -20,-42 Q-19,-56 -4,-58 L11,-57 Q21,-52 20,-36 Q19,-16 16,0 Q0,5 -15,0Z"
    with pen.inside(pen.shape(torso(body), JACKET, 6)):
        pen.shape(torso("M-22,-15 Q0,-10 22,-15 L22,-8 Q0,-3 -22,-8Z"), STEEL, 1.5, 0.5)
        pen.shape(
            torso("M-10,-60 L-2,-60 Q2,-36 -16,-22 L-22,-27 Q-6,-38 -10,-60Z"), ORANGE, 1, 0.6
        )
    pen.shape(torso(ellipse(9, -33, 8)), CHARCOAL, 0, 0.5)
    gang_mark(pen, figure, (9, -33), 5, TOXIC.base)


def _box(pen: Pen, figure: Figure) -> None:
    pose = figure.pose
    x, y = figure.on_torso(-46 - 3 * pose.trail.cloth, -42 - 4 * pose.trail.lift)
    # It slides out from under him when he lies down.
    y = min(y, -BOX_HALF - 4)
    with pen.at((x, y), pose.lean if abs(pose.lean) < 60 else round(pose.lean / 90) * 90):
        side = 2 * BOX_HALF
        with pen.inside(pen.shape(rounded(-BOX_HALF, -BOX_HALF, side, side, 5), ORANGE, 7, 1.2)):
            pen.shape(rectangle(-40, 22, 80, 6), STEEL, 0, 0.5)
        pen.shape(rounded(-BOX_HALF - 3, -BOX_HALF - 4, side + 6, 14, 4), ORANGE, 3)
        for left in (-27, -12):
            with pen.at((left, -2)):
                pen.shape("M0,-14 L9,-14 20,0 9,14 0,14 10,0Z", IVORY, 0, 0.6)
        pen.shape(rounded(-9, -30, 11, 10, 2), GOLD, 1.5, 0.6)


COURIER = Character(
    BUILD,
    SKIN,
    arms=Sleeve(JACKET, CHARCOAL, IVORY.base),
    legs=Trousers(LEGGINGS, SLIM, covers_shoe=False),
    shoe=HighTop(ORANGE),
    head=_head,
    torso=_jacket,
    behind_body=_box,
    leg_trim=lambda pen, limb: side_stripe(pen, limb, JACKET.light),
)
