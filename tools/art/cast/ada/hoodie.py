"""Ada's hoodie and the headphones round her neck, in torso space."""

from tools.art.cast.ada.colors import HOODIE, MINT, RIBBING
from tools.art.ink.color import INK
from tools.art.ink.geometry import Path, ellipse, points
from tools.art.ink.palette import CHARCOAL, IVORY
from tools.art.ink.pen import Pen
from tools.art.rig.clothes import ribbon
from tools.art.rig.skeleton import Figure, Limb

_BODY = (
    "M-16,-8 Q-23,-13 -20,-22 Q-22,-36 -21,-47 Q-17,-56 -5,-59 L11,-58 Q20,-55 21,-47"
    " Q28,-38 22,-28 Q25,-15 17,-8Z"
)
_SHADOW = (
    "M-30,-54 L-11,-48 Q-12,-34 -4,-30 Q10,-27 24,-32 L22,-27 Q6,-23 -8,-25 Q-8,-16 2,-13"
    " L22,-13 22,0 -30,0Z"
)
_HEM = "M-17,-11 Q0,-7 18,-11 L17.5,-3 Q0,1 -16.5,-3Z"
_POCKET = "M0,-25 L16,-26 Q17,-19 21,-17 L18,-12 -6,-11 -7,-16 Q-1,-18 0,-25Z"
_CHEVRONS = ("M5,-42 L12,-37 5,-32Z", "M12,-42 L19,-37 12,-32Z")


class Sleeve:
    """Baggy, and gathered into a cuff."""

    UPPER = ("M0,8 Q45,10 100,8.5", "M0,-8 Q40,-9 68,-8 L80,-10 100,-8")
    LOWER = ("M0,8.5 Q45,11.5 70,9 Q80,8 82,5", "M0,-8 Q40,-9 60,-10 Q78,-10 82,-5")

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        pen.shape(limb.lower("M74,5.6 L101,5 101,-5 74,-5.6Z"), RIBBING, 2, 0.8)
        cloth = HOODIE if limb.near else HOODIE.toward(HOODIE.shadow, 0.25)
        folds = [limb.upper("M60,-11 Q74,0 98,4 Q84,-4 84,-11Z")]
        sheen = [limb.upper("M8,6 Q50,9 90,6 L50,4Z")]
        form = self.silhouette(limb)
        pen.shape(form, cloth, 4.5, shadows=folds, highlights=sheen, joint=limb.joint)
        pen.brush(limb.lower("M52,-6 Q66,-3 78,-2"), 0.8)
        pen.brush(limb.lower("M56,7 Q68,3 78,2"), 0.8)
        if limb.flex > 60:
            pen.brush(limb.lower(points(self.LOWER[1])[3:18]), 1.3)


def hoodie(pen: Pen, figure: Figure) -> None:
    torso, from_behind = figure.torso, figure.pose.view == "back"
    if not from_behind:
        _hood(pen, figure, -13)
    pen.shape(torso(_HEM), RIBBING, 2.5, 0.8)
    for x in range(-12, 16, 5):
        pen.brush(torso([(x, -8), (x, -2)]), 0.6, RIBBING.shadow)
    sheen = torso("M14,-50 Q22,-44 23,-37 Q18,-44 12,-46Z")
    pen.shape(torso(_BODY), HOODIE, 0, shadows=[torso(_SHADOW)], highlights=[sheen])
    pen.brush(torso("M-14,-12 Q-12,-20 -15,-28"), 0.8)
    if from_behind:
        pen.brush(torso("M10,-11 Q8,-20 14,-28"), 0.8)
        _hood(pen, figure, 0)
        return
    pen.shape(torso(_POCKET), HOODIE, 1.5, 0.5)
    for chevron in _CHEVRONS:
        pen.fill(torso(chevron), IVORY.base)


def _hood(pen: Pen, figure: Figure, x: float) -> None:
    trail = figure.pose.trail
    x, y = x - 4 * trail.cloth, -53 - 3 * trail.lift - 3 * abs(trail.cloth)
    pen.shape(figure.torso(ellipse(x, y, 15, 11)), HOODIE, 4)
    pen.brush(figure.torso([(x - 11, y - 3), (x - 4, y + 1), (x + 8, y)]), 1)


def headphones(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    if figure.pose.view == "back":
        pen.shape(torso("M-11,-64 Q1,-58 13,-64 L13,-59 Q1,-53 -11,-59Z"), IVORY, 1.5, 0.7)
        return
    for x in (3, 12):
        hang = (90 + 60 * trail.cloth, 90 + 100 * trail.cloth)
        cord = ribbon(figure.on_torso(x, -51), hang, 12, (1, 1, 1), 10, trail.phase).spine
        pen.brush(cord, 2.4, INK, 0.6, ends=(1, 1))
        pen.brush(cord, 1.3, RIBBING.base, ends=(1, 1))
    pen.shape(torso("M-13,-63 Q-12,-53 -2,-50 L0,-55 Q-7,-57 -8,-64Z"), IVORY, 1.2, 0.7)
    pen.shape(torso(ellipse(16, -53, 5.5, 7.5)), MINT, 2, 0.8)
    pen.shape(torso(ellipse(12.5, -53, 3.5, 7)), CHARCOAL, 0, 0.6)
    pen.shape(torso(ellipse(2, -52, 6.5, 8)), CHARCOAL, 0, 0.7)
    pen.shape(torso(ellipse(-1, -52, 7, 8)), MINT, 2, 0.8)
    pen.shape(torso(ellipse(-1.5, -52, 3, 3.6)), IVORY, 0, 0.45)
