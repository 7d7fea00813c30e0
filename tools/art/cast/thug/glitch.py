"""Glitch: a backward cap, shades, buck teeth, a green hoodie and cargo shorts."""

from tools.art.cast.thug import faces
from tools.art.cast.thug.build import BUILD
from tools.art.cast.thug.wardrobe import CargoShorts, HighTop, Sleeve, gang_mark
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.face import ear, mouth, windswept
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.skeleton import Figure

SKIN = Tone("#ffdcc0", "#e0968a", "#fff2e2")
HAIR = Tone("#ffe680", "#d09a3c", "#fffbd0")
BROWS = "#7a4420"
FRECKLES = "#c4664c"
LENS = Tone.flat("#20183a")
GLARE = "#5ff2ff"
HOODIE = Tone("#62d83c", "#248a4c", "#c0f878")
RIBBING = Tone("#38ac48", "#1c6c48", "#62d83c")
SHORTS = Tone("#e0a860", "#98603e", "#f8d898")
HIGH_TOPS = Tone("#38b0e8", "#2458a8", "#a8ecff")

# Where a blow leaves the shades, and how askew. His eyes show only then.
_KNOCKED_SHADES = {
    "hurt": ((6, -36), -20),
    "ko": ((-2, -21), -14),
    "dizzy": ((0, 13), 14),
    "winded": ((2, 15), 10),
    "worried": ((0, 15), 4),
}


def _head(pen: Pen, pose: Pose) -> None:
    jaw = faces.jaw_drop(pose.expression)
    pen.shape("M-20,-16 L-52,-8 -44,-2 -52,12 -39,11 -41,27 -20,18Z", HAIR, 3)
    skull = (
        f"M-33,-20 Q0,-56 37,-30 L39,-4 Q46,14 40,28 Q40,{48 + jaw} 24,{51 + jaw}"
        f" Q0,{51 + jaw} -18,32 Q-34,16 -33,-20Z"
    )
    shade = (
        "M-40,-40 L44,-40 42,-21 Q10,-26 -10,-14 Q-18,10 -9,26"
        f" Q2,{46 + jaw} 34,{47 + jaw} L20,80 -50,30Z"
    )
    pen.shape(skull, SKIN, 0, shadows=[shade])
    ear(pen, SKIN, (-29, 7), 1.25)
    for x, y in ((-4, 15), (3, 18), (8, 14)):
        pen.fill(ellipse(x, y, 1.4), FRECKLES)
    _cap(pen, pose.trail)
    if pose.expression in _KNOCKED_SHADES:
        faces.draw_eyes(pen, pose.expression)
    with pen.at((0, -4)):
        faces.draw_brows(pen, pose.expression, BROWS, 2.6)
    faces.draw_mouth(pen, pose.expression, _sneer)
    nose = "M25,4 Q34,10 44,9 Q49,16 42,21 Q32,24 24,19Z"
    pen.shape(nose, SKIN, 1.5, 0.8, joint=ellipse(21, 10, 8, 13))
    with pen.at(*_KNOCKED_SHADES.get(pose.expression, ((0, 0), 0))):
        _shades(pen)


def _cap(pen: Pen, trail: Trail) -> None:
    with pen.at((-30, -24), 8 + 12 * (trail.lift + trail.hair)):
        peak = "M4,-13 Q-26,-16 -48,2 Q-48,11 -36,11 Q-18,6 2,11Z"
        pen.shape(peak, RED, 2.5, highlights=["M-4,-11 Q-26,-12 -40,0 Q-24,-7 -4,-7Z"])
    crown = "M-38,-12 C-50,-70 30,-82 41,-29 Q0,-34 -38,-12Z"
    pen.shape(crown, RED, 5, highlights=["M-6,-56 Q14,-62 28,-50 Q12,-56 -4,-51Z"])
    pen.shape(ellipse(-8, -62, 6, 3.5), IVORY, 0, 0.6)
    pen.brush("M-8,-59 Q-24,-44 -22,-21", 0.8)
    pen.shape("M6,-29 Q6,-49 21,-49 Q34,-48 36,-30Z", Tone.flat(RED.shadow), 0, 0.6)
    tuft = "M9,-32 Q10,-50 24,-68 L27,-54 Q38,-68 54,-66 L47,-53 Q58,-53 66,-42 Q50,-42 34,-32Z"
    pen.shape(windswept(tuft, trail, give=0.5), HAIR, 2.2, 0.8)
    pen.shape("M4,-35 Q20,-38 38,-36 L39,-30 Q20,-32 4,-28Z", IVORY, 0, 0.6)


def _shades(pen: Pen) -> None:
    pen.brush("M-8,-8 L-27,-5", 2.2, ends=(1, 0.8))
    lenses = "M-11,-13 L22,-8 50,-13 49,0 44,7 31,7 26,-1 21,-1 15,9 -2,9 -9,1Z"
    with pen.inside(pen.shape(lenses, LENS, 0, 0.7)):
        for left in (-1, 33):
            for step, color in enumerate((GLARE, GLARE, WHITE)):
                pen.fill(rectangle(left + step * 4, 1 - step * 4, 4.5, 4.5), color)


def _sneer(pen: Pen) -> None:
    mouth(pen, "M-4,20 Q14,32 35,27 Q30,38 18,38 Q2,36 -4,20Z")
    pen.shape("M13,28.5 L32,27.5 31,41 15,41Z", IVORY, 0, 0.5)
    pen.brush("M23,28 L23,41", 0.6, ends=(1, 1))
    pen.brush("M-9,23 Q-7,17 0,15", 0.9)


def _hoodie(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    pen.shape(torso("M-17,-6 L18,-6 17.5,3 Q0,7 -16.5,3Z"), RIBBING, 2, 0.9)
    body = (
        "M-17,-2 Q-23,-8 -19,-18 Q-21,-32 -23,-45 Q-19,-57 -5,-58 L12,-57 Q23,-54 23,-42"
        " Q23,-28 20,-19 Q24,-8 18,-2 Q0,2 -17,-2Z"
    )
    folds = ("M-20,-26 Q-8,-18 4,-20 Q-8,-14 -20,-16Z", "M-10,-58 L20,-58 16,-47 2,-45Z")
    pen.shape(torso(body), HOODIE, 8, shadows=map(torso, folds))
    pen.shape(
        torso("M-2,-17 L15,-17 Q16,-11 19,-9 L17,-4 -7,-4 -8,-9 Q-3,-11 -2,-17Z"), HOODIE, 2, 0.5
    )
    gang_mark(pen, figure, (8, -31), 9)
    peak = -63 - 7 * trail.lift - 4 * trail.cloth
    hood = (
        f"M8,-48 Q-8,-46 -18,-52 Q-34,-52 -31,{peak} Q-20,-72 -4,-64 Q0,-56 9,-54 L18,-60 19,-53Z"
    )
    pen.shape(torso(hood), HOODIE, 3.5, highlights=[torso("M-24,-64 Q-14,-68 -6,-62Z")])
    pen.brush(torso("M-23,-59 Q-12,-59 -4,-53"), 0.9)


GLITCH = Character(
    BUILD,
    SKIN,
    arms=Sleeve(HOODIE, RIBBING),
    legs=CargoShorts(SHORTS, SKIN),
    shoe=HighTop(HIGH_TOPS),
    head=_head,
    torso=_hoodie,
)
