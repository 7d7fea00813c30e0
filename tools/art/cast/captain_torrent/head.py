"""A beard like a breaking wave, a nose like a buoy, a bubble pipe and a white cap."""

from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE, Tone, mix
from tools.art.ink.geometry import ellipse, points, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.face import ear
from tools.art.rig.pose import Pose

SKIN = Tone("#f0a888", "#b86060", "#ffd4b8")
SQUALL = Tone("#b060d8", "#6830a0", "#e0a8ff")
BUOY = Tone("#f4685c", "#b03050", "#ffb8a0")
SURF = Tone("#58d0e8", "#2878c0", "#f0ffff")


def draw_head(pen: Pen, pose: Pose, flush: float, hat_pop: float) -> None:
    expression = pose.expression
    skin = Tone(*(mix(calm, dark, flush) for calm, dark in zip(SKIN, SQUALL, strict=True)))
    pen.shape("M-34,-14 C-34,-52 38,-54 43,-16 L45,34 -34,34Z", skin, 4, 1.2)
    _beard(pen, faces.jaw_drop(expression), pose.trail.hair)
    ear(pen, skin, (-31, 2))
    faces.draw_eyes(pen, expression, SURF.shadow)
    faces.draw_brows(pen, expression, INK, 8)
    faces.draw_brows(pen, expression, SURF.light, 5.4)
    with pen.at((2, 5), stretch=(1.1, 1)):
        faces.draw_mouth(pen, expression, _pipe)
    for whisker in (
        "M28,16 Q8,12 -4,26 Q-14,30 -18,18 Q-24,40 -2,38 Q18,36 28,26Z",
        "M30,16 Q46,12 54,22 Q62,24 63,14 Q70,34 54,34 Q38,34 30,26Z",
    ):
        pen.shape(whisker, IVORY, 2.5, 0.9)
    pen.shape(ellipse(30, 11, 13, 11), BUOY, 2, 0.9, highlights=[ellipse(34, 6, 5, 3)])
    with pen.at((-hat_pop / 4, -hat_pop), -hat_pop / 2):
        _cap(pen)


def _beard(pen: Pen, jaw: int, stream: float) -> None:
    def blown(outline: str) -> list[tuple[float, float]]:
        return [(x - stream * max(0, y - 40) * 0.3, y + jaw * (y > 40)) for x, y in points(outline)]

    wave = (
        "M-34,-6 Q-16,22 8,16 L48,10 Q68,30 62,52 Q76,66 64,84 Q84,88 90,70 Q102,110 62,116"
        " Q46,134 22,120 Q0,130 -12,108 Q-38,108 -36,82 Q-56,68 -44,46 Q-54,20 -34,-6Z"
    )
    with pen.inside(pen.shape(blown(wave), SURF, 7, 1.2)):
        foam = (
            "M-60,70 Q-30,66 -24,88 Q-4,84 4,104 Q24,94 36,106 Q60,96 66,100 Q80,96 80,60"
            " L110,60 110,140 -60,140Z"
        )
        pen.shape(blown(foam), IVORY, 0, 0.5)
    for curl in ("M-28,36 Q-34,58 -16,62 Q-8,54 -16,50", "M10,70 Q12,90 30,86 Q34,76 25,76"):
        pen.brush(blown(curl), 1.8, SURF.light)
    pen.brush(blown("M48,54 Q58,72 46,84"), 1.6, SURF.shadow)


def _pipe(pen: Pen) -> None:
    faces.bared_teeth(pen, "M4,31 L38,29 36,42 Q18,44 4,41Z")
    pen.stroke("M30,37 Q56,50 70,42", 7, INK, closed=False)
    pen.stroke("M30,37 Q56,50 70,42", 4, LEATHER.light, closed=False)
    pen.shape("M62,24 L82,24 Q84,50 72,50 Q60,50 62,24Z", LEATHER, 2, 0.8)
    for x, y, radius in ((74, 15, 7), (84, -2, 5)):
        pen.shape(ellipse(x, y, radius), Tone(SURF.light, SURF.base, WHITE), 1.5, 0.5)


def _cap(pen: Pen) -> None:
    pen.shape("M-35,-34 Q-62,-50 -44,-62 Q8,-76 52,-78 Q68,-68 43,-38Z", IVORY, 5, 1.2)
    pen.shape("M-37,-40 L44,-44 44,-28 -36,-21Z", CHARCOAL, 1.5, 0.8)
    pen.brush("M-34,-27 L43,-34", 2.4, GOLD.base, ends=(1, 1))
    pen.shape("M0,-26 L44,-30 Q66,-27 72,-16 Q34,-22 0,-26Z", CHARCOAL, 1, 0.9)
    pen.shape(ellipse(24, -55, 14, 12), GOLD, 2, 0.7)
    pen.shape(star(24, -55, 11, 4, 4, 45), TOXIC, 0, 0.5)
