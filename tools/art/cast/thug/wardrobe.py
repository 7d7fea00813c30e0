"""Street clothes, and the X that marks Dr. X's gang."""

from dataclasses import dataclass

from tools.art.ink.color import INK, Color, Tone
from tools.art.ink.geometry import Path, Point, points
from tools.art.ink.palette import IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.rig.legs import BareLeg, by_distance
from tools.art.rig.shoes import along_shin
from tools.art.rig.skeleton import Figure, Limb


def gang_mark(pen: Pen, figure: Figure, centre: Point, size: float, color: Color = INK) -> None:
    """Two strokes of paint on the chest, each reaching `size` above and below `centre`."""
    for stroke in ("M-.9,-.9 Q.05,-.05 .9,.9", "M.9,-.9 Q-.05,-.05 -.9,.9"):
        pen.brush(figure.torso(points(stroke) * size + centre), size * 0.48, color, ends=(0.8, 0.7))


@dataclass(frozen=True)
class Sleeve:
    cloth: Tone
    cuff: Tone
    stripe: Color | None = None

    UPPER = ("M0,8.5 Q40,10 100,7", "M0,-8.5 Q40,-9 66,-7.5 L78,-9 100,-6.5")
    LOWER = ("M0,7 Q40,8 68,7.5 Q82,7 84,4.5", "M0,-6.5 Q30,-8.5 56,-7 Q80,-9 84,-4.5")
    CUFF = "M78,5.2 L98,4.9 Q101,0 98,-4.9 L78,-5.2Z"

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        upper, lower = limb.upper, limb.lower
        pen.shape(lower(self.CUFF), self.cuff, 2, 0.8)
        form = pen.shape(
            self.silhouette(limb),
            self.cloth if limb.near else self.cloth.toward(self.cloth.shadow, 0.2),
            4 * upper.girth,
            shadows=[
                upper("M56,-10 Q72,0 92,3 Q82,-4 80,-10Z"),
                lower("M50,-9 Q62,0 78,3 L68,-9Z"),
            ],
            highlights=[upper("M0,5.5 Q30,8 66,5.5 Q30,3 0,5.5Z"), lower("M14,5 L60,5.5 30,2.5Z")],
            joint=limb.joint,
        )
        with pen.inside(form):
            if self.stripe:
                side_stripe(pen, limb, self.stripe)
            pen.brush(upper("M76,-9 Q80,-3 90,1"), 0.8)
            pen.brush(lower("M58,-7 Q64,-1 74,2"), 0.8)
        if limb.flex > 60:
            pen.brush(lower(points(self.LOWER[1])[3:20]), 1.3)


def side_stripe(pen: Pen, limb: Limb, color: Color) -> None:
    seam = [*limb.upper([(8, 3), (96, 2.5)]), *limb.lower([(5, 2.5), (80, 2)])]
    pen.stroke(seam, 3.4, color, closed=False)


@dataclass(frozen=True)
class CargoShorts:
    """Worn over bare shins and striped socks."""

    tone: Tone
    skin: Tone
    seat: float = 11
    covers_shoe: bool = False

    LEG = ("M0,12 Q40,14 94,13", "M0,-12 Q40,-13 62,-12 L72,-13.5 90,-13")

    def draw(self, pen: Pen, limb: Limb) -> None:
        upper, lower = limb.upper, limb.lower
        BareLeg(self.skin).draw(pen, limb)
        with pen.inside(pen.shape(lower("M44,5.2 L100,4.6 100,-4.6 44,-7.4Z"), IVORY, 2.5, 0.8)):
            pen.brush(lower("M54,7 L54,-8"), 2.4, RED.base, ends=(1, 1))
        tone = by_distance(self.tone, limb)
        fold = upper("M8,-14 Q30,-2 58,2 Q36,-5 32,-14Z")
        pen.shape(upper.flesh(self.LEG), tone, 6, shadows=[fold], joint=limb.joint)
        pen.brush(upper("M16,-10 Q30,-3 42,-1"), 0.9)
        pen.shape(upper("M46,11 L76,11 Q80,5 76,-1 L46,-1Z"), tone, 1.5, 0.55)
        pen.brush(upper("M55,11 L57,5 55,-1"), 0.8, ends=(1, 1))
        pen.shape(upper("M86,14 L97,14 Q100,0 94,-14 L83,-14 Q89,0 86,14Z"), tone, 2, 0.7)


@dataclass(frozen=True)
class HighTop:
    """A padded basketball shoe with its tongue out."""

    tone: Tone

    def draw(self, pen: Pen, shin: float) -> None:
        pen.shape(along_shin("M3,-4 L4,-13 Q9,-16 11,-12 L9,0Z", shin), IVORY, 1.5, 0.8)
        upper = "M-7,-10 Q-11,2 -9,10 L21,10 Q26,9 25,4 Q23,-2 15,-1 Q8,-2 6,-9Z"
        with pen.inside(pen.shape(along_shin(upper, shin), self.tone, 3)):
            pen.shape("M16,-3 Q13,3 15,8 L28,8 28,-3Z", IVORY, 0, 0.5)
            pen.shape("M-11,4.5 Q0,4.5 4,6.5 L27,5.5 27,12 -11,12Z", IVORY, 1.5, 0.5)
        collar = "M-8,-11 Q0,-9 6,-10 L7,-5 Q0,-3.5 -9,-6Z"
        pen.shape(along_shin(collar, shin), RED, 1.2, 0.7)
        for lace in ("M9,-3 L6,0", "M12.5,-1.5 L10,1.5"):
            pen.brush(lace, 1.2, IVORY.light, ends=(0.8, 0.8))
