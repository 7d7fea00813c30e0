"""Grace's cardigan, champion's belt and wrestling boots."""

from tools.art.cast.grace.colors import BOOT, CARDIGAN, FRAMES, SHIRT, SKIN
from tools.art.ink.color import INK, mix
from tools.art.ink.geometry import Path, ellipse, points, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.legs import by_distance
from tools.art.rig.skeleton import Figure, Limb

_BODY = (
    "M-29,2 Q-37,-16 -33,-34 Q-44,-56 -33,-69 Q-20,-79 -6,-79 Q6,-66 18,-77 Q33,-72 36,-60"
    " Q50,-46 41,-33 Q44,-14 33,2 Q2,10 -29,2Z"
)
_UNDER_THE_BUST = "M-4,-40 Q18,-28 44,-38 L44,-29 Q20,-22 -4,-30Z"
_STRAP = "M-6,-21 Q18,-17 42,-22 Q41,-8 35,1 Q14,7 -6,3Z"
_FAR_FRONT = (
    "M18,-79 Q35,-74 38,-61 Q53,-46 44,-32 L46,-20 41,-22 38,-33 Q44,-46 32,-57 Q26,-70 18,-79Z"
)


class PushedUpSleeve:
    """A knitted sleeve, shoved above a docker's forearm."""

    UPPER = ("M0,8 Q50,9.5 100,6.6", "M0,-8 Q50,-9.5 100,-6.4")
    LOWER = ("M0,6.6 Q25,10.4 55,7.4 Q80,5 100,4.8", "M0,-6.4 Q22,-11 52,-8 Q78,-5 100,-4.8")
    SLEEVE = ("M0,10 Q30,13 60,10.6 L78,9", "M0,-10 Q25,-11.5 50,-10.4 L62,-11.6 78,-9")
    CUFF = "M70,9.6 Q80,10.6 90,8.4 Q94,0 90,-8.4 Q80,-10.6 70,-9.6 Q75,0 70,9.6Z"

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        upper, wool = limb.upper, by_distance(CARDIGAN, limb)
        pen.shape(self.silhouette(limb), SKIN, 6, joint=limb.joint)
        sheen = upper("M0,7 Q30,11 58,8 Q30,7 0,4Z")
        pen.shape(upper.flesh(self.SLEEVE), wool, 7, highlights=[sheen], joint=limb.joint)
        pen.shape(upper(self.CUFF), wool, 4, 0.85)
        for y in (-5, 0, 5):
            pen.brush(upper([(76, y), (89, y * 0.9)]), 0.8, wool.shadow)
        if limb.flex > 70:
            x, y = upper([(97, 0)])[0]
            elbow = ellipse(x, y, 8.5 * upper.girth)
            pen.shape(limb.lower.flesh(self.LOWER), SKIN, 6, joint=elbow)
        pen.brush(limb.lower("M26,-3 Q46,-1 66,-1.5"), 0.8, mix(SKIN.shadow, INK, 0.6))


def wrist_tape(pen: Pen, arm: Limb) -> None:
    pen.shape(arm.lower("M76,6.2 L97,5.6 Q100,0 97,-5.6 L76,-6.2 Q79,0 76,6.2Z"), IVORY, 2.5, 0.7)


class RingBoot:
    """The foot of one. `boot_and_pad` draws its leg."""

    def draw(self, pen: Pen, shin: float) -> None:
        foot = "M-8,-7 L7,-7 Q10,-3 17,-3 Q27,-2 26,6 L23,10 -11,10 Q-13,1 -8,-7Z"
        with pen.inside(pen.shape(foot, BOOT, 3)):
            pen.shape("M-14,5.6 Q8,7 30,5.4 L30,12 -14,12Z", CARDIGAN, 0, 0.5)


def boot_and_pad(pen: Pen, leg: Limb) -> None:
    shin, leather = leg.lower, by_distance(BOOT, leg)
    x, y = shin([(104, 0)])[0]
    shaft = shin("M36,8.6 Q70,7 96,6.8 L96,-7 Q64,-8 36,-11 Q42,0 36,8.6Z")
    pen.shape(shaft, leather, 5, joint=ellipse(x, y, 12))
    pen.shape(shin("M32,9 L44,8.8 Q49,0 44,-11 L32,-11.4 Q38,0 32,9Z"), CARDIGAN, 0, 0.7)
    for along in (56, 68, 80, 92):
        pen.brush(shin([(along, 7), (along + 3, 2)]), 1.3, CARDIGAN.shadow, ends=(1, 1))
    x, y = shin([(2, 3.4)])[0]
    pen.shape(ellipse(x, y, 11.5), by_distance(FRAMES, leg), 3.5, 0.8)


def cardigan(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    flare, hem = 9 * trail.cloth, 12 - 5 * trail.lift - 4 * abs(trail.cloth)
    if figure.pose.view == "back":
        _from_behind(pen, figure, hem)
        return
    pen.shape(torso(_BODY), SHIRT, 0, shadows=[torso(_UNDER_THE_BUST)])
    for x, y in points("M-2,-74 Q10,-52 22,-72")[1::2]:
        pen.shape(torso(ellipse(x, y, 2.5)), FRAMES, 0, 0.4)
    pen.shape(torso(_STRAP), CHARCOAL, 0, 0.8)
    pen.shape(torso(_FAR_FRONT), CARDIGAN, 2, 0.8)
    back, front = f"{-38 - flare},{hem - 3}", f"{-4 - flare},{hem + 2}"
    panel = (
        f"M-6,-81 Q-22,-81 -35,-70 Q-46,-56 -36,-34 Q-40,-14 {back} Q{-22 - flare},{hem + 5}"
        f" {front} Q0,-14 4,-34 Q10,-50 0,-64Z"
    )
    form = pen.shape(torso(panel), CARDIGAN, 9)
    with pen.inside(form):
        pen.brush(torso(f"M-11,-80 L-6,-63 Q3,-50 -2,-34 Q-6,-14 {-10 - flare},{hem}"), 0.8)
        _knit(pen, figure, range(-36, -8, 9), -22)
        rib = f"M{-42 - flare},{hem - 11} Q{-22 - flare},{hem - 3} {-6 - flare},{hem - 5}"
        pen.brush(torso(rib), 0.8, ends=(1, 1))
    for x, y in ((2, -50), (1, -37)):
        pen.shape(torso(ellipse(x, y, 2.6)), GOLD, 0, 0.45)
    _plate(pen, figure)


def _plate(pen: Pen, figure: Figure) -> None:
    """The power sign, which reads the same in a mirror."""
    with pen.at(figure.on_torso(20, -9), figure.pose.lean - figure.pose.bend * 0.4):
        pen.shape(star(0, 0, 18, 15.5, 12) * (1, 0.92), GOLD, 2.5, 0.8)
        pen.stroke("M-4.5,-6 C-14,0 -8,9 0,9 C8,9 14,0 4.5,-6", 2.6, INK, closed=False)
        pen.stroke("M0,-9 L0,1", 2.6, INK, closed=False)


def _knit(pen: Pen, figure: Figure, across: range, y: float) -> None:
    for x in across:
        diamond = [(x - 4, y), (x, y - 6), (x + 4, y), (x, y + 6)]
        pen.fill(figure.torso(diamond), SHIRT.base, 0.9)


def _from_behind(pen: Pen, figure: Figure, hem: float) -> None:
    back = (
        f"M0,-81 Q-24,-81 -36,-69 Q-46,-54 -37,-34 Q-41,-14 -39,{hem - 3} Q0,{hem + 7} 39,{hem - 3}"
        " Q41,-14 37,-34 Q46,-54 36,-69 Q24,-81 0,-81Z"
    )
    with pen.inside(pen.shape(figure.torso(back), CARDIGAN, 9)):
        _knit(pen, figure, range(-36, 40, 9), -22)
        pen.brush(figure.torso(f"M-42,{hem - 11} Q0,{hem - 1} 42,{hem - 11}"), 0.8, ends=(1, 1))
