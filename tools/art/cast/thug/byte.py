"""Byte: a sky-blue afro and goatee, a sweatband and a yellow track suit."""

from dataclasses import replace

from tools.art.cast.thug import faces
from tools.art.cast.thug.build import BUILD
from tools.art.cast.thug.wardrobe import Sleeve, gang_mark, side_stripe
from tools.art.ink.color import Tone
from tools.art.ink.geometry import Outline, Points, ellipse, points, rotated, star, union
from tools.art.ink.palette import CHARCOAL, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.face import ear, windswept
from tools.art.rig.legs import Trousers
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Figure, Limb

SKIN = Tone("#b07044", "#74403a", "#d89a68")
HAIR = Tone("#2fc8f0", "#1c6cc0", "#a8f4ff")
CURL = "#174a9a"
IRIS = "#6a3418"
SUIT = Tone("#ffd22e", "#d8801e", "#fff49a")
STRIPE = CHARCOAL.shadow

_AFRO_CENTRE = (-9, -36)
_GLINTS = ((14, -74, 10), (31, -61, 6), (-5, -81, 5))
_CURLS = ((-42, -52), (-20, -68), (-52, -24), (-14, -50), (14, -54), (-42, -2))


def _head(pen: Pen, pose: Pose) -> None:
    jaw = faces.jaw_drop(pose.expression)
    _afro(pen, pose.trail)
    skull = (
        f"M-26,-22 Q0,-46 37,-32 L41,-12 38,-2 Q43,10 41,22 L39,{44 + jaw}"
        f" Q36,{55 + jaw} 22,{55 + jaw} Q2,{52 + jaw} -16,36 Q-28,22 -26,-22Z"
    )
    shade = f"M-40,-40 L-10,-30 Q-16,8 -8,22 Q-2,{44 + jaw} 30,{52 + jaw} L20,80 -50,30Z"
    pen.shape(skull, SKIN, 0, shadows=[shade], highlights=["M-2,11 Q8,10 16,13 Q6,18 -2,11Z"])
    pen.shape("M-28,-16 L-12,-20 -12,14 -20,16Z", HAIR, 2, 0.7)
    ear(pen, SKIN, (-27, 8))
    pen.shape(star(-28, 21, 5.5, 2.6, 4), STEEL, 0, 0.4)
    with pen.at((0, jaw)):
        pen.shape("M15,48 Q25,45 35,47 Q37,58 29,66 Q18,60 15,48Z", HAIR, 1.5, 0.7)
    sweatband = "M-36,-26 Q0,-48 40,-44 Q44,-36 42,-28 Q2,-32 -32,-11 Q-38,-17 -36,-26Z"
    with pen.inside(pen.shape(sweatband, IVORY, 1.5, 0.8)):
        pen.brush("M-38,-17 Q0,-40 44,-36", 2, RED.base, ends=(1, 1))
    faces.draw_eyes(pen, pose.expression, IRIS)
    faces.draw_brows(pen, pose.expression)
    faces.draw_mouth(pen, pose.expression, _sneer)
    nose = "M25,-1 Q33,8 43,13 Q45,21 34,22 L22,20 Q18,16 22,11Z"
    pen.shape(
        nose, SKIN, 1.5, 0.8, highlights=[ellipse(35, 13, 4, 2.5)], joint=ellipse(21, 4, 8, 10)
    )


def _afro(pen: Pen, trail: Trail) -> None:
    def swept(outline: Outline) -> Points:
        return windswept(outline, trail, roots=-10, give=0.22)

    rim = (rotated((47, 0), turn) * (1.05, 0.92) + _AFRO_CENTRE for turn in range(0, 360, 30))
    puffs = [swept(ellipse(x, y, 15)) for x, y in rim]
    glints = [swept(ellipse(x, y, size, size * 0.7)) for x, y, size in _GLINTS]
    pen.shape(union(swept(ellipse(*_AFRO_CENTRE, 50, 45)), *puffs), HAIR, 7, highlights=glints)
    for place in _CURLS:
        pen.brush(swept(points("M-6,-4 Q-7,5 0,5 Q5,5 6,1") + place), 1, CURL)


def _sneer(pen: Pen) -> None:
    faces.bared_teeth(pen, "M1,25 Q16,33 35,29 Q32,39 22,40 Q7,40 1,25Z")
    pen.brush("M3,30 Q16,37 33,33", 0.5)
    pen.brush("M-4,28 Q-2,22 4,20", 0.9)


def _track_top(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    pen.shape(torso("M-15,-9 L16,-9 15.5,-1 Q0,3 -15,-1Z"), CHARCOAL, 2, 0.9)
    body = (
        "M-15,-6 Q-20,-11 -17,-19 Q-20,-32 -23,-45 Q-19,-57 -5,-58 L12,-57 Q23,-54 23,-43"
        " Q23,-30 18,-20 Q21,-11 16,-6 Q0,-3 -15,-6Z"
    )
    folds = ("M-20,-24 Q-6,-14 12,-15 Q-4,-9 -20,-13Z", "M-10,-58 L20,-58 16,-48 2,-46Z")
    pen.shape(torso(body), SUIT, 8, shadows=map(torso, folds))
    pen.brush(torso("M-10,-17 Q-2,-13 8,-14"), 0.8)
    gang_mark(pen, figure, (7.5, -31), 9.5)
    for collar in ("M-9,-66 L2,-59 8,-48 Q-4,-50 -11,-56Z", "M8,-48 L12,-59 18,-63 18,-54Z"):
        pen.shape(torso(collar), CHARCOAL, 1.5, 0.8)


def _leg_stripe(pen: Pen, leg: Limb) -> None:
    side_stripe(pen, leg, STRIPE)


BYTE = Character(
    replace(BUILD, arm_girth=0.95, leg_girth=0.9),
    SKIN,
    arms=Sleeve(SUIT, CHARCOAL, STRIPE),
    legs=Trousers(SUIT),
    shoe=Sneaker(HAIR),
    head=_head,
    torso=_track_top,
    leg_trim=_leg_stripe,
)
