"""Crash: an orange pompadour, a huge chin, a toothpick and a red leather jacket."""

from dataclasses import replace

from tools.art.cast.thug import faces
from tools.art.cast.thug.build import BUILD
from tools.art.cast.thug.wardrobe import Sleeve, gang_mark
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import CHARCOAL, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt
from tools.art.rig.face import ear, windswept
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Figure

SKIN = Tone("#f7b48e", "#c8645c", "#ffd8b4")
HAIR = Tone("#ff8a1e", "#c2421c", "#ffd060")
BROWS = "#6a1c18"
IRIS = "#2f9a5a"
STUBBLE = "#7a4a6a"
TOOTHPICK = "#ffe9b0"
JACKET = Tone("#e42c3c", "#8c143c", "#ff9a84")
TROUSERS = Tone("#e0dce0", "#948cb0", "#ffffff")
BOOTS = Tone("#c07a38", "#78402c", "#f8c878")

_POMPADOUR = (
    "M-4,24 L-18,22 -22,-6 Q-38,-10 -40,-30 Q-38,-58 -8,-66 Q14,-72 34,-84 C66,-98 92,-74 80,-52"
    " Q72,-34 46,-32 Q36,-30 30,-33 Q12,-32 -2,-29 Q-12,-20 -10,-4 Q-9,10 -4,24Z"
)
_SHINE = "M-16,-56 Q14,-64 36,-77 Q58,-86 72,-72 Q56,-77 42,-69 L44,-73 Q16,-56 -16,-56Z"
_COMB_MARKS = (
    "M-28,-26 Q-10,-48 24,-52 Q44,-56 54,-64 Q70,-66 68,-54 Q64,-46 54,-50",
    "M4,-36 Q24,-44 46,-41",
    "M-32,-40 Q-22,-54 -4,-57",
)


def _head(pen: Pen, pose: Pose) -> None:
    jaw = faces.jaw_drop(pose.expression)
    pen.shape("M-18,22 Q-36,28 -50,16 L-42,12 Q-52,-20 -36,-44 L0,-40Z", HAIR, 5)
    skull = (
        f"M-30,-26 Q0,-54 36,-34 L41,-12 37,-3 L40,16 39,30 Q52,{44 + jaw} 45,{58 + jaw}"
        f" Q38,{64 + jaw} 31,{61 + jaw} Q22,{66 + jaw} 10,{60 + jaw} L-20,{42 + jaw / 2}"
        " Q-30,20 -30,-26Z"
    )
    shade = (
        f"M-40,-50 L44,-50 42,-22 Q10,-18 -6,-22 L-8,14 Q-8,{44 + jaw} 14,{55 + jaw}"
        f" L50,{57 + jaw} 20,90 -50,40Z"
    )
    with pen.inside(pen.shape(skull, SKIN, 0, shadows=[shade])):
        pen.fill("M-24,20 Q-4,26 8,20 L60,22 60,90 -30,90Z", STUBBLE, 0.22)
    pen.brush([(33, 50 + jaw), (31, 61 + jaw)], 1)
    ear(pen, SKIN)
    _hair(pen, pose.trail)
    faces.draw_eyes(pen, pose.expression, IRIS)
    faces.draw_brows(pen, pose.expression, BROWS, 3.8)
    faces.draw_mouth(pen, pose.expression, _sneer)
    nose = "M24,-3 L34,4 Q38,9 46,14 Q46,22 34,22 L22,19Z"
    pen.shape(nose, SKIN, 1.5, 0.8, joint=ellipse(19, 8, 9, 13))


def _hair(pen: Pen, trail: Trail) -> None:
    outline, shine = windswept(_POMPADOUR, trail), windswept(_SHINE, trail)
    pen.shape(outline, HAIR, 5, highlights=[shine], joint=ellipse(-41, -18, 7, 14))
    for mark in _COMB_MARKS:
        pen.brush(windswept(mark, trail), 0.9)


def _sneer(pen: Pen) -> None:
    faces.bared_teeth(pen, "M2,27 Q8,21 15,27 Q24,32 36,31 L34,36 Q16,37 3,37 Q-1,32 2,27Z")
    pen.brush("M9,25 L9,37", 0.6)
    pen.brush("M17,29 L17,37", 0.6)
    pen.brush("M-4,30 Q-2,19 10,17", 0.9)
    pen.stroke("M30,34 L58,27", 4.5, closed=False)
    pen.stroke("M30,34 L58,27", 2, TOOTHPICK, closed=False)


def _jacket(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    shirt = "M-13,-4 Q-12,-20 -20,-44 Q-14,-58 -4,-57 Q6,-48 13,-56 L21,-46 Q22,-32 15,-20 L14,-4Z"
    pen.shape(torso(shirt), CHARCOAL, 8)
    gang_mark(pen, figure, (8.5, -30), 7.5, TOXIC.base)
    belt(pen, figure, (-14, 14.5), -4, 6, CHARCOAL)
    hem = -6 * figure.pose.trail.cloth
    far = f"M13,-59 Q26,-56 25,-42 L{22 + hem / 2},-9 {16 + hem / 2},-8 Q20,-40 13,-59Z"
    pen.shape(torso(far), JACKET, 2)
    near = f"M{hem - 17},-8 Q-19,-28 -26,-44 Q-24,-58 -6,-61 Q2,-46 -1,-30 L{hem - 1},-6Z"
    with pen.inside(pen.shape(torso(near), JACKET, 6)):
        pen.brush(torso(f"M{hem - 19},-13 L{hem + 1},-11"), 0.9, ends=(1, 1))
        pen.brush(torso("M-12,-19 L-6,-26"), 1.3, STEEL.base, ends=(1, 1))
    for lapel in (
        "M14,-60 L24,-67 23,-53 27,-48 19,-36Z",
        "M-19,-73 L-3,-62 2,-34 -11,-45 -7,-50 -16,-53Z",
    ):
        pen.shape(
            torso(lapel), JACKET, 2, 0.8, highlights=[torso("M-16,-69 L-4,-60 -1,-44 -7,-58Z")]
        )
    pen.fill(torso(ellipse(-6, -45, 1.2)), STEEL.light)


CRASH = Character(
    replace(BUILD, arm_girth=1.08, leg_girth=1.05),
    SKIN,
    arms=Sleeve(JACKET, CHARCOAL),
    legs=Trousers(TROUSERS, SLIM, covers_shoe=False),
    shoe=Boot(BOOTS, welt=CHARCOAL.base),
    head=_head,
    torso=_jacket,
)
