"""Brute Force's enormous arms, his shoulder pads and his very small legs."""

from tools.art.cast.brute_force.colors import BREECHES, BRISTLE, HIDE, JERSEY, PADDING, SHELL
from tools.art.ink.color import INK, mix
from tools.art.ink.geometry import Path, ellipse
from tools.art.ink.palette import IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.legs import by_distance
from tools.art.rig.skeleton import Limb

SINEW = mix(HIDE.shadow, INK, 0.6)
HEART = "M0,9 C-16,-2 -7,-13 0,-4 C7,-13 16,-2 0,9Z"
PAD_FOLLOW = 0.5
"""The share of the arm's swing that its pad turns with."""


class HamArm:
    UPPER = ("M0,17 Q35,25 70,19 Q88,14 100,14", "M0,-17 Q15,-18 28,-17 C48,-31 84,-27 100,-12")
    LOWER = ("M0,14 Q28,25 60,18 Q82,12 100,11", "M0,-12 Q24,-27 58,-19 Q82,-12 100,-11")

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        upper, lower = limb.upper, limb.lower
        pen.shape(
            self.silhouette(limb),
            HIDE if limb.near else HIDE.toward(HIDE.shadow, 0.2),
            8,
            1.2,
            shadows=[upper("M40,2 Q70,8 98,-6 Q74,14 40,2Z")],
            highlights=[
                upper("M52,-18 Q66,-23 80,-17 Q66,-17 52,-18Z"),
                lower("M18,-13 Q34,-20 56,-13 Q36,-14 18,-13Z"),
            ],
        )
        pen.brush(upper("M44,1 Q74,6 96,-8"), 1.3, SINEW)
        if limb.flex > 55:
            pen.brush(lower("M6,-14 Q24,-26 56,-19"), 1.6, ends=(0, 0.8))
        for x, y in ((30, 15), (44, 16), (57, 12)):
            pen.brush(lower([(x, y), (x + 7, y - 4)]), 0.9, BRISTLE)
        if limb.near:
            with pen.at(lower([(40, -1)])[0], lower.heading - 90):
                pen.brush("M-12,7 L12,-6", 1.3, ends=(1, 1))
                pen.shape(HEART, RED, 1.5, 0.55)
        else:
            pen.brush(lower("M20,-4 Q46,2 72,-2"), 1.1, SINEW)


def draw_arm_gear(pen: Pen, limb: Limb, tilt: float) -> None:
    """Wrist tape and a shoulder pad. `tilt` is the degrees that his shoulders tip forward."""
    pen.shape(limb.lower("M76,16 L104,14 Q110,0 104,-14 L76,-16 Q82,0 76,16Z"), PADDING, 4)
    pen.brush(limb.lower("M90,15 Q96,0 90,-15"), 3.4, SHELL.base, ends=(1, 1))
    outward = -1 if limb.near else 1
    # An arm overhead is taken to have got there outward, so its pad never covers his face.
    swing = ((90 + tilt - limb.upper.heading) * outward + 140) % 360 - 140
    turn = tilt - outward * (swing * PAD_FOLLOW - 8)
    with pen.at(limb.upper.start, turn, 1 if limb.near else 0.92, (-outward, 1)):
        _pad(pen)


def _pad(pen: Pen) -> None:
    """About the shoulder, with -x pointing away from the neck."""
    pen.shape("M-28,0 L-27,20 Q-2,28 21,18 L22,0Z", JERSEY, 5)
    pen.brush("M-27,16 Q-2,24 21,14", 2.4, IVORY.base, ends=(1, 1))
    pen.shape("M-33,10 Q-36,-14 -10,-18 L22,-12 24,5 Q-4,17 -33,10Z", SHELL, 4, 1.1)
    cap = pen.shape(
        "M-37,-4 C-38,-30 -10,-38 12,-32 Q28,-26 27,-7 Q-4,5 -37,-4Z",
        PADDING,
        7,
        1.25,
    )
    with pen.inside(cap):
        pen.brush("M-38,-11 Q-4,-2 29,-14", 4.5, JERSEY.base, ends=(1, 1))
        pen.brush("M-14,-27 L-8,-19", 1, ends=(0.8, 0))
        pen.brush("M-8,-29 L-3,-22", 1, ends=(0.8, 0))
    for x, y in ((-24, 6), (14, 3)):
        pen.shape(ellipse(x, y, 2.2), STEEL, 0, 0.5)


class StubbyLeg:
    """Knee breeches over striped socks."""

    tone = BREECHES
    seat = 12
    covers_shoe = False

    THIGH = ("M0,12 Q50,15 100,8.5", "M0,-12 Q50,-13 100,-8")
    SHIN = ("M0,7 Q40,6 100,4.5", "M0,-7 Q35,-10 100,-4.5")
    CUFF = ("M0,8.5 L26,8.5", "M0,-8 L26,-9.5")

    def draw(self, pen: Pen, limb: Limb) -> None:
        with pen.inside(pen.shape(limb.lower.flesh(self.SHIN), by_distance(IVORY, limb), 3)):
            for x in (42, 62):
                pen.brush(limb.lower([(x, -11), (x, 11)]), 3, JERSEY.base, ends=(1, 1))
        cloth = by_distance(self.tone, limb)
        pen.shape(limb.flesh(self.THIGH, self.CUFF), cloth, 5, joint=limb.joint)
        pen.brush(limb.upper("M10,-2 Q55,1 100,0"), 3, IVORY.base, ends=(1, 0.7))
