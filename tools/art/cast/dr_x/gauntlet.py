"""The powered gauntlet on Dr. X's near arm."""

from tools.art.cast.dr_x.colors import ARMOR, SUIT
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Hand
from tools.art.rig.skeleton import Bone, Limb

# Each finger of the open hand: its root, its heading, and its length relative to the longest.
_FINGERS = (((9, 5), 34, 0.82), ((11, 2), 12, 0.95), ((11, -2), -9, 1), ((10, -5), -30, 0.92))
_FINGER = "M0,-1.9 L8,-2.3 15,-1.9 17,-.6 17,1 15,1.9 8,2.2 0,1.9Z"
_KNUCKLE = "M-9,-2.2 L-2,-2.3 Q0,-2.2 0,0 Q0,2.2 -2,2.2 L-9,2.1Z"
_KNUCKLE_SHINE = "M-4,-1.6 L-1.2,-1.4 -.9,-.3 -4,-.6Z"


def gauntlet_hand(pen: Pen, hand: Hand) -> None:
    """In hand space. The machine has only two shapes: open, and a fist."""
    if hand == "open":
        _spread(pen)
    else:
        _clenched(pen)
    pen.shape(ellipse(6.4, 0, 4.3), SUIT, 0, 0.6)
    for bar in (((4.2, -2.2), (8.6, 2.2)), ((4.2, 2.2), (8.6, -2.2))):
        pen.stroke(bar, 1.3, TOXIC.base, closed=False)


def arm_plates(pen: Pen, limb: Limb) -> None:
    if limb.near:
        _pauldron(pen, limb.upper)
        _bracer(pen, limb.lower)


def _pauldron(pen: Pen, upper_arm: Bone) -> None:
    dome = "M30,12 Q-26,15 -28,0 Q-26,-15 30,-12 Q40,0 30,12Z"
    shine = "M-18,-3 Q-14,-10 16,-9.6 L16,-7 Q-8,-7.5 -18,-3Z"
    pen.shape(upper_arm(dome), ARMOR, 4.5, highlights=[upper_arm(shine)])
    rim = "M24,12.6 L35,12 Q46,0 35,-12 L24,-12.6 Q34,0 24,12.6Z"
    pen.shape(upper_arm(rim), GOLD, 1.6, 0.7)


def _bracer(pen: Pen, forearm: Bone) -> None:
    """The housing round the forearm, with its power cell."""
    pen.shape(
        forearm("M0,15.5 Q40,15 92,10 L92,-10 Q50,-14 14,-14 Q26,0 0,15.5Z"),
        ARMOR,
        4.5,
        highlights=[forearm("M20,-12 Q50,-12 90,-8.5 L90,-6 Q50,-9 23,-9Z")],
    )
    cell = forearm("M36,6 L72,4.5 Q79,0 72,-4.5 L36,-5.5 Q29,0 36,6Z")
    with pen.inside(pen.shape(cell, TOXIC, 2, 0.7)):
        pen.brush(forearm("M36,-2 L72,-1.6"), 1.6, WHITE)
        for x in (46, 61):
            pen.brush(forearm([(x, -7), (x, 7)]), 1, ends=(1, 1))
    pen.shape(forearm("M84,12.5 L101,12 Q107,0 101,-12 L84,-12.5 Q90,0 84,12.5Z"), GOLD, 2.4, 0.8)


def _clenched(pen: Pen) -> None:
    for y, knuckle in ((6.3, 18.8), (2.1, 20), (-2.2, 20.6), (-6.6, 20)):
        with pen.at((knuckle, y)):
            pen.shape(_KNUCKLE, ARMOR, 2.4, 0.8, highlights=[_KNUCKLE_SHINE])
    _back_plate(pen, "M-1,-5.5 L4,-8.6 13,-9.6 Q15.6,0 12.4,9 L4,8 -1,5.5Z")
    pen.shape("M11,-9.8 L14,-10 Q17,0 13.4,9.4 L10.6,9.2 Q13.6,0 11,-9.8Z", GOLD, 1.6, 0.7)
    thumb = "M2,-7 L6,-12.4 15,-12.8 Q18,-12.4 18,-9 L17.4,-5 14,-5 13.6,-8 8,-7.6Z"
    pen.shape(thumb, ARMOR, 2, 0.85, highlights=["M6.6,-11.6 L15,-12 15,-10.8 6.4,-10.4Z"])


def _spread(pen: Pen) -> None:
    for root, turn, length in (*_FINGERS, ((4, -5), -88, 0.75)):
        with pen.at(root, turn, stretch=(length, 1)):
            pen.shape(_FINGER, ARMOR, 2, 0.85, highlights=["M9,-1.6 L15,-1.3 15,-.2 9,-.4Z"])
            for hinge in (7, 12):
                pen.brush([(hinge, -2.1), (hinge, 2.1)], 0.9, ends=(1, 1))
    _back_plate(pen, "M-1,-5.5 L4,-8 11,-7.5 Q15.5,0 11,7.5 L4,7.6 -1,5.5Z")


def _back_plate(pen: Pen, outline: str) -> None:
    pen.shape(outline, ARMOR, 3.6, highlights=["M0,-5 L4.4,-7.6 12,-7.8 12,-6.2 4.8,-6Z"])
