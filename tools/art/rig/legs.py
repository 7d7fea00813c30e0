"""Styles of leg. Outlines are in bone space."""

from dataclasses import dataclass

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Points, points
from tools.art.ink.pen import Pen
from tools.art.rig.skeleton import Bone, Edges, Limb

FAR_SHADE = "#2a1c58"


@dataclass(frozen=True)
class Cut:
    thigh: Edges
    shin: Edges
    fullness: float = 1
    """How wide the folds and the seat are."""


LOOSE = Cut(
    ("M0,12 Q35,15 70,11.5 L100,9.5", "M0,-12 Q35,-14 66,-11 L76,-12 82,-9.5 100,-9"),
    ("M0,9.5 Q40,8 70,8 L76,10 82,8 91,9", "M0,-9 Q25,-13 55,-10 L70,-8.5 78,-11 84,-9 94,-9.5"),
)
SLIM = Cut(
    ("M0,10 Q40,12 75,8 L100,7", "M0,-10 Q40,-11 70,-7.5 L80,-8.5 100,-6"),
    ("M0,7 Q30,5.5 66,5.5 L74,7.5 84,6", "M0,-6 Q25,-10.5 55,-6.5 L70,-6 76,-8 84,-6"),
    fullness=0.77,
)

_THIGH_FOLDS = ("M8,-14 Q30,-2 58,5 Q36,-5 32,-14Z", "M62,-13 Q76,-1 94,4 Q84,-4 84,-13Z")
_SHIN_FOLDS = ("M4,-12 Q16,0 40,5 Q26,-3 24,-13Z", "M60,-12 Q72,0 84,9 Q82,-2 76,-12Z")
_THIGH_CREASES = ("M82,-10 Q84,-3 94,2", "M16,-10 Q30,-3 46,1")
_SHIN_CREASES = ("M8,-9 Q14,-2 26,1", "M74,-8 Q78,0 86,6")
_THIGH_SHEEN = "M25,10 Q60,12 102,7 Q84,4 74,6.5 L66,5Z"
_SHIN_SHEEN = "M2,7 L52,6 12,3.5Z"


def by_distance(tone: Tone, limb: Limb) -> Tone:
    """`tone`, darkened if the limb is the far one."""
    return tone if limb.near else tone.toward(FAR_SHADE, 0.16)


def _crease_knee(pen: Pen, limb: Limb, shin: Edges) -> None:
    if limb.flex > 75:
        pen.brush(limb.lower(points(shin[1])[3:22]), 1.4)


@dataclass(frozen=True)
class Trousers:
    tone: Tone
    cut: Cut = LOOSE
    covers_shoe: bool = True
    """False for trousers worn inside boots."""

    @property
    def seat(self) -> float:
        return 11 * self.cut.fullness

    def draw(self, pen: Pen, limb: Limb) -> None:
        def on(bone: Bone, *outlines: str) -> list[Points]:
            return [bone(points(outline) * (1, self.cut.fullness)) for outline in outlines]

        form = pen.shape(
            limb.flesh(self.cut.thigh, self.cut.shin),
            by_distance(self.tone, limb),
            7 * limb.upper.girth * self.cut.fullness,
            shadows=on(limb.upper, *_THIGH_FOLDS) + on(limb.lower, *_SHIN_FOLDS),
            highlights=on(limb.upper, _THIGH_SHEEN) + on(limb.lower, _SHIN_SHEEN),
            joint=limb.joint,
        )
        with pen.inside(form):
            for crease in on(limb.upper, *_THIGH_CREASES) + on(limb.lower, *_SHIN_CREASES):
                pen.brush(crease, 0.9)
        _crease_knee(pen, limb, self.cut.shin)


@dataclass(frozen=True)
class BareLeg:
    tone: Tone
    seat: float = 8.8
    covers_shoe: bool = False

    THIGH = ("M0,10 Q40,11 80,6 L100,5", "M0,-10 Q45,-10 100,-4.5")
    SHIN = ("M0,5 Q40,4.5 100,2.8", "M0,-4.5 Q28,-10 60,-4.5 Q80,-3 100,-3")

    def draw(self, pen: Pen, limb: Limb) -> None:
        # Skin turns grey under the far shade, so the far leg leans to its own shadow instead.
        tone = self.tone if limb.near else self.tone.toward(self.tone.shadow, 0.3)
        pen.shape(limb.flesh(self.THIGH, self.SHIN), tone, 3.5, joint=limb.joint)
        _crease_knee(pen, limb, self.SHIN)
