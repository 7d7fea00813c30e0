"""Spike: a pink mohawk, a gold tooth, a purple vest and big boots."""

from dataclasses import replace

from tools.art.cast.thug import faces
from tools.art.cast.thug.build import BUILD
from tools.art.cast.thug.wardrobe import gang_mark
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import CHARCOAL, GOLD, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.arms import BareArm
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt
from tools.art.rig.face import ear, windswept
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Figure, Limb

SKIN = Tone("#e8a878", "#b3664f", "#fbcb9c")
HAIR = Tone("#ff4f9a", "#b01f78", "#ffa3c4")
STUBBLE = "#6b4a6a"
VEST = Tone("#9448dc", "#52268a", "#c890f8")
SHIRT = Tone("#f5d93c", "#c08a2c", "#fff3a0")
JEANS = Tone("#3fc0b0", "#207084", "#98f0d4")
BOOTS = Tone("#b03a3c", "#641e38", "#f08468")

_MOHAWK = (
    "M-30,-6 Q-48,-8 -60,-22 L-42,-28 Q-60,-42 -64,-60 L-36,-52 Q-46,-70 -44,-88 L-18,-66"
    " Q-20,-86 -10,-102 L6,-70 Q12,-86 28,-96 L28,-64 Q40,-72 56,-70 Q38,-56 30,-34Z"
)
_GLINTS = ("M-6,-96 L4,-60 -3,-62Z", "M29,-86 L22,-54 15,-56Z", "M-38,-84 L-14,-56 -22,-56Z")


def _head(pen: Pen, pose: Pose) -> None:
    glints = [windswept(glint, pose.trail) for glint in _GLINTS]
    pen.shape(windswept(_MOHAWK, pose.trail), HAIR, 3.5, highlights=glints)
    jaw = faces.jaw_drop(pose.expression)
    skull = (
        f"M-34,-8 C-40,-48 18,-60 33,-30 L40,-12 36,-3 L40,14 37,26 L40,{50 + jaw}"
        f" Q36,{60 + jaw} 24,{56 + jaw} L-12,{35 + jaw / 2} Q-30,20 -34,-8Z"
    )
    cheek = (
        f"M-40,-40 L-20,-36 Q-10,-10 -12,10 L4,16 -4,27 Q8,{46 + jaw} 40,{54 + jaw} L20,80 -50,30Z"
    )
    pen.shape(skull, SKIN, 0, shadows=[cheek, "M-8,-12 L40,-12 38,-1 22,-2 -6,-4Z"])
    pen.fill("M-33,-10 C-37,-46 16,-57 30,-32 Q6,-34 -8,-24 L-14,4 -20,-6Z", STUBBLE, 0.5)
    ear(pen, SKIN, (-27, 6), 1.1)
    earring = ellipse(-29 - 3 * pose.trail.hair, 25, 5, 6)
    pen.stroke(earring, 5)
    pen.stroke(earring, 2.4, GOLD.base)
    faces.draw_eyes(pen, pose.expression)
    faces.draw_brows(pen, pose.expression)
    faces.draw_mouth(pen, pose.expression, _sneer)
    nose = "M24,-2 Q40,6 53,20 Q42,24 30,23 L23,19Z"
    pen.shape(nose, SKIN, 1.5, 0.8, joint=ellipse(19, 8, 10, 13))


def _sneer(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-3,21 Q16,33 36,28 L33,40 Q9,47 -3,21Z")
    pen.fill("M14,30 L21,30 21,41 14,40Z", GOLD.base)
    for x in (7, 14, 21, 28):
        pen.brush([(x, 28), (x, 42)], 0.6)


def _vest(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    shirt = "M-13,-4 Q-12,-20 -20,-44 Q-14,-58 -4,-57 Q6,-48 13,-56 L20,-46 Q20,-32 13,-20 L14,-4Z"
    pen.shape(torso(shirt), SHIRT, 9)
    gang_mark(pen, figure, (8, -31), 7.5)
    belt(pen, figure, (-14, 14.5), -4, 6)
    hem = -6 * trail.cloth
    near = f"M{hem - 18},-11 Q-17,-28 -24,-44 Q-22,-58 -6,-61 Q2,-46 -1,-30 L{hem - 1},-9Z"
    pen.shape(torso(near), VEST, 6, highlights=[torso("M-6,-40 L-3,-40 -3,-14 -5,-14Z")])
    far = f"M13,-58 Q23,-54 23,-42 L{21 + hem / 2},-13 {15 + hem / 2},-12 Q19,-40 13,-58Z"
    pen.shape(torso(far), VEST, 2)
    collar = torso("M-14,-70 L-3,-60 3,-42 -7,-47 -7,-52 -15,-54Z")
    pen.shape(collar, VEST, 2, 0.8, highlights=[torso("M-12,-66 L-4,-59 0,-46Z")])
    for y, sway in ((-34, 0), (-26, 0.2), (-18, 0.6)):
        pen.fill(torso(ellipse(hem * sway - 4.5, y, 1.1)), WHITE)
    chain = f"M-13,-2 Q{hem - 14},{18 - 8 * trail.lift} 3,1"
    pen.brush(torso(chain), 1.5, STEEL.base, ends=(1, 1))


def _wristband(pen: Pen, arm: Limb) -> None:
    band = "M76,6.6 L98,6.3 Q101,0 98,-6.3 L76,-6.6 Q79,0 76,6.6Z"
    pen.shape(arm.lower(band), CHARCOAL, 2, 0.8)
    for x, y in arm.lower([(88, -3.7), (89, 0), (88, 3.7)]):
        pen.fill(ellipse(x, y, 1.1), STEEL.light)


def _torn_knee(pen: Pen, leg: Limb) -> None:
    if leg.near:
        pen.shape(leg.upper("M74,6 L90,6 100,4 97,-1 87,-2 88,1Z"), SKIN, 0, 0.5)


SPIKE = Character(
    replace(BUILD, arm_girth=0.88),
    SKIN,
    arms=BareArm(SKIN),
    legs=Trousers(JEANS, SLIM, covers_shoe=False),
    shoe=Boot(BOOTS),
    head=_head,
    torso=_vest,
    arm_trim=_wristband,
    leg_trim=_torn_knee,
)
