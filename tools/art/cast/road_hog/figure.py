"""The Road Hog's build and leathers. He holds a road sign whenever his pose has an `aim`."""

from tools.art.cast.thug import faces
from tools.art.cast.thug.wardrobe import gang_mark
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import tube
from tools.art.rig.arms import BareArm
from tools.art.rig.character import Character
from tools.art.rig.legs import Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure, Limb

HIDE = Tone("#ffa4a8", "#d05c80", "#ffd8d0")
SNOUT = Tone("#ff8098", "#c84470", "#ffc0c4")
WAISTCOAT = Tone("#443c60", "#262040", "#8c84b4")
DENIM = Tone("#4878c8", "#2c4090", "#90b8f0")
LENS = Tone("#ffd04e", "#f08030", "#fffbd0")
SIGN_REACH = 84
"""From his fist to the middle of the sign."""

BUILD = Build(
    torso=86,
    shoulders=((-33, -66), (35, -68)),
    hip_spread=16,
    arm=(37, 37),
    leg=(26, 25),
    neck=(14, -80),
    neck_radius=12,
    head_offset=(6, -17),
    head_scale=0.74,
    chest_radius=44,
    arm_girth=1.6,
    leg_girth=1.25,
    hand_size=1.5,
    foot_size=1.35,
)
_UPSET = ("hurt", "ko", "dizzy", "worried", "winded")


def _ear(pen: Pen, flop: float) -> None:
    with pen.at((0, 0), flop):
        pen.shape("M8,8 Q-22,14 -40,-30 Q-4,-34 14,-8Z", HIDE, 3)
        pen.fill("M2,2 Q-16,2 -28,-22 Q-8,-20 4,-6Z", SNOUT.shadow)


def _head(pen: Pen, pose: Pose) -> None:
    expression, trail = pose.expression, pose.trail
    jaw, upset = faces.jaw_drop(expression), expression in _UPSET
    flop = -50 if upset else 14 * trail.lift - 18 * trail.hair
    with pen.at((40, -26), stretch=(-0.75, 0.9)):
        _ear(pen, flop)
    skull = (
        f"M-38,-14 C-38,-54 38,-56 44,-16 Q58,10 54,{42 + jaw} Q46,{66 + jaw} 10,{66 + jaw}"
        f" Q-52,{64 + jaw} -46,20Z"
    )
    with pen.inside(pen.shape(skull, HIDE, 6, 1.2)):
        pen.fill(ellipse(-20, 24, 14, 9), SNOUT.base, 0.7)
    pen.brush(f"M-26,{42 + jaw} Q-10,{60 + jaw} 16,{58 + jaw}", 1.2)
    for x in (20, 29, 38):
        pen.brush([(x, 61 + jaw), (x + 2, 73 + jaw)], 1.3, ends=(0.8, 0))
    with pen.at((-2, -5)):
        faces.draw_eyes(pen, expression, RED.shadow)
        faces.draw_brows(pen, expression, INK, 5)
    with pen.at((-2, 7), stretch=(1.3, 0.95)):
        faces.draw_mouth(pen, expression, _leer)
    pen.shape(f"M48,{42 + jaw} Q72,{38 + jaw} 76,12 Q84,{48 + jaw} 52,{52 + jaw}Z", IVORY, 2, 0.8)
    pen.shape("M16,4 Q34,-4 54,-2 L56,32 Q34,34 18,28Z", HIDE, 3, joint=ellipse(12, 16, 10, 18))
    for x in (28, 36):
        pen.brush(f"M{x + 2},0 Q{x - 3},6 {x - 1},12", 1)
    pen.shape(ellipse(56, 15, 16, 19), SNOUT, 2.5, highlights=[ellipse(60, 2, 6, 3)])
    for x in (50, 62):
        pen.fill(ellipse(x, 15, 3.4, 7), INK)
    tusk = f"M8,{48 + jaw} Q-16,{44 + jaw} -12,10 Q-2,{32 + jaw} 14,{36 + jaw}Z"
    pen.shape(tusk, IVORY, 2, 0.8)
    with pen.at(*(((-6, -16), -16) if upset else ((0, -4 - 3 * trail.lift), 0))):
        _helmet(pen)
    with pen.at((-34, -16)):
        _ear(pen, flop)
    pen.stroke(ellipse(-48, -2, 6), 3, GOLD.base)


def _leer(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-4,24 Q16,32 38,28 L36,40 Q12,46 -2,36Z")
    for x in (14, 22, 30):
        pen.brush([(x, 29), (x, 42)], 0.6)


def _helmet(pen: Pen) -> None:
    pen.shape("M-6,-62 L2,-92 12,-62Z", STEEL, 2)
    with pen.inside(pen.shape("M-44,-20 C-48,-78 48,-82 48,-26Z", RED, 5, 1.2)):
        pen.fill("M-44,-22 Q-46,-44 -30,-58 L-28,-44 -16,-62 -14,-46 -2,-56 -6,-26Z", GOLD.base)
        pen.brush("M10,-62 Q28,-60 36,-48", 3, WHITE, 0.8)
    pen.shape("M-46,-30 L48,-38 49,-25 -46,-17Z", LEATHER, 2, 0.8)
    for x, width in ((42, 10), (16, 14)):
        pen.shape(ellipse(x, -37, width + 3, 15), STEEL, 1.5, 0.8)
        pen.shape(
            ellipse(x, -37, width - 1, 11), LENS, 2.5, 0.5, highlights=[ellipse(x + 3, -41, 4)]
        )


def _leathers(pen: Pen, figure: Figure) -> None:
    torso, sag = figure.torso, round(-4 * figure.pose.trail.lift)
    barrel = f"M-12,-90 C-52,-88 -58,-36 -40,-2 Q4,{14 + sag} 48,{sag - 4} C74,-34 58,-86 30,-90Z"
    with pen.inside(pen.shape(torso(barrel), HIDE, 11, 1.2)):
        vest = f"M-60,-100 L70,-100 70,{sag - 30} Q26,{sag - 14} -60,-20Z"
        pen.shape(torso(vest), IVORY, 5, 0.7)
        gang_mark(pen, figure, (31, -46), 12, TOXIC.shadow)
        pen.brush(torso(f"M30,{sag - 12} Q34,{sag - 7} 38,{sag - 13}"), 1.6)
        back = "M-64,-100 L2,-100 Q-2,-50 12,-22 L2,14 -64,14Z"
        pen.shape(torso(back), WAISTCOAT, 8, highlights=[torso("M-8,-70 L-4,-70 3,-26 -2,-30Z")])
        pen.shape(torso("M44,-100 L80,-100 80,-20 62,-24 Q56,-62 44,-100Z"), WAISTCOAT, 2, 0.8)
    for x, y in ((-7, -56), (-4, -43), (0, -30), (-1, -16), (-5, -4), (-18, -5), (-31, -8)):
        pen.shape(torso(star(x, y, 3.8, 2.6, 4)), STEEL, 0, 0.45)
    pen.shape(torso("M-14,-90 L44,-90 Q36,-70 24,-62 Q0,-70 -14,-90Z"), RED, 3, 0.8)


def draw_sign(pen: Pen) -> None:
    """A warning triangle on a pole, which points right from the grip."""
    tube(pen, [(-24, 0), (SIGN_REACH, 0)], 6, STEEL)
    with pen.at((SIGN_REACH, 0), 90):
        pen.shape("M-4,-33 Q0,-39 4,-33 L33,17 Q35,23 28,23 L-28,23 Q-35,23 -33,17Z", RED, 3, 1.2)
        pen.fill("M0,-22 L21,15 -21,15Z", IVORY.base)
        pen.fill(rounded(-2.6, -10, 5.2, 15, 2), INK)
        pen.fill(ellipse(0, 10, 2.8), INK)


def _tail_and_sign(pen: Pen, figure: Figure) -> None:
    curl = "M-38,-4 Q-58,2 -64,-12 Q-66,-26 -55,-23 Q-48,-14 -62,-9 Q-72,-8 -76,-18"
    with pen.outside(rectangle(-300, 0, 600, 100)):
        tube(pen, figure.torso(curl), 5, HIDE)
    if figure.pose.aim is not None:
        with pen.at(figure.hand(near=False), figure.pose.aim):
            draw_sign(pen)


def _wrist_band(pen: Pen, limb: Limb) -> None:
    pen.shape(limb.lower("M68,6.4 L96,5.6 96,-5.6 68,-6.6Z"), WAISTCOAT, 2, 0.8)
    for x, y in limb.lower([(82, -3.4), (82, 3.4)]):
        pen.shape(ellipse(x, y, 2.4), STEEL, 0, 0.4)


ROAD_HOG = Character(
    BUILD,
    HIDE,
    arms=BareArm(HIDE),
    legs=Trousers(DENIM, covers_shoe=False),
    shoe=Boot(CHARCOAL, STEEL.base),
    head=_head,
    torso=_leathers,
    behind_body=_tail_and_sign,
    arm_trim=_wrist_band,
)
