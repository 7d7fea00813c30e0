"""A horned bucket with an underbite, and the small hot man inside it. In head space."""

from tools.art.cast.bruiser.physique import Plated, plate_of
from tools.art.cast.dr_x.colors import SUIT
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import GOLD, LEATHER, SKIN, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.face import TONGUE, mouth

_FLUSHED = SKIN.toward("#ff5a5a", 0.25)
_LAMPS = {
    "set": ("M-8,-17 L17,-8 15,0 Q-6,0 -8,-17Z", "M44,-17 L25,-8 27,0 Q43,0 44,-17Z"),
    "keen": ("M-9,-15 L18,-5 16,-1 -6,-5Z", "M45,-15 L24,-5 26,-1 43,-5Z"),
    "glee": ("M-8,-3 Q4,-26 17,-3 Q4,-12 -8,-3Z", "M25,-3 Q35,-26 44,-3 Q35,-12 25,-3Z"),
    "hurt": ("M-6,-19 L16,-9 -6,1 2,-9Z", "M44,-19 L25,-9 44,1 37,-9Z"),
}


def draw_head(pen: Pen, pose: Plated) -> None:
    plate = plate_of(pose)
    pen.shape("M22,-40 L44,-72 42,-28Z", GOLD, 3)
    shine = "M4,-44 Q28,-46 36,-30 Q24,-39 4,-38Z"
    bucket = "M-38,34 L-38,-14 C-36,-60 44,-62 46,-14 L46,34Z"
    pen.shape(bucket, plate, 6, 1.2, highlights=[shine])
    pen.shape("M-32,-26 L-38,-76 -8,-42Z", GOLD, 3)
    if pose.visor > 0.1:
        _face(pen, pose.expression)
    with pen.at((-26, -4), -78 * pose.visor), pen.at((26, 4)):
        _visor(pen, plate, pose)
    with pen.at((0, 14 * pose.visor)):
        _jaw(pen)
    pen.shape(ellipse(-26, -2, 9), GOLD, 2, 0.8)


def _visor(pen: Pen, plate: Tone, pose: Plated) -> None:
    pen.shape("M-26,-14 L-16,-32 20,-20 52,-31 54,10 22,20 -22,14Z", plate, 3)
    pen.shape("M-14,-24 L20,-13 50,-24 50,5 -12,6Z", Tone.flat(INK), 0, 0.5)
    if pose.visor < 0.5:
        pen.glow((20, -8), 46, TOXIC.base, 0.5, flatten=0.5, blend="SrcATop")
        for lamp in _LAMPS.get(pose.expression, _LAMPS["hurt"]):
            pen.fill(lamp, TOXIC.light)
            pen.stroke(lamp, 2.4, TOXIC.base)


def _jaw(pen: Pen) -> None:
    jaw = "M-30,8 L-10,20 -2,10 6,21 36,21 46,8 56,18 52,44 Q14,54 -26,40Z"
    pen.shape(jaw, STEEL, 4, 1.1)
    for x in (8, 20, 32):
        pen.brush([(x, 29), (x, 42)], 2.4, SUIT.shadow, ends=(1, 1))


def _face(pen: Pen, expression: str) -> None:
    pen.shape("M-18,-26 Q14,-38 44,-26 L46,40 -18,40Z", _FLUSHED, 4, 0.8)
    for x, size in ((3, 11), (32, 9)):
        if expression == "ko":
            pen.brush([(x - 7, -18), (x + 7, -4)], 1.8, ends=(1, 1))
            pen.brush([(x + 7, -18), (x - 7, -4)], 1.8, ends=(1, 1))
        else:
            pen.shape(ellipse(x, -11, size, size * 1.15), Tone.flat(WHITE), 0, 0.6)
            pen.fill(ellipse(x + 2, -25 + size * 1.4, 3), INK)
    mouth(pen, ellipse(21, 24, 12, 10))
    pen.shape("M14,24 L28,24 Q32,42 22,42 Q13,42 14,24Z", Tone.flat(TONGUE), 0, 0.6)
    pen.shape("M21,5 Q2,2 -6,20 Q10,20 21,14 Q34,20 47,18 Q40,2 21,5Z", LEATHER, 1.5, 0.7)
    pen.shape(ellipse(22, 2, 8, 6), _FLUSHED.toward("#ff3040", 0.4), 1.5, 0.6)
