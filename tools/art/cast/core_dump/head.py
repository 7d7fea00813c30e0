"""A jaw like a breeze block, a yard broom of a moustache, and a hard hat with a beacon."""

from tools.art.cast.core_dump.colors import FURY, OVERALLS, SKIN, WHISKERS
from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE, Tone, mix
from tools.art.ink.geometry import ellipse, points, rectangle
from tools.art.ink.palette import CHARCOAL, IVORY, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Pose

STUBBLE = "#4a3858"


def draw_head(pen: Pen, pose: Pose, flush: float, hat_pop: float) -> None:
    expression = pose.expression
    skin = Tone(*(mix(calm, red, flush) for calm, red in zip(SKIN, FURY, strict=True)))
    jaw = faces.jaw_drop(expression)
    skull = (
        f"M-32,-14 C-32,-52 36,-54 41,-16 L42,14 Q54,30 53,{54 + jaw} Q50,{68 + jaw} 24,{68 + jaw}"
        f" Q-30,{70 + jaw} -37,36Z"
    )
    with pen.inside(pen.shape(skull, skin, 5, 1.2, highlights=[ellipse(14, -36, 13, 5)])):
        pen.fill("M-40,22 Q-10,30 4,18 L60,18 60,90 -40,90Z", STUBBLE, 0.3)
    pen.brush(f"M32,{58 + jaw} L32,{66 + jaw}", 1.1)
    faces.draw_eyes(pen, expression)
    faces.draw_brows(pen, expression, INK, 7.5)
    faces.draw_brows(pen, expression, WHISKERS.base, 5)
    with pen.at((2, 4), stretch=(1.15, 1)):
        faces.draw_mouth(pen, expression, _underbite)
    _moustache(pen, pose.trail.lift + jaw / 8)
    nose = "M22,0 Q36,-2 45,9 Q52,22 36,23 Q18,24 17,14Z"
    pen.shape(nose, skin, 2, 0.8, highlights=[ellipse(37, 8, 5, 3)], joint=ellipse(20, 2, 8))
    pen.shape(ellipse(-28, 8, 14, 19), RED, 3, highlights=[ellipse(-24, 0, 4, 6)])
    pen.shape(ellipse(-30, 8, 6, 10), CHARCOAL, 0, 0.5)
    with pen.at((-hat_pop / 4, -hat_pop), -hat_pop / 2):
        _hard_hat(pen)


def _underbite(pen: Pen) -> None:
    faces.bared_teeth(pen, "M2,32 L38,30 36,42 Q18,42 2,45Z")
    for x in (11, 20, 29):
        pen.brush([(x, 32), (x, 42)], 0.6)
    pen.brush("M6,50 Q20,46 34,48", 1)


def _moustache(pen: Pen, lift: float) -> None:
    bristles = points(
        "M30,16 Q2,12 -10,44 L0,39 3,43 10,34 15,37 22,31 28,35 33,30 40,35 45,32 52,40 55,36 61,41"
        " Q56,14 30,16Z"
    )
    bristles = bristles - abs(bristles[:, :1] - 28) * (0, 0.2 * lift)
    pen.shape(bristles, WHISKERS, 2.5, 0.9)


def _hard_hat(pen: Pen) -> None:
    pen.shape("M-8,-64 L-7,-80 Q3,-90 13,-80 L14,-64Z", OVERALLS, 3)
    pen.fill(ellipse(6, -77, 3, 5), WHITE)
    pen.shape(rectangle(-12, -69, 30, 8), CHARCOAL, 0, 0.7)
    pen.shape("M-40,-22 C-44,-76 46,-80 46,-26Z", IVORY, 6, 1.2)
    pen.brush("M-14,-58 Q-24,-44 -22,-28", 1)
    pen.shape("M-47,-25 Q10,-34 66,-28 Q72,-20 62,-19 Q8,-24 -46,-15Z", IVORY, 2)
    for color, width in ((INK, 6.4), (TOXIC.base, 4)):
        for stroke in ("M6,-54 L27,-37", "M26,-55 L7,-36"):
            pen.brush(stroke, width, color, ends=(0.9, 0.9))
