"""A long, bored face under a batting helmet a size too big, and its bubble gum."""

from tools.art.cast.slugger.colors import CLUB, GUM, HAIR, NAVY, SKIN
from tools.art.cast.thug import faces
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, points, star
from tools.art.ink.palette import IVORY, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.face import mouth
from tools.art.rig.pose import Pose

STUBBLE = "#7a5a78"
BUBBLES = {"bubble_1": 9, "bubble_2": 17, "bubble_3": 27, "bubble_4": 39, "bubble_5": 50}
"""The radius of the gum in each expression that blows it."""
_BORED = ("sneer", "chew", "bubble_1", "bubble_2", "bubble_3")
# Where an upset leaves the helmet, and how askew.
_KNOCKED_HELMET = {
    "hurt": ((-4, -24), -18),
    "worried": ((-2, -7), -9),
    "dizzy": ((-3, -5), -15),
    "ko": ((-6, -7), -20),
    "splat": ((-4, -16), -16),
    "blinded": ((0, 17), 17),
}
# What the rest of the face does in the expressions that are his alone.
_UNDER = {
    "blinded": "worried",
    "splat": "hurt",
    "gummed": "sneer",
    "bubble_4": "worried",
    "bubble_5": "worried",
}


def draw_head(pen: Pen, pose: Pose) -> None:
    expression = _UNDER.get(pose.expression, pose.expression)
    jaw = 7 if expression == "chew" else faces.jaw_drop(expression)
    skull = (
        f"M-30,-14 C-34,-52 30,-56 36,-24 L39,-10 36,-2 39,16 37,30 Q40,{48 + jaw} 46,{60 + jaw}"
        f" Q46,{73 + jaw} 30,{71 + jaw} Q10,{64 + jaw} -12,38 Q-28,22 -30,-14Z"
    )
    shade = (
        f"M-40,-22 L44,-22 42,-11 -6,-9 Q-10,14 -4,30 Q10,{58 + jaw} 40,{69 + jaw} L20,95 -50,30Z"
    )
    with pen.inside(pen.shape(skull, SKIN, 0, shadows=[shade])):
        pen.fill("M-20,26 Q0,28 8,21 L50,22 56,90 0,90Z", STUBBLE, 0.26)
    pen.shape("M-24,-34 Q4,-60 36,-36 L24,-38 20,-30 10,-38 2,-28 -6,-36 -14,-24Z", HAIR, 2, 0.6)
    for stripe in ("M-2,13 L16,14", "M31,11 L38,10"):
        pen.brush(stripe, 2.4, ends=(0.9, 0.9))
    _eyes(pen, expression)
    _mouth(pen, pose.expression, expression)
    nose = "M24,-4 Q42,0 54,17 Q58,28 46,27 Q36,22 25,21 L22,16Z"
    pen.shape(nose, SKIN, 1.6, 0.8, joint=ellipse(19, 7, 10, 13))
    rattle = ((0, -2.5 * pose.trail.lift), -3 * pose.trail.hair)
    with pen.at(*_KNOCKED_HELMET.get(pose.expression, rattle)):
        _helmet(pen)
    _gum(pen, pose.expression)


def draw_mullet(pen: Pen, pose: Pose) -> None:
    hair = points("M-28,-24 Q-42,10 -62,30 L-47,31 -56,50 -38,43 -38,62 -22,44 -12,50 -4,10Z")
    loose = hair[:, 1:].clip(0) * 0.3
    pen.shape(hair - loose * (pose.trail.hair, pose.trail.lift), HAIR, 3)


def _eyes(pen: Pen, expression: str) -> None:
    if expression not in _BORED:
        faces.draw_eyes(pen, expression)
        faces.draw_brows(pen, expression, weight=2.6)
        return
    for x, width in ((35, 7), (8, 12)):
        with pen.inside(pen.shape(ellipse(x, -3, width, 10), Tone.flat(IVORY.base), 0, 0.5)):
            pen.fill(ellipse(x + width * 0.35, 0, 3.6, 4.4), INK)
            pen.fill(ellipse(x, -12, 20, 9), SKIN.shadow)
        pen.brush([(x - width - 1, -4), (x + width + 1, -3)], 1.6, ends=(0.7, 0.7))


def _mouth(pen: Pen, own: str, expression: str) -> None:
    if own in BUBBLES:
        pen.brush("M14,25 Q0,38 15,51", 1)
    elif own == "chew":
        gape = "M3,32 Q16,37 35,34 Q33,46 22,48 Q8,46 3,32Z"
        with pen.inside(gape):
            mouth(pen, gape, ("M14,30 L32,30 31,40 15,40Z",))
        pen.shape(ellipse(14, 43, 7, 5), GUM, 1, 0.4)
    else:
        faces.draw_mouth(pen, expression, _smirk)


def _smirk(pen: Pen) -> None:
    pen.shape("M17,37 L31,36 31,46 18,46Z", Tone.flat(IVORY.base), 0, 0.45)
    pen.brush("M24.5,37 L24.5,46", 0.5)
    pen.brush("M2,30 Q14,40 36,35", 1.4, ends=(0.6, 0.6))
    pen.brush("M-2,35 Q-1,28 6,26", 0.9)


def _helmet(pen: Pen) -> None:
    peak = "M14,-34 Q50,-38 80,-23 Q82,-16 72,-16 Q40,-20 6,-17Z"
    shell = "M-44,4 C-60,-74 38,-92 45,-30 Q20,-28 -8,-17 Q-6,2 -6,16 Q-8,31 -24,29 Q-38,26 -39,8Z"
    shine = ("M-14,-60 Q6,-70 24,-59 Q6,-63 -10,-54Z", ellipse(-24, -50, 4, 3))
    pen.shape(shell, CLUB, 5, highlights=shine)
    pen.shape(peak, NAVY, 1.8, 0.9, highlights=["M30,-31 Q52,-33 70,-24 Q50,-29 30,-28Z"])
    pen.shape(ellipse(-22, 11, 5.5), Tone.flat(NAVY.shadow), 0, 0.5)
    for stroke in ("M8,-54 L29,-38", "M27,-56 L9,-36"):
        pen.brush(stroke, 4.6, ends=(0.9, 0.9))
    for stroke in ("M9,-53 L28,-39", "M26,-55 L10,-37"):
        pen.brush(stroke, 2.6, TOXIC.base, ends=(0.9, 0.9))


def _gum(pen: Pen, expression: str) -> None:
    if radius := BUBBLES.get(expression):
        x, y = 32 + radius * 0.95, 39 + radius * 0.1
        shine = ellipse(x + radius * 0.35, y - radius * 0.45, radius * 0.28, radius * 0.2)
        pen.shape(ellipse(x, y, radius, radius * 0.94), GUM, radius / 9, 0.7, highlights=[shine])
    elif expression in ("splat", "gummed"):
        splat = (
            "M-4,16 Q10,18 14,9 Q26,16 36,6 Q44,12 58,12 Q62,28 52,36 Q58,48 48,54 Q52,80 42,82"
            " Q34,78 35,60 Q26,56 22,68 Q12,70 14,54 Q0,54 -6,44 Q6,32 -4,16Z"
        )
        pen.shape(splat, GUM, 2, 0.7, highlights=["M30,15 Q44,14 52,21 Q42,19 32,21Z"])
    if expression == "splat":
        for x, y, turn in ((92, 8, 10), (104, 44, 40), (80, 76, 70)):
            pen.shape(star(x, y, 10, 4, 3, turn), GUM, 1, 0.5)
