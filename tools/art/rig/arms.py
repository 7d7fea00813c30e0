"""Styles of arm. Outlines are in bone space."""

from dataclasses import dataclass

from tools.art.ink.color import INK, Tone, mix
from tools.art.ink.geometry import Path, ellipse, points
from tools.art.ink.pen import Pen
from tools.art.rig.skeleton import Edges, Limb


def _crease_elbow(pen: Pen, limb: Limb, forearm: Edges) -> None:
    if limb.flex > 60:
        pen.brush(limb.lower(points(forearm[1])[2:]), 1.4, ends=(0, 0.8))


@dataclass(frozen=True)
class BareArm:
    skin: Tone

    UPPER = (
        "M0,9 Q20,11.5 42,7.5 Q62,9.5 85,6 L100,5.5",
        "M0,-8 Q20,-9 36,-6.5 Q62,-11.5 88,-5.5 L100,-5",
    )
    LOWER = ("M0,5.5 Q25,9 55,6.2 Q80,4.3 100,4.4", "M0,-5 Q22,-10.5 52,-7 Q78,-4.4 100,-4.4")

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        under_shoulder = limb.upper("M26,-9 Q36,0 46,9 Q50,0 84,1 Q50,-4 40,-8Z")
        depth = 5.4 * limb.upper.girth
        pen.shape(
            self.silhouette(limb), self.skin, depth, shadows=[under_shoulder], joint=limb.joint
        )
        sinew = mix(self.skin.shadow, INK, 0.6)
        pen.brush(limb.upper("M36,-6.5 Q44,-1 42,5"), 1, sinew)
        pen.brush(limb.upper("M52,1 Q70,2 88,-3"), 0.9, sinew)
        pen.brush(limb.lower("M30,-3 Q50,-1 74,-1.5"), 0.8, sinew)
        _crease_elbow(pen, limb, self.LOWER)


@dataclass(frozen=True)
class ThinArm:
    skin: Tone

    UPPER = ("M0,5 Q30,6 100,3.6", "M0,-5 Q50,-5 100,-3.4")
    LOWER = ("M0,3.6 Q30,5 100,2.5", "M0,-3.4 Q25,-5.6 100,-2.5")

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        pen.shape(self.silhouette(limb), self.skin, 2.8 * limb.upper.girth, joint=limb.joint)
        _crease_elbow(pen, limb, self.LOWER)


@dataclass(frozen=True)
class RolledSleeve:
    skin: Tone
    cloth: Tone

    UPPER = ("M0,7 Q50,9 100,6.2", "M0,-7 Q50,-9 100,-6")
    LOWER = ("M0,6 Q25,9.5 55,6.6 Q80,4.6 100,4.6", "M0,-6 Q22,-11 52,-7.4 Q78,-4.6 100,-4.6")
    SLEEVE = ("M0,9.5 Q25,12 48,10.5 L58,11.5 74,9.5", "M0,-9.5 Q25,-11 50,-10 L60,-11.5 74,-9.5")
    ROLL = "M62,10.5 Q74,12.5 85,9.5 Q91,0 85,-9.5 Q74,-12.5 62,-10.5 Q68,0 62,10.5Z"

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        upper, depth = limb.upper, 4.6 * limb.upper.girth
        pen.shape(self.silhouette(limb), self.skin, depth, joint=limb.joint)
        fold = upper("M16,-11 Q34,-2 56,4 Q42,-5 40,-11Z")
        underside = upper("M14,-13 Q30,-5 76,-4 L76,-13Z")
        sleeve = upper.flesh(self.SLEEVE)
        pen.shape(sleeve, self.cloth, 6, shadows=[fold, underside], joint=limb.joint)
        pen.brush(upper("M24,-9 Q36,-2 52,2"), 0.8)
        pen.shape(upper(self.ROLL), self.cloth, 4, 0.85)
        pen.brush(upper("M73,10 Q79,0 75,-5"), 0.7)
        if limb.flex > 70:
            x, y = upper([(96, 0)])[0]
            elbow = ellipse(x, y, 8.5 * upper.girth)
            pen.shape(limb.lower.flesh(self.LOWER), self.skin, depth, joint=elbow)
        pen.brush(limb.lower("M30,-3 Q50,-1 74,-1.5"), 0.8, mix(self.skin.shadow, INK, 0.6))


@dataclass(frozen=True)
class CoatSleeve:
    """A long sleeve that ends in the cuff of a gauntlet."""

    cloth: Tone
    glove: Tone

    UPPER = ("M0,7 Q40,8 100,6.5", "M0,-7 Q40,-7 70,-6 L80,-8 100,-6")
    LOWER = ("M0,6.5 Q50,6 100,4", "M0,-6 Q50,-6 100,-4")

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        pen.shape(self.silhouette(limb), self.cloth, 2.8 * limb.upper.girth, joint=limb.joint)
        _crease_elbow(pen, limb, self.LOWER)
        cuff = limb.lower("M34,9 Q70,5 102,4 L102,-4 Q70,-5 38,-9.5 Q44,0 34,9Z")
        pen.shape(cuff, self.glove, 2.5, highlights=[limb.lower("M50,4 L90,2 52,1.5Z")])
