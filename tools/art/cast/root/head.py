"""A hooked nose, a long beard and two lit screens for glasses, under a wizard's hood."""

from tools.art.cast.root.cables import GLOW
from tools.art.cast.thug import faces
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.pen import Pen
from tools.art.rig.face import windswept
from tools.art.rig.pose import Pose

SKIN = Tone("#ecd4c4", "#a8849c", "#fff4e8")
ROBE = Tone("#6c3cc4", "#38207c", "#a880f0")
BEARD = Tone("#eef0fa", "#9ca0cc", "#ffffff")
CRASHED = Tone.flat("#2c50e8")
_CRASHES = ("hurt", "ko", "dizzy")


def draw_hood(pen: Pen, pose: Pose) -> None:
    hood = (
        "M-40,44 Q-58,-10 -42,-52 Q-36,-84 -44,-98 Q-62,-96 -76,-78 Q-70,-124 -34,-124"
        " Q10,-100 48,-34 L36,40Z"
    )
    fold = windswept("M-42,-92 Q-20,-70 -26,-30 L-50,-30Z", pose.trail, -50, 0.2)
    pen.shape(windswept(hood, pose.trail, -50, 0.2), ROBE, 6, shadows=[fold])


def draw_head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    skull = "M-24,-14 C-24,-48 34,-50 38,-20 L38,40 -14,44Z"
    pen.shape(skull, SKIN, 3, shadows=["M-30,-50 L44,-50 44,-22 Q0,-30 -30,-4Z"])
    brim = "M-34,44 Q-42,-58 18,-58 Q46,-52 54,-24 Q30,-42 6,-38 Q-24,-28 -20,40Z"
    pen.shape(brim, ROBE, 2)
    pen.brush("M-25,36 Q-30,-38 10,-44 Q32,-45 48,-31", 1.8, GLOW.base, ends=(0.8, 0.5))
    _beard(pen, pose)
    with pen.at((2, 6)):
        faces.draw_mouth(pen, expression, lambda pen: pen.brush("M12,36 Q22,32 32,36", 1.3))
    for whisker in ("M28,20 Q2,16 -10,52 Q10,34 28,31Z", "M30,20 Q52,20 54,48 Q42,34 30,31Z"):
        pen.shape(whisker, BEARD, 1.5, 0.7)
    _lens(pen, 39, 12, expression)
    pen.shape("M22,-6 Q46,0 52,28 Q38,22 24,22Z", SKIN, 2, 0.8, joint=ellipse(19, 8, 8, 14))
    _lens(pen, 5, 17, expression)
    raised = 12 * (expression in _CRASHES)
    for brow in (
        f"M24,{-14 - raised} Q0,-36 -22,-32 L-12,-26 -20,-20 Q0,-22 24,{-10 - raised}Z",
        f"M28,{-14 - raised} Q44,-34 62,-32 L54,-20 28,{-10 - raised}Z",
    ):
        pen.shape(brow, BEARD, 1, 0.6)


def _beard(pen: Pen, pose: Pose) -> None:
    def hanging(outline: str) -> list[tuple[float, float]]:
        sway = 0.22 * pose.trail.hair - 0.012 * max(0, pose.head_tilt)
        return [(x - sway * max(0, y - 44), y) for x, y in points(outline)]

    beard = (
        "M-20,6 Q-30,50 -16,84 L-10,76 Q-8,112 6,130 L10,120 Q14,146 28,160 Q26,132 38,108"
        " L42,114 Q52,70 42,20 Q10,30 -10,16Z"
    )
    pen.shape(hanging(beard), BEARD, 4)
    for strand in ("M-6,54 Q-2,84 8,106", "M14,70 Q20,100 20,128", "M32,66 Q34,82 30,100"):
        pen.brush(hanging(strand), 0.9, BEARD.shadow)


def _lens(pen: Pen, x: float, width: float, expression: str) -> None:
    crashed = expression in _CRASHES
    pen.shape(ellipse(x, -2, width, 16), CRASHED if crashed else GLOW, 1.2, 1.1)
    with pen.at((x, -2), stretch=(width / 17, 1)):
        if crashed:
            for side in (-1, 1):
                pen.brush([(-8 * side, -8), (8 * side, 8)], 1.8, GLOW.light, ends=(1, 1))
        else:
            pen.fill(ellipse(2, -2, 11, 10), GLOW.light)
            pen.stroke("M-6,-6 L1,-1 -6,4", 2.6, INK, 0.7, closed=False)
            pen.stroke("M3,5 L10,5", 2.6, INK, 0.7, closed=False)
